import { daysOf, periodOf } from '../freshness.ts'
import { domainsToSend, perplexityDomains } from '../query.ts'
import { bearer, endpoint, isAt, prompt } from '../request.ts'
import type { Call, WireRequest } from '../types.ts'

/** Vendors share this protocol, but each has its own options on the search tool. */
interface Vendor {
  readonly domain: string
  /** The models by which it is known behind a gateway. */
  readonly models: RegExp
  readonly toolOptions: (call: Call) => object
  readonly filtersByDate?: true
}

/** Volcengine gives three results unless it is asked for more. */
const MAX_ARK_RESULTS = 10

/** `2025-04-06` as `04/06/2025`. */
function monthFirst(day: string): string {
  const [year, month, dayOfMonth] = day.split('-')
  return `${month}/${dayOfMonth}/${year}`
}

function perplexityDates({ freshness, now }: Call): object | undefined {
  const period = periodOf(freshness)
  if (period) return { search_recency_filter: period }
  const days = daysOf(freshness, now)
  return days && { search_after_date_filter: monthFirst(days.from), search_before_date_filter: monthFirst(days.to) }
}

function perplexityOptions(call: Call): object {
  const dates = perplexityDates(call)
  const domains = perplexityDomains(call)
  return dates || domains ? { filters: { ...dates, search_domain_filter: domains } } : {}
}

function xaiOptions(call: Call): object {
  const { include, exclude } = domainsToSend(call, { include: 5, exclude: 5, neverBoth: true })
  return { allowed_domains: include, excluded_domains: exclude }
}

function openAiOptions(call: Call): object {
  const { include, exclude } = domainsToSend(call, { include: 100, exclude: 100, neverBoth: true })
  return include || exclude ? { filters: { allowed_domains: include, blocked_domains: exclude } } : {}
}

/** Any other address is taken to follow OpenAI. */
const VENDORS: readonly Vendor[] = [
  { domain: 'perplexity.ai', models: /^perplexity\//i, toolOptions: perplexityOptions, filtersByDate: true },
  { domain: 'x.ai', models: /grok/i, toolOptions: xaiOptions },
  {
    domain: 'volces.com',
    models: /doubao/i,
    toolOptions: ({ count }) => ({ limit: Math.min(count, MAX_ARK_RESULTS) }),
  },
  { domain: 'aliyuncs.com', models: /qwen/i, toolOptions: () => ({}) },
  { domain: 'deepseek.com', models: /deepseek/i, toolOptions: () => ({}) },
]

function vendorOf(call: Call): Vendor | undefined {
  const byAddress = VENDORS.find(({ domain }) => isAt(call, domain))
  return byAddress ?? VENDORS.find(({ models }) => models.test(call.engine.model ?? ''))
}

export function request(call: Call): WireRequest {
  const { baseURL, model, maxTokens, stream } = call.engine
  const vendor = vendorOf(call)
  const toolOptions = vendor?.toolOptions ?? openAiOptions
  return {
    url: endpoint(baseURL, '/v1', '/responses'),
    headers: bearer(call.key),
    body: {
      model,
      input: prompt(call),
      tools: [{ type: 'web_search', ...toolOptions(call) }],
      // Not every vendor is known to take this, so it is risked only where the first try has already failed.
      ...(call.insist && { tool_choice: 'required' }),
      ...(isAt(call, 'api.openai.com') && { include: ['web_search_call.action.sources'] }),
      max_output_tokens: maxTokens,
      store: false,
      stream,
    },
    filtersByDate: vendor?.filtersByDate,
  }
}
