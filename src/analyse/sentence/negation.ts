/** Finds what one of two sentences denies and the other does not. */
import type { Alignment, Side } from './align.ts'
import { isContent, type Token } from './tokens.ts'

/** A negation denies what follows within this many words. */
const NEGATION_REACH = 3

export interface LoneNegation {
  readonly denied: Token
  /** But for the negation, the two sentences are the same at this place. */
  readonly plain: boolean
}

/** Where the other sentence has this token: in the same order if it can, or else as a word anywhere. */
function twinOf(position: number, side: Side, other: Side): number {
  const token = side.tokens[position]
  const inOrder = side.twins.get(position)
  // A single Chinese character turns up in too many other words.
  if (inOrder !== undefined || !token || token.dense) return inOrder ?? -1
  return other.tokens.findIndex(({ key }) => key === token.key)
}

/** The positions of the words that the negation at `position` may deny, the nearest first. */
function scopeOf(position: number, tokens: readonly Token[]): number[] {
  const negation = tokens[position] as Token
  const following: number[] = []
  for (let at = position + 1; at < tokens.length; at += 1) {
    const token = tokens[at] as Token
    if (token.clause !== negation.clause || token.place - negation.place > NEGATION_REACH) break
    if (isContent(token)) following.push(at)
  }
  // "It is not." denies what went before.
  return following.length > 0 ? following : [position - 1]
}

function isPlain(position: number, denied: number, side: Side, other: Side): boolean {
  const before = side.tokens.findLastIndex((token, at) => at < position && isContent(token))
  const twinBefore = before < 0 ? -1 : side.twins.get(before)
  const twin = side.twins.get(denied)
  if (twinBefore === undefined || twin === undefined) return false
  const between = [...side.tokens.slice(position + 1, denied), ...other.tokens.slice(twinBefore + 1, twin)]
  return !between.some(isContent)
}

function negationsOf(side: Side, other: Side): LoneNegation[] {
  const spare = other.tokens.filter((token, at) => token.kind === 'negation' && !other.twins.has(at))
  return side.tokens.flatMap((token, position) => {
    if (token.kind !== 'negation' || side.twins.has(position)) return []
    const at = scopeOf(position, side.tokens).find((each) => twinOf(each, side, other) >= 0)
    if (at === undefined) return []
    const twinClause = other.tokens[twinOf(at, side, other)]?.clause
    if (spare.some(({ clause }) => clause === twinClause)) return []
    return [{ denied: side.tokens[at] as Token, plain: spare.length === 0 && isPlain(position, at, side, other) }]
  })
}

/** The negations of either sentence that the other has nothing for. */
export function loneNegations({ claimed, stated }: Alignment): LoneNegation[] {
  return [...negationsOf(claimed, stated), ...negationsOf(stated, claimed)]
}
