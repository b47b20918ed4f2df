// Finds what stands in the place of a page's content. Words alone misfire: most good pages hold "404" somewhere, and
// many a password field. So each rule wants its words in a prominent place, on a page with little text of its own.
import { hasPhrase, withoutPhrases } from '../../quirks/phrase.ts'
import {
  CHALLENGE,
  CHALLENGE_TITLES,
  CONSENT,
  CONSENT_TITLES,
  LOGIN,
  LOGIN_NEEDED,
  LOGIN_TITLES,
  NEEDS_SCRIPTS,
} from '../../quirks/phrases/walls.ts'
import { words } from '../../text/tokens.ts'
import { fold } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { oncePerPage } from '../per-page.ts'
import { hasNotFoundTitle, isNotFoundPage, isNotFoundTitle, titleParts } from './not-found.ts'
import { isOwn, type Outline, outlineOf } from './outline.ts'
import { MAX_TITLE_CHARS } from './page-titles.ts'
import { isParkedPage, saysParked } from './parked.ts'
import { hasOwnHeadline, SIZES } from './shape.ts'

/** A `shell` is a page that is empty until its scripts have run. */
export type Wall = 'challenge' | 'login' | 'consent' | 'not-found' | 'parked' | 'shell'

/** A wall names itself in one of its first few headings, down to this level. */
const PROMINENT_HEADINGS = { count: 4, level: 3 }

const SENTENCE_WORDS = 7
/** In the headline of an article on a wall, more than this share of the letters is no wall's wording. */
const OWN_WORDING_SHARE = 0.6

/** What the rules look at. */
interface View extends Outline {
  readonly page: Page
  readonly url: URL
  readonly title: string
  /** The first prominent headings. */
  readonly names: readonly string[]
  /** The page's first lines. */
  readonly text: string
  readonly isArticle: boolean
}

function viewOf(page: Page, url: URL): View {
  const outline = outlineOf(page)
  const names = outline.headings
    .filter((heading) => isOwn(heading) && (heading.level ?? 1) <= PROMINENT_HEADINGS.level)
    .slice(0, PROMINENT_HEADINGS.count)
    .map(({ text }) => text.slice(0, MAX_TITLE_CHARS))
  const text = outline.lines.map((line) => line.text).join('\n')
  return { ...outline, page, url, title: page.titles[0] ?? '', names, text, isArticle: hasOwnHeadline(page, url) }
}

function namesChallenge(title: string): boolean {
  return titleParts(title).some((part) => hasPhrase(part, CHALLENGE_TITLES) || hasPhrase(part, CHALLENGE))
}

function namesLogin(title: string): boolean {
  return titleParts(title).some((part) => hasPhrase(part, LOGIN_TITLES))
}

/** Whether a title is itself a wall's. Indexes do store such titles, and matching one verifies nothing. */
export function isWallTitle(title: string, url: URL): boolean {
  const start = title.slice(0, MAX_TITLE_CHARS)
  return isNotFoundTitle(start) || saysParked(start, url) || namesChallenge(start) || namesLogin(start)
}

/** An article on rate limits or captchas: its headline is in its title, and is mostly words of its own. */
function isAboutChallenges({ page, url, title }: View): boolean {
  return hasOwnHeadline(page, url, (headline) => {
    const ownLetters = fold(withoutPhrases(headline, [...CHALLENGE_TITLES, ...CHALLENGE])).length
    return title.includes(headline) && ownLetters > OWN_WORDING_SHARE * fold(headline).length
  })
}

function isChallenge(view: View): boolean {
  const { page, title, names, ownWeight, totalWeight } = view
  const isSmall = ownWeight < SIZES.fullWall
  if (hasPhrase(title, CHALLENGE_TITLES)) return isSmall || names.some((name) => hasPhrase(name, CHALLENGE))
  if (!isSmall || isAboutChallenges(view)) return false
  if ([title, ...names].some(namesChallenge)) return true
  if (totalWeight >= SIZES.fullWall) return false
  const isBare = ownWeight < SIZES.notice && !view.isArticle && !hasNotFoundTitle(page, view.url)
  return hasPhrase(view.text, CHALLENGE) || (isBare && page.marks.has('challenge'))
}

/** An article such as "Log in to your router in three steps". A wall's headline is short, or has its form beside it. */
function hasSentenceForHeadline({ page, url, title, proseWeight }: View): boolean {
  const isSentence = (headline: string): boolean => words(headline).length >= SENTENCE_WORDS && title.includes(headline)
  return !page.password && proseWeight >= SIZES.empty && hasOwnHeadline(page, url, isSentence)
}

function isLogin({ page, title, names, text, ownWeight, totalWeight, isArticle }: View): boolean {
  if (ownWeight > SIZES.fullWall) return false
  const [headline = ''] = names
  if (namesLogin(title) || namesLogin(headline)) return true
  // An article may have a box to log in beside it, with a heading of its own.
  const prominent = isArticle ? [title, headline] : [title, ...names]
  if (page.password && prominent.some((name) => hasPhrase(name, LOGIN))) return true
  if (ownWeight >= SIZES.notice) return false
  // A forum that is filled by scripts may hold a hidden form, so the page must also show words for logging in.
  const isBare = page.password && totalWeight < SIZES.fullWall && !isArticle
  const isOnlyForm = isBare && ownWeight > 0 && page.blocks.some((block) => hasPhrase(block.text, LOGIN))
  return isOnlyForm || hasPhrase(text, LOGIN_NEEDED)
}

function isConsent({ title, names, text, ownWeight, proseWeight }: View): boolean {
  const [headline = ''] = names
  // These list their purposes at length.
  if (ownWeight < 2 * SIZES.fullWall && [title, headline].some((name) => hasPhrase(name, CONSENT_TITLES))) return true
  return ownWeight < SIZES.notice && proseWeight < SIZES.empty && hasPhrase(text, CONSENT)
}

function isShell({ page, text, ownWeight, proseWeight, totalWeight, isArticle }: View): boolean {
  if (totalWeight === 0) return true
  // A list of links has little text of its own too, but much in all.
  if (ownWeight >= SIZES.notice || totalWeight >= 2 * SIZES.fullWall) return false
  if (proseWeight < SIZES.empty && hasPhrase(text, NEEDS_SCRIPTS)) return true
  if (!page.scripted || isArticle) return false
  return ownWeight < SIZES.empty || page.titles.length === 0
}

/** Walls that hide a page come before those that deny one, since only the latter drop it. */
function findWall(page: Page, url: URL): Wall | undefined {
  if (page.format === 'pdf' || page.flaw === 'garbled') return undefined
  if (page.format === 'text') {
    const { lines, totalWeight } = outlineOf(page)
    const isNotice = totalWeight < SIZES.empty && lines.some(({ text }) => isNotFoundTitle(text))
    return isNotice && page.complete ? 'not-found' : undefined
  }
  const view = viewOf(page, url)
  if (isChallenge(view)) return 'challenge'
  // The other walls are told by how little text there is, which is not known of a page that is cut off.
  if (page.flaw === 'cut') return undefined
  if (isParkedPage(page, url)) return 'parked'
  // Sites word a private page as "not available: log in", so a not-found notice under a login title is a login.
  if (isNotFoundPage(page, url) && !namesLogin(view.title)) return 'not-found'
  if (hasSentenceForHeadline(view)) return undefined
  if (isLogin(view)) return 'login'
  if (isConsent(view)) return 'consent'
  return isShell(view) ? 'shell' : undefined
}

const wallFound = oncePerPage((page: Page, url: URL) => ({ wall: findWall(page, url) }))

export function wallOf(page: Page, url: URL): Wall | undefined {
  return wallFound(page, url).wall
}
