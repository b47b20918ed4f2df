import { oneLine, stripControls } from '../../text/sanitize.ts'
import { codeFence, escapeBrackets, escapeLineStart, escapeText, linkDestination } from './escape.ts'
import { findFootnotes, type Footnotes, isBackLink } from './footnotes.ts'
import {
  ancestorsOf,
  type ElementNode,
  type HtmlNode,
  type HtmlTree,
  isElement,
  type TextNode,
  textOf,
} from './tree.ts'
import { MarkdownWriter } from './writer.ts'

const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'])
const BLOCKS = new Set(
  `address article aside caption center dd details div dl dt fieldset figcaption figure footer form header hr li main
   nav p section summary td th tr`.split(/\s+/),
)
const STRUCK = new Set(['del', 's', 'strike'])
const CODE = new Set(['code', 'kbd', 'samp', 'tt'])
const EMPHASIS_MARKS = new Map(Object.entries({ b: '**', strong: '**', i: '*', em: '*' }))
/** A table that holds one of these lays out a page or an e-mail. Its cells are no data. */
const LAYOUT_PARTS = new Set([...HEADINGS, 'table'])
/** Markdown's emphasis marks work only beside a letter or a digit, so they go around this part of a text. */
const FIRST_TO_LAST_LETTER = /[\p{L}\p{N}](.*[\p{L}\p{N}])?/su

/** Where in the document the converter is. */
interface Context {
  readonly inLink?: boolean
  readonly inNote?: boolean
}

function childElements(element: ElementNode): ElementNode[] {
  return element.children.filter(isElement)
}

function rowsOf(element: ElementNode): ElementNode[] {
  return childElements(element).flatMap((child) => (child.name === 'tr' ? [child] : rowsOf(child)))
}

/** Writes an HTML tree as Markdown: its links, footnotes, headings, lists, tables and code. Images are left out. */
class Converter {
  readonly out = new MarkdownWriter()
  readonly #footnotes: Footnotes
  readonly #layoutElements: ReadonlySet<ElementNode>
  readonly #linkHolders: ReadonlySet<ElementNode>
  readonly #base: string | undefined

  constructor(tree: HtmlTree) {
    this.#footnotes = findFootnotes(tree)
    this.#layoutElements = ancestorsOf(tree, LAYOUT_PARTS)
    this.#linkHolders = ancestorsOf(tree, new Set(['a']))
    this.#base = tree.elements.find(({ name, attributes }) => name === 'base' && attributes.href)?.attributes.href
  }

  node(node: HtmlNode, context: Context): void {
    if (!isElement(node)) return this.#text(node, context)
    const { name } = node
    if (STRUCK.has(name)) return this.out.gap('space')
    const noteLabel = this.#footnotes.notes.get(node)
    if (noteLabel && !this.out.inOneLine) this.#note(node, noteLabel)
    else if (name === 'a') this.#link(node, context)
    else if (name === 'br') this.out.lineBreak()
    else if (name === 'sup' || name === 'sub') this.#script(node, context)
    else if (name === 'pre' && !this.out.inOneLine) this.#codeBlock(node)
    else if (name === 'pre' || CODE.has(name)) this.#code(node)
    else if (name === 'ul' || name === 'ol') this.#list(node, context)
    else if (name === 'blockquote') this.out.container('> ', '> ', () => this.#children(node, context))
    else if (name === 'table') this.#table(node, context)
    else if (HEADINGS.has(name)) this.#heading(node, context)
    else if (BLOCKS.has(name)) this.#block(() => this.#children(node, context))
    else if (EMPHASIS_MARKS.has(name)) this.#emphasis(node, context)
    else this.#children(node, context)
  }

  #children(element: ElementNode, context: Context): void {
    for (const child of element.children) this.node(child, context)
  }

  #block(writeContent: () => void): void {
    this.out.gap('paragraph')
    writeContent()
    this.out.gap('paragraph')
  }

  #text({ text, line }: TextNode, context: Context): void {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0 || /^\s/.test(part)) this.out.gap('space')
      const words = oneLine(part)
      if (words) this.out.write(this.#escaped(words, context), line + index)
      if (/\s/.test(part.slice(-1))) this.out.gap('space')
    }
  }

  #escaped(words: string, { inLink }: Context): string {
    const markdown = inLink ? escapeBrackets(escapeText(words)) : escapeText(words)
    if (this.out.atLineStart) return escapeLineStart(markdown)
    // After a marker, an opening parenthesis would start a link's target.
    return this.out.lastCharacter === ']' ? markdown.replace(/^\(/, '\\(') : markdown
  }

  /** The address that a link leads to. Nothing for a link within the page or to a file beside it. */
  #target({ attributes }: ElementNode): string | undefined {
    const href = stripControls(attributes.href ?? '')
      .replace(/[\t\n]/g, '')
      .trim()
    if (!href || href.startsWith('#') || /^javascript:/i.test(href)) return undefined
    if (/^([a-z][a-z\d+.-]+:|www\.)/i.test(href)) return href
    return URL.parse(href, this.#base)?.href ?? (href.startsWith('//') ? `https:${href}` : undefined)
  }

  #link(link: ElementNode, context: Context): void {
    const noteLabel = this.#footnotes.references.get(link)
    if (noteLabel && !context.inLink) return this.out.write(`[^${noteLabel}]`, link.line)
    if (context.inNote && isBackLink(link)) return
    const target = this.#target(link)
    if (!target) return this.#children(link, context)

    const destination = linkDestination(target, oneLine(link.attributes.title ?? ''))
    // Markdown has no link inside a link, so the outer one of two comes first, with no text.
    if (this.#linkHolders.has(link)) {
      this.out.write(`[]${destination}`, link.line)
      return this.#children(link, context)
    }
    if (/^\s/.test(textOf(link, 1))) this.out.gap('space')
    this.out.write('[', link.line)
    this.out.oneLine(() => this.#children(link, { ...context, inLink: true }))
    this.out.close(`]${destination}`)
  }

  #note(note: ElementNode, label: string): void {
    this.#block(() => {
      this.out.write(`[^${label}]:`, note.line)
      this.out.gap('space')
      this.out.oneLine(() => this.#children(note, { inNote: true }))
    })
  }

  /** The tag stays, since it tells a marker from the word or figure before it. */
  #script(element: ElementNode, context: Context): void {
    // A saved Gemini page draws its markers' numbers from this attribute.
    const sourceIndex = /^\d+$/.exec(element.attributes['data-turn-source-index'] ?? '')?.[0]
    if (sourceIndex) return this.out.write(`<sup>[${sourceIndex}]</sup>`, element.line)
    const holdsBackLink = context.inNote && this.#linkHolders.has(element)
    const keepsTag = !context.inLink && !holdsBackLink && !this.out.atLineStart
    if (!keepsTag) return this.#children(element, context)
    this.out.write(`<${element.name}>`, element.line)
    this.out.oneLine(() => this.#children(element, context))
    this.out.close(`</${element.name}>`)
  }

  #emphasis(element: ElementNode, context: Context): void {
    const [only, ...others] = element.children
    const plain = only && !isElement(only) && others.length === 0 ? only : undefined
    const core = plain && !/\n|:\/\/|[[\]]/.test(plain.text) && FIRST_TO_LAST_LETTER.exec(plain.text)
    if (!plain || !core || context.inLink || this.out.lastCharacter === '*') return this.#children(element, context)

    const { text, line } = plain
    const mark = EMPHASIS_MARKS.get(element.name) ?? ''
    this.#text({ text: text.slice(0, core.index), line }, context)
    this.out.write(mark + escapeText(oneLine(core[0])) + mark, line)
    this.#text({ text: text.slice(core.index + core[0].length), line }, context)
  }

  #code(element: ElementNode): void {
    const code = oneLine(textOf(element))
    if (!code) return
    const fence = codeFence(code, 1)
    const padding = fence.length > 1 ? ' ' : ''
    if (this.out.lastCharacter === '`') this.out.gap('space')
    this.out.write(fence + padding + code + padding + fence, element.line)
  }

  #codeBlock(element: ElementNode): void {
    const code = stripControls(textOf(element)).trimEnd()
    const fence = codeFence(code, 3)
    this.#block(() => {
      this.out.write(fence, element.line)
      for (const [index, line] of code.split('\n').entries()) {
        this.out.gap('line')
        if (index > 0 || line) this.out.write(line, element.line + index)
      }
      this.out.gap('line')
      this.out.write(fence)
    })
  }

  #heading(heading: ElementNode, context: Context): void {
    this.#block(() => {
      if (!this.out.inOneLine) this.out.write('#'.repeat(Number(heading.name[1])), heading.line)
      this.out.gap('space')
      this.out.oneLine(() => this.#children(heading, context))
    })
  }

  #list(list: ElementNode, context: Context): void {
    const numberIn = (attribute = ''): number | undefined =>
      /^\d{1,6}$/.test(attribute) ? Number(attribute) : undefined
    let next = numberIn(list.attributes.start) ?? 1
    for (const child of list.children) {
      if (!isElement(child) || child.name !== 'li') {
        this.node(child, context)
        continue
      }
      const number = numberIn(child.attributes.value) ?? next
      next = number + 1
      const bullet = list.name === 'ol' ? `${number}. ` : '- '
      if (this.#footnotes.notes.has(child)) this.node(child, context)
      else this.out.container(bullet, ' '.repeat(bullet.length), () => this.#children(child, context))
    }
  }

  #table(table: ElementNode, context: Context): void {
    const rows = this.#layoutElements.has(table) || this.out.inOneLine ? [] : rowsOf(table)
    const columns = rows.reduce((most, row) => Math.max(most, childElements(row).length), 0)
    const holdsNotes = rows.some((row) => this.#footnotes.notes.has(row))
    if (columns < 2 || holdsNotes) return this.#block(() => this.#children(table, context))

    for (const caption of childElements(table).filter(({ name }) => name === 'caption')) this.node(caption, context)
    this.#block(() => {
      for (const [index, row] of rows.entries()) {
        this.#row(row, context)
        if (index === 0) this.#finishHeader(columns - childElements(row).length, columns)
        this.out.gap('line')
      }
    })
  }

  #row(row: ElementNode, context: Context): void {
    this.out.write('|', row.line)
    for (const cell of childElements(row)) {
      this.out.oneLine(() => this.#block(() => this.#children(cell, context)))
      this.out.write('|')
    }
  }

  /** Markdown takes a table's width from its first row, so that row is filled up to the widest. */
  #finishHeader(missingCells: number, columns: number): void {
    this.out.write(' |'.repeat(missingCells))
    this.out.gap('line')
    this.out.write(`|${' --- |'.repeat(columns)}`)
  }
}

/** The Markdown for an HTML tree, in a writer that knows the input's line for each offset. */
export function toMarkdown(tree: HtmlTree): MarkdownWriter {
  const converter = new Converter(tree)
  converter.node(tree.root, {})
  return converter.out
}
