// Joins the lines of a document into headings, paragraphs, items and rows, going by their sizes and places.
import { isChinese, type Line } from './lines.ts'

export interface Paragraph {
  readonly lines: Line[]
  /** The lines that start anew, though the line before had room for their first word. */
  readonly breaks: Set<Line>
}

/** A paragraph, or the cells of a table's row. */
export type Block = readonly Paragraph[]

// Distances are in multiples of the type size.
const SIZE_TOLERANCE = 0.08
/** A step down of this many times the usual one starts a paragraph. A raised marker makes its line a little higher. */
const PARAGRAPH_STEP = 1.3
const MAX_STEP = 2.6
const MIN_INDENT = 0.9
const MAX_INDENT = 3.5
/** A line's column is as wide as the widest of this many lines before and after it. */
const NEIGHBOURS = 8
/** A cell has fewer lines than this. Two such paragraphs side by side are columns. */
const MIN_COLUMN_LINES = 14

export const BULLET = /^(?:[•◦▪■●○‣\uf000-\uf0ff]\s*|[·–*-]\s+)/
export const ITEM_NUMBER = /^(\d{1,4})(?:[.)]\s+|、\s*)/
const LABEL = /^[[(（]?(\d{1,4})(?:[\]）、]|[.)]\s)/
const SENTENCE_END = /[.!?:。！？：][)）"”’]*(?:\s?\[\d+\])*$/

function firstOf({ lines }: Paragraph): Line {
  return lines[0] as Line
}

function lastOf({ lines }: Paragraph): Line {
  return lines.at(-1) as Line
}

function isSameType(one: Line, other: Line): boolean {
  return Math.abs(one.size - other.size) <= SIZE_TOLERANCE * one.size
}

/** A short line may end before the indent of the line above it. */
function isBelow(above: Line, line: Line): boolean {
  const isInColumn =
    line.left < above.right && (line.right > above.left || above.left - line.left < MAX_INDENT * line.size)
  return isInColumn && line.page === above.page && line.y - above.y > line.size / 2
}

function endsSentence({ letters }: Line): boolean {
  const level = letters.filter(({ isRaised }) => !isRaised)
  return SENTENCE_END.test(
    level
      .map(({ text }) => text)
      .join('')
      .trim(),
  )
}

function firstWordWidth({ letters, left, right }: Line): number {
  // A Chinese character may take the next one along, since no line starts with a punctuation mark.
  if (isChinese(letters[0]?.text)) return (letters[2]?.left ?? right) - left
  return (letters.find(({ text }) => text === ' ')?.left ?? right) - left
}

/** The step down between the lines of a paragraph, in type sizes. Larger steps separate paragraphs, and may be more common. */
function usualStepOf(lines: readonly Line[]): number {
  const steps = lines.flatMap((line, index) => {
    const above = lines[index - 1]
    return above && isBelow(above, line) && isSameType(above, line) ? (line.y - above.y) / line.size : []
  })
  return Math.min(steps.sort((a, b) => a - b)[Math.floor(steps.length / 3)] ?? Infinity, MAX_STEP / PARAGRAPH_STEP)
}

class Flow {
  readonly #lines: readonly Line[]
  readonly #usualStep: number
  /** The lines that ended because the next word had no room. */
  readonly #full = new Set<Line>()

  constructor(lines: readonly Line[]) {
    this.#lines = lines
    this.#usualStep = usualStepOf(lines)
    for (const [index, line] of lines.entries()) {
      const next = lines[index + 1]
      if (next && line.right + firstWordWidth(next) + line.size > this.#columnEnd(index)) this.#full.add(line)
    }
  }

  blocks(): Block[] {
    const rows: Paragraph[][] = []
    for (const paragraph of this.#paragraphs()) {
      const row = rows.at(-1)
      if (row && isNextCell(row, paragraph)) row.push(paragraph)
      else rows.push([paragraph])
    }
    // One row alone is no table: it is the end of two columns, or a label with its text.
    const isInTable = (index: number): boolean => [index - 1, index + 1].some((each) => (rows[each]?.length ?? 0) > 1)
    const blocks: Block[] = []
    for (const block of rows.flatMap((row, index) => (isInTable(index) ? [row] : row.map((cell) => [cell])))) {
      const [open, ...otherCells] = blocks.at(-1) ?? []
      const [next] = block as [Paragraph]
      const goesOn = open && otherCells.length === 0 && block.length === 1 && this.#goesOnAfterJump(open, next)
      if (!goesOn) blocks.push(block)
      else for (const line of next.lines) open.lines.push(line)
      if (goesOn) for (const line of next.breaks) open.breaks.add(line)
    }
    return blocks
  }

  /** Where the lines around this one end, as far as they follow each other down one column. */
  #columnEnd(index: number): number {
    const line = this.#lines[index] as Line
    let end = line.right
    for (const direction of [-1, 1]) {
      for (let distance = 1; distance <= NEIGHBOURS; distance += 1) {
        const [near, far] = [distance - 1, distance].map((each) => this.#lines[index + direction * each])
        if (!near || !far || !(direction > 0 ? isBelow(near, far) : isBelow(far, near))) break
        if (isSameType(line, far)) end = Math.max(end, far.right)
      }
    }
    return end
  }

  /** A wrapped line may happen to start with a number. One that starts an item follows an item or a finished line. */
  #startsItem(open: Paragraph, line: Line): boolean {
    if (line.hasDot || BULLET.test(line.text)) return true
    const number = LABEL.exec(line.text)?.[1]
    if (number === undefined) return false
    const followsItem = Number(LABEL.exec(firstOf(open).text)?.[1]) === Number(number) - 1
    return followsItem || !this.#full.has(lastOf(open)) || (number === '1' && endsSentence(lastOf(open)))
  }

  #continues(open: Paragraph, line: Line): boolean {
    const [first, last] = [firstOf(open), lastOf(open)]
    if (!isBelow(last, line) || !isSameType(last, line) || this.#startsItem(open, line)) return false
    if (line.y - last.y > PARAGRAPH_STEP * this.#usualStep * line.size) return false
    const isItem = first.hasDot || BULLET.test(first.text) || LABEL.test(first.text)
    const indent = (line.left - last.left) / line.size
    const hangs = last === first && (isItem || this.#full.has(last))
    if (indent > MIN_INDENT && !hangs) return !endsSentence(last) && this.#full.has(last)
    // After a hanging indent, as in a list of references, the next entry starts further out.
    return !(indent < -MIN_INDENT && last !== first && last.left > first.left)
  }

  #paragraphs(): Paragraph[] {
    const paragraphs: Paragraph[] = []
    for (const line of this.#lines) {
      const open = paragraphs.at(-1)
      if (!open || !this.#continues(open, line)) {
        paragraphs.push({ lines: [line], breaks: new Set() })
        continue
      }
      if (!this.#full.has(lastOf(open))) open.breaks.add(line)
      open.lines.push(line)
    }
    return paragraphs
  }

  /** Whether a paragraph goes on in the next column or on the next page. */
  #goesOnAfterJump(open: Paragraph, next: Paragraph): boolean {
    const [last, line] = [lastOf(open), firstOf(next)]
    const jumps = line.page > last.page || (line.y <= last.y && line.left > last.right)
    return jumps && isSameType(last, line) && this.#full.has(last) && !this.#startsItem(open, line)
  }
}

/** Whether a paragraph stands to the right of a row's cells, and level with them. */
function isNextCell(row: readonly Paragraph[], paragraph: Paragraph): boolean {
  const before = row.at(-1) as Paragraph
  const [first, last] = [firstOf(paragraph), lastOf(paragraph)]
  const isBeside = first.page === firstOf(before).page && before.lines.every(({ right }) => right < first.left)
  const isLevel = first.y - first.size < lastOf(before).y && last.y + last.size > firstOf(before).y
  const areColumns = Math.min(before.lines.length, paragraph.lines.length) >= MIN_COLUMN_LINES
  return isBeside && isLevel && !areColumns
}

export function blocksOf(lines: readonly Line[]): Block[] {
  return new Flow(lines).blocks()
}
