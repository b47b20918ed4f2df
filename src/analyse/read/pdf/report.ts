// The job of a PDF thread that reads a report, as opposed to a cited page.
import { getDocumentProxy } from 'unpdf'
import { type PdfText, pdfTextOf } from '../../../extract/pdf/read.ts'
import { UsageError } from '../../../types/errors.ts'
import { builtFile } from '../../built-file.ts'

/** An error loses its class on the way out of a thread, so a refusal is a result. */
export type ReportResult = PdfText | { readonly refusal: string }

const LOCKED = 'The PDF is locked with a password. Open it, and save or print a copy without one.'
const DAMAGED = 'The PDF is damaged or cut short. Download or export it again.'

export async function readReport(bytes: Uint8Array): Promise<ReportResult> {
  // These look at the bytes first, since PDF.js takes them over.
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const hasImages = file.includes('/Subtype/Image') || file.includes('/Subtype /Image')
  // PDF.js repairs a file that lacks its end, and the pages that were lost would pass as checked.
  if (!file.includes('%%EOF', -4096)) return { refusal: DAMAGED }
  const fonts = { cMapUrl: `${builtFile('cmaps')}/`, cMapPacked: true, useSystemFonts: true, disableFontFace: true }
  let pdf: Awaited<ReturnType<typeof getDocumentProxy>> | undefined
  try {
    // A font's name tells bold type and code. No picture is small enough to be decoded.
    pdf = await getDocumentProxy(bytes, { ...fonts, fontExtraProperties: true, maxImageSize: 0, verbosity: 0 })
    return await pdfTextOf(pdf, hasImages)
  } catch (error) {
    if (error instanceof UsageError) return { refusal: error.message }
    return { refusal: error instanceof Error && error.name === 'PasswordException' ? LOCKED : DAMAGED }
  } finally {
    await pdf?.loadingTask.destroy()
  }
}
