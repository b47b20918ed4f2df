// Arithmetic on ranges of lines. Regions nest hundreds deep, so nothing here walks the lines of each one.
import type { Range } from '../../../types/range.ts'

/** Adds up a measure over any range of lines, in constant time. */
export type Total = (range: Range) => number

export function totalOf<T>(items: readonly T[], measure: (item: T, index: number) => number): Total {
  const sums = new Float64Array(items.length + 1)
  let sum = 0
  for (const [index, item] of items.entries()) {
    sum += measure(item, index)
    sums[index + 1] = sum
  }
  return ({ start, end }) => (end > start ? (sums[end] ?? 0) - (sums[start] ?? 0) : 0)
}

/** Tells whether any of the ranges holds a line. */
export type Cover = (index: number) => boolean

export function coverOf(ranges: readonly Range[], length: number): Cover {
  const reach = new Int32Array(length)
  for (const { start, end } of ranges) reach[start] = Math.max(reach[start] ?? 0, end)
  for (let index = 1; index < length; index += 1) reach[index] = Math.max(reach[index] ?? 0, reach[index - 1] ?? 0)
  return (index) => (reach[index] ?? 0) > index
}

/** The first item with the highest score. */
export function highest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined
  let bestScore = -Infinity
  for (const item of items) {
    const itemScore = score(item)
    if (itemScore <= bestScore) continue
    best = item
    bestScore = itemScore
  }
  return best
}
