// Cutting a page's words to a length that a reader can take in.
import type { Evidence } from '../types/judge.ts'

export const MAX_EVIDENCE_CHARS = 400

/** At most `length` characters of `text`, around `focus`, without cutting through a word or a character. */
export function clip(text: string, focus: number, length: number): string {
  if (text.length <= length) return text
  const start = Math.max(0, Math.min(Math.round(focus - length / 2), text.length - length))
  let part = text.slice(start, start + length)
  if (start > 0) part = part.replace(/^(?:[\x21-\x7e]{1,30}|[\udc00-\udfff])/, '')
  if (start + length < text.length) part = part.replace(/(?:[\x21-\x7e]{1,30}|[\ud800-\udbff])$/, '')
  return part.trim()
}

/** The evidence, cut down to some of its own words. */
export function narrowed<P>({ page, range, text }: Evidence<P>, words: string): Evidence<P> {
  const start = range.start + text.indexOf(words)
  return { page, range: { start, end: start + words.length }, text: words }
}
