/** The parts of a page that a model is shown, and the check that its quote comes from them. */
import { hasPhrase } from '../../quirks/phrase.ts'
import { ORDERS } from '../../quirks/phrases/orders.ts'
import { weight } from '../../text/words.ts'
import type { ClaimPage } from '../../types/claim.ts'
import { clip, MAX_EVIDENCE_CHARS, textBetween } from './evidence.ts'
import { isInOtherLanguage } from './language.ts'
import { indexOf, type PageIndex } from './page-index.ts'
import { search } from './search.ts'
import { readStatement } from './statement.ts'

/** A shorter quote, in Latin letters, is on any page and proves nothing. */
const MIN_QUOTE_WEIGHT = 12
/** No more than this many of the best sentences are shown, each with its neighbours. */
const MAX_HITS = 6

export interface Excerpts {
  /** Unbroken stretches of the page, in its order. */
  readonly texts: readonly string[]
  /** If the page says the sentence at all, it is likely to do so in these. */
  readonly telling: boolean
}

/** The sentences of a page in the order in which they are worth showing. */
function* byWorth(sentence: string, index: PageIndex): Generator<number> {
  const { passage, hits } = search(readStatement(sentence), [index])
  const best = [...passage, ...hits.slice(0, MAX_HITS)].map(({ id }) => id)
  for (const id of best) yield* [id, index.sentence(id)?.lead ?? id]
  for (const id of best) yield* [id - 1, id + 1]
  // Across languages the search finds little, and a page's opening is the best guess.
  for (let id = 0; id < index.size; id += 1) if (index.sentence(id)?.block.main) yield id
  for (let id = 0; id < index.size; id += 1) yield id
}

export function excerptsOf(sentence: string, page: ClaimPage, maxChars: number): Excerpts {
  const index = indexOf(page)
  const chosen = new Set<number>()
  let chars = 0
  for (const id of byWorth(sentence, index)) {
    if (chosen.has(id) || !index.sentence(id)) continue
    chars += index.textOf(id).length + 1
    if (chars > maxChars && chosen.size > 0) break
    chosen.add(id)
  }
  const runs: [number, number][] = []
  for (const id of [...chosen].toSorted((a, b) => a - b)) {
    const last = runs.at(-1)
    if (last?.[1] === id - 1 && id !== index.titleCount) last[1] = id
    else runs.push([id, id])
  }
  const telling = index.complete && (chosen.size === index.size || !isInOtherLanguage(sentence, page))
  return { texts: runs.map(([first, last]) => textBetween(index, first, last).slice(0, maxChars)), telling }
}

export function givesOrders(excerpt: string): boolean {
  return hasPhrase(excerpt, ORDERS)
}

/** The letters and digits of a text in lower case, and where each one stands in it. */
function lettersOf(text: string): { letters: string; offsets: number[] } {
  const offsets: number[] = []
  let letters = ''
  // A point or a comma between digits is part of the number.
  for (const { 0: found, index } of text.matchAll(/[\p{L}\p{N}]|(?<=\d)[.,](?=\d)/gu)) {
    letters += found.toLowerCase()
    while (offsets.length < letters.length) offsets.push(index)
  }
  return { letters, offsets }
}

/** The page's own words for a quote, if the excerpts hold it. Case, spacing and punctuation may differ. */
export function findQuote(quote: string, texts: readonly string[]): string | undefined {
  const wanted = lettersOf(quote).letters
  if (weight(wanted) < MIN_QUOTE_WEIGHT) return undefined
  for (const text of texts) {
    const { letters, offsets } = lettersOf(text)
    const at = letters.indexOf(wanted)
    if (at < 0) continue
    const [start = 0, last = 0] = [offsets[at], offsets[at + wanted.length - 1]]
    // "12 nests" is no quote from "412 nests".
    if (/\d$/.test(text.slice(0, start)) && /^\d/.test(wanted)) continue
    const ending = /^.\d*[%.。]?/u.exec(text.slice(last))?.[0] ?? ''
    return clip(text.slice(start, last) + ending, 0, MAX_EVIDENCE_CHARS)
  }
  return undefined
}
