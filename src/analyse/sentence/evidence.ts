/** Chooses the words of a page that a verdict rests on. */
import { clip, MAX_EVIDENCE_CHARS, narrowed } from '../../text/clip.ts'
import { headerOf } from './lines.ts'
import type { PageIndex, Passage } from './page-index.ts'
import type { Search } from './search.ts'
import type { Statement } from './statement.ts'
import { termsOf, tokenize } from './tokens.ts'

/** Stands between a table's header and a row further down. */
const OMISSION = ' … '
const MAX_HEADER_CHARS = 150
/** A further sentence is shown only if it adds more weight than a common word has. */
const SENTENCE_COST = 0.42
/** How many sentences away a further part of the statement is looked for. */
const REACH = 3

/** The middle of the statement's terms in a text. */
function focusOf(text: string, statement: Statement): number {
  const keys = new Set(statement.terms.map(({ key }) => key))
  const shared = termsOf(tokenize(text)).filter(({ key }) => keys.has(key))
  return shared[Math.floor(shared.length / 2)]?.token.start ?? 0
}

/** The sentence, grown towards the sentences near it that add most of the statement, while there is room. */
function widened(index: PageIndex, id: number, found: Search): Passage {
  let best = { passage: index.passage(id, id), worth: 0 }
  // Titles are no neighbours of the first block.
  if (id < index.titleCount) return best.passage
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
      const passage = index.passage(first, last)
      if (passage.text.length <= MAX_EVIDENCE_CHARS) best = { passage, worth }
    }
  }
  return best.passage
}

export interface Spot {
  readonly index: PageIndex
  readonly id: number
  /** Words that the evidence must show, if the sentence has to be cut. */
  readonly words?: string
}

export function evidenceAt({ index, id, words }: Spot, statement: Statement, found: Search): Passage {
  const sentence = index.passage(id, id)
  const { text } = sentence
  const cut = (length: number): Passage => {
    if (text.length <= length) return sentence
    const focus = words && text.includes(words) ? text.indexOf(words) : focusOf(text, statement)
    return narrowed(sentence, clip(text, focus, length))
  }
  const header = headerOf(index, id)
  if (header !== undefined) {
    const isNext = index.sentence(id)?.lead === id - 1 && header.length + text.length < MAX_EVIDENCE_CHARS
    const opening = isNext ? `${header}\n` : clip(header, 0, MAX_HEADER_CHARS) + OMISSION
    const row = cut(MAX_EVIDENCE_CHARS - opening.length)
    return { ...row, text: opening + row.text }
  }
  return text.length > MAX_EVIDENCE_CHARS ? cut(MAX_EVIDENCE_CHARS) : widened(index, id, found)
}
