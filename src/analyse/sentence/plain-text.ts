/** Reads a caller's own text as a page, keeping its words and spacing, so that evidence can be found in it again. */
import type { ClaimPage } from '../../types/claim.ts'
import type { Block } from '../../types/page.ts'

/** Before a line that has text. A line that begins with a small letter continues the one above, unless it is a row. */
const BLOCK_BORDER = /\n(?=[^\S\n]*\S)(?!\p{Ll}[^\n|]*(?:\n|$))/u
const TABLE_RULE = /^[\s|:-]+$/

function kindOf(line: string): Block['kind'] {
  if (/^#{1,6} /.test(line)) return 'heading'
  if (/^\s*(?:[-*•]|\d{1,2}[.)]) /.test(line)) return 'item'
  return /^\s*\|| \| /.test(line) ? 'row' : 'paragraph'
}

export function pageOfText(text: string): ClaimPage {
  const lines = text.split(BLOCK_BORDER).filter((line) => !(line.includes('|') && TABLE_RULE.test(line)))
  return { titles: [], complete: true, blocks: lines.map((line) => ({ kind: kindOf(line), text: line, main: true })) }
}
