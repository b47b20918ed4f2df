// Puts the passages of a page that fit a query before the rest.
import { terms, weight } from '../../text/words.ts'
import type { Block } from '../../types/page.ts'

/** A section is divided when it grows past this: two or three paragraphs. */
const PASSAGE_WEIGHT = 800
const MAX_FITTING = 12
/** A passage fits if it scores this share of the best one. */
const MIN_SCORE_SHARE = 0.4
/** How soon further mentions of a term stop adding to a score, as `k1` in BM25. */
const SATURATION = 1.2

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

function countTerms(passage: Passage, wanted: ReadonlySet<string>): Map<string, number> {
  const counts = new Map<string, number>()
  for (const term of terms(passage.blocks.map((block) => block.text).join('\n'))) {
    if (wanted.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1)
  }
  return counts
}

/** The best first. A term counts for more the fewer passages have it. */
function fittingPassages(passages: readonly Passage[], query: string): Passage[] {
  const wanted = new Set(terms(query))
  const counts = passages.map((passage) => countTerms(passage, wanted))
  const holders = new Map<string, number>()
  for (const term of counts.flatMap((each) => [...each.keys()])) holders.set(term, (holders.get(term) ?? 0) + 1)

  const scored = passages.map((passage) => {
    let score = 0
    for (const [term, count] of counts[passage.index] ?? []) {
      const rarity = Math.log(1 + passages.length / (holders.get(term) ?? 1))
      score += (rarity * count) / (count + SATURATION)
    }
    return { passage, score }
  })
  const ranked = scored.filter(({ score }) => score > 0).toSorted((a, b) => b.score - a.score)
  const minScore = MIN_SCORE_SHARE * (ranked[0]?.score ?? 0)
  return ranked.slice(0, MAX_FITTING).flatMap(({ passage, score }) => (score >= minScore ? [passage] : []))
}

/** All the blocks, the fitting passages first. Each run that is returned stands together on the page. */
export function fittingFirst(blocks: readonly Block[], query: string): Block[][] {
  const passages = passagesOf(blocks)
  const fitting = fittingPassages(passages, query)
  const runs: Block[][] = []
  let nextIndex: number | undefined
  for (const passage of new Set([...fitting, ...passages])) {
    if (passage.index !== nextIndex) runs.push([...passage.context])
    runs.at(-1)?.push(...passage.blocks)
    nextIndex = passage.index + 1
  }
  return runs
}
