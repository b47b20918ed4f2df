import { abortable } from './cancel.ts'
import { clock } from './clock.ts'

interface Flight<T> {
  readonly result: Promise<T>
  readonly stop: AbortController
  readonly began: number
  waiting: number
}

/** Callers with the same key share one piece of work, which is aborted only when the last of them has left. */
export class InFlight<T> {
  readonly #flights = new Map<string, Flight<T>>()

  /** Work that is older than `maxAgeMs` is not joined. */
  async join(
    key: string,
    signal: AbortSignal,
    start: (signal: AbortSignal) => Promise<T>,
    maxAgeMs: number = Infinity,
  ): Promise<T> {
    signal.throwIfAborted()
    let flight = this.#flights.get(key)
    if (!flight || clock.now() - flight.began > maxAgeMs) {
      const stop = new AbortController()
      flight = { stop, result: start(stop.signal), began: clock.now(), waiting: 0 }
      this.#flights.set(key, flight)
    }
    flight.waiting += 1
    try {
      return await abortable(flight.result, signal)
    } finally {
      flight.waiting -= 1
      if (flight.waiting === 0) {
        if (this.#flights.get(key) === flight) this.#flights.delete(key)
        flight.stop.abort()
      }
    }
  }
}
