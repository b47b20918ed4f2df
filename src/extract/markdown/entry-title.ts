import { hasPhrase } from '../../quirks/phrase.ts'
import { ACCESS_NOTES, DESCRIPTIONS, LINK_WORDS } from '../../quirks/phrases/citing.ts'
import { sentences } from '../../text/sentences.ts'
import type { Citation } from '../../types/citation.ts'
import { restOfFileName } from './addresses.ts'
import type { Entry } from './entries.ts'
import { isLinkAlone, wordsBesideLinks } from './entry-lines.ts'
import { countWhile } from '../../text/sorted.ts'
import { isAddress, namesSite, wordsOf } from './link-text.ts'
import { wordCount } from './plain.ts'
import { isLink, type Link } from './tokens.ts'
import { endsOpen, namesAuthor } from './wording.ts'

type Naming = Pick<Citation, 'title' | 'isUnmarkedTitle' | 'linkText' | 'excerpt'>

/** Fewer words than this are more often a site's name than a title. */
const MIN_TITLE_WORDS = 3
/** More than this is a summary. */
const MAX_TITLE_WORDS = 40

/** Styles of reference that mark where the title stands. The first group of the first match is the title. */
export const REFERENCE_STYLES: readonly { readonly pattern: RegExp; readonly example: string }[] = [
  // GB/T 7714
  {
    pattern: /(?:^|[.．。] ?)((?:[^.．。]|\.(?=[\da-z]))+?) ?\[[A-Z]{1,2}(?:\/OL)?\]/,
    example: '王岚. Heron numbers double[EB/OL].',
  },
  // MLA, IEEE and Chicago
  {
    pattern: /(?:^|[.,:，：)—–-] ?)["“„](.+?)[,.]?["”“](?:$|[ .,:，。])/,
    example: 'N. Okafor, "Heron numbers double," Daily.',
  },
  { pattern: /^[^《]{0,30}《([^》]+)》(?:$|[ .,，。(（])/, example: '江河日报：《Heron numbers double》，2025' },
  // APA and Harvard
  {
    pattern: /^[^:：]{2,200}?\((?:(?:19|20)\d\d[a-z]?|n\.d\.)(?:, [^)]{1,20})?\)\. (.+?(?:[?!]|(?=\. |\.?$)))/,
    example: 'Okafor, N. (2025, May 2). Heron numbers double. Daily.',
  },
  // Vancouver
  {
    pattern: /^(?:\p{Lu}[\p{L}'-]+ \p{Lu}{1,3}(?:, |\. ))+(?:et al\. )?(.+?)\.(?: |$)/u,
    example: 'Okafor N, Li X. Heron numbers double. Daily. 2025.',
  },
]

const PUNCTUATION = String.raw`\s|:：,，;；。、–—-`
const LEADING_PUNCTUATION = new RegExp(`^[.${PUNCTUATION}]+`)
/** With the brackets that a link stood in. An ellipsis stays, since it says that the title was cut. */
const TRAILING_PUNCTUATION = new RegExp(String.raw`(?:[(（<${PUNCTUATION}]|(?<!\.)\.|[(（[] ?[)）\]]){1,12}$`)
const TRAILING_LINK_WORD = /[.,，。|–—-] ?(?:URL|link|available(?: online)?(?: at)?|retrieved from|链接|网址)$/i
const YEAR = String.raw`(?:19|20)\d\d`
const DATE_IN_PARENTHESES = String.raw` ?[(（][^()（）]{0,30}${YEAR}[^()（）]{0,12}[)）]`
const DATE_AFTER_COMMA = String.raw`[,，] ?(?:[A-Z][a-z]{2,8}\.? (?:\d{1,2}, )?)?${YEAR}(?:[-/.年]\d{1,2}){0,2}[月日]?`
const TRAILING_DATE = new RegExp(`(?:${DATE_IN_PARENTHESES}|${DATE_AFTER_COMMA})$`)
/** As in "Lind, M., Okafor, N., 2025, Title". */
const AUTHORS_AND_YEAR = new RegExp(
  String.raw`^(?:(?:\p{Lu}[\p{L}.'-]*|and|&|et al\.?),? ){1,40}${YEAR}[a-z]?[,.] (?=\S)`,
  'u',
)
/** Between a title and an author, a site's name or a remark. */
const DASH = / [|–—-] |(?<=[)）])— |——/
/** What may be a publisher before a title, as in "Reuters: …". */
const LEADING_NAME = /^([^:：,，]{1,40})[:：,，] ?(.+)/
const TRAILING_NAME = / ?[(（]([^()（）]{1,40})[)）]$/
/** All that follows the URL of a definition, as in `[1]: url "Title"`. */
const TITLE_ATTRIBUTE = /^["'](.+)["']$/
/** "Name: what it is about." Titles have no full stop. */
const CHINESE_REMARK = /[：，][^：，。]{6,}。/

function trimmed(words: string): string {
  return words.replace(LEADING_PUNCTUATION, '').replace(TRAILING_PUNCTUATION, '')
}

function isName(words: string): boolean {
  return wordCount(words) < MIN_TITLE_WORDS || namesAuthor(words) || /^[^\p{L}]*$/u.test(words)
}

function withoutPublisher(words: string, link: Link): string {
  const isPublisher = (name: string): boolean => namesAuthor(name) || namesSite(name, link)
  const [, leading = '', rest = words] = LEADING_NAME.exec(words) ?? []
  const title = isPublisher(leading) ? rest : words
  return title.replace(TRAILING_NAME, (whole, name: string) => (isPublisher(name) ? '' : whole))
}

/**
 * The title in an entry that does not mark it: the first part that is no name. Where that part reads as a description
 * there is none, since a wrong guess would accuse a true citation.
 */
function unmarkedNaming(words: string, link: Link): Naming {
  const parts = sentences(words.replace(AUTHORS_AND_YEAR, ''))
    .flatMap((sentence) => sentence.split(DASH))
    .map((part) => withoutPublisher(trimmed(trimmed(part).replace(TRAILING_DATE, '')), link))
  const candidate = parts.find((part) => !isName(part))
  if (!candidate) return /\p{L}/u.test(parts[0] ?? '') ? { linkText: parts[0] } : {}
  const isDescription = wordCount(candidate) > MAX_TITLE_WORDS || hasPhrase(candidate, DESCRIPTIONS)
  // "Download it from" is a sentence that the link finishes.
  const isUnfinished = /[a-z]$/.test(candidate) && endsOpen(candidate)
  return isDescription || isUnfinished ? {} : { title: candidate, isUnmarkedTitle: true }
}

/** What the words beside a link in a list call its page. */
function namingIn(beside: string, link: Link): Naming {
  const accessNote = ACCESS_NOTES.map(({ pattern }) => pattern.exec(beside)).find(Boolean)
  const words = trimmed(trimmed(beside.slice(0, accessNote?.index)).replace(TRAILING_LINK_WORD, ''))
  if (!/\p{L}/u.test(words) || hasPhrase(words, LINK_WORDS) || isAddress(words)) return {}
  // Before Gemini's ", accessed" stands the page's own title, whatever is in it. MLA has its title in quotation marks.
  const isCopiedTitle = /^[,，]/.test(accessNote?.[0] ?? '') && !/^[^"“]*[.,] ["“]/.test(words)
  if (isCopiedTitle) return { title: words }
  const marked = REFERENCE_STYLES.map(({ pattern }) => pattern.exec(words)?.[1]).find(Boolean)
  if (marked) return isName(marked) ? { linkText: marked } : { title: marked }
  return CHINESE_REMARK.test(beside) ? {} : unmarkedNaming(words, link)
}

/** The title that an entry gives for one of its links, or else the name that it calls the page by. */
export function namingOf(text: string, entry: Entry, link: Link): Naming {
  const linkText = wordsOf(text, link)
  // Words beside a link that has words of its own are a remark on it.
  const namesItself =
    linkText !== undefined && /\p{L}/u.test(linkText) && !isAddress(linkText) && !hasPhrase(linkText, LINK_WORDS)
  if (namesItself) return { linkText }
  // The words after the link are the rest of its file name.
  if (restOfFileName(text, link.end)) return { linkText }
  const ownLine = entry.lines[countWhile(entry.lines, ({ end }) => end <= link.start)]
  const line = entry.links.length === 1 && isLinkAlone(text, ownLine) ? entry.lines[0] : ownLine
  if (!line || line.tokens.length > MAX_TITLE_WORDS) return { linkText }
  const addresses = line.tokens.filter((token) => isLink(token) && token.style !== 'identifier')
  // The cells of a row, and the words around several links, may be about anything.
  if (line.isTableRow || addresses.length > 1) return { linkText }
  const beside = wordsBesideLinks(text, line, Math.max(entry.start, line.start))
  const attribute = entry.isDefinition ? TITLE_ATTRIBUTE.exec(beside)?.[1] : undefined
  if (!attribute) return { linkText, ...namingIn(beside, link) }
  // Under a number it is the title that a chat tool copied. Under a name it is a tooltip, which may say anything.
  return /^\^?\d/.test(entry.label ?? '') ? { linkText, title: attribute } : { linkText, excerpt: attribute }
}
