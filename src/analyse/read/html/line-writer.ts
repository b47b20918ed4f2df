import { collapse, MAX_BLOCK_CHARS, splitPoint, withoutStackedMarks } from '../text.ts'
import type { Outline, Shape } from './outline.ts'

/** What a piece of text does when it is clicked. */
export type Action = 'link' | 'control' | undefined

export const PARAGRAPH: Shape = { kind: 'paragraph' }

const SUPERSCRIPTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([...'⁰¹²³⁴⁵⁶⁷⁸⁹'].map((raised, digit) => [digit, raised])),
  '-': '⁻',
  '−': '⁻',
}

/** Code keeps its lines and their indentation. */
function tidyCode(text: string): string {
  const lines = text.replace(/\r\n?/g, '\n').trimEnd()
  const firstText = lines.search(/\S/)
  return withoutStackedMarks(lines.slice(lines.lastIndexOf('\n', firstText) + 1))
}

/** Gathers pieces of text into the lines of an outline. */
export class LineWriter {
  readonly #outline: Outline
  #text = ''
  #shape = PARAGRAPH
  #chars = { all: 0, link: 0, control: 0 }
  /** The bullet or number that the next line gets. Only the first line of a list item has one. */
  item: Shape | undefined

  constructor(outline: Outline) {
    this.#outline = outline
  }

  write(text: string, shape: Shape, action: Action): void {
    const visibleChars = text.trim().length
    if (visibleChars === 0 && !this.#text && shape.kind !== 'code') return
    if (this.#chars.all === 0) this.#shape = shape
    this.#text += text
    this.#chars.all += visibleChars
    if (action) this.#chars[action] += visibleChars
    while (this.#text.length > MAX_BLOCK_CHARS) {
      const at = splitPoint(this.#text)
      this.#addLine(this.#text.slice(0, at))
      this.#text = this.#text.slice(at)
    }
  }

  /** Digits that are raised after a digit stay raised, or else 10⁶ would read as 106. */
  writeRaised(text: string, shape: Shape, action: Action): void {
    const extendsNumber = /^[-−]?\d{1,3}$/.test(text) && /\d/.test(this.#text.at(-1) ?? '')
    this.write(extendsNumber ? text.replace(/./g, (sign) => SUPERSCRIPTS[sign] ?? sign) : text, shape, action)
  }

  /** Highlighters wrap each line of code in an element, with or without a line break of its own. */
  endCodeLine(): void {
    if (this.#text && !this.#text.endsWith('\n')) this.#text += '\n'
  }

  endLine(): void {
    if (!this.#text) return
    this.#addLine(this.#text)
    this.#text = ''
    this.#chars = { all: 0, link: 0, control: 0 }
  }

  #addLine(written: string): void {
    const text = this.#shape.kind === 'code' ? tidyCode(written) : collapse(written)
    if (!text) return
    const shape = this.#shape === PARAGRAPH ? (this.item ?? PARAGRAPH) : this.#shape
    const { all, link, control } = this.#chars
    this.#outline.addLine(shape, text, link / all, control / all)
    this.item = undefined
  }
}
