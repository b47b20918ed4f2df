// Where each character of a PDF's page stands. PDF.js's own text has a place only for whole runs, which is too coarse
// to tell the words behind a link from those beside it. So this follows the page's drawing operations.
import { type getDocumentProxy, getResolvedPDFJS } from 'unpdf'
import { withoutRadicals } from '../../text/radicals.ts'

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>
type Matrix = readonly [number, number, number, number, number, number]

/** In points from the page's top left corner. */
export interface Box {
  readonly left: number
  readonly right: number
  readonly top: number
  readonly bottom: number
}

export interface Glyph {
  readonly text: string
  readonly left: number
  readonly right: number
  /** Of its baseline, from the top of the page. */
  readonly y: number
  readonly size: number
  readonly style?: 'bold' | 'italic' | 'code'
  /** The address of the link that lies over it. */
  readonly url?: string
}

export interface DrawnPage {
  readonly height: number
  /** In the order in which they are drawn. Text that is turned, as a watermark or a stamp is, is left out. */
  readonly glyphs: readonly Glyph[]
  /** Small shapes, as which browsers draw the bullets of a list. */
  readonly dots: readonly Box[]
}

interface Font {
  readonly name?: string
  readonly fontMatrix?: readonly number[]
}

/** What `save` and `restore` keep. */
interface State {
  matrix: Matrix
  font: Font
  fontSize: number
  charSpacing: number
  wordSpacing: number
  stretch: number
  leading: number
  rise: number
}

/** A number moves the pen back, in thousandths of the type size. */
type Shown = number | { readonly unicode: string; readonly width: number; readonly isSpace?: boolean } | null

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0]
const DOT_POINTS = { min: 2, max: 7 }
/** A link lies over a glyph if it covers the point this far above the middle of its baseline, in type sizes. */
const LINK_PROBE_HEIGHT = 0.3
const STYLE_BY_NAME = [
  ['code', /mono(?!type)|courier|consol|menlo|cmtt/i],
  ['bold', /bold|black|heavy|cmbx/i],
  ['italic', /italic|oblique|cmti/i],
] as const

/** First `inner`, then `outer`. */
function combined([a, b, c, d, e, f]: Matrix, inner: ArrayLike<number>): Matrix {
  const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = Array.from(inner)
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f]
}

function moved(matrix: Matrix, x: number, y: number): Matrix {
  return combined(matrix, [1, 0, 0, 1, x, y])
}

function boxOf(matrix: Matrix, corners: ArrayLike<number>): Box {
  const [, , , , x1, y1] = moved(matrix, corners[0] ?? 0, corners[1] ?? 0)
  const [, , , , x2, y2] = moved(matrix, corners[2] ?? 0, corners[3] ?? 0)
  return { left: Math.min(x1, x2), right: Math.max(x1, x2), top: Math.min(y1, y2), bottom: Math.max(y1, y2) }
}

/** Ligatures become their letters. Chinese fonts may give a character as the radical that looks like it. */
function plain(unicode: string): string {
  return withoutRadicals(unicode.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC')))
}

/** Follows the drawing operations, by the names that PDF.js has for them. */
class Pen {
  readonly glyphs: Glyph[] = []
  readonly dots: Box[] = []
  readonly #fonts: ReadonlyMap<string, Font>
  readonly #saved: State[] = []
  #state: State
  #lineStart: Matrix = IDENTITY
  #place: Matrix = IDENTITY

  constructor(matrix: Matrix, fonts: ReadonlyMap<string, Font>) {
    this.#fonts = fonts
    this.#state = { matrix, font: {}, fontSize: 0, charSpacing: 0, wordSpacing: 0, stretch: 1, leading: 0, rise: 0 }
  }

  readonly operations: Readonly<Record<string, (...args: never[]) => unknown>> = {
    save: () => this.#save(),
    restore: () => this.#restore(),
    transform: (...matrix: number[]) => this.#transform(matrix),
    paintFormXObjectBegin: (matrix: ArrayLike<number> | null) => {
      this.#save()
      this.#transform(matrix ?? IDENTITY)
    },
    paintFormXObjectEnd: () => this.#restore(),
    setFont: (id: string, fontSize: number) => this.#set({ font: this.#fonts.get(id) ?? {}, fontSize }),
    setCharSpacing: (charSpacing: number) => this.#set({ charSpacing }),
    setWordSpacing: (wordSpacing: number) => this.#set({ wordSpacing }),
    setHScale: (percent: number) => this.#set({ stretch: percent / 100 }),
    setLeading: (leading: number) => this.#set({ leading }),
    setTextRise: (rise: number) => this.#set({ rise }),
    beginText: () => this.#startLine(IDENTITY),
    setTextMatrix: (matrix: ArrayLike<number>) => this.#startLine(combined(IDENTITY, matrix)),
    moveText: (x: number, y: number) => this.#startLine(moved(this.#lineStart, x, y)),
    setLeadingMoveText: (x: number, y: number) => {
      this.#set({ leading: -y })
      this.#startLine(moved(this.#lineStart, x, y))
    },
    nextLine: () => this.#startLine(moved(this.#lineStart, 0, -this.#state.leading)),
    showText: (shown: readonly Shown[]) => this.#show(shown),
    constructPath: (_kind: number, _path: unknown, bounds: ArrayLike<number> | null) => bounds && this.#shape(bounds),
  }

  #set(changes: Partial<State>): void {
    this.#state = { ...this.#state, ...changes }
  }

  #save(): void {
    this.#saved.push(this.#state)
  }

  #restore(): void {
    this.#state = this.#saved.pop() ?? this.#state
  }

  #transform(matrix: ArrayLike<number>): void {
    this.#set({ matrix: combined(this.#state.matrix, matrix) })
  }

  #startLine(matrix: Matrix): void {
    this.#lineStart = matrix
    this.#place = matrix
  }

  #show(shown: readonly Shown[]): void {
    const { matrix, font, fontSize, charSpacing, wordSpacing, stretch, rise } = this.#state
    const [across, slope, , height, left, y] = moved(combined(matrix, this.#place), 0, rise)
    const isUpright = across > 0 && Math.abs(slope) < across / 10
    const style = STYLE_BY_NAME.find(([, name]) => name.test(font.name ?? ''))?.[0]
    const size = Math.abs(height * fontSize)
    let advance = 0
    for (const each of shown) {
      if (typeof each === 'number') advance -= (each / 1000) * fontSize * stretch
      if (!each || typeof each === 'number') continue
      const width = (each.width * (font.fontMatrix?.[0] ?? 0.001) * fontSize + charSpacing) * stretch
      const start = left + advance * across
      if (isUpright)
        this.glyphs.push({ text: plain(each.unicode), left: start, right: start + width * across, y, size, style })
      advance += width + (each.isSpace ? wordSpacing * stretch : 0)
    }
    this.#place = moved(this.#place, advance, 0)
  }

  #shape(bounds: ArrayLike<number>): void {
    const box = boxOf(this.#state.matrix, bounds)
    const sides = [box.right - box.left, box.bottom - box.top]
    if (sides.every((side) => side >= DOT_POINTS.min && side <= DOT_POINTS.max)) this.dots.push(box)
  }
}

async function linksOn(page: PdfPage, matrix: Matrix): Promise<(Box & { readonly url: string })[]> {
  const annotations = (await page.getAnnotations()) as {
    readonly url?: string
    readonly rect: number[]
    readonly quadPoints?: Float32Array
  }[]
  return annotations.flatMap(({ url, rect, quadPoints = [] }) => {
    if (!url) return []
    // A link that wraps may have four corners for each of its lines.
    const lines = Array.from({ length: quadPoints.length / 8 }, (_, line) =>
      [0, 1, 6, 7].map((corner) => quadPoints[8 * line + corner] ?? 0),
    )
    return (lines.length > 0 ? lines : [rect]).map((corners) => ({ ...boxOf(matrix, corners), url }))
  })
}

export async function drawnPageOf(page: PdfPage): Promise<DrawnPage> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS()
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE })
  const fonts = new Map<string, Font>()
  for (const [index, code] of fnArray.entries()) {
    const id = code === OPS.setFont ? String(argsArray[index][0]) : undefined
    if (id && !fonts.has(id)) fonts.set(id, await new Promise((resolve) => page.commonObjs.get(id, resolve)))
  }

  const { transform, height } = page.getViewport({ scale: 1 })
  const matrix = combined(IDENTITY, transform)
  const pen = new Pen(matrix, fonts)
  const byCode = new Map(Object.entries(OPS).map(([name, code]) => [code, pen.operations[name]]))
  for (const [index, code] of fnArray.entries()) byCode.get(code)?.(...((argsArray[index] ?? []) as never[]))

  const links = await linksOn(page, matrix)
  const glyphs = pen.glyphs.map((glyph) => {
    const [x, y] = [(glyph.left + glyph.right) / 2, glyph.y - LINK_PROBE_HEIGHT * glyph.size]
    const link = links.find(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom)
    return link ? { ...glyph, url: link.url } : glyph
  })
  return { height, glyphs, dots: pen.dots }
}
