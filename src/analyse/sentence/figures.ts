/** Decides, for each figure of a statement, whether the pages give that figure for that thing. */
import { figuresIn } from '../../text/figures.ts'
import { compareFigures, isDate, isSumOfTwo, yearOf } from '../../text/figures-compare.ts'
import type { Figure } from '../../types/figure.ts'
import {
  type Candidate,
  candidateLines,
  candidateOf,
  type ClaimedFigure,
  figuresOf,
  type Kinship,
} from './candidates.ts'
import { claimedAt, SENTENCE_CREDIT } from './fit.ts'
import type { Line, LineReader } from './lines.ts'
import type { Search } from './search.ts'
import type { Statement } from './statement.ts'
import type { Token } from './tokens.ts'

/** Bounds the work on a statement that is all figures. Further ones stay unconfirmed. */
const MAX_FIGURES = 20
/** Of a claimed figure with a stated one, in all. The figures of the best sentences come first. */
const MAX_COMPARISONS = 600

// The thresholds on a fit, which runs from 0 to 1. They were set on the tuning part of `bench:claims`.
/** Below this, the same number in another sentence is a coincidence. */
const MIN_MATCH_FIT = 0.25
/** Less will do in the best sentence, and for a date, which often stands apart in a dateline. */
const MIN_LIKELY_MATCH_FIT = 0.12
/** From here the statement copies the page, word for word. */
const VERBATIM_FIT = 0.96
/** From here the wording is the page's, but for a word or two. */
const SAME_WORDING_FIT = 0.85
/** From here, another number that fits better than the statement's own withholds `supported`. */
const DOUBT_FIT: Readonly<Record<Kinship, number>> = { like: 0.3, plain: 0.3, listed: 0.3, loose: 0.48, apart: 0.48 }
/** From here, another number stands where the statement's should, and is its rival. */
const RIVAL_FIT: Readonly<Record<Kinship, number>> = {
  like: 0.48,
  plain: 0.65,
  loose: SAME_WORDING_FIT,
  listed: VERBATIM_FIT,
  apart: Infinity,
}
/** How much better a rival must fit than the statement's own number, where the page has that too. */
const RIVAL_MARGIN = 0.25
/** By this much the shares of own words differ, where one figure is clearly the one that is meant. */
const OWN_WORDS_MARGIN = 0.2
/** Fits closer than this are a tie. */
const TIE_MARGIN = 0.02

export interface FigureCheck {
  readonly token: Token
  readonly figure: Figure
  /** The pages give it, for the same thing. */
  readonly stated: boolean
  /** What the pages have nowhere, for whatever thing: the figure as written, or only its year. */
  readonly missing?: string
  /** Another figure that the pages give for the same thing. */
  readonly rival?: { readonly line: Line; readonly token: Token }
}

function bestOf(candidates: readonly (Candidate | undefined)[]): Candidate | undefined {
  return candidates.reduce((best, each) => (each && each.fit > (best?.fit ?? -1) ? each : best), undefined)
}

/** A page that says "on 3 May" leaves the year to its own date, or to the text around. */
function suppliesYear(line: Line, year: number | undefined, candidates: readonly Candidate[]): boolean {
  const { publishedAt } = line.index.page
  if (publishedAt?.startsWith(String(year))) return true
  return candidates.some(({ line: other, token }) => {
    const isAround = other.index === line.index && (!publishedAt || Math.abs(other.id - line.id) <= 1)
    return isAround && token.figure && yearOf(token.figure) === year
  })
}

/** A news page says "today" or "this year" for its own date. */
function isPageDate(figure: Figure, line: Line | undefined): boolean {
  if (!isDate(figure)) return false
  const [published] = figuresIn(line?.index.page.publishedAt ?? '')
  return published !== undefined && compareFigures(figure, published) === 'same'
}

/** The statement's own number holds against one that fits better. */
function holdsAgainst(own: Candidate, other: Candidate): boolean {
  // Two cited pages may disagree. The statement then has one of them on its side.
  if (own.line.index !== other.line.index) return own.fit >= SENTENCE_CREDIT
  if (own.line !== other.line) return false
  if (other.kinship === 'apart' && own.token.figure && isDate(own.token.figure)) return true
  // The first figure of a list is nearest to the words that all of them share.
  return other.fit < VERBATIM_FIT && own.ownWords > other.ownWords + TIE_MARGIN
}

function contradicts(other: Candidate, own: Candidate | undefined): boolean {
  if (other.fit < RIVAL_FIT[other.kinship]) return false
  if (!own) return true
  // The more of a rival's own words the statement has, the less of a lead it needs.
  const isClearlyMeant = other.ownWords - own.ownWords >= Math.min(OWN_WORDS_MARGIN, TIE_MARGIN + 1 - other.ownWords)
  // The nearer a rival is to the statement's very words, the less of a margin it needs.
  const margin = Math.min(isClearlyMeant ? TIE_MARGIN : RIVAL_MARGIN, TIE_MARGIN + 1 - other.fit)
  return other.fit - own.fit >= margin && !holdsAgainst(own, other)
}

function castsDoubt(other: Candidate, match: Candidate | undefined): boolean {
  if (other.fit < DOUBT_FIT[other.kinship]) return false
  if (!match) return true
  if (other.kinship === 'listed' && other.line === match.line && match.fit < SAME_WORDING_FIT) return true
  return other.fit > match.fit + TIE_MARGIN && !holdsAgainst(match, other)
}

/** The writer may have added up what the page gives in parts. A copied sentence has done no sum. */
function mayBeWorkedOut(figure: Figure, { line, fit, ownWords }: Candidate): boolean {
  const isCopied = fit >= SAME_WORDING_FIT && ownWords >= SAME_WORDING_FIT
  return (
    !isCopied &&
    isSumOfTwo(
      figure,
      line.tokens.flatMap((token) => token.figure ?? []),
    )
  )
}

/** `unclaimed` are the candidates that no other figure of the statement accounts for. */
function decide(
  { token, figure }: ClaimedFigure,
  all: Candidate[],
  unclaimed: Candidate[],
  bestLine?: Line,
): FigureCheck {
  const agrees = ({ agreement, line }: Candidate): boolean =>
    agreement === 'same' || (agreement === 'yearless' && suppliesYear(line, yearOf(figure), all))
  const isNear = ({ agreement }: Candidate): boolean => agreement === 'near' || agreement === 'yearless'
  const match = bestOf(all.filter(agrees))
  const others = unclaimed.filter((each) => !agrees(each))
  const near = bestOf(others.filter(isNear))
  const isOwnDate = isPageDate(figure, bestLine)
  const isOnPage =
    match !== undefined || isOwnDate || all.some((each) => each.token.key === token.key && each.agreement === 'near')
  const lacking = near?.agreement === 'yearless' ? String(yearOf(figure)) : token.text
  const checked = { token, figure, missing: isOnPage ? undefined : lacking }

  const own = bestOf([match, near])
  const rival = bestOf(others.filter((each) => !isNear(each) && contradicts(each, own)))
  if (rival && !mayBeWorkedOut(figure, rival)) return { ...checked, stated: false, rival }
  const neededFit = isDate(figure) || match?.line === bestLine ? MIN_LIKELY_MATCH_FIT : MIN_MATCH_FIT
  const isFound = isOwnDate || (match !== undefined && match.fit >= neededFit)
  // A number that the page has once, for another figure of the statement, answers no doubt about this one.
  const ownMatch = bestOf(unclaimed.filter(agrees))
  return { ...checked, stated: isFound && !others.some((each) => castsDoubt(each, ownMatch)) }
}

export function checkFigures(statement: Statement, found: Search, reader: LineReader): FigureCheck[] {
  const claimed = statement.parts.flatMap((part) =>
    part.flatMap((token, at) => (token.figure ? [{ ...claimedAt(part, at), figure: token.figure }] : [])),
  )
  if (claimed.length === 0) return []
  const lines = candidateLines(statement, found, reader)
  const stated = [...figuresOf(lines, reader).take(MAX_COMPARISONS / Math.min(claimed.length, MAX_FIGURES))]
  const candidates = claimed.slice(0, MAX_FIGURES).map((each) => stated.map((other) => candidateOf(each, other)))

  // A figure of the page that bears out one figure of the statement is no rival to another, which it fits less.
  const matchFits = new Map<Token, number>()
  for (const { token, agreement, fit } of candidates.flat())
    if (agreement === 'same') matchFits.set(token, Math.max(fit, matchFits.get(token) ?? 0))
  return claimed.map((each, position): FigureCheck => {
    const all = candidates[position]
    if (!all) return { token: each.token, figure: each.figure, stated: false }
    const unclaimed = all.filter(({ token, fit }) => fit >= (matchFits.get(token) ?? 0))
    return decide(each, all, unclaimed, lines[0])
  })
}
