// Chooses the words of a page that a verdict rests on.
import { clip, MAX_EVIDENCE_CHARS, narrowed } from '../../text/clip.ts'
import { terms, termsOf, tokenize } from '../../text/tokens.ts'
import type { Passage, Place } from './page-index.ts'
import { type Search, weightOf } from './search.ts'

/** Stands between a table's header and a row further down. */
const OMISSION = ' … '
const MAX_HEADER_CHARS = 150
/** A further sentence is shown only if it adds more weight than a common word has. */
const SENTENCE_COST = 0.42
/** How many sentences away a further part of the statement is looked for. */
const REACH = 3
/** A sentence with more of the statement's terms than this is its evidence alone. */
const TELLING_SHARE = 0.75

/** The middle of the wanted terms in a text. */
function focusOf(text: string, wanted: Pick<ReadonlySet<string>, 'has'>): number {
  const shared = termsOf(tokenize(text)).filter(({ key }) => wanted.has(key))
  return shared[Math.floor(shared.length / 2)]?.token.start ?? 0
}

/**
 * The sentences from a place up to `last`, as a reader is shown them: a table's row after its header, and a long text
 * cut around the wanted terms.
 */
function shownPassage({ index, id }: Place, last: number, wanted: Pick<ReadonlySet<string>, 'has'>): Passage {
  const whole = index.passage(id, last)
  const cutTo = (length: number): Passage =>
    whole.text.length <= length ? whole : narrowed(whole, clip(whole.text, focusOf(whole.text, wanted), length))
  const header = index.headerOf(id)
  if (header === undefined) return cutTo(MAX_EVIDENCE_CHARS)

  const isNext = index.sentence(id)?.lead === id - 1 && header.length + whole.text.length < MAX_EVIDENCE_CHARS
  const opening = isNext ? `${header}\n` : clip(header, 0, MAX_HEADER_CHARS) + OMISSION
  const rows = cutTo(MAX_EVIDENCE_CHARS - opening.length)
  return { ...rows, text: opening + rows.text }
}

/** The sentence, grown towards the sentences near it that add most of the statement, while there is room. */
function widened({ index, id }: Place, found: Search): Passage {
  let best = { passage: index.passage(id, id), worth: 0 }
  const near = found.hits.filter(
    (hit) => hit.index === index && hit.id >= index.titleCount && Math.abs(hit.id - id) <= REACH,
  )
  const ends = [...new Set([id, ...near.map((hit) => hit.id)])]
  for (const first of ends.filter((end) => end <= id)) {
    for (const last of ends.filter((end) => end >= id)) {
      const held = new Set(near.flatMap((hit) => (hit.id >= first && hit.id <= last ? hit.terms : [])))
      const worth = weightOf(held, found.weights) - SENTENCE_COST * (last - first)
      if (worth <= best.worth) continue
      const passage = index.passage(first, last)
      if (passage.text.length <= MAX_EVIDENCE_CHARS) best = { passage, worth }
    }
  }
  return best.passage
}

export function evidenceAt(place: Place, found: Search): Passage {
  const { index, id } = place
  // Titles are no neighbours of the first block.
  const standsAlone = id < index.titleCount || index.headerOf(id) || index.textOf(id).length > MAX_EVIDENCE_CHARS
  return standsAlone ? shownPassage(place, id, found.weights) : widened(place, found)
}

/**
 * What to show of the sentences from a place up to `last`, which a model has pointed to. That is all of their main text,
 * since the model may have read any of them, unless one has most of the wanted terms.
 */
export function evidenceWithin({ index, id }: Place, last: number, wanted: ReadonlySet<string>): Passage {
  const ids = Array.from({ length: last - id + 1 }, (_, step) => id + step)
  const sharedBy = (each: number): number => new Set(terms(index.textOf(each))).intersection(wanted).size
  const telling = ids.find((each) => sharedBy(each) > TELLING_SHARE * wanted.size)
  const worthShowing = ids.filter((each) => index.sentence(each)?.block.main || sharedBy(each) > 0)
  const shown = telling === undefined ? worthShowing : [telling]
  return shownPassage({ index, id: shown[0] ?? id }, shown.at(-1) ?? last, wanted)
}
