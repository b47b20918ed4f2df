import { fold } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { outlineOf } from './outline.ts'
import { titlesOf } from './page-titles.ts'

/** Amounts of a page's own text, in `weight` units. */
export const SIZES = {
  /** One full sentence. */
  sentence: 60,
  /** Less than any page that says something. */
  empty: 120,
  /** A notice and nothing else. */
  notice: 500,
  /** A not-found or login page with all its help text. */
  fullWall: 1500,
} as const

/**
 * Whether the page has the shape of an article, however short: a headline, and prose under it. A lower heading is a
 * headline only if the title has it too. `counts` may rule out headlines by their words.
 */
export function hasOwnHeadline(page: Page, url: URL, counts: (headline: string) => boolean = () => true): boolean {
  const { headline } = titlesOf(page, url)
  const { proseWeight } = outlineOf(page)
  if (!headline || proseWeight === 0 || !counts(headline.text)) return false
  const isInTitle = page.titles.some((title) => fold(title).includes(fold(headline.text)))
  if (headline.furniture) return isInTitle && proseWeight >= SIZES.notice
  return isInTitle || (headline.level === 1 && proseWeight >= SIZES.sentence)
}

/** Whether the page has so little of its own that scripts may be what fills it. */
export function isThin(page: Page, url: URL): boolean {
  return page.scripted && outlineOf(page).ownWeight < SIZES.notice && !hasOwnHeadline(page, url)
}
