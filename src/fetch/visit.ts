import { CookieJar } from 'tough-cookie'
import { readBody } from '../analyse/read/body.ts'
import { abortable, scoped } from '../async/cancel.ts'
import { clock } from '../async/clock.ts'
import { PACKAGE_NAME, VERSION } from '../package.ts'
import { CHALLENGE_HEADERS } from '../quirks/sites.ts'
import { parseUrl } from '../text/urls.ts'
import { weight } from '../text/words.ts'
import type { Answered, Fetched } from '../types/fetched.ts'
import type { Page } from '../types/page.ts'
import type { Reason } from '../types/reason.ts'
import { refusal } from './net/address.ts'
import { NetworkError, redirectOf, type Response, retryAfterMs, send } from './net/http.ts'
import type { Proxies } from './net/proxy.ts'

const MAX_REDIRECTS = 10
/** A 429 that asks for no longer than this is waited out, once. A search would not wait longer for one page. */
const MAX_RETRY_WAIT_MS = 1000
/** A page with this much text of its own is read, wherever it forwards to. */
const MAX_FORWARDER_WEIGHT = 1000
/** After the deadline, what has arrived is still made into a page. Whatever takes longer than this is given up. */
const WRAP_UP_MS = 1000

export const PAGE_HEADERS: Readonly<Record<string, string>> = {
  'user-agent': `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 ${PACKAGE_NAME}/${VERSION}`,
  'accept': 'text/html,application/xhtml+xml,*/*;q=0.8',
}

export interface Access {
  readonly proxies: Proxies
  readonly allowHosts: readonly string[]
  readonly timeoutMs: number
  /** For a caller that will not wait long: this far into a visit, the rest of a PDF is left unread. */
  readonly skimMs?: number
}

function isChallenge({ headers }: Response): boolean {
  return Object.entries(CHALLENGE_HEADERS).some(([name, value]) => value.test(headers.get(name) ?? ''))
}

function onlyForwards(page: Page): boolean {
  // Where a parked domain forwards to says less than the mark that it is parked.
  if (page.marks.has('parked')) return false
  const ownBlocks = page.blocks.filter((block) => !block.furniture && !block.linked)
  return ownBlocks.reduce((sum, block) => sum + weight(block.text), 0) < MAX_FORWARDER_WEIGHT
}

/** Where a page with nothing of its own sends a browser on to. */
function forwardOf({ page, status }: Answered, from: URL): URL | undefined {
  if (!page?.refresh || status >= 300 || !onlyForwards(page)) return undefined
  const target = URL.parse(page.refresh, from.href)
  // A link that opens an app leaves the browser on the page.
  if (target?.protocol !== 'http:' && target?.protocol !== 'https:') return undefined
  const [targetPage] = target.href.split('#')
  const [thisPage] = from.href.split('#')
  return targetPage === thisPage ? undefined : target
}

/** One visit to a page, with the cookies that it gathers. Some sites redirect for ever unless theirs come back. */
class Visit {
  readonly #began = clock.now()
  readonly #access: Access
  readonly #caller: AbortSignal
  readonly #deadline: AbortSignal
  #jar: CookieJar | undefined
  #hasRetried = false

  constructor(access: Access, caller: AbortSignal, deadline: AbortSignal) {
    this.#access = access
    this.#caller = caller
    this.#deadline = deadline
  }

  async follow(start: URL): Promise<Fetched> {
    let url = start
    try {
      for (let hop = 0; hop <= MAX_REDIRECTS; hop += 1) {
        const refused = refusal(url, this.#access.allowHosts)
        if (refused && hop === 0) return { kind: 'refused', reason: refused }
        if (refused) return { kind: 'refused', reason: { code: 'redirect-refused', refusal: refused } }
        const next = await this.#request(url)
        if (!(next instanceof URL)) return next
        url = parseUrl(next.href) ?? next
      }
      return { kind: 'unreachable', reason: { code: 'too-many-redirects', limit: MAX_REDIRECTS } }
    } catch (error) {
      return { kind: 'unreachable', reason: this.#explain(error) }
    }
  }

  /** The page, or the URL to ask for next. */
  async #request(url: URL): Promise<URL | Answered> {
    const { proxies, allowHosts } = this.#access
    const cookie = await this.#jar?.getCookieString(url.href)
    const headers = cookie ? { ...PAGE_HEADERS, cookie } : PAGE_HEADERS
    return send({ url, headers, proxies, allowHosts, signal: this.#deadline }, async (response, body) => {
      const next = await this.#receive(url, response, body)
      if (next instanceof URL) await this.#keepCookies(url, response)
      return next
    })
  }

  async #receive(url: URL, response: Response, chunks: AsyncIterable<Uint8Array>): Promise<URL | Answered> {
    const wait = this.#retryWait(response)
    if (wait !== undefined) {
      this.#hasRetried = true
      await clock.sleep(wait, this.#deadline)
      return url
    }
    const redirect = redirectOf(response, url)
    if (redirect) return redirect

    const content = await readBody({
      url,
      contentType: response.headers.get('content-type'),
      length: Number(response.headers.get('content-length')),
      chunks,
      signal: this.#deadline,
      skimUntil: Date.now() + (this.#access.skimMs ?? Infinity) - (clock.now() - this.#began),
      explain: (error) => this.#explain(error),
    })
    const answered: Answered = {
      kind: 'answered',
      url: url.href,
      status: response.status,
      challenged: isChallenge(response),
      ...content,
      ms: clock.now() - this.#began,
    }
    return forwardOf(answered, url) ?? answered
  }

  /** How long to wait before asking again, if that leaves at least half of the page's time. */
  #retryWait(response: Response): number | undefined {
    if (response.status !== 429 || this.#hasRetried) return undefined
    const wait = retryAfterMs(response)
    if (wait === undefined || wait > MAX_RETRY_WAIT_MS) return undefined
    const elapsed = clock.now() - this.#began
    return elapsed + wait <= this.#access.timeoutMs / 2 ? wait : undefined
  }

  async #keepCookies(url: URL, response: Response): Promise<void> {
    for (const line of response.headers.getSetCookie()) {
      this.#jar ??= new CookieJar(undefined, { rejectPublicSuffixes: false })
      await this.#jar.setCookie(line, url.href, { ignoreError: true })
    }
  }

  #explain(error: unknown): Reason {
    this.#caller.throwIfAborted()
    if (this.#deadline.aborted) return { code: 'timeout', ms: this.#access.timeoutMs }
    return error instanceof NetworkError ? error.fault : { code: 'unreadable' }
  }
}

/**
 * Opens an untrusted URL by GET (some servers answer HEAD with 404), guarding every hop. Whatever the site does, it
 * settles within the time limit, and so frees its place in the queue. It rejects only when `signal` fires.
 */
export async function openPage(url: URL, access: Access, signal: AbortSignal): Promise<Fetched> {
  const { timeoutMs } = access
  const visit = scoped(signal, timeoutMs, (deadline) => new Visit(access, signal, deadline).follow(url))
  const fetched = await scoped(undefined, timeoutMs + WRAP_UP_MS, (limit) => abortable(visit, limit)).catch(
    () => undefined,
  )
  signal.throwIfAborted()
  return fetched ?? { kind: 'unreachable', reason: { code: 'timeout', ms: timeoutMs } }
}
