import { judgedTextOf } from '../check/json.ts'
import { isCited } from '../check/links.ts'
import { warnIf, warnOfClaims, warnOfLinks, warnOfNetwork } from '../check/warnings.ts'
import type { Draft } from '../engines/types.ts'
import { rewriteCitations } from '../extract/markdown/rewrite.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import { warningOf } from '../messages/warnings.ts'
import { isHomePage, pageKey } from '../text/urls.ts'
import type { Check, LinkVerdict } from '../types/check.ts'
import type { DomainFilter } from '../types/domains.ts'
import type { Attempt, Report, Source } from '../types/report.ts'
import { isDropped } from '../types/status.ts'
import type { ResultWarning, Warning } from '../types/warning.ts'
import type { Question } from './question.ts'
import type { Result } from './result.ts'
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

/** A draft's links by what becomes of them. */
interface Sorted {
  readonly kept: readonly LinkVerdict[]
  readonly dropped: readonly LinkVerdict[]
  /** Outside the domain filter. No result names them, since the user asked not to see them. */
  readonly filtered: readonly LinkVerdict[]
}

function sort(links: readonly LinkVerdict[]): Sorted {
  const groups = Object.groupBy(links, ({ source }) => {
    if (source.reasonCode === 'filtered-domain') return 'filtered'
    return isDropped(source.status) ? 'dropped' : 'kept'
  })
  return { kept: groups.kept ?? [], dropped: groups.dropped ?? [], filtered: groups.filtered ?? [] }
}

function sourcesOf(links: readonly LinkVerdict[]): Source[] {
  return links.map(({ source }) => source)
}

/** The mismatches that the list of sources may not show: those cut off it, and those of a page that is listed twice. */
function hiddenMismatches(kept: readonly LinkVerdict[], maxSources: number): Source[] {
  const verified = new Set(
    kept.filter(({ finding }) => finding === 'verified').map(({ source }) => pageKey(source.url)),
  )
  const hidden = kept.filter((link, index) => {
    if (link.finding !== 'mismatch' || !isCited(link)) return false
    return index >= maxSources || verified.has(pageKey(link.source.url))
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
  // An index that applies the filter itself gives nothing for us to take out. An answer may just have no links.
  const gaveNothing = dropped.length === 0 && !answered
  const leftNothing = hasFilter && kept.length === 0 && (filtered.length > 0 || gaveNothing)
  const count = answered ? filtered.filter(isCited).length : 0
  return [
    ...warnIf(leftNothing, { code: 'filter-left-nothing', ...filter }),
    ...warnIf(count > 0, { code: 'domains-filtered', count }),
  ]
}

async function warningsOn(
  result: Result,
  check: Check,
  answered: boolean,
  circumstances: Circumstances,
): Promise<ResultWarning[]> {
  const { draft, proof, late } = result
  const { question, filter, proxies } = circumstances
  const sorted = sort(check.links)
  const { kept, dropped } = sorted
  const hasOnlyHomePages = kept.length > 0 && kept.every(({ source }) => isHomePage(source.url))
  return [
    ...warnIf(!proof, { code: 'no-search-proof' }),
    ...warnIf(check.links.length === 0, { code: 'no-citations', of: answered ? 'answer' : 'search' }),
    ...warnOfLinks('links-dropped', sourcesOf(dropped)),
    ...(answered ? warnOfLinks('links-mismatched', hiddenMismatches(kept, question.maxSources)) : []),
    ...(answered ? warnOfClaims(check) : []),
    ...warnIf(hasOnlyHomePages, { code: 'homepages-only' }),
    ...warnOfFilter(sorted, filter, answered),
    ...warnOfOldPages(draft.unfilteredSince, sourcesOf(kept.slice(0, question.maxSources))),
    ...(await warnOfNetwork(check, proxies)),
    ...warnOfEngine(result, answered),
    ...warnIf(late, { code: 'deadline' }),
  ]
}

/** The answer, with each link marked as the list of sources has it. */
function rewrittenAnswer({ answer = '', written }: Draft, { links }: Check): string | undefined {
  const verdicts = links.flatMap(({ source: { status }, mentions }) =>
    mentions.map((mention) => ({ ...mention, status })),
  )
  return (
    rewriteCitations(
      answer,
      written,
      verdicts.filter(({ citation }) => !citation.namedIn),
    ).trim() || undefined
  )
}

export async function outcomeOf(result: Result, check: Check, circumstances: Circumstances): Promise<Outcome> {
  const { engine, draft, proof } = result
  const { query, maxSources } = circumstances.question
  const { kept, dropped } = sort(check.links)
  const unlisted = kept.slice(maxSources).filter(isCited)
  const answer = engine.includeAnswer ? rewrittenAnswer(draft, check) : undefined
  const warnings = (await warningsOn(result, check, answer !== undefined, circumstances)).map(warningOf)
  const hasUsage = Object.values(draft.usage ?? {}).some((count) => count !== undefined)
  const report: Report = {
    query,
    engine: engine.id,
    answer,
    searchProven: proof !== undefined,
    sources: sourcesOf(kept.slice(0, maxSources)),
    dropped: sourcesOf(dropped),
    unlisted: unlisted.length > 0 ? sourcesOf(unlisted) : undefined,
    ...judgedTextOf(check),
    warnings: [...warnings, ...circumstances.warnings],
    usage: hasUsage ? draft.usage : undefined,
    attempts: circumstances.attempts,
    cached: false,
    elapsedMs: 0,
  }
  return { report, proof, truncated: result.more || kept.length > maxSources }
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
    sentences: [],
    withoutSource: 0,
    warnings: [warningOf({ code: 'filter-left-nothing', include, exclude, contradictory: true })],
    attempts: [],
    cached: false,
    elapsedMs: 0,
  }
  return { report, truncated: false }
}
