import { SCRIPT_VALUES } from '../../../quirks/sites.ts'
import type { Setting } from '../../../quirks/typesetting.ts'
import type { Block, Page } from '../../../types/page.ts'
import { assemblePage } from '../assemble.ts'
import { collapse } from '../text.ts'
import { COPIES } from './copies.ts'
import { DateFinder } from './date.ts'
import { type Attributes, CONTROLS, isInline, OPTIONAL_END, type Part, partOf, UNSEEN } from './elements.ts'
import { type Action, LineWriter, PARAGRAPH } from './line-writer.ts'
import { findMainText } from './main-text.ts'
import { Metadata } from './metadata.ts'
import { isLink, type Line, Outline, type Shape } from './outline.ts'
import { type MarkupHandler, MarkupParser } from './parser.ts'
import { scriptSetting, settingOf } from './setting.ts'
import { Table } from './table.ts'

/** What we look for in scripts stands near their start. */
const MAX_SCRIPT_CHARS = 400_000

/** For a page whose address is not known. */
const NO_URL = 'https://page.invalid/'

/** MathML's signs for a product or a sum that has no visible sign. */
const INVISIBLE_OPERATOR = /[\u2061-\u2064]/g

const CODE: Shape = { kind: 'code' }
const HEADINGS: ReadonlyMap<string, Shape> = new Map(
  [1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, { kind: 'heading', level }]),
)

interface List {
  readonly level: number
  /** Absent from a list with bullets. */
  nextNumber?: number
}

/** An open element, with what it and the elements around it make of the text inside. */
interface Scope {
  readonly tag: string
  /** How many lines there were when it opened. */
  readonly start: number
  part?: Part
  shape: Shape
  action: Action
  unseen: boolean
  /** How it sets its own text, and how many elements it has had as children. */
  setting?: Setting
  children: number
  struck: boolean
  /** It is within a copy for the eye or for screen readers; within a formula; within code. */
  inCopy: boolean
  inMath: boolean
  inCode: boolean
  noscript: boolean
  list: List | undefined
  table: Table | undefined
}

const ROOT: Scope = {
  tag: '',
  start: 0,
  shape: PARAGRAPH,
  action: undefined,
  unseen: false,
  children: 0,
  struck: false,
  inCopy: false,
  inMath: false,
  inCode: false,
  noscript: false,
  list: undefined,
  table: undefined,
}

/** Reads a page in one pass. It runs no script and builds no tree. */
class HtmlReader implements MarkupHandler {
  readonly #url: URL
  readonly #parser = new MarkupParser(this)
  readonly #outline = new Outline()
  readonly #writer = new LineWriter(this.#outline)
  readonly #dates: DateFinder
  readonly #metadata: Metadata
  readonly #outerScopes: Scope[] = []
  #scope = { ...ROOT }
  /** The text of the open struck element. */
  #struck = ''
  #hasMathMl = false
  /** The text of the open script or title. */
  #raw = ''
  #scriptedBody: string | undefined

  constructor(url: URL) {
    this.#url = url
    this.#dates = new DateFinder(url)
    this.#metadata = new Metadata(this.#dates)
  }

  get depth(): number {
    return this.#outerScopes.length
  }

  get openTag(): string {
    return this.#scope.tag
  }

  read(html: string, cut: boolean): Page {
    this.#parser.write(html)
    const stopsShort = this.#stopsShort()
    this.#parser.end()
    this.#writer.endLine()
    this.#addScriptedBody()

    const { lines, full } = this.#outline
    const metadata = this.#metadata.result()
    const mainText = findMainText(this.#outline, metadata.titles, this.#url)
    const blockOf = (line: Line, index: number): Block => ({
      kind: line.shape.kind,
      text: line.text,
      main: mainText.isMain(index),
      level: line.shape.level,
      number: line.shape.number,
      startsTable: line.shape.startsTable,
      linked: isLink(line),
      furniture: mainText.isFurniture(index),
    })
    const blocks = lines.map(blockOf)
    const publishedAt = this.#dates.best(lines, mainText)
    const { unshown } = this.#writer
    return assemblePage({ ...metadata, format: 'html', blocks, publishedAt, unshown }, cut || full || stopsShort)
  }

  onopentag(tag: string, attributes: Attributes): void {
    const outer = this.#scope
    if (tag === 'br') this.#breakLine()
    else if (this.#partsLines(tag, outer)) this.#writer.endLine()

    const scope: Scope = {
      ...outer,
      tag,
      start: this.#outline.lines.length,
      part: undefined,
      setting: undefined,
      children: 0,
    }
    this.#outerScopes.push(outer)
    this.#scope = scope
    if (outer.unseen) return

    scope.unseen = UNSEEN.has(tag)
    if (!isInline(tag)) scope.part = partOf(tag, attributes)
    this.#enter(scope, attributes)
    if (!scope.unseen) this.#openSetting(scope, outer, attributes)
    this.#metadata.noteElement(tag, attributes, scope.noscript)
    this.#dates.noteElement(tag, attributes, scope.start)
  }

  ontext(text: string): void {
    const { tag, unseen, struck, inMath, shape, action } = this.#scope
    if (unseen) return
    if (tag === 'script' || tag === 'title') {
      if (this.#raw.length < MAX_SCRIPT_CHARS) this.#raw += text
      return
    }
    if (struck) this.#struck += text
    else if (inMath && tag !== 'mtext') this.#writer.write(text.trim().replace(INVISIBLE_OPERATOR, ' '), shape, action)
    else this.#writer.write(text, shape, action)
  }

  onclosetag(tag: string): void {
    const scope = this.#scope
    const outer = this.#outerScopes.pop() ?? { ...ROOT }
    this.#scope = outer
    if (tag === 'br') return
    if (this.#partsLines(tag, outer)) this.#writer.endLine()
    if (scope.unseen) return

    this.#closeSetting(scope, outer)
    if (tag === 'title') this.#metadata.noteTitle(this.#takeRaw())
    else if (tag === 'script' && scope.setting) this.#writeTex(scope)
    else if (tag === 'script') this.#noteScript(this.#takeRaw())
    else if (tag === 'tr') scope.table?.closeRow()
    else if (tag === 'li') this.#writer.item = undefined
    else if (CONTROLS.has(tag)) this.#writer.write(' ', scope.shape, undefined)
    else if (scope.shape === CODE && tag === 'div') this.#writer.endCodeLine()
    if (!isInline(tag)) this.#outline.addRegion(scope.start, scope.part)
  }

  /** Whether the element's start and end are also those of a line. A block of code is one line of the outline. */
  #partsLines(tag: string, outer: Scope): boolean {
    return !isInline(tag) && !outer.unseen && outer.shape !== CODE && tag !== 'script' && !UNSEEN.has(tag)
  }

  /** Tells the writer how the element sets its text. */
  #openSetting(scope: Scope, outer: Scope, attributes: Attributes): void {
    const { tag } = scope
    const position = outer.children
    outer.children += 1
    const setting = scriptSetting(outer.tag, position) ?? settingOf(tag, attributes)
    scope.struck ||= setting === 'struck'
    scope.inMath ||= tag === 'math'
    scope.inCode ||= tag === 'code' || tag === 'pre'
    this.#hasMathMl ||= tag === 'math'
    scope.unseen = setting === 'formula' && this.#hasMathMl
    // MathJax draws the TeX in a script, and adds MathML when it has done so.
    if (tag === 'script' && !this.#hasMathMl && !outer.struck) scope.setting = setting
    if (scope.unseen || outer.struck || outer.inCode || !isInline(tag)) return

    if (tag === 'mspace') this.#writer.write('\u2009', scope.shape, scope.action)
    if (outer.tag === 'mfrac' && position === 1) this.#writer.write('/', scope.shape, scope.action)
    const isCopy = setting !== undefined && setting in COPIES
    scope.inCopy ||= isCopy
    scope.setting = isCopy && outer.inCopy ? undefined : setting
    // A link, such as the mark of a footnote, is no part of the figure before it.
    if (tag === 'a' && scope.action && !setting) scope.setting = 'box'
    this.#writer.edge('opened', scope.setting)
  }

  #closeSetting(scope: Scope, outer: Scope): void {
    if (!outer.struck && !outer.inCode && isInline(scope.tag)) this.#writer.edge('closed', scope.setting)
    if (!scope.struck || outer.struck) return
    this.#writer.setAside(this.#struck)
    this.#struck = ''
  }

  #breakLine(): void {
    const { shape, unseen } = this.#scope
    if (unseen) return
    if (shape === PARAGRAPH) this.#writer.endLine()
    else this.#writer.write('\n', shape, undefined)
  }

  /** Sets what the element means for the text inside it. */
  #enter(scope: Scope, attributes: Attributes): void {
    switch (scope.tag) {
      case 'a':
        if (attributes.href !== undefined) scope.action = this.#actionOfLink(attributes.href, scope)
        break
      case 'button':
      case 'label':
        // The heading of a folded section is often a button.
        if (scope.shape.kind !== 'heading') scope.action = 'control'
        break
      case 'pre':
        scope.shape = CODE
        break
      case 'noscript':
        scope.noscript = true
        break
      case 'ul':
      case 'ol':
        scope.list = { level: (scope.list?.level ?? 0) + 1 }
        if (scope.tag === 'ol') scope.list.nextNumber = Number.parseInt(attributes.start ?? '', 10) || 1
        break
      case 'li':
        this.#writer.item = { kind: 'item', level: scope.list?.level ?? 1, number: scope.list?.nextNumber }
        if (scope.list?.nextNumber !== undefined) scope.list.nextNumber += 1
        break
      case 'table':
        scope.table = new Table(this.#outline)
        break
      case 'td':
      case 'th':
        scope.table?.openCell(attributes)
        break
      default:
        scope.shape = HEADINGS.get(scope.tag) ?? scope.shape
    }
  }

  /** A heading that links to its own page or section is an ordinary heading. */
  #actionOfLink(href: string, scope: Scope): Action {
    const isHeading = scope.shape.kind === 'heading'
    if (href.startsWith('#')) return isHeading ? undefined : 'control'
    const { pathname, search } = this.#url
    const mayBeOwn = pathname.length > 1 && href.includes(pathname.slice(1, -1))
    const target = mayBeOwn ? URL.parse(href, this.#url.href) : null
    const isOwn = target?.pathname.replace(/\/$/, '') === pathname.replace(/\/$/, '') && target.search === search
    if (!isOwn) return 'link'
    return target.hash && !isHeading ? 'control' : undefined
  }

  #writeTex({ setting, shape, action }: Scope): void {
    this.#writer.edge('opened', setting)
    this.#writer.write(this.#takeRaw(), shape, action)
    this.#writer.edge('closed', setting)
  }

  #takeRaw(): string {
    const raw = this.#raw
    this.#raw = ''
    return raw
  }

  #noteScript(script: string): void {
    this.#metadata.noteScript(script)
    this.#scriptedBody ??= SCRIPT_VALUES.body.exec(script)?.[1]
  }

  /** Some posts have their text only in a script value. A value that holds markup repeats what the page shows. */
  #addScriptedBody(): void {
    if (!this.#scriptedBody || this.#scriptedBody.startsWith('\\x3c')) return
    const unescape = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16))
    const body = this.#scriptedBody.replace(/\\x([0-9a-f]{2})/gi, unescape).replace(/<[^<>]{0,2000}>/g, '')
    const start = this.#outline.lines.length
    for (const line of body.split('\n')) {
      this.#writer.write(collapse(line), PARAGRAPH, undefined)
      this.#writer.endLine()
    }
    this.#outline.addRegion(start, 'body')
  }

  /** Whether the markup breaks off inside its body. A server can cut a page and still end the response in good order. */
  #stopsShort(): boolean {
    const open = [...this.#outerScopes, this.#scope].slice(1).map(({ tag }) => tag)
    if (!open.includes('body') && !open.includes('head')) return false
    return open.some((tag) => !OPTIONAL_END.has(tag))
  }
}

/** `cut` says that the text stops before its end. */
export function pageFromHtml(html: string, url: string = NO_URL, cut: boolean = false): Page {
  return new HtmlReader(new URL(url)).read(html, cut)
}
