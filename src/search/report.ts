import { warnOfClaims, warnOfLinks, warnOfNetwork } from '../check/warnings.ts'
import { rewriteCitations } from '../extract/markdown/rewrite.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import { warningOf } from '../messages/warnings.ts'
import { isHomePage, pageKey } from '../text/urls.ts'
import type { DomainFilter } from '../types/domains.ts'
import type { Attempt, Report, Source } from '../types/report.ts'
import { isDropped } from '../types/status.ts'
import type { ResultWarning, Warning } from '../types/warning.ts'
import type { Question } from './question.ts'
import type { Result } from './result.ts'
import { type Listing, listSources, verdictsInAnswer } from './sources.ts'
import type { Outcome } from './types.ts'

const MAX_NAMED_OLD_PAGES = 5

/** How the search that gave a result was asked for and run. */
export interface Circumstances {
  readonly question: Question
  readonly filter: DomainFilter
  readonly proxies: Proxies
  readonly attempts: readonly Attempt[]
  /** On the fallback and the settings. They follow the result's own. */
  readonly warnings: readonly Warning[]
}

/** A draft's sources by what becomes of them. */
interface Sorted {
  readonly kept: readonly Listing[]
  readonly dropped: readonly Listing[]
  /** Outside the domain filter. No result names them, since the user asked not to see them. */
  readonly filtered: readonly Listing[]
}

function sort(listings: readonly Listing[]): Sorted {
  const groups = Object.groupBy(listings, ({ source }) => {
    if (source.reasonCode === 'filtered-domain') return 'filtered'
    return isDropped(source.status) ? 'dropped' : 'kept'
  })
  return { kept: groups.kept ?? [], dropped: groups.dropped ?? [], filtered: groups.filtered ?? [] }
}

function sourcesOf(listings: readonly Listing[]): Source[] {
  return listings.map(({ source }) => source)
}

function warnIf(condition: boolean, warning: ResultWarning): ResultWarning[] {
  return condition ? [warning] : []
}

/** The mismatches that the list of sources may not show: those cut off it, and those of a page that is listed twice. */
function hiddenMismatches(kept: readonly Listing[], maxSources: number): Source[] {
  const verified = new Set(
    sourcesOf(kept)
      .filter(({ status }) => status === 'verified')
      .map(({ url }) => pageKey(url)),
  )
  const hidden = kept.filter(({ source, cited }, index) => {
    if (!cited || source.status !== 'mismatch') return false
    return index >= maxSources || verified.has(pageKey(source.url))
  })
  return sourcesOf(hidden)
}

function warnOfOldPages(from: string | undefined, listed: readonly Source[]): ResultWarning[] {
  if (!from) return []
  const old = listed.flatMap(({ url, publishedAt }) => (publishedAt && publishedAt < from ? { url, publishedAt } : []))
  const pages = old.slice(0, MAX_NAMED_OLD_PAGES)
  return warnIf(old.length > 0, { code: 'older-than-asked', count: old.length, from, pages })
}

/** What the engine itself left undone. */
function warnOfEngine({ engine, draft, late }: Result, answered: boolean): ResultWarning[] {
  const warnings: ResultWarning[] = []
  // An answer that our own deadline cut has the warning `deadline`.
  if (answered && draft.truncated && !late) warnings.push({ code: 'truncated' })
  if (draft.shortenedQuery) warnings.push({ code: 'query-shortened', sent: draft.shortenedQuery })
  if (draft.failedUpstream) warnings.push({ code: 'upstream-failed', engines: draft.failedUpstream })
  if (engine.anonymous) warnings.push({ code: 'keyless', engine: engine.id, host: new URL(engine.baseURL).host })
  return warnings
}

function warnOfFilter({ kept, dropped, filtered }: Sorted, filter: DomainFilter, answered: boolean): ResultWarning[] {
  const hasFilter = filter.include.length + filter.exclude.length > 0
  // An engine that applies the filter itself gives nothing for us to take out.
  const leftNothing = hasFilter && kept.length === 0 && (filtered.length > 0 || dropped.length === 0)
  const count = answered ? filtered.filter(({ cited }) => cited).length : 0
  return [
    ...warnIf(leftNothing, { code: 'filter-left-nothing', ...filter }),
    ...warnIf(count > 0, { code: 'domains-filtered', count }),
  ]
}

function warningsOn(result: Result, sorted: Sorted, answered: boolean, circumstances: Circumstances): ResultWarning[] {
  const { draft, proof, late } = result
  const { question, filter, proxies } = circumstances
  const { kept, dropped, filtered } = sorted
  const verdicts = result.mentions.map(({ verdict }) => verdict)
  const hasNoLinks = kept.length + dropped.length + filtered.length === 0
  const hasOnlyHomePages = kept.length > 0 && kept.every(({ source }) => isHomePage(source.url))
  return [
    ...warnIf(!proof, { code: 'no-search-proof' }),
    ...warnIf(hasNoLinks, { code: 'no-citations', of: answered ? 'answer' : 'search' }),
    ...warnOfLinks('links-dropped', sourcesOf(dropped)),
    ...(answered ? warnOfLinks('links-mismatched', hiddenMismatches(kept, question.maxSources)) : []),
    ...(answered ? warnOfClaims(verdicts) : []),
    ...warnIf(hasOnlyHomePages, { code: 'homepages-only' }),
    ...warnOfFilter(sorted, filter, answered),
    ...warnOfOldPages(draft.unfilteredSince, sourcesOf(kept.slice(0, question.maxSources))),
    ...warnOfNetwork(verdicts, proxies),
    ...warnOfEngine(result, answered),
    ...warnIf(late, { code: 'deadline' }),
  ]
}

export function outcomeOf(result: Result, circumstances: Circumstances): Outcome {
  const { engine, draft, mentions, proof } = result
  const { query, maxSources } = circumstances.question
  const listings = listSources(mentions, engine.snippetMaxChars)
  const sorted = sort(listings)
  const written = engine.includeAnswer ? (draft.answer ?? '') : ''
  const answer = rewriteCitations(written, verdictsInAnswer(mentions, listings)).trim() || undefined
  const warnings = warningsOn(result, sorted, answer !== undefined, circumstances).map(warningOf)
  const hasUsage = Object.values(draft.usage ?? {}).some((count) => count !== undefined)
  const report: Report = {
    query,
    engine: engine.id,
    answer,
    searchProven: proof !== undefined,
    sources: sourcesOf(sorted.kept.slice(0, maxSources)),
    dropped: sourcesOf(sorted.dropped),
    warnings: [...warnings, ...circumstances.warnings],
    usage: hasUsage ? draft.usage : undefined,
    attempts: circumstances.attempts,
    cached: false,
    elapsedMs: 0,
  }
  return { report, proof, truncated: result.more || sorted.kept.length > maxSources }
}

/** The outcome of a search that was not sent, because its filters together admit no site. */
export function outcomeOfClosedFilter({ query, filters }: Question, engine: string): Outcome {
  const include = [...new Set(filters.flatMap((filter) => filter.include))]
  const exclude = [...new Set(filters.flatMap((filter) => filter.exclude))]
  const report: Report = {
    query,
    engine,
    searchProven: false,
    sources: [],
    dropped: [],
    warnings: [warningOf({ code: 'filter-left-nothing', include, exclude, contradictory: true })],
    attempts: [],
    cached: false,
    elapsedMs: 0,
  }
  return { report, truncated: false }
}
