/**
 * Runs `work` with a signal that fires with the host's, and has an Error of ours as its reason. The host's reason is
 * a plain object that goes into the log. `fetch` would add a stack to it, and dsh could then not log the turn's end.
 */
export async function untilStopped<T>(
  hostSignal: AbortSignal | undefined,
  message: string,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stopper = new AbortController()
  const stop = (): void => stopper.abort(new Error(message))
  if (hostSignal?.aborted) stop()
  hostSignal?.addEventListener('abort', stop)
  try {
    return await work(stopper.signal)
  } finally {
    hostSignal?.removeEventListener('abort', stop)
  }
}
