// What the address at the end of a redirect says about the page that was cited.
import { ENTRANCES, REDIRECTORS, WALL_ADDRESSES } from '../../quirks/addresses.ts'
import { hasPhrase } from '../../quirks/phrase.ts'
import { isHomePage, pageKey, siteOf } from '../../text/urls.ts'
import type { Wall } from './walls.ts'

/** The path of a short link is no longer than this. */
const SHORT_LINK_CHARS = 16

function leadsElsewhere(url: URL): boolean {
  const hasTargetInQuery = /https?(:|%3a)/i.test(url.search)
  return hasTargetInQuery || hasPhrase(url.hostname, REDIRECTORS)
}

/** Whether a link to one page ended at a home page, which is how many sites answer for a page that is not there. */
export function wasSentHome(cited: URL, final: URL): boolean {
  if (!isHomePage(final.href) || isHomePage(cited.href) || leadsElsewhere(cited)) return false
  const parts = cited.pathname.split('/').filter(Boolean)
  // `/docs/latest` names no one page, and `/blog` may have moved to `blog.`.
  const hostLabels = final.hostname.split('.')
  const isEntrance = (part: string): boolean => hasPhrase(part, ENTRANCES) || hostLabels.includes(part.toLowerCase())
  if (parts.length > 0 && parts.every(isEntrance) && !cited.search) return false
  return siteOf(cited) === siteOf(final) || parts.join('/').length > SHORT_LINK_CHARS
}

function wallAt(url: URL): Wall | undefined {
  return WALL_ADDRESSES.find(({ pattern }) => pattern.test(url.origin + url.pathname))?.wall
}

/** The wall that a link was redirected to, going by the address alone. */
export function wallRedirectedTo(cited: URL, final: URL): Wall | undefined {
  const hasMoved = pageKey(final.href) !== pageKey(cited.href)
  if (!hasMoved || wallAt(cited) || hasPhrase(cited.hostname, REDIRECTORS)) return undefined
  return wallAt(final)
}
