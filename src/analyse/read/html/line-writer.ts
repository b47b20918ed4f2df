import type { Setting } from '../../../quirks/typesetting.ts'
import { BORDER, SEAM, SETTINGS, typeset } from '../../../text/typeset.ts'
import { collapse, detached, MAX_BLOCK_CHARS, splitPoint, withoutStackedMarks } from '../text.ts'
import { COPIES, withoutCopies } from './copies.ts'
import type { Outline, Shape } from './outline.ts'

/** What a piece of text does when it is clicked. */
export type Action = 'link' | 'control' | undefined

export const PARAGRAPH: Shape = { kind: 'paragraph' }

const MARKS: Partial<Record<Setting, readonly [string, string]>> = { ...SETTINGS, ...COPIES }
/** Bound what is kept of a page's struck and hidden figures. */
const MAX_SET_ASIDE = 500
const MAX_SET_ASIDE_CHARS = 200
/** What may start a figure, or the sign before it. */
const FIGURE_START = /^[-−+\p{Sc}\d]/u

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
  /** The struck and hidden stretches that have a figure. */
  readonly unshown: string[] = []
  /** The edges of inline elements since the last text. */
  #edges = { closed: false, opened: false, box: false }
  #lastText = ''

  constructor(outline: Outline) {
    this.#outline = outline
  }

  write(text: string, shape: Shape, action: Action): void {
    const visibleChars = text.trim().length
    if (visibleChars === 0 && !this.#text && shape.kind !== 'code') return
    if (this.#chars.all === 0) this.#shape = shape
    this.#text += this.#markBefore(text) + text
    this.#lastText = text
    this.#chars.all += visibleChars
    if (action) this.#chars[action] += visibleChars
    while (this.#text.length > MAX_BLOCK_CHARS) {
      const at = splitPoint(this.#text)
      this.#addLine(this.#text.slice(0, at))
      this.#text = this.#text.slice(at)
    }
  }

  /** Notes the start or the end of an inline element, since a figure may end there with no space to show it. */
  edge(side: 'opened' | 'closed', setting: Setting | undefined): void {
    const marks = setting && MARKS[setting]
    if (marks) this.#text += marks[side === 'opened' ? 0 : 1]
    else if (setting === 'box' || setting === 'struck') this.#edges.box = true
    else if (setting !== 'run') this.#edges[side] = true
  }

  setAside(text: string): void {
    if (this.unshown.length >= MAX_SET_ASIDE || !/\d/.test(text)) return
    this.unshown.push(detached(collapse(text.slice(0, MAX_SET_ASIDE_CHARS))))
  }

  #markBefore(text: string): string {
    const { closed, opened, box } = this.#edges
    this.#edges = { closed: false, opened: false, box: false }
    if (!this.#text || !FIGURE_START.test(text)) return ''
    // A counter has an element for each digit.
    const isCounter = /^\d$/.test(text) && /^\d$/.test(this.#lastText)
    if (box) return BORDER
    return closed && opened && !isCounter ? SEAM : ''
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

  #addLine(marked: string): void {
    const written = typeset(withoutCopies(marked, (hidden) => this.setAside(hidden)))
    const text = this.#shape.kind === 'code' ? tidyCode(written) : collapse(written)
    if (!text) return
    const shape = this.#shape === PARAGRAPH ? (this.item ?? PARAGRAPH) : this.#shape
    const { all, link, control } = this.#chars
    this.#outline.addLine(shape, text, link / all, control / all)
    this.item = undefined
  }
}
