import type { MarkedText } from './marked-text.ts'
import { type Content, element, Markup } from './markup.ts'
import { childrenOf, type SyntaxNode } from './syntax.ts'

const WRAPPERS: Readonly<Record<string, string>> = { Emphasis: 'em', StrongEmphasis: 'strong', Strikethrough: 's' }
/** Markdown's own signs, which are not shown. */
const HIDDEN = new Set('EmphasisMark StrikethroughMark CodeMark HeaderMark QuoteMark ListMark Comment'.split(' '))
/** The only tags of a document that become elements, and never with their attributes. */
const KEPT_TAGS = new Set(['sup', 'sub', 'b', 'strong', 'i', 'em'])
/** Tags of layout, which exports are full of. They are left out. Any other tag is shown as the text that it is. */
const DROPPED_TAGS = new Set(
  'a span font u small cite center div p details summary table thead tbody tr td th ul ol li h1 h2 h3 h4'.split(' '),
)
const LINE_ENDING_TAG = /^<(br\b|\/(p|div|tr|li|summary|h\d)>)/i
/** Kept tags nest no deeper than this, which bounds the depth of the result. */
const MAX_OPEN_TAGS = 4
/** An ordinary picture, such as the logo on top of an export. */
const PICTURE_TAG = /^<img(\s+(src|alt|title|style|class|width|height|align)="[^"]*")+\s*\/?>$/i
const ENTITY = /^&#?\w+;$/

/** Renders the inside of a paragraph, a heading or a table cell. */
export class InlineRenderer {
  readonly #text: string
  readonly #marked: MarkedText
  readonly #imageLabel: string

  constructor(text: string, marked: MarkedText, imageLabel: string) {
    this.#text = text
    this.#marked = marked
    this.#imageLabel = imageLabel
  }

  /** The part of a node between two offsets: its children, and the plain text between them. */
  content(node: SyntaxNode, start: number = node.from, end: number = node.to, href?: string): Content {
    const root = { name: '', content: [] as Content[] }
    const open = [root]
    const add = (content: Content): void => void (open.at(-1) ?? root).content.push(content)
    const closeInnermost = (): void => {
      const { name, content } = open.pop() ?? root
      add(element(name, {}, content))
    }

    let offset = start
    for (const child of childrenOf(node).filter(({ from, to }) => from >= start && to <= end)) {
      add(this.#marked.between(offset, child.from, href))
      offset = child.to
      const [, slash, name = ''] =
        (child.name === 'HTMLTag' && /^<(\/?)(\w+)/.exec(this.#source(child).toLowerCase())) || []
      if (!KEPT_TAGS.has(name)) add(this.#node(child, name, href))
      else if (slash && open.at(-1)?.name === name) closeInnermost()
      else if (!slash && open.length <= MAX_OPEN_TAGS) {
        add(this.#marked.badgesUpTo(child.from))
        open.push({ name, content: [] })
      }
    }
    add(this.#marked.between(offset, end, href))
    while (open.length > 1) closeInnermost()
    return root.content
  }

  #source({ from, to }: SyntaxNode): string {
    return this.#text.slice(from, to)
  }

  #node(node: SyntaxNode, tagName: string, href: string | undefined): Content {
    const { name, from, to } = node
    if (HIDDEN.has(name)) return undefined
    const badges = this.#marked.badgesUpTo(from)
    const wrapper = WRAPPERS[name]
    if (wrapper) return [badges, element(wrapper, {}, this.content(node, from, to, href))]
    if (name === 'InlineCode') return [badges, element('code', {}, this.content(node, from, to, href))]
    if (name === 'Link') return [badges, this.#link(node, href)]
    if (name === 'Image') return [badges, this.#image(node)]
    if (name === 'Autolink') return [badges, this.#marked.between(from + 1, to - 1, this.#text.slice(from + 1, to - 1))]
    if (name === 'Escape') return [badges, this.#marked.between(from + 1, to, href)]
    const source = this.#source(node)
    if (name === 'Entity' && ENTITY.test(source)) return [badges, this.#marked.wrapped(from, new Markup(source), href)]
    if (name === 'HardBreak' || (tagName && LINE_ENDING_TAG.test(source))) return [badges, new Markup('<br>')]
    if (tagName === 'img' && PICTURE_TAG.test(source)) return [badges, this.#picture('')]
    if (DROPPED_TAGS.has(tagName)) return [badges, /^t[dh]$/.test(tagName) && ' ']
    return [badges, this.#marked.between(from, to, href)]
  }

  /** The parser calls anything in square brackets a link. One with no target, such as `[3]`, is shown as written. */
  #link(link: SyntaxNode, outerHref: string | undefined): Content {
    const [opening, closing, parenthesis] = link.getChildren('LinkMark')
    const isByReference = link.getChild('LinkLabel') && this.#marked.isNamedLink(link.from, link.to)
    if (!opening || !closing || !(parenthesis || isByReference))
      return this.content(link, link.from, link.to, outerHref)

    const target = link.getChildren('URL').at(-1)
    const href = target && this.#source(target).replace(/^<|>$|\\/g, '')
    const hasText = this.#text.slice(opening.to, closing.from).trim() !== ''
    if (hasText) return this.content(link, opening.to, closing.from, href)
    return this.#marked.wrapped(link.from, URL.parse(href ?? '')?.hostname ?? '↗', href)
  }

  #image(image: SyntaxNode): Content {
    const [opening, closing, parenthesis] = image.getChildren('LinkMark')
    // "It works![3]" is a sentence and a marker.
    const isMarker = !parenthesis && this.#marked.isCited(image.from + 1)
    if (!opening || !closing || isMarker) return this.content(image)
    return this.#picture(this.#text.slice(opening.to, closing.from).trim())
  }

  /** The report loads nothing, so a picture is only named. */
  #picture(description: string): Content {
    return element('span', { class: 'label' }, `[${this.#imageLabel}${description && `: ${description}`}]`)
  }
}
