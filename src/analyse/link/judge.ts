import { siteOf } from '../../text/urls.ts'
import type { Citation } from '../../types/citation.ts'
import type { Answered } from '../../types/fetched.ts'
import type { Page } from '../../types/page.ts'
import type { Verdict } from '../../types/verdict.ts'
import { mayBeCatchAll } from './catch-all.ts'
import { type Comparison, evidenceOf } from './evidence.ts'
import type { Likeness } from './likeness.ts'
import { hasNotFoundTitle } from './not-found.ts'
import { outlineOf } from './outline.ts'
import { shownTitle } from './page-titles.ts'
import { wallRedirectedTo, wasSentHome } from './redirects.ts'
import { type Ruling, statusOfCode, WALL_RULINGS } from './rulings.ts'
import { hasOwnHeadline, isThin, SIZES } from './shape.ts'
import { type Wall, wallOf } from './walls.ts'

export interface Judgement extends Pick<Verdict, 'url' | 'status' | 'reason' | 'title' | 'publishedAt' | 'passage'> {
  /** The site may serve this page for any address. `judgeBySibling` can tell. */
  readonly unsettled?: true
}

function fails(finding: Likeness): boolean {
  return finding === 'altered' || finding === 'differs'
}

/** The ruling where the title or the quote is on the page. A true half does not vouch for a false one. */
function ruleOnMatch({ title, quote }: Comparison): Ruling | undefined {
  if (title === 'match') {
    if (quote === 'altered') return { status: 'mismatch', reason: { code: 'quote-missing' } }
    // It is the right page, and it may have been edited since it was quoted.
    if (quote === 'differs') return { status: 'live', reason: { code: 'quote-missing' } }
    if (quote === 'unsure') return { status: 'live', reason: { code: 'partial-match' } }
    return { status: 'verified', reason: { code: 'title-matches' } }
  }
  if (quote !== 'match') return undefined
  // Sites do replace headlines, so a quote outweighs a title that is another one altogether.
  if (title === 'altered') return { status: 'live', reason: { code: 'partial-match' } }
  return { status: 'verified', reason: { code: 'quote-found' } }
}

/** The ruling on a real page that has neither the title nor the quote. */
function ruleOnRest({ title, quote }: Comparison, page: Page): Ruling {
  if (title === 'unsure' && !fails(quote)) return { status: 'live', reason: { code: 'partial-match' } }
  if (quote === 'unsure') return { status: 'live', reason: { code: 'partial-match' } }
  if (fails(title)) return { status: 'mismatch', reason: { code: 'other-title' } }
  if (fails(quote)) return { status: 'mismatch', reason: { code: 'quote-missing' } }
  if (page.complete) return { status: 'live' }
  return { status: 'live', reason: { code: page.flaw === 'cut' ? 'page-cut' : 'not-decoded' } }
}

/** An article is no wall, whatever the address that it was moved to looks like. */
function wallByAddress(cited: URL, final: URL, page: Page): Wall | undefined {
  const isArticle = hasOwnHeadline(page, final) && outlineOf(page).proseWeight >= SIZES.notice && !page.password
  return isArticle ? undefined : wallRedirectedTo(cited, final)
}

/** The evidence, less what such a page cannot show. */
function admissibleEvidence(citation: Citation, cited: URL, final: URL, page: Page, wall?: Wall): Comparison {
  const { title, quote } = evidenceOf(citation, page, final, wall !== undefined)
  const isHome = wasSentHome(cited, final)
  // A page may have become another site's home page, which its title can show. A quote there may be a teaser.
  const titleCounts = !isHome || siteOf(cited) !== siteOf(final)
  // A wall's words are not the page's. A shell may have the page's title and description, and lacks the rest.
  const quoteCounts = !isHome && (!wall || (wall === 'shell' && quote === 'match'))
  return { title: titleCounts ? title : 'nothing', quote: quoteCounts ? quote : 'nothing' }
}

function judgePage(citation: Citation, cited: URL, answer: Answered<Page>, page: Page): Judgement {
  const final = new URL(answer.url)
  const read = (ruling: Ruling): Judgement => ({
    ...ruling,
    url: final.href,
    title: shownTitle(page),
    publishedAt: page.publishedAt,
  })
  const unread = (ruling: Ruling): Judgement => ({ ...ruling, url: cited.href })
  const wall = answer.challenged ? 'challenge' : wallOf(page, final)
  const evidence = admissibleEvidence(citation, cited, final, page, wall)
  // Scripts may be what brings the quoted words.
  const needsScripts = fails(evidence.quote) && isThin(page, final)

  const matched = ruleOnMatch(needsScripts ? { ...evidence, quote: 'nothing' } : evidence)
  if (matched) return read(matched)
  if (answer.broken) return unread({ status: 'unreachable', reason: answer.broken })
  if (wall && wall !== 'shell') return unread(WALL_RULINGS[wall])
  const redirectedTo = wallByAddress(cited, final, page)
  if (redirectedTo) return unread(WALL_RULINGS[redirectedTo])
  if (wasSentHome(cited, final)) return unread({ status: 'dead', reason: { code: 'redirected-home' } })
  if (wall || (needsScripts && !fails(evidence.title))) return unread(WALL_RULINGS.shell)

  const ruling = ruleOnRest(evidence, page)
  const isUnsettled = ruling.status === 'live' ? mayBeCatchAll(page, final) : hasNotFoundTitle(page, final)
  return isUnsettled ? { ...read(ruling), unsettled: true } : read(ruling)
}

function ruleOnHttpError({ status, challenged, page, url }: Answered<Page>): Ruling {
  const isChallenge = challenged || (page && wallOf(page, new URL(url)) === 'challenge')
  if (isChallenge) return { status: 'blocked', reason: { code: 'bot-challenge', status } }
  return { status: statusOfCode(status), reason: { code: 'http', status } }
}

/** The verdict on one mention of a page. Pure. */
export function judgeCitation(citation: Citation, cited: URL, fetched: Answered<Page>): Judgement {
  if (fetched.status < 200 || fetched.status > 299) return { ...ruleOnHttpError(fetched), url: cited.href }
  if (fetched.page) return judgePage(citation, cited, fetched, fetched.page)
  if (fetched.challenged) return { ...WALL_RULINGS.challenge, url: cited.href }
  const reason = fetched.unread ?? fetched.broken ?? { code: 'file', type: fetched.type }
  return { status: 'live', url: fetched.url, reason }
}
