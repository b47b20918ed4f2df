// Joins a page's glyphs into lines. A line of a table, or of two columns, is one line for each cell or column.
import type { Box, DrawnPage, Glyph } from './glyphs.ts'

export interface Letter extends Glyph {
  readonly isRaised?: boolean
}

export interface Line {
  readonly page: number
  /** With a space wherever the page shows one. */
  readonly letters: readonly Letter[]
  readonly text: string
  readonly left: number
  readonly right: number
  readonly y: number
  readonly size: number
  /** A shape stands before it as its bullet. */
  readonly hasDot: boolean
}

// Distances are in multiples of the type size.
/** Raised and lowered letters stay within this of their line. */
const MAX_DRIFT = 0.6
const MIN_RISE = 0.15
const MAX_RAISED_SIZE = 0.9
const MIN_WORD_GAP = 0.17
/** Wider gaps separate cells. Justified text stretches its spaces, and some programs draw none. */
const MIN_CELL_GAP = { afterSpace: 3, withoutSpace: 0.3, inChinese: 0.38, whereNoneAreDrawn: 1.3 }
/** Markers and numbers are at times drawn after all else. A run this short joins the line that it touches. */
const LATE_RUN = { maxGlyphs: 16, maxGap: 0.6 }
const MAX_BULLET_DISTANCE = 2
/** The number or bullet of an item or a note, which a tab may follow. Word's bullets are private-use characters. */
const LABEL = /^(?:[•◦▪■●○·‣–*\uf000-\uf0ff-]|\[?\d{1,4}[.)\]、]|[(（]\d{1,3}[)）]|[a-z][.)])$/
const CHINESE = /[\u2e80-\u9fff\u3000-\u303f\uff00-\uffef]/

export function isChinese(character: string | undefined): boolean {
  return CHINESE.test(character ?? '')
}

function isSpace({ text }: Glyph): boolean {
  return text.trim() === ''
}

/** The type size that the most letters have, to half a point. */
export function usualSizeOf(glyphs: readonly Glyph[]): number {
  const bySize = Map.groupBy(glyphs, ({ size }) => Math.round(2 * size) / 2)
  return [...bySize].sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? 0
}

function isLevel(one: Glyph, other: Glyph): boolean {
  const [small, large] = [Math.min(one.size, other.size), Math.max(one.size, other.size)]
  // Type of one size that is half a line apart is in two cells of a table.
  return Math.abs(one.y - other.y) < (small < MAX_RAISED_SIZE * large ? MAX_DRIFT : MIN_RISE) * large
}

/** The glyphs that are drawn one after the other on one baseline. */
function runsOf(glyphs: readonly Glyph[]): Glyph[][] {
  const runs: Glyph[][] = []
  for (const glyph of glyphs) {
    const run = runs.at(-1)
    const last = run?.at(-1)
    if (run && last && isLevel(last, glyph) && glyph.left > last.left - last.size) run.push(glyph)
    else runs.push([glyph])
  }
  return runs
}

function covers(left: number, right: number, glyph: Glyph): boolean {
  const middle = (glyph.left + glyph.right) / 2
  return middle > left && middle < right
}

function withLateRunsJoined(runs: readonly Glyph[][]): Glyph[][] {
  const joined: Glyph[][] = []
  for (const run of runs) {
    const [first, last] = [run[0] as Glyph, run.at(-1) as Glyph]
    const touches = (other: readonly Glyph[]): boolean => {
      const [start, end] = [other[0] as Glyph, other.at(-1) as Glyph]
      const reach = LATE_RUN.maxGap * start.size
      const isNear = isLevel(start, first) && first.left < end.right + reach && last.right > start.left - reach
      return isNear && !other.some((glyph) => !isSpace(glyph) && covers(first.left, last.right, glyph))
    }
    const isMarker = run.length <= LATE_RUN.maxGlyphs && !/\p{L}/u.test(textOf(run))
    const host = isMarker ? joined.findLast(touches) : undefined
    host?.push(...run)
    host?.sort((a, b) => a.left - b.left)
    if (!host) joined.push(run)
  }
  return joined
}

function textOf(glyphs: readonly Glyph[]): string {
  return glyphs.map(({ text }) => text).join('')
}

function cellGapOf(followsSpace: boolean, drawsSpaces: boolean, isInChinese: boolean): number {
  if (followsSpace) return MIN_CELL_GAP.afterSpace
  if (!drawsSpaces) return MIN_CELL_GAP.whereNoneAreDrawn
  return isInChinese ? MIN_CELL_GAP.inChinese : MIN_CELL_GAP.withoutSpace
}

/** A run's cells, each with single spaces between its words. */
function cellsOf(run: readonly Glyph[], drawsSpaces: boolean): Glyph[][] {
  const cells: Glyph[][] = []
  let followsSpace = false
  for (const glyph of run) {
    const cell = cells.at(-1)
    const last = cell?.at(-1)
    if (isSpace(glyph)) followsSpace = true
    // Some programs make bold type by drawing each letter twice.
    const isRepeat = last?.text === glyph.text && glyph.left - last.left < (last.right - last.left) / 3
    if (isSpace(glyph) || isRepeat) continue
    const gap = last ? (glyph.left - last.right) / Math.max(last.size, glyph.size) : Infinity
    // Justified Chinese is spread out, and word processors leave room between it and Latin letters.
    const isInChinese = isChinese(last?.text) || isChinese(glyph.text)
    const followsLabel = cells.length === 1 && cell !== undefined && cell.length < 7 && LABEL.test(textOf(cell))
    const isApart = gap > cellGapOf(followsSpace || followsLabel, drawsSpaces, isInChinese)
    const isWordGap = gap > MIN_WORD_GAP && (followsLabel || !isInChinese)
    if (!cell || !last || isApart) cells.push([glyph])
    else if (followsSpace || isWordGap) cell.push({ ...last, text: ' ', left: last.right, right: glyph.left }, glyph)
    else cell.push(glyph)
    followsSpace = false
  }
  return cells
}

function lineOf(cell: readonly Glyph[], page: number, dots: readonly Box[]): Line {
  const [first, last] = [cell[0] as Glyph, cell.at(-1) as Glyph]
  // A short line may have more raised letters than others, so the largest type decides.
  const size = cell.reduce((most, glyph) => Math.max(most, glyph.size), 0)
  const { y } = cell.find((glyph) => glyph.size === size) ?? first
  const isRaised = (glyph: Glyph): boolean => glyph.size < MAX_RAISED_SIZE * size && y - glyph.y > MIN_RISE * size
  const isBullet = ({ right, top, bottom }: Box): boolean =>
    right < first.left && first.left - right < MAX_BULLET_DISTANCE * size && top > y - size && bottom < y + 1
  const letters = cell.map((glyph) => (isRaised(glyph) ? { ...glyph, isRaised: true } : glyph))
  return {
    page,
    letters,
    text: textOf(cell),
    left: first.left,
    right: last.right,
    y,
    size,
    hasDot: dots.some(isBullet),
  }
}

/** In the order in which they are drawn, which is the order of reading in all common programs. */
export function linesOf({ glyphs, dots }: DrawnPage, page: number): Line[] {
  const drawsSpaces = glyphs.some(isSpace)
  const runs = withLateRunsJoined(runsOf(glyphs))
  return runs.flatMap((run) => cellsOf(run, drawsSpaces)).map((cell) => lineOf(cell, page, dots))
}
