// Joins the lines of a PDF into headings, paragraphs and rows, going by their sizes and positions.
import { weight } from '../../../text/words.ts'
import type { Block } from '../../../types/page.ts'
import { inBlocks } from '../text.ts'
import type { PdfLine } from './lines.ts'

/** Type this much larger than the page's usual size is a heading. */
const HEADING_SIZE = 1.12
const MAX_HEADING_WEIGHT = 250
/** Less is an initial, a logo or a page number. */
const MIN_TITLE_WEIGHT = 8
const MAX_COVER_PARAGRAPHS = 8
/** The second part of a title is at least this share of the first one's size. */
const SUBTITLE_SIZE = 0.7
/** Sizes that differ by less than this share are one size. */
const SIZE_TOLERANCE = 0.06
/** A step down of this many times the page's usual one starts a paragraph. */
const PARAGRAPH_STEP = 1.35
/** The lines of a heading are at most this many times its type size apart. */
const MAX_HEADING_STEP = 2.2
/** In multiples of the type size: an indent, and the room at the end of a paragraph's last line. */
const MIN_INDENT = 0.8
const MIN_ROOM_LEFT = 2
/** A line that leaves this share of its neighbour's width free did not end for lack of room. */
const SHORT_LINE_SHARE = 0.4

const SENTENCE_END = /[.!?:。！？：；]["”’)）]?$/
const BULLET = /^[•●▪■◦]\s*/
const WIDE_CHARACTER = /[\u2e80-\u9fff\uff00-\uffef]/

interface Paragraph {
  text: string
  readonly first: PdfLine
  last: PdfLine
}

/** The type size that the most text has, to half a point. */
function bodySizeOf(lines: readonly PdfLine[]): number {
  const chars = new Map<number, number>()
  for (const line of lines) {
    const size = Math.round(line.size * 2) / 2
    chars.set(size, (chars.get(size) ?? 0) + line.text.length)
  }
  const [top] = [...chars].toSorted((a, b) => b[1] - a[1])
  return top?.[0] ?? 0
}

/** The step down between the lines of a paragraph. Larger steps part paragraphs, and may be the more common. */
function bodyStepOf(lines: readonly PdfLine[], bodySize: number): number {
  const steps = lines.flatMap((line, index) => {
    const step = (lines[index - 1]?.y ?? 0) - line.y
    const isBody = Math.abs(line.size - bodySize) <= SIZE_TOLERANCE * bodySize
    return isBody && step >= bodySize ? [step] : []
  })
  const lowerQuartile = Math.floor(steps.length / 4)
  return steps.toSorted((a, b) => a - b)[lowerQuartile] ?? bodySize
}

function joinLines(above: string, below: string): string {
  const isBrokenWord = /\p{Ll}-$/u.test(above.slice(-2)) && /^\p{Ll}/u.test(below)
  if (isBrokenWord) return above.slice(0, -1) + below
  const last = above.at(-1) ?? ''
  const needsNoSpace =
    /\S[-–—/]$/.test(above.slice(-2)) || WIDE_CHARACTER.test(last) || WIDE_CHARACTER.test(below.charAt(0))
  return needsNoSpace ? above + below : `${above} ${below}`
}

function continuesParagraph(last: PdfLine, line: PdfLine, bodySize: number, bodyStep: number): boolean {
  const isSameType = Math.abs(line.size - last.size) <= SIZE_TOLERANCE * last.size && line.isTurned === last.isTurned
  if (!isSameType || last.isRow || line.isRow || BULLET.test(line.text)) return false

  const step = last.y - line.y
  if (line.size >= HEADING_SIZE * bodySize) return step > 0 && step < MAX_HEADING_STEP * line.size
  const endsSentence = SENTENCE_END.test(last.text)
  const startsColumn = step < 0
  if (startsColumn) return !endsSentence && line.left > last.right
  if (step > PARAGRAPH_STEP * bodyStep) return false

  const roomLeft = line.right - last.right
  if (!endsSentence) return roomLeft < SHORT_LINE_SHARE * (line.right - line.left) || /^\p{Ll}/u.test(line.text)
  return roomLeft < MIN_ROOM_LEFT * line.size && line.left - last.left < MIN_INDENT * line.size
}

function paragraphsOf(lines: readonly PdfLine[], bodySize: number): Paragraph[] {
  const bodyStep = bodyStepOf(lines, bodySize)
  const paragraphs: Paragraph[] = []
  for (const line of lines) {
    const open = paragraphs.at(-1)
    if (open && continuesParagraph(open.last, line, bodySize, bodyStep)) {
      open.text = joinLines(open.text, line.text)
      open.last = line
    } else paragraphs.push({ text: line.text, first: line, last: line })
  }
  return paragraphs
}

function isHeading({ first, text }: Paragraph, bodySize: number): boolean {
  if (first.size < HEADING_SIZE * bodySize || first.isRow || first.isTurned) return false
  // On a page of tables, running text is the larger type.
  return weight(text) <= MAX_HEADING_WEIGHT && !text.includes('。')
}

function largest(headings: ReadonlySet<Paragraph>): Paragraph | undefined {
  const named = [...headings].filter(({ text }) => weight(text) >= MIN_TITLE_WEIGHT && /\p{L}/u.test(text))
  return named.toSorted((a, b) => b.first.size - a.first.size)[0]
}

/** A cover sets its title in two parts, such as a company and the name of its report. */
function titlesFrom(title: Paragraph, paragraphs: readonly Paragraph[], headings: ReadonlySet<Paragraph>): string[] {
  const next = paragraphs[paragraphs.indexOf(title) + 1]
  const isCover = paragraphs.length <= MAX_COVER_PARAGRAPHS
  const hasSecondPart = isCover && next && headings.has(next) && next.first.size >= SUBTITLE_SIZE * title.first.size
  return hasSecondPart ? [`${title.text} ${next.text}`, title.text] : [title.text]
}

/** Lays out the pages of one document in turn. */
export class Layout {
  /** From the largest type of the first page, if it stands out. */
  titles: readonly string[] = []
  /** The top and bottom lines of the pages so far, without their numbers. */
  readonly #margins = new Set<string>()

  blocksOf(lines: readonly PdfLine[], page: number): Block[] {
    const bodySize = bodySizeOf(lines)
    const paragraphs = paragraphsOf(lines, bodySize)
    const headings = new Set(paragraphs.filter((paragraph) => isHeading(paragraph, bodySize)))
    const title = page === 1 ? largest(headings) : undefined
    if (title) this.titles = titlesFrom(title, paragraphs, headings)
    const runningLines = this.#runningLines(paragraphs)

    return paragraphs.flatMap((paragraph, index) => {
      const furniture = runningLines.has(paragraph)
      const place = { page, main: !furniture, furniture }
      const { text, first } = paragraph
      return inBlocks(text).map((part): Block => {
        if (headings.has(paragraph))
          return { ...place, kind: 'heading', level: paragraph === title ? 1 : 2, text: part }
        if (first.isRow) return { ...place, kind: 'row', startsTable: !paragraphs[index - 1]?.first.isRow, text: part }
        if (BULLET.test(part)) return { ...place, kind: 'item', level: 1, text: part.replace(BULLET, '') || part }
        return { ...place, kind: 'paragraph', text: part }
      })
    })
  }

  /** Page numbers, and the headers and footers that an earlier page had too. */
  #runningLines(paragraphs: readonly Paragraph[]): ReadonlySet<Paragraph> {
    const byHeight = paragraphs.toSorted((a, b) => a.first.y - b.first.y)
    const running = new Set<Paragraph>()
    for (const paragraph of new Set([byHeight[0], byHeight.at(-1)])) {
      if (!paragraph || paragraph.first !== paragraph.last) continue
      const isPageNumber = /^[-—–\s]*\d{1,4}[-—–\s]*$/.test(paragraph.text)
      const wording = paragraph.text.replace(/\d+/g, '')
      // Rows of figures are all alike without their numbers.
      const isRepeat = this.#margins.has(wording) && /\p{L}/u.test(wording)
      if (isPageNumber || isRepeat) running.add(paragraph)
      this.#margins.add(wording)
    }
    return running
  }
}
