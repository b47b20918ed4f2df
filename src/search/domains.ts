import { parse } from 'tldts'
import { withoutPage } from '../check/link-checker.ts'
import { isWithin, parseDomain, passesFilter, splitDomains } from '../text/domains.ts'
import { phrase } from '../text/sanitize.ts'
import { isWeb, parseUrl } from '../text/urls.ts'
import type { DomainFilter } from '../types/domains.ts'
import { UsageError } from '../types/errors.ts'
import type { Verdict } from '../types/verdict.ts'

/** `site:example.com` or `-site:example.com`, also straight after Chinese text and with a Chinese colon. */
const SITE_OPERATOR = /(?<![\w/.=:-])(-?)site[:：] ?["']?((?:https?:\/\/)?[\w*.-]+)/gi
/** `site:edu` is a filter, while "building site: safety" is prose, though `safety` is a top-level domain too. */
const MAX_BARE_ENDING_CHARS = 3
const SHOWN_CHARS = 60

/** The domains of a list that a caller gave. */
export function domainsIn(typed: readonly string[] = []): string[] {
  return splitDomains(typed).map((entry) => {
    const domain = parseDomain(entry)
    if (domain) return domain
    throw new UsageError(`"${phrase(entry, SHOWN_CHARS)}" is not a domain. Give one such as example.com.`)
  })
}

function isMeantAsDomain(domain: string, operator: string): boolean {
  if (domain.includes('.')) return true
  const isKnownEnding = parse(`example.${domain}`).isIcann === true
  return isKnownEnding && domain.length <= MAX_BARE_ENDING_CHARS && !operator.includes(' ')
}

/** The filter that a query's `site:` and `-site:` ask for. */
export function siteOperatorsIn(query: string): DomainFilter {
  const include: string[] = []
  const exclude: string[] = []
  for (const [operator, minus, typed = ''] of query.matchAll(SITE_OPERATOR)) {
    const domain = parseDomain(typed)
    if (!domain || !isMeantAsDomain(domain, operator)) continue
    const list = minus ? exclude : include
    list.push(domain)
  }
  return { include, exclude }
}

function withinAny(domain: string, others: readonly string[]): boolean {
  return others.some((other) => isWithin(domain, other))
}

/** The filter that admits only what each of these admits. Gives nothing where no site could pass it. */
export function combineFilters(filters: readonly DomainFilter[]): DomainFilter | undefined {
  const exclude = [...new Set(filters.flatMap((filter) => filter.exclude))]
  const lists = filters.map((filter) => filter.include).filter((list) => list.length > 0)
  const include = [...new Set(lists.flat())]
    .filter((domain) => lists.every((list) => withinAny(domain, list)))
    .filter((domain) => !withinAny(domain, exclude))
  return lists.length > 0 && include.length === 0 ? undefined : { include, exclude }
}

/** Such a URL is not opened. One that is merely not included is, since it may redirect to a site that is. */
export function isExcluded(url: URL, { exclude }: DomainFilter): boolean {
  return !passesFilter(url, { include: [], exclude })
}

/** What is no web address passes, to be refused for what it is. */
export function admits(filter: DomainFilter, address: string): boolean {
  const url = parseUrl(address)
  return !isWeb(url) || passesFilter(url, filter)
}

/** Refuses a mention that ends outside the filter, and corrects a link that only leads into it. */
export function applyFilter(verdict: Verdict, filter: DomainFilter): Verdict {
  const { finalUrl = verdict.url } = verdict
  // A site's sign-in or consent page is often on another domain, and is not where the link leads.
  const endsAtGate = verdict.reason?.code === 'login-wall' || verdict.reason?.code === 'consent-wall'
  const destination = endsAtGate ? verdict.url : finalUrl
  if (!admits(filter, destination)) return withoutPage(verdict.citation, 'refused', { code: 'filtered-domain' })
  if (admits(filter, verdict.correctedUrl ?? verdict.citation.url)) return verdict
  return { ...verdict, url: destination, correctedUrl: destination }
}
