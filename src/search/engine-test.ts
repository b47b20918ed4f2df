import pLimit from 'p-limit'
import { clock } from '../async/clock.ts'
import { tally } from '../check/totals.ts'
import { MODEL_SPECS, type SpecName, streamsByDefault } from '../engines/specs.ts'
import type { Engine } from '../engines/types.ts'
import { describeFailure, remedyInConfig } from '../messages/failures.ts'
import { describeCounts } from '../messages/labels.ts'
import { DAY_MS, localDay } from '../text/dates.ts'
import { isHomePage } from '../text/urls.ts'
import { type Cause, type Failure, FAILURE_KINDS, type FailureKind } from '../types/failure.ts'
import { gradeOf } from '../types/finding.ts'
import { allSourcesOf, type Report, type Source } from '../types/report.ts'
import { holds, type Status } from '../types/status.ts'
import { SearchError } from './errors.ts'
import { failureOf } from './failures.ts'
import type { Searcher } from './searcher.ts'
import type { Hooks, Outcome, Settings } from './types.ts'

/** A model that answers from memory can name real pages, but not recent ones. */
const STALE_DAYS = 30
/** Detection tries this many specs at once: more would trip a gateway's rate limit and fail good ones. */
const DETECT_AT_ONCE = 3

/** The result of testing one engine. */
export interface EngineTest {
  readonly engine: string
  readonly spec: SpecName
  readonly pass: boolean
  readonly ms: number
  /** The sign that a search ran, in English. */
  readonly proof?: string
  /** How many sources have each status. Absent where the engine did not answer. */
  readonly statuses?: Readonly<Partial<Record<Status, number>>>
  /** The same in English, such as "3 verified, 1 dead". */
  readonly verdicts?: string
  /** Why it did not pass. */
  readonly failure?: Failure
  /** The failure's class, and its cause and remedy in English. */
  readonly kind?: FailureKind
  readonly cause?: string
  readonly fix?: string
}

export interface Detection {
  readonly checks: readonly EngineTest[]
  readonly best?: SpecName
}

function isStale({ publishedAt }: Source): boolean {
  return publishedAt !== undefined && Date.now() - Date.parse(publishedAt) > STALE_DAYS * DAY_MS
}

/** An engine passes with one real page beyond a home page, which must be recent unless a search is proven. */
function causeOfFailing({ report, proof }: Outcome, settings: Settings): Cause | undefined {
  const deepLinks = report.sources.filter(({ url }) => !isHomePage(url))
  const realPages = deepLinks.filter(({ status }) => holds(status))
  if (realPages.length > 0) {
    return !proof && realPages.every(isStale) ? { code: 'stale-pages', days: STALE_DAYS } : undefined
  }
  const someWereNotRead = deepLinks.some(({ status }) => status !== 'mismatch')
  if (someWereNotRead) return { code: 'pages-unreachable', proxied: settings.pages.proxies.https !== undefined }
  return { code: proof ? 'no-pages' : 'no-search' }
}

function countStatuses(report: Report): Pick<EngineTest, 'statuses' | 'verdicts'> {
  const counts = tally(allSourcesOf(report).map(({ status }) => gradeOf(status)))
  const statuses = Object.fromEntries(counts.map(({ finding, count }) => [finding, count]))
  return { statuses, verdicts: describeCounts(counts) || 'no sources' }
}

function failureFields(failure: Failure | undefined): Pick<EngineTest, 'failure' | 'kind' | 'cause' | 'fix'> {
  if (!failure) return {}
  return { kind: FAILURE_KINDS[failure.code], cause: describeFailure(failure), fix: remedyInConfig(failure), failure }
}

/** Settings under which only the engine is tested: no fallback, retry, cache, domain filter or claim judge. */
function settingsForTest(settings: Settings, engine: Engine): Settings {
  return {
    ...settings,
    engines: [{ ...engine, verify: true }],
    maxAttempts: 1,
    cacheTtlMs: 0,
    pages: { ...settings.pages, cacheTtlMs: 0 },
    domains: { include: [], exclude: [] },
    claims: { judge: 'off' },
  }
}

/** Asks one engine about today, once. Pages are opened even where `verify` is off. */
export async function checkEngine(
  searcher: Pick<Searcher, 'search'>,
  settings: Settings,
  engine: Engine,
  hooks: Hooks,
): Promise<EngineTest> {
  const began = clock.now()
  const query = `top technology news today, ${localDay(new Date())}`
  const outcome = await searcher.search({ query }, settingsForTest(settings, engine), hooks).catch((error: unknown) => {
    if (error instanceof SearchError) return error
    throw error
  })
  const tested = { engine: engine.id, spec: engine.spec, ms: Math.round(clock.now() - began) }
  if (outcome instanceof SearchError) return { ...tested, pass: false, ...failureFields(outcome.failures.at(-1)) }

  const cause = causeOfFailing(outcome, settings)
  return {
    ...tested,
    pass: cause === undefined,
    proof: outcome.proof,
    ...countStatuses(outcome.report),
    ...failureFields(cause && failureOf(cause, engine)),
  }
}

/** Tries every model spec on one endpoint: one request each, with one key. */
export async function detectSpec(
  searcher: Pick<Searcher, 'search'>,
  settings: Settings,
  engine: Engine,
  hooks: Hooks,
): Promise<Detection> {
  const keys = engine.keys.slice(0, 1)
  const checks = await pLimit(DETECT_AT_ONCE).map(MODEL_SPECS, (spec) => {
    const candidate = { ...engine, id: spec, spec, stream: streamsByDefault(spec, engine.model), keys }
    return checkEngine(searcher, settings, candidate, hooks)
  })
  // A spec that provably searched is the right one even where its pages cannot be reached from here.
  const best =
    checks.find(({ proof, pass }) => proof && pass) ??
    checks.find(({ proof }) => proof) ??
    checks.find(({ pass }) => pass)
  return { checks, best: best?.spec }
}
