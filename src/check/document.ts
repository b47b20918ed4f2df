// The check of a report or a reply: the pipeline, with pages opened by their links, and the look-ups.
import { type Deadline, type Limits, withDeadline } from '../async/deadline.ts'
import type { Fetcher, PageSettings } from '../fetch/fetcher.ts'
import type { DoiRegistry } from '../fetch/lookups/doi.ts'
import type { Wayback } from '../fetch/lookups/wayback.ts'
import { type OpenRules, PageOpener } from '../fetch/opener.ts'
import { chooseJudges } from '../judges/choose.ts'
import { warningOf } from '../messages/warnings.ts'
import { redact } from '../text/redact.ts'
import { isWeb, parseUrl } from '../text/urls.ts'
import type { Chat, ClaimSettings } from '../types/chat.ts'
import type { Check } from '../types/check.ts'
import type { Citation } from '../types/citation.ts'
import type { Document } from '../types/document.ts'
import type { Progress } from '../types/progress.ts'
import type { Source } from '../types/report.ts'
import { withArchive } from './archive.ts'
import { DoiChecker } from './doi-check.ts'
import { LinkChecker } from './link-checker.ts'
import { Pipeline } from './pipeline.ts'
import { prepareForPages } from './prepare.ts'
import { warnOfDocument } from './warnings.ts'

/** What all documents of a process share: the page queue, and the rate limits of the look-ups. */
export interface Shared {
  readonly fetcher: Fetcher
  readonly dois: () => Promise<DoiRegistry>
  readonly wayback: () => Promise<Wayback>
}

export interface CheckSettings {
  readonly pages: PageSettings
  readonly claims: ClaimSettings
  readonly snippetMaxChars: number
}

export interface CheckOptions extends Limits, Pick<OpenRules, 'held' | 'mayOpen'> {
  /** A report is the default. Of a reply's links only web addresses are checked, and no registry is asked about any. */
  readonly kind?: 'report' | 'reply'
  readonly onProgress?: (progress: Progress) => void
  /** The host's chat model, for the model judge where the settings name no endpoint. */
  readonly chat?: Chat
  /** The model that wrote the text, where that is known. */
  readonly writtenBy?: string
  /** Is put on each source and sentence. */
  readonly file?: string
  /** Links whose URL contains one of these texts are passed over. */
  readonly exclude?: readonly string[]
  /** Ask the Wayback Machine about dead links. */
  readonly archive?: boolean
  /** Adds what the caller knows of a link, before it is graded. */
  readonly amend?: (source: Source) => Source
}

function exclusionRule({ kind, exclude = [] }: CheckOptions): (citation: Citation) => boolean {
  if (kind === 'reply') return ({ url }) => !isWeb(parseUrl(url))
  const patterns = exclude.map((pattern) => pattern.trim().toLowerCase()).filter(Boolean)
  return ({ url }) => patterns.some((pattern) => url.toLowerCase().includes(pattern))
}

async function checkInTime(
  document: Document,
  shared: Shared,
  settings: CheckSettings,
  options: CheckOptions,
  deadline: Deadline,
): Promise<Check> {
  const { kind = 'report', held, mayOpen, file, interrupt, onProgress, chat, writtenBy } = options
  const { pages, claims, snippetMaxChars } = settings
  const lookups = { proxies: pages.proxies, signal: deadline.stop }
  const opener = new PageOpener(shared.fetcher, pages, { held, mayOpen })
  const linkChecker = new LinkChecker(opener, { query: '', maxChars: snippetMaxChars })
  const doiChecker = kind === 'report' ? new DoiChecker(shared.dois, lookups) : undefined
  const pipeline = new Pipeline(document, {
    async checkLink(citation, task) {
      const verdict = await linkChecker.check(citation, task)
      task.onProvisional?.(verdict)
      return doiChecker?.review(verdict, task.end) ?? verdict
    },
    isExcluded: exclusionRule(options),
    judges: await chooseJudges(claims, { kind, proxies: pages.proxies, chat, writtenBy, onProgress }),
    onProgress,
    interrupt,
  })
  prepareForPages()
  await pipeline.examine(deadline)
  options.signal?.throwIfAborted()

  async function amend(found: readonly Source[]): Promise<readonly Source[]> {
    const sources = options.amend ? found.map(options.amend) : found
    return options.archive ? withArchive(sources, await shared.wayback(), lookups) : sources
  }
  const keys = claims.endpoint?.key ? [claims.endpoint.key] : []
  const check = await pipeline.conclude(deadline.stop, { kind, snippetMaxChars, file, keys, amend })
  options.signal?.throwIfAborted()
  const own = redact((await warnOfDocument(check, pages.proxies)).map(warningOf), keys)
  return { ...check, warnings: [...document.warnings, ...own, ...check.warnings] }
}

/** Checks all that a document cites. Rejects only when `options.signal` fires. */
export function checkDocument(
  document: Document,
  shared: Shared,
  settings: CheckSettings,
  options: CheckOptions,
): Promise<Check> {
  return withDeadline(options, (deadline) => checkInTime(document, shared, settings, options, deadline))
}
