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
  /** Those of `missing` that are figures or dates. */
  readonly missingFigures?: readonly string[]
  readonly by?: 'text' | 'model'
  /** Where the sentence stands in a document, counted from 1. */
  readonly line?: number
}

/** A sentence of a document, once however many pages it cites. */
export interface Sentence extends Claim {
  /** How it is tied to its pages. So far only the sentences that carry a link or a marker themselves are listed. */
  readonly cited: 'itself' | 'nearby' | 'not'
  /** The pages that it rests on. It is judged on those that could be read. */
  readonly urls: readonly string[]
  /** The page that `evidence` is from. */
  readonly evidenceUrl?: string
  readonly file?: string
}

/** The page speaks against the sentence, or has nothing on it. */
export function isFlagged(support: Support): boolean {
  return support === 'unsupported' || support === 'conflict'
}

export interface ChatRequest {
  readonly system: string
  readonly user: string
  readonly maxTokens: number
  readonly signal: AbortSignal
}

export interface Chat {
  /** Which model answers. */
  readonly model: string
  /** Sends one request, and gives the text of the reply. */
  send(request: ChatRequest): Promise<string>
}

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
