import { stripControls } from '../text/sanitize.ts'
import type { Document } from '../types/document.ts'
import { UsageError } from '../types/errors.ts'
import { MAX_TEXT_BYTES } from '../types/limits.ts'
import { documentOf } from './document.ts'
import { readHtmlDocument } from './html/read.ts'
import { readJson } from './json.ts'
import { readCitations } from './markdown/read.ts'

export const TEXT_TOO_LARGE = 'The input is over the limit of 10 MiB. Split it and check each part.'
/** Unicode calls these line breaks, but editors do not count them as lines. */
const UNCOUNTED_BREAKS = /[\v\f\u0085\u2028\u2029]/g
/** The bytes of a picture, as Google Docs puts them into Markdown. They can be most of the file. */
const EMBEDDED_FILE = /;base64,[a-z\d+/=]+/gi
/** A whole page. Markdown may hold any other tag. Browsers and Word put a comment or an XML declaration first. */
const HTML_START = /^\s*(<\?xml[^>]*>\s*|<!--[^>]*>\s*){0,8}<(!doctype html|html|head|body|meta)[\s>]/i

/** Reads Markdown, plain text, HTML, JSON Lines or a JSON array. Throws a `UsageError` for bad input. */
export function readDocument(input: string, known: { readonly html?: boolean } = {}): Document {
  if (Buffer.byteLength(input) > MAX_TEXT_BYTES) throw new UsageError(TEXT_TOO_LARGE)
  const text = stripControls(input.replace(UNCOUNTED_BREAKS, ' ').replace(EMBEDDED_FILE, ';base64,'))
  if (known.html || HTML_START.test(text)) return readHtmlDocument(text)
  return readJson(text) ?? documentOf({ text, ...readCitations(text) })
}

/** Reads an agent's reply, which is always Markdown. */
export function readReply(text: string): Document {
  return documentOf({ text, ...readCitations(text, { answer: true }) })
}
