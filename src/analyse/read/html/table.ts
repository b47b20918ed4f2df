import { CELL_SEPARATOR } from '../../../types/page.ts'
import { MAX_BLOCK_CHARS } from '../text.ts'
import type { Attributes } from './elements.ts'
import type { Line, Outline } from './outline.ts'

/** A cell with more than this lays out a page, and is no datum. */
const MAX_CELL_LINES = 5
const MAX_CELL_WEIGHT = 700
/** Bounds the empty cells that spans add. */
const MAX_COLUMNS = 64

interface Cell {
  readonly column: number
  /** The index of its first line in the outline. */
  readonly start: number
}

function spanOf(value: string | undefined): number {
  return Math.max(1, Number.parseInt(value ?? '', 10) || 1)
}

function sumOf(lines: readonly Line[], measure: (line: Line) => number): number {
  return lines.reduce((sum, line) => sum + measure(line), 0)
}

function isDatum(lines: readonly Line[]): boolean {
  if (lines.length > MAX_CELL_LINES || sumOf(lines, (line) => line.weight) > MAX_CELL_WEIGHT) return false
  return lines.every(({ shape }) => shape.kind === 'paragraph' || shape.kind === 'item')
}

/** A bar inside a cell gets no-break spaces, so that only the separator parts cells. */
function cellText(lines: readonly Line[]): string {
  const text = lines.map((line) => line.text).join(' ')
  return text.replace(/ ?\| ?/g, (bar) => bar.replaceAll(' ', '\u00a0'))
}

/** Joins the lines of each row of data into one line. Rows that lay out a page keep their lines as they are. */
export class Table {
  readonly #outline: Outline
  /** For each column, the first row that no cell from above reaches into. */
  readonly #freeFromRow: number[] = []
  #cells: Cell[] = []
  #row = 0
  #column = 0
  #hasRows = false

  constructor(outline: Outline) {
    this.#outline = outline
  }

  openCell(attributes: Attributes): void {
    while ((this.#freeFromRow[this.#column] ?? 0) > this.#row) this.#column += 1
    this.#cells.push({ column: this.#column, start: this.#outline.lines.length })
    const end = Math.max(this.#column + 1, Math.min(this.#column + spanOf(attributes.colspan), MAX_COLUMNS))
    for (; this.#column < end; this.#column += 1) {
      if (this.#column < MAX_COLUMNS) this.#freeFromRow[this.#column] = this.#row + spanOf(attributes.rowspan)
    }
  }

  closeRow(): void {
    if (this.#column > 1 && this.#cells.length <= MAX_BLOCK_CHARS && !this.#outline.full) this.#joinCells()
    this.#cells = []
    this.#column = 0
    this.#row += 1
  }

  #joinCells(): void {
    const { lines } = this.#outline
    const start = this.#cells[0]?.start ?? lines.length
    if (start >= lines.length || lines.length - start > MAX_CELL_LINES * this.#cells.length) return

    const texts = Array.from({ length: this.#column }, () => '')
    for (const [index, cell] of this.#cells.entries()) {
      const cellLines = lines.slice(cell.start, this.#cells[index + 1]?.start)
      if (!isDatum(cellLines)) return
      texts[cell.column] = cellText(cellLines)
    }
    const text = texts.join(CELL_SEPARATOR)
    if (text.length > MAX_BLOCK_CHARS) return

    const rowLines = lines.slice(start)
    const rowWeight = sumOf(rowLines, (line) => line.weight)
    const linkShare = sumOf(rowLines, (line) => line.weight * line.linkShare) / rowWeight
    const controlShare = sumOf(rowLines, (line) => line.weight * line.controlShare) / rowWeight
    this.#outline.removeFrom(start)
    this.#outline.addLine({ kind: 'row', ...(!this.#hasRows && { startsTable: true }) }, text, linkShare, controlShare)
    this.#hasRows = true
  }
}
