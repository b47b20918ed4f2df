import { domainToUnicode } from 'node:url'

/** A character that would make the text before a host name part of that name. */
const HOST_CHARACTER = /[\w.@-]/
/** The text goes on with more of an address: a longer host name or path, a port, or another parameter. */
const ADDRESS_GOES_ON = /^(?:[\w%~+=&-]|[.:/][\w%]|\/\p{L})/u

/** Decodes escapes as a browser's address bar does. A needless escape, such as `%61`, could carry data and stays. */
function readable(path: string): string {
  try {
    const decoded = decodeURI(path)
    return encodeURI(decoded) === path ? decoded : path
  } catch {
    return path
  }
}

function hostPattern(url: URL): RegExp {
  const name = url.hostname.replace(/^www\./, '')
  const spellings = [name, domainToUnicode(name) || name].map((host) => host.replace(/[.*+?^${}()|[\]]/g, '\\$&'))
  return new RegExp(`(?:www\\.)?(?:${spellings.join('|')})${url.port && `:${url.port}`}`, 'gi')
}

/**
 * Whether a text holds this address, with or without its scheme, `www.` or final slash, and in code too. It must be
 * the whole address: neither more nor less of a path counts.
 */
export function mentions(text: string, url: URL, { ignoreCase = false } = {}): boolean {
  const fold = (part: string): string => (ignoreCase ? part.toLowerCase() : part)
  const rest = url.search ? url.pathname + url.search : url.pathname.replace(/\/$/, '')
  const spellings = [...new Set([rest, readable(rest)])]
  for (const { 0: host, index } of text.matchAll(hostPattern(url))) {
    if (HOST_CHARACTER.test(text[index - 1] ?? '')) continue
    const start = index + host.length
    for (const spelling of spellings) {
      const end = start + spelling.length
      const isThere = fold(text.slice(start, end)) === fold(spelling)
      if (isThere && !ADDRESS_GOES_ON.test(text.slice(end, end + 2))) return true
    }
  }
  return false
}
