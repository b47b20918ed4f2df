// Compares two titles that are alike, word by word, to tell a harmless rewording from a change of meaning.
import { CHINESE_NUMERALS, OPTIONAL_WORDS, SCALES, SYMMETRIC_LINKS } from '../../quirks/wording.ts'
import { FILLERS, NEGATIONS } from '../../text/vocabulary.ts'
import { type Change, diff } from '../../text/diff.ts'
import { stemOf } from '../../text/stem.ts'
import { isFigure, verbatimWords } from '../../text/verbatim.ts'
import { isSign } from './find-words.ts'
import type { Likeness } from './likeness.ts'

/** Two titles are versions of one when this share of the cited one's words stand in the page's, in order. */
const ALIKE_SHARE = 0.6
/** A party to a headline is named in at most this many words, or Chinese characters. */
const MAX_NAME_WORDS = 6
const NEGATION = 'not'
const LETTER_A = 'lettera'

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
    .filter((word) => !OPTIONAL_WORDS.has(word))
    .map((word) => (NEGATIONS.has(word) ? NEGATION : stemOf(word)))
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
function reversesMeaning({ ours: cited, theirs: actual }: Change<string>): boolean {
  const reverses = (word: string): boolean => word === NEGATION || word === '-'
  return cited.length + actual.length <= 3 && cited.some(reverses) !== actual.some(reverses)
}

/** One title has initials where the other has the words, as with LDPC and "low-density parity-check". */
function abbreviates({ ours, theirs }: Change<string>): boolean {
  const [short, long] = [ours, theirs].toSorted((a, b) => a.length - b.length) as [string[], string[]]
  const initialsOf = (words: readonly string[]): string => stemOf(words.map((word) => word[0]).join(''))
  const spellings = [long, long.filter((word) => !FILLERS.has(word))].map(initialsOf)
  return short.length === 1 && long.length > 1 && spellings.includes(short[0] ?? '')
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
  const changes = diff(cited, actual)
  const added = changes.flatMap(({ ours }) => ours)
  const omitted = changes.flatMap(({ theirs }) => theirs)
  const keptCount = cited.length - added.length
  if (keptCount === 0 || keptCount < ALIKE_SHARE * cited.length) return undefined
  if (changes.length === 0) return 'match'

  const hasNewFigure = added.some((word) => isPartOfFigure(word) && !actual.includes(word))
  const lacksFigure = omitted.some((word) => isPartOfFigure(word) && !cited.includes(word))
  const replacesWord = changes.some(
    (change) =>
      change.theirs.length > 0 &&
      !abbreviates(change) &&
      change.ours.some((word) => !isKnown(word) && word !== NEGATION),
  )
  const changesNegation = added.includes(NEGATION) !== omitted.includes(NEGATION) || omitted.includes('-')
  const isAltered = (hasNewFigure && lacksFigure) || replacesWord || (changesNegation && changes.some(reversesMeaning))
  return isAltered ? 'altered' : undefined
}

/** The words of these titles, in the form in which `compareRewording` asks about them. */
export function vocabularyOf(titles: readonly string[]): ReadonlySet<string> {
  return new Set(titles.flatMap(wordsOf))
}
