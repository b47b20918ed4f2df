import { anySignal, scoped } from './cancel.ts'
import { clock } from './clock.ts'

/** How long what has already arrived may still be judged, once the waiting has stopped. */
const WRAP_UP_MS = 500

/** The two steps in which work ends. Both also fire when the work is over, or its caller has left. */
export interface Deadline {
  /** Wait for the network no longer. */
  readonly stop: AbortSignal
  /** Do no more at all. */
  readonly end: AbortSignal
}

export interface Limits {
  /** The caller leaves, and wants no result. */
  readonly signal?: AbortSignal
  /** After this time, the caller wants what there is so far. */
  readonly timeoutMs?: number
  /** The same, at once: a person has pressed Ctrl-C. */
  readonly interrupt?: AbortSignal
}

export function withDeadline<T>(limits: Limits, work: (deadline: Deadline) => Promise<T>): Promise<T> {
  const wrapUp = new AbortController()
  return scoped(anySignal(limits.signal, wrapUp.signal), undefined, (end) =>
    scoped(anySignal(end, limits.interrupt), limits.timeoutMs, (stop) => {
      stop.addEventListener('abort', () => {
        if (end.aborted) return
        const cancel = clock.after(WRAP_UP_MS, () => wrapUp.abort())
        end.addEventListener('abort', cancel)
      })
      return work({ stop, end })
    }),
  )
}
