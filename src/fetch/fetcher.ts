import { LRUCache } from 'lru-cache'
import { pageStore } from '../analyse/store.ts'
import { clock } from '../async/clock.ts'
import { FairQueue } from '../async/fair-queue.ts'
import { InFlight } from '../async/in-flight.ts'
import { takeTurn } from '../async/pace.ts'
import type { Answered, Fetched } from '../types/fetched.ts'
import { SilentHosts } from './silent-hosts.ts'
import { type Access, type InSlot, Visit } from './visit.ts'

/** Long enough for an agent's follow-up queries, which find the same pages. */
const REUSE_MS = 60_000
/** More than the store holds pages. */
const MAX_REUSED_ADDRESSES = 8192

export interface PageSettings extends Access {
  readonly concurrency: number
  readonly graceMs: number
  /** A cap on how long an answer is reused; 0 reuses none. */
  readonly cacheTtlMs: number
}

/** A page that was reached through one proxy or one list of allowed hosts must not be served under another. */
function keyOf(address: string, { proxies, allowHosts }: Access): string {
  return JSON.stringify([address, proxies, allowHosts])
}

/** Whether asking again would most likely give the same. */
function isLasting(fetched: Fetched): fetched is Answered {
  if (fetched.kind !== 'answered' || fetched.broken) return false
  const isServerTrouble = fetched.status >= 500 || fetched.status === 429
  // A file that gave no page may have broken off, or met a busy moment.
  return !isServerTrouble && !fetched.unread
}

/** Whether what was fetched earlier can still be used. Its page may have left the store. */
export function isStillStored(fetched: Fetched | undefined): fetched is Fetched {
  return fetched !== undefined && (fetched.kind !== 'answered' || !fetched.page || pageStore.has(fetched.page))
}

/** Fetches pages for many callers: one queue, and one request for a page however many want it within a minute. */
export class Fetcher {
  readonly #queue = new FairQueue()
  readonly #silentHosts = new SilentHosts()
  readonly #inFlight = new InFlight<Fetched>()
  readonly #recent = new LRUCache<string, Answered>({ max: MAX_REUSED_ADDRESSES, perf: clock })

  /** Each `owner` gets its turn in the queue. Rejects only when the signal fires. */
  async fetch(url: URL, settings: PageSettings, owner: object, signal: AbortSignal): Promise<Fetched> {
    const key = keyOf(url.href, settings)
    const recent = settings.cacheTtlMs > 0 ? this.#recent.get(key) : undefined
    const maySkim = settings.skimMs !== undefined
    if (isStillStored(recent) && (maySkim || !recent.skimmed)) return recent
    return this.#inFlight.join(`${key} ${maySkim}`, signal, async (wanted) => {
      // A slot belongs to one hop, so a site that only redirects, such as doi.org, is soon free for the next link.
      const inSlot: InSlot = ({ host }, request) => {
        const record = this.#silentHosts.recordOf(keyOf(`${host} ${settings.timeoutMs}`, settings))
        return this.#queue.run(owner, host, settings.concurrency, wanted, () => takeTurn().then(() => request(record)))
      }
      const fetched = await new Visit(settings, wanted).follow(url, inSlot)
      this.#remember(url, fetched, settings)
      return fetched
    })
  }

  #remember(url: URL, fetched: Fetched, settings: PageSettings): void {
    if (settings.cacheTtlMs <= 0 || !isLasting(fetched)) return
    const ttl = Math.min(REUSE_MS, settings.cacheTtlMs)
    // A report shows the address after redirects, so that is the one that a reader asks for next.
    for (const href of new Set([url.href, fetched.url])) this.#recent.set(keyOf(href, settings), fetched, { ttl })
  }
}
