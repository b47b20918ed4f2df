// The one store of pages. They live in the analysis thread, and this decides for how long.
import { LRUCache } from 'lru-cache'
import { clock } from '../async/clock.ts'
import type { PageHandle, PageId } from '../types/fetched.ts'
import { analysis } from './thread.ts'

/** Some hundreds of usual pages. One that gives way is fetched again if it is cited again. */
const KEEP_BYTES = 64 * 1024 * 1024
/** Long enough for an agent's turn, from its last use of a page to the check of its reply. */
const KEEP_MS = 15 * 60_000

/** Keeps the pages that are in use, and the most recently used of the others. */
class PageStore {
  #lastId = 0
  /** For each page: how many pieces of work use it. Being among the recent ones counts as one. */
  readonly #users = new Map<PageId, number>()
  readonly #recent = new LRUCache<PageId, true>({
    maxSize: KEEP_BYTES,
    ttl: KEEP_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    perf: clock,
    dispose: (_, id) => this.#release(id),
  })

  constructor() {
    analysis.on('exit', () => {
      this.#users.clear()
      this.#recent.clear()
    })
  }

  /** Stores the page that `read` makes under a new id, if it makes one. */
  async add(read: (id: PageId) => Promise<PageHandle | undefined>): Promise<PageHandle | undefined> {
    this.#lastId += 1
    const id = this.#lastId
    this.#retain(id)
    try {
      const page = await read(id)
      if (page) this.#refresh(page)
      return page
    } finally {
      // A reading that was cancelled may have been under way, and its page is then dropped here.
      this.#release(id)
    }
  }

  /** Keeps a page at least until the signal fires. Gives false for one that has given way. */
  use(page: PageHandle, until: AbortSignal): boolean {
    if (!this.#users.has(page.id)) return false
    this.#retain(page.id)
    this.#refresh(page)
    if (until.aborted) this.#release(page.id)
    else until.addEventListener('abort', () => this.#release(page.id), { once: true })
    return true
  }

  has({ id }: PageHandle): boolean {
    return this.#users.has(id)
  }

  #refresh({ id, bytes }: PageHandle): void {
    if (this.#recent.get(id)) return
    this.#retain(id)
    this.#recent.set(id, true, { size: bytes })
  }

  #retain(id: PageId): void {
    this.#users.set(id, (this.#users.get(id) ?? 0) + 1)
  }

  #release(id: PageId): void {
    const users = (this.#users.get(id) ?? 0) - 1
    if (users > 0) this.#users.set(id, users)
    else if (this.#users.delete(id)) analysis.tell('forget', id)
  }
}

export const pageStore: PageStore = new PageStore()
