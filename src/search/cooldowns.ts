import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { clock } from '../async/clock.ts'
import type { Engine } from '../engines/types.ts'
import { type Failure, FAILURE_KINDS, type FailureCode } from '../types/failure.ts'

/** One failure is chance; the second in a row makes every later search wait for nothing. */
const FAILURES_BEFORE_REST = 2
const ENGINE_REST_MS = 60_000
/** A refused or spent key stays so until someone acts. */
const SPENT_KEY_REST_MS = 600_000
/** For a rate limit that names no wait. */
const LIMITED_KEY_REST_MS = 30_000
/** A wait of zero would make the limited key the first choice again. */
const MIN_KEY_REST_MS = 1000
/** These depend on the query, so they are no reason to pass the engine over for the next one. */
const CAUSED_BY_QUERY: ReadonlySet<FailureCode> = new Set(['query-refused', 'no-pages', 'upstream-failed'])

/** How an engine's last search ended. */
export interface LastOutcome {
  /** By `Date.now()`. */
  readonly at: number
  /** Absent after a success. */
  readonly failure?: Failure
  /** How many searches in a row have failed. */
  readonly failures: number
  /** By the clock. */
  readonly restEnds: number
}

export function fingerprint(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64')
}

/** Whether another key might do better. */
export function isKeyFailure({ code }: Failure): boolean {
  const kind = FAILURE_KINDS[code]
  return kind === 'auth' || kind === 'quota' || code === 'rate-limited'
}

function engineIdentity({ id, spec, baseURL, model, keys }: Engine): string {
  return fingerprint([id, spec, baseURL, model, keys])
}

function keyIdentity({ baseURL }: Engine, key: string): string {
  return fingerprint([baseURL, key])
}

/** Which engines and keys have been failing. An edited engine or a new key starts afresh. */
export class Cooldowns {
  readonly #outcomes = new LRUCache<string, LastOutcome>({ max: 256 })
  readonly #keysReadyAt = new LRUCache<string, number>({ max: 1024 })

  lastOutcome(engine: Engine): LastOutcome | undefined {
    return this.#outcomes.get(engineIdentity(engine))
  }

  recordOutcome(engine: Engine, failure: Failure | undefined): void {
    const isEnginesFault = failure !== undefined && !CAUSED_BY_QUERY.has(failure.code)
    const failures = isEnginesFault ? (this.lastOutcome(engine)?.failures ?? 0) + 1 : 0
    const restEnds = clock.now() + ENGINE_REST_MS
    this.#outcomes.set(engineIdentity(engine), { at: Date.now(), failure, failures, restEnds })
  }

  isResting(engine: Engine): boolean {
    const last = this.lastOutcome(engine)
    return last !== undefined && last.failures >= FAILURES_BEFORE_REST && clock.now() < last.restEnds
  }

  /** The engines in their own order, with the resting ones moved to the end. */
  order(engines: readonly Engine[]): Engine[] {
    return engines.toSorted((a, b) => Number(this.isResting(a)) - Number(this.isResting(b)))
  }

  /** The first key that is not resting, else the one that will be ready soonest. */
  nextKey(engine: Engine): string | undefined {
    return engine.keys.toSorted((a, b) => this.#restLeft(engine, a) - this.#restLeft(engine, b))[0]
  }

  hasReadyKey(engine: Engine): boolean {
    return engine.keys.some((key) => this.#restLeft(engine, key) === 0)
  }

  suspendKey(engine: Engine, key: string, failure: Failure): void {
    const limitedMs = Math.max(MIN_KEY_REST_MS, failure.retryAfterMs ?? LIMITED_KEY_REST_MS)
    const restMs = failure.code === 'rate-limited' ? limitedMs : SPENT_KEY_REST_MS
    this.#keysReadyAt.set(keyIdentity(engine, key), clock.now() + restMs)
  }

  #restLeft(engine: Engine, key: string): number {
    const readyAt = this.#keysReadyAt.get(keyIdentity(engine, key)) ?? 0
    return Math.max(0, readyAt - clock.now())
  }
}
