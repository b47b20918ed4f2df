import { setMaxListeners } from 'node:events'
import { clock } from '../async/clock.ts'

/** When a page was first asked for, and when it had been read. Both may be before the engine ended. */
export interface PageTimes {
  readonly began: number
  read?: number
}

/**
 * How long the pages of a draft are waited for, once the engine has ended. When half of them are judged, the rest have
 * `graceMs`. A page has that long from its own start too, or a link in an answer's last line would never be checked.
 */
export class Grace {
  readonly #graceMs: number
  readonly #onProgress: (waiting: number) => void
  readonly #engineEnded = clock.now()
  readonly #waiting = new Set<PageTimes>()
  readonly #judgedAt: number[] = []
  readonly #over = new AbortController()
  #cancelTimer: (() => void) | undefined

  constructor(graceMs: number, onProgress: (waiting: number) => void) {
    this.#graceMs = graceMs
    this.#onProgress = onProgress
  }

  /** Adds a page to wait for. Gives a function to call as each of its mentions is judged. */
  expect(page: PageTimes, mentions: number): () => void {
    let left = mentions
    this.#waiting.add(page)
    return () => {
      left -= 1
      if (left > 0) return
      this.#waiting.delete(page)
      this.#judgedAt.push(page.read ?? clock.now())
      this.#review()
    }
  }

  /** Runs `work` with a signal that fires with `stop`, or when the grace is over. */
  async run<T>(stop: AbortSignal, work: (stop: AbortSignal) => Promise<T>): Promise<T> {
    const either = AbortSignal.any([stop, this.#over.signal])
    setMaxListeners(0, either)
    this.#review()
    try {
      return await work(either)
    } finally {
      this.#cancelTimer?.()
    }
  }

  /** A page that was read before the engine ended is only now being judged, so its grace starts at that end. */
  #startOf({ began, read = Infinity }: PageTimes): number {
    return read <= this.#engineEnded ? this.#engineEnded : began
  }

  #review(): void {
    this.#cancelTimer?.()
    if (this.#over.signal.aborted) return
    this.#onProgress(this.#waiting.size)
    const half = Math.ceil((this.#waiting.size + this.#judgedAt.length) / 2)
    const halfJudgedAt = this.#judgedAt.toSorted((a, b) => a - b)[half - 1]
    if (halfJudgedAt === undefined || this.#waiting.size === 0) return
    const starts = Array.from(this.#waiting, (page) => this.#startOf(page))
    const graceEnds = Math.max(halfJudgedAt, ...starts) + this.#graceMs
    this.#cancelTimer = clock.after(Math.max(0, graceEnds - clock.now()), () => this.#over.abort())
  }
}
