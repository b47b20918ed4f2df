import { unescaped } from '../../extract/markdown/plain.ts'

const IMAGE = /!\[[^\][]{0,300}\]\([^)\s]{0,2000}\)/g
const LINK_TARGET = /\]\((?:[^()\s]|\([^()\s]{0,200}\)){0,2000}(?: "[^"]{0,200}")?\)/g
const INLINE_TAG = /<\/?(?:a|b|i|p|br|em|strong|span|mark|code|sub|sup)(?: [^<>]{0,300})?\/?>/g
const FOOTNOTE_MARK = /\[\[?\^?\d{1,3}\]\]?/g
/** A list's number and a block quote's sign, which would read as a figure and a comparison. */
const LINE_MARKER = /^ {0,8}(?:\d{1,2}[.)]|>) /gm

/** The words of a quote that an engine took from a page's Markdown or HTML. */
export function withoutMarkup(text: string): string {
  const bare = text
    .replace(IMAGE, ' ')
    .replace(LINK_TARGET, ']')
    .replace(INLINE_TAG, '')
    .replace(FOOTNOTE_MARK, '')
    .replace(LINE_MARKER, '')
  return unescaped(bare)
}
