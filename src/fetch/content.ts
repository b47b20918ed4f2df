// From a response's body to a page: downloads it within the limits, and hands it to the reader for its format.
import { MIMEType } from 'node:util'
import type { PdfJob } from '../analyse/read/pdf/worker.ts'
import { pageStore } from '../analyse/store.ts'
import { analysis } from '../analyse/thread.ts'
import { readUpTo } from '../async/read-up-to.ts'
import type { Answered } from '../types/fetched.ts'
import type { Reason } from '../types/reason.ts'

const MIB = 1024 * 1024
/** After decompression. The largest real articles are about 3.4 MiB. */
const MAX_TEXT_BYTES = 4 * MIB
/** A PDF can only be read whole. This takes in nearly all papers and most annual reports. */
const MAX_PDF_MIB = 20
/** Enough for a signature after some stray white space. */
const SIGNATURE_BYTES = 32

const PDF_TYPE = 'application/pdf'
const HTML_TYPES: ReadonlySet<string> = new Set(['text/html', 'application/xhtml+xml'])

/** As much of a body as is worth reading. */
export interface Download {
  readonly type: string
  readonly charset?: string
  /** Absent for a file that is neither text nor a PDF. */
  readonly bytes?: Uint8Array
  readonly isTooLarge?: boolean
  /** Why the body broke off. */
  readonly broken?: Reason
}

/** How long the reading of a PDF may take. */
type PdfTime = Omit<PdfJob, 'bytes'>

export type Content = Pick<Answered, 'type' | 'page' | 'unread' | 'broken' | 'skimmed'>

/** A response with no valid type is taken for HTML. */
function mimeOf(contentType: string | null): MIMEType {
  try {
    return new MIMEType(contentType ?? '')
  } catch {
    return new MIMEType('text/html')
  }
}

/** Servers send PDFs under any type, and error pages under the type of a PDF. */
function typeOf(mime: MIMEType, opening: Buffer): string {
  const start = opening.toString('latin1', 0, SIGNATURE_BYTES).trimStart()
  if (start.startsWith('%PDF-')) return PDF_TYPE
  return mime.essence === PDF_TYPE && start.startsWith('<') ? 'text/html' : mime.essence
}

/** `explain` names an error that the body throws. */
export async function download(
  headers: Headers,
  body: AsyncIterable<Uint8Array>,
  explain: (error: unknown) => Reason,
): Promise<Download> {
  let broken: Reason | undefined
  async function* untilBroken(): AsyncGenerator<Uint8Array> {
    try {
      yield* body
    } catch (error) {
      broken = explain(error)
    }
  }
  const chunks = untilBroken()
  let opening = Buffer.alloc(0)
  while (opening.length < SIGNATURE_BYTES) {
    const { done, value } = await chunks.next()
    if (done) break
    opening = Buffer.concat([opening, value])
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    if (opening.length > 0) yield opening
    yield* chunks
  }

  const mime = mimeOf(headers.get('content-type'))
  const type = typeOf(mime, opening)
  const isPdf = type === PDF_TYPE
  if (!isPdf && !/^text\/|\b(json|xml)$/.test(type)) return { type }
  const maxBytes = isPdf ? MAX_PDF_MIB * MIB : MAX_TEXT_BYTES
  if (isPdf && Number(headers.get('content-length')) > maxBytes) return { type, isTooLarge: true }
  const { bytes, isTooLarge } = await readUpTo(whole(), maxBytes)
  return { type, charset: mime.params.get('charset') ?? undefined, bytes, isTooLarge, broken }
}

async function readPdfContent(
  { type, bytes, isTooLarge, broken }: Download,
  time: PdfTime,
  signal: AbortSignal,
): Promise<Content> {
  if (isTooLarge || !bytes) return { type, unread: { code: 'pdf-too-large', limitMiB: MAX_PDF_MIB } }
  if (broken) return { type, unread: broken.code === 'timeout' ? { code: 'pdf-timeout' } : broken }
  const { readPdf } = await import('../analyse/read/pdf/pool.ts')
  const { serialized, unread, skimmed } = await readPdf({ bytes, ...time }, signal)
  if (!serialized) return { type, unread, skimmed }
  return { type, skimmed, page: await pageStore.add((id) => analysis.run('keepPage', { id, serialized }, signal)) }
}

/** Reads a download into the store of pages. Rejects with an `AnalysisError`, or when the signal fires. */
export async function readContent(body: Download, url: URL, pdfTime: PdfTime, signal: AbortSignal): Promise<Content> {
  const { type, bytes, charset, isTooLarge, broken } = body
  if (type === PDF_TYPE) return readPdfContent(body, pdfTime, signal)
  if (!bytes) return { type }
  const text = { bytes, charset, url: url.href, isHtml: HTML_TYPES.has(type), cut: isTooLarge || broken !== undefined }
  // Small buffers share their memory with others, so those are copied.
  const transfer = bytes.length === bytes.buffer.byteLength ? [bytes.buffer as ArrayBuffer] : []
  const page = await pageStore.add((id) => analysis.run('readText', { id, body: text }, signal, transfer))
  return page ? { type, page, broken } : { type, unread: { code: 'not-decoded' } }
}
