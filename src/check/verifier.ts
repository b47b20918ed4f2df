import { randomUUID } from 'node:crypto'
import { indexSteps, judgeBySibling, judgeCitation, siblingOf } from '../analyse/link/judge.ts'
import { bestPassage } from '../analyse/link/passage.ts'
import { assertsNothing } from '../analyse/sentence/judge.ts'
import { runInTurns } from '../async/steps.ts'
import { inTurn } from '../async/turns.ts'
import type { PageOpener } from '../fetch/opener.ts'
import { pageKey, parseUrl } from '../text/urls.ts'
import type { Citation } from '../types/citation.ts'
import type { Answered } from '../types/fetched.ts'
import type { Page } from '../types/page.ts'
import type { Reason } from '../types/reason.ts'
import { holds, isDropped, type Status } from '../types/status.ts'
import type { Verdict } from '../types/verdict.ts'
import { indexInSpareTime } from './prepare.ts'

/**
 * The last part of every made-up URL. It is one for the whole process, so that a folder's probe is shared and cached
 * like any page. It has only letters, since many sites read digits as an id.
 */
const SIBLING_NAME = randomUUID().replace(/[\d-]/g, (digit) => 'ghijklmnopq'.charAt(Number(digit)))
/** Each spelling of a link costs a request. */
const MAX_SPELLINGS = 5

/** What the passage that is shown for a page should fit. */
export interface PassageWanted {
  readonly query: string
  readonly maxChars: number
}

/** A verdict, with what later steps need and no result shows. */
export interface Checked {
  readonly verdict: Verdict
  /** The cited page, where it was read. A wall or a not-found page is none. */
  readonly page?: Page
  /** Where the request ended, after all redirects. */
  readonly finalUrl?: string
}

export interface CheckOptions {
  /** The URLs to try, likeliest first. By default the citation's own and its `altUrls`. */
  readonly spellings?: readonly string[]
  /** Is told what stands so far, when more requests are needed. */
  readonly onProvisional?: (checked: Checked) => void
}

/** The spelling, where it names another page than the text does. */
function correctionOf(citation: Citation, spelling: string): string | undefined {
  return pageKey(spelling) === pageKey(citation.url) ? undefined : spelling
}

/** The verdict on a citation whose page was not seen. */
export function withoutPage(
  citation: Citation,
  status: Status,
  reason: Reason,
  spelling: string = citation.url,
): Checked {
  const url = parseUrl(spelling)?.href ?? spelling
  return { verdict: { citation, url, correctedUrl: correctionOf(citation, spelling), status, reason } }
}

/** Whether the link may have been misread, so that its other spellings are worth a request. */
function invitesOtherSpellings({ citation, status, reason }: Verdict): boolean {
  if (status === 'dead') return true
  const mayBeOtherPage = status === 'mismatch' || reason?.code === 'not-from-search'
  return mayBeOtherPage && Boolean(citation.altUrls?.length)
}

/** Gives each mention of a page its verdict. */
export class Verifier {
  readonly #opener: PageOpener
  readonly #judgesClaims: boolean
  readonly #preparedForClaims = new Set<string>()

  constructor(opener: PageOpener, { judgesClaims = false }: { readonly judgesClaims?: boolean } = {}) {
    this.#opener = opener
    this.#judgesClaims = judgesClaims
  }

  /** Why a URL will never be opened, going by its spelling alone. */
  refusalOf(url: URL): Reason | undefined {
    return this.#opener.refusalOf(url)
  }

  /** Starts on a page whose citations are not known yet. Resolves when it has been read, and never rejects. */
  async prepare(address: string): Promise<void> {
    const url = parseUrl(address)
    if (url) await this.#opener.open(url).catch(() => undefined)
  }

  /** Indexes a page that a sentence cites, or is likely to, until the signal fires. Never rejects. */
  async prepareForClaim(address: string, signal: AbortSignal, sentence?: string): Promise<void> {
    const url = parseUrl(address)
    if (!url || !this.#judgesClaims || this.#preparedForClaims.has(url.href)) return
    if (sentence !== undefined && assertsNothing(sentence)) return
    this.#preparedForClaims.add(url.href)
    const fetched = await this.#opener.open(url).catch(() => undefined)
    if (fetched?.kind === 'answered' && fetched.page) await indexInSpareTime(fetched.page, () => !signal.aborted)
  }

  /** Rejects only when the opener's signal fires. */
  async check(citation: Citation, wanted: PassageWanted, options: CheckOptions = {}): Promise<Checked> {
    const spellings = new Set(options.spellings ?? [citation.url, ...(citation.altUrls ?? [])])
    const [likeliest = citation.url, ...others] = [...spellings].slice(0, MAX_SPELLINGS)
    const first = await this.#checkSpelling(citation, likeliest, wanted, options.onProvisional)
    if (!invitesOtherSpellings(first.verdict)) return first

    let unconfirmed: Checked | undefined
    for (const spelling of others) {
      const other = await this.#checkSpelling(citation, spelling, wanted)
      if (holds(other.verdict.status)) return other
      const wasOpened = other.verdict.status !== 'unchecked'
      if (wasOpened && !isDropped(other.verdict.status)) unconfirmed ??= other
    }
    // A link is not dead while one of its spellings may be a real page.
    return first.verdict.status === 'mismatch' ? first : (unconfirmed ?? first)
  }

  async #checkSpelling(
    citation: Citation,
    spelling: string,
    wanted: PassageWanted,
    onProvisional?: (checked: Checked) => void,
  ): Promise<Checked> {
    const url = parseUrl(spelling)
    if (!url) return withoutPage(citation, 'refused', { code: 'not-a-url' }, spelling)
    const fetched = await this.#opener.open(url)
    if (fetched.kind === 'skipped') return withoutPage(citation, 'unchecked', fetched.reason, spelling)
    if (fetched.kind !== 'answered') return withoutPage(citation, fetched.kind, fetched.reason, spelling)

    const hasWordsToFind = citation.title || citation.linkText || citation.quote || citation.excerpt
    if (fetched.page && hasWordsToFind) await runInTurns(indexSteps(fetched.page))
    const { unsettled, ...judgement } = await inTurn(() => judgeCitation(citation, url, fetched))
    const wasRead = holds(judgement.status) || judgement.status === 'mismatch'
    const page = wasRead ? fetched.page : undefined
    const citedFor = `${citation.quote ?? ''} ${citation.claim ?? ''}`.trim()
    const passage = page && (await inTurn(() => bestPassage(page, citedFor, wanted.query, wanted.maxChars)))
    const anchor = judgement.url.includes('#') ? '' : url.hash
    const correctedUrl = correctionOf(citation, spelling)
    const verdict = { ...judgement, citation, url: judgement.url + anchor, correctedUrl, passage }
    const checked = { verdict, page, finalUrl: fetched.url }
    if (!unsettled) return checked

    onProvisional?.(checked)
    const overruled = await this.compareWithSibling(url, fetched)
    return overruled ? { verdict: { ...overruled, citation, url: url.href, correctedUrl } } : checked
  }

  /** Fetches a made-up URL in the same folder, to detect a site that answers 200 to any path. */
  async compareWithSibling(cited: URL, answer: Answered): Promise<ReturnType<typeof judgeBySibling>> {
    const sibling = await this.#opener.probe(siblingOf(new URL(answer.url), SIBLING_NAME), cited, answer.ms)
    if (sibling?.kind !== 'answered') return undefined
    return inTurn(() => judgeBySibling(answer, sibling))
  }
}
