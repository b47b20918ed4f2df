// Finds a stretch of a document's Markdown in the XML that it was read from, going by its letters and digits alone.
import { Parser } from 'htmlparser2'
import type { Range } from '../../types/range.ts'

/** A piece of text in the XML, with what it takes to end its run and start a like one. */
export interface TextElement extends Range {
  /** Where its opening tag starts. */
  readonly tagStart: number
  /** The run's `<w:rPr>`, as it is written. */
  readonly properties: string
}

/** An offset into the XML, inside a piece of text. */
export interface Point {
  readonly element: TextElement
  readonly offset: number
}

export interface Anchor {
  readonly start: Point
  readonly end: Point
}

/** Text that Word does not show there, or in which it takes no comment. */
const LEFT_OUT = new Set(['w:moveFrom', 'w:del', 'mc:Fallback', 'w:txbxContent', 'w:rt'])
const LETTER_OR_ENTITY = /&[#\w]+;|[\p{L}\p{N}]/gu
/** What the Markdown has and the Word document does not: targets of links, footnote marks, tags and items' numbers. */
const MARKDOWN_ONLY = /\]\(<[^<>]*>(?: "(?:[^"\\]|\\.)*")?\)|\[\^[^\]]*\]|(?<!\\)<\/?\w+>|^[ >]*\d+\. /gm
const CLOSING_PUNCTUATION = /[.!?。！？%)）\]"”’]*/y
/** Where a sentence is not found whole, as with an equation in it, its first or last letters place it. */
const PART_LETTERS = 16

function lettersOf(markdown: string): string {
  return markdown.replace(MARKDOWN_ONLY, '').replace(/[^\p{L}\p{N}]/gu, '')
}

function textElementsOf(xml: string): TextElement[] {
  const elements: TextElement[] = []
  const opened = new Map<string, Range>()
  const path: string[] = []
  let properties = ''
  const parser = new Parser(
    {
      onopentag(name) {
        if (path.at(-1) === 'w:r') opened.set(name, { start: parser.startIndex, end: parser.endIndex + 1 })
        if (name === 'w:r') properties = ''
        path.push(name)
      },
      onclosetag(name) {
        path.pop()
        const tag = path.at(-1) === 'w:r' ? opened.get(name) : undefined
        if (tag && name === 'w:rPr') properties = xml.slice(tag.start, parser.endIndex + 1)
        if (!tag || name !== 'w:t' || path.some((outer) => LEFT_OUT.has(outer))) return
        elements.push({ tagStart: tag.start, start: tag.end, end: Math.max(tag.end, parser.startIndex), properties })
      },
    },
    { xmlMode: true, decodeEntities: false },
  )
  parser.end(xml)
  return elements
}

export class Anchors {
  readonly #xml: string
  readonly #markdown: string
  /** All letters and digits of the document's body, and for each UTF-16 unit of them where it stands. */
  readonly #letters: string
  readonly #points: Point[] = []
  /** How far the two texts have been gone through side by side. */
  #passed = { markdown: 0, letters: 0 }

  constructor(xml: string, markdown: string) {
    this.#xml = xml
    this.#markdown = markdown
    const letters: string[] = []
    for (const element of textElementsOf(xml)) {
      for (const { 0: letter, index } of xml.slice(element.start, element.end).matchAll(LETTER_OR_ENTITY)) {
        const code = /^&#(x?\w+);$/.exec(letter)?.[1]
        const decoded = code ? lettersOf(String.fromCodePoint(Number(`0${code}`))) : letter.replace(/^&.*/, '')
        letters.push(decoded)
        for (let unit = 0; unit < decoded.length; unit += 1)
          this.#points.push({ element, offset: element.start + index })
      }
    }
    this.#letters = letters.join('')
  }

  /** The start of the body, for a comment whose words are not in it. Nothing for a body with no text. */
  get fallback(): Anchor | undefined {
    const [start] = this.#points
    return start && { start, end: start }
  }

  /** Call it for stretches in the document's order. */
  find({ start, end }: Range): Anchor | undefined {
    const wanted = lettersOf(this.#markdown.slice(start, end))
    // A sentence may stand twice, so the match nearest to where it is due counts.
    const due = this.#passed.letters + lettersOf(this.#markdown.slice(this.#passed.markdown, start)).length
    for (const part of [wanted, wanted.slice(0, PART_LETTERS), wanted.slice(-PART_LETTERS)]) {
      const matches = [this.#letters.lastIndexOf(part, due), this.#letters.indexOf(part, due)].filter((at) => at >= 0)
      const [found] = matches.sort((a, b) => Math.abs(a - due) - Math.abs(b - due))
      if (!part || found === undefined) continue
      if (part === wanted) this.#passed = { markdown: start, letters: found }
      return { start: this.#points[found] as Point, end: this.#after(this.#points[found + part.length - 1] as Point) }
    }
    return undefined
  }

  /** The point after a letter and the punctuation that follows it. */
  #after({ element, offset }: Point): Point {
    const [letter = ''] = /^(?:&[#\w]+;|.)/su.exec(this.#xml.slice(offset, offset + 12)) ?? []
    CLOSING_PUNCTUATION.lastIndex = offset + letter.length
    CLOSING_PUNCTUATION.test(this.#xml)
    return { element, offset: CLOSING_PUNCTUATION.lastIndex }
  }
}
