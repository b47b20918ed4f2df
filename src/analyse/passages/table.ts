// Reads a row of a page's table by its header.
import { withSign } from '../../text/figures-compare.ts'
import { type Measure, measureIn, withMeasure } from '../../text/figures-measure.ts'
import { type Token, tokenize } from '../../text/tokens.ts'

/** A number that is no year, with at most a unit. */
const AMOUNT = /^\W?(?!\d{4}\s*$)\d[\d,.]*\s?\S{0,8}$/
/** The same with no unit. Three zeros are a scale. */
const BARE_AMOUNT = /^\W{0,3}(?!\d{4}$|000)\d[\d,.]*\W{0,3}$/
/** Accounts write a negative amount in brackets. The closing one often has a cell of its own. */
const BRACKETED = /^\p{Sc}? ?\( ?\p{Sc}? ?(?!(?:19|20)\d\d\))\d[\d,.]* ?%? ?\)? ?%?$/u
/** What a table's scale leaves out, whether or not its note says so. */
const UNSCALED = /\bper (?:\w+ ){0,2}(?:share|unit)\b|\bEPS\b|每股/i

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

/** The text of a row that may give the whole table its scale. The notes of a header are for their own columns. */
export function noteInRow(row: string, isFirst: boolean): string {
  const cells = split(row).flatMap(({ text }) => text || [])
  if (cells.some((text) => BARE_AMOUNT.test(text))) return ''
  return isFirst && cells.length > 1 && isHeader(row) ? '' : cells.join(', ')
}

/** A figure takes the scale and the unit that its heading gives, as in "Revenue ($ million)", or else its table's. */
export function cellsOf(row: string, header: string | undefined, scales: readonly Measure[] = []): Cell[] {
  const cells = split(row)
  const headings = header === undefined ? [] : split(header).map(({ text }) => text)
  // A header often lacks the cell above the names of the rows.
  const shift = Math.max(0, cells.length - headings.length)
  const rowMeasure = measureIn(cells[0]?.text ?? '') ?? measureIn(headings[0] ?? '')
  const byColumn = Map.groupBy(tokenize(row), ({ start }) => cells.findIndex(({ end }) => start < end))
  const name = cells[0]?.text ?? ''
  const tableScale = /\bshares\b/i.test(name) ? scales.at(-1) : scales[0]
  let spanning: Measure | undefined
  return cells.map(({ text }, column) => {
    const heading = headings[column - shift] ?? ''
    // A heading that spans columns leaves empty cells after it.
    if (heading) spanning = measureIn(heading)
    const isScaled = column > 0 && !UNSCALED.test(`${name} ${heading}`)
    const measure = spanning ?? rowMeasure ?? (isScaled ? tableScale : undefined)
    const read = (token: Token): Token => {
      if (!token.figure) return token
      const figure = column > 0 && BRACKETED.test(text) ? withSign(token.figure, true) : token.figure
      return { ...token, figure: measure ? withMeasure(figure, measure) : figure }
    }
    return { heading, tokens: byColumn.get(column)?.map(read) ?? [] }
  })
}
