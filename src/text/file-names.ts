import { extname } from 'node:path'

/** The endings of the files whose citations can be checked. */
export const DOCUMENT_EXTENSIONS = 'md markdown mdx txt html htm xhtml docx pdf json jsonl ndjson'.split(' ')

export function extensionOf(file: string): string {
  return extname(file).slice(1).toLowerCase()
}
