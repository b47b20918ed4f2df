import { weight } from '../../text/words.ts'
import type { PageHandle, PageId } from '../../types/fetched.ts'
import type { Page } from '../../types/page.ts'

/** A page's titles and other metadata, and the response around it. */
const PAGE_OVERHEAD_BYTES = 16_384
/** A block's object and the header of its string. */
const BLOCK_OVERHEAD_BYTES = 128
/** Up to two bytes for a character, and as much again for the indexes that judging keeps while the page lives. */
const BYTES_PER_CHAR = 4
/** A page with this much text of its own is read, wherever it forwards to. */
const MAX_FORWARDER_WEIGHT = 1000

function onlyForwards(page: Page): boolean {
  // Where a parked domain forwards to says less than the mark that it is parked.
  if (!page.refresh || page.marks.has('parked')) return false
  const ownBlocks = page.blocks.filter((block) => !block.furniture && !block.linked)
  return ownBlocks.reduce((sum, block) => sum + weight(block.text), 0) < MAX_FORWARDER_WEIGHT
}

export function handleOf(id: PageId, page: Page): PageHandle {
  let bytes = PAGE_OVERHEAD_BYTES
  for (const block of page.blocks) bytes += BLOCK_OVERHEAD_BYTES + BYTES_PER_CHAR * block.text.length
  return { id, bytes, complete: page.complete, forwardsTo: onlyForwards(page) ? page.refresh : undefined }
}
