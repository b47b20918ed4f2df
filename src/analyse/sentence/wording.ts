/** Lays a statement beside its passage word by word, to find a denial, an opposite or another name. */
import { align, type Alignment, type Gap, gapsOf } from './align.ts'
import type { Line } from './lines.ts'
import { holdsRespelt, isAcronym } from './names.ts'
import { loneNegations } from './negation.ts'
import { isCapitalised, type Statement } from './statement.ts'
import { isCommon, isContent, keyOfWord, type Token } from './tokens.ts'
import { HAN_PLACES, HAN_SURNAMES, OPPOSITES } from './vocabulary.ts'

/** A swapped name or word is shorter than this, in words. */
const MAX_SWAP_WORDS = 4
/** Names that begin with this many of the same letters may be forms of one: Italy and Italian, Will and William. */
const SHARED_NAME_CHARS = 3
const MAX_TIED_LINES = 3
/** Words are compared for what they are about only where this much of the rest of the sentence is the same. */
const SAME_SENTENCE_SHARE = 0.8

export interface Difference {
  /**
   * - `negation`: only one of the two denies it.
   * - `opposite`: "rose" for "fell".
   * - `name`: another name in the same place, or two names that have changed places.
   * - `word`: another word in the same place, which may well mean the same.
   */
  readonly kind: 'negation' | 'opposite' | 'name' | 'word'
  /** All around it is the same, so that it is no matter of phrasing. */
  readonly plain: boolean
  /** The share of the sentence's other words that the line has in the same order. */
  readonly restInOrder: number
  readonly line: Line
}

export interface Wording {
  /** The share of the statement's words that the passage has in the same order. */
  readonly inOrder: number
  readonly differences: readonly Difference[]
}

/** One sentence of a statement against one line. */
interface Comparison {
  readonly line: Line
  readonly shared: number
  readonly differences: readonly Difference[]
}

const NO_ASSERTION = [/[?？]/, /\b(myths?|misconceptions?|hoax|falsely|debunked|rumou?rs?)\b|谣言|误区|网传/i]
const OPPOSED = new Set(
  OPPOSITES.flatMap((row) => {
    const [these = [], those = []] = row.split('/').map((side) => side.split(',').map(keyOfWord))
    return these.flatMap((one) => those.flatMap((other) => [`${one}/${other}`, `${other}/${one}`]))
  }),
)

function lengthOf(tokens: readonly Token[]): number {
  return (tokens.at(-1)?.place ?? 0) - (tokens[0]?.place ?? 0)
}

function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ key }) => key).join('')
}

function wordsOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(' ')
}

function isHanPerson(tokens: readonly Token[]): boolean {
  return /^\p{sc=Han}{2,3}$/u.test(textOf(tokens)) && HAN_SURNAMES.includes(textOf(tokens).charAt(0))
}

/** Whether two names stand in one place: `plain` where both are surely names, and whole ones. */
function compareNames(gap: Gap, named: ReadonlySet<Token>): 'plain' | 'likely' | undefined {
  const { claimed, stated } = gap
  if (claimed.some((token) => token.dense)) {
    const holdsPlace = (tokens: readonly Token[]): boolean => HAN_PLACES.includes(textOf(tokens))
    // 美国 and 英国 differ in their first character alone.
    const tails = gap.after ? [[], [gap.after]] : [[]]
    if (tails.some((tail) => holdsPlace([...claimed, ...tail]) && holdsPlace([...stated, ...tail]))) return 'plain'
    const isSubject = !gap.before && gap.isWhole && claimed.length > 1 && stated.length > 1
    return isSubject || (isHanPerson(claimed) && isHanPerson(stated)) ? 'likely' : undefined
  }
  const areCapitalised = [claimed, stated].every((side) => side.filter(isContent).every(isCapitalised))
  if (!areCapitalised || (!gap.before && !gap.isWhole)) return undefined
  // A capital at the start of a sentence proves nothing.
  if (!claimed.some((token) => named.has(token))) return claimed.some(isCommon) ? undefined : 'likely'
  const isPartOfName = [gap.before, gap.after].some((token) => token && isCapitalised(token) && token.place > 1)
  const statedIsName = gap.before !== undefined || stated.filter(isContent).length > 1
  const [ours, theirs] = [wordsOf(claimed), wordsOf(stated)]
  const mayBeOneName = isAcronym(ours) || isAcronym(theirs) || ours.startsWith(theirs.slice(0, SHARED_NAME_CHARS))
  return !isPartOfName && statedIsName && !mayBeOneName ? 'plain' : 'likely'
}

/** What it means that the statement has some words where the line has others. */
function readGap(gap: Gap, named: ReadonlySet<Token>): Pick<Difference, 'kind' | 'plain'> | undefined {
  if (lengthOf(gap.claimed) >= MAX_SWAP_WORDS || lengthOf(gap.stated) >= 2 * MAX_SWAP_WORDS) return undefined
  const isShort = lengthOf(gap.stated) < MAX_SWAP_WORDS
  if (gap.claimed.some((token) => named.has(token)) && holdsRespelt(wordsOf(gap.stated), wordsOf(gap.claimed)))
    return undefined
  const names = isShort ? compareNames(gap, named) : undefined
  const isOpposite = gap.added.some((one) => gap.removed.some((other) => OPPOSED.has(`${one.key}/${other.key}`)))
  if (isOpposite && !gap.claimed.some((token) => named.has(token)) && !isHanPerson(gap.claimed)) {
    const isOneWord = (tokens: readonly Token[]): boolean => lengthOf(tokens) < 1
    return { kind: 'opposite', plain: isShort && isOneWord(gap.added) && isOneWord(gap.removed) }
  }
  if (names) return { kind: 'name', plain: names === 'plain' }
  return isShort ? { kind: 'word', plain: false } : undefined
}

/** "Leeds beat Hull" against "Hull beat Leeds": the same words between two names, and the names the other way round. */
function hasTurnedNames(part: readonly Token[], line: Line, named: ReadonlySet<Token>): boolean {
  const runs: { isName: boolean; tokens: Token[] }[] = []
  for (const token of part) {
    const isName = named.has(token) || isCapitalised(token)
    if (runs.at(-1)?.isName === isName) runs.at(-1)?.tokens.push(token)
    else runs.push({ isName, tokens: [token] })
  }
  const spell = (tokens: readonly Token[]): string => ` ${tokens.map(({ key }) => key).join(' ')} `
  const stated = spell(line.tokens)
  return runs.some(({ isName, tokens: between }, index) => {
    const [first, second] = [runs[index - 1]?.tokens, runs[index + 1]?.tokens]
    if (isName || !first || !second || !between.some(isContent)) return false
    const isTurned = stated.includes(spell([...second, ...between, ...first]))
    return isTurned && !stated.includes(spell([...first, ...between, ...second]))
  })
}

function differencesOf(alignment: Alignment, line: Line, named: ReadonlySet<Token>): Difference[] {
  const { claimed, shared } = alignment
  const words = claimed.tokens.filter(isContent).length
  const differences = loneNegations(alignment).map(({ plain }): Difference => ({
    kind: 'negation',
    plain,
    restInOrder: shared / words,
    line,
  }))
  for (const gap of gapsOf(alignment)) {
    const swap = readGap(gap, named)
    // One word is counted against every sentence, since two or three shared words make no sameness.
    const restInOrder = shared / (words - gap.claimed.filter(isContent).length + 0.5)
    if (!swap) continue
    const isDoubtfulName = swap.kind === 'name' && !swap.plain && restInOrder < SAME_SENTENCE_SHARE
    differences.push({ ...swap, ...(isDoubtfulName && { kind: 'word' }), restInOrder, line })
  }
  if (hasTurnedNames(claimed.tokens, line, named))
    differences.push({ kind: 'name', plain: false, restInOrder: 0, line })
  return differences
}

/** A further line of the passage differs by a negation, over a word that the closest line does not supply. */
function deniesTheRest(line: Line, part: readonly Token[], closest: Line): boolean {
  if (![...part, ...line.tokens].some(({ kind }) => kind === 'negation')) return false
  const negations = loneNegations(align(part, line.tokens))
  return negations.some(({ denied }) => closest.tokens.every(({ key }) => key !== denied.key))
}

/** A line that asks something, or reports it as a myth, has the words of a claim and does not make it. */
function withholdsAssent({ index, id }: Line, statement: Statement): boolean {
  return NO_ASSERTION.some((pattern) => pattern.test(index.textOf(id)) && !pattern.test(statement.text))
}

/** Of the lines that have most of a sentence's words, the one that differs least from it. */
function closestOf(part: readonly Token[], lines: readonly Line[], statement: Statement): Comparison | undefined {
  const named = new Set(statement.names.flatMap(({ tokens }) => tokens))
  const words = part.filter(isContent)
  const counts = lines.map((line) => {
    const keys = new Set(line.tokens.map(({ key }) => key))
    return words.filter(({ key }) => keys.has(key)).length
  })
  const most = Math.max(1, ...counts)
  const tied = lines.filter((_, position) => counts[position] === most).slice(0, MAX_TIED_LINES)
  const comparisons = tied.map((line): Comparison => {
    const alignment = align(part, line.tokens)
    const differences = differencesOf(alignment, line, named)
    if (withholdsAssent(line, statement)) differences.push(unplainNegation(line))
    return { line, shared: alignment.shared, differences }
  })
  const weighty = ({ differences }: Comparison): number => differences.filter(({ kind }) => kind !== 'word').length
  return comparisons.toSorted((a, b) => b.shared - a.shared || weighty(a) - weighty(b))[0]
}

function unplainNegation(line: Line): Difference {
  return { kind: 'negation', plain: false, restInOrder: 0, line }
}

/** Holds each sentence of the statement against the passage. A runner-up stands in where it says the same better. */
export function compareWording(statement: Statement, passage: readonly Line[], runnersUp: readonly Line[]): Wording {
  const lines = [...new Set([...passage, ...runnersUp])]
  const differences: Difference[] = []
  let inOrder = 0
  for (const part of statement.parts) {
    const closest = closestOf(part, lines, statement)
    if (!closest) continue
    const denying = passage.filter((line) => line !== closest.line && deniesTheRest(line, part, closest.line))
    inOrder += closest.shared
    differences.push(...closest.differences, ...denying.map(unplainNegation))
  }
  return { inOrder: inOrder / Math.max(1, statement.tokens.filter(isContent).length), differences }
}
