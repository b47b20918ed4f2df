import { joined, verbatimWords, type Word } from '../../text/verbatim.ts'
import type { Page } from '../../types/page.ts'
import { oncePerPage } from '../per-page.ts'

/** What begins at a position of the index. Each kind is also all the kinds below it. */
export const STARTS = { nothing: 0, word: 1, clause: 2, block: 3 } as const

/** Markup often glues a label to a sentence, as in "ShareThe court said". */
const GLUED_WORDS = /(?<=[a-z])(?=[A-Z][a-z])/g

/** On repetitive text, `indexOf` takes quadratic time for a longer string. So only the opening is searched for. */
const SEARCHED_CHARS = 200
/** Words that stand on a page this often, and never as cited, are not looked for further. */
export const MAX_OCCURRENCES = 50
/** A longer run of letters is read as several words, which bounds the walk to a word's end. */
const MAX_WORD_CHARS = 100

/** Text in its verbatim form, to search in, with a note of where its words begin. */
export class TextIndex {
  readonly text: string
  readonly #starts: Uint8Array

  constructor(text: string, starts: Uint8Array) {
    this.text = text
    this.#starts = starts
  }

  /** Where `run` first stands from `from` on, or -1. */
  find(run: string, from: number = 0): number {
    const opening = run.slice(0, SEARCHED_CHARS)
    let start = this.text.indexOf(opening, from)
    for (let tried = 0; start >= 0 && tried < MAX_OCCURRENCES; tried += 1) {
      if (this.text.startsWith(run, start)) return start
      start = this.text.indexOf(opening, start + 1)
    }
    return -1
  }

  has(run: string): boolean {
    return this.find(run) >= 0
  }

  /** One of `STARTS`. The end of the text counts as the start of a block. */
  startAt(position: number): number {
    return this.#starts[position] ?? STARTS.block
  }

  /** The word that begins at this position, or the rest of the word that it is in. */
  wordAt(position: number): string {
    let end = position + 1
    while (this.startAt(end) === STARTS.nothing && end - position < MAX_WORD_CHARS) end += 1
    return this.text.slice(position, end)
  }

  /** Up to `count` words before this position, the nearest first, back to the start of the clause or to `limit`. */
  wordsBefore(position: number, count: number, limit: number = 0): string[] {
    const found: string[] = []
    let end = position
    while (found.length < count && end > limit && this.startAt(end) < STARTS.clause) {
      let start = end - 1
      while (this.startAt(start) === STARTS.nothing && start > Math.max(0, end - MAX_WORD_CHARS)) start -= 1
      found.push(this.text.slice(start, end))
      end = start
    }
    return found
  }
}

/** Normalising can lengthen text many times over, so the limit on a page's size does not bound its index. */
const MAX_INDEX_CHARS = 6 * 1024 * 1024

function startsOf(words: readonly Word[], length: number): Uint8Array {
  const starts = new Uint8Array(length)
  let position = 0
  for (const { text, startsClause } of words) {
    starts[position] = startsClause ? STARTS.clause : STARTS.word
    position += text.length
  }
  starts[0] = STARTS.block
  return starts
}

/** Each text is one block. */
export function indexTexts(texts: readonly string[]): TextIndex {
  let whole = ''
  const starts: Uint8Array[] = []
  for (const text of texts) {
    if (whole.length > MAX_INDEX_CHARS) break
    const words = verbatimWords(text.replace(GLUED_WORDS, ' '))
    const part = joined(words)
    whole += part
    starts.push(startsOf(words, part.length))
  }
  return new TextIndex(whole, Buffer.concat(starts))
}

/** The index of all of a page's text. A search engine's extract is often the description, so that is in it too. */
export const textIndexOf = oncePerPage((page: Page): TextIndex =>
  indexTexts([...page.blocks.map(({ text }) => text), page.description ?? '']),
)

/** A dense first page has about this much text. */
const FIRST_PAGE_CHARS = 8000
/** A first page with less is a cover, and the title may be on the next. */
const COVER_CHARS = 300

/** The index of a PDF's first page. */
export const firstPageOf = oncePerPage((page: Page): TextIndex => {
  const texts: string[] = []
  let chars = 0
  let lastPage = 1
  for (const { text, page: number = 1 } of page.blocks) {
    if (chars < COVER_CHARS) lastPage = number
    if (number > lastPage || chars > FIRST_PAGE_CHARS) break
    texts.push(text)
    chars += text.length
  }
  return indexTexts(texts)
})
