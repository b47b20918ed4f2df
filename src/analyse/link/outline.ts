import { hasPhrase } from '../../quirks/phrase.ts'
import { SMALL_PRINT } from '../../quirks/phrases/walls.ts'
import { weight } from '../../text/words.ts'
import type { Block, Page } from '../../types/page.ts'
import { oncePerPage } from '../per-page.ts'

/** What a reader takes in of a page at a glance. Sizes are in `weight` units, so that Chinese and English compare. */
export interface Outline {
  /** The first headings, those in menus and links included. */
  readonly headings: readonly Block[]
  /** The first blocks that are the page's own: neither links nor part of a menu. */
  readonly lines: readonly Block[]
  /** The page's own running text. */
  readonly prose: readonly Block[]
  readonly proseWeight: number
  /** Of all the page's own blocks. */
  readonly ownWeight: number
  /** Of all blocks. */
  readonly totalWeight: number
}

const MAX_HEADINGS = 60
const MAX_LINES = 60
/** The outline ends after about seventy printed pages, which bounds the time that it takes. */
const MAX_WEIGHT = 200_000
const MAX_BLOCKS = 20_000
/** A block with no closing punctuation is running text only from this weight on. */
const PARAGRAPH_WEIGHT = 80
const SENTENCE_WEIGHT = 12
/** A longer paragraph that mentions cookies or copyright is about them. */
const SMALL_PRINT_WEIGHT = 400
const SENTENCE_END = /[.!?。！？…।]["”’」)）]?(\[\d+\])*$/
const SENTENCE_END_CHARS = 20
/** Breadcrumbs, tool bars, stray markup and addresses. */
const NOT_PROSE = /\|[^|]*\||<(img|iframe|div|script)\b|^https?:\/\//

export function endsSentence(text: string): boolean {
  return SENTENCE_END.test(text.slice(-SENTENCE_END_CHARS))
}

export function isOwn(block: Block): boolean {
  return !block.linked && !block.furniture
}

function isProse({ kind, text }: Block, size: number): boolean {
  if (kind === 'heading') return false
  const isRunningText = size >= PARAGRAPH_WEIGHT || (size >= SENTENCE_WEIGHT && endsSentence(text))
  if (!isRunningText || NOT_PROSE.test(text)) return false
  return size >= SMALL_PRINT_WEIGHT || !hasPhrase(text, SMALL_PRINT)
}

export const outlineOf = oncePerPage((page: Page): Outline => {
  const headings: Block[] = []
  const lines: Block[] = []
  const prose: Block[] = []
  let proseWeight = 0
  let ownWeight = 0
  let totalWeight = 0
  for (const block of page.blocks.slice(0, MAX_BLOCKS)) {
    if (ownWeight > MAX_WEIGHT || totalWeight > 5 * MAX_WEIGHT) break
    const size = weight(block.text)
    totalWeight += size
    const isMenuHeading = block.furniture && block.level !== 1
    if (block.kind === 'heading' && !isMenuHeading && headings.length < MAX_HEADINGS) headings.push(block)
    if (!isOwn(block)) continue
    ownWeight += size
    if (lines.length < MAX_LINES) lines.push(block)
    if (!isProse(block, size)) continue
    prose.push(block)
    proseWeight += size
  }
  return { headings, lines, prose, proseWeight, ownWeight, totalWeight }
})
