import { scoped } from '../async/cancel.ts'
import type { PdfText } from '../extract/pdf/read.ts'
import type { Document } from '../types/document.ts'
import { UsageError } from '../types/errors.ts'
import { MAX_DOCX_BYTES } from '../types/limits.ts'
import { unpack } from './parcels.ts'
import { analysis } from './thread.ts'

/** What a document is read from. */
export type DocumentInput =
  | { readonly format: 'text' | 'reply'; readonly text: string }
  | { readonly format: 'file'; readonly bytes: Uint8Array; readonly name?: string }

/** What the analysis thread is given. A PDF has been through a thread of its own. */
export type ExtractInput = DocumentInput | { readonly format: 'pdf'; readonly pdf: PdfText }

/** A PDF may have a few bytes, such as a byte order mark, before its signature. */
function isPdf(bytes: Uint8Array): boolean {
  return /^[\s\xef\xbb\xbf]*%PDF-/.test(String.fromCharCode(...bytes.subarray(0, 32)))
}

async function withPdfRead(input: DocumentInput, signal: AbortSignal | undefined): Promise<ExtractInput> {
  if (input.format !== 'file' || !isPdf(input.bytes)) return input
  if (input.bytes.length > MAX_DOCX_BYTES) throw new UsageError('The PDF is over the limit of 100 MiB.')
  const { readPdfReport } = await import('./read/pdf/pool.ts')
  return { format: 'pdf', pdf: await readPdfReport(input.bytes, signal) }
}

/** Reads a document off the host's thread. Rejects with a `UsageError` for bad input. */
export async function extract(input: DocumentInput, signal?: AbortSignal): Promise<Document> {
  const prepared = await withPdfRead(input, signal)
  return unpack(await scoped(signal, undefined, (wanted) => analysis.run('extract', prepared, wanted)))
}
