// Compares two titles that are alike, word by word, to tell a harmless rewording from a change of meaning.
import { CHINESE_NUMERALS, FILLERS, NEGATIONS, SCALES, SYMMETRIC_LINKS } from '../../quirks/wording.ts'
import { isFigure, verbatimWords } from '../../text/verbatim.ts'
import { isSign } from './find-words.ts'
import type { Likeness } from './likeness.ts'

/** Two titles are versions of one when this share of the cited one's words stand in the page's, in order. */
const ALIKE_SHARE = 0.6
/** A party to a headline is named in at most this many words, or Chinese characters. */
const MAX_NAME_WORDS = 6
const NEGATION = 'not'
const LETTER_A = 'lettera'

/** A place where two titles differ: the words that each has there. */
interface Difference {
  readonly cited: string[]
  readonly actual: string[]
}

/** Takes off an English ending, so that "installing" meets "install". */
function uninflected(word: string): string {
  return /^[a-z]{5,}$/.test(word) ? word.replace(/(?<=....)(ing|ed|es|e|s)$/, '') : word
}

/** The words that count in a title. All negations are one word. */
function wordsOf(title: string): string[] {
  const plain = title
    .replace(/^how to /i, '')
    .replace(/\bwith no\b/i, 'without')
    .replace(/['’]s\b/g, '')
    // The letter of "Vitamin A" is no article.
    .replace(/(?<=\p{L} )A\b/gu, LETTER_A)
  return verbatimWords(plain)
    .map(({ text }) => text)
    .filter((word) => !FILLERS.has(word))
    .map((word) => (NEGATIONS.has(word) ? NEGATION : uninflected(word)))
}

/** The differences that are left beside the longest common subsequence. */
function differences(cited: readonly string[], actual: readonly string[]): Difference[] {
  const width = actual.length + 1
  const table = new Uint16Array((cited.length + 1) * width)
  const common = (row: number, column: number): number => table[row * width + column] ?? 0
  for (let row = cited.length - 1; row >= 0; row -= 1) {
    for (let column = actual.length - 1; column >= 0; column -= 1) {
      const skipping = Math.max(common(row + 1, column), common(row, column + 1))
      table[row * width + column] = cited[row] === actual[column] ? common(row + 1, column + 1) + 1 : skipping
    }
  }
  let current: Difference = { cited: [], actual: [] }
  const found = [current]
  let [row, column] = [0, 0]
  while (row < cited.length || column < actual.length) {
    const [ours, theirs] = [cited[row], actual[column]]
    if (ours === theirs) {
      current = { cited: [], actual: [] }
      found.push(current)
      row += 1
      column += 1
    } else if (ours !== undefined && (theirs === undefined || common(row + 1, column) >= common(row, column + 1))) {
      current.cited.push(ours)
      row += 1
    } else {
      current.actual.push(theirs ?? '')
      column += 1
    }
  }
  return found.filter((each) => each.cited.length + each.actual.length > 0)
}

/** Whether the titles are the same but for two names that have changed places, as in "A sues B" and "B sues A". */
function swapsParties(cited: readonly string[], actual: readonly string[]): boolean {
  if (cited.length !== actual.length) return false
  const first = cited.findIndex((word, position) => word !== actual[position])
  const last = cited.findLastIndex((word, position) => word !== actual[position])
  const [ours, theirs] = [cited.slice(first, last + 1), actual.slice(first, last + 1).join(' ')]
  for (let left = 1; left <= MAX_NAME_WORDS; left += 1) {
    for (let right = 1; right <= MAX_NAME_WORDS && left + right < ours.length; right += 1) {
      const between = ours.slice(left, -right)
      const swapped = [...ours.slice(-right), ...between, ...ours.slice(0, left)]
      if (swapped.join(' ') === theirs) return !between.every((word) => SYMMETRIC_LINKS.has(word))
    }
  }
  return false
}

function isPartOfFigure(word: string): boolean {
  return isFigure(word) || isSign(word) || SCALES.has(word) || CHINESE_NUMERALS.has(word)
}

/** One title has a negation or a sign here, perhaps with a helping verb, and the other has not. */
function reversesMeaning({ cited, actual }: Difference): boolean {
  const reverses = (word: string): boolean => word === NEGATION || word === '-'
  return cited.length + actual.length <= 3 && cited.some(reverses) !== actual.some(reverses)
}

/**
 * Compares a cited title with one title of the page: `match` where they differ only in articles and endings,
 * and `altered` where the meaning changes. A title that leaves words out is neither, since any word may be the one
 * that matters. `isKnown` says whether some title of the page has a word.
 */
export function compareRewording(
  citedTitle: string,
  actualTitle: string,
  isKnown: (word: string) => boolean,
): Extract<Likeness, 'match' | 'altered'> | undefined {
  const [cited, actual] = [wordsOf(citedTitle), wordsOf(actualTitle)]
  if (swapsParties(cited, actual)) return 'altered'
  const changes = differences(cited, actual)
  const added = changes.flatMap((change) => change.cited)
  const omitted = changes.flatMap((change) => change.actual)
  const keptCount = cited.length - added.length
  if (keptCount === 0 || keptCount < ALIKE_SHARE * cited.length) return undefined
  if (changes.length === 0) return 'match'

  const hasNewFigure = added.some((word) => isPartOfFigure(word) && !actual.includes(word))
  const lacksFigure = omitted.some((word) => isPartOfFigure(word) && !cited.includes(word))
  const replacesWord = changes.some(
    (change) => change.actual.length > 0 && change.cited.some((word) => !isKnown(word) && word !== NEGATION),
  )
  const changesNegation = added.includes(NEGATION) !== omitted.includes(NEGATION) || omitted.includes('-')
  const isAltered = (hasNewFigure && lacksFigure) || replacesWord || (changesNegation && changes.some(reversesMeaning))
  return isAltered ? 'altered' : undefined
}

/** The words of these titles, in the form in which `compareRewording` asks about them. */
export function vocabularyOf(titles: readonly string[]): ReadonlySet<string> {
  return new Set(titles.flatMap(wordsOf))
}
