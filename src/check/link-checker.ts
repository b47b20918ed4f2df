import type { PassageWanted } from '../analyse/link/passage.ts'
import { analysis } from '../analyse/thread.ts'
import type { Deadline } from '../async/deadline.ts'
import type { PageOpener } from '../fetch/opener.ts'
import { pageKey, parseUrl } from '../text/urls.ts'
import type { Citation } from '../types/citation.ts'
import type { Reason } from '../types/reason.ts'
import { holds, isDropped, isRead, type Status } from '../types/status.ts'
import type { Verdict } from '../types/verdict.ts'
import { checkCatchAll } from './catch-all.ts'

/** Each spelling of a link costs a request. */
const MAX_SPELLINGS = 5

/** The work on one citation. Its page stays in the store until the end. */
export interface LinkTask extends Deadline {
  /** Is told what stands so far, when more requests are needed. */
  readonly onProvisional?: (verdict: Verdict) => void
}

/** The spelling, where it names another page than the text does. */
function correctionOf(citation: Citation, spelling: string): string | undefined {
  const isSame = spelling === citation.url || pageKey(spelling) === pageKey(citation.url)
  return isSame ? undefined : spelling
}

/** The verdict on a citation whose page was not seen. */
export function withoutPage(
  citation: Citation,
  status: Status,
  reason: Reason,
  spelling: string = citation.url,
): Verdict {
  const url = parseUrl(spelling)?.href ?? spelling
  return { citation, url, correctedUrl: correctionOf(citation, spelling), status, reason }
}

/** Whether the link may have been misread, so that its other spellings are worth a request. */
function invitesOtherSpellings({ citation, status, reason }: Verdict): boolean {
  if (status === 'dead') return true
  const mayBeOtherPage = status === 'mismatch' || reason?.code === 'not-from-search'
  return mayBeOtherPage && Boolean(citation.altUrls?.length)
}

/** Gives each mention of a page its verdict. */
export class LinkChecker {
  readonly #opener: PageOpener
  readonly #wanted: PassageWanted

  constructor(opener: PageOpener, wanted: PassageWanted) {
    this.#opener = opener
    this.#wanted = wanted
  }

  /** `urls` are tried before the citation's `altUrls`. Rejects with an `AnalysisError`, or when it is cancelled. */
  async check(citation: Citation, task: LinkTask, urls: readonly string[] = [citation.url]): Promise<Verdict> {
    const spellings = new Set([...urls, ...(citation.altUrls ?? [])])
    const [likeliest = citation.url, ...others] = [...spellings].slice(0, MAX_SPELLINGS)
    const first = await this.#checkSpelling(citation, likeliest, task)
    if (!invitesOtherSpellings(first)) return first

    let unconfirmed: Verdict | undefined
    for (const spelling of others) {
      const other = await this.#checkSpelling(citation, spelling, { stop: task.stop, end: task.end })
      if (holds(other.status)) return other
      if (other.status !== 'unchecked' && !isDropped(other.status)) unconfirmed ??= other
    }
    // A link is not dead while one of its spellings may be a real page.
    return first.status === 'mismatch' ? first : (unconfirmed ?? first)
  }

  async #checkSpelling(citation: Citation, spelling: string, task: LinkTask): Promise<Verdict> {
    const url = parseUrl(spelling)
    if (!url) return withoutPage(citation, 'refused', { code: 'not-a-url' }, spelling)
    const answer = await this.#opener.open(url, task)
    if (answer.kind !== 'answered') return withoutPage(citation, answer.kind, answer.reason, spelling)

    const job = { citation, url: url.href, answer, wanted: this.#wanted }
    const { unsettled, ...judgement } = await analysis.run('judgeLink', job, task.end)
    const anchor = judgement.url.includes('#') ? '' : url.hash
    const correctedUrl = correctionOf(citation, spelling)
    const page = isRead(judgement.status) ? answer.page : undefined
    const verdict = { ...judgement, citation, url: judgement.url + anchor, correctedUrl, page, finalUrl: answer.url }
    if (!unsettled) return verdict

    task.onProvisional?.(verdict)
    const overruled = await checkCatchAll(this.#opener, url, answer, task)
    return overruled ? { ...overruled, citation, url: url.href, correctedUrl } : verdict
  }
}
