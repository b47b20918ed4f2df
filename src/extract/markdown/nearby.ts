// Where the sources of a sentence stand that has no link of its own.
import type { Range } from '../../types/range.ts'
import type { Block } from './blocks.ts'
import type { Passage } from './claims.ts'
import type { ParsedDocument } from './document.ts'
import { closingLists } from './source-lists.ts'
import { isCiting } from './tokens.ts'

/** Sets of ranges, the nearest first. The first set that holds a citation gives a sentence its pages. */
export type NearbyRanges = readonly (readonly Range[])[]

const ENDS_IN_COLON = /[:：][*_]*\s*$/
/** Enough of a block's end to see a colon, with emphasis after it. */
const TAIL_CHARS = 8

/** Follows the blocks in order, and knows which of them lead in to the current one. */
class LeadIns {
  readonly #text: string
  /** The last block at each depth of lists, down to the current one. */
  readonly #above: Block[] = []

  constructor(text: string) {
    this.#text = text
  }

  /** The nearest first. Call it once for each block. `isLabel` says that the block states and cites nothing. */
  enter(block: Block, isTable: boolean, isLabel: boolean): Block[] {
    const previous = this.#above[block.depth]
    const isAnnounced = previous !== undefined && this.#endsInColon(previous)
    const continuesItem = block.depth > 0 && !block.item
    const isNext = this.#above.length === block.depth + 1
    const follows = previous && !block.item && (isTable || continuesItem || (isAnnounced && isNext)) ? [previous] : []
    const leadIns = [...follows, ...this.#above.slice(0, block.depth).filter(Boolean).reverse()]

    // "According to X:" also leads in to the lists under the labels that follow it.
    const keepsLeadIn = isAnnounced && isLabel && block.kind === 'paragraph' && !block.item
    if (!keepsLeadIn) this.#above[block.depth] = block
    this.#above.length = block.depth + 1
    return leadIns
  }

  #endsInColon({ start, end }: Block): boolean {
    return ENDS_IN_COLON.test(this.#text.slice(Math.max(start, end - TAIL_CHARS), end))
  }
}

/** In order: its table's columns or its paragraph, the lead-ins above it, and the list that ends its section. */
export function nearbyRanges(
  document: ParsedDocument,
  passages: readonly Passage[],
  stating: ReadonlySet<Passage>,
): Map<Passage, NearbyRanges> {
  const lists = closingLists(document, passages, stating)
  const leadIns = new LeadIns(document.text)
  const nearby = new Map<Passage, NearbyRanges>()
  for (const [block, own] of Map.groupBy(passages, (passage) => passage.block)) {
    const isTable = own.some(({ isTableRow }) => isTableRow)
    const isLabel = own.every((passage) => !stating.has(passage) && !passage.tokens.some(isCiting))
    const above = leadIns.enter(block, isTable, isLabel).map((leadIn) => [leadIn])
    // A row's own links are no source of the other rows. Those of the header, or of a row of sources, are.
    const shared = isTable
      ? own.filter((each) => !each.isTableRow || each.isTableHeader || !stating.has(each))
      : [block]
    for (const passage of own) {
      if (stating.has(passage)) nearby.set(passage, [shared, ...above, lists.get(passage) ?? []])
    }
  }
  return nearby
}
