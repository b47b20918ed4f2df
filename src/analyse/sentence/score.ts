/** How much of a statement its passage says, as one number. */
import type { Line } from './lines.ts'
import { areAdjacent, type Search } from './search.ts'
import { isCapitalised, type Statement } from './statement.ts'
import { isCommon, isContent, type Token } from './tokens.ts'

/** Each is a share of the statement, from 0 to 1. Rare words and names count for more. */
export interface Coverage {
  /** What the passage has, with its headings and the page's title. */
  readonly passage: number
  /** The same, with figures left aside. */
  readonly ofWords: number
  /** The same, with names left aside too: what is said, and not whom it is said of. */
  readonly ofPredicate: number
  /** What the best sentence has, with those beside it, its headings and the page's title. */
  readonly together: number
  /** The words that one sentence has in the same order. */
  readonly inOrder: number
  /** The pairs of neighbouring words that are neighbours in the passage too. */
  readonly pairs: number
  /** What the pages have of the clause that they have least of. It tells a sentence that adds a thought of its own. */
  readonly weakestClause: number
}

type Weights = Omit<Coverage, 'ofWords' | 'ofPredicate'> & { readonly base: number }

/**
 * Log-odds of support: a logistic regression on the tuning rows of `bench:claims`, rounded, with no weight below zero. Chinese has its own
 * weights because its terms are pairs of characters, which a rewording breaks more often than it does words.
 */
const WORD_WEIGHTS: Weights = { base: -2.9, passage: 1, together: 1, inOrder: 1.5, pairs: 0.7, weakestClause: 1.5 }
const CHARACTER_WEIGHTS: Weights = { base: -5.5, passage: 1.5, together: 0, inOrder: 2, pairs: 4.5, weakestClause: 2 }

/** Added to a clause's weight, so that one missing word does not make a clause of two words look unsupported. */
const CLAUSE_ALLOWANCE = { words: 1, characters: 2 }

function pairsOf(tokens: readonly Token[]): string[] {
  const keys = tokens.filter(isContent).map(({ key }) => key)
  return keys.slice(1).map((key, index) => `${keys[index]} ${key}`)
}

function weakestClause(statement: Statement, found: Search, confirmed: ReadonlySet<Token>): number {
  const allowance = statement.dense ? CLAUSE_ALLOWANCE.characters : CLAUSE_ALLOWANCE.words
  const partOf = new Map(statement.parts.flatMap((part, number) => part.map((token) => [token, number])))
  const clauses = Map.groupBy(statement.terms.entries(), ([, { token }]) => `${partOf.get(token)} ${token.clause}`)
  const shares = [...clauses.values()].map((terms) => {
    let all = allowance
    let missing = 0
    for (const [term, { token }] of terms) {
      all += found.weights[term] ?? 0
      if (found.counts[term] === 0 && !confirmed.has(token)) missing += found.weights[term] ?? 0
    }
    return 1 - missing / all
  })
  return Math.min(1, ...shares)
}

/** `confirmed` holds the figures and names that the pages state, in whatever spelling. */
export function coverageOf(
  statement: Statement,
  found: Search,
  lines: readonly Line[],
  confirmed: ReadonlySet<Token>,
): Omit<Coverage, 'inOrder'> {
  const shareIn = (hits: Search['passage'], counts: (token: Token) => boolean = () => true): number => {
    const held = new Set([...found.framing, ...hits.flatMap((hit) => hit.terms)])
    let all = 0
    let covered = 0
    for (const [term, { token }] of statement.terms.entries()) {
      if (!counts(token)) continue
      all += found.weights[term] ?? 0
      if (held.has(term) || confirmed.has(token)) covered += found.weights[term] ?? 0
    }
    return all > 0 ? covered / all : 1
  }
  const [best] = found.passage
  const passage = shareIn(found.passage)
  const together = shareIn(found.passage.filter((hit) => best && (hit === best || areAdjacent(hit, best))))
  const ofWords = shareIn(found.passage, (token) => !token.figure)
  const ofPredicate = shareIn(found.passage, (token) => !token.figure && !isCapitalised(token) && !isCommon(token))
  const statedPairs = new Set(lines.flatMap((line) => pairsOf(line.tokens)))
  const claimedPairs = statement.parts.flatMap(pairsOf)
  const pairs =
    claimedPairs.length > 0
      ? claimedPairs.filter((pair) => statedPairs.has(pair)).length / claimedPairs.length
      : passage
  return {
    passage,
    ofWords,
    ofPredicate,
    together,
    pairs,
    weakestClause: weakestClause(statement, found, confirmed),
  }
}

/** `doubt` is taken off the log-odds. */
export function scoreOf(coverage: Coverage, dense: boolean, doubt: number): number {
  const { base, ...weights } = dense ? CHARACTER_WEIGHTS : WORD_WEIGHTS
  let logOdds = base - doubt
  for (const name of Object.keys(weights) as (keyof typeof weights)[]) logOdds += weights[name] * coverage[name]
  return 1 / (1 + Math.exp(-logOdds))
}

/** How near the pages come to the statement at all, from 0 to 1. */
export function closenessOf({ passage, together, inOrder, pairs }: Coverage): number {
  return (passage + together + inOrder + pairs) / 4
}
