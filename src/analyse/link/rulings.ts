import type { Status } from '../../types/status.ts'
import type { Verdict } from '../../types/verdict.ts'
import type { Wall } from './walls.ts'

export type Ruling = Pick<Verdict, 'status' | 'reason'>

export const WALL_RULINGS: Readonly<Record<Wall, Ruling>> = {
  'challenge': { status: 'blocked', reason: { code: 'bot-challenge' } },
  'login': { status: 'blocked', reason: { code: 'login-wall' } },
  'consent': { status: 'blocked', reason: { code: 'consent-wall' } },
  'shell': { status: 'blocked', reason: { code: 'needs-scripts' } },
  'not-found': { status: 'dead', reason: { code: 'not-found-page' } },
  'parked': { status: 'dead', reason: { code: 'parked-domain' } },
}

/** The status for an HTTP code other than 2xx. */
export function statusOfCode(code: number): Status {
  if (code === 404 || code === 410) return 'dead'
  const isBrokenRedirect = code < 400
  const isProxyOrTimeout = code === 407 || code === 408
  // 999 is no server error: it is how LinkedIn turns robots away.
  const isServerError = code >= 500 && code < 600
  return isBrokenRedirect || isProxyOrTimeout || isServerError ? 'unreachable' : 'blocked'
}
