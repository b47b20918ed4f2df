// Every statement of a document, whether or not it cites anything.
import { cut } from '../../text/sanitize.ts'
import type { Span } from '../../types/citation.ts'
import { MAX_SENTENCES } from '../../types/limits.ts'
import type { Range } from '../../types/range.ts'
import { type Passage, PassageSentences, passagesOf } from './claims.ts'
import type { ParsedDocument } from './document.ts'
import { lineNumbering, rewritten } from './lines.ts'
import { type NearbyRanges, nearbyRanges } from './nearby.ts'
import { plainText, wordCount } from './plain.ts'
import { isCiting, type Token } from './tokens.ts'

/** Of the headings and labels before a sentence, the model judge is shown this much. */
const MAX_CONTEXT_CHARS = 400
/** Without a figure, fewer words are a label such as "Savings.". Before a colon, or with no stop, a label may have more. */
const MIN_STATEMENT_WORDS = 3
const MAX_LABEL_WORDS = 6
/** Statements and labels together. This bounds the work on a text that is all labels. */
const MAX_READ = 3 * MAX_SENTENCES
const ALL_BOLD = /^(\*\*|__)(?:(?!\1).)+\1[:：]?$/s
const ENDS_IN_STOP = /[.!。！]["”’）)*_]*$/
const ENDS_IN_COLON = /[:：][*_]*$/
const QUESTION = /[?？]$/

export interface Statement {
  readonly text: string
  readonly at: Span
  /** The headings, labels and table header between it and the statement before. */
  readonly context?: string
  /** Where its sources may stand. Nowhere, for one that cites something itself. */
  readonly nearby: NearbyRanges
}

export interface Statements {
  readonly all: readonly Statement[]
  /** How many more there are, past the limit. */
  readonly pastLimit: number
}

/** A statement, while its passage is being read. */
interface Found extends Pick<Statement, 'text' | 'context'> {
  readonly range: Range
  readonly passage: Passage
  readonly citesItself: boolean
}

/** Whether words that cite nothing only name or announce what follows them. */
function isLabel(words: string, written: string, { block, isTableRow, start, end }: Passage): boolean {
  if (isTableRow) return false
  const isWholeLine = written.length === end - start
  if (QUESTION.test(words) || (ALL_BOLD.test(written) && !ENDS_IN_STOP.test(written))) return true
  if (/\d/.test(words)) return false
  const isPlainHeading = isWholeLine && block.depth === 0 && !ENDS_IN_STOP.test(written)
  if (isPlainHeading || ENDS_IN_COLON.test(written)) return wordCount(words) <= MAX_LABEL_WORDS
  // A list's item of one word says something of its lead-in.
  return wordCount(words) < MIN_STATEMENT_WORDS && !(isWholeLine && block.item)
}

/** The words of a heading or a label, with those of its links. */
function visibleWords(text: string, range: Range, tokens: readonly Token[]): string {
  const inside = tokens.filter(({ start, end }) => start >= range.start && end <= range.end)
  const wordsOf = (token: Token): string => {
    const { start, end } = token.kind === 'code' ? token : (token.words ?? { start: 0, end: 0 })
    return text.slice(start, end)
  }
  return plainText(rewritten(text, range, inside, wordsOf).slice(0, MAX_CONTEXT_CHARS))
}

class StatementFinder {
  readonly found: Found[] = []
  pastLimit = 0
  readonly #text: string
  #context = ''
  #read = 0

  constructor(text: string) {
    this.#text = text
  }

  read(passage: Passage): void {
    const sentences = new PassageSentences(this.#text, passage)
    const ranges = [...sentences.ranges()]
    const isWhole = passage.block.kind === 'heading' || passage.isTableHeader
    const citing = passage.tokens.filter(isCiting)
    let nextToken = 0
    for (const [index, range] of ranges.entries()) {
      this.#read += 1
      if (this.found.length >= MAX_SENTENCES || this.#read > MAX_READ) {
        if (!isWhole) this.pastLimit += ranges.length - index
        return
      }
      // A citation belongs to the last sentence that begins before it.
      const firstToken = nextToken
      while ((citing[nextToken]?.start ?? Infinity) < (ranges[index + 1]?.start ?? Infinity)) nextToken += 1
      const citesItself = nextToken > firstToken

      const text = sentences.claim(range)
      const written = this.#text.slice(range.start, range.end)
      if (text && (citesItself || !isLabel(text, written, passage))) {
        this.found.push({ text, range, passage, citesItself, context: this.#context || undefined })
        this.#context = ''
      } else if (!isWhole || index === 0) {
        this.#addContext(
          visibleWords(this.#text, isWhole ? passage : range, passage.tokens.slice(0, MAX_CONTEXT_CHARS)),
        )
      }
    }
  }

  /** Where there is too much, the nearest words are kept. */
  #addContext(words: string): void {
    const joined = [this.#context, words].filter(Boolean).join(' › ')
    this.#context = joined.length > MAX_CONTEXT_CHARS ? cut(words, MAX_CONTEXT_CHARS) : joined
  }
}

export function statementsOf(document: ParsedDocument): Statements {
  const finder = new StatementFinder(document.text)
  const passages = [...passagesOf(document.text, document.prose)]
  for (const passage of passages) finder.read(passage)

  const lineOf = lineNumbering(document.text)
  const nearby = nearbyRanges(document, passages, new Set(finder.found.map(({ passage }) => passage)))
  const all = finder.found.map(({ text, range, passage, citesItself, context }) => ({
    text,
    at: { ...range, line: lineOf(range.start) },
    context,
    nearby: citesItself ? [] : (nearby.get(passage) ?? []),
  }))
  return { all, pastLimit: finder.pastLimit }
}
