// How much of a statement its passage says, as one number. It orders sentences, and decides no `supported`.
import { type Change, diff } from '../../text/diff.ts'
import { isContent, type Token } from '../../text/tokens.ts'
import { areAdjacent, type Hit, type Search, weightOf } from '../passages/search.ts'
import type { Statement } from './statement.ts'

/** Each is a share of the statement, from 0 to 1. Rare words and names count for more. */
export interface Coverage {
  /** What the passage has, with its headings and the page's title. */
  readonly passage: number
  /** What the best sentence has, with those beside it, its headings and the page's title. */
  readonly together: number
  /** The words that one sentence has in the same order. */
  readonly inOrder: number
  /** The pairs of neighbouring words that are neighbours in the passage too. */
  readonly pairs: number
  /** What the pages have of the clause that they have least of. It tells a sentence that adds a thought of its own. */
  readonly weakestClause: number
  /** As `inOrder` where just one of the two sentences has a negation, and else 0. */
  readonly denied: number
  /** As `inOrder` where the page's sentence has other words in the place of one that no page has, and else 0. */
  readonly swapped: number
}

type Feature = keyof Coverage | 'base' | 'missingFigure' | 'missingName'

/**
 * Log-odds of support: a logistic regression on the tuning rows of `bench:claims`, rounded. Chinese has its own weights
 * because its terms are pairs of characters, which a rewording breaks more often than it does words.
 */
const WEIGHTS: Readonly<Record<Feature, Record<'spaced' | 'unspaced', number>>> = {
  base: { spaced: -2.2, unspaced: -5.6 },
  passage: { spaced: 0.4, unspaced: 2.1 },
  together: { spaced: 1.5, unspaced: 0.5 },
  inOrder: { spaced: 1.2, unspaced: 2.3 },
  pairs: { spaced: 0.4, unspaced: 3.4 },
  weakestClause: { spaced: 1.2, unspaced: 1.6 },
  denied: { spaced: -1.5, unspaced: -0.4 },
  swapped: { spaced: -1.3, unspaced: 0 },
  missingFigure: { spaced: -1.9, unspaced: -2 },
  missingName: { spaced: -0.3, unspaced: -0.3 },
}
/** Added to a clause's weight, so that one missing word does not make a clause of two words look unsupported. */
const CLAUSE_ALLOWANCE = { spaced: 1, unspaced: 2 }
const MAX_SWAPPED_TOKENS = 2

function pairsOf(tokens: readonly Token[]): string[] {
  const stems = tokens.filter(isContent).map(({ stem }) => stem)
  return stems.slice(1).map((stem, index) => `${stems[index]} ${stem}`)
}

function weakestClause({ parts, terms, unspaced }: Statement, { weights, absent }: Search): number {
  const allowance = CLAUSE_ALLOWANCE[unspaced ? 'unspaced' : 'spaced']
  const partOf = new Map(parts.flatMap(({ tokens }, number) => tokens.map((token) => [token, number])))
  const clauses = Map.groupBy(terms, ({ token }) => `${partOf.get(token)} ${token.clause}`)
  const shares = Array.from(clauses.values(), (clause) => {
    const keys = new Set(clause.map(({ key }) => key))
    return 1 - weightOf(keys.intersection(absent), weights) / (allowance + weightOf(keys, weights))
  })
  return Math.min(1, ...shares)
}

type Wording = Pick<Coverage, 'inOrder' | 'denied' | 'swapped'>

/** Compares one sentence of the statement with the line that has most of it. Each result is a number of tokens. */
function compareWording(tokens: readonly Token[], lines: readonly Token[][], { absent }: Search): Wording {
  const ours = tokens.filter(isContent)
  const stemsOf = (some: readonly Token[]): Set<string> => new Set(some.map(({ stem }) => stem))
  const sharedWith = (line: readonly Token[]): number => stemsOf(ours).intersection(stemsOf(line)).size
  const [line = []] = lines.toSorted((a, b) => sharedWith(b) - sharedWith(a))
  const changes = diff(ours, line.filter(isContent), (our, their) => our.stem === their.stem)
  const inOrder = ours.length - changes.flatMap((change) => change.ours).length

  const hasNegation = (some: readonly Token[]): boolean => some.some(({ kind }) => kind === 'negation')
  const isSwap = ({ ours: added, theirs: removed }: Change<Token>): boolean =>
    removed.length > 0 && added.length <= MAX_SWAPPED_TOKENS && added.some(({ stem }) => absent.has(stem))
  return {
    inOrder,
    denied: hasNegation(tokens) === hasNegation(line) ? 0 : inOrder,
    swapped: changes.some(isSwap) ? inOrder : 0,
  }
}

export function coverageOf(statement: Statement, found: Search): Coverage {
  const { passage, weights } = found
  const whole = weightOf(weights.keys(), weights) || 1
  const shareIn = (hits: readonly Hit[]): number =>
    weightOf(new Set(hits.flatMap(({ terms, framing }) => [...terms, ...framing])), weights) / whole
  const [best] = passage

  const lines = passage.map(({ index, id }) => index.tokensOf(id))
  const statedPairs = new Set(lines.flatMap(pairsOf))
  const claimedPairs = statement.parts.flatMap(({ tokens }) => pairsOf(tokens))
  const wordings = statement.parts.map(({ tokens }) => compareWording(tokens, lines, found))
  const words = statement.tokens.filter(isContent).length || 1
  const shareOfWords = (name: keyof Wording): number => wordings.reduce((sum, counts) => sum + counts[name], 0) / words
  return {
    passage: shareIn(passage),
    together: shareIn(passage.filter((hit) => best && (hit === best || areAdjacent(hit, best)))),
    inOrder: shareOfWords('inOrder'),
    pairs: claimedPairs.filter((pair) => statedPairs.has(pair)).length / (claimedPairs.length || 1),
    weakestClause: weakestClause(statement, found),
    denied: shareOfWords('denied'),
    swapped: shareOfWords('swapped'),
  }
}

/** From 0 to 1. `lacks` says whether a figure and whether a name of the statement is on none of the pages. */
export function scoreOf(coverage: Coverage, unspaced: boolean, lacks: Record<'figure' | 'name', boolean>): number {
  const features = { ...coverage, base: 1, missingFigure: Number(lacks.figure), missingName: Number(lacks.name) }
  let logOdds = 0
  for (const [name, weights] of Object.entries(WEIGHTS)) {
    logOdds += weights[unspaced ? 'unspaced' : 'spaced'] * features[name as Feature]
  }
  return 1 / (1 + Math.exp(-logOdds))
}
