import { clock } from '../async/clock.ts'

/** When a page was first asked for, and when it had been read. Both may be before the engine ended. */
export interface PageTimes {
  readonly began: number
  read?: number
}

export interface PendingPage {
  readonly times: PageTimes
  /** Settles when the page has been judged. It rejects when the search's time is up. */
  readonly judged: Promise<unknown>
}

/**
 * Waits for the pages of a draft, once the engine has ended. When half of them are judged, the rest have `graceMs`.
 * A page has that long from its own start too, or a link in an answer's last line would never be checked.
 */
export function waitWithGrace(
  pages: readonly PendingPage[],
  graceMs: number,
  onProgress?: (waiting: number) => void,
): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>()
  const engineEnded = clock.now()
  const waiting = new Set(pages)
  const judgedAt: number[] = []
  let cancelTimer: (() => void) | undefined

  const giveUp = (): void => {
    waiting.clear()
    resolve()
  }

  // A page that was read before the engine ended is only now being judged, so its grace starts at that end.
  const graceStart = ({ times }: PendingPage): number =>
    times.read !== undefined && times.read <= engineEnded ? engineEnded : times.began

  const review = (): void => {
    cancelTimer?.()
    onProgress?.(waiting.size)
    if (waiting.size === 0) return resolve()
    const halfJudgedAt = judgedAt.toSorted((a, b) => a - b)[Math.ceil(pages.length / 2) - 1]
    if (halfJudgedAt === undefined) return
    const graceEnds = Math.max(halfJudgedAt, ...[...waiting].map(graceStart)) + graceMs
    cancelTimer = clock.after(Math.max(0, graceEnds - clock.now()), giveUp)
  }

  for (const page of pages) {
    const onSettled = (): void => {
      if (!waiting.delete(page)) return
      judgedAt.push(page.times.read ?? clock.now())
      review()
    }
    page.judged.then(onSettled, onSettled)
  }
  review()
  return promise
}
