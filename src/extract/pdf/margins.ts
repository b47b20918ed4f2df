// What stands on a page outside the flow of its text: running headers, page numbers and footnotes.
import type { Line } from './lines.ts'

export interface LinedPage {
  readonly height: number
  readonly lines: readonly Line[]
}

export interface Footnote {
  readonly page: number
  readonly label: string
  /** Without the label. */
  readonly lines: Line[]
}

/** Headers and footers stand within this share of the page from its edge. */
const MARGIN_SHARE = 0.13
/** No text but a header is this near the edge in small type. A browser prints the date and the file's address there. */
const EDGE_POINTS = 32
const MAX_HEADER_POINTS = 9
/** In type sizes: a header stands further from the text than its lines do from each other. */
const MIN_HEADER_DISTANCE = 1.7
/** Left and right pages may have headers of their own, and a cover none. */
const MIN_SHARE_OF_PAGES = 1 / 3
const PAGE_NUMBER = /^[-–—\s]*(?:page|p\.|第)?\s*\d{1,4}\s*页?\s*(?:(?:\/|of|[，,]?\s*共)\s*\d{1,4}\s*页?)?[-–—\s]*$/i
const SMALL_TYPE = 0.95

/**
 * The lines at the top and the bottom of a page that stand apart from the rest.
 * @param mayBeOuter - The first line from the edge that fails this starts the text.
 */
function outerLinesOf({ height, lines }: LinedPage, mayBeOuter: (line: Line) => boolean): Line[] {
  const fromEdge = (distanceOf: (line: Line) => number): Line[] => {
    const sorted = lines.toSorted((a, b) => distanceOf(a) - distanceOf(b))
    const firstOfText = sorted.find((line) => !mayBeOuter(line))
    const marginEnd = Math.min(MARGIN_SHARE * height, firstOfText ? distanceOf(firstOfText) + 1 : Infinity)
    const inMargin = sorted.filter((line) => distanceOf(line) < marginEnd)
    const lastApart = inMargin.findLastIndex((line, index) => {
      const next = sorted[index + 1]
      return !next || distanceOf(next) - distanceOf(line) > MIN_HEADER_DISTANCE * line.size
    })
    return inMargin.slice(0, lastApart + 1)
  }
  return [...fromEdge(({ y }) => y), ...fromEdge(({ y }) => height - y)]
}

/** A header is the same on each page but for the page's number. */
function keysOf({ text, y, page }: Line): string[] {
  const numbers = Array.from(text.matchAll(/\d+/g))
  const counted = numbers.map(({ 0: digits, index }) => {
    return `${text.slice(0, index)}#${Number(digits) - page}${text.slice(index + digits.length)}`
  })
  return [text, ...counted].map((wording) => `${Math.round(y)} ${wording}`)
}

/** A number with others beside it is in a table's row. */
function isPageNumber(line: Line, lines: readonly Line[]): boolean {
  return PAGE_NUMBER.test(line.text) && !lines.some((other) => other !== line && Math.abs(other.y - line.y) < line.size)
}

/** Each page's lines, without its running headers and its number. */
export function withoutRunningLines(pages: readonly LinedPage[], bodySize: number): Line[][] {
  const candidates = pages.flatMap((page) => outerLinesOf(page, () => true))
  const pagesByKey = Map.groupBy(candidates.flatMap(keysOf), (key) => key)
  const minPages = Math.max(2, MIN_SHARE_OF_PAGES * pages.length)
  const isRepeated = (key: string): boolean => (pagesByKey.get(key)?.length ?? 0) >= minPages
  return pages.map(({ height, lines }) => {
    const isAtEdge = ({ y }: Line): boolean => Math.min(y, height - y) < EDGE_POINTS
    const looksRunning = (line: Line): boolean =>
      (isAtEdge(line) && line.size < MAX_HEADER_POINTS) || isPageNumber(line, lines) || keysOf(line).some(isRepeated)
    // The last line of a paragraph can repeat too, but it stands close to a line that does not.
    const outer = outerLinesOf({ height, lines }, looksRunning)
    const isRunning = (line: Line): boolean =>
      outer.includes(line) ? looksRunning(line) : isAtEdge(line) && line.size < SMALL_TYPE * bodySize
    return lines.filter((line) => !isRunning(line))
  })
}

/** The numbers that stand raised after some text. */
function raisedNumbersIn({ letters }: Line): string[] {
  const raised = letters.map(({ text, isRaised }) => (isRaised ? text : '_')).join('')
  return raised.replace(/^\d+/, '').match(/\d+/g) ?? []
}

/** The number that a line starts with, as a note does: raised, or in small type. A full stop makes it a list's. */
function noteLabelOf(line: Line, bodySize: number): string | undefined {
  const raisedCount = line.letters.findIndex(({ isRaised }) => !isRaised)
  if (raisedCount > 0) return /^\d{1,3}/.exec(line.text.slice(0, raisedCount))?.[0]
  return line.size < SMALL_TYPE * bodySize ? /^\d{1,3}(?![\d.,)%])/.exec(line.text)?.[0] : undefined
}

function withoutLabel(line: Line, label: string): Line[] {
  const letters = line.letters.slice(line.text.length - line.text.slice(label.length).trimStart().length)
  return letters[0]
    ? [{ ...line, letters, text: line.text.slice(label.length).trimStart(), left: letters[0].left }]
    : []
}

/** Takes a page's footnotes out of its lines, so that a sentence can go on over the end of the page. */
export function splitFootnotes(lines: readonly Line[], bodySize: number): { body: Line[]; notes: Footnote[] } {
  const markers = new Set(lines.flatMap(raisedNumbersIn))
  const body: Line[] = []
  const notes: Footnote[] = []
  let above: Line | undefined
  for (const line of lines) {
    const label = noteLabelOf(line, bodySize)
    const step = above ? line.y - above.y : Infinity
    const goesOn =
      above && step > -line.size && step < 2 * line.size && line.size <= Math.max(above.size, SMALL_TYPE * bodySize)
    const startsNote = label !== undefined && markers.delete(label)
    if (startsNote) notes.push({ page: line.page, label, lines: withoutLabel(line, label) })
    else if (goesOn) notes.at(-1)?.lines.push(line)
    else body.push(line)
    above = startsNote || goesOn ? line : undefined
  }
  return { body, notes }
}
