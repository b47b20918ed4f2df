import pLimit from 'p-limit'
import { AnalysisError } from '../analyse/thread.ts'
import { scoped } from '../async/cancel.ts'
import type { Fetcher, PageSettings } from '../fetch/fetcher.ts'
import type { DoiRegistry } from '../fetch/lookups/doi.ts'
import type { Wayback } from '../fetch/lookups/wayback.ts'
import { type OpenRules, PageOpener } from '../fetch/opener.ts'
import { warningOf } from '../messages/warnings.ts'
import { redact } from '../text/redact.ts'
import type { Citation, DocumentCitations } from '../types/citation.ts'
import type { Chat, ClaimSettings } from '../types/claim.ts'
import type { Progress } from '../types/progress.ts'
import type { Source } from '../types/report.ts'
import { holds, STATUSES } from '../types/status.ts'
import type { Verdict } from '../types/verdict.ts'
import type { ResultWarning, Warning } from '../types/warning.ts'
import { withArchive } from './archive.ts'
import { ClaimChecker } from './claims.ts'
import { DoiChecker } from './doi-check.ts'
import { LinkChecker, withoutPage } from './link-checker.ts'
import { sourceOf } from './source.ts'
import { warnOfClaims, warnOfLinkless, warnOfNetwork } from './warnings.ts'

/** Enough sentences at once to keep the page queue full. A long document does not hold all of its pages. */
const SENTENCES_AT_ONCE = 512

/** What all documents of a process share: the page queue and cache, and the rate limits of the look-ups. */
export interface Shared {
  readonly pages: Fetcher
  readonly dois: DoiRegistry
  readonly wayback: Wayback
}

export interface VerifySettings {
  readonly pages: PageSettings
  readonly claims: ClaimSettings
  readonly snippetMaxChars: number
}

export interface VerifyOptions extends Pick<OpenRules, 'held' | 'mayOpen'> {
  /** The call rejects when this fires. */
  readonly signal?: AbortSignal
  /** After this time the call resolves, and what is left is `unchecked`. */
  readonly timeoutMs?: number
  readonly onProgress?: (progress: Progress) => void
  /** The host's chat model, for the model judge where the settings name no endpoint. */
  readonly chat?: Chat
  /** Is put on each source. */
  readonly file?: string
  /** Links whose URL contains one of these texts are passed over. */
  readonly exclude?: readonly string[]
  /** Ask the Wayback Machine about dead links. */
  readonly archive?: boolean
}

/** What was found for one document. */
export interface Verification {
  /** One for each link, in the order in which the links stand. */
  readonly sources: readonly Source[]
  readonly warnings: readonly Warning[]
  /** One for each mention that was not passed over, in the order of `cited`. */
  readonly verdicts: readonly Verdict[]
  readonly cited: DocumentCitations
}

function isPassedOver({ url }: Citation, exclude: readonly string[]): boolean {
  const patterns = exclude.map((pattern) => pattern.trim().toLowerCase()).filter(Boolean)
  return patterns.some((pattern) => url.toLowerCase().includes(pattern))
}

/** The citations of each sentence. One with no place in a text, such as a line of JSON, stands alone. */
function bySentence(citations: readonly Citation[]): Citation[][] {
  return [...Map.groupBy(citations, (citation) => citation.claimAt?.start ?? citation).values()]
}

/** The markers that point to one entry share its title, so the entry is as good as the best of them. */
function sourceOfLink(mentions: readonly [Verdict, ...Verdict[]], snippetMaxChars: number, file?: string): Source {
  const leading = mentions.reduce((best, verdict) =>
    STATUSES.indexOf(verdict.status) < STATUSES.indexOf(best.status) ? verdict : best,
  )
  const { at, entry, uncited } = mentions[0].citation
  return {
    ...sourceOf(leading, mentions, snippetMaxChars),
    file,
    line: (entry ?? at)?.line,
    marker: entry?.marker ?? at?.marker,
    uncited,
  }
}

/** One group for each link: a list entry with all the markers that point to it, or else one mention. */
function byLink(verdicts: readonly Verdict[]): [Verdict, ...Verdict[]][] {
  const keyOf = ({ citation }: Verdict): unknown =>
    citation.entry ? `${citation.entry.start} ${citation.url}` : citation
  const startOf = ([{ citation }]: [Verdict, ...Verdict[]]): number => (citation.entry ?? citation.at)?.start ?? 0
  const groups = [...Map.groupBy(verdicts, keyOf).values()] as [Verdict, ...Verdict[]][]
  return groups.toSorted((a, b) => startOf(a) - startOf(b))
}

function warningsOn(cited: DocumentCitations, verdicts: readonly Verdict[], settings: PageSettings): ResultWarning[] {
  const warnings = [
    ...warnOfClaims(verdicts),
    ...warnOfLinkless('citations-without-links', cited.withoutLinks),
    ...warnOfLinkless('markers-without-entries', cited.withoutEntries),
    ...warnOfNetwork(verdicts, settings.proxies),
  ]
  if (cited.citations.length === 0) warnings.push({ code: 'no-citations', of: 'document' })
  else if (!verdicts.some(({ status }) => holds(status) || status === 'mismatch')) {
    warnings.push({ code: 'nothing-checked' })
  }
  if (verdicts.some(({ reason }) => reason?.code === 'out-of-time')) warnings.push({ code: 'deadline' })
  return warnings
}

/** Gives every mention its verdict, and every citing sentence its claim. */
async function judgeMentions(
  citations: readonly Citation[],
  shared: Shared,
  settings: VerifySettings,
  options: VerifyOptions,
  signal: AbortSignal,
): Promise<{ verdicts: Verdict[]; warnings: ResultWarning[] }> {
  const { held, mayOpen, exclude = [], onProgress } = options
  const { proxies } = settings.pages
  const opener = new PageOpener(shared.pages, settings.pages, signal, { held, mayOpen })
  const checker = new LinkChecker(opener, { query: '', maxChars: settings.snippetMaxChars })
  const claimChecker = new ClaimChecker(settings.claims, proxies, options.chat)
  // A caller who limits what may be opened wants no request to a registry either.
  const doiChecker = held || mayOpen ? undefined : new DoiChecker(async () => shared.dois, { proxies, signal })
  const included = new Set(citations.filter((citation) => !isPassedOver(citation, exclude)))
  const verdicts = new Map<Citation, Verdict>()

  const check = async (citation: Citation, inUse: AbortSignal): Promise<Verdict> => {
    let standing = withoutPage(citation, 'unchecked', { code: 'out-of-time' })
    const onProvisional = (checked: Verdict): void => void (standing = checked)
    try {
      signal.throwIfAborted()
      standing = await checker.check(citation, { signal: inUse, onProvisional })
      if (doiChecker) standing = await doiChecker.review(standing, inUse)
    } catch (error) {
      if (error instanceof AnalysisError) standing = withoutPage(citation, 'unchecked', { code: 'analysis-failed' })
      else if (!signal.aborted || options.signal?.aborted) throw error
    }
    verdicts.set(citation, standing)
    onProgress?.({ stage: 'verifying', done: verdicts.size, total: included.size })
    return standing
  }

  onProgress?.({ stage: 'verifying', done: 0, total: included.size })
  await pLimit(SENTENCES_AT_ONCE).map(bySentence(citations), (ofSentence) =>
    scoped(undefined, undefined, async (inUse) => {
      const mentions = await Promise.all(
        ofSentence.filter((citation) => included.has(citation)).map((citation) => check(citation, inUse)),
      )
      const { claim, claimAt, at } = mentions[0]?.citation ?? {}
      if (!claim) return
      const citesMore = mentions.length < ofSentence.length
      await claimChecker.judge({ text: claim, line: (claimAt ?? at)?.line, mentions, citesMore }, signal)
    }),
  )
  const inOrder = citations.flatMap((citation) => verdicts.get(citation) ?? [])
  return { verdicts: await claimChecker.finish(inOrder, signal), warnings: claimChecker.warnings }
}

/** Checks all that a document cites. */
export function verifyDocument(
  cited: DocumentCitations,
  shared: Shared,
  settings: VerifySettings,
  options: VerifyOptions = {},
): Promise<Verification> {
  return scoped(options.signal, options.timeoutMs, async (signal) => {
    const judged = await judgeMentions(cited.citations, shared, settings, options, signal)
    const { verdicts } = judged
    const checked = byLink(verdicts).map((mentions) => sourceOfLink(mentions, settings.snippetMaxChars, options.file))
    const { proxies } = settings.pages
    const sources = options.archive ? await withArchive(checked, shared.wayback, { proxies, signal }) : checked
    options.signal?.throwIfAborted()
    const warnings = [...warningsOn(cited, verdicts, settings.pages), ...judged.warnings].map(warningOf)
    const judgeKey = settings.claims.endpoint?.key
    return { ...redact({ sources, warnings }, judgeKey ? [judgeKey] : []), verdicts, cited }
  })
}
