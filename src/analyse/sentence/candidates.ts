/** The figures of the pages that a claimed figure is held against. */
import { type Agreement, areCounts, compareFigures, haveOneForm, isDate } from '../../text/figures-compare.ts'
import type { Figure } from '../../types/figure.ts'
import { type Claimed, Surroundings } from './fit.ts'
import type { Line, LineReader } from './lines.ts'
import type { Search } from './search.ts'
import type { Statement } from './statement.ts'
import type { Token } from './tokens.ts'

/** Figures are looked for in the passage, in this many of the best sentences, and in a few that hold each number. */
const BEST_SENTENCES = 3
const SENTENCES_PER_NUMBER = 2
/** A line beside the passage is read too, if it is short enough to be a bare value. */
const MAX_VALUE_CHARS = 30
const MAX_LINES = 32

/** The word before an amount that says what part it has in a change: "from $5 to $8" is "by $3". */
const ROLES: ReadonlyMap<string, string> = new Map(
  Object.entries({ from: 'from', 从: 'from', 由: 'from', to: 'to', 至: 'to', 到: 'to', by: 'by' }),
)

export interface ClaimedFigure extends Claimed {
  readonly figure: Figure
}

export interface StatedFigure {
  readonly around: Surroundings
  readonly token: Token
  readonly figure: Figure
}

/**
 * How far two figures can be about one thing, whatever the words around them.
 * - `like`: they have the same unit or form, or count the same thing.
 * - `plain`: they are of one kind.
 * - `loose`: one may count nothing, as "one" does, or may be a year or part of a name.
 * - `listed`: the page's figure is one of several that are listed "respectively".
 * - `apart`: one cannot be turned into the other, as with dollars and yuan, or a share and a count.
 */
export type Kinship = 'like' | 'plain' | 'loose' | 'listed' | 'apart'

/** A figure of a page, held against one of the statement. */
export interface Candidate {
  readonly line: Line
  readonly token: Token
  readonly agreement: Agreement
  readonly kinship: Kinship
  /** From 0 to 1: how far the words around the claimed figure stand around this one too. */
  readonly fit: number
  /** From 0 to 1: how many of its own words the statement has. */
  readonly ownWords: number
}

/** The best line first. */
export function candidateLines(statement: Statement, { hits, passage }: Search, reader: LineReader): Line[] {
  const holders = statement.terms.flatMap(({ token }, term) => {
    if (!token.figure) return []
    const holding = hits.values().filter((hit) => hit.terms.includes(term))
    return [...holding.take(SENTENCES_PER_NUMBER)]
  })
  // A figure on a line of its own shares no word with the statement, so no search finds it.
  const neighbours = passage
    .flatMap(({ index, id }) => [id - 1, id + 1].map((each) => ({ index, id: each })))
    .filter(({ index, id }) => index.textOf(id).length <= MAX_VALUE_CHARS)
  const spots = [...new Set([...passage, ...hits.slice(0, BEST_SENTENCES), ...holders]), ...neighbours]
  return [...new Set(spots.slice(0, MAX_LINES).map((spot) => reader.read(spot)))]
}

export function* figuresOf(lines: readonly Line[], reader: LineReader): Generator<StatedFigure> {
  for (const line of lines) {
    let around: Surroundings | undefined
    for (const token of line.tokens) {
      if (!token.figure) continue
      around ??= new Surroundings(line, reader)
      yield { around, token, figure: token.figure }
    }
  }
}

function roleOf(figure: Token, tokens: readonly Token[]): string | undefined {
  return ROLES.get(tokens[tokens.indexOf(figure) - 1]?.key ?? '')
}

function agreementOf(claimed: ClaimedFigure, { around, token, figure }: StatedFigure): Agreement {
  const agreement = compareFigures(claimed.figure, figure)
  if (agreement === 'unrelated' || isDate(figure)) return agreement
  const ours = roleOf(claimed.token, claimed.part)
  const theirs = ours && roleOf(token, around.line.tokens)
  return theirs && theirs !== ours ? 'near' : agreement
}

function kinshipOf(claimed: ClaimedFigure, { around, token, figure }: StatedFigure, agreement: Agreement): Kinship {
  if (agreement === 'unrelated' && !areCounts(claimed.figure, figure)) return 'apart'
  if (claimed.figure.weak || figure.weak) return 'loose'
  if (around.listsRespectively) return 'listed'
  const countsSameThing = around.countsSameThing(claimed, token)
  if (agreement === 'unrelated') return countsSameThing ? 'plain' : 'loose'
  return countsSameThing || haveOneForm(claimed.figure, figure) ? 'like' : 'plain'
}

export function candidateOf(claimed: ClaimedFigure, stated: StatedFigure): Candidate {
  const { around, token } = stated
  const agreement = agreementOf(claimed, stated)
  return {
    line: around.line,
    token,
    agreement,
    kinship: kinshipOf(claimed, stated, agreement),
    fit: around.fit(claimed, token),
    ownWords: around.ownWordsIn(claimed, token),
  }
}
