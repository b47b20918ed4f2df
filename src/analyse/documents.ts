import { scoped } from '../async/cancel.ts'
import type { Document } from '../types/document.ts'
import { unpack } from './parcels.ts'
import { analysis } from './thread.ts'

/** What a document is read from. */
export type DocumentInput =
  | { readonly format: 'text' | 'reply'; readonly text: string }
  | { readonly format: 'file'; readonly bytes: Uint8Array; readonly name?: string }

/** Reads a document in the analysis thread. Rejects with a `UsageError` for bad input. */
export async function extract(input: DocumentInput, signal?: AbortSignal): Promise<Document> {
  return unpack(await scoped(signal, undefined, (wanted) => analysis.run('extract', input, wanted)))
}
