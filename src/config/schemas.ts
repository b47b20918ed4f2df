// Every setting, once: its name, form, default and description. The types and the host's schemas are made from this.
import Schema from '@deepseek-ai/schemastery'
import { FRESHNESS_FORMS, NO_LIMIT } from '../engines/freshness.ts'
import { ENTRY_SPECS, type SpecName } from '../engines/specs.ts'
import { MAX_SOURCES } from '../types/limits.ts'
import { choice, flag, group, list, text, type ValueOf, whole } from './fields.ts'
import * as formats from './formats.ts'

export const DEFAULT_PAGE_TIMEOUT_MS = 8000
/** Outside dsh no host gives up at 60 s, so a slow model has longer. */
export const STANDALONE_TIMEOUT_MS = 90_000
const HOUR_MS = 3_600_000

const apiKey = text('The key itself, or several separated by commas. It wins over apiKeyEnv.').role('secret')
const apiKeyEnv = text(
  "The name that the key is stored under, in dsh's credentials or the environment.",
  formats.apiKeyEnv,
).role('credential-ref')
const rowVerify = flag("Open the cited pages. Unset: off for this row's own provider, on inside verified.")
const freshness = text(`How recent the sources must be: ${FRESHNESS_FORMS}.`, formats.freshness, NO_LIMIT)
const apiVersion = text('The anthropic-version header.', undefined, '2023-06-01')
const maxTokens = whole('The most tokens that the model may write.', [1, 1_000_000], 4096)
const maxUses = whole('The most searches that the model may run for one query.', [1, 100], 3)
const answerMaxChars = whole('The length of the answer as dsh shows it.', [1, 100_000], 1200)
const snippetMaxChars = whole("The length of a source's snippet.", [1, 10_000], 300)
const domain = text('A site, with its subdomains.', formats.domain)

/** One flat object, never a union: the host does not redact secrets inside unions. */
export const ENTRY = group({
  id: text("Unique. Default: the spec's name.", formats.id),
  spec: text(`Required. The protocol: ${ENTRY_SPECS.join(', ')}.`, formats.spec) as Schema<SpecName>,
  baseURL: text('With or without /v1. Required for model specs and searxng.', formats.baseURL),
  model: text('Required for model specs.'),
  apiKey,
  apiKeyEnv,
  verify: flag("Open this engine's cited pages. Default: the row's verify."),
  stream: flag('Ask for a stream. Default: on, but for Gemini routes.'),
  maxTokens,
  maxUses,
  apiVersion,
})

const BOCHA = group({
  apiKey,
  apiKeyEnv: apiKeyEnv.default('BOCHA_API_KEY'),
  baseURL: text("The address of Bocha's API.", formats.baseURL, 'https://api.bocha.cn'),
  freshness,
  summary: flag('Ask for the long extract of each page.', true),
  count: whole('How many results to ask for when the caller names no number.', [1, MAX_SOURCES], 10),
  verify: rowVerify,
})

const GEMINI = group({
  baseURL: text('The address of CLIProxyAPI, with its /v1. Unset, the provider is unavailable.', formats.baseURL),
  apiKey,
  apiKeyEnv: apiKeyEnv.default('CLIPROXY_API_KEY'),
  model: text('A Gemini model that the proxy can search with.', undefined, 'gemini-3.8-flash-high'),
  apiVersion,
  maxTokens,
  maxUses: maxUses.default(2),
  resolveRedirects: flag("Replace Google's redirect links by their targets.", true),
  resolveTimeoutMs: whole('The time for resolving one redirect link.', [1, HOUR_MS], 5000),
  includeAnswer: flag("Give the agent the model's answer besides the sources.", true),
  answerMaxChars,
  snippetMaxChars,
  verify: rowVerify,
})

const VERIFIED = group({
  engines: list('The engines, besides those of the other two rows.', ENTRY),
  order: list('The ids of the engines to try, first to last.', text("An engine's id.")),
  timeoutMs: whole('The time for a whole search. dsh itself gives up at 60 s.', [1, HOUR_MS], 55_000),
  maxAttempts: whole('Attempts for each engine.', [1, 10], 2),
  maxSources: whole('How many sources to list when the caller names no number.', [1, MAX_SOURCES], 8),
  freshness,
  answerMaxChars,
  snippetMaxChars,
  cacheTtlMs: whole('How long a report is kept in memory. 0 turns the cache off.', [0, 24 * HOUR_MS], 300_000),
  proxy: text('Default: HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY.', formats.proxy),
  log: flag('Keep the request log.', true),
  verify: flag('Open the cited pages.', true),
  pages: group({
    timeoutMs: whole(
      'The time for one page, from leaving the queue to its last byte.',
      [1, HOUR_MS],
      DEFAULT_PAGE_TIMEOUT_MS,
    ),
    concurrency: whole('Pages open at once in the whole process; 4 at most for one host.', [1, 256], 32),
    graceMs: whole(
      'How long the other pages have once half are judged. Default: 2000, or timeoutMs where that is raised.',
      [0, HOUR_MS],
    ),
    allowHosts: list('Private hosts that may be opened.', text('A host, an address or a CIDR range.', formats.host)),
  }),
  claims: group({
    judge: choice(
      'What judges sentences. auto: a model for replies and documents, which costs tokens. model: for searches too. ' +
        'text: words alone. off: nothing.',
      ['auto', 'model', 'text', 'off'],
      'auto',
    ),
    baseURL: text("An OpenAI-compatible chat endpoint. Default in dsh: the user's chat model.", formats.baseURL),
    model: text('The model at baseURL.'),
    apiKeyEnv,
  }),
  replies: choice("What dsh and the hook do with the agent's reply: off, mark or correct.", ['off', 'mark', 'correct']),
  open: choice(
    'found: open only URLs from a search result, a page that was read, or your messages. any: open every public URL.',
    ['found', 'any'],
    'found',
  ),
  includeDomains: list('Give sources from these domains only.', domain),
  excludeDomains: list('Give no source from these domains.', domain),
  edits: Schema.any().description('What the settings page has changed about the engines. The page writes it.'),
})

/** The row that holds what all engines share. */
export const MAIN_ROW = 'web-search-verified'
export const SCHEMAS = { 'web-search-bocha': BOCHA, 'web-search-gemini': GEMINI, [MAIN_ROW]: VERIFIED }

export type RowId = keyof typeof SCHEMAS
export const ROW_IDS = Object.keys(SCHEMAS) as readonly RowId[]
/** Rows as the user wrote them. A row that is not loaded is absent. */
export type Rows = Partial<Record<RowId, unknown>>

export type ConfigOf<Id extends RowId> = ValueOf<(typeof SCHEMAS)[Id]>
export type VerifiedConfig = Omit<ValueOf<typeof VERIFIED>, 'edits'>
export type EngineEntry = ValueOf<typeof ENTRY>
/** The settings of an engine of any kind. A value that is wrong or missing is absent. */
export type EngineConfig = Partial<EngineEntry & ValueOf<typeof BOCHA> & ValueOf<typeof GEMINI>>

/** The engines that have a row of their own, in their default order. No entry may take their ids. */
export const ROW_ENGINES: readonly { readonly id: string; readonly spec: SpecName; readonly row: RowId }[] = [
  { id: 'cpa-gemini', spec: 'cpa-messages', row: 'web-search-gemini' },
  { id: 'bocha', spec: 'bocha', row: 'web-search-bocha' },
]
