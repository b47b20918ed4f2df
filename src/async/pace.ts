// The host's thread keeps the books of a document, which may have a hundred thousand links. These loops share it.
import { setImmediate } from 'node:timers/promises'

/** Well under the 50 ms that a host may notice, with room for a garbage collection. */
const MAX_BUSY_MS = 8

/** When our loops first ran in this turn of the event loop. */
let busySince: number | undefined

/** Lets the event loop turn, if our loops have held it for long enough. */
export function pause(): Promise<void> | undefined {
  if (busySince !== undefined) return performance.now() - busySince > MAX_BUSY_MS ? takeTurn() : undefined
  busySince = performance.now()
  void setImmediate().then(() => (busySince = undefined))
  return undefined
}

/** For a step that many callers may reach at once, as when twenty replies arrive. They then take it one by one. */
export function takeTurn(): Promise<void> {
  return setImmediate().then(pause)
}

/** Like `items.map(convert)`, with pauses. */
export async function mapPaced<T, R>(items: readonly T[], convert: (item: T, index: number) => R): Promise<R[]> {
  const results: R[] = []
  for (const [index, item] of items.entries()) {
    await pause()
    results.push(convert(item, index))
  }
  return results
}

/** Works on up to `atOnce` items at a time, with pauses. It starts no further one once the signal has fired. */
export async function forEachPaced<T>(
  items: readonly T[],
  atOnce: number,
  signal: AbortSignal,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const rest = items.values()
  async function takeItems(): Promise<void> {
    for (const item of rest) {
      if (signal.aborted) return
      await work(item)
      await pause()
    }
  }
  const failures: unknown[] = []
  const takers = await mapPaced(items.slice(0, atOnce), () => takeItems().catch((error) => failures.push(error)))
  await Promise.all(takers)
  if (failures.length > 0) throw failures[0]
}
