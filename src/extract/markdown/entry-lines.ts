import { hasPhrase } from '../../quirks/phrase.ts'
import { ACCESS_NOTES, LINK_WORDS, SOURCE_HEADINGS } from '../../quirks/phrases/citing.ts'
import { type Line, rewritten } from './lines.ts'
import { markerAt } from './markers.ts'
import { plainText } from './plain.ts'
import { isLink } from './tokens.ts'

// The signs by which a single line shows that it belongs to a list of sources. entries.ts weighs them.

export interface Label {
  readonly label: string
  readonly others?: readonly string[]
  readonly end: number
  /** `[1]: `, `[1] `, `[1](url)` or `1. `. */
  readonly form: 'definition' | 'marker' | 'link' | 'number'
}

const MAX_HEADING_CHARS = 120
/** No title or reference is longer. Patterns look no further into a line. */
const MAX_ENTRY_CHARS = 1000
const HEADING_MARKUP = /[*_\\]|<[^<>]*>|\{#.*/g
const HEADING_NUMBERING =
  /^[^\p{L}]*(?:(?:appendix(?: \w)?|附录\w?|[IVX]{1,4}|[一二三四五六七八九十]{1,3})[\s.、:：)）]+)?/iu
/** What may stand before an entry's label: emphasis, a table's bar, a bullet or tags. */
const BEFORE_LABEL = /^(?:[^\p{L}\p{N}<]|<[^<>]{1,80}>){0,8}$/u
/** A number that opens a line in a way that Markdown does not take for a list: `1\.`, `1、`, `(1)`, `| 1 |`. */
const LEADING_NUMBER =
  /^(?:\|\s*(\d{1,4})\s*\||[(（](\d{1,4})[)）]|\**(\d{1,4})(?:\\?[.)](?!\d)|[、．])\**|(\d{1,3}) (?=\D))/

function markdownOf(text: string, line: Line): string {
  return text.slice(line.start, Math.min(line.end, line.start + MAX_ENTRY_CHARS))
}

export function isSourceHeading(text: string, line: Line): boolean {
  if (line.end - line.start > MAX_HEADING_CHARS || line.tokens.length > 0 || line.isTableRow) return false
  const words = markdownOf(text, line).replace(HEADING_MARKUP, '').replace(HEADING_NUMBERING, '')
  // A heading may add a translation or a count in parentheses.
  const name = /^[^(（]*\p{L}/u.exec(words)?.[0] ?? ''
  return hasPhrase(name, SOURCE_HEADINGS)
}

/** The number or the label that a line opens with. */
export function labelOf(text: string, line: Line): Label | undefined {
  const [first] = line.tokens
  const opensLine = first && BEFORE_LABEL.test(text.slice(line.start, first.start))
  if (opensLine && first.kind === 'marker') {
    const [label = '', ...others] = first.labels
    const isDefinition = others.length === 0 && /[:：]/.test(text.charAt(first.end))
    if (isDefinition) return { label, end: first.end + 1, form: 'definition' }
    if (!first.words) return { label, others, end: first.end, form: 'marker' }
  }
  const linkLabel = opensLine && first.kind === 'link' ? markerAt(text, first.start)?.labels[0] : undefined
  if (linkLabel) return { label: linkLabel, end: line.start, form: 'link' }
  const itemNumber = line.opensBlock ? line.block.item?.number : undefined
  if (itemNumber !== undefined) return { label: String(itemNumber), end: line.start, form: 'number' }
  const written = LEADING_NUMBER.exec(markdownOf(text, line))
  if (!written) return undefined
  return { label: String(Number(written.findLast(Boolean))), end: line.start + written[0].length, form: 'number' }
}

/** The words of a line from `start` on, without its links and markers. */
export function wordsBesideLinks(text: string, line: Line, start: number = line.start): string {
  const markdown = rewritten(text, { start, end: line.end }, line.tokens, (token) =>
    token.kind === 'code' && !text.startsWith('`http', token.start) ? text.slice(token.start, token.end) : ' ',
  )
  return plainText(markdown.slice(0, MAX_ENTRY_CHARS))
}

/** Whether a line holds a link and at most a word such as "URL:". */
export function isLinkAlone(text: string, line: Line | undefined): boolean {
  if (!line?.tokens.some(isLink)) return false
  const words = wordsBesideLinks(text, line).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, '')
  return !words || hasPhrase(words, LINK_WORDS)
}

/** Whether a link stands as a reference has it: at either end of the line, or written out. A sentence has it inside. */
export function hasListedLink(text: string, line: Line): boolean {
  return line.tokens.filter(isLink).some((link) => {
    const isWrittenOut = !link.words || text.startsWith('http', link.words.start)
    return isWrittenOut || link.start - line.start <= 2 || link.end === line.end
  })
}

export function hasAccessNote(text: string, line: Line): boolean {
  return hasPhrase(markdownOf(text, line), ACCESS_NOTES)
}
