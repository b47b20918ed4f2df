import { isHomePage } from '../../text/urls.ts'
import type { Citation } from '../../types/citation.ts'
import type { Page } from '../../types/page.ts'
import { lacksLanguageOf } from '../page-language.ts'
import { weighLabel } from './label.ts'
import type { Likeness } from './likeness.ts'
import { mayDescribePage } from './link-text.ts'
import { MAX_TITLE_CHARS } from './page-titles.ts'
import { compareQuote, hasExcerpt, hasFragment } from './quotes.ts'
import { compareTitle } from './titles.ts'
import { isWallTitle } from './walls.ts'

/** How each thing that a citation says of a page compares with it. */
export interface Comparison {
  readonly title: Likeness
  readonly quote: Likeness
}

/** When a citation has both a title and link text, the first of these that either gives counts. */
const PRECEDENCE: readonly Likeness[] = ['altered', 'match', 'unsure', 'differs']

/** Link text is held against a page only where it is given as a title, or speaks of something else. */
function compareLinkText({ linkText = '', claim = '' }: Citation, page: Page, url: URL, isHome: boolean): Likeness {
  const finding = compareTitle(linkText, page, url, isHome)
  if (finding === 'match' || finding === 'nothing') return finding
  const label = linkText.slice(0, MAX_TITLE_CHARS).trim()
  return mayDescribePage(label, claim) ? 'nothing' : weighLabel(finding, label, claim, page, url)
}

/** The words of a list's entry that no style marks as a title may be a label too. */
function compareEntryTitle({ title = '', isUnmarkedTitle }: Citation, page: Page, url: URL, isHome: boolean): Likeness {
  const finding = compareTitle(title, page, url, isHome)
  return isUnmarkedTitle ? weighLabel(finding, title.slice(0, MAX_TITLE_CHARS), '', page, url) : finding
}

/** A quote in another language than its page is a translation, which words cannot compare. */
function compareQuoted(quote: string, page: Page): Likeness {
  const finding = compareQuote(quote, page)
  return finding === 'differs' && lacksLanguageOf(quote, page) ? 'nothing' : finding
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
  if (counts(title)) titles.push(compareEntryTitle(citation, page, url, isHome))
  if (counts(linkText)) titles.push(compareLinkText(citation, page, url, isHome))
  const byTitle = PRECEDENCE.find((finding) => titles.includes(finding)) ?? 'nothing'

  let byQuote = counts(quote) ? unlessMissing(compareQuoted(quote, page), page) : 'nothing'
  // An excerpt can only confirm, and never in the place of a quote that fails.
  if (byQuote === 'nothing' && byTitle !== 'match' && counts(excerpt)) {
    const isFragment = citation.url.includes(':~:')
    const isThere =
      (isFragment && hasFragment(excerpt, page)) ||
      hasExcerpt(excerpt, page) ||
      compareTitle(excerpt, page, url, false) === 'match'
    if (isThere) byQuote = 'match'
  }
  // A PDF has its title on the first page, which is read even when the file is too long to be read whole.
  const hasAllTitles = page.format === 'pdf' && page.flaw === 'cut'
  return { title: hasAllTitles ? byTitle : unlessMissing(byTitle, page), quote: byQuote }
}
