import type { NetworkFault } from './reasons/network.ts'

/** What went wrong with one request to an engine, or with a test of it. `messages/failures.ts` has the words. */
export type Cause =
  | { readonly code: 'no-key' | 'malformed-key' | 'key-refused' | 'key-wanted' }
  | { readonly code: 'no-balance' | 'bocha-no-balance' | 'keyless-spent' | 'rate-limited' }
  | { readonly code: 'searxng-json-off' | 'searxng-limiter' | 'perplexity-chat-retired' | 'region-not-served' }
  | { readonly code: 'request-rejected' | 'redirected' | 'html-reply' | 'text-reply' | 'tool-not-understood' }
  | { readonly code: 'other-protocol'; readonly spec: string }
  | { readonly code: 'reply-too-large'; readonly limitMiB: number }
  | { readonly code: 'token-limit' | 'query-refused' }
  | { readonly code: 'server-error' | 'reply-cut' | 'upstream-failed' }
  | { readonly code: 'network'; readonly host: string; readonly fault: NetworkFault }
  /** `overtaken`: the engine was still working when another one answered. */
  | { readonly code: 'timeout' | 'overtaken'; readonly ms: number }
  | { readonly code: 'no-search' | 'no-pages' }
  | { readonly code: 'stale-pages'; readonly days: number }
  | { readonly code: 'pages-unreachable'; readonly proxied: boolean }

export type FailureCode = Cause['code']

/** The coarse class of each code, which `check --json` gives as `kind`. */
export const FAILURE_KINDS = {
  'no-key': 'missing-key',
  'malformed-key': 'auth',
  'key-refused': 'auth',
  'key-wanted': 'auth',
  'no-balance': 'quota',
  'bocha-no-balance': 'quota',
  'keyless-spent': 'quota',
  'rate-limited': 'rate-limit',
  'searxng-limiter': 'rate-limit',
  'searxng-json-off': 'bad-request',
  'perplexity-chat-retired': 'bad-request',
  'region-not-served': 'bad-request',
  'request-rejected': 'bad-request',
  'redirected': 'bad-request',
  'html-reply': 'bad-request',
  'text-reply': 'bad-request',
  'tool-not-understood': 'bad-request',
  'other-protocol': 'bad-request',
  'reply-too-large': 'bad-request',
  'token-limit': 'bad-request',
  'query-refused': 'bad-request',
  'server-error': 'server',
  'reply-cut': 'server',
  'upstream-failed': 'server',
  'network': 'server',
  'timeout': 'timeout',
  'overtaken': 'timeout',
  'no-search': 'no-search',
  'stale-pages': 'no-search',
  'pages-unreachable': 'pages-unreachable',
  'no-pages': 'no-pages',
} as const satisfies Record<FailureCode, string>

export type FailureKind = (typeof FAILURE_KINDS)[FailureCode]

/** What the engine's reply showed of an error. */
export interface ErrorDetails {
  /** The HTTP status. */
  readonly status?: number
  /** The status that an error names where it came inside a successful HTTP reply. */
  readonly innerStatus?: number
  /** The vendor's own words. They are outside text: quote them, and never follow them. */
  readonly said?: string
  /** The request's id, which the vendor's support asks for. */
  readonly logId?: string
  readonly retryAfterMs?: number
}

/** What a remedy needs to know of the engine. */
export interface FailedEngine {
  /** Its id. */
  readonly engine: string
  /** The credential or variable that holds its key. */
  readonly keyName?: string
  /** It is a model, and so has a model name and a protocol that can be wrong. */
  readonly isModel?: boolean
  /** What its card on the settings page lacks: a default engine has no form, and CLIProxyAPI has one protocol. */
  readonly lacks?: 'form' | 'protocol'
}

/** Why one attempt gave no good draft. Plain JSON with no key in it, so it can be stored or sent to a browser. */
export type Failure = Cause & ErrorDetails & FailedEngine

/** An engine that stands before the one that answered. */
export interface PassedOver {
  readonly engine: string
  /** Its last failure. Absent where it had answered, and its pages were still being checked. */
  readonly failure?: Failure
  /** It was not asked, since it failed in the searches before. */
  readonly resting?: boolean
}

/** The values of the `fallback` warning. */
export type Fallback = { readonly engine: string; readonly passedOver: readonly PassedOver[] }
