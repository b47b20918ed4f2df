import { sentenceRanges, trimmedRange } from '../../text/sentences.ts'
import type { Range } from '../../types/range.ts'
import { countWhile } from '../../text/sorted.ts'
import type { Block } from './blocks.ts'
import { type Line, TABLE_RULE } from './lines.ts'
import { asidesIn } from './link-text.ts'
import { HTML_TAG, plainText } from './plain.ts'
import type { Token } from './tokens.ts'
import { endsOpen, statesNothing } from './wording.ts'

/** Lines of prose that run on into one another: a paragraph, a line that stands alone, or a row of a table. */
export interface Passage extends Range {
  readonly block: Block
  readonly isTableRow: boolean
  /** The row above a table's rule. */
  readonly isTableHeader: boolean
  readonly tokens: readonly Token[]
}

/** A part of a passage that is not read as it is written. Only its `words` belong to the sentence. */
interface Replaced extends Range {
  readonly words?: Range
}

/** Editors wrap prose between these widths. A shorter or a longer line was ended on purpose. */
const MIN_WRAP_COLUMNS = 60
const MAX_WRAP_COLUMNS = 125
/** A run of text with no stop is cut into pieces of 1,000 visible characters, so that no claim is endless. */
const LONGEST_SENTENCE = /(?:\S\s*){1,1000}/gu
const MAX_SENTENCE_CHARS = 1000
/** Openings that no sentence has: a word in lower case, a figure that is no list number, or inner punctuation. */
const CONTINUES_SENTENCE = /^(?:(?!https?:|www\.)\p{Ll}|[$€£]?\d[\d,.]*\d%? \p{Ll}|[(（,，.。])/u
/** Openings of a line that cites for the one before it: "Source:", or a link whose text is a number. */
const CITES_FOR_PREVIOUS = /^(?:[*_]*(?:sources?|(?:资料|数据)?来源)[*_]*[:：]|<sup>|\[[\\[]*\d{1,3}[\\\]]*\]\()/i
/** How much of a line's two ends is looked at. */
const EDGE_CHARS = 20
const CELL_BORDER = /(?<!\\)\|/
/** A cell that opens with a number which is no year. */
const CELL_WITH_AMOUNT = /(?:^|\|)\s*\p{Sc}?(?!(?:19|20)\d\d\b)\d/u
const BLOCK_TAG = /^(?:li|p|div|tr|h[1-6]|blockquote|summary)$/i

function hasHardBreak(text: string, line: Line): boolean {
  return text.startsWith('  ', line.end)
}

/** Whether a line is as wide as an editor would have wrapped it, and shows no sign of being ended on purpose. */
function looksWrapped(text: string, line: Line): boolean {
  if (line.end - line.start > MAX_WRAP_COLUMNS) return false

  const endsInToken = line.tokens.at(-1)?.end === line.end
  if (hasHardBreak(text, line) || endsInToken || /[:：\\*]/.test(text.charAt(line.end - 1))) return false
  // A Chinese character fills two columns.
  const columns = text.slice(line.start, line.end).replace(/\p{sc=Han}/gu, '  ').length
  return columns >= MIN_WRAP_COLUMNS && columns <= MAX_WRAP_COLUMNS
}

/**
 * Whether a line goes on from the one before it in a paragraph. Markdown says that it always does, but plain text
 * has a heading, a sentence and a link on lines of their own with no blank line between them.
 */
function runsOn(text: string, previous: Line, line: Line): boolean {
  if (line.block !== previous.block || line.isTableRow || previous.isTableRow) return false
  const opening = text.slice(line.start, Math.min(line.end, line.start + EDGE_CHARS))
  const ending = text.slice(Math.max(previous.start, previous.end - EDGE_CHARS), previous.end)
  if (CITES_FOR_PREVIOUS.test(opening)) return true
  if (CONTINUES_SENTENCE.test(opening) && !hasHardBreak(text, previous)) return true
  if (/[,，、]$/.test(ending) || endsOpen(ending)) return true
  const [first] = line.tokens
  if (first?.start !== line.start || first.kind === 'code') return looksWrapped(text, previous)
  if (first.kind === 'marker') return true
  const followsStop = /[.!?。！？]$/.test(ending)
  return first.words !== undefined && (followsStop || looksWrapped(text, previous))
}

export function* passagesOf(text: string, prose: readonly Line[]): Generator<Passage> {
  let first = 0
  for (const [index, line] of prose.entries()) {
    const next = prose[index + 1]
    if (next && runsOn(text, line, next)) continue
    const lines = prose.slice(first, index + 1)
    const start = lines[0]?.start ?? line.start
    const { block, end, isTableRow } = line
    const isTableHeader = next?.block === block && next.isTableRow && TABLE_RULE.test(text.slice(next.start, next.end))
    const tokens = lines.flatMap((each) => each.tokens)
    yield { start, end, block, isTableRow: isTableRow || isTableHeader, isTableHeader, tokens }
    first = index + 1
  }
}

function wordsInSentence(token: Token): Range | undefined {
  if (token.kind === 'code') return token
  return token.kind === 'link' && token.style === 'image' ? undefined : token.words
}

/** The asides of a passage and the tokens outside them, in order. */
function replacedParts(text: string, passage: Passage): Replaced[] {
  const asides = asidesIn(text, passage, passage.tokens).map(({ start, end }) => ({ start, end }))
  const isOutsideAsides = (token: Token): boolean => {
    const aside = asides[countWhile(asides, ({ end }) => end <= token.start)]
    return !aside || aside.start >= token.end
  }
  const others = passage.tokens
    .filter(isOutsideAsides)
    .map((token) => ({ start: token.start, end: token.end, words: wordsInSentence(token) }))
  return [...asides, ...others].sort((a, b) => a.start - b.start)
}

/** The sentences of a passage, and what each says without its citations. */
export class PassageSentences {
  readonly #text: string
  readonly #passage: Passage
  readonly #parts: readonly Replaced[]

  constructor(text: string, passage: Passage) {
    this.#text = text
    this.#passage = passage
    this.#parts = replacedParts(text, passage)
  }

  /** Where each sentence stands. Citations after its stop lie outside it, before the next one. */
  *ranges(): Generator<Range> {
    const { start: offset, isTableRow } = this.#passage
    const masked = this.#masked()
    const whole = trimmedRange(masked, { start: 0, end: masked.length })
    for (const { start, end } of isTableRow && whole ? [whole] : sentenceRanges(masked)) {
      const sentence = masked.slice(start, end)
      if (!/[\p{L}\p{N}]/u.test(sentence)) continue
      if (sentence.length <= MAX_SENTENCE_CHARS) {
        yield { start: offset + start, end: offset + end }
        continue
      }
      for (const { 0: piece, index } of sentence.matchAll(LONGEST_SENTENCE)) {
        yield { start: offset + start + index, end: offset + start + index + piece.trimEnd().length }
      }
    }
  }

  /** A sentence as plain text. One that only points to a page, or is only a link, makes no claim. */
  claim(sentence: Range): string | undefined {
    const { block, isTableHeader } = this.#passage
    if (block.kind === 'heading') return undefined
    const markdown = this.#markdown(sentence, ({ start, end }) =>
      this.#text.slice(start, Math.min(end, start + MAX_SENTENCE_CHARS)),
    )
    const cells = this.#passage.isTableRow ? markdown.split(CELL_BORDER) : [markdown]
    const claim = cells
      .map((cell) => tidied(plainText(cell)))
      .filter(Boolean)
      .join(' | ')
    // Code counts as a word of the sentence's own, and link text does not.
    const withoutLinkText = this.#markdown(sentence, ({ start }) => (this.#text[start] === '`' ? 'code' : ' '))
    const ownWords = withoutLinkText === markdown ? claim : plainText(withoutLinkText)
    // A table that had no header has its first row in that place.
    const onlyNamesColumns = isTableHeader && !CELL_WITH_AMOUNT.test(ownWords)
    return onlyNamesColumns || statesNothing(ownWords) ? undefined : claim
  }

  #markdown(sentence: Range, write: (words: Range) => string): string {
    let markdown = ''
    let copied = sentence.start
    let index = countWhile(this.#parts, ({ end }) => end <= sentence.start)
    for (let part = this.#parts[index]; part && part.start < sentence.end; part = this.#parts[index]) {
      const before = this.#text.slice(copied, part.start)
      // The space before a citation goes with it, unless a word follows at once.
      const keepsSpace = part.words !== undefined || /[a-z\d]/i.test(this.#text.charAt(part.end))
      markdown += (keepsSpace ? before : before.trimEnd()) + (part.words ? write(part.words) : '')
      copied = part.end
      index += 1
    }
    return markdown + this.#text.slice(copied, sentence.end)
  }

  /** The passage at its own length, with spaces for asides and a word for each link, so that no URL ends a sentence. */
  #masked(): string {
    const { start, end } = this.#passage
    let masked = ''
    let copied = start
    for (const part of this.#parts) {
      masked += this.#text.slice(copied, part.start) + (part.words ? 'X' : ' ').repeat(part.end - part.start)
      copied = part.end
    }
    return (masked + this.#text.slice(copied, end))
      .replace(/\n[ \t>]*/g, (lineBreak) => ' '.repeat(lineBreak.length))
      .replace(HTML_TAG, (tag: string, name: string) => (BLOCK_TAG.test(name) ? '\n' : ' ').repeat(tag.length))
  }
}

/** Closes the gaps that citations leave in a sentence. */
function tidied(sentence: string): string {
  const emptyParentheses = / ?[(（] ?[)）]/g
  const separatorBeforeClosing = /[;,；，] ?(?=[)）])/g
  const spaceBeforePunctuation = / (?=[，。；！？、]|[.,;](?: |$))/g
  const loosePunctuation = /^[\s:：,，–—-]{1,6}(?!\d)|[\s:：,，;；–—\\-]{1,6}$/g
  return sentence
    .replace(emptyParentheses, '')
    .replace(separatorBeforeClosing, '')
    .replace(spaceBeforePunctuation, '')
    .replace(loosePunctuation, '')
}
