import type { CookieJar } from 'tough-cookie'
import { ignoreAnalysisError } from '../analyse/thread.ts'
import { scoped } from '../async/cancel.ts'
import { clock } from '../async/clock.ts'
import { PACKAGE_NAME, VERSION } from '../package.ts'
import { CHALLENGE_HEADERS } from '../quirks/sites.ts'
import { isWeb, parseUrl } from '../text/urls.ts'
import type { Answered, Fetched } from '../types/fetched.ts'
import type { Reason } from '../types/reason.ts'
import { download, type Download, readContent } from './content.ts'
import { refusal } from './net/address.ts'
import { NetworkError, redirectOf, type Response, retryAfterMs, send } from './net/http.ts'
import type { Proxies } from './net/proxy.ts'
import type { HostRecord } from './silent-hosts.ts'

const MAX_REDIRECTS = 10
/** A 429 that asks for no longer than this is waited out, once. A search would not wait longer for one page. */
const MAX_RETRY_WAIT_MS = 1000

export const PAGE_HEADERS: Readonly<Record<string, string>> = {
  'user-agent': `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 ${PACKAGE_NAME}/${VERSION}`,
  'accept': 'text/html,application/xhtml+xml,*/*;q=0.8',
}

export interface Access {
  readonly proxies: Proxies
  readonly allowHosts: readonly string[]
  /** For the requests of one visit together. Waiting for a slot or for a thread does not count. */
  readonly timeoutMs: number
  /** For a caller that will not wait long: this far into a visit, the rest of a PDF is left unread. */
  readonly skimMs?: number
}

/** What one request leads to: the URL to ask for next, or the end of the visit. */
export type Hop = URL | Fetched

/** Runs a request when its host has a free slot. */
export type InSlot = (url: URL, request: (host: HostRecord) => Promise<Hop>) => Promise<Hop>

interface Received {
  readonly kind: 'received'
  readonly response: Response
  readonly body: Download
}

function isChallenge({ headers }: Response): boolean {
  return Object.entries(CHALLENGE_HEADERS).some(([name, value]) => value.test(headers.get(name) ?? ''))
}

/** Where a page with nothing of its own sends a browser on to. */
function forwardOf({ page, status }: Answered, from: URL): URL | undefined {
  if (!page?.forwardsTo || status >= 300) return undefined
  const target = URL.parse(page.forwardsTo, from.href) ?? undefined
  // A link that opens an app leaves the browser on the page.
  if (!isWeb(target)) return undefined
  const [targetPage] = target.href.split('#')
  const [thisPage] = from.href.split('#')
  return targetPage === thisPage ? undefined : target
}

/** One visit to a page, with the cookies that it gathers. Some sites redirect for ever unless theirs come back. */
export class Visit {
  readonly #access: Access
  readonly #signal: AbortSignal
  readonly #skimUntil: number
  #spentMs = 0
  #jar: CookieJar | undefined
  #hasRetried = false

  constructor(access: Access, signal: AbortSignal) {
    this.#access = access
    this.#signal = signal
    this.#skimUntil = Date.now() + (access.skimMs ?? Infinity)
  }

  /**
   * Opens an untrusted URL by GET (some servers answer HEAD with 404), guarding every hop. Whatever the site does, it
   * settles within the time limit. It rejects only when the signal fires.
   */
  async follow(start: URL, inSlot: InSlot): Promise<Fetched> {
    let url = start
    for (let hop = 0; hop <= MAX_REDIRECTS; hop += 1) {
      const refused = refusal(url, this.#access.allowHosts)
      if (refused && hop === 0) return { kind: 'refused', reason: refused }
      if (refused) return { kind: 'refused', reason: { code: 'redirect-refused', refusal: refused } }
      const next = await inSlot(url, (host) => this.#hop(url, host))
      if (!(next instanceof URL)) return next
      url = parseUrl(next.href) ?? next
    }
    return { kind: 'unreachable', reason: { code: 'too-many-redirects', limit: MAX_REDIRECTS } }
  }

  get #timeLeftMs(): number {
    return Math.max(0, this.#access.timeoutMs - this.#spentMs)
  }

  /** The slot is held until the body has been read, which bounds how many bodies wait in memory. */
  async #hop(url: URL, host: HostRecord): Promise<Hop> {
    if (host.isGivenUp) return { kind: 'unreachable', reason: { code: 'host-silent' } }
    const began = clock.now()
    const received = await scoped(this.#signal, this.#timeLeftMs, (deadline) => this.#request(url, host, deadline))
    this.#spentMs += clock.now() - began
    if (received instanceof URL || received.kind !== 'received') return received

    const { response, body } = received
    const pdfTime = { timeoutMs: this.#timeLeftMs, skimUntil: this.#skimUntil }
    const content = await readContent(body, url, pdfTime, this.#signal).catch(ignoreAnalysisError)
    if (!content) return { kind: 'unchecked', reason: { code: 'analysis-failed' } }
    const answered: Answered = {
      kind: 'answered',
      url: url.href,
      status: response.status,
      challenged: isChallenge(response),
      ...content,
      ms: this.#spentMs,
    }
    const target = forwardOf(answered, url)
    if (target) await this.#keepCookies(url, response)
    return target ?? answered
  }

  async #request(url: URL, host: HostRecord, deadline: AbortSignal): Promise<Hop | Received> {
    const { proxies, allowHosts, timeoutMs } = this.#access
    const cookie = await this.#jar?.getCookieString(url.href)
    const headers = cookie ? { ...PAGE_HEADERS, cookie } : PAGE_HEADERS
    const began = clock.now()
    let wasAnswered = false
    try {
      return await send({ url, headers, proxies, allowHosts, signal: deadline }, async (response, chunks) => {
        wasAnswered = true
        host.noteAnswer()
        const next = (await this.#waitToRetry(response, began, deadline)) ? url : redirectOf(response, url)
        if (next) await this.#keepCookies(url, response)
        const explain = (error: unknown): Reason => this.#explain(error, deadline)
        return next ?? { kind: 'received', response, body: await download(response.headers, chunks, explain) }
      })
    } catch (error) {
      const reason = this.#explain(error, deadline)
      const timedOut = reason.code === 'timeout' || reason.code === 'connection-timeout'
      // Earlier hops may have left this host too little time.
      if (timedOut && !wasAnswered && this.#spentMs < timeoutMs / 2) host.noteSilence()
      return { kind: 'unreachable', reason }
    }
  }

  /** Waits out a 429, if that leaves at least half of the page's time. Gives whether it did. */
  async #waitToRetry(response: Response, began: number, deadline: AbortSignal): Promise<boolean> {
    const waitMs = response.status === 429 && !this.#hasRetried ? retryAfterMs(response) : undefined
    if (waitMs === undefined || waitMs > MAX_RETRY_WAIT_MS) return false
    const spentMs = this.#spentMs + clock.now() - began
    if (spentMs + waitMs > this.#access.timeoutMs / 2) return false
    this.#hasRetried = true
    await clock.sleep(waitMs, deadline)
    return true
  }

  async #keepCookies(url: URL, response: Response): Promise<void> {
    for (const line of response.headers.getSetCookie()) {
      this.#jar ??= new (await import('tough-cookie')).CookieJar(undefined, { rejectPublicSuffixes: false })
      await this.#jar.setCookie(line, url.href, { ignoreError: true })
    }
  }

  #explain(error: unknown, deadline: AbortSignal): Reason {
    this.#signal.throwIfAborted()
    if (deadline.aborted) return { code: 'timeout', ms: this.#access.timeoutMs }
    return error instanceof NetworkError ? error.fault : { code: 'unreadable' }
  }
}
