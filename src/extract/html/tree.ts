import { Parser } from 'htmlparser2'
import { UsageError } from '../../types/errors.ts'
import { overLimit } from '../markdown/limits.ts'

/** Browsers flatten what is nested deeper, so no real document needs more. It also bounds our recursion. */
const MAX_DEPTH = 512
/** Keeps the tree under about 150 MB. A report of a hundred pages has some twenty thousand. */
const MAX_ELEMENTS = 300_000
/** Each line costs memory, since its number is kept. */
const MAX_LINES = 400_000

/** What a reader of the page does not see as text. */
const UNSEEN = new Set(['title', 'script', 'style', 'template', 'svg', 'iframe', 'object', 'select', 'textarea'])

export interface TextNode {
  text: string
  readonly line: number
}

export interface ElementNode {
  readonly name: string
  readonly attributes: Readonly<Record<string, string>>
  readonly children: HtmlNode[]
  readonly parent?: ElementNode
  readonly line: number
}

export type HtmlNode = TextNode | ElementNode

export interface HtmlTree {
  readonly root: ElementNode
  /** In document order. */
  readonly elements: readonly ElementNode[]
}

export function isElement(node: HtmlNode): node is ElementNode {
  return 'name' in node
}

/** Gives the line of each offset, where offsets are asked for in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1
  let nextBreak = text.indexOf('\n')
  return (offset) => {
    while (nextBreak >= 0 && nextBreak < offset) {
      line += 1
      nextBreak = text.indexOf('\n', nextBreak + 1)
    }
    return line
  }
}

/** Parses HTML into a tree whose nodes know their line. Scripts, styles and the like are left out. */
export function parseHtml(html: string): HtmlTree {
  const root: ElementNode = { name: 'root', attributes: {}, children: [], line: 1 }
  const elements: ElementNode[] = []
  if (lineCounter(html)(html.length) > MAX_LINES) throw overLimit(MAX_LINES, 'lines')
  const lineAt = lineCounter(html)
  let open = root
  let depth = 0
  /** How many of the open elements are unseen, or inside one that is. */
  let unseenDepth = 0

  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      depth += 1
      if (depth > MAX_DEPTH) throw new UsageError(`The HTML is nested over ${MAX_DEPTH} elements deep.`)
      if (unseenDepth > 0 || UNSEEN.has(name)) {
        unseenDepth += 1
        return
      }
      if (elements.length === MAX_ELEMENTS) throw overLimit(MAX_ELEMENTS, 'HTML elements')
      const element = { name, attributes, children: [], parent: open, line: lineAt(parser.startIndex) }
      open.children.push(element)
      elements.push(element)
      open = element
    },
    onclosetag() {
      depth -= 1
      if (unseenDepth > 0) unseenDepth -= 1
      else open = open.parent ?? root
    },
    ontext(decoded) {
      if (unseenDepth > 0) return
      // A line break that an entity stands for is no line of the file.
      const text = html[parser.startIndex] === '&' && decoded === '\n' ? ' ' : decoded
      const last = open.children.at(-1)
      const followsComment = html[parser.startIndex - 1] === '>'
      if (last && !isElement(last) && !followsComment) last.text += text
      else open.children.push({ text, line: lineAt(parser.startIndex) })
    },
  })
  parser.end(html)
  return { root, elements }
}

/** The first `limit` text nodes inside a node. A limit keeps the work linear where many nested nodes are asked. */
export function textNodes(node: HtmlNode, limit: number, found: TextNode[] = []): TextNode[] {
  if (!isElement(node)) found.push(node)
  else {
    for (const child of node.children) {
      if (found.length >= limit) break
      textNodes(child, limit, found)
    }
  }
  return found
}

export function textOf(node: HtmlNode, maxNodes: number = Infinity): string {
  return textNodes(node, maxNodes)
    .map(({ text }) => text)
    .join('')
}

/** The elements that have a descendant with one of these names. */
export function ancestorsOf({ elements }: HtmlTree, names: ReadonlySet<string>): Set<ElementNode> {
  const ancestors = new Set<ElementNode>()
  for (const element of elements) {
    if (!names.has(element.name)) continue
    for (let above = element.parent; above && !ancestors.has(above); above = above.parent) ancestors.add(above)
  }
  return ancestors
}
