import { clock } from '../async/clock.ts'
import { ask, type Asking } from '../engines/client.ts'
import { EngineError } from '../engines/errors.ts'
import type { Freshness } from '../engines/freshness.ts'
import type { Call, Draft, Engine } from '../engines/types.ts'
import type { Cause, ErrorDetails, Failure, FailureCode } from '../types/failure.ts'
import { type Stage, STAGES } from '../types/progress.ts'
import { type Cooldowns, isKeyFailure } from './cooldowns.ts'
import { DraftChecker, type DraftContext } from './draft-checker.ts'
import { failureOf } from './failures.ts'
import { type Result, weakness } from './result.ts'
import type { Hooks } from './types.ts'

/** Before a retry that the vendor gave no wait for; it grows with each one. */
const BACKOFF_MS = 400
/** A longer wait is not worth it while another engine stands ready. */
const MAX_WAIT_WITH_FALLBACK_MS = 5000
/** The same request may succeed a moment later. */
const PASSING_FAILURES: ReadonlySet<FailureCode> = new Set(['server-error', 'reply-cut', 'network', 'rate-limited'])

/** What all engines of one search share. */
export interface Run extends DraftContext, Pick<Hooks, 'onProgress' | 'onRequest'> {
  readonly freshness?: Freshness
  /** The caller's own number, if any. */
  readonly count?: number
  readonly cooldowns: Cooldowns
  /** When the deadline's stop is due, by the clock. */
  readonly stopsAt: number
}

/** One request to an engine. Times are those of the clock. */
export interface AttemptRecord {
  readonly engine: Engine
  readonly began: number
  /** When the engine finished. Its pages may have been checked later. */
  ended?: number
  failure?: Failure
  /** The checked draft. With a failure beside it, it is used only if no engine does better. */
  result?: Result
}

/** What is wrong with a checked draft, if anything. */
function shortcomingOf(result: Result): (Cause & ErrorDetails) | undefined {
  if (result.draft.failedUpstream) return { code: 'upstream-failed', said: result.draft.failedUpstream }
  return weakness(result) ? { code: 'no-search' } : undefined
}

/** How long to wait before asking again, or nothing where that would not help. */
function retryWaitMs({ failure, result }: AttemptRecord, attemptNumber: number): number | undefined {
  // A model that answered from memory may search when it is pressed. One that named only home pages will do so again.
  if (result) return weakness(result) === 'memory' ? 0 : undefined
  if (!failure || !PASSING_FAILURES.has(failure.code)) return undefined
  return failure.retryAfterMs ?? BACKOFF_MS * attemptNumber
}

/** One engine's part in a search: its attempts, its keys and its retries. */
export class EngineRunner {
  readonly engine: Engine
  readonly attempts: AttemptRecord[] = []
  /** A draft with proof of a search is in and only its pages remain, so no other engine is needed. */
  hasProvenDraft = false
  readonly #run: Run

  constructor(engine: Engine, run: Run) {
    this.engine = engine
    this.#run = run
  }

  get lastFailure(): Failure | undefined {
    return this.attempts.at(-1)?.failure
  }

  /** Resolves with a good result, or with nothing once this engine has had its chances. */
  async search(hasFallback: () => boolean): Promise<Result | undefined> {
    const { engine } = this
    const { cooldowns, settings, deadline, stopsAt } = this.#run
    let keysTried = 1
    let attemptNumber = 1
    while (!deadline.stop.aborted) {
      const key = cooldowns.nextKey(engine)
      const attempt = await this.#attempt(key)
      if (!attempt.failure) return attempt.result

      // Moving on to another key does not count against `maxAttempts`.
      if (key && isKeyFailure(attempt.failure)) {
        cooldowns.suspendKey(engine, key, attempt.failure)
        if (cooldowns.hasReadyKey(engine) && keysTried < engine.keys.length) {
          keysTried += 1
          continue
        }
      }

      const waitMs = retryWaitMs(attempt, attemptNumber)
      if (waitMs === undefined || attemptNumber >= settings.maxAttempts) break
      // The next attempt is expected to take as long as this one did.
      const expectedMs = clock.now() - attempt.began
      const fitsInTime = clock.now() + waitMs + expectedMs < stopsAt
      const fallbackIsSooner = waitMs > MAX_WAIT_WITH_FALLBACK_MS && hasFallback()
      if (!fitsInTime || fallbackIsSooner) break
      attemptNumber += 1
      await clock.sleep(waitMs, deadline.stop).catch(() => undefined)
    }
    return undefined
  }

  /** Asks once and checks the draft. The record that it gives has a failure, a result, or both. */
  async #attempt(key: string | undefined): Promise<AttemptRecord> {
    const { engine } = this
    const { deadline, onProgress } = this.#run
    const attempt: AttemptRecord = { engine, began: clock.now() }
    this.attempts.push(attempt)
    const draftChecker = new DraftChecker(engine, this.#run)

    const draft = await this.#ask(key, draftChecker)
    attempt.ended = clock.now()
    if (draft instanceof EngineError) {
      attempt.failure = failureOf(draft.facts, engine)
      return attempt
    }

    this.hasProvenDraft = draft.proof !== undefined && !draft.failedUpstream
    const checked = await draftChecker.finish(draft, (done, total) =>
      onProgress?.({ stage: 'verifying', engine: engine.id, done, total }),
    )
    attempt.result = { ...checked, engine, draft, late: deadline.stop.aborted }
    const shortcoming = shortcomingOf(attempt.result)
    attempt.failure = shortcoming && failureOf(shortcoming, engine)
    return attempt
  }

  async #ask(key: string | undefined, draftChecker: DraftChecker): Promise<Draft | EngineError> {
    const { engine } = this
    const { query, freshness, count, domains, settings, deadline, onRequest } = this.#run
    const call: Call = {
      engine,
      key,
      query,
      freshness: freshness ?? engine.freshness,
      count: count ?? engine.count,
      domains,
      now: new Date(),
      insist: this.attempts.some(({ result }) => result),
    }
    try {
      const watch = this.#watch(draftChecker)
      return await ask(call, { proxies: settings.pages.proxies, signal: deadline.stop, watch, onRequest })
    } catch (error) {
      if (error instanceof EngineError) return error
      throw error
    }
  }

  /** Hands what arrives to the checker, and reports each stage of progress once. */
  #watch(draftChecker: DraftChecker): Asking['watch'] {
    let lastStage = -1
    const reach = (stage: Stage): void => {
      if (STAGES.indexOf(stage) <= lastStage) return
      lastStage = STAGES.indexOf(stage)
      this.#run.onProgress?.({ stage, engine: this.engine.id })
    }
    reach('request')
    return {
      accepted: () => reach('accepted'),
      searching: () => reach('searching'),
      link(url, cited) {
        reach('searching')
        draftChecker.link(url, cited)
      },
      text(delta) {
        reach('composing')
        draftChecker.text(delta)
      },
    }
  }
}
