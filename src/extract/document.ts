import { phrase } from '../text/sanitize.ts'
import type { Citation, DocumentCitations } from '../types/citation.ts'
import type { Document, DocumentSentence } from '../types/document.ts'

/** A longer stretch is no sentence, and is shown and judged by its start. */
const MAX_SENTENCE_CHARS = 2000

/** A citation with no place in a text, such as a line of JSON, has its sentence to itself. */
function sentencesOf(citations: readonly Citation[]): DocumentSentence[] {
  const byPlace = new Map<string | number, DocumentSentence & { citations: number[] }>()
  for (const [index, { claim, claimAt, at }] of citations.entries()) {
    const place = claimAt ? `${claimAt.start} ${claimAt.end}` : index
    const known = claim ? byPlace.get(place) : undefined
    const text = known ? undefined : phrase(claim, MAX_SENTENCE_CHARS)
    known?.citations.push(index)
    if (text) byPlace.set(place, { text, at: claimAt, line: (claimAt ?? at)?.line, citations: [index] })
  }
  return [...byPlace.values()].toSorted((a, b) => (a.at?.start ?? 0) - (b.at?.start ?? 0))
}

/** Completes what a reader has found. This is the one place where citations are gathered into sentences. */
export function documentOf(
  found: Pick<DocumentCitations, 'citations'> & Partial<Omit<Document, 'sentences'>>,
): Document {
  return { withoutLinks: [], withoutEntries: [], warnings: [], ...found, sentences: sentencesOf(found.citations) }
}
