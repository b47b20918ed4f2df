/** Finds the sentences of the cited pages that say most of a statement. */
import { WantedKeys } from './hashes.ts'
import { isTableRow, NO_SENTENCE, type PageIndex } from './page-index.ts'
import type { Statement } from './statement.ts'
import { isCommon, type Term, type Token } from './tokens.ts'

/** The weights of terms. An ordinary word weighs 1. */
const COMMON_WEIGHT = 0.4
const NAME_WEIGHT = 1.2
/** How fast a term loses weight with the number of sentences that hold it. */
const REPEAT_DISCOUNT = 0.3
/** What a term counts for when it stands beside a sentence, or in its heading, and not in it. */
const CONTEXT_SHARE = 0.3
const HEADER_SHARE = 0.9
/** What a term counts for when it is found apart from the rest. */
const DISTANT_SHARE = 0.6
/** A title or a menu makes poorer evidence than a sentence of the main text that says the same. */
const TITLE_SHARE = 0.8
const SIDE_TEXT_SHARE = 0.95
/** A passage has this many sentences, and one more for each further sentence of the statement and each further page. */
const PASSAGE_SENTENCES = 3
const MAX_PASSAGE_SENTENCES = 8
/** These bound the work on a long page, where nearly every sentence shares some word with the statement. */
const SHORTLIST_SENTENCES = 60
const HOLDERS_PER_TERM = 3

/** A sentence that holds some of the statement's terms. */
export interface Hit {
  readonly index: PageIndex
  readonly id: number
  /** Positions in the statement's `terms`. */
  readonly terms: readonly number[]
  /** The weight of its terms and, at a discount, of those around it. */
  readonly score: number
}

export interface Search {
  /** Of each of the statement's terms: rare ones and names weigh more. */
  readonly weights: readonly number[]
  /** How many sentences hold each term. */
  readonly counts: readonly number[]
  /** Best first. */
  readonly hits: readonly Hit[]
  /** The few sentences that together say most of the statement, the best first. */
  readonly passage: readonly Hit[]
  /** The terms of the titles, and of the headings above the passage. */
  readonly framing: ReadonlySet<number>
}

function weightOf({ token, key }: Term, count: number, named: ReadonlySet<Token>): number {
  const isLoneCharacter = token.dense && key.length === 1
  const isRoughFigure = token.figure && key !== token.key
  const saysLittle = isCommon(token) || isLoneCharacter || isRoughFigure || token.figure?.weak
  const weight = named.has(token) ? NAME_WEIGHT : saysLittle ? COMMON_WEIGHT : 1
  return weight / (1 + REPEAT_DISCOUNT * Math.log(Math.max(1, count)))
}

function leadOf(index: PageIndex, id: number): number {
  return index.sentence(id)?.lead ?? NO_SENTENCE
}

/** The sentences of a page that are worth a closer look: the heaviest, and the first few that hold each term. */
function shortlist(index: PageIndex, wanted: WantedKeys, weights: readonly number[]): Set<number> {
  const ids = new Set<number>()
  const sums = new Float32Array(index.size)
  const holders = new Uint32Array(weights.length)
  index.scan(wanted, (id, term) => {
    sums[id] = (sums[id] ?? 0) + (weights[term] ?? 0)
    holders[term] = (holders[term] ?? 0) + 1
    if (holders[term] <= HOLDERS_PER_TERM) ids.add(id)
  })
  const lightest = sums.toSorted().at(-SHORTLIST_SENTENCES) ?? 0
  let room = SHORTLIST_SENTENCES
  for (const [id, sum] of sums.entries()) {
    const isTied = sum === lightest && sum > 0 && room > 0
    if (sum > lightest || isTied) ids.add(id)
    if (isTied) room -= 1
  }
  return ids
}

function hitAt(index: PageIndex, id: number, wanted: WantedKeys, weights: readonly number[]): Hit {
  const counted = new Set<number>()
  const weighNew = (sentence: number): number => {
    let sum = 0
    for (const term of index.termsIn(sentence, wanted)) {
      if (!counted.has(term)) sum += weights[term] ?? 0
      counted.add(term)
    }
    return sum
  }
  const own = weighNew(id)
  const terms = [...counted]
  const block = index.sentence(id)?.block
  const lead = weighNew(leadOf(index, id))
  // The rows beside a row are about other things, and its header is part of what it says.
  const around = isTableRow(block) ? HEADER_SHARE * lead : CONTEXT_SHARE * (lead + weighNew(id - 1) + weighNew(id + 1))
  const shareOfText = block?.main ? 1 : SIDE_TEXT_SHARE
  return { index, id, terms, score: (own + around) * (id < index.titleCount ? TITLE_SHARE : shareOfText) }
}

export function areAdjacent(a: Hit, b: Hit): boolean {
  return a.index === b.index && Math.abs(a.id - b.id) === 1
}

/** Starts from the best sentence, and adds whichever brings most of what is still missing. */
function choosePassage(hits: readonly Hit[], weights: readonly number[], size: number): Hit[] {
  const passage: Hit[] = []
  const missing = [...weights]
  for (let next = hits[0]; next && passage.length < size;) {
    passage.push(next)
    for (const term of next.terms) missing[term] = 0
    next = undefined
    let bestGain = 0
    for (const hit of hits) {
      let gain = 0
      for (const term of hit.terms) gain += missing[term] ?? 0
      if (gain <= bestGain) continue
      if (!passage.some((chosen) => areAdjacent(chosen, hit))) gain *= DISTANT_SHARE
      if (gain > bestGain) [next, bestGain] = [hit, gain]
    }
  }
  return passage
}

export function search(statement: Statement, indexes: readonly PageIndex[]): Search {
  const wanted = new WantedKeys(statement.terms.map(({ key }) => key))
  const counts = statement.terms.map(() => 0)
  const count = (_: number, term: number): void => {
    counts[term] = (counts[term] ?? 0) + 1
  }
  for (const index of indexes) index.scan(wanted, count)
  const named = new Set(statement.names.flatMap(({ tokens }) => tokens))
  const weights = statement.terms.map((term, position) => weightOf(term, counts[position] ?? 0, named))

  const hits = indexes
    .flatMap((index) => Array.from(shortlist(index, wanted, weights), (id) => hitAt(index, id, wanted, weights)))
    .toSorted((a, b) => b.score - a.score || a.id - b.id)
  const size = PASSAGE_SENTENCES + (statement.parts.length - 1) + (indexes.length - 1)
  const passage = choosePassage(hits, weights, Math.min(size, MAX_PASSAGE_SENTENCES))
  const framing = passage.flatMap(({ index, id }) => {
    const titles = Array.from({ length: index.titleCount }, (_, title) => title)
    return [...titles, leadOf(index, id)].flatMap((frame) => index.termsIn(frame, wanted))
  })
  return { weights, counts, hits, passage, framing: new Set(framing) }
}
