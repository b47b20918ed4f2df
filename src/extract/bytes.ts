import { getEncoding } from 'encoding-sniffer/sniffer'
import type { Document } from '../types/document.ts'
import { UsageError } from '../types/errors.ts'
import { MAX_DOCX_BYTES, MAX_TEXT_BYTES } from '../types/limits.ts'
import { readDocument, TEXT_TOO_LARGE } from './read.ts'

const ZIP_SIGNATURE = 'PK\x03\x04'

/** Formats that people will try, by their first bytes, and what to do about each. */
const REFUSED_FORMATS = [
  {
    signature: '\xd0\xcf\x11\xe0',
    message:
      'The input is an old Office file, such as .doc, or one with a password. Save it as .docx with no password.',
  },
  { signature: '{\\rtf', message: 'The input is RTF. Save it as .docx, HTML or Markdown.' },
]

function startsWith(bytes: Buffer, signature: string): boolean {
  return bytes.toString('latin1', 0, signature.length) === signature
}

/** UTF-8, or what a byte order mark says. A wrong guess at another encoding would turn true titles into mismatches. */
function decode(bytes: Buffer): string {
  const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: 3 })
  const binary = new UsageError('The input is a binary file, or UTF-16 with no byte order mark. Save it as UTF-8 text.')
  let text: string
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    if (bytes.includes(0)) throw binary
    throw new UsageError('The input is not Unicode text: it may be GBK, Big5 or Windows-1252. Save it as UTF-8.')
  }
  if (text.includes('\0')) throw binary
  return text
}

/** Reads a file's content. Its first bytes tell its format; only HTML with no `<html>` tag needs the file's name. */
export async function readDocumentBytes(bytes: Buffer, fileName: string = ''): Promise<Document> {
  const refused = REFUSED_FORMATS.find(({ signature }) => startsWith(bytes, signature))
  if (refused) throw new UsageError(refused.message)
  if (startsWith(bytes, ZIP_SIGNATURE)) {
    if (bytes.length > MAX_DOCX_BYTES) throw new UsageError('The Word document is over the limit of 100 MiB.')
    const { readDocx } = await import('./docx/read.ts')
    return { ...(await readDocx(bytes)), format: 'docx' }
  }
  if (bytes.length > MAX_TEXT_BYTES) throw new UsageError(TEXT_TOO_LARGE)
  return readDocument(decode(bytes), { html: /\.x?html?$/i.test(fileName) })
}
