// Finds the sentences of some pages that say most of a text.
import { isCapitalised, isCommon, type Term } from '../../text/tokens.ts'
import { isTableRow, NO_SENTENCE, type PageIndex, type Place } from './page-index.ts'
import { byScore, discounted, rank, type Ranked } from './rank.ts'

/** The weights of terms. An ordinary word weighs 1. */
const COMMON_WEIGHT = 0.4
const NAME_WEIGHT = 1.2
/** What a term counts for when it stands beside a sentence, or in its heading, and not in it. */
const CONTEXT_SHARE = 0.3
const HEADER_SHARE = 0.9
/** What a term counts for when it is found apart from the rest. */
const DISTANT_SHARE = 0.6
/** A title or a menu makes poorer evidence than a sentence of the main text that says the same. */
const TITLE_SHARE = 0.8
const SIDE_TEXT_SHARE = 0.95
/** These bound the work on a long page, where nearly every sentence shares some word with the text. */
const SHORTLIST_SENTENCES = 40
const HOLDERS_PER_TERM = 2
/** Of a long list of sources, only the pages with the best sentences are looked at closely. */
const SHORTLIST_PAGES = 6

/** A sentence that holds some of the terms. Its score counts those around it too, at a discount. */
export interface Hit extends Ranked, Place {
  /** The terms of its heading and of the page's titles. */
  readonly framing: readonly string[]
}

export interface Search {
  /** Rare terms and names weigh more. */
  readonly weights: ReadonlyMap<string, number>
  /** The terms that no page has. */
  readonly absent: ReadonlySet<string>
  /** Best first. */
  readonly hits: readonly Hit[]
  /** The few sentences that together say most of the text, the best first. */
  readonly passage: readonly Hit[]
}

function baseWeight({ token, key }: Term): number {
  const isLoneCharacter = token.unspaced && key.length === 1
  const isRoughFigure = token.figure && (token.figure.weak || key !== token.stem)
  if (isCommon(token) || isLoneCharacter || isRoughFigure) return COMMON_WEIGHT
  return isCapitalised(token) && token.start > 0 ? NAME_WEIGHT : 1
}

export function weightOf(terms: Iterable<string>, weights: ReadonlyMap<string, number>): number {
  let sum = 0
  for (const term of terms) sum += weights.get(term) ?? 0
  return sum
}

/** The best sentences, and the best few that hold each term. */
function shortlist(ranked: readonly Ranked[]): Ranked[] {
  const holders = new Map<string, number>()
  return ranked.filter(({ terms }, position) => {
    const isAmongFirstHolders = terms.some((term) => (holders.get(term) ?? 0) < HOLDERS_PER_TERM)
    for (const term of terms) holders.set(term, (holders.get(term) ?? 0) + 1)
    return position < SHORTLIST_SENTENCES || isAmongFirstHolders
  })
}

function hitsOn(index: PageIndex, ranked: readonly Ranked[], weights: ReadonlyMap<string, number>): Hit[] {
  const termsById = new Map(ranked.map(({ id, terms }) => [id, terms]))
  const termsAt = (id: number): readonly string[] => termsById.get(id) ?? []
  const titles = Array.from({ length: index.titleCount }, (_, id) => termsAt(id)).flat()
  return shortlist(ranked).map(({ id, terms }) => {
    const { block, lead = NO_SENTENCE } = index.sentence(id) ?? {}
    // The rows beside a row are about other things, and its header is part of what it says.
    const isRow = isTableRow(block)
    const around = new Set((isRow ? [lead] : [lead, id - 1, id + 1]).flatMap(termsAt)).difference(new Set(terms))
    const worth = weightOf(terms, weights) + (isRow ? HEADER_SHARE : CONTEXT_SHARE) * weightOf(around, weights)
    const shareOfText = block?.main ? 1 : SIDE_TEXT_SHARE
    const score = worth * (id < index.titleCount ? TITLE_SHARE : shareOfText)
    return { index, id, terms, score, framing: [...titles, ...termsAt(lead)] }
  })
}

export function areAdjacent(a: Place, b: Place): boolean {
  return a.index === b.index && Math.abs(a.id - b.id) === 1
}

/** Starts from the best sentence, and adds whichever brings most of what is still missing. */
function choosePassage(hits: readonly Hit[], weights: ReadonlyMap<string, number>, size: number): Hit[] {
  const passage: Hit[] = []
  const missing = new Map(weights)
  for (let next = hits[0]; next && passage.length < size;) {
    passage.push(next)
    for (const term of next.terms) missing.delete(term)
    next = undefined
    let bestGain = 0
    for (const hit of hits) {
      let gain = weightOf(hit.terms, missing)
      if (gain <= bestGain) continue
      if (!passage.some((chosen) => areAdjacent(chosen, hit))) gain *= DISTANT_SHARE
      if (gain > bestGain) [next, bestGain] = [hit, gain]
    }
  }
  return passage
}

/** `size` is the most sentences that the passage may have. */
export function search(terms: readonly Term[], indexes: readonly PageIndex[], size: number): Search {
  const wanted = new Map(terms.map((term) => [term.key, baseWeight(term)]))
  const counts = new Map<string, number>()
  const rankings = indexes.map((index) =>
    rank(wanted, (term) => {
      const holders = index.holdersOf(term)
      counts.set(term, (counts.get(term) ?? 0) + holders.length)
      return holders
    }),
  )
  const weights = new Map([...wanted].map(([term, weight]) => [term, discounted(weight, counts.get(term) ?? 0)]))
  const absent = new Set(wanted.keys().filter((term) => !counts.get(term)))
  const bestScoreOn = (at: number): number => weightOf(rankings[at]?.[0]?.terms ?? [], weights)
  const closest = [...indexes.keys()].sort((a, b) => bestScoreOn(b) - bestScoreOn(a)).slice(0, SHORTLIST_PAGES)
  const hits = closest.flatMap((at) => hitsOn(indexes[at] as PageIndex, rankings[at] ?? [], weights)).sort(byScore)
  return { weights, absent, hits, passage: choosePassage(hits, weights, size) }
}
