import { verbatim } from '../../text/verbatim.ts'
import { words } from '../../text/tokens.ts'
import { fold, weight } from '../../text/words.ts'
import type { Block, Page } from '../../types/page.ts'
import { oncePerPage } from '../per-page.ts'
import { isOwn, outlineOf } from './outline.ts'
import { firstPageOf } from './text-index.ts'

const NOT_LATIN = String.raw`[^\p{ASCII}\p{sc=Latin}]`
const SEPARATOR = new RegExp(
  [
    String.raw`\s+[-–—·•»:/]+\s+`,
    String.raw`\s*(?:[|｜丨]|--|——|::)\s*`,
    // Chinese titles put no spaces around theirs. A dash before a digit may be a minus.
    String.raw`(?<=${NOT_LATIN})(?:_|-(?!\d))`,
    String.raw`-(?=${NOT_LATIN})`,
    String.raw`_(?=\d*${NOT_LATIN})`,
  ].join('|'),
  'u',
)
export const MAX_TITLE_CHARS = 500
/** A site's name after a title is no longer than this. */
export const SUFFIX_WEIGHT = 32
/** A banner with a site's name is no longer than this. */
const BANNER_WEIGHT = 18
/** Some layouts give several top headings before the article's own. */
const MAX_TOP_HEADINGS = 3
/** A shorter word is part of many host names by chance. */
const MIN_HOST_PART_CHARS = 6

/** The parts of a title between its separators, such as a kicker, the headline, a section and the site. */
export function segments(title: string): string[] {
  return title.split(SEPARATOR).filter((segment) => fold(segment))
}

export function joinSegments(parts: readonly string[]): string {
  return parts.join(' | ')
}

/** The words that only name a page's site. */
export class SiteNames {
  readonly #names: ReadonlySet<string>
  readonly #host: string

  constructor(hostname: string = '', declared: string = '') {
    const labels = hostname.split('.').slice(0, -1)
    const names = [declared, hostname, hostname.replace(/^www\./, ''), ...labels]
    this.#names = new Set(names.map(fold).filter(Boolean))
    this.#host = fold(hostname)
  }

  has(text: string): boolean {
    const folded = fold(text)
    if (this.#names.has(folded) || this.#names.has(folded.replace(/^the/, ''))) return true
    return folded.length >= MIN_HOST_PART_CHARS && this.#host.includes(folded)
  }

  /** The site's name with one more word, such as "BBC News". */
  resembles(text: string): boolean {
    const [first = '', ...rest] = words(text)
    return rest.length <= 1 && first.length > 2 && this.#names.has(first)
  }

  /** The title without this site's name at either end. */
  strip(title: string): string {
    const kept = segments(title)
    while (kept.length > 0 && this.has(kept.at(-1) ?? '')) kept.pop()
    if (kept.length > 1 && this.has(kept[0] ?? '')) kept.shift()
    return joinSegments(kept)
  }
}

export interface PageTitles {
  readonly site: SiteNames
  /** Each title that the page goes by: as written, and less the site's name and each further suffix. */
  readonly all: readonly string[]
  /** The suffixes that were taken off, folded: the names of the site and its sections. */
  readonly suffixes: ReadonlySet<string>
  /** The heading that names the page, if it has one. */
  readonly headline?: Block
}

/** The top headings that may name this page. A linked one names another page, unless it is the only one. */
function topHeadings(headings: readonly Block[]): Block[] {
  const tops = headings.filter(({ level }) => level === 1)
  const own = tops.filter(isOwn)
  return own.length === 0 && tops.length === 1 ? tops : own.slice(0, MAX_TOP_HEADINGS)
}

function headlinesOf(page: Page, site: SiteNames): Block[] {
  const headings = outlineOf(page).headings.filter(({ text }) => text.length <= MAX_TITLE_CHARS && !site.has(text))
  const tops = topHeadings(headings)
  const mayBeBanner = (top: Block): boolean =>
    !isOwn(top) || (top.text === page.titles[0] && weight(top.text) <= BANNER_WEIGHT)
  const firstLower = headings.find((heading) => heading.level !== 1 && isOwn(heading))
  return firstLower && tops.every(mayBeBanner) ? [...tops, firstLower] : tops
}

/** Whether the last segment of a title names a site or a section, and is no part of the headline. */
function isSuffix(last: string, front: readonly string[], headlines: readonly string[]): boolean {
  const [tail, rest] = [fold(last), fold(front.join(''))]
  if (headlines.includes(rest)) return true
  const continuesHeadline = headlines.some((headline) => headline.includes(fold(front.at(-1) ?? '') + tail))
  const isHeadline = headlines.some((headline) => headline.includes(tail) && 2 * tail.length >= headline.length)
  if (continuesHeadline || isHeadline) return false
  return weight(tail) <= SUFFIX_WEIGHT || headlines.some((headline) => rest.includes(headline))
}

export function titlesFrom(declared: readonly string[], headings: readonly string[], site: SiteNames): PageTitles {
  const headlines = headings.map(fold).filter(Boolean)
  const all = new Set<string>()
  const suffixes = new Set<string>()
  for (const title of declared) {
    all.add(title).add(site.strip(title))
    const parts = segments(title)
    const [longest] = parts.toSorted((a, b) => weight(b) - weight(a))
    const front = segments(site.strip(title))
    for (let last = front.pop(); last && front.length > 0; last = front.pop()) {
      const isMainPart = last === longest && last !== parts.at(-1)
      if (isMainPart || !isSuffix(last, front, headlines)) break
      suffixes.add(fold(last))
      all.add(joinSegments(front))
    }
  }
  for (const heading of headings) all.add(heading)
  return { site, suffixes, all: [...all].filter((title) => fold(title)) }
}

function declaredTitles(page: Page): readonly string[] {
  if (page.format === 'html') return page.titles
  if (page.format === 'text') return page.blocks.slice(0, 1).map(({ text }) => text)
  // A PDF's metadata is often another document's, so a title counts only when the first page bears it.
  return page.titles.filter((title) => firstPageOf(page).text.includes(verbatim(title)))
}

export const titlesOf = oncePerPage((page: Page, url: URL): PageTitles => {
  const site = new SiteNames(url.hostname, page.siteName)
  const headlines = page.format === 'html' ? headlinesOf(page, site) : []
  const titles = titlesFrom(
    declaredTitles(page).map((title) => title.slice(0, MAX_TITLE_CHARS)),
    headlines.map(({ text }) => text),
    site,
  )
  return { ...titles, headline: headlines.find(isOwn) ?? headlines.find(({ linked }) => !linked) }
})

/** The title to show for a page. Only the declared titles are known to have decoded. */
export function shownTitle(page: Page): string | undefined {
  if (page.titles[0] || (page.flaw && page.flaw !== 'cut')) return page.titles[0]
  return outlineOf(page).headings.find(({ level }) => level === 1)?.text
}
