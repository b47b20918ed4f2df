import { isHomePage, readablePath } from '../../text/urls.ts'
import { fold, terms } from '../../text/words.ts'
import type { Citation } from '../../types/citation.ts'
import type { Page } from '../../types/page.ts'
import type { Likeness } from './likeness.ts'
import { mayDescribePage } from './link-text.ts'
import { MAX_TITLE_CHARS } from './page-titles.ts'
import { compareQuote, hasExcerpt } from './quotes.ts'
import { textIndexOf } from './text-index.ts'
import { compareTitle } from './titles.ts'
import { isWallTitle } from './walls.ts'

/** How each thing that a citation says of a page compares with it. */
export interface Comparison {
  readonly title: Likeness
  readonly quote: Likeness
}

/** Link text of up to this many terms describes a page when the page has this share of them. */
const DESCRIPTION = { maxTerms: 4, share: 0.75 }
/** When a citation has both a title and link text, the first of these that either gives counts. */
const PRECEDENCE: readonly Likeness[] = ['altered', 'match', 'unsure', 'differs']

/** Whether short link text says what the page is about, in words that the page or its address has. */
function describes(linkText: string, page: Page, url: URL): boolean {
  const wanted = terms(linkText).map(fold)
  if (wanted.length > DESCRIPTION.maxTerms) return false
  const names = fold([url.hostname, readablePath(url), page.siteName, ...page.titles].join(' '))
  const found = wanted.filter((term) => names.includes(term) || textIndexOf(page).text.includes(term))
  return found.length >= DESCRIPTION.share * wanted.length
}

/** Link text is held against a page only where it reads as a title and speaks of something else. */
function compareLinkText({ linkText = '', claim }: Citation, page: Page, url: URL, isHome: boolean): Likeness {
  const finding = compareTitle(linkText, page, url, isHome)
  if (finding === 'match' || finding === 'nothing') return finding
  const text = linkText.slice(0, MAX_TITLE_CHARS).trim()
  if (mayDescribePage(text, claim)) return 'nothing'
  return finding === 'differs' && describes(text, page, url) ? 'nothing' : finding
}

/** What is missing from a page that was not read whole counts for nothing. */
function unlessMissing(finding: Likeness, page: Page): Likeness {
  return finding === 'differs' && !page.complete ? 'nothing' : finding
}

/** `isWall` says that the page is a wall, whose own title and words confirm nothing. */
export function evidenceOf(citation: Citation, page: Page, url: URL, isWall: boolean): Comparison {
  const counts = (text: string | undefined): text is string => !!text && !(isWall && isWallTitle(text, url))
  const isHome = isHomePage(url.href) && isHomePage(citation.url) && !isWall
  const { title, linkText, quote, excerpt } = citation

  const titles: Likeness[] = []
  if (counts(title)) titles.push(compareTitle(title, page, url, isHome))
  if (counts(linkText)) titles.push(compareLinkText(citation, page, url, isHome))
  const byTitle = PRECEDENCE.find((finding) => titles.includes(finding)) ?? 'nothing'

  let byQuote = counts(quote) ? unlessMissing(compareQuote(quote, page), page) : 'nothing'
  // An excerpt can only confirm, and never in the place of a quote that fails.
  if (byQuote === 'nothing' && byTitle !== 'match' && counts(excerpt)) {
    const isThere = hasExcerpt(excerpt, page) || compareTitle(excerpt, page, url, false) === 'match'
    if (isThere) byQuote = 'match'
  }
  // A PDF has its title on the first page, which is read even when the file is too long to be read whole.
  const hasAllTitles = page.format === 'pdf' && page.flaw === 'cut'
  return { title: hasAllTitles ? byTitle : unlessMissing(byTitle, page), quote: byQuote }
}
