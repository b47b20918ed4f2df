import { SMALL_PRINT } from '../../../quirks/boilerplate.ts'
import { hasPhrase } from '../../../quirks/phrase.ts'
import { weight } from '../../../text/words.ts'
import type { Block } from '../../../types/page.ts'
import type { Range } from '../../../types/range.ts'
import { detached, MAX_BLOCKS } from '../text.ts'
import type { Part } from './elements.ts'

/** What the markup says of a block. */
export type Shape = Pick<Block, 'kind' | 'level' | 'number' | 'startsTable'>

/** A block, before the whole page is known. */
export interface Line {
  readonly shape: Shape
  readonly text: string
  /** Its length in Latin letters, so that Chinese and English compare. */
  readonly weight: number
  /** How much of it, from 0 to 1, links to other pages. */
  readonly linkShare: number
  /** How much of it is a button, a label or a link within the page. */
  readonly controlShare: number
  /** How much of its weight is running text. */
  readonly prose: number
  readonly isSmallPrint: boolean
}

/** The lines that one element holds. */
export interface Region extends Range {
  readonly part: Part | undefined
}

/** An element may hold lines, and others may wrap it. */
const MAX_REGIONS = 3 * MAX_BLOCKS
/** A line with more of its text in links than this is a link. */
const LINK_SHARE = 0.6
/** A line is running text from the first weight on, or from the second if it ends as a sentence does. */
const PROSE_WEIGHT = { any: 80, sentence: 25 }
const SENTENCE_END = /[.!?。！？…:：;；]["”’」)）]?(\[\d+\])*$/
/** Long enough for a full stop, a closing quote and two footnote marks. */
const ENDING_CHARS = 12
/** Tables and code are often the text, but they also lay out menus. */
const DATA_VALUE = 0.5
const MAX_SMALL_PRINT_WEIGHT = 200

export function isLink(line: Line): boolean {
  return line.linkShare > LINK_SHARE
}

function proseOf({ kind }: Shape, text: string, ownWeight: number): number {
  if (kind === 'heading') return 0
  if (kind === 'code' || kind === 'row') return DATA_VALUE * ownWeight
  if (ownWeight >= PROSE_WEIGHT.any) return ownWeight
  return ownWeight >= PROSE_WEIGHT.sentence && SENTENCE_END.test(text.slice(-ENDING_CHARS)) ? ownWeight : 0
}

/** A page's lines, and the regions that its elements make of them. It stands in for a tree, at a fraction of the memory. */
export class Outline {
  readonly lines: Line[] = []
  /** Inner regions come before those that hold them. */
  readonly regions: Region[] = []
  /** Text was left out, to bound the memory. */
  full = false

  addLine(shape: Shape, text: string, linkShare = 0, controlShare = 0): void {
    this.full ||= this.lines.length >= MAX_BLOCKS
    if (this.full) return
    const size = weight(text)
    const prose = proseOf(shape, text, size * Math.max(0, 1 - linkShare - controlShare))
    const isSmallPrint = size < MAX_SMALL_PRINT_WEIGHT && shape.kind !== 'code' && hasPhrase(text, SMALL_PRINT)
    this.lines.push({ shape, text: detached(text), weight: size, linkShare, controlShare, prose, isSmallPrint })
  }

  /** Records an element that has just closed, and that opened when there were `start` lines. */
  addRegion(start: number, part: Part | undefined): void {
    const end = this.lines.length
    if (end <= start || this.regions.length >= MAX_REGIONS) return
    const last = this.regions.at(-1)
    const onlyWraps = last?.start === start && last.end === end && (!part || part === last.part)
    if (!onlyWraps) this.regions.push({ start, end, part })
  }

  /** Takes back the lines from `start` on, with their regions. */
  removeFrom(start: number): void {
    this.lines.length = start
    while ((this.regions.at(-1)?.start ?? -1) >= start) this.regions.pop()
  }
}
