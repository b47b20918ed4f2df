import { decodeHTMLStrict } from 'entities/decode'
import { oneLine } from '../../text/sanitize.ts'
import { SETTINGS, typeset } from '../../text/typeset.ts'

const TAG_NAMES =
  'a|abbr|audio|b|blockquote|br|center|cite|code|dd|del|details|div|dl|dt|em|embed|figcaption|figure|font|h[1-6]|hr|' +
  'i|iframe|img|ins|kbd|li|link|mark|meta|ol|p|picture|pre|s|script|section|small|source|span|strong|style|sub|' +
  'summary|sup|svg|table|tbody|td|th|thead|tr|u|ul|video'
const ATTRIBUTE = String.raw`\s+[a-z:_][\w:.-]*(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))?`
/** A tag of HTML's own. `<T>` and `<your key>` are text. */
export const HTML_TAG = new RegExp(String.raw`</?(${TAG_NAMES})(?:${ATTRIBUTE}){0,40}\s*/?>`, 'gi')
/** Tags that do not part one word from the next. */
const INLINE_TAG = /^(a|abbr|b|cite|code|del|em|font|i|ins|kbd|mark|s|small|span|strong|sub|sup|u)$/i

const ESCAPE = /\\([!-/:-@[-`{-~])/g
const ENTITY = /&#?\w{1,31};/g
const CODE_SPAN = /`{1,3}([^`]*)`{1,3}/
/** `*` that opens or closes emphasis. Between two spaces or two digits it multiplies. */
const ASTERISKS = /(?!(?<=\s)\*\s|(?<=\d)\*{1,2}\d)\*{1,3}/
/** `_` at the edge of a word, and `~~`. `snake_case` is left alone. */
const OTHER_EMPHASIS = /\b_{1,3}(?=\S)|(?<=\S)_{1,3}\b|~~/
/** A line break, with the backslash before it and the quote marks after it. */
const LINE_BREAK = /\\?\t?\n[ \t>]*/
/** Struck words are no part of what is said. */
const STRUCK = /~~(?=\S)[^~\n]{1,300}~~|<(?:del|s)>[^<]{1,300}<\/(?:del|s)>/
const SCRIPT_TAGS = new Map<string, readonly [string, string]>([
  ['sup', SETTINGS.raised],
  ['sub', SETTINGS.lowered],
])
const SYNTAXES = [ESCAPE, CODE_SPAN, STRUCK, HTML_TAG, ENTITY, ASTERISKS, OTHER_EMPHASIS, LINE_BREAK]
const SYNTAX = new RegExp(SYNTAXES.map(({ source }) => source).join('|'), 'gi')

/** Text without Markdown's backslashes, and with its entities decoded. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE, '$1').replace(ENTITY, (entity) => decodeHTMLStrict(entity))
}

/** The words that a reader sees of some Markdown that holds no links, on one line. */
export function plainText(markdown: string): string {
  const visible = markdown.replace(SYNTAX, (syntax: string, escaped?: string, code?: string, tag?: string) => {
    const script = tag && SCRIPT_TAGS.get(tag.toLowerCase())
    if (script) return script[syntax.startsWith('</') ? 1 : 0]
    if (tag) return INLINE_TAG.test(tag) ? '' : ' '
    if (syntax.startsWith('&')) return decodeHTMLStrict(syntax)
    return escaped ?? code ?? (syntax.includes('\n') ? ' ' : '')
  })
  return oneLine(typeset(visible))
}

/** About how many words a text has. Two Chinese characters count as one. */
export function wordCount(text: string): number {
  const hanCharacters = text.match(/\p{sc=Han}/gu)?.length ?? 0
  const otherWords = text.replace(/\p{sc=Han}/gu, ' ').match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0
  return otherWords + hanCharacters / 2
}
