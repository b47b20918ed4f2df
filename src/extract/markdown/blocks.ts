import { type BlockContext, type Line, parser as commonMark } from '@lezer/markdown'
import type { Range } from '../../types/range.ts'
import { MAX_STRUCTURE, overLimit } from './limits.ts'

/** A paragraph, a heading or a horizontal rule. Code blocks are left out. */
export interface Block extends Range {
  readonly kind: 'paragraph' | 'heading' | 'rule'
  /** A heading's level, from 1 to 6. */
  readonly level?: number
  /** How many list items it stands in. */
  readonly depth: number
  /** Set on the first block of a list item, with the number that the item shows. */
  readonly item?: { readonly number?: number }
}

type SyntaxTree = ReturnType<typeof commonMark.parse>

export const FENCE = /^(`{3,}(?![^`\n]*`)|~{3,})/
/** What a fence is labelled with when it holds prose. */
const PROSE_LANGUAGE = /^(markdown|md|text|txt|plain|plaintext)?$/i
/** The indentation from which CommonMark sees code. */
const CODE_INDENT = 4
/** Lists inside one another. */
const MAX_NESTING = 12
/** A syntax tree costs about 2 kB a list item, so a long text is parsed in parts and each tree is let go. */
const BLOCKS_PER_PART = 1000
const MAX_HTML_LINE_CHARS = 100_000
const CONTAINER_MARK = /[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])/y
/** A research note (see notes.ts) inside a fence of its own. The fence is for looks, and holds no code. */
const FENCED_NOTE = /^(`{3}\w{0,10}[ \t]*)(\nClaim: [^`]{1,8000}\n)(`{3})/gm

/** Whether a line, without its indentation, closes the code block that `fence` opened. */
export function closesFence(line: string, fence: string): boolean {
  return line.startsWith(fence) && /^(`+|~+)\s*$/.test(line)
}

/** Passes over an indented fence. Any other indented text is prose, since plain text is often indented. */
function skipIndentedFence(context: BlockContext, line: Line): boolean {
  if (line.indent < line.baseIndent + CODE_INDENT) return false
  const fence = FENCE.exec(line.text.slice(line.pos))?.[0]
  if (!fence) return false
  let isOpen = true
  while (context.nextLine() && isOpen) isOpen = !closesFence(line.text.slice(line.pos), fence)
  return true
}

/** Reads the rest of a line as prose once it is nested too deeply, since the parser's work grows with the depth. */
function flattenDeepNesting(context: BlockContext, line: Line): boolean {
  // A list and its item each count as a level of the parser's.
  if (context.depth <= 2 * MAX_NESTING) return false
  context.addElement(context.elt('Paragraph', context.lineStart + line.pos, context.lineStart + line.text.length))
  context.nextLine()
  return true
}

/** Finds blocks only: inline.ts reads inside them. Definitions stay paragraphs, so that malformed ones are read too. */
const blockParser = commonMark.configure({
  remove: ['LinkReference', 'SetextHeading'],
  parseInline: [{ name: 'SkipInline', before: 'Escape', parse: (context) => context.end }],
  parseBlock: [
    { name: 'NestingLimit', before: 'IndentedCode', parse: flattenDeepNesting },
    { name: 'IndentedCode', parse: skipIndentedFence },
  ],
})

/** Counts lines and the list and quote marks that open them, before the parser spends memory on each. */
function refuseCrowded(text: string): void {
  let count = 0
  for (let offset = 0; offset >= 0; offset = text.indexOf('\n', offset) + 1 || -1) {
    count += 1
    CONTAINER_MARK.lastIndex = offset
    while (count <= MAX_STRUCTURE && CONTAINER_MARK.test(text)) count += 1
    if (count > MAX_STRUCTURE) throw overLimit(MAX_STRUCTURE, 'lines, list items and quote marks')
  }
}

/** Blanks the fence around a text that was copied whole from a chat, where its links would pass for code. */
function withoutOuterFence(text: string, isAnswer: boolean): string {
  const body = text.trim()
  const firstBreak = body.indexOf('\n')
  const lastBreak = body.lastIndexOf('\n')
  const fence = FENCE.exec(body)?.[0]
  if (!fence || firstBreak === lastBreak || !closesFence(body.slice(lastBreak).trim(), fence)) return text
  const language = body.slice(fence.length, firstBreak).trim()
  // An answer may well be nothing but a program.
  if (isAnswer && !PROSE_LANGUAGE.test(language)) return text
  const inner = body.slice(firstBreak, lastBreak)
  const innerFences = inner.split('\n').filter((line) => line.trimStart().startsWith(fence))
  // In a draft, inner fences come in pairs. Between two code blocks they do too, but the first one is a closer.
  const firstOpens = /^m(ark)?d/i.test(language) || !closesFence(innerFences[0]?.trim() ?? '', fence)
  if (innerFences.length % 2 === 1 || !firstOpens) return text
  const innerStart = text.length - text.trimStart().length + firstBreak
  const blank = (part: string): string => part.replace(/[^\n]/g, ' ')
  return blank(text.slice(0, innerStart)) + inner + blank(text.slice(innerStart + inner.length))
}

/** Blanks the fences around notes, and keeps every offset. */
function withoutNoteFences(text: string): string {
  return text.replace(FENCED_NOTE, (_, opener: string, note: string) => `${' '.repeat(opener.length)}${note}   `)
}

/** The document with `\n` line ends and no byte order mark or outer fence. Every offset and line stays the same. */
export function normalized(document: string, isAnswer: boolean): string {
  // A tab stands in for the CR, since a space could complete the two of a hard line break.
  const text = document
    .replace(/^\ufeff/, ' ')
    .replaceAll('\r\n', '\t\n')
    .replaceAll('\r', '\n')
  refuseCrowded(text)
  return withoutNoteFences(withoutOuterFence(text, isAnswer))
}

/** Keeps a very long line from opening an HTML block. The parser's pattern for a tag overflows the stack on one. */
function withoutEndlessTags(text: string): string {
  if (text.length <= MAX_HTML_LINE_CHARS) return text
  const lines = text.split('\n')
  return lines.map((line) => (line.length > MAX_HTML_LINE_CHARS ? line.replace('<', '(') : line)).join('\n')
}

/** The syntax trees of a text, part by part. A part ends between two blocks, outside any list where it can. */
function* treesOf(text: string): Generator<{ tree: SyntaxTree; offset: number }> {
  let offset = 0
  while (offset < text.length) {
    const rest = text.slice(offset)
    const parse = blockParser.startParse(rest)
    let tree = parse.advance()
    for (let blocks = 1; !tree; blocks += 1) {
      const isOutsideLists = !/[\s\d]/.test(rest.charAt(parse.parsedPos))
      const isFull = blocks >= (isOutsideLists ? BLOCKS_PER_PART : 2 * BLOCKS_PER_PART)
      if (isFull) parse.stopAt(parse.parsedPos - 1)
      tree = parse.advance()
    }
    yield { tree, offset }
    offset += parse.parsedPos
  }
}

/** Numbers the items of the lists that are open. A list written as "1. 1. 1." shows 1, 2, 3. */
class ItemNumbers {
  readonly #lists: { written?: number; shown: number }[] = []

  openList(): void {
    this.#lists.push({ shown: 0 })
  }

  closeList(): void {
    this.#lists.pop()
  }

  /** The number that the next item shows, given its mark. A bullet has none. */
  next(mark: string): number | undefined {
    const written = Number.parseInt(mark)
    const list = this.#lists.at(-1)
    if (Number.isNaN(written) || !list) return undefined
    list.shown = written === list.written ? list.shown + 1 : written
    list.written = written
    return list.shown
  }
}

function blocksOfTree(text: string, tree: SyntaxTree, offset: number): Block[] {
  const blocks: Block[] = []
  const numbers = new ItemNumbers()
  let depth = 0
  let item: Block['item']
  const add = (kind: Block['kind'], from: number, to: number, level?: number): void => {
    blocks.push({ kind, start: offset + from, end: offset + to, level, depth, item })
    item = undefined
  }
  tree.iterate({
    enter: ({ name, from, to }) => {
      if (name === 'OrderedList') numbers.openList()
      else if (name === 'ListItem') depth += 1
      else if (name === 'ListMark') item = { number: numbers.next(text.slice(offset + from, offset + to)) }
      else if (name === 'HorizontalRule') add('rule', from, to)
      // The other blocks are HTML and its comments.
      else if (name === 'Paragraph' || name.endsWith('Block')) add('paragraph', from, to)
      else if (name.startsWith('ATXHeading')) {
        const level = Number(name.at(-1))
        add('heading', from + level, to, level)
      }
    },
    leave: ({ name }) => {
      if (name === 'OrderedList') numbers.closeList()
      if (name !== 'ListItem') return
      depth -= 1
      item = undefined
    },
  })
  return blocks
}

/** The blocks of a normalized text, in order. */
export function* blocksOf(text: string): Generator<Block> {
  for (const { tree, offset } of treesOf(withoutEndlessTags(text))) yield* blocksOfTree(text, tree, offset)
}
