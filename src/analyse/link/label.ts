// A link's label is no title, unless it is presented as one or the page is about something else.
import { hasPhrase, withoutPhrases } from '../../quirks/phrase.ts'
import { GENERIC_NAMES, PAGE_KINDS } from '../../quirks/phrases/link-texts.ts'
import { isContent, sizeOf, termsOf, type Token, tokenize } from '../../text/tokens.ts'
import { readablePath } from '../../text/urls.ts'
import { fold } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { indexOf } from '../passages/page-index.ts'
import type { Likeness } from './likeness.ts'
import { isTitleCase } from './link-text.ts'
import { segments, shownTitle } from './page-titles.ts'

/** A label fits a page that has this share of its words. Less will do for one that names a kind of page. */
const FITTING_SHARE = { plain: 0.75, describing: 1 / 3 }
/** From this many words on, a label in Title Case is given as a title. */
const MIN_TITLE_WORDS = { plain: 4, describing: 8 }
/** The same for a changed copy of the page's title, which has this share of its length. */
const MIN_COPIED_WORDS = { plain: 4, describing: 6 }
const WHOLE_TITLE_SHARE = 0.7
/** A shorter word is part of too many host names. */
const MIN_HOST_PART_CHARS = 3
const IN_TITLE_MARKS = /^["“《「].*["”》」]$/
const ANNOUNCES_TITLE = /(["“《「]|\b(?:titled|entitled|headlined|called) |题为|名为)$/
/** As a browser's tab has it: "Headline | Site". */
const SITE_SUFFIX = /\S{3} \| \S/

function kindOf(label: string): 'plain' | 'describing' {
  return hasPhrase(label, PAGE_KINDS) ? 'describing' : 'plain'
}

function isPresentedAsTitle(label: string, sentence: string): boolean {
  const before = sentence.slice(0, Math.max(0, sentence.indexOf(label)))
  if (IN_TITLE_MARKS.test(label) || ANNOUNCES_TITLE.test(before) || SITE_SUFFIX.test(label)) return true
  const isInTitleCase = /\p{Lu}/u.test(label) && !/\p{sc=Han}/u.test(label) && isTitleCase(label)
  return isInTitleCase && sizeOf(tokenize(label)) >= MIN_TITLE_WORDS[kindOf(label)]
}

/** A label that shortens the page's title may well put a word of its own in. A copy of all of it may not. */
function isWholeTitle(label: string, page: Page): boolean {
  const size = sizeOf(tokenize(label))
  const headlineSize = Math.max(...segments(shownTitle(page) ?? '').map((segment) => sizeOf(tokenize(segment))))
  return size >= WHOLE_TITLE_SHARE * headlineSize && size >= MIN_COPIED_WORDS[kindOf(label)]
}

/** The share of a label's own words that the page or its address has. */
function shareOnPage(label: string, page: Page, url: URL): number {
  const tokens = tokenize(withoutPhrases(label, [...PAGE_KINDS, ...GENERIC_NAMES]))
  const names = fold([url.hostname, readablePath(url), page.siteName, page.description].join(' '))
  const found = new Set<Token | undefined>()
  for (const { key, token } of termsOf(tokens)) {
    const isInNames = (token.unspaced || key.length >= MIN_HOST_PART_CHARS) && names.includes(key)
    if (!isInNames && indexOf(page).holdersOf(key).length === 0) continue
    found.add(token)
    // A pair of Chinese characters stands for both.
    if (token.unspaced && key.length > 1) found.add(tokens[tokens.indexOf(token) + 1])
  }
  const own = tokens.filter(isContent)
  return own.length > 0 ? sizeOf(own.filter((token) => found.has(token))) / sizeOf(own) : 1
}

/** What counts of a label's `finding` against the page's titles. `sentence` is the one that it stands in. */
export function weighLabel(finding: Likeness, label: string, sentence: string, page: Page, url: URL): Likeness {
  const speaksAgainst = finding === 'altered' || finding === 'differs'
  if (!speaksAgainst || isPresentedAsTitle(label, sentence)) return finding
  if (finding === 'altered' && isWholeTitle(label, page)) return finding
  return shareOnPage(label, page, url) >= FITTING_SHARE[kindOf(label)] ? 'nothing' : finding
}
