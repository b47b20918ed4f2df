import type { Span } from '../../types/citation.ts'
import { PassageSentences, passagesOf } from './claims.ts'
import type { ParsedDocument } from './document.ts'
import { countWhile } from '../../text/sorted.ts'
import { lineNumbering } from './lines.ts'

export interface SpannedClaim {
  readonly claim: string
  readonly claimAt: Span
}

/** A span over more sentences than this is cut to its last ones, which stand nearest to the citation. */
const MAX_SENTENCES = 4

/**
 * A function that widens an engine's citation span, in UTF-16 offsets into its answer, to whole sentences as plain
 * text. A span that is empty, or covers only a link or a marker, gives the sentence that it stands in or after.
 */
export function claimFinder({ text, prose }: ParsedDocument): (start: number, end: number) => SpannedClaim | undefined {
  const lineOf = lineNumbering(text)
  const all = [...passagesOf(text, prose)].flatMap((passage) => {
    const sentences = new PassageSentences(text, passage)
    return Array.from(sentences.ranges(), (range) => ({ ...range, passageEnd: passage.end, sentences }))
  })
  return (start, end) => {
    const afterLast = countWhile(all, (sentence) => sentence.start < Math.max(end, 1))
    const first = countWhile(all, (sentence) => sentence.end <= start)
    const overlapping = all.slice(Math.max(first, afterLast - MAX_SENTENCES), afterLast)
    const before = all[afterLast - 1]
    // One character past the passage, for a span that begins on the line break after it.
    const backed = before && start <= before.passageEnd + 1 ? [before] : []
    const chosen = overlapping.length > 0 ? overlapping : backed
    const claim = chosen.flatMap((sentence) => sentence.sentences.claim(sentence) ?? []).join(' ')
    const from = chosen[0]?.start ?? 0
    return claim ? { claim, claimAt: { start: from, end: chosen.at(-1)?.end ?? from, line: lineOf(from) } } : undefined
  }
}
