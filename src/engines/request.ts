import { localDay } from '../text/dates.ts'
import { daysOf } from './freshness.ts'
import type { Call } from './types.ts'

/** The endings of every protocol's full endpoint URL, which users paste where a base is asked for. */
const ENDPOINT_ENDINGS = [
  /\/(responses|messages|chat\/completions|mcp)$/i,
  /\/models\/[^/]+:\w+$/i,
  /\/res\/v1\/web\/search$/i,
  /\/(ai_search\/)?(web[-_])?search$/i,
]
/** Google serves chat completions under `/v1beta/openai`, and Volcengine its apps under `/api/v3/bots`. */
const ENDS_IN_VERSION = /\/v\d+(alpha|beta)?\d*(\/openai|\/bots)?$/i
/** A longer list would crowd the prompt. The filter is enforced afterwards in any case. */
const MAX_PROMPT_DOMAINS = 20

/**
 * Joins a base and a path. A base that already ends in the path is the endpoint itself, and stays as it is.
 * Otherwise its prefix stays, and `version` is added unless it ends in one.
 */
export function endpoint(baseURL: string, version: string, path: string): URL {
  const url = new URL(baseURL)
  const typed = url.pathname.replace(/\/+$/, '')
  if (typed.toLowerCase().endsWith(path.toLowerCase())) {
    url.pathname = typed.slice(0, -path.length) + path
    return url
  }
  const ending = ENDPOINT_ENDINGS.find((pattern) => pattern.test(typed))
  const base = ending ? typed.replace(ending, '') : typed
  url.pathname = (ENDS_IN_VERSION.test(base) ? base : base + version) + path
  return url
}

/** A header holds only visible ASCII. The error for any other key would quote it. */
export function isSendableKey(key: string | undefined): boolean {
  return !key || /^[\x21-\x7e]+$/.test(key)
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {}
}

/** Whether the engine's address is at this domain or under it. */
export function isAt({ engine }: Call, domain: string): boolean {
  return `.${new URL(engine.baseURL).hostname}`.endsWith(`.${domain}`)
}

export function dateHint({ freshness, now }: Call): string {
  const days = daysOf(freshness, now)
  const today = `Today is ${localDay(now)}.`
  return days ? `${today} Use sources published from ${days.from} to ${days.to}.` : today
}

/** Many models have no filter field, and gateways drop it for those that have. */
function domainHints({ domains: { include, exclude } }: Call): string[] {
  const hints: string[] = []
  if (include.length > 0 && include.length <= MAX_PROMPT_DOMAINS) {
    hints.push(`Use only pages from these sites: ${include.join(', ')}.`)
  }
  if (exclude.length > 0)
    hints.push(`Use no page from these sites: ${exclude.slice(0, MAX_PROMPT_DOMAINS).join(', ')}.`)
  return hints
}

/** One user message: gateways drop system prompts more often than they keep them. */
export function prompt(call: Call): string {
  return [
    dateHint(call),
    call.insist
      ? 'You must run a web search before you answer. Do not answer from memory.'
      : 'Search the web before you answer.',
    `Use at most ${call.engine.maxUses} searches. Answer briefly, in the language of the query.`,
    ...domainHints(call),
    'Cite each page that you use as a Markdown link with its title and its full URL, never a home page, and never a URL that the search did not return.',
    `\nQuery: ${call.query}`,
  ].join('\n')
}
