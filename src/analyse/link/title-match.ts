// Whether a cited title is, word for word, a title of the page: whole, cut off, or with a site's name added.
import { DENIALS } from '../../quirks/wording.ts'
import { NEGATIONS } from '../../text/vocabulary.ts'
import { FIGURE_END, verbatim } from '../../text/verbatim.ts'
import { terms, words } from '../../text/tokens.ts'
import { fold, weight } from '../../text/words.ts'
import { cutsMeaningAfter, cutsMeaningBefore } from './find-words.ts'
import { joinSegments, type PageTitles, segments, SUFFIX_WEIGHT } from './page-titles.ts'
import { indexTexts, STARTS } from './text-index.ts'

export const ELLIPSIS = /\s?(\.{3,}|…+)\s?$/
const DOMAIN = /^[\w-]+(\.[\w-]+)*\.[a-z]{2,}$/i
/** From this weight on, the opening of a title identifies it, however long the title is. */
const OPENING_WEIGHT = 18
/** A part from further in needs more. */
const INNER_WEIGHT = 24
/** A shorter part must be this share of the title. */
const SHORT_PART_SHARE = 0.45
/** A name of a site or an author, before a title. */
const PREFIX = /^(.{1,24}?)(?: \| |: |：)(.+)$/
const MAX_NAME_WORDS = 4
/** A name of several words starts with a capital, and has only small words such as "of" in lower case. */
const PLAIN_WORD = { first: /^\p{Ll}+$/u, later: /^\p{Ll}{4,}$/u }

function isDenial(word: string): boolean {
  return NEGATIONS.has(word) || DENIALS.has(word)
}

/**
 * Whether `cited` is the title, or enough of it: from its start or from a separator on, and up to any point that does
 * not change what the last words mean. "No sign that prices fall" is not cited by "prices fall".
 */
export function isPartOf(cited: string, title: string): boolean {
  const isCutOff = ELLIPSIS.test(cited)
  const whole = verbatim(cited)
  // Only with its ellipsis may a title stop inside a figure: "Python 3.1" is no cut of "Python 3.13".
  const part = isCutOff && whole.endsWith(FIGURE_END) ? whole.slice(0, -1) : whole
  const index = indexTexts(segments(title))
  if (whole === index.text) return whole !== ''
  const start = index.text.indexOf(part)
  if (start < 0) return false
  const end = start + part.length

  const isDistinct = weight(part) >= (start === 0 ? OPENING_WEIGHT : INNER_WEIGHT)
  const isMostOfTitle =
    weight(part) >= SHORT_PART_SHARE * weight(index.text) && (start === 0 || words(cited).length > 1)
  const isFirstSegment = start === 0 && index.startAt(end) === STARTS.block && words(cited).length > 2
  if (!isDistinct && !isMostOfTitle && !isFirstSegment) return false
  if (index.startAt(start) < STARTS.clause || cutsMeaningBefore(index, start)) return false
  for (let position = 0; position < start; position += index.wordAt(position).length) {
    if (isDenial(index.wordAt(position))) return false
  }
  // As in "Does it work? No, says a study".
  const isDeniedNext = index.startAt(end) >= STARTS.clause && isDenial(index.wordAt(end))
  return isCutOff || !(isDeniedNext || cutsMeaningAfter(index, end))
}

/** The title without its kicker, as in "Opinion | …". Nothing, where it has none or the kicker denies the rest. */
export function withoutKicker(title: string): string | undefined {
  const [kicker = '', ...rest] = segments(title)
  const isKicker = isName(kicker) && weight(kicker) < weight(rest.join(''))
  return isKicker ? joinSegments(rest) : undefined
}

/** Whether these words could be the name of a site or an author, and add nothing to what a headline says. */
function isName(text: string): boolean {
  if (DOMAIN.test(text)) return true
  const parts = text.split(' ')
  const hasPlainWord =
    parts.length > 1 && parts.some((part, position) => PLAIN_WORD[position === 0 ? 'first' : 'later'].test(part))
  const hasFigure = /\d/.test(text)
  const denies = Array.from(text).some(isDenial) || words(text).some(isDenial)
  const isShort = parts.length <= MAX_NAME_WORDS && weight(fold(text)) <= SUFFIX_WEIGHT
  return isShort && !hasPlainWord && !hasFigure && !denies
}

/** Whether a suffix is one of the page's own with some words changed, which makes it a part of the title. */
function altersOwnSegment(suffix: string, titles: PageTitles): boolean {
  const cited = terms(suffix)
  return titles.all.flatMap(segments).some((segment) => {
    const shared = terms(segment).filter((term) => cited.includes(term))
    const isHeadlinePart = !titles.suffixes.has(fold(segment))
    const isAlike = shared.length >= 2 || (isHeadlinePart && shared[0] === cited[0])
    return isAlike && shared.length < cited.length && !titles.site.has(segment)
  })
}

/** The cited title without the names that the page itself is known to put around its headline. */
export function withoutKnownNames(cited: string, titles: PageTitles): string {
  const kept = segments(titles.site.strip(cited))
  while (kept.length > 0 && titles.suffixes.has(fold(kept.at(-1) ?? ''))) kept.pop()
  return titles.site.strip(joinSegments(kept))
}

/** The cited title without a last segment that looks like a site's name, if it has one. */
export function withoutUnknownSuffix(cited: string, titles: PageTitles): string | undefined {
  const front = segments(cited)
  const suffix = front.pop() ?? ''
  const outweighsFront = weight(fold(suffix)) > Math.max(SUFFIX_WEIGHT / 2, weight(front.join('')))
  if (front.length === 0 || outweighsFront || !isName(suffix) || altersOwnSegment(suffix, titles)) return undefined
  return joinSegments(front)
}

/** Whether the cited title is one of `own`, the titles that are more than the site's name. */
export function isTitleOf(cited: string, own: readonly string[], titles: PageTitles): boolean {
  const isPart = (text: string): boolean => own.some((title) => isPartOf(text, title))
  const isWhole = (text: string): boolean => own.some((title) => verbatim(title) === verbatim(text))
  const headline = withoutKnownNames(cited, titles)
  if (isPart(cited) || isPart(headline)) return true

  // A name that the page does not have is let go only where all the rest is a title of the page.
  const [, prefix, rest = ''] = PREFIX.exec(headline) ?? []
  if (prefix && isName(prefix) && weight(fold(rest)) >= OPENING_WEIGHT && isWhole(rest)) return true
  const front = withoutUnknownSuffix(headline, titles)
  if (!front) return false
  const isWholeSegments = own.some((title) => segments(title).some((segment) => verbatim(segment) === verbatim(front)))
  return (
    isWhole(front) ||
    isWhole(withoutKnownNames(front, titles)) ||
    ((ELLIPSIS.test(front) || isWholeSegments) && isPart(front))
  )
}
