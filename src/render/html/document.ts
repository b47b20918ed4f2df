import { normalized } from '../../extract/markdown/blocks.ts'
import type { LinkVerdict } from '../../types/check.ts'
import { InlineRenderer } from './inline.ts'
import { MarkedText } from './marked-text.ts'
import type { Mark } from './marks.ts'
import { type Content, element, Markup } from './markup.ts'
import { childrenOf, parseMarkdown, type SyntaxNode } from './syntax.ts'

/** The report has headings of two levels itself, so the document's start below them. */
const FIRST_HEADING_LEVEL = 3
const LAST_HEADING_LEVEL = 6
/** About 300 pages. The syntax tree of a longer document could outgrow the memory, so it is shown unformatted. */
const MAX_FORMATTED_CHARS = 1_000_000
/** Quotes and lists that are nested deeper than any real text's. Rendering them would overflow the stack. */
const TOO_DEEP = /^(?:[ \t]{0,8}(?:>|[-*+] |\d{1,9}[.)] )){50}|^[ \t]{400}\S/m
/** The definition of an embedded picture. */
const PICTURE_DEFINITION = /^\[[^\]]*\]: ?<?data:/

class BlockRenderer {
  readonly #text: string
  readonly #marked: MarkedText
  readonly #inline: InlineRenderer

  constructor(text: string, marked: MarkedText, imageLabel: string) {
    this.#text = text
    this.#marked = marked
    this.#inline = new InlineRenderer(text, marked, imageLabel)
  }

  blocks(parent: SyntaxNode): Content {
    return childrenOf(parent).map((node) => this.#block(node))
  }

  #block(node: SyntaxNode): Content {
    const level = Number(/Heading(\d)$/.exec(node.name)?.[1])
    if (level) {
      const name = `h${Math.min(LAST_HEADING_LEVEL, FIRST_HEADING_LEVEL + level - 1)}`
      return element(name, {}, this.#leaf(node))
    }
    switch (node.name) {
      case 'ListMark':
      case 'QuoteMark':
        return undefined
      case 'HorizontalRule':
        return new Markup('<hr>')
      case 'Blockquote':
        return element('blockquote', {}, this.blocks(node))
      case 'BulletList':
        return element('ul', {}, this.blocks(node))
      case 'OrderedList':
        return element('ol', {}, this.blocks(node))
      case 'ListItem':
        return this.#item(node)
      case 'FencedCode':
        return this.#code(node)
      case 'Table':
        return this.#table(node)
      default:
        if (PICTURE_DEFINITION.test(this.#text.slice(node.from, node.to))) return undefined
        return element('p', { dir: 'auto' }, this.#leaf(node))
    }
  }

  /** The text of a block that holds no other, and the badges up to `end`. */
  #leaf(node: SyntaxNode, end: number = node.to): Content {
    return [this.#inline.content(node), this.#marked.badgesUpTo(end)]
  }

  /** An item keeps its own number, since markers point to it. A list written as "1. 1. 1." counts up. */
  #item(item: SyntaxNode): Content {
    const number = this.#numberOf(item)
    const value = number !== this.#numberOf(item.prevSibling) && number
    return element('li', { value }, this.blocks(item))
  }

  #numberOf(item: SyntaxNode | null): string | undefined {
    const bullet = item?.getChild('ListMark')
    return bullet ? /^\d+/.exec(this.#text.slice(bullet.from, bullet.to))?.[0] : undefined
  }

  #code(node: SyntaxNode): Content {
    const code = node.getChildren('CodeText').map(({ from, to }) => this.#text.slice(from, to))
    return element('pre', {}, code)
  }

  #table(table: SyntaxNode): Content {
    const rows = childrenOf(table).filter(({ name }) => name === 'TableHeader' || name === 'TableRow')
    const rendered = rows.map((row) => this.#row(row, row.name === 'TableHeader' ? 'th' : 'td'))
    return element('div', { class: 'scroll' }, element('table', {}, rendered))
  }

  #row(row: SyntaxNode, cellName: string): Content {
    const parts = childrenOf(row)
    const lastCell = parts.findLastIndex(({ name }) => name === 'TableCell')
    const cells = parts.map((part, index) => {
      if (part.name === 'TableCell')
        return element(cellName, {}, this.#leaf(part, index === lastCell ? row.to : part.to))
      // The parser has no node for an empty cell: there two bars follow each other.
      return parts[index - 1]?.name === 'TableDelimiter' && element(cellName, {})
    })
    return element('tr', {}, cells)
  }
}

/** A Markdown document as HTML, with its marks. Nothing in it can become an element that loads or runs anything. */
export function renderDocument(
  markdown: string,
  marks: readonly Mark[],
  links: readonly LinkVerdict[],
  imageLabel: string,
): Content {
  // As the reader of citations sees it: a draft that stands whole inside one code fence is prose.
  const text = normalized(markdown, false)
  const marked = new MarkedText(text, marks, links)
  const content =
    text.length > MAX_FORMATTED_CHARS || TOO_DEEP.test(text)
      ? element('p', {}, marked.between(0, text.length))
      : new BlockRenderer(text, marked, imageLabel).blocks(parseMarkdown(text))
  return [content, marked.badgesUpTo(text.length)]
}
