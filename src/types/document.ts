import type { DocumentCitations, Span } from './citation.ts'
import type { Cited } from './claim.ts'
import type { Warning } from './warning.ts'

/** A statement. Headings, labels, code and the entries of a list of sources are none. */
export interface DocumentSentence {
  /** Without markers or link targets. */
  readonly text: string
  /** Absent where there is no text to stand in, as for a line of JSON. */
  readonly at?: Span
  readonly line?: number
  readonly cited: Cited
  /** Its pages, as positions in the document's `citations`. One that is `not` cited has all pages of the document. */
  readonly citations: readonly number[]
  /** What stands between it and the sentence before, and tells what it is about: a heading, or a table's header. */
  readonly context?: string
}

/** What is checked, whatever its format was: a report, a search's answer or an agent's reply. */
export interface Document extends DocumentCitations {
  /** As Markdown. All offsets point into it, while lines are the input's own. Absent for JSON. */
  readonly text?: string
  /** For these two, a line is a paragraph, whose number the reader cannot see. */
  readonly format?: 'docx' | 'pdf'
  /** In a PDF: for each line, its page. */
  readonly pages?: readonly number[]
  /** In the document's order. */
  readonly sentences: readonly DocumentSentence[]
  /** How many more sentences there are, past `MAX_SENTENCES`. */
  readonly pastLimit: number
  readonly warnings: readonly Warning[]
}

/** The page of a PDF that a line is on. */
export function pageOf({ pages }: Document, line: number | undefined): number | undefined {
  return line === undefined ? undefined : pages?.[line - 1]
}
