// A search's outcome for its two readers in dsh: the agent, and the person's card.
import type { WebSearchResult } from '@deepseek-ai/dsh-web'
import { storedSentencesOf } from '../check/stored.ts'
import { ConfigError } from '../config/problems.ts'
import type { Engine } from '../engines/types.ts'
import { shortened } from '../render/shorten.ts'
import { unclearClaimsText } from '../render/unclear-claims.ts'
import { engineLine, EVIDENCE_LINE, SUMMARY_HEADING, taggedSnippet, unlistedText } from '../render/wording.ts'
import { SearchError } from '../search/errors.ts'
import type { Outcome } from '../search/types.ts'
import { escapeMarkup, linkTarget, linkText, quoted } from '../text/escape.ts'
import { messageOf } from '../text/sanitize.ts'
import { UsageError } from '../types/errors.ts'
import { MAX_QUERY_CHARS } from '../types/limits.ts'
import type { Source } from '../types/report.ts'
import type { StoredFailure, StoredSearch } from './stored/types.ts'

function hostSourceOf(source: Source, tagged: boolean): WebSearchResult['sources'][number] {
  const snippet = tagged ? taggedSnippet(source) : escapeMarkup(source.snippet ?? '')
  return {
    url: linkTarget(source.url),
    ...(source.title && { title: linkText(source.title) }),
    ...(snippet && { snippet }),
    ...(source.publishedAt && { publishedAt: source.publishedAt }),
  }
}

/**
 * What the agent gets. The host cleans nothing, so all outside text is made safe here. Of several queries the host
 * keeps each `content` whole but cuts the merged sources, so all that the agent must not miss is in `content`.
 * stored/text.ts reads this wording back.
 */
export function resultOf({ report, truncated }: Outcome, engine: Engine, ownProvider: boolean): WebSearchResult {
  const tagged = engine.verify || !ownProvider
  // The provider `bocha` gives sources alone. With none, the host says "No results found." by itself.
  const sourcesOnly = ownProvider && engine.spec === 'bocha'
  const warnings = report.warnings
    .filter(({ code }) => !(sourcesOnly && code === 'no-citations'))
    .map(({ code, message }) => `Warning (${code}): ${escapeMarkup(message)}`)
  const parts = [
    warnings.join('\n'),
    report.answer && `${SUMMARY_HEADING}\n${quoted(shortened(report.answer, engine.answerMaxChars))}`,
    unlistedText(report),
    unclearClaimsText(report.sentences),
    !sourcesOnly && `${engineLine(report)}\n${EVIDENCE_LINE}`,
  ]
  const content = parts.filter(Boolean).join('\n\n')
  const sources = report.sources.map((source) => hostSourceOf(source, tagged))
  return { ...(content && { content }), sources, truncated }
}

/** What the person's card shows. Its answer is cut as the agent's is. */
export function storedSearchOf({ report, truncated }: Outcome, engine: Engine): StoredSearch {
  const { query, sources, dropped, unlisted, warnings, cached, elapsedMs } = report
  const answer = report.answer && shortened(report.answer, engine.answerMaxChars)
  const unopened = !engine.verify
  return {
    query,
    engine: engine.id,
    answer,
    sources,
    dropped,
    unlisted,
    ...storedSentencesOf(report),
    warnings,
    truncated,
    unopened,
    cached,
    elapsedMs,
  }
}

/** What the person's card shows of a search that threw. */
export function storedFailureOf(error: unknown, query: string): StoredFailure {
  if (error instanceof SearchError) return { code: 'engines', failures: error.failures }
  if (error instanceof ConfigError) return { code: 'settings', problems: error.problems }
  const isTooLong = error instanceof UsageError && query.trim().length > MAX_QUERY_CHARS
  return isTooLong ? { code: 'long-query', limit: MAX_QUERY_CHARS } : { code: 'other', message: messageOf(error) }
}
