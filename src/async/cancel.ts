import { setMaxListeners } from 'node:events'
import { clock } from './clock.ts'

/**
 * Runs `work` with a signal that fires with `parent`, after `ms`, or when the work is over, whichever is first.
 * So nothing that the work started outlives it.
 */
export async function scoped<T>(
  parent: AbortSignal | undefined,
  ms: number | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  parent?.throwIfAborted()
  const scope = new AbortController()
  const end = (): void => scope.abort(parent?.reason)
  const cancelTimer = ms === undefined ? undefined : clock.after(ms, end)
  setMaxListeners(0, scope.signal)
  parent?.addEventListener('abort', end)
  try {
    return await work(scope.signal)
  } finally {
    cancelTimer?.()
    parent?.removeEventListener('abort', end)
    end()
  }
}

/** Settles as `promise` does, or rejects as soon as the signal fires. */
export function abortable<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason)
    signal.addEventListener('abort', abort)
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
    if (signal.aborted) abort()
  })
}

/** Fires with the first of the signals that are given. */
export function anySignal(...signals: (AbortSignal | undefined)[]): AbortSignal {
  return AbortSignal.any(signals.filter((signal) => signal !== undefined))
}
