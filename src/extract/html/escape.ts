// Text that goes into Markdown must stay text. Square brackets are left alone outside links: `[3]` is still a marker.

/** A URL that is written out, or else one character that Markdown would read as markup. */
const URL_OR_MARKUP = /(https?:\/\/[^\s<>`|\\]+)|[\\`*_~<|]|&(?=#?\w{1,32};)|!(?=\[|$)/gi
const BLOCK_MARK = /^[#>=+-]/
const ENTITY_OR_BACKSLASH = /\\|&(?=#?\w{1,32};)/g

export function escapeText(text: string): string {
  return text.replace(URL_OR_MARKUP, (found: string, url?: string) => url ?? `\\${found}`)
}

/** For text that starts a line. A number such as `1.` stays, since a list of sources is often typed by hand. */
export function escapeLineStart(markdown: string): string {
  return markdown.replace(BLOCK_MARK, '\\$&')
}

export function escapeBrackets(markdown: string): string {
  return markdown.replace(/[[\]]/g, '\\$&')
}

/** What follows a link's text: `(<url> "title")`. */
export function linkDestination(url: string, title: string | undefined): string {
  const escapedUrl = url.replace(ENTITY_OR_BACKSLASH, '\\$&').replace(/[ <>|]/g, encodeURIComponent)
  const escapedTitle = title?.replace(ENTITY_OR_BACKSLASH, '\\$&').replace(/["|]/g, '\\$&')
  return escapedTitle ? `(<${escapedUrl}> "${escapedTitle}")` : `(<${escapedUrl}>)`
}

/** A run of backticks that is longer than any in the code. */
export function codeFence(code: string, minLength: number): string {
  let longest = 0
  for (const [run] of code.matchAll(/`+/g)) longest = Math.max(longest, run.length)
  return '`'.repeat(Math.max(minLength, longest + 1))
}
