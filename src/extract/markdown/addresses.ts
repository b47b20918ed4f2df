import { stripControls } from '../../text/sanitize.ts'
import type { Range } from '../../types/range.ts'
import { unescaped } from './plain.ts'
import { type Link, matchAt } from './tokens.ts'

/** Has a scheme, and is not a way to write to or ring someone. */
const ABSOLUTE = /^(?!(mailto|tel|sms):)[a-z][a-z0-9+.-]+:/i
/** A host written without its scheme. The endings are those that no common file type has, unlike `.md`. */
const SCHEMELESS = /^(www\.[\w-]+\.|([\w-]+\.){1,5}(com|org|net|gov|edu|cn|io|uk|de|jp)(\/|$))/i

/** Longer than any address that servers take. */
const MAX_URL_CHARS = 8192
const SCHEME_AND_USER = String.raw`(?:\w+\\?://)?(?:[\w.%:-]{1,200}@)?`
const IPV6_HOST = String.raw`\[[\da-f:.]{2,45}\]`
/** It ends where Chinese is glued to it. Word and Google Docs put backslashes into it. */
const ASCII_HOST = String.raw`(?:[\w-]|\\?\.(?=[\w-])|\\[_-]){1,253}`
/** Has a label that begins in another script or holds an accent, as `www.例子.cn` and `münchen.de` do. */
const INTERNATIONAL_HOST = String.raw`(?:www\.)?(?:[\w-]{0,40}[^\P{L}a-z][\p{L}\d-]{0,40}\.){1,4}[a-z]{2,12}(?:\.[a-z]{2,3})?\b`
const ORIGIN = new RegExp(
  String.raw`${SCHEME_AND_USER}(?:${IPV6_HOST}|${INTERNATIONAL_HOST}|${ASCII_HOST})(?::\d{1,5})?`,
  'iuy',
)
/** Spaces, quotes, Chinese punctuation, a table's bar and private-use characters end a URL wherever they stand. */
const ENDS_URL = /[\s<>"`|。，；：！？、“”‘’《》【】「」（）［］…\ue000-\uf8ff]/
/** So do bold marks, a second URL in a list, and an escaped bracket or bar. */
const NEXT_THING = /\*\*|[,;]https?:\/\/|\\[[\]|<>]|&(?:lt|gt|quot|nbsp);/y
/** Brackets that are part of a query, as in `?id[]=1`. Any others open a marker or a link. */
const QUERY_BRACKETS = /(?:\[[\w-]{0,40}\]){1,4}=/y
/** The part in angle brackets that many older DOIs have, such as `<201::AID-HRN4>`. */
const DOI_BRACKETS = /\\?<\d{1,6}:[\w:.-]{1,60}>/y
const TRAILING_PUNCTUATION = new Set(".,;:!?*'\\~(")

const HAN = /\p{sc=Han}/u
/** After these comes a name, so Chinese there is the address itself, and cutting it off leaves another page. */
const NAME_FOLLOWS = /(\/(wiki|item|tags?|search|category|topic|zh(-\w+)?)\/|[=_-])$/
/** Words with which Chinese prose goes on after an address that itself ends in Chinese. */
const PROSE_AFTER_NAME = /(?<=\p{sc=Han})(了解|查看|获取|阅读|下载|可以|进行|以及|中的|上的)/u
const OPENS_PROSE = /^(?:[的了是和及或等可这该即来里]|查看|获取|阅读|下载|进行|以及|[中上][的有可])/
/** Where the next field or word may begin: a separator, a dash, a possessive, or a sentence with no space before it. */
const GLUED_TEXT = /[,;—–]|'s$|\.(?=[A-Z][a-z]*$)/
/** Marks that prose puts after a URL, and that some addresses end in: `Acme_Inc.`, `Yahoo!`, `苹果（公司）`. */
const OWN_LAST_MARK = /（[^\s（）]{1,30}）|[.!]/y
/** A word of a file name, which may have a part in parentheses. */
const NAME_WORD = String.raw`(?:[^\s()"'[\]<>:]|\([^\s()]{1,40}\)){1,100}`
/** The rest of a file name with spaces in it, which ends its line or its link. */
const REST_OF_FILE_NAME = new RegExp(
  String.raw`(?: ${NAME_WORD}){1,12}\.(?:pdf|html?|docx?|xlsx?|pptx?)(?=[ \t]*$|\))`,
  'imy',
)
/** Each other reading costs a request when the link fails. */
const MAX_READINGS = 3

const DOI = /(?:doi\s?[:：]?\s{0,2})?(10\.\d{4,9}\/(?:[\w.;:/()+-]|\\[_()-]|\\?<\d{1,6}:[\w:.-]{1,60}>){1,200})/iy
const ARXIV_ID = /arxiv\s?[:：]?\s?(\d{4}\.\d{4,5}(?:v\d{1,2})?|[a-z-]{2,12}(?:\.[a-z]{2})?\/\d{7})(?!\d)/iy

/** The absolute URL that a link's destination names. A relative path or an e-mail address gives nothing. */
export function absoluteUrl(destination: string): string | undefined {
  const url = stripControls(unescaped(destination)).trim()
  if (SCHEMELESS.test(url)) return `https://${url}`
  if (/^doi: ?10\./i.test(url)) return `https://doi.org/${url.slice('doi:'.length).trim()}`
  if (url.startsWith('//')) return `https:${url}`
  return ABSOLUTE.test(url) ? url : undefined
}

/** Where the path that starts at `from` ends. A bracket that it did not open belongs to the prose around it. */
function pathEnd(text: string, from: number): number {
  const limit = Math.min(text.length, from + MAX_URL_CHARS)
  const openParentheses: number[] = []
  let end = from
  for (; end < limit; end += 1) {
    end += matchAt(DOI_BRACKETS, text, end)?.[0].length ?? 0
    const character = text.charAt(end)
    if (!character || ENDS_URL.test(character) || matchAt(NEXT_THING, text, end) || character === ']') break
    if (character === '(') openParentheses.push(end)
    if (character === ')' && openParentheses.pop() === undefined) break
    if (character !== '[') continue
    const brackets = matchAt(QUERY_BRACKETS, text, end)
    if (!brackets) break
    end += brackets[0].length - 1
  }
  end = openParentheses[0] ?? end
  while (end > from && TRAILING_PUNCTUATION.has(text.charAt(end - 1))) end -= 1
  return end
}

/** What follows a URL at `end` if it was written with the spaces of a file name, as in `…/annual report.pdf`. */
export function restOfFileName(text: string, end: number): string {
  return matchAt(REST_OF_FILE_NAME, text, end)?.[0] ?? ''
}

/** The URL up to its first Chinese character, unless that is likelier to begin a page's name than more prose. */
function withoutGluedChinese(url: string, followsChinese: boolean): string | undefined {
  const firstHan = url.search(HAN)
  if (firstHan < 0) return undefined
  const stem = url.slice(0, firstHan)
  const rest = url.slice(firstHan)
  const isName = NAME_FOLLOWS.test(stem) || /\/|\.[a-z]{3,4}$/.test(rest)
  // Cutting after a slash leaves the folder, which may well exist though the cited page does not.
  const mayBeName = stem.endsWith('/') && !followsChinese && !OPENS_PROSE.test(rest)
  return isName || mayBeName ? undefined : stem.replace(/[.,;:(]$/, '')
}

/** What else a bare URL may have meant, likeliest first: prose gets glued to it, and its last mark taken for prose. */
function otherReadings(url: string, text: string, { start, end }: Range): string[] {
  const lastMark = matchAt(OWN_LAST_MARK, text, end)?.[0]
  const restOfName = restOfFileName(text, end)
  const readings = [
    restOfName && url + restOfName,
    withoutGluedChinese(url, HAN.test(text.charAt(start - 1))),
    url.split(PROSE_AFTER_NAME, 1)[0],
    url.split(GLUED_TEXT, 1)[0],
    // An address may have commas of its own before the one that ends it.
    url.replace(/,[^,/]*$/, ''),
    url.replace(/_{1,3}$/, ''),
    lastMark && url + lastMark,
  ]
  return [...new Set(readings)].filter((each): each is string => Boolean(each) && each !== url).slice(0, MAX_READINGS)
}

/** The URL that is written out at `start`, with its scheme or from `www.` on. */
export function bareLinkAt(text: string, start: number): Link | undefined {
  const origin = matchAt(ORIGIN, text, start)?.[0]
  if (!origin) return undefined
  const originEnd = start + origin.length
  const hasPath = /[/?#]/.test(text.charAt(originEnd))
  const end = hasPath ? pathEnd(text, originEnd) : originEnd
  const url = absoluteUrl(text.slice(start, end))
  if (!url) return undefined
  const readings = hasPath ? otherReadings(url, text, { start, end }) : []
  const altUrls = readings.length > 0 ? readings : undefined
  return { kind: 'link', style: 'bare', start, end, url, altUrls, target: { start, end } }
}

/** The DOI or the arXiv id at `start`, as a link to its resolver. */
export function identifierAt(text: string, start: number): Link | undefined {
  const linkTo = (url: string, end: number): Link => {
    return { kind: 'link', style: 'identifier', start, end, url, target: { start, end } }
  }
  const arxiv = matchAt(ARXIV_ID, text, start)
  if (arxiv) return linkTo(`https://arxiv.org/abs/${arxiv[1]}`, start + arxiv[0].length)
  const [whole, written] = matchAt(DOI, text, start) ?? []
  if (!whole || !written) return undefined
  const doi = written.slice(0, pathEnd(written, 0))
  if (doi.endsWith('/')) return undefined
  return linkTo(`https://doi.org/${unescaped(doi)}`, start + whole.length - written.length + doi.length)
}
