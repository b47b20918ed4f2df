// Makes mammoth read a document as Word shows it. The XML is rewritten before it, and the HTML after it.
import { raised, SETTINGS, typeset } from '../../text/typeset.ts'
import { Fields } from './fields.ts'
import { ListNumbers } from './lists.ts'
import { equationText } from './math.ts'
import {
  attributeOf,
  childOf,
  elementsById,
  parseXml,
  textRun,
  valueOf,
  type XmlElement,
  type XmlNode,
  xmlOf,
} from './xml.ts'

// These pass through mammoth as text. Unicode keeps them for a program's own use.
/** Stands for struck or hidden text, so that its paragraph still counts as a line. */
const REMOVED = '\ufdd0'
/** Stands on both sides of a list item's number. */
const NUMBER = '\ufdd1'

const DELETIONS = new Set(['w:del', 'w:moveFrom'])
const EQUATIONS = new Set(['m:oMath', 'm:oMathPara'])
const CHARACTERS = new Set(['w:sym', 'w:noBreakHyphen'])
const UNSHOWN_PROPERTIES = ['w:vanish', 'w:strike', 'w:dstrike']

const ITEM_NUMBER = new RegExp(`(<li>)?${NUMBER}(\\d+)${NUMBER}`, 'g')
const REMOVED_LINK = new RegExp(`<a href="[^"]*">(?:${REMOVED}|</?(?:s|strong|em|sup|sub)>)+</a>`, 'g')
/** At the start of a paragraph, raised digits number an entry. */
const SCRIPT = /(?<=[^\s>]|<\/\w{1,6}>)<(sup|sub)>([-−–‑.]?\d{1,3})<\/\1>/g
const ENTRY_NUMBER = /<li value="(\d+)"|<p>(?:<\w+>)?\[?(\d+)/g

function isText(node: XmlNode): boolean {
  return typeof node !== 'string' && (node.name === 'w:t' ? node.children.length > 0 : CHARACTERS.has(node.name))
}

function isOn(property: XmlElement | undefined): boolean | undefined {
  return property && !['0', 'false', 'off'].includes(attributeOf(property, 'w:val') ?? '')
}

function isUnshown(properties: XmlElement | undefined): boolean | undefined {
  const states = UNSHOWN_PROPERTIES.map((name) => isOn(childOf(properties, name)))
  return states.includes(true) || states.find((state) => state !== undefined)
}

/** Rewrites the parts of one document. */
export class PartRewriter {
  readonly #numbers: ListNumbers
  /** The styles that hide or strike their text. */
  readonly #unshownStyles: ReadonlySet<string>
  #fields = new Fields()
  /** How many runs with text there have been. */
  #texts = 0

  constructor(numberingXml: string = '', stylesXml: string = '') {
    const styles = elementsById(childOf(parseXml(stylesXml), 'w:styles'), 'w:style', 'w:styleId')
    this.#numbers = new ListNumbers(childOf(parseXml(numberingXml), 'w:numbering'), styles)
    this.#unshownStyles = new Set(styles.keys().filter((id) => isUnshown(childOf(styles.get(id), 'w:rPr'))))
  }

  rewrite(xml: string): string {
    const root = parseXml(xml)
    this.#fields = new Fields()
    this.#visitChildren(root)
    this.#fields.endPart()
    return xmlOf(root)
  }

  #visitChildren(element: XmlElement): void {
    element.children = element.children.flatMap((child) => (typeof child === 'string' ? child : this.#visit(child)))
  }

  #visit(element: XmlElement): XmlNode[] {
    if (DELETIONS.has(element.name)) return [element, ...this.#deletedMarks(element)]
    // mammoth reads the fallback that follows.
    if (element.name === 'mc:Choice') return [element]
    if (EQUATIONS.has(element.name)) return this.#equation(element)
    if (element.name === 'w:fldChar') this.#fields.noteMark(attributeOf(element, 'w:fldCharType'), false)
    if (isText(element)) this.#texts += 1
    if (element.name === 'w:p') this.#paragraph(element)
    else this.#visitChildren(element)
    if (element.name === 'w:r') this.#run(element)
    return [element]
  }

  #deletedMarks(element: XmlElement): XmlElement[] {
    if (element.name !== 'w:fldChar') {
      return element.children.flatMap((child) => (typeof child === 'string' ? [] : this.#deletedMarks(child)))
    }
    const standIn = this.#fields.noteMark(attributeOf(element, 'w:fldCharType'), true)
    return standIn ? [standIn] : []
  }

  #equation(equation: XmlElement): XmlNode[] {
    const text = equationText(equation)
    this.#texts += Number(text !== '')
    return text ? [textRun(text)] : []
  }

  #paragraph(paragraph: XmlElement): void {
    const properties = childOf(paragraph, 'w:pPr')
    const isDeleted = childOf(properties, 'w:rPr', 'w:del') ?? childOf(properties, 'w:rPr', 'w:moveFrom')
    const number = isDeleted ? undefined : this.#numbers.next(properties)
    const textsBefore = this.#texts
    this.#visitChildren(paragraph)
    if (number !== undefined && this.#texts > textsBefore) paragraph.children.unshift(textRun(NUMBER + number + NUMBER))
    const standIn = paragraph.closeTag ? this.#fields.endParagraph() : undefined
    if (standIn) paragraph.children.push(standIn)
  }

  #run(run: XmlElement): void {
    const properties = childOf(run, 'w:rPr')
    if (isUnshown(properties) ?? this.#unshownStyles.has(valueOf(properties, 'w:rStyle') ?? '')) {
      run.children = run.children.map((child) => (isText(child) ? `<w:t>${REMOVED}</w:t>` : child))
    }
    // Text that is moved up by hand looks as a superscript does.
    const isMovedUp = Number(valueOf(properties, 'w:position')) > 0 && !childOf(properties, 'w:vertAlign')
    const isDigits = /^\d{1,3}$/.test(childOf(run, 'w:t')?.children.map(xmlOf).join('') ?? '')
    if (isMovedUp && isDigits) properties?.children.push('<w:vertAlign w:val="superscript"/>')
  }
}

/** Raised digits stay apart from the figure before them. Two after a price are its cents, unless they number a source. */
function withScriptsTypeset(html: string): string {
  const entries = new Set(html.matchAll(ENTRY_NUMBER).map(([, item, paragraph]) => item ?? paragraph))
  const marked = html.replace(SCRIPT, (_, tag: string, digits: string) => {
    if (tag === 'sup' && entries.has(digits)) return raised(digits)
    return SETTINGS[tag === 'sup' ? 'raised' : 'lowered'].join(digits.replace('‑', '-'))
  })
  return typeset(marked)
}

/** mammoth's HTML for rewritten parts, with the numbers of its list items and without what Word does not show. */
export function asShown(html: string): string {
  const numbered = html
    .replace(REMOVED_LINK, '')
    .replaceAll(REMOVED, '')
    .replace(ITEM_NUMBER, (_, item: string | undefined, number: string) => (item ? `<li value="${number}">` : ''))
  return withScriptsTypeset(numbered)
}
