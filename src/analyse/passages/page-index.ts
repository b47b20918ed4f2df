// A page's sentences and their terms, worked out once however often the page is cited.
import { narrowed } from '../../text/clip.ts'
import type { Measure } from '../../text/figures-measure.ts'
import { sentenceRanges } from '../../text/sentences.ts'
import { termsOf, type Token, tokenize } from '../../text/tokens.ts'
import type { Evidence } from '../../types/judge.ts'
import type { Block, Page } from '../../types/page.ts'
import { oncePerPage } from '../per-page.ts'
import { Postings } from './postings.ts'
import { type Cell, cellsOf, isHeader } from './table.ts'
import { scalesOfRows } from './table-scales.ts'

/** About 300 printed pages. A longer page counts as cut off here. */
const MAX_INDEXED_CHARS = 1_000_000
/** Bounds the cost of a page of very short lines. */
const MAX_INDEXED_SENTENCES = 50_000
/** A block is parted into sentences this much at a time. */
const STRETCH_CHARS = 8000
/** Longer sentences are lists or unpunctuated text, and are read in parts. */
const MAX_SENTENCE_CHARS = 600
const MAX_TITLES = 3
export const NO_SENTENCE = -1

export type Passage = Evidence<Page>

/** Names one sentence of a page. */
export interface Place {
  readonly index: PageIndex
  readonly id: number
}

/** A sentence, a heading or a table row. */
export interface PageSentence {
  readonly block: Block
  readonly start: number
  readonly end: number
  /** The sentence that says what this one is about: a row's header, a list's opening, or the last heading. */
  readonly lead: number
}

/** In the page's text, this stands before each block that has no gap of its own. */
const BLOCK_GAP = '\n'
const FIELDS = 4

/** Four numbers for each sentence, and one for each of its terms. No text is copied. */
export class PageIndex {
  readonly page: Page
  /** The whole page was read and indexed. */
  readonly complete: boolean
  /** The page's titles, then its blocks. */
  readonly #blocks: readonly Block[]
  /** Where each block starts in the page's text. */
  readonly #offsets: number[] = []
  /** The block, start, end and lead of each sentence. */
  readonly #sentences: Int32Array
  readonly #postings: Postings
  readonly #scales: ReadonlyMap<Block, readonly Measure[]>

  constructor(page: Page) {
    this.page = page
    this.#blocks = titlesOf(page).concat(page.blocks)
    let offset = 0
    for (const { gap = BLOCK_GAP, text } of this.#blocks) {
      this.#offsets.push(offset + gap.length)
      offset += gap.length + text.length
    }
    const { fields, isWhole } = splitIntoSentences(this.#blocks)
    this.#sentences = new Int32Array(fields)
    this.complete = page.complete && isWhole
    this.#scales = scalesOfRows(page.blocks, page.format === 'html')
    this.#postings = new Postings(this.size, (id) => termsOf(this.tokensOf(id)).map(({ key }) => key))
  }

  get size(): number {
    return this.#sentences.length / FIELDS
  }

  /** The first sentences are the page's titles. */
  get titleCount(): number {
    return Math.min(this.size, titlesOf(this.page).length)
  }

  sentence(id: number): PageSentence | undefined {
    if (id < 0 || id >= this.size) return undefined
    const [block = 0, start = 0, end = 0, lead = NO_SENTENCE] = this.#sentences.subarray(id * FIELDS, (id + 1) * FIELDS)
    return { block: this.#blocks[block] as Block, start, end, lead }
  }

  textOf(id: number): string {
    const sentence = this.sentence(id)
    return sentence?.block.text.slice(sentence.start, sentence.end) ?? ''
  }

  /** The sentences from `first` to `last`, as the page has them. */
  passage(first: number, last: number): Passage {
    const [firstBlock = 0, start = 0] = this.#sentences.subarray(first * FIELDS)
    const [lastBlock = 0, , end = 0] = this.#sentences.subarray(last * FIELDS)
    const blocks = this.#blocks.slice(firstBlock, lastBlock + 1)
    const whole = blocks.map(({ gap = BLOCK_GAP, text }, at) => (at === 0 ? text : gap + text)).join('')
    const offset = this.#offsets[firstBlock] ?? 0
    const range = { start: offset + start, end: (this.#offsets[lastBlock] ?? 0) + end }
    const text = whole.slice(start, range.end - offset)
    return narrowed({ page: this.page, range, text }, text.trim())
  }

  /** The header of the table that a sentence is a row of. */
  headerOf(id: number): string | undefined {
    const sentence = this.sentence(id)
    if (!sentence || !isTableRow(sentence.block) || !isTableRow(this.sentence(sentence.lead)?.block)) return undefined
    const firstRow = this.textOf(sentence.lead)
    return isHeader(firstRow) ? firstRow : undefined
  }

  /** In a table's row, a figure has the scale and the unit that its column gives it. */
  tokensOf(id: number): Token[] {
    const text = this.textOf(id)
    if (!isTableRow(this.sentence(id)?.block)) return tokenize(text)
    return this.cellsOf(id).flatMap(({ tokens }) => tokens)
  }

  cellsOf(id: number): Cell[] {
    const block = this.sentence(id)?.block
    return cellsOf(this.textOf(id), this.headerOf(id), block && this.#scales.get(block))
  }

  /** The sentences that hold a term, in order. */
  holdersOf(term: string): number[] {
    return this.#postings.holdersOf(term)
  }
}

function titlesOf(page: Page): Block[] {
  const titles = page.titles.filter((title) => title.trim()).slice(0, MAX_TITLES)
  return titles.map((title) => ({ kind: 'heading', text: title.slice(0, MAX_SENTENCE_CHARS), main: false }))
}

/** Where to end a stretch that begins at `start` and may be `length` long: at the best break in its second half. */
function endOfStretch(text: string, start: number, length: number): number {
  if (text.length - start <= length) return text.length
  const middle = start + length / 2
  const secondHalf = text.slice(middle, start + length)
  for (const mark of ['。', '. ', '\n', '；', '; ', '，', ', ', ' ']) {
    const at = secondHalf.lastIndexOf(mark)
    if (at >= 0) return middle + at + mark.length
  }
  return start + length
}

function* stretchesOf(text: string, length: number): Generator<readonly [number, string]> {
  for (let start = 0; start < text.length;) {
    const end = endOfStretch(text, start, length)
    yield [start, text.slice(start, end)]
    start = end
  }
}

/** Pages are also laid out with tables. A long row, or one of a single cell, is running text. */
export function isTableRow(block: Pick<Block, 'kind' | 'text'> | undefined): boolean {
  return block?.kind === 'row' && block.text.length <= MAX_SENTENCE_CHARS && block.text.includes('|')
}

/** The start and end of each sentence. Rows and headings are kept whole. */
export function* spansOf(text: string, kind: Block['kind']): Generator<readonly [number, number]> {
  for (const [offset, stretch] of stretchesOf(text, STRETCH_CHARS)) {
    // A line break before a small letter is the wrapping of a line, not the end of a sentence.
    const unwrapped = kind === 'code' ? stretch : stretch.replace(/\n(?=\p{Ll})/gu, ' ')
    const isWhole = kind === 'heading' || isTableRow({ kind, text })
    for (const { start, end } of isWhole ? [{ start: 0, end: stretch.length }] : sentenceRanges(unwrapped)) {
      for (const [partStart, part] of stretchesOf(stretch.slice(start, end), MAX_SENTENCE_CHARS))
        yield [offset + start + partStart, offset + start + partStart + part.length]
    }
  }
}

/** The lead of a block's sentences, given the block before it and that block's last sentence. */
function leadOf(
  block: Block,
  previous: Block | undefined,
  last: { id: number; lead: number; heading: number },
): number {
  if (block.kind === 'row' && previous?.kind === 'row') return last.lead === last.heading ? last.id : last.lead
  if (block.kind !== 'item' || !previous) return last.heading
  if (previous.kind === 'item') return last.lead
  return previous.kind === 'paragraph' ? last.id : last.heading
}

function splitIntoSentences(blocks: readonly Block[]): { fields: number[]; isWhole: boolean } {
  const fields: number[] = []
  const last = { id: NO_SENTENCE, lead: NO_SENTENCE, heading: NO_SENTENCE }
  let chars = 0
  for (const [blockNumber, block] of blocks.entries()) {
    last.lead = leadOf(block, blocks[blockNumber - 1], last)
    for (const [start, end] of spansOf(block.text, block.kind)) {
      if (chars > MAX_INDEXED_CHARS || last.id + 1 >= MAX_INDEXED_SENTENCES) return { fields, isWhole: false }
      fields.push(blockNumber, start, end, last.lead)
      last.id += 1
      chars += end - start
    }
    if (block.kind === 'heading') last.heading = last.id
  }
  return { fields, isWhole: true }
}

export const indexOf = oncePerPage((page: Page) => new PageIndex(page))
