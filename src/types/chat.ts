import type { Cause, ErrorDetails } from './failure.ts'

export interface ChatRequest {
  readonly system: string
  readonly user: string
  readonly maxTokens: number
  /** False asks the model to answer at once, where it can. */
  readonly thinking: boolean
  readonly signal: AbortSignal
}

export interface TokenCounts {
  readonly inputTokens?: number
  readonly outputTokens?: number
}

/** A count that no server gave stays absent. */
export function sumOfTokens(counts: readonly TokenCounts[]): TokenCounts {
  const sums = (['inputTokens', 'outputTokens'] as const).flatMap((name) => {
    const given = counts.flatMap((each) => each[name] ?? [])
    return given.length > 0 ? [[name, given.reduce((sum, count) => sum + count)]] : []
  })
  return Object.fromEntries(sums) as TokenCounts
}

export interface ChatReply extends TokenCounts {
  readonly text: string
  /** The token limit ended it. */
  readonly isCut: boolean
}

export interface Chat {
  /** Which model answers. */
  readonly model: string
  /** Sends one request. Rejects with a `JudgeError`, or when the signal fires. */
  send(request: ChatRequest): Promise<ChatReply>
}

/** An OpenAI-compatible chat endpoint, and the key that was given for it. */
export interface ChatEndpoint {
  readonly baseURL: string
  readonly model: string
  readonly key?: string
}

export interface ClaimSettings {
  /** `auto` is `model` for replies and documents where there is a model, and `text` for searches. */
  readonly judge: 'off' | 'text' | 'auto' | 'model'
  /** The model judge's endpoint. Without one, dsh lends the user's chat model. */
  readonly endpoint?: ChatEndpoint
}

/** Why the model judge gave no verdict on some sentences. */
export type JudgeFailure =
  | (Cause & ErrorDetails)
  | { readonly code: 'context-cut'; readonly tokens: number }
  | { readonly code: 'too-many-sentences'; readonly limit: number }
  | { readonly code: 'no-verdict' | 'out-of-time' | 'analysis-failed' }

/** Its `failure` holds no key. */
export class JudgeError extends Error {
  readonly failure: JudgeFailure

  constructor(failure: JudgeFailure) {
    super(failure.code)
    this.failure = failure
  }
}

/** What the model judge was, and what it cost. */
export interface JudgeUsage extends TokenCounts {
  readonly model: string
  readonly requests: number
  /** The same model wrote the text that it judged. */
  readonly wroteText?: boolean
}

export function sumOfUsage(usages: readonly (JudgeUsage | undefined)[]): JudgeUsage | undefined {
  const all = usages.filter((usage) => usage !== undefined)
  return all[0] && { ...all[0], requests: all.reduce((sum, { requests }) => sum + requests, 0), ...sumOfTokens(all) }
}
