// Finds the note, such as "(In millions)", that gives a whole table its scale.
import { type Measure, scalesIn } from '../../text/figures-measure.ts'
import type { Block } from '../../types/page.ts'
import { noteInRow } from './table.ts'

/** A longer line is running text. */
const MAX_NOTE_CHARS = 200
/** A note reaches over this many lines that are no rows, such as a period or the name of a section. */
const MAX_LINES_BETWEEN = 3

/**
 * The scales of each row that stands under such a note. Only in HTML is it sure where a table ends: in a PDF, each
 * line of words seems to start a new one.
 */
export function scalesOfRows(blocks: readonly Block[], knowsTables: boolean): Map<Block, readonly Measure[]> {
  const byRow = new Map<Block, readonly Measure[]>()
  if (!blocks.some(({ kind }) => kind === 'row')) return byRow
  let scales: readonly Measure[] = []
  let linesBetween = 0
  let wasUsed = false
  for (const [at, block] of blocks.entries()) {
    const isRow = block.kind === 'row'
    const opensTable = isRow && (block.startsTable === true || blocks[at - 1]?.kind !== 'row')
    const endsTable = block.kind === 'heading' || (knowsTables ? block.startsTable : /[.。]$/.test(block.text))
    linesBetween = isRow ? 0 : linesBetween + 1
    if (linesBetween > MAX_LINES_BETWEEN || (wasUsed && endsTable)) scales = []

    const note = isRow ? noteInRow(block.text, opensTable) : block.text
    const noted = note.length <= MAX_NOTE_CHARS ? scalesIn(note) : []
    if (noted.length > 0) [scales, linesBetween, wasUsed] = [noted, 0, false]
    wasUsed ||= isRow
    if (isRow && noted.length === 0 && scales.length > 0) byRow.set(block, scales)
  }
  return byRow
}
