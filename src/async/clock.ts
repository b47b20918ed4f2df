import { setTimeout as sleep } from 'node:timers/promises'

/** Every time limit and every wait goes through this one object, so that tests can take its place. */
export const clock = {
  /** In milliseconds. Only differences mean anything. */
  now(): number {
    return performance.now()
  },

  /** Sets a time limit. Gives a function that cancels it. */
  after(ms: number, onTimeUp: () => void): () => void {
    const timer = setTimeout(onTimeUp, ms)
    return () => clearTimeout(timer)
  },

  /** Waits on purpose, as before a retry. Rejects when the signal fires. */
  sleep(ms: number, signal: AbortSignal): Promise<void> {
    return sleep(ms, undefined, { signal })
  },
}
