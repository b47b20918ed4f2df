import { mapPaced } from '../async/pace.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import type { ModelWork } from '../judges/model/judge.ts'
import { cut, phrase } from '../text/sanitize.ts'
import { pageKey } from '../text/urls.ts'
import type { Check } from '../types/check.ts'
import type { LinklessCitation } from '../types/citation.ts'
import type { Document } from '../types/document.ts'
import { MAX_SENTENCES } from '../types/limits.ts'
import type { Reason } from '../types/reason.ts'
import { isCutOff } from '../types/reasons/network.ts'
import type { Source } from '../types/report.ts'
import type { ResultWarning } from '../types/warning.ts'
import { failedSentencesOf } from './problems.ts'

// Each function gives one warning, or none. A warning names only the first few cases: it costs the agent's context.

const MAX_NAMED_LINKS = 12
const MAX_NAMED_CLAIMS = 5
const MAX_EXAMPLES = 3
const NAMED_URL_CHARS = 300
const NAMED_TITLE_CHARS = 100
const NAMED_SENTENCE_CHARS = 160
const NAMED_EVIDENCE_CHARS = 300
const EXAMPLE_CHARS = 40

export function warnOfLinks(code: 'links-dropped' | 'links-mismatched', sources: readonly Source[]): ResultWarning[] {
  if (sources.length === 0) return []
  const links = sources.slice(0, MAX_NAMED_LINKS).map(({ url, status, reason, citedTitle }) => ({
    url: cut(url, NAMED_URL_CHARS),
    status,
    reason,
    citedTitle: phrase(citedTitle, NAMED_TITLE_CHARS),
  }))
  return [{ code, count: sources.length, links }]
}

/** Names the sentences that fail, conflicts first, each with the page that speaks against it. */
export function warnOfClaims(check: Check): ResultWarning[] {
  const failed = failedSentencesOf(check)
  const claims = failed
    .slice(0, MAX_NAMED_CLAIMS)
    .map(({ claim: { text, support, evidence, evidenceUrl, urls, line } }) => ({
      text: cut(text, NAMED_SENTENCE_CHARS),
      support,
      url: cut(evidenceUrl ?? urls[0] ?? '', NAMED_URL_CHARS),
      evidence: support === 'conflict' ? phrase(evidence, NAMED_EVIDENCE_CHARS) : undefined,
      line,
    }))
  return failed.length > 0 ? [{ code: 'claims-unsupported', count: failed.length, claims }] : []
}

/** A firewall that drops packets shows as a time-out. */
function failedOnTheWay({ status, reasonCode }: Source): boolean {
  if (status !== 'unreachable' || !reasonCode) return false
  return ['timeout', 'host-silent', 'grounding-failed'].includes(reasonCode) || isCutOff(reasonCode)
}

/** Blames the network when half of the pages failed on the way. One page of two may just be down. */
export async function warnOfNetwork({ links }: Check, proxies: Proxies): Promise<ResultWarning[]> {
  const countPages = async (sources: readonly Source[]): Promise<number> =>
    new Set(await mapPaced(sources, ({ url }) => pageKey(url))).size
  const requested = links
    .map(({ source }) => source)
    .filter(({ status }) => status !== 'refused' && status !== 'unchecked')
  const count = await countPages(requested.filter(failedOnTheWay))
  if (count === 0) return []
  const total = await countPages(requested)
  const proxied = Boolean(proxies.https ?? proxies.http)
  const pointsToNetwork = count > 1 || total === 1
  return pointsToNetwork && 2 * count >= total ? [{ code: 'network-limited', count, total, proxied }] : []
}

function warnOfLinkless(
  code: 'citations-without-links' | 'markers-without-entries',
  citations: readonly LinklessCitation[],
): ResultWarning[] {
  if (citations.length === 0) return []
  const examples = citations
    .slice(0, MAX_EXAMPLES)
    .map(({ text, at }) => ({ text: phrase(text, EXAMPLE_CHARS) ?? '', line: at.line }))
  return [{ code, count: citations.length, examples }]
}

export function warnIf(condition: boolean, warning: ResultWarning): ResultWarning[] {
  return condition ? [warning] : []
}

export function warnOfLimit({ pastLimit: count }: Document): ResultWarning[] {
  return warnIf(count > 0, { code: 'too-many-sentences', count, limit: MAX_SENTENCES })
}

/** One warning for each cause, with the number of sentences that the model gave no verdict on. */
export function warnOfModel(work: ModelWork | undefined): ResultWarning[] {
  return (work?.failures ?? []).map(({ failure, count }) => ({ code: 'model-judge-failed', count, failure }))
}

/** All warnings on a report or a reply. */
export async function warnOfDocument(check: Check, proxies: Proxies): Promise<ResultWarning[]> {
  const { document, links, totals } = check
  const hasCitations = document.citations.length > 0
  const anyLinkIs = (code: Reason['code']): boolean => links.some(({ source }) => source.reasonCode === code)
  return [
    ...warnOfClaims(check),
    ...warnOfLinkless('citations-without-links', document.withoutLinks),
    ...warnOfLinkless('markers-without-entries', document.withoutEntries),
    ...(await warnOfNetwork(check, proxies)),
    ...warnIf(!hasCitations, { code: 'no-citations', of: 'document' }),
    ...warnIf(hasCitations && !totals.readAnyPage, { code: 'nothing-checked' }),
    ...warnIf(anyLinkIs('out-of-time'), { code: 'deadline' }),
    ...warnIf(anyLinkIs('stopped'), { code: 'stopped' }),
  ]
}
