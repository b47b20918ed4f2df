// Reads a report that is handed over as a PDF. It runs in a thread that can be killed.
import { counted } from '../../text/sanitize.ts'
import { UsageError } from '../../types/errors.ts'
import { MAX_PDF_PAGES } from '../../types/limits.ts'
import type { Warning } from '../../types/warning.ts'
import { blocksOf } from './blocks.ts'
import { drawnPageOf, type PdfPage } from './glyphs.ts'
import { HtmlWriter } from './html.ts'
import { type Letter, linesOf, usualSizeOf } from './lines.ts'
import { type LinedPage, splitFootnotes, withoutRunningLines } from './margins.ts'
import { Wraps } from './wraps.ts'

/** A PDF as HTML, with what HTML cannot hold. */
export interface PdfText {
  readonly html: string
  /** For each line of the HTML, the PDF's page. */
  readonly pages: readonly number[]
  readonly otherReadings: ReadonlyMap<string, string>
  readonly warnings: readonly Warning[]
}

interface Pdf {
  readonly numPages: number
  getPage(number: number): Promise<PdfPage>
}

/** A scanned page has no more text than a stamp or a page number. */
const MAX_SCANNED_LETTERS = 20
/** A font with no map to Unicode gives control and private-use characters. Bullets and formulas give a few too. */
const UNMAPPED = /[\p{Cc}\p{Co}\ufffd]/u
const MAX_UNMAPPED_SHARE = 0.1
const MAX_NAMED_PAGES = 20

function lettersOf(pages: readonly LinedPage[]): Letter[] {
  return pages.flatMap(({ lines }) => lines.flatMap(({ letters }) => letters))
}

function usualStyleOf(letters: readonly Letter[]): Letter['style'] {
  const byStyle = Map.groupBy(letters, ({ style }) => style)
  return [...byStyle].find(([, same]) => same.length > 0.8 * letters.length)?.[0]
}

function warnOfScans(numbers: readonly number[]): Warning[] {
  const named = numbers.slice(0, MAX_NAMED_PAGES).join(', ') + (numbers.length > MAX_NAMED_PAGES ? ', …' : '')
  const message = `${counted(numbers.length, 'page')} with no text, such as a scan, could not be checked: ${named}.`
  return numbers.length > 0 ? [{ code: 'pages-without-text', message, values: { pages: numbers } }] : []
}

/** Throws a `UsageError` for a file with no text to read, or past the limit. */
export async function pdfTextOf(pdf: Pdf, hasImages: boolean): Promise<PdfText> {
  if (pdf.numPages > MAX_PDF_PAGES) {
    throw new UsageError(`The PDF is over the limit of ${MAX_PDF_PAGES} pages. Split it and check each part.`)
  }
  const pages: LinedPage[] = []
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const page = await pdf.getPage(number)
    const drawn = await drawnPageOf(page)
    pages.push({ height: drawn.height, lines: linesOf(drawn, number) })
    page.cleanup()
  }

  const letters = lettersOf(pages)
  const scanned = pages.flatMap((page, index) =>
    hasImages && lettersOf([page]).length <= MAX_SCANNED_LETTERS ? index + 1 : [],
  )
  if (letters.length === 0 || scanned.length === pages.length) {
    throw new UsageError('The PDF has no text layer: it may be a scan. Run OCR on it, or export the report again.')
  }
  if (letters.filter(({ text }) => UNMAPPED.test(text)).length > MAX_UNMAPPED_SHARE * letters.length) {
    throw new UsageError("The PDF's fonts do not say which characters they show. Run OCR on it, or export it again.")
  }

  const size = usualSizeOf(letters)
  const split = withoutRunningLines(pages, size).map((lines) => splitFootnotes(lines, size))
  const body = split.flatMap((page) => page.body)
  const notes = split.flatMap((page) => page.notes)
  const wraps = new Wraps(body)
  const writer = new HtmlWriter(wraps, { size, style: usualStyleOf(letters) }, notes)
  const html = writer.write(blocksOf(body), notes)
  return { html, pages: writer.pages, otherReadings: wraps.otherReadings, warnings: warnOfScans(scanned) }
}
