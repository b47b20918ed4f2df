// Format 2 of a stored `web_search` result: codes and values, from which the card is worded in any language.
//
// dsh keeps a failed call's `meta` as given. Of a good call it keeps only the sources and the answer, so there the
// record is the answer's last line. That line is a Markdown link definition, which dsh's own card does not draw.
import { isRecord } from '../../config/values.ts'
import type { StoredCall } from './types.ts'

const FORMAT_VERSION = 2
const NAME = 'web-search-verified'
const LINE_START = `\n\n[${NAME}]: <`

/** The `meta` of a failed call. */
export function metaWithRecord(call: StoredCall): object {
  return JSON.parse(JSON.stringify({ [NAME]: { v: FORMAT_VERSION, ...call } })) as object
}

/** The answer of a good call, with the record after it. */
export function answerWithRecord(answer: string, call: StoredCall): string {
  // An angle bracket would end the link definition.
  const json = JSON.stringify({ v: FORMAT_VERSION, ...call })
    .replaceAll('<', '\\u003c')
    .replaceAll('>', '\\u003e')
  return `${answer}${LINE_START}${json}>`
}

/** A text that was made from such an answer, with the record's line taken out. */
export function withoutRecord(text: string): string {
  const start = text.lastIndexOf(LINE_START)
  if (start < 0) return text
  const end = text.indexOf('\n', start + LINE_START.length)
  return text.slice(0, start) + (end < 0 ? '' : text.slice(end))
}

/** Parts a stored answer into what the agent read and the record, if it has one. */
export function splitAnswer(stored: string): { readonly answer: string; readonly record?: unknown } {
  const start = stored.lastIndexOf(LINE_START)
  if (start < 0) return { answer: stored }
  try {
    return { answer: stored.slice(0, start), record: JSON.parse(stored.slice(start + LINE_START.length, -1)) }
  } catch {
    return { answer: stored }
  }
}

function isSearch(value: unknown): boolean {
  if (!isRecord(value)) return false
  return [value.sources, value.dropped, value.unlisted ?? [], value.otherSentences ?? [], value.warnings].every(
    Array.isArray,
  )
}

/** Gives nothing for a result without a record, or with one of a later format: its text is read instead. */
export function readRecord(meta: unknown): StoredCall | undefined {
  if (!isRecord(meta)) return undefined
  const record = typeof meta.answer === 'string' ? splitAnswer(meta.answer).record : meta[NAME]
  if (!isRecord(record) || record.v !== FORMAT_VERSION) return undefined
  const isWhole = Array.isArray(record.searches) && record.searches.every(isSearch)
  return isWhole ? (record as unknown as StoredCall) : undefined
}
