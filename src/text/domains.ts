import type { DomainFilter } from '../types/domains.ts'

/** Spaces, and the commas and semicolons of English and Chinese. */
const SEPARATORS = /[\s,;|，；、]+/
const HOST_NAME = /^[a-z\d_-]+(\.[a-z\d_-]+)*$|^\[[\da-f:]+\]$/
/** `cn` or `gov.cn`. The full list of public suffixes is not used, since dsh would load it at every start. */
const ENDING = /^((com?|gov?|edu|ac|org?|net?|mil)\.[a-z]{2}|[^.]+)$/

/** `。` is the dot of `csdn。net`, but separates `csdn.net。zhihu.com`, whose parts have dots of their own. */
function splitAtFullStops(entry: string): string[] {
  const parts = entry.split('。').filter(Boolean)
  return parts.every((part) => part.includes('.')) ? parts : [entry]
}

/** The entries of a list as people paste it, where one item may hold several. */
export function splitDomains(typed: readonly string[]): string[] {
  return typed
    .flatMap((item) => item.split(SEPARATORS))
    .flatMap(splitAtFullStops)
    .filter(Boolean)
}

/**
 * The host name in a domain as people paste it: a URL, upper case, a leading `*.`, `www.` or `site:`.
 * A bare ending such as `gov.cn` or `.edu` is a domain too. Gives nothing for what is no domain.
 */
export function parseDomain(typed: string): string | undefined {
  const address = typed
    .normalize('NFKC')
    .trim()
    .replace(/^site:/i, '')
    .replace(/^[a-z][a-z\d+.-]*:\/\//i, '')
    .replace(/^\*?[.。]/, '')
  const host = URL.parse(`http://${address}`)?.hostname.replace(/\.$/, '')
  if (!host || !HOST_NAME.test(host)) return undefined
  // Whoever pastes www.example.com means the site. In www.gov.cn the rest is a whole ending, so the prefix stays.
  const site = host.replace(/^www\./, '')
  return ENDING.test(site) ? host : site
}

/** Whether a host is the domain itself, or one of its subdomains. */
export function isWithin(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`)
}

export function passesFilter(url: URL, filter: DomainFilter): boolean {
  const host = url.hostname.replace(/\.$/, '')
  if (filter.exclude.some((domain) => isWithin(host, domain))) return false
  return filter.include.length === 0 || filter.include.some((domain) => isWithin(host, domain))
}
