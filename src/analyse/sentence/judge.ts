/** The text judge: says how far the words of some pages bear out a sentence. It is pure, and uses no model. */
import { isDate } from '../../text/figures-compare.ts'
import type { Claim } from '../../types/claim.ts'
import type { Opinion } from '../../types/judge.ts'
import { MAX_STATEMENT_CHARS } from '../../types/limits.ts'
import type { Page } from '../../types/page.ts'
import { pageFromText } from '../read/plain.ts'
import { withoutAttribution } from './attribution.ts'
import { evidenceAt, type Spot } from './evidence.ts'
import { examine, type Findings } from './findings.ts'
import { isInOtherLanguage } from './language.ts'
import { indexOf } from './page-index.ts'
import { closenessOf, scoreOf } from './score.ts'
import { type Name, readStatement } from './statement.ts'

// These thresholds were set on the tuning part of `bench:claims`.
/** Under 5% of unsupported sentences reach this score. */
const SUPPORTED_SCORE = 0.715
/** A long name can carry the score of a short sentence, so what is said of it has to be on the page as well. */
const MIN_PREDICATE_COVERAGE = 0.6
/** Under 5% of supported sentences are less close than this. Chinese characters meet by chance more than words do. */
const MIN_CLOSENESS = { words: 0.235, characters: 0.42 }
/** A figure is contradicted only by a passage that has this much of the sentence's words. */
const FIGURE_CONFLICT_COVERAGE = 0.62
/** A word is contradicted only by a sentence that has this much of the rest, in order. */
const WORDING_CONFLICT_COVERAGE = 0.8
/** A passage with less of the sentence than this shares a word by chance, and is not shown. */
const MIN_EVIDENCE_COVERAGE = 0.15

/** What each doubt takes off the log-odds of the score. Fitted along with the weights in score.ts, and rounded. */
const DOUBT = { figure: 0.7, missingFigure: 1.2, missingName: 0.6, negation: 2, opposite: 1.3, name: 1.1, word: 0.5 }

/** Keeps every other claim below the `supported` ones, however alike its words are. */
const SCORE_SHARE = { supported: 1, unclear: SUPPORTED_SCORE, unsupported: SUPPORTED_SCORE, conflict: 0.1 }

const NOTHING_ASSERTED = { support: 'unclear', score: 0, by: 'text' } as const

function contradictedFigure({ coverage, doubtfulFigures, missingNames }: Findings): Spot | undefined {
  const contradicted = doubtfulFigures.filter(({ rival }) => rival)
  const rival = contradicted[0]?.rival
  if (!rival || coverage.ofWords < FIGURE_CONFLICT_COVERAGE) return undefined
  // With another name, or another date beside another amount, the passage may well be about something else.
  const datesDiffer = contradicted.some(({ figure }) => isDate(figure))
  const amountsDiffer = contradicted.some(({ figure }) => !isDate(figure))
  const isOtherOccasion = datesDiffer && amountsDiffer && contradicted.some(({ missing }) => missing)
  if (missingNames.length > 0 || isOtherOccasion) return undefined
  return { index: rival.line.index, id: rival.line.id, words: rival.token.text }
}

/** Two differences may cancel out, as "not before" and "after" do. */
function contradictedWording({ differences, doubtfulFigures }: Findings): Spot | undefined {
  const [difference, ...others] = differences
  if (!difference?.plain || others.length > 0 || doubtfulFigures.length > 0) return undefined
  return difference.restInOrder >= WORDING_CONFLICT_COVERAGE ? difference.line : undefined
}

function doubtOf({ statement, doubtfulFigures, missingNames, differences }: Findings): number {
  const kinds = new Set(differences.map(({ kind }) => kind))
  // A negation says the more, the more alike the two sentences are otherwise.
  const likeness = Math.max(0, ...differences.filter(({ kind }) => kind === 'negation').map((each) => each.restInOrder))
  let doubt = DOUBT.negation * likeness
  if (kinds.has('opposite')) doubt += DOUBT.opposite
  if (kinds.has('name')) doubt += DOUBT.name
  // In Chinese nearly every rewording swaps a character somewhere.
  if (kinds.has('word') && !statement.dense) doubt += DOUBT.word
  if (doubtfulFigures.length > 0) doubt += DOUBT.figure
  if (doubtfulFigures.some(({ missing }) => missing)) doubt += DOUBT.missingFigure
  if (missingNames.length > 0) doubt += DOUBT.missingName
  return doubt
}

function isBorneOut({ coverage, doubtfulFigures, missingNames, differences }: Findings, score: number): boolean {
  const lacksNothing = doubtfulFigures.length === 0 && missingNames.length === 0
  const saysIt = score >= SUPPORTED_SCORE && coverage.ofPredicate >= MIN_PREDICATE_COVERAGE
  return saysIt && lacksNothing && differences.every(({ kind }) => kind === 'word')
}

function isClose({ statement, coverage }: Findings): boolean {
  return closenessOf(coverage) >= (statement.dense ? MIN_CLOSENESS.characters : MIN_CLOSENESS.words)
}

/** Across languages only figures and names can meet, so that one of them is enough to show a passage. */
function closestPassage({ statement, found, coverage }: Findings, isTranslated: () => boolean): Spot | undefined {
  const [best] = found.passage
  if (!best || coverage.passage >= MIN_EVIDENCE_COVERAGE) return best
  const isAnchored = best.terms.some((term) => !statement.terms[term]?.token.figure?.weak)
  return isAnchored && isTranslated() ? best : undefined
}

function missingOf({ statement, doubtfulFigures, missingNames }: Findings, isTranslated: () => boolean): string[] {
  const figures = doubtfulFigures.flatMap(({ missing }) => missing ?? [])
  // A page in another language has its own spelling of names, except those that a Chinese sentence leaves in Latin letters.
  const isLeftAsItIs = ({ tokens }: Name): boolean => statement.dense && tokens.every(({ dense }) => !dense)
  const names = missingNames.filter((name) => isLeftAsItIs(name) || !isTranslated()).map(({ text }) => text)
  return [...new Set([...figures, ...names])]
}

/** Judges a sentence on the pages that it cites, together. */
export function judgeClaim(sentence: string, pages: readonly Page[]): Opinion<Page> {
  const whole = readStatement(sentence)
  // A sentence like "Yes." or "See the manual" is judged without indexing any page.
  if (pages.some(({ blocks }) => blocks.length > 0) && whole.empty) return NOTHING_ASSERTED
  const cited = [...new Set(pages)].map((page) => indexOf(page))
  const indexes = cited.filter(({ size }) => size > 0)
  if (indexes.length === 0) return { support: 'unchecked' }
  const asserted = withoutAttribution(
    sentence,
    indexes.map(({ page }) => page),
  )
  const findings = examine(asserted === sentence ? whole : readStatement(asserted), indexes)
  const { statement, found, coverage } = findings
  // Nothing may be left once "According to …" is taken off.
  if (statement.empty) return NOTHING_ASSERTED

  const conflict = contradictedFigure(findings) ?? contradictedWording(findings)
  const likeness = scoreOf(coverage, statement.dense, doubtOf(findings))
  // Telling languages apart costs as much as the rest, and most verdicts do not need it.
  let translated: boolean | undefined
  const isTranslated = (): boolean =>
    (translated ??= indexes.some(({ page }) => isInOtherLanguage(statement.text, page)))
  const allRead = indexes.length === cited.length && indexes.every((index) => index.complete)
  let support: keyof typeof SCORE_SHARE = 'unclear'
  if (conflict) support = 'conflict'
  else if (sentence.length >= MAX_STATEMENT_CHARS) support = 'unclear'
  else if (isBorneOut(findings, likeness)) support = 'supported'
  else if (!isClose(findings) && allRead && !isTranslated()) support = 'unsupported'

  const spot = conflict ?? closestPassage(findings, isTranslated)
  const missing = missingOf(findings, isTranslated)
  return {
    support,
    score: Number((likeness * SCORE_SHARE[support]).toFixed(4)),
    ...(spot && { evidence: evidenceAt(spot, statement, found) }),
    ...(missing.length > 0 && { missing }),
    by: 'text',
  }
}

/** Judges a sentence on a text that the caller already has. The result always has a `score`. */
export function checkClaim(sentence: string, text: string): Claim {
  const { evidence, score = 0, ...opinion } = judgeClaim(sentence, [pageFromText(text)])
  return { text: sentence, ...opinion, score, ...(evidence && { evidence: evidence.text }) }
}
