import { SCALES } from '../../quirks/wording.ts'
import { NEGATIONS } from '../../text/vocabulary.ts'
import { sentences } from '../../text/sentences.ts'
import { joined, verbatim, verbatimWords } from '../../text/verbatim.ts'
import { weight } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { findRun, isSign } from './find-words.ts'
import type { Likeness } from './likeness.ts'
import { withoutMarkup } from './plain-text.ts'
import { STARTS, type TextIndex, textIndexOf } from './text-index.ts'

/** Where a quote leaves words out. */
const GAP = /\.{3,}|…+|\. \. \.|⋯+/
/** Under this weight, words could be on any page. */
const DISTINCT_WEIGHT = 15
/** An extract is looser than a quote, so more of it has to be there. */
const EXCERPT_WEIGHT = 40
/** A longer quote is not read to its end, so it is never a match. */
const MAX_QUOTE_CHARS = 10_000
const MAX_EXCERPT_CHARS = 2000
/** Each sentence that is looked for by itself costs one scan of the page. */
const MAX_SENTENCES = 12
/** A part too short to be distinct must stand this near to its neighbour. */
const NEAR_CHARS = 300
/** A negation reaches over this many words, as in "has not yet been approved". */
const NEGATION_REACH_WORDS = 4
/** A caption, a footnote or a page's header that interrupts a sentence is no longer than this. */
const INTERRUPTION_CHARS = 3000

/** A stretch of a quote that must be on the page unbroken. */
interface Part {
  /** In verbatim form. */
  readonly text: string
  /** What must begin on the page where the part starts, and where it ends. Each is one of `STARTS`. */
  readonly start: number
  readonly end: number
}

function isDistinct(text: string): boolean {
  return weight(text) >= DISTINCT_WEIGHT
}

/** A quote may be cut inside its last word, unless it closes with punctuation. */
function partOf(written: string): Part {
  const isClosed = /[.!?。！？]["”’」]?\s*$/.test(written)
  return { text: verbatim(written), start: STARTS.word, end: isClosed ? STARTS.word : STARTS.nothing }
}

function partsBetweenGaps(quote: string): Part[] {
  return quote
    .split(GAP)
    .map(partOf)
    .filter(({ text }) => text)
}

/** An index's line breaks may stand for spaces, so a single one ends no sentence. */
function sentencesOf(text: string): string[] {
  return sentences(text.replace(/(?<!\n)\n(?!\n)/g, ' ')).filter((sentence) => /[\p{L}\d]/u.test(sentence))
}

/** A page may have a caption or an advert between two sentences. Where they are parted, the page must part them too. */
function partsBySentence(quote: string): Part[] {
  return quote.split(GAP).flatMap((stretch) =>
    sentencesOf(stretch).map((sentence, position, all) => {
      const { text, start, end } = partOf(sentence)
      return { text, start: position > 0 ? STARTS.clause : start, end: position < all.length - 1 ? STARTS.clause : end }
    }),
  )
}

/**
 * Whether a part stands closer before its predecessor than after it. A page that repeats a sentence has that
 * sentence's halves in both orders, and only the nearer order is the page's.
 */
function standsBefore(index: TextIndex, part: string, previousStart: number, distanceAfter: number): boolean {
  const reach = Math.min(distanceAfter - 1, NEAR_CHARS) + part.length
  return isDistinct(part) && index.text.slice(Math.max(0, previousStart - reach), previousStart).includes(part)
}

/** Whether every part is on the page, in order, with no negation left out before it. */
function hasInOrder(index: TextIndex, parts: readonly Part[]): boolean {
  const anchor = parts.find(({ text }) => isDistinct(text))
  const anchorStart = anchor ? index.find(anchor.text) : -1
  if (anchorStart < 0) return false
  let from = Math.max(0, anchorStart - NEAR_CHARS)
  let previousStart = 0
  for (const [position, part] of parts.entries()) {
    const fits = (start: number, end: number): boolean => {
      if (index.startAt(start) < part.start || index.startAt(end) < part.end) return false
      if (position === 0) return true
      const skipsNegation = index.wordsBefore(start, NEGATION_REACH_WORDS, from).some((word) => NEGATIONS.has(word))
      return !skipsNegation && (isDistinct(part.text) || start - from <= NEAR_CHARS)
    }
    const start = findRun(index, part.text, from, fits)
    if (start < 0 || standsBefore(index, part.text, previousStart, start - from)) return false
    previousStart = start
    from = start + part.text.length
  }
  return true
}

/** The weight of the sentences that are on the page in any order, and of all that were looked for. */
function weighSentences(index: TextIndex, text: string): { found: number; total: number } {
  const distinct = text.split(GAP).flatMap(sentencesOf).map(verbatim).filter(isDistinct).slice(0, MAX_SENTENCES)
  const found = distinct.filter((sentence) => findRun(index, sentence) >= 0)
  return { found: weight(found.join('')), total: weight(distinct.join('')) }
}

/** The greatest count up to `most` for which `holds` is true, given that it is true for every smaller count. */
function greatest(most: number, holds: (count: number) => boolean): number {
  let [low, high] = [0, most]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (holds(middle)) low = middle
    else high = middle - 1
  }
  return low
}

/**
 * Compares a quote whose start and end are both on the page, with other words of the page between them. That may be a
 * footnote or a page break, or the very word that the quote should not have lost.
 */
function compareInterrupted(index: TextIndex, quote: string): Likeness | undefined {
  const words = verbatimWords(quote)
  const headCount = greatest(words.length, (count) => index.has(joined(words.slice(0, count))))
  const [head, tail] = [joined(words.slice(0, headCount)), joined(words.slice(headCount))]
  // All of the words are there, but the page has more to them, such as a "not" before them.
  if (!tail) return 'unsure'
  if (!head) return undefined
  const tailFirst = isDistinct(head) ? 0 : Math.max(0, index.find(tail) - INTERRUPTION_CHARS)
  const headEnd = index.find(head, tailFirst) + head.length
  const tailStart = index.find(tail, headEnd)
  const reach = isDistinct(head) && isDistinct(tail) ? INTERRUPTION_CHARS : NEAR_CHARS
  if (tailStart < 0 || tailStart - headEnd > reach) return undefined
  const skipped = [index.wordAt(headEnd), ...index.wordsBefore(tailStart, NEGATION_REACH_WORDS, headEnd)]
  const changesMeaning = skipped.some((word) => NEGATIONS.has(word) || isSign(word) || SCALES.has(word))
  return changesMeaning ? 'altered' : 'unsure'
}

/** Compares words that are given as the page's own. Every part must be there, in order. */
export function compareQuote(quote: string, page: Page): Likeness {
  const written = quote.slice(0, MAX_QUOTE_CHARS)
  const plain = withoutMarkup(written)
  const parts = partsBetweenGaps(plain)
  if (!parts.some(({ text }) => isDistinct(text))) return 'nothing'
  const index = textIndexOf(page)
  const isThere =
    hasInOrder(index, parts) ||
    // A quote of code or markup is on the page as it stands.
    (plain !== written && hasInOrder(index, partsBetweenGaps(written))) ||
    hasInOrder(index, partsBySentence(plain))
  if (isThere) return quote.length > MAX_QUOTE_CHARS ? 'unsure' : 'match'
  const { found, total } = weighSentences(index, plain)
  if (found > total / 2) return 'unsure'
  return compareInterrupted(index, plain) ?? 'differs'
}

/** Whether the passage of a link's text fragment, as "start … end", is on the page. A browser finds it in the same way. */
export function hasFragment(passage: string, page: Page): boolean {
  const parts = partsBetweenGaps(passage.slice(0, MAX_EXCERPT_CHARS)).map(({ text }) => text)
  const [first, ...later] = parts
  if (!first || !isDistinct(parts.join(''))) return false
  const index = textIndexOf(page)
  const reach = parts.some(isDistinct) ? INTERRUPTION_CHARS : NEAR_CHARS
  const fits = (start: number, end: number): boolean =>
    index.startAt(start) >= STARTS.word && later.every((part) => index.text.slice(end, end + reach).includes(part))
  return findRun(index, first, 0, fits) >= 0
}

/** Whether most of an index's extract is on the page. Pages change, so its absence says nothing. */
export function hasExcerpt(excerpt: string, page: Page): boolean {
  const { found, total } = weighSentences(textIndexOf(page), withoutMarkup(excerpt.slice(0, MAX_EXCERPT_CHARS)))
  return found >= EXCERPT_WEIGHT && found >= total / 2
}
