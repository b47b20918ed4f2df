/** How far its pages support a sentence. */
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
  /** The model's words: what differs or is lacking, in the sentence's language. */
  readonly why?: string
  /** The model's words: the sentence as the page supports it. It has only figures that the page has. */
  readonly fix?: string
  /** Where the sentence stands in a document, counted from 1. */
  readonly line?: number
  /** In a PDF, its page. */
  readonly page?: number
}

/** How a sentence is tied to its pages: by its own links, by those of its paragraph, table, lead-in or section, or not. */
export type Cited = 'itself' | 'nearby' | 'not'

/** A sentence of a document, once however many pages it cites. */
export interface Sentence extends Claim {
  readonly cited: Cited
  /** The pages that it rests on. It is judged on those that could be read. */
  readonly urls: readonly string[]
  /** The page that `evidence` is from. */
  readonly evidenceUrl?: string
  readonly file?: string
  /** Its finding is in the baseline. */
  readonly accepted?: boolean
}

/** The page speaks against the sentence, or has nothing on it. */
export function isFlagged(support: Support): boolean {
  return support === 'unsupported' || support === 'conflict'
}

/** Words settle nothing, but a figure of the sentence is on none of its pages. */
export function isToCheck({ support, missingFigures }: Claim): boolean {
  return support === 'unclear' && missingFigures !== undefined
}
