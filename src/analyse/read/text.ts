// What every reader does to text, and how much of it a page may have.

/** Longer stretches are split, so that no later step meets an unbounded string. */
export const MAX_BLOCK_CHARS = 8192
/** Bounds a page's memory. The longest real pages have about a quarter of this. */
export const MAX_BLOCKS = 40_000
const MAX_TITLE_CHARS = 500

/** Leaves single spaces alone, which is most of the work on a long page. */
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g
const GROUPING_SPACE = /^[\u00a0\u2007\u2009\u200a\u202f]$/
/** Unicode normalisation takes quadratic time on a stack of marks. No language needs more than 30 (UAX #15). */
const STACKED_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu
const BEYOND_LATIN = /[\u0300-\uffff]/
const SENTENCE_ENDS = ['\n', '. ', '。']

/** What a decoder puts in place of bytes that it cannot read. */
export const UNDECODED = '\ufffd'

/** A copy. V8 keeps a whole string alive for the sake of any slice of it. */
export function detached(text: string): string {
  return ` ${text}`.slice(1)
}

export function withoutStackedMarks(text: string): string {
  return BEYOND_LATIN.test(text) ? text.replace(STACKED_MARKS, '$1') : text
}

/** The space within a figure stays a narrow one, since a plain space would make two figures of it. */
function tidySpace(space: string, at: number, text: string): string {
  if (!GROUPING_SPACE.test(space)) return ' '
  const isGrouping = /(?:^|\D)\d{1,3}$/.test(text.slice(Math.max(0, at - 4), at))
  return isGrouping && /^\d{3}(?!\d)/.test(text.slice(at + 1, at + 5)) ? '\u202f' : ' '
}

/** Running text with its white space collapsed, as a browser shows it. */
export function collapse(text: string): string {
  return withoutStackedMarks(text.replace(UNTIDY_SPACE, tidySpace).trim())
}

/** A title or another short value from metadata: one bounded line. */
export function shortValue(text: string): string {
  const line = collapse(text.slice(0, MAX_BLOCK_CHARS))
  return detached(line.slice(0, MAX_TITLE_CHARS).toWellFormed())
}

/** Whether a cut at this offset would fall inside a character. */
export function splitsPair(text: string, at: number): boolean {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff
}

/** Where to split text that is too long for one block: after a line or sentence, or else a word, or else a character. */
export function splitPoint(text: string): number {
  const head = text.slice(0, MAX_BLOCK_CHARS)
  for (const separator of [...SENTENCE_ENDS, ' ']) {
    const at = head.lastIndexOf(separator)
    if (at > MAX_BLOCK_CHARS / 2) return at + separator.length
  }
  return splitsPair(text, MAX_BLOCK_CHARS) ? MAX_BLOCK_CHARS - 1 : MAX_BLOCK_CHARS
}

/** The text in parts that each fit in a block. There is always at least one. */
export function inBlocks(text: string): string[] {
  const parts: string[] = []
  let rest = text
  while (rest.length > MAX_BLOCK_CHARS) {
    const at = splitPoint(rest)
    parts.push(rest.slice(0, at))
    rest = rest.slice(at)
  }
  return [...parts, rest]
}
