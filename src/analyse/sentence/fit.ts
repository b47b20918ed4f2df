/** Which figure belongs to which thing: how far the words around a claimed figure stand around a stated one too. */
import type { Line, LineReader } from './lines.ts'
import { isCommon, isContent, type Token } from './tokens.ts'

/** Two neighbouring tokens are this far apart, when one of them is a figure. */
const NEIGHBOUR_DISTANCE = 1.5
/** This many words further away, a word says half as much about a figure as its neighbour does. */
const HALF_DISTANCE = 3
const FILLER_WEIGHT = 0.25
const CHARACTER_WEIGHT = 0.5
const COMMON_WEIGHT = 0.6
/** The credit for a word that is anywhere in the figure's sentence. Standing as near to the figure earns the rest. */
export const SENTENCE_CREDIT = 0.4
/** The credit for a word that is only in the title, the heading or the sentence before. */
const CONTEXT_CREDIT = 0.35
/** The credit for a word of the line above a figure that stands alone. */
const CAPTION_CREDIT = 0.8
/** "Nests" before a figure is weaker evidence for "412 nests" than "nests" after it. */
const OTHER_SIDE_SHARE = 0.7
/** The part of a fit that goes to unbroken wording around the figure. It parts two figures that stand side by side. */
const RUN_SHARE = 0.1
/** Tokens further than this from a figure are left out. */
const WINDOW_TOKENS = 40
/** What a figure counts is named within this distance after it. */
const COUNTED_REACH = 4

/** A figure of the statement, in its sentence. */
export interface Claimed {
  readonly token: Token
  /** The tokens around it, and itself. */
  readonly part: readonly Token[]
  readonly keys: ReadonlySet<string>
}

export function claimedAt(sentence: readonly Token[], position: number): Claimed {
  const token = sentence[position] as Token
  const part = sentence.slice(Math.max(0, position - WINDOW_TOKENS), position + WINDOW_TOKENS + 1)
  return { token, part, keys: new Set(part.filter((each) => each !== token).map(({ key }) => key)) }
}

function nearness(a: Token, b: Token): number {
  const distance = Math.max(0, Math.abs(a.place - b.place) - NEIGHBOUR_DISTANCE)
  return HALF_DISTANCE / (HALF_DISTANCE + distance)
}

function weightOf(token: Token): number {
  if (token.kind === 'filler') return FILLER_WEIGHT
  if (token.dense) return CHARACTER_WEIGHT
  return isCommon(token) ? COMMON_WEIGHT : 1
}

/** The keys of the words that follow a figure in its clause, the nearest first. */
function countedBy(figure: Token, tokens: readonly Token[]): string[] {
  const follows = ({ place }: Token): boolean => place > figure.place && place - figure.place <= COUNTED_REACH
  return tokens
    .filter((token) => token.kind === 'word' && token.clause === figure.clause && follows(token))
    .map(({ key }) => key)
}

/** A line of a page, ready for its figures to be held against those of a statement. */
export class Surroundings {
  readonly line: Line
  /** The line lists things first and their figures after, so that nearness says nothing. */
  readonly listsRespectively: boolean
  readonly #byKey: ReadonlyMap<string, readonly Token[]>
  readonly #context: ReadonlySet<string>
  readonly #caption: ReadonlySet<string>

  constructor(line: Line, reader: LineReader) {
    this.line = line
    this.listsRespectively = /\brespectively\b|分别|依次/.test(line.index.textOf(line.id))
    this.#byKey = Map.groupBy(line.tokens, ({ key }) => key)
    this.#context = reader.contextOf(line)
    this.#caption = reader.captionOf(line)
  }

  /** From 0 to 1. The words nearest to the claimed figure count most. */
  fit(claimed: Claimed, stated: Token): number {
    let possible = 0
    let earned = 0
    for (const word of claimed.part) {
      // A table, or a value under its label, has no grammar to compare.
      if (word === claimed.token || (word.kind === 'filler' && (this.line.label || this.#caption.size > 0))) continue
      const weight = weightOf(word) * nearness(word, claimed.token)
      possible += weight
      earned += weight * this.#credit(word, claimed.token, stated)
    }
    // With no words to go by, a figure belongs as well to one place as to another.
    if (possible === 0) return SENTENCE_CREDIT
    const runShare = this.#sharedRun(claimed, stated) / (claimed.part.length - 1)
    return (1 - RUN_SHARE) * (earned / possible) + RUN_SHARE * runShare
  }

  /**
   * The fit the other way round: the share of the stated figure's own words that the claimed sentence has. In "$15 for
   * adults and $8 for children", "children" belongs to $8 alone. In a table they are its header and its row's name.
   */
  ownWordsIn({ keys }: Claimed, stated: Token): number {
    let possible = 0
    let earned = 0
    for (const word of this.line.tokens) {
      const namesRow = this.line.label !== undefined && word.clause === 0 && !word.inHeader
      if (word === stated || !isContent(word) || (word.clause !== stated.clause && !namesRow)) continue
      const weight = weightOf(word) * (namesRow ? 1 : nearness(word, stated))
      possible += weight
      if (keys.has(word.key)) earned += weight
    }
    return possible > 0 ? earned / possible : 0
  }

  /** The word after the claimed figure follows the stated one too: "9,000 nests" and "412 occupied nests". */
  countsSameThing(claimed: Claimed, stated: Token): boolean {
    const [noun] = countedBy(claimed.token, claimed.part)
    return noun !== undefined && countedBy(stated, this.line.tokens).includes(noun)
  }

  #credit(word: Token, claimed: Token, stated: Token): number {
    const labelColumn = this.line.label?.get(word.key)
    if (labelColumn !== undefined && labelColumn !== stated.clause) return 1
    let credit = this.#context.has(word.key) ? CONTEXT_CREDIT : 0
    if (this.#caption.has(word.key)) credit = CAPTION_CREDIT
    for (const twin of this.#byKey.get(word.key) ?? []) {
      if (twin === stated) continue
      if (twin.inHeader && twin.clause === stated.clause) return 1
      const isSameSide = twin.place < stated.place === word.place < claimed.place
      const closeness = Math.min(1, nearness(twin, stated) / nearness(word, claimed))
      const earned = (1 - SENTENCE_CREDIT) * closeness * (isSameSide ? 1 : OTHER_SIDE_SHARE)
      credit = Math.max(credit, SENTENCE_CREDIT + earned)
    }
    return credit
  }

  /** How many tokens before and after the two figures are the same, without a break. */
  #sharedRun({ token, part }: Claimed, stated: Token): number {
    const theirs = this.line.tokens
    const [i, j] = [part.indexOf(token), theirs.indexOf(stated)]
    const isShared = (offset: number): boolean =>
      i + offset in part && part[i + offset]?.key === theirs[j + offset]?.key
    let [before, after] = [0, 0]
    while (isShared(-before - 1)) before += 1
    while (isShared(after + 1)) after += 1
    return before + after
  }
}
