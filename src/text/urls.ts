const TRACKING = /^(utm_\w+|gclid|fbclid|spm)$/i
const LANGUAGES = 'en|zh|cn|tw|hk|ja|jp|ko|kr|de|fr|es|it|pt|br|ru|nl|pl|tr|ar|sv|us|uk|vi|th'
const LANGUAGE_FOLDER = `/(${LANGUAGES})([-_][a-z]{2,4})?`
const INDEX_FILE = '/(index|home|default)(\\.\\w{2,5})?'
/** The root, or a root for a country and a language, such as `/us/en/index.html`. */
const HOME_PATH = new RegExp(`^(${LANGUAGE_FOLDER}){0,2}(${INDEX_FILE})?/*$`, 'i')
/** Parameters with which a root URL names one page, as in WordPress's `/?p=123`. */
const NAMES_A_PAGE = /^(p|q|s|v|id|\w+_id|\w{1,8}id|page|post|article|title|story)$/i
const DOI_RESOLVER = /^((dx|www)\.)?doi\.org$/
const DOI = /^10\.\d{4,9}(\.\d+)*\/\S+$/

/** A cited URL as it will be requested, or nothing where it is no URL. A user name and password are left out. */
export function parseUrl(text: string): URL | undefined {
  const url = URL.parse(text.trim())
  if (!url) return undefined
  url.username = ''
  url.password = ''
  return url
}

export function isWeb(url: URL | undefined): url is URL {
  return url?.protocol === 'http:' || url?.protocol === 'https:'
}

/** A first look at a text, before any parser is loaded. */
export function mayHaveLink(text: string): boolean {
  return /https?:\/\/|www\.|\b10\.\d{4,9}\//i.test(text)
}

/** The host, without a prefix that only picks the desktop or the mobile site. */
export function siteOf(url: URL): string {
  return url.host.replace(/^(www\d?|m|wap)\./, '')
}

/** The path with its escapes decoded, or as it is where they are not UTF-8. */
export function readablePath(url: URL): string {
  try {
    return decodeURIComponent(url.pathname)
  } catch {
    return url.pathname
  }
}

/** A fragment that a script reads as a path. */
function route(url: URL): string {
  return /^#!?\/./.test(url.hash) ? url.hash : ''
}

/** The same for every spelling of one page: scheme, `www.`, final slash, escapes, tracking and fragment aside. */
export function pageKey(text: string): string {
  const url = parseUrl(text)
  if (!isWeb(url)) return text
  const query = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !TRACKING.test(pair.split('=')[0] ?? ''))
  return `${url.host.replace(/^www\./, '')}${readablePath(url).replace(/\/$/, '')}?${query.join('&')}${route(url)}`
}

export function isHomePage(text: string): boolean {
  const url = parseUrl(text)
  if (!isWeb(url) || !HOME_PATH.test(url.pathname)) return false
  const queryNamesPage = [...url.searchParams.keys()].some((name) => NAMES_A_PAGE.test(name))
  return !queryNamesPage && !route(url)
}

/** The DOI that a link to doi.org names. */
export function doiOf(url: URL): string | undefined {
  if (!DOI_RESOLVER.test(url.hostname)) return undefined
  const doi = readablePath(url).slice(1).replace(/\/$/, '')
  return DOI.test(doi) ? doi : undefined
}
