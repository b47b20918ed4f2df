import type { Cited, Claim } from './claim.ts'
import type { PageId } from './fetched.ts'
import type { Range } from './range.ts'

/** Some of a page's own words. In the analysis thread, `P` is the page itself. */
export interface Evidence<P = PageId> {
  readonly page: P
  /** Offsets into the page's text: its titles, then its blocks. */
  readonly range: Range
  /** The words of `range`. A table's row comes with its header before it. */
  readonly text: string
}

/** What a judge makes of a sentence. */
export interface Opinion<P = PageId> extends Omit<Claim, 'text' | 'evidence' | 'line'> {
  readonly evidence?: Evidence<P>
  /** It is advice, a question or the like, and is left out of the result. */
  readonly assertsNothing?: boolean
}

/** A sentence to judge. */
export interface Case {
  readonly sentence: string
  readonly cited: Cited
  /** The headings and labels between it and the sentence before. */
  readonly context?: string
  /** The words of its links, by which it may name its source. */
  readonly labels?: readonly string[]
  /** Those of its pages that were read. They are judged together. */
  readonly pages: readonly PageId[]
  /** What the judge before this one made of it. */
  readonly earlier?: Opinion
}

export interface Judge {
  /** One opinion for each case, or nothing where the judge has none. It may reject when the signal fires. */
  judge(cases: readonly Case[], signal: AbortSignal): Promise<(Opinion | undefined)[]>
}
