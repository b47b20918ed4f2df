/** How far a page bears out a sentence. */
export const SUPPORTS = ['supported', 'unclear', 'unsupported', 'conflict', 'unchecked'] as const
export type Support = (typeof SUPPORTS)[number]

/** A citing sentence, and what its page says about it. */
export interface Claim {
  /** The sentence, without markers or link targets. */
  readonly text: string
  readonly support: Support
  /** From 0 to 1. It orders claims, and is no probability. */
  readonly score?: number
  /** The page's own words, at most 400 characters. */
  readonly evidence?: string
  /** Figures, dates and names of the sentence that the page lacks. */
  readonly missing?: readonly string[]
  readonly by?: 'text' | 'model'
  /** Where the sentence stands in a document, counted from 1. */
  readonly line?: number
}

/** The page speaks against the sentence, or has nothing on it. */
export function isFlagged(support: Support): boolean {
  return support === 'unsupported' || support === 'conflict'
}

/** Sends one request to a chat model, and gives the text of its reply. */
export type Chat = (request: {
  readonly system: string
  readonly user: string
  readonly maxTokens: number
  readonly signal: AbortSignal
}) => Promise<string>

/** An OpenAI-compatible chat endpoint, and the key that was given for it. */
export interface ChatEndpoint {
  readonly baseURL: string
  readonly model: string
  readonly key?: string
}

export interface ClaimSettings {
  readonly judge: 'off' | 'text' | 'model'
  /** The model judge's endpoint. Without one, dsh lends the user's chat model. */
  readonly endpoint?: ChatEndpoint
}
