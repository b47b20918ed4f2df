// Which mentions make one link, and which of them gives it its status.
import { mapPaced } from '../async/pace.ts'
import { pageKey } from '../text/urls.ts'
import type { Citation } from '../types/citation.ts'
import { STATUSES } from '../types/status.ts'
import type { Verdict } from '../types/verdict.ts'

export interface Link {
  readonly leading: Verdict
  /** In the document's order. */
  readonly mentions: readonly Verdict[]
}

function rankOf({ status }: Verdict): number {
  return STATUSES.indexOf(status)
}

/**
 * One link for each inline link, and one for a list entry with all its markers. The markers share the entry's title, so
 * the entry is as good as the best of them: one whose quotation is on the page shows that it is the right page.
 */
export async function linksByPlace(verdicts: readonly Verdict[]): Promise<Link[]> {
  const links = new Map<unknown, { leading: Verdict; mentions: Verdict[] }>()
  await mapPaced(verdicts, (verdict) => {
    const { entry, url } = verdict.citation
    const key = entry ? `${entry.start} ${url}` : verdict
    const link = links.get(key) ?? { leading: verdict, mentions: [] }
    if (rankOf(verdict) < rankOf(link.leading)) link.leading = verdict
    link.mentions.push(verdict)
    links.set(key, link)
  })
  return [...links.values()]
}

/** In the order in which the links stand. An entry stands in its list, and not where it is first cited. */
export function inDocumentOrder(links: readonly Link[]): Link[] {
  const startOf = ({ leading: { citation } }: Link): number => (citation.entry ?? citation.at)?.start ?? 0
  return links.toSorted((a, b) => startOf(a) - startOf(b))
}

/** Whether an answer rests on a citation, and its search did not merely return it. */
export function backsAnswer({ namedIn }: Citation): boolean {
  return namedIn !== 'results'
}

export function isCited({ mentions }: Pick<Link, 'mentions'>): boolean {
  return mentions.some(({ citation }) => backsAnswer(citation))
}

function joined(leading: Verdict, links: readonly Link[]): Link {
  return { leading, mentions: links.flatMap(({ mentions }) => mentions) }
}

/** A page is one link, unless it is cited both truly and falsely: the false citation must not hide behind the true one. */
function linksOfPage(links: readonly Link[]): Link[] {
  const [best] = links.map(({ leading }) => leading).toSorted((a, b) => rankOf(a) - rankOf(b)) as [Verdict]
  const mismatches = links.filter(({ leading }) => leading.status === 'mismatch')
  // A mention with nothing to compare says nothing for the page, so it follows the mismatch.
  if (best.status !== 'verified') return [joined(mismatches[0]?.leading ?? best, links)]

  // An engine often gives a link's title as data, and only a number or a domain in the text of the same sentence.
  const falseCitations = mismatches.filter(isCited)
  const falseData = falseCitations.filter(({ leading }) => leading.citation.namedIn === 'data')
  const falseSentences = new Set(falseData.flatMap(({ leading }) => leading.citation.claimAt?.start ?? []))
  const isFalse = (link: Link): boolean => {
    const { status, citation } = link.leading
    const standsForFalseData =
      status === 'live' && !citation.namedIn && falseSentences.has(citation.claimAt?.start ?? -1)
    return standsForFalseData || (status === 'mismatch' && isCited(link))
  }
  const trueLinks = links.filter((link) => link.leading.status !== 'mismatch' && !isFalse(link))
  const [firstFalse] = falseCitations
  return [joined(best, trueLinks), ...(firstFalse ? [joined(firstFalse.leading, links.filter(isFalse))] : [])]
}

/** A search lists pages and not places. The cited ones come first, then its other hits, each by status. */
export function linksByPage(links: readonly Link[]): Link[] {
  const pages = Map.groupBy(links, ({ leading }) => pageKey(leading.url))
  return [...pages.values()]
    .flatMap(linksOfPage)
    .toSorted((a, b) => Number(isCited(b)) - Number(isCited(a)) || rankOf(a.leading) - rankOf(b.leading))
}
