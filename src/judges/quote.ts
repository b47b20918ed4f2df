/** The check that a model's quote comes from the passages that it was shown. */
import { clip, MAX_EVIDENCE_CHARS, narrowed } from '../text/clip.ts'
import { weight } from '../text/words.ts'
import type { Evidence } from '../types/judge.ts'

/** A shorter quote, in Latin letters, is on any page and proves nothing. */
const MIN_QUOTE_WEIGHT = 12

/** The letters and digits of a text in lower case, and where each one stands in it. */
function lettersOf(text: string): { letters: string; offsets: number[] } {
  const offsets: number[] = []
  let letters = ''
  // A point or a comma between digits is part of the number.
  for (const { 0: found, index } of text.matchAll(/[\p{L}\p{N}]|(?<=\d)[.,](?=\d)/gu)) {
    letters += found.toLowerCase()
    while (offsets.length < letters.length) offsets.push(index)
  }
  return { letters, offsets }
}

/** The page's own words for a quote, if the passages hold it. Case, spacing and punctuation may differ. */
export function findQuote(quote: string, passages: readonly Evidence[]): Evidence | undefined {
  const wanted = lettersOf(quote).letters
  if (weight(wanted) < MIN_QUOTE_WEIGHT) return undefined
  for (const passage of passages) {
    const { text } = passage
    const { letters, offsets } = lettersOf(text)
    const at = letters.indexOf(wanted)
    if (at < 0) continue
    const [start = 0, last = 0] = [offsets[at], offsets[at + wanted.length - 1]]
    // "12 nests" is no quote from "412 nests".
    if (/\d$/.test(text.slice(0, start)) && /^\d/.test(wanted)) continue
    const ending = /^.\d*[%.。]?/u.exec(text.slice(last))?.[0] ?? ''
    return narrowed(passage, clip(text.slice(start, last) + ending, 0, MAX_EVIDENCE_CHARS))
  }
  return undefined
}
