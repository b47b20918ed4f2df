import type { Proxies } from '../fetch/net/proxy.ts'
import { cut, phrase } from '../text/sanitize.ts'
import { pageKey } from '../text/urls.ts'
import type { LinklessCitation } from '../types/citation.ts'
import { isFlagged } from '../types/claim.ts'
import { isCutOff } from '../types/reasons/network.ts'
import type { Source } from '../types/report.ts'
import type { Verdict } from '../types/verdict.ts'
import type { NamedClaim, ResultWarning } from '../types/warning.ts'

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

/** Names each flagged sentence once, conflicts first, with the page that speaks against it. */
export function warnOfClaims(verdicts: readonly Verdict[]): ResultWarning[] {
  const bySentence = new Map<string, NamedClaim>()
  for (const { claim, url } of verdicts) {
    if (!claim || !isFlagged(claim.support)) continue
    const key = `${claim.line}:${claim.text}`
    const named = bySentence.get(key)
    if (named && (named.evidence || !claim.evidence)) continue
    bySentence.set(key, {
      text: cut(claim.text, NAMED_SENTENCE_CHARS),
      support: claim.support,
      url: cut(url, NAMED_URL_CHARS),
      evidence: claim.support === 'conflict' ? phrase(claim.evidence, NAMED_EVIDENCE_CHARS) : undefined,
      line: claim.line,
    })
  }
  if (bySentence.size === 0) return []
  const { conflict = [], unsupported = [] } = Object.groupBy(bySentence.values(), ({ support }) => support)
  const claims = [...conflict, ...unsupported].slice(0, MAX_NAMED_CLAIMS)
  return [{ code: 'claims-unsupported', count: bySentence.size, claims }]
}

/** A firewall that drops packets shows as a time-out. */
function failedOnTheWay({ status, reason }: Verdict): boolean {
  if (status !== 'unreachable' || !reason) return false
  return ['timeout', 'host-silent', 'grounding-failed'].includes(reason.code) || isCutOff(reason.code)
}

/** Blames the network when half of the pages failed on the way. One page of two may just be down. */
export function warnOfNetwork(verdicts: readonly Verdict[], proxies: Proxies): ResultWarning[] {
  const requested = verdicts.filter(({ status }) => status !== 'refused' && status !== 'unchecked')
  const total = new Set(requested.map(({ url }) => pageKey(url))).size
  const count = new Set(requested.filter(failedOnTheWay).map(({ url }) => pageKey(url))).size
  const proxied = Boolean(proxies.https ?? proxies.http)
  const pointsToNetwork = count > 1 || (count === 1 && total === 1)
  return pointsToNetwork && 2 * count >= total ? [{ code: 'network-limited', count, total, proxied }] : []
}

export function warnOfLinkless(
  code: 'citations-without-links' | 'markers-without-entries',
  citations: readonly LinklessCitation[],
): ResultWarning[] {
  if (citations.length === 0) return []
  const examples = citations
    .slice(0, MAX_EXAMPLES)
    .map(({ text, at }) => ({ text: phrase(text, EXAMPLE_CHARS) ?? '', line: at.line }))
  return [{ code, count: citations.length, examples }]
}
