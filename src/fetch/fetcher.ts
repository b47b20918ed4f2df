import { LRUCache } from 'lru-cache'
import { pageBytes } from '../analyse/read/size.ts'
import { clock } from '../async/clock.ts'
import { FairQueue } from '../async/fair-queue.ts'
import { InFlight } from '../async/in-flight.ts'
import type { Answered, Fetched } from '../types/fetched.ts'
import { type Access, openPage } from './visit.ts'

/** Long enough for an agent's follow-up queries, which find the same pages. */
const KEEP_MS = 60_000
/** Room for the largest page that is read, or for some hundreds of usual ones. */
const KEEP_BYTES = 24 * 1024 * 1024

export interface PageSettings extends Access {
  readonly concurrency: number
  readonly graceMs: number
  /** A cap on how long a page is kept; 0 keeps none. */
  readonly cacheTtlMs: number
}

/** A page that was reached through one proxy or one list of allowed hosts must not be served under another. */
function keyOf(href: string, { proxies, allowHosts }: Access): string {
  return JSON.stringify([href, proxies, allowHosts])
}

/** Whether asking again would most likely give the same. */
function isLasting(fetched: Fetched): fetched is Answered {
  if (fetched.kind !== 'answered' || fetched.broken) return false
  const isServerTrouble = fetched.status >= 500 || fetched.status === 429
  // A file that gave no page may have broken off, or met a busy moment.
  return !isServerTrouble && !fetched.unread
}

/** Opens pages for the whole process: one queue, one request for a page however many want it, and a short-lived cache. */
export class Pages {
  readonly #queue = new FairQueue()
  readonly #inFlight = new InFlight<Fetched>()
  readonly #cache = new LRUCache<string, Answered>({
    maxSize: KEEP_BYTES,
    perf: clock,
    sizeCalculation: ({ page }) => pageBytes(page),
  })

  /** Each `owner` gets its turn in the queue. Rejects only when the signal fires. */
  async open(url: URL, settings: PageSettings, owner: object, signal: AbortSignal): Promise<Fetched> {
    const key = keyOf(url.href, settings)
    const cached = settings.cacheTtlMs > 0 ? this.#cache.get(key) : undefined
    const maySkim = settings.skimMs !== undefined
    if (cached && (maySkim || !cached.skimmed)) return cached
    return this.#inFlight.join(`${key} ${maySkim}`, signal, async (wanted) => {
      const open = (): Promise<Fetched> => openPage(url, settings, wanted)
      const fetched = await this.#queue.run(owner, url.host, settings.concurrency, wanted, open)
      this.#keep(url, fetched, settings)
      return fetched
    })
  }

  #keep(url: URL, fetched: Fetched, settings: PageSettings): void {
    if (settings.cacheTtlMs <= 0 || !isLasting(fetched)) return
    const ttl = Math.min(KEEP_MS, settings.cacheTtlMs)
    // A report shows the address after redirects, so that is the one that a reader asks for next.
    for (const href of new Set([url.href, fetched.url])) this.#cache.set(keyOf(href, settings), fetched, { ttl })
  }
}
