// Tells a notice that a page is gone from an article that has the same words. Articles do speak of missing pages,
// so wording alone drops no page that has prose of its own.
import { hasPhrase, type Phrase, withoutPhrases } from '../../quirks/phrase.ts'
import {
  ABOUT_ERRORS,
  APOLOGIES,
  INTERJECTIONS,
  NOT_FOUND,
  NOT_FOUND_HELP,
  NOT_FOUND_NAMES,
} from '../../quirks/phrases/not-found.ts'
import { sentences } from '../../text/sentences.ts'
import { words } from '../../text/tokens.ts'
import { fold, weight } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { outlineOf } from './outline.ts'
import { segments, titlesOf } from './page-titles.ts'
import { hasOwnHeadline, SIZES } from './shape.ts'

/** A notice is a sentence or two. */
const MAX_NOTICE_WEIGHT = 300
/** Under a headline that is only a notice, one sentence of other text may be a joke or a tip. More is an article. */
const MORE_THAN_A_SENTENCE = 150
/** A sentence with a greater share of other words says more than the notice does. */
const MAX_OWN_SHARE = 0.3
/** A shorter heading may be the site's name, or a "Something's missing". */
const MIN_SUBJECT_WORDS = 4
const NOTICE_WORDS: readonly Phrase[] = [...NOT_FOUND, ...NOT_FOUND_NAMES, ...INTERJECTIONS]

/** Whether the text is the error's name and nothing else, such as "Error 404". */
function isErrorName(text: string): boolean {
  if (!hasPhrase(text, NOT_FOUND_NAMES)) return false
  // Google's title ends in "!!1".
  return fold(withoutPhrases(text, [...NOT_FOUND_NAMES, ...INTERJECTIONS])).length <= 1
}

function saysNotFound(text: string): boolean {
  if (weight(text) > MAX_NOTICE_WEIGHT || hasPhrase(text, ABOUT_ERRORS)) return false
  return isErrorName(text) || hasPhrase(text, NOT_FOUND)
}

/** The parts of a title, taking a colon for a separator too. */
export function titleParts(title: string): string[] {
  return segments(title).flatMap((segment) => segment.split(/[_:：]/).map((part) => part.trim()))
}

export function isNotFoundTitle(title: string): boolean {
  return !hasPhrase(title, ABOUT_ERRORS) && [title, ...titleParts(title)].some(saysNotFound)
}

/** The page's title or headline says "not found". It may still be an article on that error. */
export function hasNotFoundTitle(page: Page, url: URL): boolean {
  const { headline } = titlesOf(page, url)
  return [page.titles[0] ?? '', headline?.text ?? ''].some(isNotFoundTitle)
}

/** The share of a text that is not the stock wording of a notice. */
function ownShare(text: string): number {
  return weight(fold(withoutPhrases(text, NOTICE_WORDS))) / (weight(fold(text)) || 1)
}

/** Whether a sentence reports the error, or tells a visitor who has lost the way what to do. */
function isNotice(sentence: string): boolean {
  return saysNotFound(sentence) || (weight(sentence) <= MAX_NOTICE_WEIGHT && hasPhrase(sentence, NOT_FOUND_HELP))
}

function isOnlyNotice(text: string): boolean {
  return isErrorName(text) || (saysNotFound(text) && ownShare(text) === 0)
}

/** Whether the first words beside the headline hold a notice, or there is no sentence before the next heading. */
function opensWithNotice(page: Page, url: URL): boolean {
  const { lines, prose } = outlineOf(page)
  const { headline } = titlesOf(page, url)
  const below = headline ? lines.indexOf(headline) + 1 : 0
  if (lines.slice(0, below).some((line) => line !== headline && isOnlyNotice(line.text))) return true
  let opening = 0
  for (const line of lines.slice(below)) {
    for (const sentence of sentences(line.text)) {
      if (isNotice(sentence)) return true
      if (prose.includes(line)) opening += weight(sentence)
      if (opening >= SIZES.empty) return false
    }
    if (line.kind === 'heading' && headline) break
  }
  return opening === 0
}

/** Whether the headline, or a segment of the title, has no words but those of a notice. */
function isTitledAsNotice(page: Page, url: URL): boolean {
  const { headline } = titlesOf(page, url)
  return [headline?.text ?? '', ...segments(page.titles[0] ?? '')].some(isOnlyNotice)
}

/** Whether the page shows a headline that is about something: more than a banner or an "Oops". */
function hasSubject(page: Page, url: URL): boolean {
  const isSubject = (text: string): boolean => words(text).length >= MIN_SUBJECT_WORDS && ownShare(text) > 0
  if (hasOwnHeadline(page, url, isSubject)) return true
  // Older sites set the headline in a plain element.
  const [first = ''] = segments(page.titles[0] ?? '')
  return isSubject(first) && outlineOf(page).lines.some(({ kind, text }) => kind !== 'heading' && text === first)
}

/** Whether the page has enough prose of its own to be an article. The plainer the notice, the more that takes. */
function isArticle(page: Page, url: URL): boolean {
  const prose = outlineOf(page).prose.flatMap(({ text }) => sentences(text))
  const weightWithout = (isLeftOut: (sentence: string) => boolean): number =>
    weight(prose.filter((sentence) => !isLeftOut(sentence)).join(''))

  if (isTitledAsNotice(page, url)) {
    const apologises = hasPhrase(titlesOf(page, url).headline?.text ?? '', APOLOGIES)
    return weightWithout(isNotice) >= (apologises || opensWithNotice(page, url) ? SIZES.fullWall : MORE_THAN_A_SENTENCE)
  }
  if (hasSubject(page, url)) {
    // An article on an error quotes it, among words of its own.
    const isStockWording = (sentence: string): boolean =>
      saysNotFound(sentence) ? ownShare(sentence) <= MAX_OWN_SHARE : isNotice(sentence)
    return weightWithout(isStockWording) >= SIZES.sentence
  }
  return weightWithout(isNotice) >= (opensWithNotice(page, url) ? SIZES.notice : SIZES.sentence)
}

/** Whether a notice stands above all other text. Below an article, it is about a comment or an embedded video. */
function hasNoticeAtTop(page: Page): boolean {
  const { lines, ownWeight } = outlineOf(page)
  let above = 0
  for (const { text } of lines) {
    // A bare "404" among other text may be a count.
    const mayBeCount = !/\p{L}/u.test(text) && ownWeight >= SIZES.empty
    if (saysNotFound(text) && !mayBeCount) return true
    above += weight(text)
    if (above >= SIZES.empty) break
  }
  return false
}

export function isNotFoundPage(page: Page, url: URL): boolean {
  const { proseWeight, ownWeight } = outlineOf(page)
  if (proseWeight > 2 * SIZES.fullWall) return false
  const saysSo = hasNotFoundTitle(page, url) || (ownWeight < SIZES.fullWall && hasNoticeAtTop(page))
  return saysSo && !isArticle(page, url)
}
