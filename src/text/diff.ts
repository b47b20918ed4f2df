// Lays two lists of words side by side.

/** A place where two lists differ. One side may be empty. */
export interface Change<T> {
  readonly ours: readonly T[]
  readonly theirs: readonly T[]
  /** Where each side starts in its list. */
  readonly ourStart: number
  readonly theirStart: number
}

/** A pair is worth this much, and one more beside another pair. So an unbroken run wins over scattered words. */
const PAIR_POINTS = 4

/** What is left beside the longest common subsequence, in order. */
export function diff<T>(
  ours: readonly T[],
  theirs: readonly T[],
  isSame: (our: T, their: T) => boolean = Object.is,
): Change<T>[] {
  const width = theirs.length + 1
  const pairs = new Uint8Array((ours.length + 1) * width)
  for (const [i, our] of ours.entries()) {
    for (const [j, their] of theirs.entries()) pairs[i * width + j] = Number(isSame(our, their))
  }

  // Each cell holds the most points that the rest of the two lists can earn.
  const points = new Uint16Array(pairs.length)
  const pointsAt = (cell: number): number => points[cell] ?? 0
  const pointsIfPaired = (cell: number): number => {
    if (!pairs[cell]) return 0
    const isInRun = pairs[cell + width + 1] || pairs[cell - width - 1]
    return PAIR_POINTS + (isInRun ? 1 : 0) + pointsAt(cell + width + 1)
  }
  for (let i = ours.length - 1; i >= 0; i -= 1) {
    for (let cell = i * width + theirs.length - 1; cell >= i * width; cell -= 1) {
      points[cell] = Math.max(pointsAt(cell + width), pointsAt(cell + 1), pointsIfPaired(cell))
    }
  }

  const changes: Change<T>[] = []
  let [ourStart, theirStart] = [0, 0]
  const endChange = (ourEnd: number, theirEnd: number): void => {
    const change = { ours: ours.slice(ourStart, ourEnd), theirs: theirs.slice(theirStart, theirEnd) }
    if (change.ours.length + change.theirs.length > 0) changes.push({ ...change, ourStart, theirStart })
    ourStart = ourEnd + 1
    theirStart = theirEnd + 1
  }
  for (let cell = 0; pointsAt(cell) > 0;) {
    if (pointsAt(cell) === pointsIfPaired(cell)) {
      endChange(Math.floor(cell / width), cell % width)
      cell += width + 1
    } else {
      cell += pointsAt(cell) === pointsAt(cell + width) ? width : 1
    }
  }
  endChange(ours.length, theirs.length)
  return changes
}
