// A PDF has no lines, only runs of glyphs at positions. This joins the runs of one page, in the order that they are drawn.
import { SETTINGS, typeset } from '../../../text/typeset.ts'
import { CELL_SEPARATOR } from '../../../types/page.ts'
import { collapse } from '../text.ts'
import { type Placed, withoutOverprint, withSignsJoined } from './runs.ts'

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
/** A run that starts this far back is not the next letter of a word. An accent goes back less. */
const MIN_STEP_BACK = 1
/** How far off the line smaller type stands when it is raised or lowered, and type of the same size. */
const MIN_SHIFT = { smaller: 0.08, same: 0.25 }
const SMALLER_TYPE = 0.9
/** Between two runs of one exponent, such as its minus and its digits. */
const RAISED_AGAIN = SETTINGS.raised[1] + SETTINGS.raised[0]
/** What is set above or below the line beside a figure: a footnote's number, an exponent, cents. */
const SCRIPT = /^[-−–+(),.\d ]{1,12}$/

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

/** Whether a run stands above or below the line of `base`, the ordinary run beside it. */
function shiftOf(run: Placed, base: Placed | undefined): 'raised' | 'lowered' | undefined {
  if (!base || run.size > base.size || !SCRIPT.test(run.text)) return undefined
  const isAfter = run.x > base.x
  const gap = isAfter ? run.x - base.x - base.width : base.x - run.x - run.width
  const isSmaller = run.size < SMALLER_TYPE * base.size
  if (gap > MIN_CELL_GAP * base.size || (!isSmaller && !isAfter)) return undefined
  // After a sign and a space, it is the numerator of a fraction.
  if (isAfter && gap > MIN_WORD_GAP * base.size && /\p{Sm}\s*$/u.test(base.text.slice(-2))) return undefined
  const shift = (run.y - base.y) / base.size
  if (Math.abs(shift) < MIN_SHIFT[isSmaller ? 'smaller' : 'same']) return undefined
  return shift > 0 ? 'raised' : 'lowered'
}

function lineOf(runs: readonly [Placed, ...Placed[]]): PdfLine {
  const [first] = runs
  const cells: string[] = []
  let cell = ''
  let right = first.x
  let longest = first
  let base: Placed | undefined
  for (const [at, run] of runs.entries()) {
    const gap = (run.x - right) / Math.max(run.size, longest.size)
    if (gap > MIN_CELL_GAP) {
      cells.push(cell)
      cell = ''
    }
    const shift = gap > MIN_CELL_GAP ? undefined : shiftOf(run, base ?? runs[at + 1])
    const [open, close] = shift ? SETTINGS[shift] : ['', '']
    if (gap > MIN_WORD_GAP || gap < -MIN_STEP_BACK) cell += ' '
    cell += open + run.text + close
    if (!shift) base = run
    right = run.x + run.width
    if (!shift && run.text.length > longest.text.length) longest = run
  }
  cells.push(cell)

  // Two parts are a row only if the second is a figure. Otherwise the first is the number of a heading or a list item.
  const isRow = cells.length > 2 || (cells.length === 2 && /^[\d\s.,%()+−–\p{Sc}⁰¹²³⁴-⁹-]+$/u.test(typeset(cell)))
  const text = collapse(typeset(cells.join(isRow ? CELL_SEPARATOR : ' ').replaceAll(RAISED_AGAIN, '')))
  return { text, left: first.x, right, y: longest.y, size: longest.size, isRow, isTurned: first.isTurned }
}

export function linesOf(runs: readonly Run[]): PdfLine[] {
  const groups: [Placed, ...Placed[]][] = []
  const placed = runs.filter(({ str }) => str.trim()).map(place)
  for (const run of withSignsJoined(withoutOverprint(placed))) {
    const group = groups.at(-1)
    const last = group?.at(-1)
    if (group && last && continuesLine(last, run)) group.push(run)
    else groups.push([run])
  }
  return groups.map(lineOf)
}
