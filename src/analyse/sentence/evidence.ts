/** Cuts the words of a page that a verdict rests on to a length that a reader can take in. */
import type { ClaimPage } from '../../types/claim.ts'
import { headerOf } from './lines.ts'
import type { PageIndex } from './page-index.ts'
import type { Search } from './search.ts'
import type { Statement } from './statement.ts'
import { termsOf, tokenize } from './tokens.ts'

export const MAX_EVIDENCE_CHARS = 400
/** Stands between a table's header and a row further down. */
const OMISSION = ' … '
const MAX_HEADER_CHARS = 150
/** A further sentence is shown only if it adds more weight than a common word has. */
const SENTENCE_COST = 0.42
/** How many sentences away a further part of the statement is looked for. */
const REACH = 3

/** The sentences from `first` to `last`, as the page has them. Blocks are parted by line breaks. */
export function textBetween(index: PageIndex, first: number, last: number): string {
  let text = ''
  for (let id = first; id <= last; id += 1) {
    const [previous, sentence] = [index.sentence(id - 1), index.sentence(id)]
    if (!sentence) continue
    if (id === first || !previous) text = index.textOf(id)
    else if (previous.block === sentence.block && previous.end <= sentence.start)
      text += sentence.block.text.slice(previous.end, sentence.end)
    else text += `${previous.block.text.slice(previous.end)}\n${sentence.block.text.slice(0, sentence.end)}`
  }
  return text.trim()
}

/** At most `length` characters of `text`, around `focus`, without cutting through a word or a character. */
export function clip(text: string, focus: number, length: number): string {
  if (text.length <= length) return text
  const start = Math.max(0, Math.min(Math.round(focus - length / 2), text.length - length))
  let part = text.slice(start, start + length)
  if (start > 0) part = part.replace(/^(?:[\x21-\x7e]{1,30}|[\udc00-\udfff])/, '')
  if (start + length < text.length) part = part.replace(/(?:[\x21-\x7e]{1,30}|[\ud800-\udbff])$/, '')
  return part.trim()
}

/** The middle of the statement's terms in a text. */
function focusOf(text: string, statement: Statement): number {
  const keys = new Set(statement.terms.map(({ key }) => key))
  const shared = termsOf(tokenize(text)).filter(({ key }) => keys.has(key))
  return shared[Math.floor(shared.length / 2)]?.token.start ?? 0
}

/** The sentence, grown towards the sentences near it that add most of the statement, while there is room. */
function widened(index: PageIndex, id: number, found: Search): string {
  let best = { text: index.textOf(id).trim(), worth: 0 }
  // Titles are no neighbours of the first block.
  if (id < index.titleCount) return best.text
  const near = found.hits.filter(
    (hit) => hit.index === index && hit.id >= index.titleCount && Math.abs(hit.id - id) <= REACH,
  )
  const ends = [...new Set([id, ...near.map((hit) => hit.id)])]
  for (const first of ends.filter((end) => end <= id)) {
    for (const last of ends.filter((end) => end >= id)) {
      const terms = new Set(near.flatMap((hit) => (hit.id >= first && hit.id <= last ? hit.terms : [])))
      const weight = [...terms].reduce((sum, term) => sum + (found.weights[term] ?? 0), 0)
      const worth = weight - SENTENCE_COST * (last - first)
      if (worth <= best.worth) continue
      const text = textBetween(index, first, last)
      if (text.length <= MAX_EVIDENCE_CHARS) best = { text, worth }
    }
  }
  return best.text
}

export interface Spot {
  readonly index: PageIndex
  readonly id: number
  /** Words that the evidence must show, if the sentence has to be cut. */
  readonly words?: string
}

export function evidenceAt({ index, id, words }: Spot, statement: Statement, found: Search): string {
  const text = index.textOf(id).trim()
  const cut = (length: number): string => {
    if (text.length <= length) return text
    return clip(text, words && text.includes(words) ? text.indexOf(words) : focusOf(text, statement), length)
  }
  const header = headerOf(index, id)
  if (header !== undefined) {
    const isNext = index.sentence(id)?.lead === id - 1 && header.length + text.length < MAX_EVIDENCE_CHARS
    const opening = isNext ? `${header}\n` : clip(header, 0, MAX_HEADER_CHARS) + OMISSION
    return opening + cut(MAX_EVIDENCE_CHARS - opening.length)
  }
  return text.length > MAX_EVIDENCE_CHARS ? cut(MAX_EVIDENCE_CHARS) : widened(index, id, found)
}

/** Which of the pages a claim's evidence is from, or -1. */
export function evidencePage({ evidence }: { evidence?: string }, pages: readonly (ClaimPage | undefined)[]): number {
  if (!evidence) return -1
  const pieces = evidence.split(OMISSION).flatMap((piece) => piece.split('\n').map((line) => line.trim()))
  const holds = (page: ClaimPage, piece: string): boolean =>
    page.blocks.some(({ text }) => text.includes(piece)) || page.titles.some((title) => title.includes(piece))
  return pages.findIndex((page) => page && pieces.every((piece) => holds(page, piece)))
}
