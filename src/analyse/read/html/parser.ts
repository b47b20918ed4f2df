// htmlparser2, kept quick on deep nesting, long scripts and long attributes.
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode'
import { type Handler, Parser } from 'htmlparser2'

/** The parser's stack costs time in proportion to its depth. Past this depth, elements are read as siblings. */
const MAX_DEPTH = 400
/** Their content is text, so they cannot nest. */
const TEXT_ELEMENTS: ReadonlySet<string> = new Set(['script', 'style', 'title', 'textarea'])
const CODE_START = /<(?:script|style|svg)\b[^<>]{0,2000}>/gi
const CODE_ENDS: ReadonlyMap<string, RegExp> = new Map([
  ['script', /<\/script/gi],
  ['style', /<\/style/gi],
])
/** The end of a drawing, or a tag at which a browser would leave one that was never closed. */
const DRAWING_END = /<\/?(?:svg|div|p|a|span|li|button|h\d)\b/gi
/** The attributes that are read as text or as an address. */
const DECODED_ATTRIBUTES = ['content', 'href']
const MAX_ATTRIBUTES = 256
const MAX_ATTRIBUTE_CHARS = 8192

export interface MarkupHandler extends Pick<Handler, 'onopentag' | 'ontext' | 'onclosetag'> {
  /** How many elements are open. */
  readonly depth: number
  /** The innermost open element. */
  readonly openTag: string
}

function search(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from
  return pattern.exec(text)
}

/** Decodes entities for the handler. The parser takes twice as long when it looks for them in every attribute. */
class EntityDecoder implements Partial<Handler> {
  readonly #handler: MarkupHandler

  constructor(handler: MarkupHandler) {
    this.#handler = handler
  }

  onopentag(tag: string, attributes: Record<string, string>, isImplied: boolean): void {
    for (const name of DECODED_ATTRIBUTES) {
      const value = attributes[name]
      if (value?.includes('&')) attributes[name] = decodeHTMLAttribute(value.slice(0, MAX_ATTRIBUTE_CHARS))
    }
    this.#handler.onopentag(tag, attributes, isImplied)
  }

  ontext(text: string): void {
    const isPlain = !text.includes('&') || CODE_ENDS.has(this.#handler.openTag)
    this.#handler.ontext(isPlain ? text : decodeHTML(text))
  }

  onclosetag(tag: string, isImplied: boolean): void {
    this.#handler.onclosetag(tag, isImplied)
  }
}

export class MarkupParser extends Parser {
  readonly #handler: MarkupHandler
  #opensTooDeep = false
  #attributeCount = 0

  constructor(handler: MarkupHandler) {
    // Pages write `<iframe … />`, which would otherwise swallow the rest of the page.
    super(new EntityDecoder(handler), { recognizeSelfClosing: true, decodeEntities: false })
    this.#handler = handler
  }

  /**
   * Scripts and styles are half the bytes of a usual page, and the parser would step through them one character at a
   * time. So the inside of each goes straight to the handler, and the parser sees only where it may end. The shapes of
   * an inline drawing hold no text, and are left out. Give it the whole text at once.
   */
  override write(text: string): void {
    let at = 0
    while (at < text.length) {
      at = this.#skipCode(text, at)
      const start = search(CODE_START, text, at)
      at = this.#parse(text, at, start ? start.index + start[0].length : text.length)
      const opensDrawing = start && this.#handler.openTag === 'svg'
      if (opensDrawing) at = search(DRAWING_END, text, at)?.index ?? at
    }
  }

  override onopentagname(start: number, end: number): void {
    this.#opensTooDeep = this.#handler.depth > MAX_DEPTH
    this.#attributeCount = 0
    super.onopentagname(start, end)
  }

  /** An attribute past the limit keeps the name of the one before, so the parser drops it as a duplicate. */
  override onattribname(start: number, end: number): void {
    this.#attributeCount += 1
    if (this.#attributeCount <= MAX_ATTRIBUTES) super.onattribname(start, end)
  }

  override onclosetag(start: number, end: number): void {
    this.#opensTooDeep = false
    super.onclosetag(start, end)
  }

  protected override isVoidElement(name: string): boolean {
    return (this.#opensTooDeep && !TEXT_ELEMENTS.has(name)) || super.isVoidElement(name)
  }

  #parse(text: string, start: number, end: number): number {
    if (start < Math.min(end, text.length)) super.write(text.slice(start, end))
    return end
  }

  /** If a script or style is open, passes on its text from `start`, and returns where that stops. */
  #skipCode(text: string, start: number): number {
    const endTag = CODE_ENDS.get(this.#handler.openTag)
    if (!endTag) return start
    const end = search(endTag, text, start)?.index ?? text.length
    this.#handler.ontext(text.slice(start, end))
    return end
  }
}
