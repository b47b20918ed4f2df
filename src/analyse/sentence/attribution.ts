/** A page does not say "according to" of itself, so a sentence need not find those words on it. */
import { fold } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'

/** The first group of each is the source that is named. */
const ATTRIBUTIONS = [
  /^\s*(?:according to|per|as reported by) ([^,]{2,60}),/i,
  /, (?:according to|as reported by) ([^,]{2,60}?)\W*$/i,
  /^\s*([^,]{2,40}?) (?:reports|reported|says|said|notes|states|writes) that\b/i,
  /^\s*(?:根据|据)([^，,]{0,20}?)的?(?:报道|消息|介绍|显示)?[，,：:]/,
  /^\s*([^，,]{2,12}?)(?:报道称|报道|消息)[，,：:]/,
]
/** These mean the cited page, whatever it is called. */
const CITED_PAGE =
  /^(?:(?:this)?(?:page|article|source|site|website|searchresults)|(?:搜索结果|该文|文章|该网站|网页)?)$/

function isOwnName(source: string, pages: readonly Page[]): boolean {
  const name = fold(source.replace(/^the /i, ''))
  if (CITED_PAGE.test(name)) return true
  // A title ends with its site's name, after a bar, a dash or an underscore.
  const suffixes = pages.flatMap(({ titles }) =>
    titles.flatMap((title) => title.split(/[|_–—]| - |-(?=\p{sc=Han})/u).slice(1)),
  )
  const siteNames = pages.flatMap(({ siteName }) => siteName ?? [])
  return [...suffixes, ...siteNames].some((own) => fold(own).startsWith(name))
}

/** The sentence without words that only credit one of the pages that it cites. */
export function withoutAttribution(sentence: string, pages: readonly Page[]): string {
  const drop = (written: string, source: string): string => (isOwnName(source, pages) ? '' : written)
  return ATTRIBUTIONS.reduce((rest, pattern) => rest.replace(pattern, drop), sentence)
}
