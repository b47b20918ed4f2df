// Blocks as Markdown. The structure is the page's own: its text cannot open a heading, a link, a tag or a fence.
import { stripControls } from '../../text/sanitize.ts'
import { type Block, CELL_SEPARATOR, type Page } from '../../types/page.ts'

/** A table's width is taken from this many of its first rows. */
const WIDTH_SAMPLE_ROWS = 50
/** Deeper lists are shown at this depth. */
const MAX_LIST_LEVEL = 6
/** Enough to nest under `- ` and under `10. `. */
const INDENT = '    '

const INLINE_MARKUP = /\\(?=[!-/:-@[-`{-~])|<(?=[a-z/!?])|(?<=\])[(:]/gi
/** A line may open with a number, as in "1. First", and what follows that can open a block too. */
const BLOCK_MARKUP = /^(?:\d+[.)]\s+)*(?=#{1,6}(\s|$)|>|[-+*](\s|$)|```|~~~|[-*_=][-*_=\s]*$)/

function escapeInline(text: string): string {
  return stripControls(text).replaceAll('\n', ' ').replace(INLINE_MARKUP, '\\$&').trim()
}

function escapeLine(text: string): string {
  const line = escapeInline(text)
  return line && line.replace(BLOCK_MARKUP, '$&\\')
}

function fenced(text: string): string {
  const code = stripControls(text)
  const longestRun = Math.max(0, ...(code.match(/`+/g) ?? []).map((run) => run.length))
  const fence = '`'.repeat(Math.max(3, longestRun + 1))
  return `${fence}\n${code}\n${fence}`
}

function cellsOf(row: Block): string[] {
  return row.text.split(CELL_SEPARATOR)
}

function tableLine(cells: readonly string[]): string {
  const escaped = cells.map((cell) => escapeInline(cell).replaceAll('\u00a0', ' ').replaceAll('|', '\\|'))
  return `| ${escaped.join(' | ')} |`
}

/** Markdown drops the cells that a row has beyond its header, so the header is made as wide as the widest row. */
function tableHead(header: Block, following: readonly Block[]): string {
  const end = following.findIndex((block) => block.kind !== 'row' || block.startsTable)
  const rows = end < 0 ? following : following.slice(0, end)
  const cells = cellsOf(header)
  const width = Math.max(cells.length, ...rows.map((row) => cellsOf(row).length))
  const padded = Array.from({ length: width }, (_, column) => cells[column] ?? '')
  return `${tableLine(padded)}\n|${' --- |'.repeat(width)}`
}

/** Writes blocks one after another, each with the line breaks that part it from the one before. */
class Writer {
  readonly #blocks: readonly Block[]
  /** The levels of the items that the next one may nest under. A list may start deep, where its parents were left out. */
  #openLevels: number[] = []

  constructor(blocks: readonly Block[]) {
    this.#blocks = blocks
  }

  write(block: Block, index: number): string {
    const continues = this.#blocks[index - 1]?.kind === block.kind && !block.startsTable
    switch (block.kind) {
      case 'heading':
        return `\n\n${'#'.repeat(block.level ?? 1)} ${escapeInline(block.text)}`
      case 'code':
        return `\n\n${fenced(block.text)}`
      case 'paragraph':
        return `\n\n${escapeLine(block.text)}`
      case 'item':
        if (!continues) this.#openLevels = []
        return `${continues ? '\n' : '\n\n'}${this.#item(block)}`
      case 'row':
        if (continues) return `\n${tableLine(cellsOf(block))}`
        return `\n\n${tableHead(block, this.#blocks.slice(index + 1, index + WIDTH_SAMPLE_ROWS))}`
    }
  }

  #item({ level = 1, number, text }: Block): string {
    const parents = this.#openLevels.filter((open) => open < level).slice(0, MAX_LIST_LEVEL - 1)
    this.#openLevels = [...parents, level]
    const marker = number === undefined ? '-' : `${number}.`
    return `${INDENT.repeat(parents.length)}${marker} ${escapeLine(text)}`
  }
}

/** Plain text stays as it is, since it is often Markdown already. */
export function markdownOf(blocks: readonly Block[], format: Page['format']): string {
  if (format === 'text') {
    return stripControls(blocks.map(({ gap = '', text }, index) => (index === 0 ? text : gap + text)).join(''))
  }
  const writer = new Writer(blocks)
  const pieces = blocks.map((block, index) => writer.write(block, index))
  return pieces.join('').slice('\n\n'.length)
}
