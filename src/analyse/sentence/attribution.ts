/** A page does not say "according to" of itself, so a sentence need not find those words on it. */
import { tokenize } from '../../text/tokens.ts'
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

export interface Attributed {
  /** The sentence without the words that credit a source. */
  readonly text: string
  /** Who is credited, unless that is one of the cited pages. */
  readonly otherSource?: string
}

/** `labels` are the words of the sentence's links. */
function isOwnName(source: string, pages: readonly Page[], labels: readonly string[]): boolean {
  const plain = (name: string): string => fold(name.replace(/^the /i, ''))
  const name = plain(source)
  if (CITED_PAGE.test(name) || labels.some((label) => plain(label) && name.includes(plain(label)))) return true
  // A title ends with its site's name, after a bar, a dash or an underscore.
  const suffixes = pages.flatMap(({ titles }) =>
    titles.flatMap((title) => title.split(/[|_–—]| - |-(?=\p{sc=Han})/u).slice(1)),
  )
  const siteNames = pages.flatMap(({ siteName }) => siteName ?? [])
  return [...suffixes, ...siteNames].some((own) => plain(own.trim()).startsWith(name))
}

export function withoutAttribution(sentence: string, pages: readonly Page[], labels: readonly string[]): Attributed {
  const [written, source = ''] = ATTRIBUTIONS.map((pattern) => pattern.exec(sentence)).find(Boolean) ?? []
  const text = written ? sentence.replace(written, '') : sentence
  // "Nobody says that" and "according to 2021 data" do more than name a source.
  if (!written || tokenize(source).some(({ kind }) => kind === 'negation' || kind === 'figure'))
    return { text: sentence }
  return isOwnName(source, pages, labels) ? { text } : { text, otherSource: source }
}
