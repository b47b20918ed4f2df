// The library: `dsh-web-search-verified/core`. It loads nothing of dsh.
import { z } from 'zod'
import { checkClaim as judgeText } from './analyse/sentence/judge.ts'
import { jsonOf } from './check/json.ts'
import { settingsFromOptions } from './config/options.ts'
import type { VerifiedConfig } from './config/schemas.ts'
import { readCitationList } from './extract/json.ts'
import { Service } from './service.ts'
import type { Claim, Sentence } from './types/claim.ts'
import { UsageError } from './types/errors.ts'
import type { Progress } from './types/progress.ts'
import type { Reading, ReadOptions } from './types/reading.ts'
import type { Report, Source, Verified } from './types/report.ts'
import type { Warning } from './types/warning.ts'

export { SearchError } from './search/errors.ts'
export type { JudgeUsage } from './types/chat.ts'
export type { Support } from './types/claim.ts'
export type { Attempt, Usage } from './types/report.ts'
export type { Status } from './types/status.ts'
export type { Claim, Progress, Reading, Report, Sentence, Source, Verified, Warning }
export { UsageError }

/** Every setting has a default, at every depth. */
type Optional<T> = T extends readonly (infer Item)[]
  ? readonly Optional<Item>[]
  : T extends object
    ? { readonly [Key in keyof T]?: Optional<T[Key]> }
    : T

/** The config of the `web-search-verified` row, and what only a program can give. */
export interface Options extends Optional<VerifiedConfig> {
  /** The call rejects with its reason when it fires. */
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
}

export interface SearchOptions extends Options {
  /** `day`, `week`, `month`, `year`, a date, or two dates joined by `..`. */
  readonly freshness?: string
}

export interface VerifyOptions extends Options {
  /** Links whose URL contains one of these texts are passed over. */
  readonly exclude?: readonly string[]
  /** Ask the Wayback Machine about dead links. */
  readonly archive?: boolean
}

export interface ReadPageOptions extends Options, ReadOptions {}

export interface CitationInput {
  readonly url: string
  /** What the page is said to be called. */
  readonly title?: string
  /** What is said to stand on the page, word for word. */
  readonly quote?: string
  /** The sentence that cites the page. */
  readonly claim?: string
}

// The options that are no settings. Each schema lets the others through, to be checked as the row's config.
const CallOptions = z.looseObject(
  {
    signal: z.instanceof(AbortSignal, { error: 'must be an AbortSignal' }).optional(),
    onProgress: z
      .custom<Options['onProgress']>((value) => typeof value === 'function', 'must be a function')
      .optional(),
  },
  { error: 'must be an object' },
)
const text = z.string({ error: 'must be a string' })
const number = z.number({ error: 'must be a number' })
const SearchCall = CallOptions.extend({ freshness: text.optional() })
const VerifyCall = CallOptions.extend({
  exclude: z.array(text, { error: 'must be an array of strings' }).optional(),
  archive: z.boolean({ error: 'must be true or false' }).optional(),
})
const ReadCall = CallOptions.extend({ query: text.optional(), offset: number.optional(), maxChars: number.optional() })

/** All calls of a process share its page queue and its caches. */
const service = new Service()

/** A caller in plain JavaScript has no compiler to catch a wrong argument. */
function parse<T>(schema: z.ZodType<T>, value: unknown, name: string): T {
  const { data, error } = schema.safeParse(value)
  const issue = error?.issues[0]
  if (issue) throw new UsageError(`${[name, ...issue.path].join('.')} ${issue.message}.`)
  return data as T
}

/** Searches the web, and checks each cited page and sentence. Rejects with a `UsageError` or a `SearchError`. */
export async function search(query: string, options: SearchOptions = {}): Promise<Report> {
  const { signal, onProgress, freshness, ...config } = parse(SearchCall, options, 'options')
  const settings = await settingsFromOptions(config, process.env, { by: 'order' })
  const request = { query: parse(text, query, 'query'), freshness }
  const { report } = await service.search(request, settings, { signal, onProgress })
  return report
}

/** Checks the citations of a document (Markdown, text, HTML or JSON), or of a list. Rejects with a `UsageError`. */
export async function verify(input: string | readonly CitationInput[], options: VerifyOptions = {}): Promise<Verified> {
  const { signal, onProgress, exclude, archive, ...config } = parse(VerifyCall, options, 'options')
  const settings = await settingsFromOptions(config, process.env, { by: 'none' })
  if (typeof input !== 'string' && !Array.isArray(input)) {
    throw new UsageError('input must be a string, or an array of objects such as { url, title, quote, claim }.')
  }
  const how = { signal, onProgress, exclude, archive }
  const check =
    typeof input === 'string'
      ? service.checkText(input, settings, how)
      : service.check(readCitationList(input), settings, how)
  return jsonOf(await check)
}

/** Gives the main text of a page or a PDF as Markdown, one part at a time. Rejects with a `UsageError`. */
export async function readPage(url: string, options: ReadPageOptions = {}): Promise<Reading> {
  const { signal, onProgress: _, query, offset, maxChars, ...config } = parse(ReadCall, options, 'options')
  const settings = await settingsFromOptions(config, process.env, { by: 'none' })
  return service.readPage(parse(text, url, 'url'), settings, { signal, query, offset, maxChars })
}

/** Says how far a text supports a sentence, going by their words. It is pure, and always gives a `score`. */
export function checkClaim(claim: string, pageText: string): Claim {
  return judgeText(parse(text, claim, 'claim'), parse(text, pageText, 'text'))
}
