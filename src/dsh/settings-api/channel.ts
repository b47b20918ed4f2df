// What both ends of the transport agree on. The browser's bundle includes this file.
import type { ConfigProblem } from '../../types/config-problem.ts'

/** Our own channel, on hosts that give a plugin one. */
export const CHANNEL = '/web-search-verified'
/** The host's channel, under which later hosts let a plugin add routes. */
export const SHARED_CHANNEL = '/api'

/** The endpoint that does nothing, with which the browser finds the way that works. */
export const PING = 'ping'

export interface CallFailure {
  /** In English. */
  readonly error: string
  readonly code?: 'no-endpoint' | 'malformed'
  /** The wrong settings that stopped the call. */
  readonly problems?: readonly ConfigProblem[]
}

/** Our own failures travel as values, since the host's error shape differs between versions. */
export type Envelope<T> = { readonly answer: T } | CallFailure
