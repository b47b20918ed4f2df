import { LRUCache } from 'lru-cache'

/** As many as one host gets at once. A single page that hangs says nothing about the others. */
const SILENCES_BEFORE_GIVING_UP = 4

/** How a host has treated the requests that are now waiting for it. */
export class HostRecord {
  #silences = 0
  #isGivenUp = false

  get isGivenUp(): boolean {
    return this.#isGivenUp
  }

  noteAnswer(): void {
    this.#silences = 0
  }

  /** A request ran out of time with no answer at all. */
  noteSilence(): void {
    this.#silences += 1
    this.#isGivenUp ||= this.#silences >= SILENCES_BEFORE_GIVING_UP
  }
}

/** Spares the links to a silent host a whole time limit each. A request that comes later tries the host again. */
export class SilentHosts {
  readonly #records = new LRUCache<string, HostRecord>({ max: 1024 })

  recordOf(key: string): HostRecord {
    const known = this.#records.get(key)
    const record = known && !known.isGivenUp ? known : new HostRecord()
    this.#records.set(key, record)
    return record
  }
}
