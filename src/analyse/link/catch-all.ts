// Some sites answer 200 to any path. Where nothing on a page shows that it belongs at its address, it is compared
// with the answer for a made-up address beside it.
import { isHomePage, pageKey, readablePath } from '../../text/urls.ts'
import { terms, words } from '../../text/tokens.ts'
import { fold } from '../../text/words.ts'
import type { Answered } from '../../types/fetched.ts'
import type { Page } from '../../types/page.ts'
import { oncePerPage } from '../per-page.ts'
import { hasNotFoundTitle } from './not-found.ts'
import { outlineOf } from './outline.ts'
import { shownTitle } from './page-titles.ts'
import { type Ruling, WALL_RULINGS } from './rulings.ts'
import { isThin } from './shape.ts'

/** Two pages with one title and this share of their terms in common are one page. */
const SAME_PAGE_SHARE = 0.9
/** Pages are compared by this much of their first lines, and as much of their prose. */
const COMPARED_CHARS = 5000
/** An address names its page when the title has this share of the slug's terms, and those have this many letters. */
const SLUG_SHARE = 0.7
const MIN_SLUG_CHARS = 4

function hasOwnAddress(page: Page, url: URL): boolean {
  const canonical = page.canonical ? URL.parse(page.canonical, url.href) : undefined
  if (canonical && pageKey(canonical.href) === pageKey(url.href)) return true
  const lastPart = readablePath(url).split('/').findLast(Boolean) ?? ''
  const slug = words(lastPart.replace(/\.\w+$/, ''))
  const title = fold(shownTitle(page) ?? '')
  const inTitle = slug.filter((term) => title.includes(fold(term)))
  return slug.join('').length >= MIN_SLUG_CHARS && inTitle.length >= SLUG_SHARE * slug.length
}

/** Whether this could be the page that its site serves for any address. */
export function mayBeCatchAll(page: Page, url: URL): boolean {
  if (page.format !== 'html' || isHomePage(url.href)) return false
  return !hasOwnAddress(page, url) || hasNotFoundTitle(page, url)
}

const termsOf = oncePerPage((page: Page): ReadonlySet<string> => {
  const { lines, prose } = outlineOf(page)
  const samples = [lines, prose].map((blocks) =>
    blocks
      .map(({ text }) => text)
      .join(' ')
      .slice(0, COMPARED_CHARS),
  )
  return new Set(samples.flatMap(terms))
})

function isSamePage(page: Page, other: Page): boolean {
  if (page.titles[0] !== other.titles[0]) return false
  const [ours, theirs] = [termsOf(page), termsOf(other)]
  const shared = [...ours].filter((term) => theirs.has(term))
  return shared.length >= SAME_PAGE_SHARE * Math.max(ours.size, theirs.size)
}

/** What the answer for a made-up sibling says about an unsettled page. Nothing, where the verdict stands. */
export function judgeBySibling(answer: Answered<Page>, sibling: Answered<Page>): Ruling | undefined {
  const { page } = answer
  if (!page || page.flaw === 'garbled' || !sibling.page) return undefined
  if (!isSamePage(page, sibling.page)) return undefined
  const url = new URL(answer.url)
  if (hasNotFoundTitle(page, url)) return WALL_RULINGS['not-found']
  // A site that honestly answers 404, or corrects wrong addresses to this page, is no reason to doubt the page.
  if (sibling.status > 299 || pageKey(sibling.url) === pageKey(answer.url)) return undefined
  return isThin(page, url) ? WALL_RULINGS.shell : { status: 'dead', reason: { code: 'catch-all-page' } }
}
