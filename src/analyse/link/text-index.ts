import { joined, verbatimWords, type Word } from '../../text/verbatim.ts'
import { weight } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { oncePerPage } from './per-page.ts'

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

/** A few milliseconds of work. */
const STEP_WEIGHT = 12_000
/** Normalising can lengthen text many times over, so the limit on a page's size does not bound its index. */
const MAX_INDEX_CHARS = 6 * 1024 * 1024

/** Builds an index in steps, so that a large page does not hold up the event loop. */
export class IndexBuilder {
  readonly #texts: readonly string[]
  readonly #parts: string[] = []
  readonly #starts: Uint8Array[] = []
  #next = 0
  #size = 0

  constructor(texts: readonly string[]) {
    this.#texts = texts
  }

  get isDone(): boolean {
    return this.#next >= this.#texts.length || this.#size > MAX_INDEX_CHARS
  }

  step(): void {
    const blocks: Word[][] = []
    for (let size = 0; size < STEP_WEIGHT && this.#next < this.#texts.length; this.#next += 1) {
      const text = this.#texts[this.#next] ?? ''
      blocks.push(verbatimWords(text.replace(GLUED_WORDS, ' ')))
      size += weight(text) + 1
    }
    this.#add(blocks)
  }

  finish(): TextIndex {
    while (!this.isDone) this.step()
    return new TextIndex(this.#parts.join(''), Buffer.concat(this.#starts))
  }

  #add(blocks: readonly Word[][]): void {
    const part = blocks.map(joined).join('')
    const starts = new Uint8Array(part.length)
    let position = 0
    for (const words of blocks) {
      const blockStart = position
      for (const { text, startsClause } of words) {
        starts[position] = startsClause ? STARTS.clause : STARTS.word
        position += text.length
      }
      if (words.length > 0) starts[blockStart] = STARTS.block
    }
    this.#parts.push(part)
    this.#starts.push(starts)
    this.#size += part.length
  }
}

const indexes = new WeakMap<Page, TextIndex | IndexBuilder>()

/** A search engine's extract is often the page's description, so that is searched too. */
function builderFor(page: Page): IndexBuilder {
  return new IndexBuilder([...page.blocks.map(({ text }) => text), page.description ?? ''])
}

/** The index of all of a page's text, built at first use. */
export function textIndexOf(page: Page): TextIndex {
  const held = indexes.get(page) ?? builderFor(page)
  const index = held instanceof IndexBuilder ? held.finish() : held
  indexes.set(page, index)
  return index
}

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
  return new IndexBuilder(texts).finish()
})

/** The index of a smaller page is built at once, and only if it is needed. */
const LARGE_PAGE_WEIGHT = 4 * STEP_WEIGHT

const isLarge = oncePerPage((page: Page): boolean => {
  let size = 0
  for (const { text } of page.blocks) {
    size += weight(text) + 1
    if (size > LARGE_PAGE_WEIGHT) return true
  }
  return false
})

/**
 * Builds a large page's index ahead of judging, a few milliseconds a step. Judging gives the same verdicts without
 * it, but may then hold the event loop for long. Callers that run it on one page at the same time share the work.
 */
export function* indexSteps(page: Page): Iterable<void> {
  if (!indexes.has(page) && isLarge(page)) indexes.set(page, builderFor(page))
  for (let held = indexes.get(page); held instanceof IndexBuilder; held = indexes.get(page)) {
    if (held.isDone) textIndexOf(page)
    else held.step()
    yield
  }
}
