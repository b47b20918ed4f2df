// Reads plain text, Markdown, JSON and the like. Words and spacing stay as written, so evidence can be found again.
import type { Block, Page } from '../../types/page.ts'
import { assemblePage } from './assemble.ts'
import { detached, inBlocks, MAX_BLOCKS, withoutStackedMarks } from './text.ts'

const LINE = /([^\r\n]*)(\r\n?|\n|$)/g
/** The `| --- | :-: |` under a table's head. */
const TABLE_RULE = /^(?=.*\|)[\s|:-]+$/

interface Stretch {
  readonly kind: Block['kind']
  readonly start: number
  end: number
}

function kindOf(line: string): Block['kind'] {
  if (/^#{1,6} /.test(line)) return 'heading'
  if (/^\s*(?:[-*•]|\d{1,2}[.)]) /.test(line)) return 'item'
  return /^\s*\|| \| /.test(line) ? 'row' : 'paragraph'
}

/** A paragraph goes on until a blank line, and a list item while its lines begin with a small letter. */
function continues(open: Stretch, line: string): boolean {
  if (kindOf(line) !== 'paragraph') return false
  return open.kind === 'paragraph' || (open.kind === 'item' && /^\p{Ll}/u.test(line))
}

/** Where each paragraph, heading, list item and table row stands. */
function* stretchesOf(text: string): Generator<Stretch> {
  let open: Stretch | undefined
  for (const { 1: line = '', index: start } of text.matchAll(LINE)) {
    const end = start + line.length
    const hasWords = line.trim() !== '' && !TABLE_RULE.test(line)
    if (open && hasWords && continues(open, line)) {
      open.end = end
      continue
    }
    if (open) yield open
    open = hasWords ? { kind: kindOf(line), start, end } : undefined
  }
  if (open) yield open
}

/** `cut` says that the text stops before its end. */
export function pageFromText(text: string, cut: boolean = false): Page {
  const blocks: Block[] = []
  let lastEnd = 0
  for (const { kind, start, end } of stretchesOf(text)) {
    if (blocks.length >= MAX_BLOCKS) return assemblePage({ format: 'text', blocks }, true)
    for (const [index, part] of inBlocks(withoutStackedMarks(text.slice(start, end))).entries()) {
      const gap = index === 0 ? text.slice(lastEnd, start) : ''
      blocks.push({ kind, text: detached(part), main: true, gap })
    }
    lastEnd = end
  }
  return assemblePage({ format: 'text', blocks }, cut)
}
