// Whether a sentence is a near copy of one on a page: its words in the page's order, with none swapped.
import { HEDGES } from '../../quirks/phrases/hedges.ts'
import { type Change, diff } from '../../text/diff.ts'
import { compareFigures, isDate, yearOf } from '../../text/figures-compare.ts'
import { isCapitalised, isContent, sizeOf, type Token } from '../../text/tokens.ts'
import { wordSet } from '../../text/words.ts'
import type { Figure } from '../../types/figure.ts'
import { NO_SENTENCE, type Place } from '../passages/page-index.ts'
import { givesYear, isPageDate } from './figures.ts'
import type { Part } from './statement.ts'

/** Fillers that say who did what to whom, and how surely. A copy keeps them. */
const SIGNIFICANT_FILLERS = wordSet(
  'by from to into over than or if may might could would should must will some any each both',
  '被 把 或 将 如果 可以 一些',
)
/** A phrase that opens with one of these means the same at either end of its sentence. */
const MOVABLE_PHRASE = wordSet('in on at during since')
/** Between two words, this shows that the second one starts a phrase of its own. */
const OPENS_PHRASE = /^ (?:that |the |an? )|的/
/** A copy may leave out this many words in one place, such as "occupied" from "412 occupied nests". */
const MAX_OMITTED_WORDS = 3
/** It may take this share of its words from the page's title, or from the heading above. */
const MAX_ADDED_SHARE = 1 / 3

/** A figure of the sentence, and the other one that the page has in its place. */
export interface ChangedFigure {
  readonly claimed: Token
  readonly stated: Token
}

export interface Copy {
  /** `same` figures and polarity, an `other-figure`, or `denied` by just one of the two. */
  readonly kind: 'same' | 'other-figure' | 'denied'
  readonly place: Place
  readonly changed: readonly ChangedFigure[]
  /** It leaves no word out of the clauses that it copies. */
  readonly isExact: boolean
}

/** The tokens that a copy must keep. "Rose by 5%" is "rose 5%". */
export function significant(tokens: readonly Token[]): Token[] {
  return tokens.filter(({ kind, stem }, at) => {
    if (kind !== 'filler') return true
    const isSignificant = SIGNIFICANT_FILLERS.has(stem) || stem.startsWith('not ')
    return isSignificant && !(stem === 'by' && tokens[at + 1]?.figure)
  })
}

function hasFigure(tokens: readonly Token[]): boolean {
  return tokens.some(({ figure }) => figure)
}

/** The tokens as they stand, and with an opening phrase such as "In May," moved to the end. */
function ordersOf(tokens: readonly Token[]): (readonly Token[])[] {
  const [first, second] = tokens
  if (!first || !MOVABLE_PHRASE.has(first.stem)) return [significant(tokens)]
  const length = second?.figure && isDate(second.figure) ? 2 : tokens.findIndex(({ clause }) => clause > 0)
  const moved = length > 0 ? [[...tokens.slice(length), ...tokens.slice(0, length)]] : []
  return [tokens, ...moved].map(significant)
}

/** A figure must be the page's, or a fair rounding of it. "22%" is not "up to 22%". */
export function isSameToken(ours: Token, theirs: Token, { index }: Place): boolean {
  if (!ours.figure || !theirs.figure) return ours.stem === theirs.stem && !ours.figure && !theirs.figure
  const agreement = compareFigures(ours.figure, theirs.figure)
  if (agreement === 'yearless') return givesYear(index, yearOf(ours.figure))
  const [claimed, stated] = [ours.figure.values[0], theirs.figure.values[0]]
  const dropsLimit = stated.kind === 'quantity' && stated.bound === 'under' && !('bound' in claimed && claimed.bound)
  return agreement === 'same' && !dropsLimit
}

export function isOtherFigure({ figure: ours }: Token, { figure: theirs }: Token): boolean {
  return ours !== undefined && theirs !== undefined && !ours.weak && compareFigures(ours, theirs) === 'different'
}

/** "2000" reads as a year, and yet "2000 nests" is another count than "412 nests". */
function isYearAgainstCount(our: Token, their: Token, ours: readonly Token[], theirs: readonly Token[]): boolean {
  if (!/^\d{4}$/.test(our.text) || !/^[\d,]+$/.test(their.text)) return false
  const noun = ours[ours.indexOf(our) + 1]
  const nextWords = theirs.slice(theirs.indexOf(their) + 1).slice(0, 1 + MAX_OMITTED_WORDS)
  const isCount = compareFigures(our.figure as Figure, their.figure as Figure) === 'unrelated'
  return isCount && noun?.clause === our.clause && nextWords.some(({ stem }) => stem === noun.stem)
}

/** The stems of the page's title and of the heading above a sentence, which name what it is about. */
export function subjectOf({ index, id }: Place): Set<string> {
  const ids = [index.titleCount > 0 ? 0 : NO_SENTENCE, index.sentence(id)?.lead ?? NO_SENTENCE]
  return new Set(ids.flatMap((each) => index.tokensOf(each)).map(({ stem }) => stem))
}

/** Two tokens are one word or one name, as in "Nano-vLLM" and "New York". */
function areOneName(first: Token | undefined, second: Token | undefined, text: string): boolean {
  if (!first || !second || first.unspaced || second.unspaced) return false
  const between = text.slice(first.end, second.start)
  return /^[-‑/]?$/.test(between) || (between === ' ' && isCapitalised(first) && isCapitalised(second))
}

/** Words that only describe, as "on the second floor" does. A name or a figure says which thing is meant. */
function onlyDescribe(omitted: readonly Token[], mayName: boolean): boolean {
  const describes = (token: Token): boolean =>
    token.figure ? token.figure.weak === true : mayName || !isCapitalised(token)
  return omitted.some(isContent) && omitted.every(describes) && sizeOf(omitted) <= MAX_OMITTED_WORDS
}

/**
 * Whether the page's words at one place can be left out, and the rest still mean what it did. Where a figure was
 * changed, the copy only has to be about the same thing.
 */
function mayOmit(change: Change<Token>, stated: readonly Token[], text: string, isChanged: boolean): boolean {
  const { theirs: omitted, theirStart } = change
  const [before, after] = [stated[theirStart - 1], stated[theirStart + omitted.length]]
  const [first, last] = [omitted[0], omitted.at(-1)] as [Token, Token]
  if (omitted.some(({ kind }) => kind === 'negation')) return false
  if (areOneName(before, first, text) || areOneName(last, after, text)) return false
  if (!after) return true
  if (before)
    return before.clause === after.clause && onlyDescribe(omitted, isChanged || hasFigure(stated.slice(0, theirStart)))

  // What stands right before the copy may narrow it, as in "US sales rose".
  const isApart = last.clause !== after.clause || OPENS_PHRASE.test(text.slice(last.end, after.start))
  return isApart || isChanged || (!last.unspaced && onlyDescribe(omitted, false))
}

/** A copy may name what the page leaves to its title, its heading or its date. */
function mayAdd(added: readonly Token[], ours: readonly Token[], stated: readonly Token[], place: Place): boolean {
  if (added.length === 0) return true
  if (sizeOf(added) > MAX_ADDED_SHARE * sizeOf(ours)) return false
  const subject = subjectOf(place)
  const hasOwnDate = stated.some(({ figure }) => figure && isDate(figure))
  return added.every(({ kind, stem, figure, unspaced }) => {
    if (figure) return isDate(figure) && !hasOwnDate && (subject.has(stem) || isPageDate(figure, place.index))
    // A word that the page's sentence has elsewhere was moved, and so may be said of something else.
    return kind === 'word' && !unspaced && subject.has(stem) && stated.every((other) => other.stem !== stem)
  })
}

/** The only change is a negation, with something after it to deny. A "No" in a cell of its own denies nothing. */
function isDenial(changes: readonly Change<Token>[], ours: readonly Token[], theirs: readonly Token[]): boolean {
  const [change] = changes
  if (!change || changes.length > 1 || change.ours.length + change.theirs.length > 1) return false
  const [negation, next] = change.ours.length > 0 ? ours.slice(change.ourStart) : theirs.slice(change.theirStart)
  return negation?.kind === 'negation' && next?.clause === negation.clause
}

function copyOf(ours: readonly Token[], theirs: readonly Token[], place: Place, anyFigure: boolean): Copy | undefined {
  const isSame = (our: Token, their: Token): boolean => isSameToken(our, their, place)
  const isOther = (our: Token, their: Token): boolean =>
    isOtherFigure(our, their) || isYearAgainstCount(our, their, ours, theirs)
  const changes = diff(ours, theirs, (our, their) => isSame(our, their) || (anyFigure && isOther(our, their)))
  const added = changes.flatMap((change) => change.ours)
  const omitted = changes.flatMap((change) => change.theirs)
  const copied = theirs.filter((token) => !omitted.includes(token))
  const changed = ours
    .filter((token) => !added.includes(token))
    .map((claimed, at) => ({ claimed, stated: copied[at] as Token }))
    .filter(({ claimed, stated }) => !isSame(claimed, stated))
  if (changed.length === 0 && isDenial(changes, ours, theirs)) return { kind: 'denied', place, changed, isExact: true }

  const text = place.index.textOf(place.id)
  const isHarmless = (change: Change<Token>): boolean =>
    change.theirs.length === 0 || (change.ours.length === 0 && mayOmit(change, theirs, text, changed.length > 0))
  if (!changes.every(isHarmless) || !mayAdd(added, ours, theirs, place)) return undefined
  const clauses = new Set(copied.map(({ clause }) => clause))
  const isExact = added.length === 0 && omitted.every(({ clause }) => !clauses.has(clause))
  return { kind: changed.length > 0 ? 'other-figure' : 'same', place, changed, isExact }
}

/** The page asks, supposes or rejects where the sentence does not. */
function dropsHedge(sentence: string, { index, id }: Place): boolean {
  const text = index.textOf(id)
  return HEDGES.some(({ pattern }) => pattern.test(text) && !pattern.test(sentence))
}

export function nearCopy({ text, tokens }: Part, place: Place): Copy | undefined {
  if (dropsHedge(text, place)) return undefined
  const pairs = ordersOf(place.index.tokensOf(place.id)).flatMap((theirs) =>
    ordersOf(tokens).map((ours) => ({ ours, theirs })),
  )
  const firstCopy = (anyFigure: boolean): Copy | undefined =>
    pairs
      .values()
      .map(({ ours, theirs }) => copyOf(ours, theirs, place, anyFigure))
      .find(Boolean)
  return firstCopy(false) ?? (hasFigure(tokens) ? firstCopy(true) : undefined)
}
