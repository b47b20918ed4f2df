import type { DocumentCitations, Span } from './citation.ts'
import type { Warning } from './warning.ts'

/** A sentence that cites something. */
export interface DocumentSentence {
  /** Without markers or link targets. */
  readonly text: string
  /** Absent where there is no text to stand in, as for a line of JSON. */
  readonly at?: Span
  readonly line?: number
  /** Positions in the document's `citations`. */
  readonly citations: readonly number[]
}

/** What is checked, whatever its format was: a report, a search's answer or an agent's reply. */
export interface Document extends DocumentCitations {
  /** As Markdown. All offsets point into it, while lines are the input's own. Absent for JSON. */
  readonly text?: string
  /** In the document's order. */
  readonly sentences: readonly DocumentSentence[]
  readonly warnings: readonly Warning[]
}
