import getStream from 'get-stream'
import pLimit, { type LimitFunction } from 'p-limit'
import { abortable, scoped } from '../../async/cancel.ts'
import { clock } from '../../async/clock.ts'
import { PACKAGE_NAME, VERSION } from '../../package.ts'
import { parseJson } from '../../text/json.ts'
import { retryAfterMs, send } from '../net/http.ts'
import type { Proxies } from '../net/proxy.ts'

const HEADERS = { 'user-agent': `${PACKAGE_NAME}/${VERSION}`, 'accept': 'application/json' }
/** Crossref's record of a work with thousands of authors and references stays under this. */
const MAX_REPLY_CHARS = 4 * 2 ** 20
/** How long a service is left alone after a 429 that names no wait, or after it failed to answer. */
const DEFAULT_PAUSE_MS = 60_000
/** A blocked service costs a whole time-out for each question, so it is given up after this many in a row. */
const FAILURES_BEFORE_PAUSE = 2

export interface LookupOptions {
  readonly proxies: Proxies
  readonly signal: AbortSignal
}

export interface Pace {
  /** How many requests may be open at once. */
  readonly atOnce: number
  /** At most `calls` requests start within any `perMs`. */
  readonly calls: number
  readonly perMs: number
  /** For one request, not counting its wait in the queue. */
  readonly timeoutMs: number
}

export interface JsonReply {
  readonly status: number
  /** Absent where the body is not JSON. */
  readonly json?: unknown
}

/** A public JSON service that is asked within its rate limit, and left alone for a while when it refuses or fails. */
export class PacedApi {
  readonly #pace: Pace
  readonly #queue: LimitFunction
  /** The start times of the latest `calls` requests, oldest first. */
  readonly #starts: number[] = []
  #pausedUntil = 0
  #failures = 0

  constructor(pace: Pace) {
    this.#pace = pace
    this.#queue = pLimit(pace.atOnce)
  }

  /** The reply, or nothing where there was none. Never rejects, and ends as soon as the signal fires. */
  get(url: URL, options: LookupOptions): Promise<JsonReply | undefined> {
    const reply = this.#queue(() => this.#getInTurn(url, options))
    return abortable(reply, options.signal).catch(() => undefined)
  }

  async #getInTurn(url: URL, options: LookupOptions): Promise<JsonReply | undefined> {
    if (options.signal.aborted || clock.now() < this.#pausedUntil) return undefined
    await clock.sleep(this.#reserveStart(), options.signal)
    try {
      const reply = await this.#request(url, options)
      this.#failures = 0
      return reply
    } catch {
      if (!options.signal.aborted) this.#failures += 1
      if (this.#failures >= FAILURES_BEFORE_PAUSE) this.#pause(DEFAULT_PAUSE_MS)
      return undefined
    }
  }

  /** Books the earliest start that the rate limit allows, and gives the wait until then. */
  #reserveStart(): number {
    const now = clock.now()
    const oldest = this.#starts.length >= this.#pace.calls ? this.#starts.shift() : undefined
    const start = oldest === undefined ? now : Math.max(now, oldest + this.#pace.perMs)
    this.#starts.push(start)
    return start - now
  }

  #request(url: URL, { proxies, signal: caller }: LookupOptions): Promise<JsonReply> {
    return scoped(caller, this.#pace.timeoutMs, (signal) =>
      send({ url, headers: HEADERS, proxies, signal }, async (response, body) => {
        if (response.status === 429) this.#pause(retryAfterMs(response) ?? DEFAULT_PAUSE_MS)
        const text = await getStream(body, { maxBuffer: MAX_REPLY_CHARS })
        return { status: response.status, json: parseJson(text) }
      }),
    )
  }

  #pause(ms: number): void {
    this.#pausedUntil = clock.now() + ms
  }
}
