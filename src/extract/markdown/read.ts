import type { DocumentCitations } from '../../types/citation.ts'
import { parseDocument } from './document.ts'
import { Mentions } from './mentions.ts'
import { type Statements, statementsOf } from './statements.ts'

export interface ReadOptions {
  /**
   * The text is a model's answer and not a report. Bare digits and DOIs are then no citations, while an image or a
   * URL in a comment is one, since an agent reads the answer as it is written.
   */
  readonly answer?: boolean
}

/**
 * All that some Markdown or plain text cites and states outside code, with offsets into that very string.
 * Throws a `UsageError` for a text past a limit on its structure, which no answer under 200,000 characters is.
 */
export function readCitations(
  markdown: string,
  { answer = false }: ReadOptions = {},
): DocumentCitations & { readonly statements: Statements } {
  const document = parseDocument(markdown, answer)
  const { all, withoutLinks, withoutEntries } = new Mentions(document)
  return {
    citations: all.map(({ citation }) => citation),
    withoutLinks,
    withoutEntries,
    statements: statementsOf(document),
  }
}
