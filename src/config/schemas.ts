import Schema from '@deepseek-ai/schemastery'
import { FRESHNESS_FORMS, NO_LIMIT } from '../engines/freshness.ts'
import { ENTRY_SPECS, type SpecName } from '../engines/specs.ts'
import { MAX_SOURCES } from '../types/limits.ts'

/** The settings that take one of a few words. */
export const CHOICES = {
  judge: ['off', 'text', 'model'],
  replies: ['off', 'mark', 'correct'],
  open: ['found', 'any'],
} as const

export const DEFAULT_PAGE_TIMEOUT_MS = 8000

export interface Keyed {
  readonly apiKey?: string
  readonly apiKeyEnv?: string
  readonly verify?: boolean
}

export interface BochaConfig extends Keyed {
  readonly baseURL: string
  readonly freshness: string
  readonly summary: boolean
  readonly count: number
}

export interface GeminiConfig extends Keyed {
  readonly baseURL?: string
  readonly model: string
  readonly apiVersion: string
  readonly maxTokens: number
  readonly maxUses: number
  readonly resolveRedirects: boolean
  readonly resolveTimeoutMs: number
  readonly includeAnswer: boolean
  readonly answerMaxChars: number
  readonly snippetMaxChars: number
}

/** One flat object, never a union: the host does not redact secrets inside unions. */
export interface EngineEntry extends Keyed {
  readonly id?: string
  readonly spec: SpecName
  readonly baseURL?: string
  readonly model?: string
  readonly stream?: boolean
  readonly maxTokens: number
  readonly maxUses: number
  readonly apiVersion: string
}

/** The settings of an engine of any kind. A value that is wrong or missing is absent. */
export type EngineConfig = Partial<EngineEntry & BochaConfig & GeminiConfig>

export interface VerifiedConfig {
  readonly engines: readonly EngineEntry[]
  readonly order: readonly string[]
  readonly timeoutMs: number
  readonly maxAttempts: number
  readonly maxSources: number
  readonly freshness: string
  readonly answerMaxChars: number
  readonly snippetMaxChars: number
  readonly cacheTtlMs: number
  readonly proxy?: string
  readonly log: boolean
  readonly verify: boolean
  readonly pages: {
    readonly timeoutMs: number
    readonly concurrency: number
    readonly graceMs?: number
    readonly allowHosts: readonly string[]
  }
  readonly claims: {
    readonly judge: (typeof CHOICES.judge)[number]
    readonly baseURL?: string
    readonly model?: string
    readonly apiKeyEnv?: string
  }
  readonly replies?: (typeof CHOICES.replies)[number]
  readonly open: (typeof CHOICES.open)[number]
  readonly includeDomains: readonly string[]
  readonly excludeDomains: readonly string[]
}

export interface Configs {
  readonly 'web-search-bocha': BochaConfig
  readonly 'web-search-gemini': GeminiConfig
  readonly 'web-search-verified': VerifiedConfig
}
export type RowId = keyof Configs
/** Rows as the user wrote them. A row that is not loaded is absent. */
export type Rows = Partial<Record<RowId, unknown>>

/** The row that holds what all engines share. */
export const MAIN_ROW = 'web-search-verified'

/** The engines that have a row of their own, in their default order. No entry may take their ids. */
export const ROW_ENGINES: readonly { readonly id: string; readonly spec: SpecName; readonly row: RowId }[] = [
  { id: 'cpa-gemini', spec: 'cpa-messages', row: 'web-search-gemini' },
  { id: 'bocha', spec: 'bocha', row: 'web-search-bocha' },
]

const HOUR_MS = 3_600_000
const whole = (min: number, max: number, value: number, description: string): Schema<number> =>
  Schema.number().step(1).min(min).max(max).default(value).description(description)

const apiKey = Schema.string()
  .role('secret')
  .description('The key itself, or several separated by commas. It wins over apiKeyEnv.')
const apiKeyEnv = Schema.string()
  .role('credential-ref')
  .description("The name that the key is stored under, in dsh's credentials or the environment.")
const rowVerify = Schema.boolean().description(
  "Open the cited pages. Unset: off for this row's own provider, on inside verified.",
)
const freshness = Schema.string().default(NO_LIMIT).description(`How recent the sources must be: ${FRESHNESS_FORMS}.`)
const apiVersion = Schema.string().default('2023-06-01').description('The anthropic-version header.')
const maxTokens = whole(1, 1_000_000, 4096, 'The most tokens that the model may write.')
const maxUses = (value: number): Schema<number> =>
  whole(1, 100, value, 'The most searches that the model may run for one query.')
const answerMaxChars = whole(1, 100_000, 1200, 'The length of the answer as dsh shows it.')
const snippetMaxChars = whole(1, 10_000, 300, "The length of a source's snippet.")

export const ENTRY: Schema = Schema.object({
  id: Schema.string().description("Unique. Default: the spec's name."),
  spec: Schema.string().description(`Required. The protocol: ${ENTRY_SPECS.join(', ')}.`),
  baseURL: Schema.string().description('With or without /v1. Required for model specs and searxng.'),
  model: Schema.string().description('Required for model specs.'),
  apiKey,
  apiKeyEnv,
  verify: Schema.boolean().description("Open this engine's cited pages. Default: the row's verify."),
  stream: Schema.boolean().description('Ask for a stream. Default: on, but for Gemini routes.'),
  maxTokens,
  maxUses: maxUses(3),
  apiVersion,
})

export const SCHEMAS: Readonly<Record<RowId, Schema>> = {
  'web-search-bocha': Schema.object({
    apiKey,
    apiKeyEnv: apiKeyEnv.default('BOCHA_API_KEY'),
    baseURL: Schema.string().default('https://api.bocha.cn').description("The address of Bocha's API."),
    freshness,
    summary: Schema.boolean().default(true).description('Ask for the long extract of each page.'),
    count: whole(1, MAX_SOURCES, 10, 'How many results to ask for when the caller names no number.'),
    verify: rowVerify,
  }),
  'web-search-gemini': Schema.object({
    baseURL: Schema.string().description(
      'The address of CLIProxyAPI, with its /v1. Unset, the provider is unavailable.',
    ),
    apiKey,
    apiKeyEnv: apiKeyEnv.default('CLIPROXY_API_KEY'),
    model: Schema.string()
      .default('gemini-3.8-flash-high')
      .description('A Gemini model that the proxy can search with.'),
    apiVersion,
    maxTokens,
    maxUses: maxUses(2),
    resolveRedirects: Schema.boolean().default(true).description("Replace Google's redirect links by their targets."),
    resolveTimeoutMs: whole(1, HOUR_MS, 5000, 'The time for resolving one redirect link.'),
    includeAnswer: Schema.boolean().default(true).description("Give the agent the model's answer besides the sources."),
    answerMaxChars,
    snippetMaxChars,
    verify: rowVerify,
  }),
  'web-search-verified': Schema.object({
    engines: Schema.array(ENTRY).description('The engines, besides those of the other two rows.'),
    order: Schema.array(Schema.string()).description('The ids of the engines to try, first to last.'),
    timeoutMs: whole(1, HOUR_MS, 55_000, 'The time for a whole search. dsh itself gives up at 60 s.'),
    maxAttempts: whole(1, 10, 2, 'Attempts for each engine.'),
    maxSources: whole(1, MAX_SOURCES, 8, 'How many sources to list when the caller names no number.'),
    freshness,
    answerMaxChars,
    snippetMaxChars,
    cacheTtlMs: whole(0, 24 * HOUR_MS, 300_000, 'How long a report is kept in memory. 0 turns the cache off.'),
    proxy: Schema.string().description('Default: HTTP_PROXY, HTTPS_PROXY and NO_PROXY.'),
    log: Schema.boolean().default(true).description('Keep the request log.'),
    verify: Schema.boolean().default(true).description('Open the cited pages.'),
    pages: Schema.object({
      timeoutMs: whole(
        1,
        HOUR_MS,
        DEFAULT_PAGE_TIMEOUT_MS,
        'The time for one page, from leaving the queue to its last byte.',
      ),
      concurrency: whole(1, 256, 32, 'Pages open at once in the whole process; 4 at most for one host.'),
      graceMs: Schema.number()
        .step(1)
        .min(0)
        .max(HOUR_MS)
        .description(
          'How long the other pages have once half are judged. Default: 2000, or timeoutMs where that is raised.',
        ),
      allowHosts: Schema.array(Schema.string()).description(
        'Private hosts, addresses or CIDR ranges that may be opened.',
      ),
    }),
    claims: Schema.object({
      judge: Schema.string().default('text').description('What judges a cited sentence: off, text or model.'),
      baseURL: Schema.string().description(
        "An OpenAI-compatible chat endpoint. Default in dsh: the user's chat model.",
      ),
      model: Schema.string().description('The model at baseURL.'),
      apiKeyEnv,
    }),
    replies: Schema.string().description("What dsh does with the agent's reply: off, mark or correct."),
    open: Schema.string().default('found').description('Which addresses the agent may have opened: found or any.'),
    includeDomains: Schema.array(Schema.string()).description('Give sources from these domains only.'),
    excludeDomains: Schema.array(Schema.string()).description('Give no source from these domains.'),
    edits: Schema.any().description('What the settings page has changed about the engines. The page writes it.'),
  }),
}

export const ROW_IDS = Object.keys(SCHEMAS) as readonly RowId[]
