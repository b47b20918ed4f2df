// The entry of the threads that read PDFs.
import { serialize } from 'node:v8'
import { getDocumentProxy, getMeta } from 'unpdf'
import { weight } from '../../../text/words.ts'
import type { Answered } from '../../../types/fetched.ts'
import type { Block } from '../../../types/page.ts'
import { builtFile } from '../../built-file.ts'
import { assemblePage } from '../assemble.ts'
import { MAX_BLOCKS, shortValue } from '../text.ts'
import { Layout } from './layout.ts'
import { linesOf, type Run } from './lines.ts'

export interface PdfJob {
  readonly bytes: Uint8Array
  readonly timeoutMs: number
  /** When to stop early, by `Date.now()`. */
  readonly skimUntil: number
}

export interface PdfResult extends Pick<Answered, 'unread' | 'skimmed'> {
  /** The `Page`, in a form that the host's thread passes on without unpacking it. */
  readonly serialized?: Uint8Array
}

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>
type Ending = 'whole' | 'cut' | 'skimmed' | 'timeout' | 'partly-scanned' | 'scanned' | 'unmapped'

/** What has been read so far. */
interface Found {
  titles: readonly string[]
  readonly blocks: Block[]
}

const MAX_PAGES = 500
/** A cover, an abstract and a table of contents. */
const MIN_SKIMMED_PAGES = 3
/** About 500 full pages of English. */
const MAX_CHARS = 2_000_000
/** A scanned page has no more text than a stamp or a page number. */
const MAX_SCANNED_WEIGHT = 120
/** Reports have some pages of pictures. With more than this share, the pictures are of text. */
const PARTLY_SCANNED_SHARE = 1 / 3
/** A font with no map to Unicode gives control and private-use characters. Bullets and formulas give a few too. */
const UNMAPPED = /[\p{Cc}\p{Co}\ufffd]/gu
const MAX_UNMAPPED_SHARE = 0.1
/** What word processors write for a title when the author gave none. */
const PLACEHOLDER_TITLE = /^(untitled|microsoft (word|powerpoint) - .*|.*\.(docx?|pdf|dvi|tex|indd|qxd|wps|rtf))$/i

/** Adobe's character maps, which Chinese, Japanese and Korean PDFs need. */
const CMAP_FOLDER = `${builtFile('cmaps')}/`

async function metadataTitles(pdf: Pdf): Promise<string[]> {
  const { info } = await getMeta(pdf)
  const title = shortValue(info.Title ?? '')
  return title && !PLACEHOLDER_TITLE.test(title) ? [title] : []
}

async function runsOf(pdf: Pdf, number: number): Promise<Run[]> {
  const page = await pdf.getPage(number)
  const { items } = await page.getTextContent()
  page.cleanup()
  return items.filter((item) => 'str' in item)
}

async function readPages(
  pdf: Pdf,
  hasImages: boolean,
  { timeoutMs, skimUntil }: PdfJob,
  found: Found,
): Promise<Ending> {
  const deadline = Date.now() + timeoutMs
  const declaredTitles = await metadataTitles(pdf)
  const layout = new Layout()
  const seen = { pages: 0, sparsePages: 0, blocks: 0, chars: 0, unmapped: 0 }
  while (seen.pages < Math.min(pdf.numPages, MAX_PAGES) && seen.chars < MAX_CHARS && seen.blocks < MAX_BLOCKS) {
    if (seen.pages >= MIN_SKIMMED_PAGES && Date.now() > skimUntil) return 'skimmed'
    if (Date.now() > deadline) return 'timeout'
    seen.pages += 1
    const drawn = await runsOf(pdf, seen.pages)
    const runs = drawn.map((run) => ({ ...run, str: run.str.replace(UNMAPPED, '') }))
    const text = runs.map((run) => run.str).join('')
    const drawnChars = drawn.reduce((sum, run) => sum + run.str.length, 0)
    const blocks = layout.blocksOf(linesOf(runs), seen.pages)
    seen.chars += drawnChars
    seen.unmapped += drawnChars - text.length
    seen.blocks += blocks.length
    if (hasImages && weight(text) <= MAX_SCANNED_WEIGHT) seen.sparsePages += 1
    if (seen.chars > MAX_CHARS || seen.blocks > MAX_BLOCKS) return 'cut'
    found.blocks.push(...blocks)
    found.titles = [...layout.titles, ...declaredTitles]
  }

  if (seen.unmapped > MAX_UNMAPPED_SHARE * seen.chars) return 'unmapped'
  if (seen.blocks === 0 || seen.sparsePages === seen.pages) return 'scanned'
  if (seen.pages < pdf.numPages) return 'cut'
  return seen.sparsePages > PARTLY_SCANNED_SHARE * seen.pages ? 'partly-scanned' : 'whole'
}

function resultOf(ending: Ending, { titles, blocks }: Found): PdfResult {
  const skimmed = ending === 'skimmed'
  if (ending === 'unmapped') return { unread: { code: 'not-decoded' } }
  if (blocks.length === 0 && (skimmed || ending === 'timeout')) return { unread: { code: 'pdf-timeout' }, skimmed }
  if (blocks.length === 0 || ending === 'scanned') return { unread: { code: 'pdf-scanned' } }
  const page = assemblePage({ format: 'pdf', titles, blocks }, ending !== 'whole')
  return { serialized: serialize(ending === 'partly-scanned' ? { ...page, flaw: 'partly-decoded' } : page), skimmed }
}

export default async function readPdf(job: PdfJob): Promise<PdfResult> {
  const { bytes } = job
  // These look at the bytes first, since PDF.js takes them over. An image's dictionary is never compressed.
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const hasImages = file.includes('/Subtype/Image') || file.includes('/Subtype /Image')
  const hasEnd = file.subarray(-1024).includes('%%EOF')
  const found: Found = { titles: [], blocks: [] }
  let pdf: Pdf | undefined
  try {
    pdf = await getDocumentProxy(bytes, { cMapUrl: CMAP_FOLDER, cMapPacked: true, useSystemFonts: true, verbosity: 0 })
    const ending = await readPages(pdf, hasImages, job, found)
    // PDF.js repairs a file that lacks its end, and gives whatever pages are left.
    if (hasEnd) return resultOf(ending, found)
  } catch (error) {
    if (error instanceof Error && error.name === 'PasswordException') return { unread: { code: 'pdf-locked' } }
  } finally {
    await pdf?.loadingTask.destroy()
  }
  return found.blocks.length > 0 ? resultOf('cut', found) : { unread: { code: 'pdf-broken' } }
}

export { readReport } from './report.ts'

// What PDF.js prints must not reach our own output, which may be a protocol.
for (const stream of [process.stdout, process.stderr]) stream.write = () => true
