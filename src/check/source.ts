import { reasonFields } from '../messages/reasons.ts'
import { isoDate } from '../text/dates.ts'
import { oneLine, phrase } from '../text/sanitize.ts'
import type { Citation } from '../types/citation.ts'
import type { Claim } from '../types/claim.ts'
import type { Source } from '../types/report.ts'
import type { Verdict } from '../types/verdict.ts'

const TITLE_CHARS = 300
const URL_CHARS = 4096
/** Of each text that an engine gave, more than this can never be shown. */
const MAX_FIELD_CHARS = 20_000

type TextField = 'title' | 'linkText' | 'quote' | 'excerpt' | 'fallbackSnippet' | 'date'

/** The different values that the citations have in one field, in order. */
function valuesOf(citations: readonly Citation[], field: TextField): string[] {
  const values = citations.map((citation) => oneLine(citation[field]?.slice(0, MAX_FIELD_CHARS) ?? ''))
  return [...new Set(values)].filter(Boolean)
}

/** What the page was called. A footnote's number or a URL as link text is no title. */
function citedTitleOf(citations: readonly Citation[]): string | undefined {
  const names = [...valuesOf(citations, 'title'), ...valuesOf(citations, 'linkText')]
  return phrase(
    names.find((name) => /\p{L}/u.test(name) && !name.includes('://')),
    TITLE_CHARS,
  )
}

/** What the engine gave as the page's text, for a page that we could not read. */
function engineSnippet(citations: readonly Citation[]): string | undefined {
  const quotes = valuesOf(citations, 'quote')
  const excerpt = valuesOf(citations, 'excerpt').slice(0, 1)
  const ownWords = valuesOf(citations, 'fallbackSnippet')
  return [quotes, excerpt, ownWords].find((texts) => texts.length > 0)?.join(' … ')
}

function engineDate(citations: readonly Citation[]): string | undefined {
  const now = new Date()
  return valuesOf(citations, 'date')
    .map((date) => isoDate(date, now))
    .find(Boolean)
}

/** A picture or an archive has no text to read. A PDF that was scanned, locked or too slow has. */
function isUnread({ status, page, reason }: Verdict): boolean {
  return status === 'live' && !page && reason?.code !== 'file'
}

/** Each citing sentence once, in order. */
function claimsOf(mentions: readonly Verdict[]): Claim[] | undefined {
  const claims = mentions.flatMap(({ claim }) => claim ?? [])
  const distinct = new Map(claims.map((claim) => [`${claim.line}:${claim.text}`, claim]))
  return distinct.size > 0 ? [...distinct.values()] : undefined
}

/**
 * The public form of the mentions that make one source. `leading` is the one whose status the source takes. Every
 * string in the result is one bounded line.
 */
export function sourceOf(leading: Verdict, mentions: readonly Verdict[], snippetMaxChars: number): Source {
  const isMismatch = leading.status === 'mismatch'
  // A mismatch must show the title that failed. Otherwise any mention's title will do.
  const citations = isMismatch ? [leading.citation] : mentions.map(({ citation }) => citation)
  const citedTitle = citedTitleOf(citations)
  const citing = mentions.find(({ citation, passage }) => passage && (citation.claim || citation.quote))
  const passage = leading.citation.quote ? leading.passage : (citing ?? leading).passage
  return {
    url: phrase(leading.url, URL_CHARS) ?? '',
    citedUrl: phrase(citations[0]?.url, URL_CHARS) ?? '',
    citedTitle,
    status: leading.status,
    ...reasonFields(leading.reason),
    unread: isUnread(leading) || undefined,
    title: phrase(leading.title, TITLE_CHARS) ?? citedTitle,
    // What the engine said of a mismatched page is about another page.
    snippet: phrase(passage ?? (isMismatch ? undefined : engineSnippet(citations)), snippetMaxChars),
    publishedAt: leading.publishedAt ?? (isMismatch ? undefined : engineDate(citations)),
    claims: claimsOf(mentions),
  }
}
