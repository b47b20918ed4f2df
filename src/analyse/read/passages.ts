// Puts the passages of a page that fit a query before the rest.
import { terms } from '../../text/tokens.ts'
import { weight } from '../../text/words.ts'
import type { Block } from '../../types/page.ts'
import { idsWhere, rank } from '../passages/rank.ts'

/** A section is divided when it grows past this: two or three paragraphs. */
const PASSAGE_WEIGHT = 800
const MAX_FITTING = 12
/** A passage fits if it scores this share of the best one. */
const MIN_SCORE_SHARE = 0.4

interface Passage {
  readonly index: number
  readonly blocks: Block[]
  /** What it needs when it is shown out of its place: the heading of its section, and the head of its table. */
  readonly context: readonly Block[]
}

function passagesOf(blocks: readonly Block[]): Passage[] {
  const passages: Passage[] = []
  let heading: Block | undefined
  let tableHead: Block | undefined
  let size = 0
  for (const block of blocks) {
    const isHeading = block.kind === 'heading'
    if (block.kind !== 'row' || block.startsTable) tableHead = undefined
    const open = passages.at(-1)
    const followsHeading = open?.blocks.at(-1)?.kind === 'heading'
    const startsPassage = size > PASSAGE_WEIGHT || (isHeading && !followsHeading)
    if (open && !startsPassage) open.blocks.push(block)
    else {
      const context = isHeading ? [] : [heading, tableHead].filter((each) => each !== undefined)
      passages.push({ index: passages.length, blocks: [block], context })
      size = 0
    }
    size += weight(block.text)
    if (isHeading) heading = block
    if (block.kind === 'row') tableHead ??= block
  }
  return passages
}

/** The best first. */
function fittingPassages(passages: readonly Passage[], query: string): Passage[] {
  const termSets = passages.map(({ blocks }) => new Set(blocks.flatMap(({ text }) => terms(text))))
  const wanted = new Map(terms(query).map((term) => [term, 1]))
  const ranked = rank(wanted, (term) => idsWhere(termSets, (held) => held.has(term)))
  const minScore = MIN_SCORE_SHARE * (ranked[0]?.score ?? 0)
  return ranked.slice(0, MAX_FITTING).flatMap(({ id, score }) => (score >= minScore ? (passages[id] ?? []) : []))
}

/** All the blocks, the fitting passages first, or nothing where none fits. Each run stands together on the page. */
export function fittingFirst(blocks: readonly Block[], query: string): Block[][] | undefined {
  const passages = passagesOf(blocks)
  const fitting = fittingPassages(passages, query)
  if (fitting.length === 0) return undefined
  const runs: Block[][] = []
  let nextIndex: number | undefined
  for (const passage of new Set([...fitting, ...passages])) {
    if (passage.index !== nextIndex) runs.push([...passage.context])
    runs.at(-1)?.push(...passage.blocks)
    nextIndex = passage.index + 1
  }
  return runs
}
