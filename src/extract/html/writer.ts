/** Deeper lists and quotes are written flat, so that their indentation cannot outgrow the text. */
const MAX_NESTING = 8

/** What may stand between two pieces of text, from the least to the most. */
const GAPS = ['none', 'space', 'line', 'paragraph'] as const
type Gap = (typeof GAPS)[number]

/** A list item or a block quote: what its first line starts with, and its later lines. */
interface Container {
  readonly first: string
  readonly later: string
  started: boolean
}

/** Builds Markdown piece by piece, and remembers which line of the input each piece came from. */
export class MarkdownWriter {
  readonly #pieces: string[] = []
  readonly #containers: Container[] = []
  /** From `offset` in the Markdown on, the text is from `line` of the input. */
  readonly #origins: { readonly offset: number; readonly line: number }[] = []
  #length = 0
  #gap: Gap = 'paragraph'
  #oneLineDepth = 0

  get markdown(): string {
    return this.#pieces.join('')
  }

  /** The next piece starts a line, where `#` or `-` would be markup. */
  get atLineStart(): boolean {
    return this.#gap === 'line' || this.#gap === 'paragraph'
  }

  /** Inside a table row, a heading, a link or a note, where Markdown allows no line break. */
  get inOneLine(): boolean {
    return this.#oneLineDepth > 0
  }

  /** The character that the next piece will touch, if any. */
  get lastCharacter(): string {
    return this.#gap === 'none' ? (this.#pieces.at(-1)?.at(-1) ?? '') : ''
  }

  /** Asks for a gap before the next piece. The widest one asked for is written. */
  gap(wanted: Gap): void {
    const gap = this.inOneLine && wanted !== 'none' ? 'space' : wanted
    if (GAPS.indexOf(gap) > GAPS.indexOf(this.#gap)) this.#gap = gap
  }

  /** A second line break in a row ends the paragraph. */
  lineBreak(): void {
    this.gap(this.atLineStart ? 'paragraph' : 'line')
  }

  /** Adds Markdown that holds no line break. */
  write(markdown: string, inputLine?: number): void {
    this.#writeGap()
    const isNewOrigin = inputLine !== undefined && inputLine !== this.#origins.at(-1)?.line
    if (isNewOrigin) this.#origins.push({ offset: this.#length, line: inputLine })
    this.#append(markdown)
  }

  /** Adds a closing mark straight after the last piece. A gap that was asked for comes after it. */
  close(mark: string): void {
    this.#append(mark)
  }

  oneLine(writeContent: () => void): void {
    this.#oneLineDepth += 1
    writeContent()
    this.#oneLineDepth -= 1
  }

  container(first: string, later: string, writeContent: () => void): void {
    const nests = this.#containers.length < MAX_NESTING && !this.inOneLine
    this.gap('paragraph')
    if (nests) this.#containers.push({ first, later, started: false })
    writeContent()
    if (nests) this.#containers.pop()
    this.gap('paragraph')
  }

  /** The line of the input that an offset into the Markdown came from. */
  inputLineAt(offset: number): number {
    let low = 0
    let high = this.#origins.length
    while (high - low > 1) {
      const middle = (low + high) >>> 1
      if ((this.#origins[middle]?.offset ?? 0) <= offset) low = middle
      else high = middle
    }
    return this.#origins[low]?.line ?? 1
  }

  #writeGap(): void {
    if (this.#gap === 'space') this.#append(' ')
    if (this.atLineStart) this.#startLine()
    this.#gap = 'none'
  }

  #startLine(): void {
    const blankLine = this.#containers.map(({ later, started }) => (started ? later : '')).join('')
    if (this.#length > 0) this.#append(this.#gap === 'paragraph' ? `\n${blankLine.trimEnd()}\n` : '\n')
    for (const container of this.#containers) {
      this.#append(container.started ? container.later : container.first)
      container.started = true
    }
  }

  #append(markdown: string): void {
    if (!markdown) return
    this.#pieces.push(markdown)
    this.#length += markdown.length
  }
}
