import { LRUCache } from 'lru-cache'
import { pageBytes } from '../../analyse/read/size.ts'
import type { Fetched } from '../../types/fetched.ts'
import type { Session } from './host.ts'
import { type Turn, type TurnPages, turns } from './turn.ts'

/** For all running turns together: some hundreds of usual pages. A page that gives way is fetched again if cited. */
const MAX_HELD_BYTES = 48 * 1024 * 1024

interface Entry {
  readonly owner: Map<string, Fetched>
  readonly key: string
}

const sizes = new LRUCache<Entry, true>({
  maxSize: MAX_HELD_BYTES,
  dispose: (_, { owner, key }) => void owner.delete(key),
})

/** Keeps a turn's pages until its reply has been checked. Past the cap, the oldest of any turn give way. */
class HeldPages implements TurnPages {
  readonly #pages = new Map<string, Fetched>()
  readonly #entries = new Map<string, Entry>()

  get pages(): ReadonlyMap<string, Fetched> {
    return this.#pages
  }

  hold(key: string, fetched: Fetched): void {
    const entry = this.#entries.get(key) ?? { owner: this.#pages, key }
    this.#entries.set(key, entry)
    sizes.delete(entry)
    sizes.set(entry, true, { size: pageBytes(fetched.kind === 'answered' ? fetched.page : undefined) })
    if (sizes.has(entry)) this.#pages.set(key, fetched)
  }

  release(): void {
    for (const entry of this.#entries.values()) sizes.delete(entry)
  }
}

/** The conversation's running turn, which is kept from now until it ends. */
export function turnOf(session: Session): Turn {
  const turn = turns.get(session) ?? { held: new HeldPages() }
  turns.set(session, turn)
  return turn
}
