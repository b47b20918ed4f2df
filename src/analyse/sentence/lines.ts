/** The sentences that a search found, read again word by word. */
import { measureIn, withMeasure } from '../../text/figures.ts'
import { isTableRow, NO_SENTENCE, type PageIndex } from './page-index.ts'
import type { Hit } from './search.ts'
import { type Token, tokenize } from './tokens.ts'

/** A line of no more tokens than this, one of them a figure, is a value whose label stands on a line of its own. */
const MAX_VALUE_TOKENS = 3
/** The distance between two cells of a row, in words: they say nothing about each other. */
const CELL_DISTANCE = 20

/** A sentence or a table row of a page. */
export interface Line {
  readonly index: PageIndex
  readonly id: number
  /** In a row, each cell has the words of its column's header before it. */
  readonly tokens: readonly Token[]
  /** In a row, the words of the cells that say what the row is about, each with its column. */
  readonly label?: ReadonlyMap<string, number>
}

/** A Markdown table has a border at each end of a row too. */
function cellsOf(row: string): string[] {
  const isFramed = /^\s*\|/.test(row) && row.trimEnd().endsWith('|')
  return (isFramed ? row.trim().slice(1, -1) : row).split('|').map((cell) => cell.trim())
}

/** The header of the table that a sentence is a row of. */
export function headerOf(index: PageIndex, id: number): string | undefined {
  const sentence = index.sentence(id)
  if (!sentence || !isTableRow(sentence.block) || !isTableRow(index.sentence(sentence.lead)?.block)) return undefined
  const header = index.textOf(sentence.lead)
  // A table of names and values has no header: its first row holds a figure like the others.
  const holdsAmount = cellsOf(header).some((cell) => /^\W?(?!\d{4}\s*$)\d[\d,.]*\s?\S{0,8}$/.test(cell.trim()))
  return holdsAmount ? undefined : header
}

function readRow(row: string, header: string | undefined): Pick<Line, 'tokens' | 'label'> {
  const cells = cellsOf(row)
  const headings = header === undefined ? [] : cellsOf(header)
  // A header often lacks the cell above the row labels.
  const shift = Math.max(0, cells.length - headings.length)
  const rowMeasure = measureIn(cells[0] ?? '')
  const tokens: Token[] = []
  const label = new Map<string, number>()
  for (const [column, cell] of cells.entries()) {
    const heading = headings[column - shift] ?? ''
    const measure = measureIn(heading) ?? rowMeasure ?? measureIn(headings[0] ?? '')
    const own = tokenize(cell).map((token) =>
      token.figure && measure ? { ...token, figure: withMeasure(token.figure, measure) } : token,
    )
    const namesTheRow = column === 0 || own.every((token) => token.kind !== 'figure')
    if (namesTheRow) for (const { key } of own) label.set(key, column)
    const place = column * CELL_DISTANCE
    for (const token of tokenize(heading)) tokens.push({ ...token, place, clause: column, inHeader: true })
    for (const token of own) tokens.push({ ...token, place: place + token.place, clause: column })
  }
  return { tokens, label }
}

function isBareValue({ tokens, label }: Line): boolean {
  return !label && tokens.length <= MAX_VALUE_TOKENS
}

/** Reads each sentence once, for as long as one statement is being judged. */
export class LineReader {
  readonly #lines = new Map<PageIndex, Map<number, Line>>()

  read({ index, id }: Pick<Hit, 'index' | 'id'>): Line {
    const lines = this.#lines.get(index) ?? new Map<number, Line>()
    this.#lines.set(index, lines)
    const line = lines.get(id) ?? { index, id, ...this.#content(index, id) }
    lines.set(id, line)
    return line
  }

  /** The keys of what a line leans on for its subject: the page's title, its heading and the sentence before it. */
  contextOf(line: Line): Set<string> {
    const { index, id } = line
    const lead = index.sentence(id)?.lead ?? NO_SENTENCE
    const ids = line.label ? [index.sentence(lead)?.lead ?? NO_SENTENCE, lead - 1] : [lead, id - 1]
    if (line.label && headerOf(index, id) === undefined) ids.push(lead)
    if (isBareValue(line)) ids.push(id + 1)
    if (index.titleCount > 0) ids.push(0)
    return new Set(ids.flatMap((each) => this.#keysOf(index, each)))
  }

  /** The keys of the line above a bare value, as in a list of specifications. */
  captionOf(line: Line): Set<string> {
    return new Set(isBareValue(line) ? this.#keysOf(line.index, line.id - 1) : [])
  }

  #keysOf(index: PageIndex, id: number): string[] {
    return this.read({ index, id }).tokens.map(({ key }) => key)
  }

  #content(index: PageIndex, id: number): Pick<Line, 'tokens' | 'label'> {
    const text = index.textOf(id)
    if (isTableRow(index.sentence(id)?.block)) return readRow(text, headerOf(index, id))
    return { tokens: tokenize(text) }
  }
}
