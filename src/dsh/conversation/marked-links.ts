import { sourceOf } from '../../check/source.ts'
import { phrase } from '../../text/sanitize.ts'
import type { Citation } from '../../types/citation.ts'
import type { Verdict } from '../../types/verdict.ts'
import type { MarkedLink } from './protocol.ts'

/** A sentence or a quotation that is longer than this is kept cut, which bounds a mark's size. */
const MAX_TEXT_CHARS = 1000
/** A mark shows the passages of its sentences, and so needs little of any other. */
const SNIPPET_CHARS = 200

/** What it takes to check the link again. */
function kept({ url, title, linkText, quote, claim, claimAt }: Citation, shownUrl: string): Citation {
  const bounded = (text: string | undefined): string | undefined => phrase(text, MAX_TEXT_CHARS)
  return {
    url: url.length > shownUrl.length ? shownUrl : url,
    title: bounded(title),
    linkText: bounded(linkText),
    // A cut quotation would not be found on its page.
    quote: quote !== undefined && quote.length <= MAX_TEXT_CHARS ? quote : undefined,
    claim: bounded(claim),
    claimAt,
  }
}

export function markedLinkOf(verdict: Verdict): MarkedLink {
  const source = sourceOf(verdict, [verdict], SNIPPET_CHARS)
  const citation = kept(verdict.citation, source.citedUrl)
  const claims = verdict.claim && [{ ...verdict.claim, text: citation.claim ?? verdict.claim.text }]
  return { citation, source: { ...source, claims } }
}
