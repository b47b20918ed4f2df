import type { ClaimChecker } from '../check/claims.ts'
import { pageKey } from '../text/urls.ts'
import type { Mention } from './verify-draft.ts'

/** No answer has more citing sentences. The bound keeps a hostile reply from holding a search past its deadline. */
const MAX_SENTENCES = 200

/** Letters and digits only, since an engine's span and the answer's text differ in their marks and spaces. */
function wordsOf({ verdict }: Mention): string {
  return (verdict.citation.claim ?? '').replace(/[^\p{L}\p{N}]+/gu, '')
}

/** The mentions of each citing sentence. Where the engine gave a span for a page, the text's own sentence yields. */
function bySentence(mentions: readonly Mention[]): Mention[][] {
  const citing = mentions.filter(({ verdict }) => verdict.citation.claim)
  const spans = Map.groupBy(
    citing.filter(({ place }) => place !== 'answer'),
    ({ verdict }) => pageKey(verdict.url),
  )
  const sentenceOf = (mention: Mention): string => {
    const words = wordsOf(mention)
    if (mention.place !== 'answer') return words
    const spanWords = (spans.get(pageKey(mention.verdict.url)) ?? []).slice(0, MAX_SENTENCES).map(wordsOf)
    if (spanWords.includes(words)) return words
    return spanWords.find((span) => span.includes(words) || words.includes(span)) ?? words
  }
  return [...Map.groupBy(citing, sentenceOf).values()].slice(0, MAX_SENTENCES)
}

/** The mentions of a draft, each with the verdict on its sentence. */
export async function withClaims(
  mentions: readonly Mention[],
  checker: ClaimChecker,
  signal: AbortSignal,
): Promise<Mention[]> {
  await Promise.all(
    bySentence(mentions).map((ofSentence) =>
      checker.judge(
        { text: ofSentence[0]?.verdict.citation.claim ?? '', mentions: ofSentence.map(({ verdict }) => verdict) },
        signal,
      ),
    ),
  )
  const verdicts = await checker.finish(
    mentions.map(({ verdict }) => verdict),
    signal,
  )
  return mentions.map((mention, index) => ({ ...mention, verdict: verdicts[index] ?? mention.verdict }))
}
