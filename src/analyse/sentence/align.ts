/** Pairs up the tokens that two sentences have in the same order, as a diff does. */
import { hashOf } from './hashes.ts'
import { isContent, type Token } from './tokens.ts'

/** A shared word outweighs several shared fillers. One more point goes to a token whose neighbour is shared too. */
const WORD_POINTS = 4
const FILLER_POINTS = 1

/** One of the two sentences, and for each shared token its position in the other. */
export interface Side {
  readonly tokens: readonly Token[]
  readonly twins: ReadonlyMap<number, number>
}

export interface Alignment {
  readonly claimed: Side
  readonly stated: Side
  /** How many words and figures are paired. */
  readonly shared: number
}

/** A place where each sentence has words that the other lacks. */
export interface Gap {
  readonly claimed: readonly Token[]
  readonly stated: readonly Token[]
  /** The words of `claimed` that are nowhere in the page's sentence. */
  readonly added: readonly Token[]
  /** The words of `stated` that are nowhere in the claimed sentence. */
  readonly removed: readonly Token[]
  /** The shared tokens on either side. There is none at an end of the sentence. */
  readonly before?: Token
  readonly after?: Token
  /** False where the page's sentence begins earlier or ends later, and `stated` is only the nearest part of that. */
  readonly isWhole: boolean
}

/** The longest common subsequence, by dynamic programming. */
export function align(claimed: readonly Token[], stated: readonly Token[]): Alignment {
  const ours = claimed.map(({ key }) => hashOf(key))
  const theirs = stated.map(({ key }) => hashOf(key))
  const width = theirs.length + 1
  const table = new Uint16Array((ours.length + 1) * width)
  const bestFrom = (i: number, j: number): number => table[i * width + j] as number
  const pairing = (i: number, j: number): number => {
    if (ours[i] !== theirs[j]) return 0
    const isInRun = ours.at(i + 1) === theirs.at(j + 1) || (i > 0 && j > 0 && ours[i - 1] === theirs[j - 1])
    return (claimed[i]?.kind === 'filler' ? FILLER_POINTS : WORD_POINTS) + Number(isInRun) + bestFrom(i + 1, j + 1)
  }
  for (let i = ours.length - 1; i >= 0; i -= 1)
    for (let j = theirs.length - 1; j >= 0; j -= 1)
      table[i * width + j] = Math.max(bestFrom(i + 1, j), bestFrom(i, j + 1), pairing(i, j))

  const pairs: [number, number][] = []
  for (let i = 0, j = 0; bestFrom(i, j) > 0;) {
    if (bestFrom(i, j) === pairing(i, j)) {
      pairs.push([i, j])
      i += 1
      j += 1
    } else if (bestFrom(i, j) === bestFrom(i + 1, j)) {
      i += 1
    } else {
      j += 1
    }
  }
  return {
    claimed: { tokens: claimed, twins: new Map(pairs) },
    stated: { tokens: stated, twins: new Map(pairs.map(([i, j]) => [j, i])) },
    shared: pairs.filter(([i]) => isContent(claimed[i] as Token)).length,
  }
}

function wordsNotIn(tokens: readonly Token[], keys: ReadonlySet<string>): Token[] {
  return tokens.filter((token) => token.kind === 'word' && !keys.has(token.key))
}

export function gapsOf(alignment: Alignment): Gap[] {
  const [ours, theirs] = [alignment.claimed.tokens, alignment.stated.tokens]
  const ourKeys = new Set(ours.map(({ key }) => key))
  const theirKeys = new Set(theirs.map(({ key }) => key))
  const gaps: Gap[] = []
  let [lastI, lastJ] = [-1, -1]
  for (const [i, j] of [...alignment.claimed.twins, [ours.length, theirs.length] as const]) {
    const [before, after] = [ours[lastI], ours[i]]
    const claimed = ours.slice(lastI + 1, i)
    const all = theirs.slice(lastJ + 1, j)
    const room = claimed.length + 1
    const stated = before && after ? all : before ? all.slice(0, room) : all.slice(-room)
    const added = wordsNotIn(claimed, theirKeys)
    const removed = wordsNotIn(stated, ourKeys)
    if (added.length > 0 && removed.length > 0)
      gaps.push({ claimed, stated, added, removed, before, after, isWhole: stated.length === all.length })
    lastI = i
    lastJ = j
  }
  return gaps
}
