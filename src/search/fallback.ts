import { clock } from '../async/clock.ts'
import type { Engine } from '../engines/types.ts'
import { describeFailure, describeFallback } from '../messages/failures.ts'
import type { Fallback, PassedOver } from '../types/failure.ts'
import type { Attempt } from '../types/report.ts'
import type { Warning } from '../types/warning.ts'
import { SearchError } from './errors.ts'
import { failureOf } from './failures.ts'
import { type Result, worth } from './result.ts'
import { type AttemptRecord, EngineRunner, type Run } from './retry.ts'

/** The share of the time limit after which the next engine starts beside a slow one. */
const SLOW_SHARE = 2 / 3
/** A timer may fire this much before the clock shows its time. */
const TIMER_SLACK_MS = 5

export interface Finish {
  readonly result: Result
  readonly attempts: readonly Attempt[]
  readonly fallback?: Warning
}

interface Race {
  /** In the order in which they started. */
  readonly runners: readonly EngineRunner[]
  readonly winner?: Result
}

/** Starts the next engine whenever one gives up, and once more when the search is getting slow. */
async function raceEngines(run: Run): Promise<Race> {
  const { settings, cooldowns, deadline } = run
  const waiting = cooldowns.order(settings.engines)
  const runners: EngineRunner[] = []
  const running = new Map<EngineRunner, Promise<{ runner: EngineRunner; result?: Result }>>()
  const startNext = (): void => {
    const engine = waiting.shift()
    if (!engine || deadline.stop.aborted) return
    const runner = new EngineRunner(engine, run)
    const search = runner.search(() => waiting.length > 0).then((result) => ({ runner, result }))
    runners.push(runner)
    running.set(runner, search)
  }
  const slowTimer = new Promise<undefined>((resolve) => {
    const cancel = clock.after(SLOW_SHARE * settings.timeoutMs, () => resolve(undefined))
    deadline.stop.addEventListener('abort', cancel)
  })
  let isSlow = false

  startNext()
  while (running.size > 0) {
    const ended = await Promise.race(isSlow ? running.values() : [...running.values(), slowTimer])
    if (ended?.result) return { runners, winner: ended.result }
    if (ended) running.delete(ended.runner)
    else isSlow = true
    if (!runners.some(({ hasProvenDraft }) => hasProvenDraft)) startNext()
  }
  return { runners }
}

/** Ends the records of the requests that were still open when the winner answered. */
function markOvertaken(attempts: readonly AttemptRecord[]): void {
  const now = clock.now()
  for (const attempt of attempts.filter(({ ended }) => ended === undefined)) {
    attempt.ended = now
    attempt.failure = failureOf({ code: 'overtaken', ms: Math.round(now - attempt.began) }, attempt.engine)
  }
}

/** The caller's leaving says nothing about an engine, and nor does losing to one that started earlier. */
function recordOutcomes({ runners, winner }: Race, { cooldowns, deadline, stopsAt }: Run): void {
  const callerLeft = deadline.stop.aborted && clock.now() < stopsAt - TIMER_SLACK_MS
  if (callerLeft) return
  for (const runner of runners) {
    cooldowns.recordOutcome(runner.engine, runner.lastFailure)
    if (runner.engine === winner?.engine) break
  }
}

function fallbackWarning(answered: Engine, { runners }: Race, { settings, cooldowns }: Run): Warning | undefined {
  const explain = (engine: Engine): PassedOver => {
    const runner = runners.find((each) => each.engine === engine)
    if (runner) return { engine: engine.id, failure: runner.lastFailure }
    return { engine: engine.id, failure: cooldowns.lastOutcome(engine)?.failure, resting: true }
  }
  const before = settings.engines.slice(0, settings.engines.indexOf(answered))
  if (before.length === 0) return undefined
  const values: Fallback = { engine: answered.id, passedOver: before.map(explain) }
  return { code: 'fallback', message: describeFallback(values), values }
}

function reportedAttempt({ engine, began, ended = began, failure }: AttemptRecord): Attempt {
  return { engine: engine.id, ms: Math.round(ended - began), error: failure && describeFailure(failure), failure }
}

/** Runs the engines in order until one gives a good draft. None is ever cut off to make time for another. */
export async function searchWithFallback(run: Run): Promise<Finish> {
  const race = await raceEngines(run)
  const attempts = race.runners.flatMap((runner) => runner.attempts).toSorted((a, b) => a.began - b.began)
  markOvertaken(attempts)
  recordOutcomes(race, run)

  const weakResults = attempts.flatMap(({ result }) => result ?? [])
  const result = race.winner ?? weakResults.toSorted((a, b) => worth(b) - worth(a))[0]
  if (!result) {
    const failures = attempts.flatMap(({ failure }) => failure ?? [])
    throw new SearchError(failures, run.settings.notices)
  }
  return { result, attempts: attempts.map(reportedAttempt), fallback: fallbackWarning(result.engine, race, run) }
}
