import { UsageError } from '../../types/errors.ts'

// Each line, list item and link costs some hundred bytes while a document is read. These limits keep the most
// crowded 10 MiB under a 512 MB heap. A book of 1,000 pages stays far below both.

/** Lines, list items and quote marks together. */
export const MAX_STRUCTURE = 500_000
/** Links, markers and code spans together. It also bounds the citations that markers multiply into. */
const MAX_TOKENS = 250_000
/** In an answer, markers past this many citations are passed over. Their entries still count, once each. */
export const MAX_ANSWER_MENTIONS = 10_000

export function overLimit(limit: number, things: string): UsageError {
  return new UsageError(
    `The input is over the limit of ${limit.toLocaleString('en-US')} ${things}. Split it and check each part.`,
  )
}

export function refuseManyTokens(count: number): void {
  if (count > MAX_TOKENS) throw overLimit(MAX_TOKENS, 'links, markers and code spans')
}
