// The text judge. It uses no model, and says only what words can prove: all the rest is `unclear`.
import { sizeOf, terms } from '../../text/tokens.ts'
import type { Claim } from '../../types/claim.ts'
import type { Case, Opinion } from '../../types/judge.ts'
import { MAX_STATEMENT_CHARS } from '../../types/limits.ts'
import type { Page } from '../../types/page.ts'
import { evidenceAt } from '../passages/evidence.ts'
import { indexOf, type PageIndex, type Place } from '../passages/page-index.ts'
import type { Search } from '../passages/search.ts'
import { pageFromText } from '../read/plain.ts'
import { withoutAttribution } from './attribution.ts'
import { missingFigures } from './figures.ts'
import { isInOtherLanguage } from '../page-language.ts'
import { missingNames } from './names.ts'
import { type Proof, proofOf } from './proof.ts'
import { type Coverage, coverageOf, scoreOf } from './score.ts'
import { readStatement, searchFor, type Statement } from './statement.ts'

/**
 * Pages that come less close than this are about something else. It was set on the tuning part of `bench:claims`, so that
 * under 1% of supported sentences are flagged. Chinese characters meet by chance more often than words do.
 */
const MIN_CLOSENESS = { spaced: 0.13, unspaced: 0.2 }
/** A shorter sentence leans on those around it, and may share no word with its page. */
const MIN_WORDS_FOR_UNSUPPORTED = 4
/** A passage with less of the sentence than this shares a word by chance, and is not shown. */
const MIN_EVIDENCE_COVERAGE = 0.15
/** The scores of each verdict. They keep every other sentence below the `supported` ones, however alike its words are. */
const SCORE_RANGES = { supported: [0.75, 1], unclear: [0, 0.75], unsupported: [0, 0.75], conflict: [0, 0.1] } as const

const NOTHING_ASSERTED = { support: 'unclear', score: 0, by: 'text' } as const

/** What is known of a sentence besides its words. */
type Citing = Partial<Pick<Case, 'cited' | 'labels'>>

function isAboutSomethingElse(statement: Statement, { passage, together, inOrder, pairs }: Coverage): boolean {
  const closeness = (passage + together + inOrder + pairs) / 4
  const isFar = closeness < MIN_CLOSENESS[statement.unspaced ? 'unspaced' : 'spaced']
  return isFar && sizeOf(statement.tokens) >= MIN_WORDS_FOR_UNSUPPORTED
}

/** A copy of what someone is said to say supports that only where the page names them too. */
function namesSource({ index, id }: Place, source: string): boolean {
  const named = new Set(terms(index.textOf(id)))
  return terms(source).every((term) => named.has(term))
}

/** Where a sentence credits someone else than the page does, only a figure that the page lacks speaks against it. */
function holdsForSource({ support, place }: Proof, source: string | undefined, lacksFigure: boolean): boolean {
  return source === undefined || namesSource(place, source) || (support === 'conflict' && lacksFigure)
}

/** Across languages only figures and names can meet, so that one of them is enough to show a passage. */
function closestPlace(
  statement: Statement,
  found: Search,
  coverage: Coverage,
  isTranslated: boolean,
): Place | undefined {
  const [best] = found.passage
  if (!best || coverage.passage >= MIN_EVIDENCE_COVERAGE) return best
  const isAnchored = statement.terms.some(({ key, token }) => best.terms.includes(key) && !token.figure?.weak)
  return isAnchored && isTranslated ? best : undefined
}

/** `whole` is the sentence as a statement, with any "According to X" still in it. */
function judgeStatement(
  sentence: string,
  whole: Statement,
  cited: readonly PageIndex[],
  citing: Citing,
): Opinion<Page> {
  const indexes = cited.filter(({ size }) => size > 0)
  const pages = indexes.map(({ page }) => page)
  const { text, otherSource } = withoutAttribution(sentence, pages, citing.labels ?? [])
  const statement = text === sentence ? whole : readStatement(text)
  if (statement.empty) return NOTHING_ASSERTED

  const found = searchFor(statement, indexes)
  const isTranslated = isInOtherLanguage(statement.text, pages)
  const figures = missingFigures(statement, found, indexes)
  // A page in another language has its own spelling of names, but for those that Chinese leaves in Latin letters.
  const names = isTranslated && !statement.unspaced ? [] : missingNames(statement, found)
  const lacks = { figure: figures.length > 0, name: names.length > 0 }
  const coverage = coverageOf(statement, found)

  let proof = proofOf(statement, found, figures)
  if (proof && !holdsForSource(proof, otherSource, lacks.figure)) proof = undefined
  if (proof?.support === 'supported' && sentence.length >= MAX_STATEMENT_CHARS) proof = undefined
  const wasAllRead = indexes.length === cited.length && indexes.every(({ complete }) => complete)
  const mayAccuse = (citing.cited ?? 'itself') === 'itself' && wasAllRead && !isTranslated
  const support = proof?.support ?? (mayAccuse && isAboutSomethingElse(statement, coverage) ? 'unsupported' : 'unclear')

  const [lowest, highest] = SCORE_RANGES[support]
  const score = lowest + (highest - lowest) * scoreOf(coverage, statement.unspaced, lacks)
  const place = proof?.place ?? closestPlace(statement, found, coverage, isTranslated)
  const figureTexts = support === 'supported' ? [] : [...new Set(figures.map((figure) => figure.text))]
  // The name in "COVID-19" is listed with its digits.
  const otherNames = names.filter((name) => !figureTexts.some((figure) => figure.startsWith(name)))
  const missing = support === 'supported' ? [] : [...new Set([...figureTexts, ...otherNames])]
  return {
    support,
    score: Number(score.toFixed(4)),
    ...(place && { evidence: evidenceAt(place, found) }),
    ...(missing.length > 0 && { missing }),
    ...(figureTexts.length > 0 && { missingFigures: figureTexts }),
    by: 'text',
  }
}

/** Judges a sentence on its pages, together. */
export function judgeClaim(sentence: string, pages: readonly Page[], citing: Citing = {}): Opinion<Page> {
  const whole = readStatement(sentence)
  // Indexing a page costs more than all the rest, so a sentence such as "It is so" does not ask for it.
  const hasText = pages.some(({ blocks }) => blocks.length > 0)
  if (hasText && whole.empty) return NOTHING_ASSERTED
  const indexes = [...new Set(pages)].map((page) => indexOf(page))
  if (indexes.every(({ size }) => size === 0)) return { support: 'unchecked' }
  return judgeStatement(sentence, whole, indexes, citing)
}

/** Judges a sentence on a text that the caller already has. The result always has a `score`. */
export function checkClaim(sentence: string, text: string): Claim {
  const { evidence, score = 0, ...opinion } = judgeClaim(sentence, [pageFromText(text)])
  return { text: sentence, ...opinion, score, ...(evidence && { evidence: evidence.text }) }
}
