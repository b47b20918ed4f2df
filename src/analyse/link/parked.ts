import { hasPhrase, withoutPhrases } from '../../quirks/phrase.ts'
import { PARKED } from '../../quirks/phrases/walls.ts'
import { siteOf } from '../../text/urls.ts'
import { fold } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { outlineOf } from './outline.ts'
import { titlesOf } from './page-titles.ts'
import { hasOwnHeadline, SIZES } from './shape.ts'

/** The text with the page's own host name spelt as the table of phrases has it. */
function withOwnDomain(text: string, url: URL): string {
  const site = siteOf(url)
  return text.toLowerCase().replaceAll(`www.${site}`, site).replaceAll(site, 'this domain')
}

export function saysParked(text: string, url: URL): boolean {
  return hasPhrase(withOwnDomain(text, url), PARKED)
}

/** Whether a headline has nothing but the offer, or the domain's name. */
function isOnlyOffer(headline: string, url: URL): boolean {
  const rest = withoutPhrases(withOwnDomain(headline, url), PARKED)
  return fold(rest.replace(/\b(this|the|domain)\b/g, '')) === ''
}

/** Whether the page offers its own domain for sale, or is a parking service's. News of a sale has a headline. */
export function isParkedPage(page: Page, url: URL): boolean {
  const { lines, ownWeight } = outlineOf(page)
  if (ownWeight >= SIZES.fullWall) return false
  const names = [page.titles[0] ?? '', titlesOf(page, url).headline?.text ?? '']
  if (hasOwnHeadline(page, url, (headline) => !isOnlyOffer(headline, url))) return false
  const texts = ownWeight < SIZES.notice ? [...names, ...lines.map(({ text }) => text)] : names
  return page.marks.has('parked') || texts.some((text) => saysParked(text, url))
}
