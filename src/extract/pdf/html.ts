// Writes a PDF's blocks as HTML, so that one reader finds the citations of every format.
import { escapeUTF8 } from 'entities/escape'
import { type Block, BULLET, ITEM_NUMBER, type Paragraph } from './blocks.ts'
import { isChinese, type Letter, type Line } from './lines.ts'
import type { Footnote } from './margins.ts'
import type { Wraps } from './wraps.ts'

/** Type this much larger than the usual size is a heading, and this much larger a title. */
const HEADING_SIZES = [
  ['h1', 1.7],
  ['h2', 1.3],
  ['h3', 1.1],
] as const
const MAX_HEADING_LINES = 3
const STYLE_TAGS = { bold: 'b', italic: 'i', code: 'code' } as const
/** Items that start this many type sizes further in are a list inside the one before. */
const MIN_NESTING_INDENT = 1

/** A letter, and the page that it is on. */
type Placed = Letter & { readonly page?: number }

function textOf(letters: readonly Letter[]): string {
  return letters.map(({ text }) => text).join('')
}

/** The stretches of letters for which `keyOf` gives the same. */
function stretches(letters: readonly Placed[], keyOf: (letter: Placed) => unknown): [Placed, ...Placed[]][] {
  const found: [Placed, ...Placed[]][] = []
  for (const letter of letters) {
    const open = found.at(-1)
    if (open && keyOf(open[0]) === keyOf(letter)) open.push(letter)
    else found.push([letter])
  }
  return found
}

function noteId(page: number | undefined, label: string): string {
  return `note-${page}-${label}`
}

export class HtmlWriter {
  /** For each line of the HTML, the PDF's page. */
  readonly pages: number[] = []
  readonly #html: string[] = []
  readonly #wraps: Wraps
  readonly #bodySize: number
  readonly #noteIds: ReadonlySet<string>
  /** A document that is all in one style, such as typewriter type, means nothing by it. */
  readonly #usualStyle: Letter['style']
  /** The lists that are open, with where their items start. */
  readonly #lists: { readonly tag: string; readonly left: number }[] = []
  /** The first row of the table that is open. */
  #tableHead: string | undefined

  constructor(wraps: Wraps, usual: Pick<Letter, 'size' | 'style'>, notes: readonly Footnote[]) {
    this.#wraps = wraps
    this.#bodySize = usual.size
    this.#usualStyle = usual.style
    this.#noteIds = new Set(notes.map(({ page, label }) => noteId(page, label)))
  }

  /** The whole HTML. The notes come last. */
  write(blocks: readonly Block[], notes: readonly Footnote[]): string {
    for (const block of blocks) {
      const [paragraph] = block as [Paragraph]
      if (block.length > 1) this.#row(block)
      else this.#paragraph(paragraph)
    }
    this.#closeAll()
    for (const { page, label, lines } of notes) {
      this.#startLine(page)
      this.#html.push(
        `<p id="${noteId(page, label)}"><sup>${label}</sup> ${this.#inline({ lines, breaks: new Set() })}</p>`,
      )
    }
    return this.#html.join('')
  }

  #startLine(page: number): void {
    this.#html.push(this.#newLine(page))
  }

  #newLine(page: number): string {
    return this.pages.push(page) > 1 ? '\n' : ''
  }

  #closeLists(keep: (left: number) => boolean = () => false): void {
    for (let open = this.#lists.at(-1); open && !keep(open.left); open = this.#lists.at(-1)) {
      this.#html.push(`</li></${open.tag}>`)
      this.#lists.pop()
    }
  }

  #closeTable(): void {
    if (this.#tableHead !== undefined) this.#html.push('</table>')
    this.#tableHead = undefined
  }

  #closeAll(): void {
    this.#closeLists()
    this.#closeTable()
  }

  #row(cells: Block): void {
    const words = cells.flatMap(({ lines }) => lines.map(({ text }) => text)).join('|')
    // A long table repeats its head on each page.
    if (words === this.#tableHead) return
    this.#closeLists()
    if (this.#tableHead === undefined) this.#html.push('<table>')
    this.#tableHead ??= words
    this.#startLine(cells[0]?.lines[0]?.page ?? 1)
    this.#html.push(`<tr>${cells.map((cell) => `<td>${this.#inline(cell, 0, false)}</td>`).join('')}</tr>`)
  }

  #paragraph(paragraph: Paragraph): void {
    const first = paragraph.lines[0] as Line
    const heading = HEADING_SIZES.find(([, size]) => first.size >= size * this.#bodySize)?.[0]
    const isHeading = heading !== undefined && paragraph.lines.length <= MAX_HEADING_LINES
    const [label, number] = ITEM_NUMBER.exec(first.text) ?? BULLET.exec(first.text) ?? (first.hasDot ? [''] : [])
    this.#closeTable()
    if (label !== undefined && !isHeading) return this.#item(paragraph, label, number)

    // A paragraph that is indented under an item belongs to it.
    this.#closeLists((left) => !isHeading && first.left > left - first.size / 2 && first.page === this.pages.at(-1))
    this.#startLine(first.page)
    if (isHeading)
      this.#html.push(`<${heading}>${this.#inline({ ...paragraph, breaks: new Set() }, 0, false)}</${heading}>`)
    else if (this.#isCode(paragraph))
      this.#html.push(`<pre>${escapeUTF8(paragraph.lines.map(({ text }) => text).join(' '))}</pre>`)
    else this.#html.push(`<p>${this.#inline(paragraph)}</p>`)
  }

  /** An address in typewriter type, as in a list of references, is no code. */
  #isCode({ lines }: Paragraph): boolean {
    const letters = lines.flatMap((line) => line.letters)
    const isAllCode = letters.every(
      ({ text, style, url }) => (style === 'code' && !url) || isChinese(text) || text === ' ',
    )
    return (
      isAllCode && this.#usualStyle !== 'code' && letters[0]?.style === 'code' && !lines[0]?.text.startsWith('http')
    )
  }

  #item(paragraph: Paragraph, label: string, number: string | undefined): void {
    const first = paragraph.lines[0] as Line
    const left = first.letters[label.length]?.left ?? first.left
    const indent = MIN_NESTING_INDENT * first.size
    const tag = number ? 'ol' : 'ul'
    this.#closeLists((open) => open < left + indent)
    const open = this.#lists.at(-1)
    // An item in the next column is much further in than one of an inner list.
    const isInner = open !== undefined && left - open.left > indent && left - open.left < 6 * indent
    if (open && !isInner) this.#closeLists(() => this.#lists.at(-1) !== open)
    this.#lists.push({ tag, left })
    this.#startLine(first.page)
    this.#html.push(`<${tag}><li${number ? ` value="${number}"` : ''}>${this.#inline(paragraph, label.length)}`)
  }

  /** A paragraph's letters from `start` on. Where it goes on over the end of a page, the HTML starts a new line. */
  #inline({ lines, breaks }: Paragraph, start: number = 0, keepsStyle: boolean = true): string {
    const parts: Placed[][] = [[]]
    for (const line of lines) {
      if (breaks.has(line)) parts.push([])
      const letters = line.letters.map((letter) => ({
        ...letter,
        page: line.page,
        style: this.#styleOf(letter, keepsStyle),
      }))
      this.#wraps.append(parts.at(-1) as Placed[], { ...line, letters: letters.slice(line === lines[0] ? start : 0) })
    }
    return parts.map((letters) => this.#withLinks(letters)).join('<br>')
  }

  #styleOf({ style, url }: Letter, keepsStyle: boolean): Letter['style'] {
    return style === this.#usualStyle || url || (!keepsStyle && style !== 'code') ? undefined : style
  }

  #withLinks(letters: readonly Placed[]): string {
    const html = stretches(letters, ({ url }) => url).map((stretch) => {
      const [{ url, isRaised }] = stretch
      if (!url) return this.#withStyles(stretch)
      const words = textOf(stretch)
      // Programs that make links of addresses take in the Chinese prose after one. Unlinked, it is read both ways.
      if (/^https?:\S*\p{sc=Han}/u.test(words) && URL.parse(words.trim())?.href === url) return this.#text(stretch)
      const link = `<a href="${escapeUTF8(url)}">${this.#text(stretch)}</a>`
      return isRaised ? `<sup>${link}</sup>` : link
    })
    return html.join('')
  }

  #withStyles(letters: readonly Placed[]): string {
    const html = stretches(letters, ({ isRaised, style }) => isRaised ?? style).map((stretch) => {
      const [{ isRaised, style, page }] = stretch
      if (isRaised) return this.#raised(textOf(stretch), page)
      const tag = style && STYLE_TAGS[style]
      const space = stretch.at(-1)?.text === ' ' ? ' ' : ''
      return tag ? `<${tag}>${this.#text(stretch).trimEnd()}</${tag}>${space}` : this.#text(stretch)
    })
    return html.join('')
  }

  /** A raised number points to the note of that number on its page. With none there, it may cite a list's entry. */
  #raised(text: string, page: number | undefined): string {
    const labels = text.trim().split(/[,\s]+/)
    const space = text.endsWith(' ') ? ' ' : ''
    if (!labels.every((label) => this.#noteIds.has(noteId(page, label))))
      return `<sup>${escapeUTF8(text.trim())}</sup>${space}`
    return labels.map((label) => `<sup><a href="#${noteId(page, label)}">${label}</a></sup>`).join('') + space
  }

  /** A line break in HTML is a space, so on a new page one is put only where a space or a sentence's end is. */
  #text(letters: readonly Placed[]): string {
    const pieces = letters.map(({ text, page }) => {
      const turnsPage = page !== undefined && page !== this.pages.at(-1) && /[ 。]/.test(text)
      return turnsPage ? text.trim() + this.#newLine(page) : escapeUTF8(text)
    })
    return pieces.join('')
  }
}
