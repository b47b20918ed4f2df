// Reads a row of a page's table by its header.
import { measureIn, withMeasure } from '../../text/figures.ts'
import { type Token, tokenize } from '../../text/tokens.ts'

/** A number that is no year, with at most a unit. */
const AMOUNT = /^\W?(?!\d{4}\s*$)\d[\d,.]*\s?\S{0,8}$/

export interface Cell {
  /** That of its column. */
  readonly heading: string
  /** Their offsets are into the row. */
  readonly tokens: readonly Token[]
}

/** Each cell's text, and where it ends. A Markdown table has a border at each end of a row too. */
function split(row: string): { text: string; end: number }[] {
  const cells = Array.from(row.matchAll(/(?<=^|\|)[^|]*/g), ({ 0: text, index }) => ({
    text: text.trim(),
    end: index + text.length,
  }))
  const isFramed = /^\s*\|/.test(row) && row.trimEnd().endsWith('|')
  return isFramed ? cells.slice(1, -1) : cells
}

/** A table of names and values has no header: its first row holds an amount like the others. */
export function isHeader(firstRow: string): boolean {
  return !split(firstRow).some(({ text }) => AMOUNT.test(text))
}

/** A figure takes the scale and the unit that its heading gives, as in "Revenue ($ million)". */
export function cellsOf(row: string, header: string | undefined): Cell[] {
  const cells = split(row)
  const headings = header === undefined ? [] : split(header).map(({ text }) => text)
  // A header often lacks the cell above the names of the rows.
  const shift = Math.max(0, cells.length - headings.length)
  const rowMeasure = measureIn(cells[0]?.text ?? '') ?? measureIn(headings[0] ?? '')
  const byColumn = Map.groupBy(tokenize(row), ({ start }) => cells.findIndex(({ end }) => start < end))
  return cells.map((_, column) => {
    const heading = headings[column - shift] ?? ''
    const measure = measureIn(heading) ?? rowMeasure
    const measured = (token: Token): Token =>
      token.figure && measure ? { ...token, figure: withMeasure(token.figure, measure) } : token
    return { heading, tokens: byColumn.get(column)?.map(measured) ?? [] }
  })
}
