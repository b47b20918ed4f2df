// A PDF has no lines, only runs of glyphs at positions. This joins the runs of one page, in the order that they are drawn.
import { CELL_SEPARATOR } from '../../../types/page.ts'
import { collapse } from '../text.ts'

/** The part of PDF.js's `TextItem` that is used here. */
export interface Run {
  readonly str: string
  /** `[a, b, c, d, x, y]`: the matrix that places the run, with y counted upwards. */
  readonly transform: readonly number[]
  readonly width: number
}

export interface PdfLine {
  readonly text: string
  readonly left: number
  readonly right: number
  readonly y: number
  /** The type size of its longest run. */
  readonly size: number
  /** It has wide gaps, as between the cells of a table. */
  readonly isRow: boolean
  /** It stands on its side, as a stamp in the margin does. */
  readonly isTurned: boolean
}

// Distances are in multiples of the type size.
/** Superscripts and subscripts stay within this of their line. */
const MAX_LINE_DRIFT = 0.6
const MIN_WORD_GAP = 0.2
/** Wider than any space in justified text. */
const MIN_CELL_GAP = 1.8

interface Placed {
  readonly text: string
  readonly x: number
  readonly y: number
  readonly width: number
  readonly size: number
  readonly isTurned: boolean
}

/** Measures a run along its own direction, so that a page set sideways has lines too. */
function place({ str, transform, width }: Run): Placed {
  const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform
  const angle = Math.atan2(b, a)
  const cos = Math.cos(angle)
  const sin = Math.sin(angle)
  const size = Math.hypot(c, d)
  return { text: str, x: x * cos + y * sin, y: y * cos - x * sin, width, size, isTurned: Math.abs(b) > Math.abs(a) }
}

function continuesLine(last: Placed, run: Placed): boolean {
  const size = Math.max(last.size, run.size)
  return run.isTurned === last.isTurned && Math.abs(run.y - last.y) < MAX_LINE_DRIFT * size
}

function lineOf(runs: readonly [Placed, ...Placed[]]): PdfLine {
  const [first] = runs
  const cells: string[] = []
  let cell = ''
  let right = first.x
  let longest = first
  for (const run of runs) {
    const gap = (run.x - right) / Math.max(run.size, longest.size)
    if (gap > MIN_CELL_GAP) {
      cells.push(cell)
      cell = ''
    }
    cell += gap > MIN_WORD_GAP ? ` ${run.text}` : run.text
    right = run.x + run.width
    if (run.text.length > longest.text.length) longest = run
  }
  cells.push(cell)

  // Two parts are a row only if the second is a figure. Otherwise the first is the number of a heading or a list item.
  const isRow = cells.length > 2 || (cells.length === 2 && /^[\d\s.,%()+−-]+$/.test(cell))
  const text = collapse(cells.join(isRow ? CELL_SEPARATOR : ' '))
  return { text, left: first.x, right, y: longest.y, size: longest.size, isRow, isTurned: first.isTurned }
}

export function linesOf(runs: readonly Run[]): PdfLine[] {
  const groups: [Placed, ...Placed[]][] = []
  for (const run of runs.filter(({ str }) => str.trim()).map(place)) {
    const group = groups.at(-1)
    const last = group?.at(-1)
    if (group && last && continuesLine(last, run)) group.push(run)
    else groups.push([run])
  }
  return groups.map(lineOf)
}
