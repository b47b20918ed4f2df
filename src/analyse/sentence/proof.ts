// What the near copies on its pages prove of a statement.
import { isDate, isSumOfTwo } from '../../text/figures-compare.ts'
import { keysOfFigure, sizeOf, termsOf, type Token, tokenize } from '../../text/tokens.ts'
import type { Figure } from '../../types/figure.ts'
import type { Place } from '../passages/page-index.ts'
import type { Hit, Search } from '../passages/search.ts'
import type { MissingFigure } from './figures.ts'
import { type Copy, nearCopy } from './near-copy.ts'
import type { Part, Statement } from './statement.ts'
import { cellCopy } from './table-copy.ts'

/** A sentence is compared with this many of the page's, of those that have this share of its words. */
const MAX_CANDIDATES = 6
const MIN_CANDIDATE_SHARE = 0.5
/** A figure is contradicted only by a sentence with this many other words of the statement. */
const MIN_WORDS_FOR_CONFLICT = 2
/** A sentence that has the statement's own figure and this share of its words may be what it rests on. */
const OTHER_SOURCE_SHARE = 0.3
/** Between two statements that could each stand alone, and may be from two pages. */
const JOINT = /, (?:and|but|while) |; |；/
const MIN_JOINED_WORDS = 4

export interface Proof {
  readonly support: 'supported' | 'conflict'
  readonly place: Place
}

/** The share of a sentence's words, figures aside, that are among some terms. */
function shareOfWords({ tokens }: Part, terms: readonly string[]): number {
  const keys = new Set(termsOf(tokens).flatMap(({ key, token }) => (token.figure ? [] : key)))
  return keys.size > 0 ? keys.intersection(new Set(terms)).size / keys.size : 1
}

function copiesOf(part: Part, { hits }: Search): Copy[] {
  const shareIn = ({ terms, framing }: Hit): number => shareOfWords(part, [...terms, ...framing])
  return hits
    .values()
    .filter((hit) => shareIn(hit) >= MIN_CANDIDATE_SHARE)
    .take(MAX_CANDIDATES)
    .map((hit) => cellCopy(part, hit) ?? nearCopy(part, hit))
    .filter((copy) => copy !== undefined)
    .toArray()
}

/** The copy that supports a sentence, or its first half where each half has one. */
function supportOf(part: Part, copies: readonly Copy[], found: Search): Copy | undefined {
  const isSame = ({ kind }: Copy): boolean => kind === 'same'
  const halves = part.text.split(JOINT).map((text) => ({ text, tokens: tokenize(text) }))
  const isJoined = halves.length > 1 && halves.every(({ tokens }) => sizeOf(tokens) >= MIN_JOINED_WORDS)
  if (copies.some(isSame) || !isJoined) return copies.find(isSame)
  // A half that starts inside a page's sentence may have another subject there.
  const opensSentence = ({ tokens }: Part, { place }: Copy): boolean =>
    termsOf(tokens)[0]?.key === termsOf(place.index.tokensOf(place.id))[0]?.key
  const each = halves.map((half) => copiesOf(half, found).find((copy) => isSame(copy) && opensSentence(half, copy)))
  return each.every(Boolean) ? each[0] : undefined
}

/** Another sentence has the figure with some of the statement's words, and so may say it in its own way. */
function isStatedElsewhere(figure: Figure, part: Part, { place }: Copy, { hits }: Search): boolean {
  const keys = keysOfFigure(figure)
  return hits.some((hit) => {
    const hasFigure = hit !== place && hit.terms.some((term) => keys.includes(term))
    return hasFigure && shareOfWords(part, hit.terms) >= OTHER_SOURCE_SHARE
  })
}

function isConflict(copy: Copy, part: Part, found: Search, missing: readonly MissingFigure[]): boolean {
  const { kind, changed, isExact, place } = copy
  const { furniture, linked } = place.index.sentence(place.id)?.block ?? {}
  // A teaser for another article is about another month or another place.
  if (furniture || linked || sizeOf(part.tokens.filter(({ figure }) => !figure)) < MIN_WORDS_FOR_CONFLICT) return false
  if (kind !== 'other-figure') return kind === 'denied'

  const figures = changed.map(({ claimed }) => claimed.figure as Figure)
  const isOtherOccasion = figures.some(isDate) && !figures.every(isDate)
  const stated = place.index.tokensOf(place.id).flatMap(({ figure }) => figure ?? [])
  if (isOtherOccasion || figures.some((figure) => isSumOfTwo(figure, stated))) return false
  const isMissing = (claimed: Token): boolean => missing.some(({ token }) => token === claimed)
  if (changed.every(({ claimed }) => isMissing(claimed))) return true
  return isExact && !figures.some((figure) => isStatedElsewhere(figure, part, copy, found))
}

/** Each sentence of the statement needs a copy to support it, and one that is contradicted is enough for a conflict. */
export function proofOf({ parts }: Statement, found: Search, missing: readonly MissingFigure[]): Proof | undefined {
  const supporting: Copy[] = []
  for (const part of parts) {
    const copies = copiesOf(part, found)
    const support = supportOf(part, copies, found)
    const conflict = support ? undefined : copies.find((copy) => isConflict(copy, part, found, missing))
    if (conflict) return { support: 'conflict', place: conflict.place }
    if (support) supporting.push(support)
  }
  const [first] = supporting
  return first && supporting.length === parts.length ? { support: 'supported', place: first.place } : undefined
}
