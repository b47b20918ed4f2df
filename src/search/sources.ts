import { sourceOf } from '../check/source.ts'
import { pageKey } from '../text/urls.ts'
import type { Source } from '../types/report.ts'
import { STATUSES } from '../types/status.ts'
import type { Verdict } from '../types/verdict.ts'
import type { Mention } from './verify-draft.ts'

/** A source of a report, and the mentions that it stands for. */
export interface Listing {
  readonly source: Source
  readonly mentions: readonly Mention[]
  /** The answer rests on it, and the search did not merely return it. */
  readonly cited: boolean
}

function isCited({ place }: Mention): boolean {
  return place !== 'listed'
}

function statusRank({ verdict }: Mention): number {
  return STATUSES.indexOf(verdict.status)
}

/**
 * Divides the mentions of one page into its sources, each with the mention that leads it first. A page is one source,
 * unless it is cited both truly and falsely: the false citation must not hide behind the true one.
 */
function divide(mentions: readonly Mention[]): Mention[][] {
  const best = mentions.toSorted((a, b) => statusRank(a) - statusRank(b))
  const mismatches = mentions.filter(({ verdict }) => verdict.status === 'mismatch')
  const others = best.filter(({ verdict }) => verdict.status !== 'mismatch')
  // A mention with nothing to compare says nothing for the page, so it follows the mismatch.
  if (best[0]?.verdict.status !== 'verified') return [[...mismatches, ...others]]
  const falseCitations = mismatches.filter(isCited)
  return falseCitations.length > 0 ? [others, falseCitations] : [others]
}

/** A draft's sources, best first. Within a status they keep the draft's order, which has the cited ones first. */
export function listSources(mentions: readonly Mention[], snippetMaxChars: number): Listing[] {
  const order = new Map(mentions.map((mention, index) => [mention, index]))
  const pages = Map.groupBy(mentions, ({ verdict }) => pageKey(verdict.url))
  const listings = [...pages.values()].flatMap(divide).map((group) => {
    const inOrder = group.toSorted((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
    const [leading] = group as [Mention]
    const verdicts = inOrder.map(({ verdict }) => verdict)
    const source = sourceOf(leading.verdict, verdicts, snippetMaxChars)
    return { source, mentions: inOrder, cited: group.some(isCited) }
  })
  const statusOrder = ({ source }: Listing): number => STATUSES.indexOf(source.status)
  return listings.toSorted((a, b) => statusOrder(a) - statusOrder(b))
}

/**
 * The verdicts by which the answer's links are rewritten. An engine often gives a link's title as data, and only a
 * number or a domain in the text: such a link is a mismatch when the citation that it stands for is one.
 */
export function verdictsInAnswer(mentions: readonly Mention[], listings: readonly Listing[]): Verdict[] {
  const mismatched = listings.filter(({ source }) => source.status === 'mismatch').flatMap((each) => each.mentions)
  const inMismatchedSource = new Set(mismatched)
  const sentenceAndPage = ({ verdict }: Mention): string => `${pageKey(verdict.url)} ${verdict.claim?.text}`
  const falseSpans = new Set(
    mismatched.filter(({ place, verdict }) => place === 'cited' && verdict.claim).map(sentenceAndPage),
  )
  return mentions
    .filter(({ place }) => place === 'answer')
    .map((mention) => {
      const standsForFalseSpan = mention.verdict.status === 'live' && falseSpans.has(sentenceAndPage(mention))
      const isMismatch = inMismatchedSource.has(mention) || standsForFalseSpan
      return isMismatch ? { ...mention.verdict, status: 'mismatch' } : mention.verdict
    })
}
