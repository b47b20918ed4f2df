import { LRUCache } from 'lru-cache'
import { clock } from '../async/clock.ts'
import { withDeadline } from '../async/deadline.ts'
import { InFlight } from '../async/in-flight.ts'
import { takeTurn } from '../async/pace.ts'
import { prepareForPages } from '../check/prepare.ts'
import { isGemini, SPECS } from '../engines/specs.ts'
import type { Fetcher } from '../fetch/fetcher.ts'
import { isGroundingLink } from '../fetch/grounding.ts'
import { PageOpener } from '../fetch/opener.ts'
import { chooseJudges } from '../judges/choose.ts'
import { redact, secretsOf } from '../text/redact.ts'
import type { DomainFilter } from '../types/domains.ts'
import { MAX_PAGES } from '../types/limits.ts'
import type { Progress } from '../types/progress.ts'
import type { Reason } from '../types/reason.ts'
import { type Cooldowns, fingerprint } from './cooldowns.ts'
import { combineFilters, isExcluded } from './domains.ts'
import { searchWithFallback } from './fallback.ts'
import { type Question, questionOf } from './question.ts'
import { outcomeOf, outcomeOfClosedFilter } from './report.ts'
import { type Result, weakness } from './result.ts'
import type { Hooks, Outcome, SearchRequest, Settings } from './types.ts'

const CACHED_REPORTS = 200
const CACHED_CHARS = 4_000_000
/** The end of the time limit that is kept for judging what has arrived and writing the report. */
const MARGIN_SHARE = 0.05
const MAX_MARGIN_MS = 500
/** An equal search joins one under way only within this share of its time limit, since it inherits that deadline. */
const JOIN_SHARE = 0.1
/** A long PDF is read for this share of the grace. Read whole, it would outlast the grace and stay unchecked. */
const SKIM_SHARE = 0.75

/** Google's and Brave's terms forbid keeping results. Gemini may stand behind any protocol, and shows in its links. */
function vendorAllowsCaching({ engine, verdicts }: Result): boolean {
  const isGrounded = verdicts.some(({ citation }) => citation.fallbackSnippet || isGroundingLink(citation.url))
  return !SPECS[engine.spec].neverCache && !isGemini(engine.model) && !isGrounded
}

/** Whether asking again would be likely to give no better report. */
function isFinal(result: Result, { report }: Outcome): boolean {
  const hasUncheckedPage = result.verdicts.some(
    ({ reason }) => reason?.code === 'out-of-time' || reason?.code === 'analysis-failed',
  )
  const hadOutage = report.warnings.some(({ code }) => code === 'network-limited' || code === 'model-judge-failed')
  const isPartial = result.late || result.draft.truncated || result.draft.failedUpstream
  return !isPartial && !weakness(result) && !hasUncheckedPage && !hadOutage
}

function keysOf({ engines, claims }: Settings): string[] {
  const judgeKey = claims.endpoint?.key
  return [...engines.flatMap(secretsOf), ...(judgeKey ? [judgeKey] : [])]
}

function openUnlessExcluded(filter: DomainFilter): (url: URL) => true | Reason {
  return (url) => !isExcluded(url, filter) || { code: 'filtered-domain' }
}

/** Holds all that the searches of a process share. It keeps no timer and no socket between them. */
export class Searcher {
  readonly #fetcher: Fetcher
  readonly #cooldowns: Cooldowns
  readonly #inFlight = new InFlight<Outcome>()
  /** The callers who wait, so that each hears of the progress of a search that they share. */
  readonly #listeners = new Set<{ readonly key: string; readonly hooks: Hooks }>()
  readonly #cache = new LRUCache<string, Outcome>({
    max: CACHED_REPORTS,
    perf: clock,
    maxSize: CACHED_CHARS,
    sizeCalculation: (outcome) => JSON.stringify(outcome).length,
  })

  constructor(fetcher: Fetcher, cooldowns: Cooldowns) {
    this.#fetcher = fetcher
    this.#cooldowns = cooldowns
  }

  /** Rejects with `UsageError`, `SearchError`, or the reason of `hooks.signal`. */
  async search(request: SearchRequest, settings: Settings, hooks: Hooks = {}): Promise<Outcome> {
    const began = clock.now()
    const { signal = new AbortController().signal } = hooks
    signal.throwIfAborted()
    const question = questionOf(request, settings)
    const usesHostChat = settings.claims.judge === 'model' && !settings.claims.endpoint
    const key = fingerprint([question, settings, usesHostChat && hooks.chat?.model])
    const cached = this.#cache.get(key)
    const listener = { key, hooks }
    this.#listeners.add(listener)
    try {
      const start = (wanted: AbortSignal): Promise<Outcome> =>
        this.#run(key, question, settings, { ...hooks, signal: wanted })
      const outcome = cached ?? (await this.#inFlight.join(key, signal, start, JOIN_SHARE * settings.timeoutMs))
      const elapsedMs = Math.round(clock.now() - began)
      // Redacting also gives each caller a copy of its own, with no undefined field in it.
      const report = redact({ ...outcome.report, cached: cached !== undefined, elapsedMs }, keysOf(settings))
      return { ...outcome, report }
    } finally {
      this.#listeners.delete(listener)
    }
  }

  async #run(key: string, question: Question, settings: Settings, hooks: Hooks): Promise<Outcome> {
    const filter = combineFilters(question.filters)
    if (!filter) return outcomeOfClosedFilter(question, settings.engines[0]?.id ?? '')
    const timeoutMs = settings.timeoutMs - Math.min(MAX_MARGIN_MS, MARGIN_SHARE * settings.timeoutMs)
    const stopsAt = clock.now() + timeoutMs
    if (settings.engines.some(({ verify }) => verify)) prepareForPages()
    const { proxies, graceMs } = settings.pages
    const rules = { maxPages: MAX_PAGES, mayOpen: openUnlessExcluded(filter) }
    const opener = new PageOpener(this.#fetcher, { ...settings.pages, skimMs: SKIM_SHARE * graceMs }, rules)
    const onProgress = (progress: Progress): void => this.#tell(key, progress)

    return withDeadline({ signal: hooks.signal, timeoutMs }, async (deadline) => {
      await takeTurn()
      const { result, attempts, fallback } = await searchWithFallback({
        ...question,
        domains: filter,
        settings,
        opener,
        judges: await chooseJudges(settings.claims, { kind: 'answer', proxies, chat: hooks.chat, onProgress }),
        cooldowns: this.#cooldowns,
        deadline,
        stopsAt,
        onProgress,
        onRequest: hooks.onRequest,
      })
      const { snippetMaxChars } = result.engine
      const check = await result.pipeline.conclude(deadline.stop, { kind: 'answer', snippetMaxChars })
      const warnings = [...check.warnings, ...(fallback ? [fallback] : []), ...settings.notices]
      const outcome = await outcomeOf(result, check, { question, filter, proxies, attempts, warnings })
      if (settings.cacheTtlMs > 0 && vendorAllowsCaching(result) && isFinal(result, outcome)) {
        this.#cache.set(key, outcome, { ttl: settings.cacheTtlMs })
      }
      return { ...outcome, held: opener.fetched() }
    })
  }

  #tell(key: string, progress: Progress): void {
    for (const listener of this.#listeners) {
      if (listener.key === key) listener.hooks.onProgress?.(progress)
    }
  }
}
