// Finds a page's main text: the element with most of the prose and least of the rest, without its asides and link lists.
// The numbers were tuned on saved pages; docs/measurements.md has the method and the result.
import { SPECIFICATION_HEADINGS, THREAD_ADDRESSES } from '../../../quirks/boilerplate.ts'
import { hasPhrase } from '../../../quirks/phrase.ts'
import type { Range } from '../../../types/range.ts'
import { findFrame, type Frame, isClosingHeading } from './frame.ts'
import { isLink, type Line, type Outline, type Region } from './outline.ts'
import { type Cover, coverOf, highest, type Total, totalOf } from './ranges.ts'

/** A shorter line may well stand twice in a text. A longer one is a copy for another screen size, or a pull quote. */
const MIN_COPY_WEIGHT = 40
/** What prose counts for above the headline; under a link, where it sums up another page; and as a short reply. */
const PROSE_VALUE = { aboveHeadline: 0.5, teaser: 0.25, shortReply: 0.5 }
const MIN_REPLY_WEIGHT = 20
/** What each letter of other text costs an element. A link costs its whole weight. */
const CLUTTER_COST = { aside: 0.1, linkInProse: 0.3, fragment: 0.2, perFragment: 3 }
/** A thread has names, dates and buttons between its posts, so its clutter counts for less. */
const THREAD_CLUTTER = 0.2
/** Below 1, an element that is clean beats one that has a little more of the prose. */
const RECALL_POWER = 0.6
const PART_BONUS: Partial<Record<NonNullable<Region['part']>, number>> = { body: 1.2, article: 1.1 }
/** An element that ends before the headline, or that leaves out this much prose after it, is less likely. */
const DETACHED = { proseLeftOut: 600, factor: 0.7 }
/** Prose that follows the headline this closely, and this purely, is an article however short. */
const SHORT_ARTICLE = { maxGap: 500, minProse: 150, minProseShare: 0.7 }
/** A page whose best prose is so little, and so small a share of its text, lists things: products, posts, results. */
const LISTING = { maxProse: 5000, maxProseShare: 0.35, minLinkShare: 0.5 }
/** Lines with these shares of links and buttons are navigation: a group of lines, and a paragraph by itself. */
const NAVIGATION_SHARE = { group: 0.6, paragraph: 0.9, control: 0.6 }
/** The most that is cut off, as a share of the text: above the headline, or after a closing heading. */
const MAX_TRIM = 0.25
const MAX_LEDE_LINES = 10
/** A fragment that comes this often in a thread or a listing is a button or a label. */
const LABEL_REPEATS = 3

export interface MainText extends Frame, Range {
  readonly isMain: Cover
  readonly isListing: boolean
}

/** The lines that are left when the frame is set aside, and measures of them. */
interface Candidates {
  readonly lines: readonly Line[]
  readonly has: Cover
  readonly proseIn: Total
  readonly textIn: Total
  readonly linksIn: Total
  readonly clutterIn: Total
}

function clutterOf(line: Line): number {
  const links = line.weight * line.linkShare
  if (line.prose > 0 || line.shape.kind === 'heading') return CLUTTER_COST.linkInProse * links
  return links + CLUTTER_COST.fragment * line.weight + CLUTTER_COST.perFragment
}

/** People post fragments. The fragments around their posts are dates and counts. */
function isShortReply(line: Line): boolean {
  return line.prose === 0 && line.weight >= MIN_REPLY_WEIGHT && !isLink(line) && !/\d/.test(line.text)
}

function findCandidates(lines: readonly Line[], { isAside, headline = 0 }: Frame, isThread: boolean): Candidates {
  const seen = new Set<string>()
  function isKept(line: Line, index: number): boolean {
    if (isAside(index) || line.isSmallPrint) return false
    if (line.weight < MIN_COPY_WEIGHT || line.shape.kind === 'code' || line.shape.kind === 'row') return true
    const isCopy = seen.has(line.text)
    seen.add(line.text)
    return !isCopy
  }
  const kept = lines.map(isKept)

  function isLinkedHeading(index: number): boolean {
    const line = lines[index]
    return index !== headline && line?.shape.kind === 'heading' && isLink(line)
  }

  function proseValue(line: Line, index: number): number {
    if (index < headline) return PROSE_VALUE.aboveHeadline * line.prose
    if (isThread && isShortReply(line)) return PROSE_VALUE.shortReply * line.weight
    const isTeaser = isLinkedHeading(index - 1) || isLinkedHeading(index - 2)
    return isTeaser ? PROSE_VALUE.teaser * line.prose : line.prose
  }

  const keptTotal = (measure: (line: Line, index: number) => number): Total =>
    totalOf(lines, (line, index) => (kept[index] ? measure(line, index) : 0))
  return {
    lines,
    has: (index) => kept[index] === true,
    proseIn: keptTotal(proseValue),
    textIn: keptTotal((line) => line.weight),
    linksIn: keptTotal((line) => line.weight * (line.linkShare + line.controlShare)),
    clutterIn: totalOf(lines, (line, index) => (isAside(index) ? CLUTTER_COST.aside * line.weight : clutterOf(line))),
  }
}

/** The element that best balances having all the prose against having nothing else. */
function findContainer(regions: readonly Region[], candidates: Candidates, frame: Frame, isThread: boolean): Range {
  const { proseIn, clutterIn, lines } = candidates
  const { headline } = frame
  const page: Region = { start: 0, end: lines.length, part: undefined }
  const allProse = proseIn(page)

  function isDetached({ start, end }: Range): boolean {
    if (headline === undefined) return false
    return end <= headline || proseIn({ start: headline, end: start }) > DETACHED.proseLeftOut
  }

  function score(region: Region): number {
    const prose = proseIn(region)
    if (prose === 0) return 0
    const clutter = clutterIn(region) * (isThread ? THREAD_CLUTTER : 1)
    const recall = prose / allProse
    const precision = prose / (prose + clutter)
    // In a thread, each post is marked as an article.
    const bonus = region.part && !isThread ? (PART_BONUS[region.part] ?? 1) : 1
    return recall ** RECALL_POWER * precision * bonus * (isDetached(region) ? DETACHED.factor : 1)
  }

  return highest([...regions, page], score) ?? page
}

function isArticleUnderHeadline(container: Range, { proseIn, textIn }: Candidates, frame: Frame): boolean {
  const { headline } = frame
  // A site that marks its `<main>` marks its articles too. Otherwise the prose introduces a listing.
  if (frame.main && !frame.isMarkedAsArticle) return false
  if (headline === undefined || container.end <= headline) return false
  const prose = proseIn(container)
  const isClose = textIn({ start: headline, end: container.start }) < SHORT_ARTICLE.maxGap
  return isClose && prose > SHORT_ARTICLE.minProse && prose > SHORT_ARTICLE.minProseShare * textIn(container)
}

function afterHeadline(range: Range, { proseIn }: Candidates, { headline }: Frame): Range {
  if (headline === undefined || headline <= range.start || headline >= range.end) return range
  const above = proseIn({ start: range.start, end: headline })
  return above <= MAX_TRIM * proseIn(range) ? { start: headline, end: range.end } : range
}

function beforeClosingHeading(range: Range, { lines, has, proseIn }: Candidates): Range {
  for (let index = range.start; index < range.end; index += 1) {
    const line = lines[index]
    if (line?.shape.kind !== 'heading' || !has(index)) continue
    const isNearEnd = proseIn({ start: index, end: range.end }) < MAX_TRIM * proseIn(range)
    if (isNearEnd && isClosingHeading(line)) return { start: range.start, end: index }
  }
  return range
}

/** Leaves out the groups of links that stand within an article. */
function findLinkGroups(regions: readonly Region[], range: Range, { linksIn, textIn, lines }: Candidates): Cover {
  const groups = regions.filter((region) => {
    const size = region.end - region.start
    return size > 1 && size < range.end - range.start && linksIn(region) > NAVIGATION_SHARE.group * textIn(region)
  })
  return coverOf(groups, lines.length)
}

/** Fragments such as "Reply" or "Add to cart". One with a figure may be a price, and stays. */
function findLabels(lines: readonly Line[], { start, end }: Range): ReadonlySet<string> {
  const counts = new Map<string, number>()
  const labels = new Set<string>()
  for (const { text, prose, shape } of lines.slice(start, end)) {
    if (prose > 0 || shape.kind === 'heading') continue
    const count = (counts.get(text) ?? 0) + 1
    counts.set(text, count)
    if (count === LABEL_REPEATS && !/\d/.test(text)) labels.add(text)
  }
  return labels
}

/** A product's data has little prose, and often stands outside the element with the description. */
function findSpecifications({ lines, regions }: Outline, text: Range, frame: Frame): Cover {
  const found: Range[] = regions.filter(({ part }) => part === 'specifications')
  for (const [start, line] of lines.entries()) {
    if (!line.shape.startsTable) continue
    let end = start + 1
    while (lines[end]?.shape.kind === 'row' && !lines[end]?.shape.startsTable) end += 1
    const above = lines[start - 1]
    const hasTitle = above !== undefined && above.prose === 0 && !isLink(above)
    const followsText = start >= text.end && start - text.end <= Number(hasTitle) && !frame.isAside(start)
    const isNamed = hasTitle && hasPhrase(above.text, SPECIFICATION_HEADINGS)
    if (isNamed || (followsText && !isLink(line))) found.push({ start: start - Number(hasTitle), end })
  }
  return coverOf(found, lines.length)
}

export function findMainText(outline: Outline, titles: readonly string[], url: URL): MainText {
  const { lines, regions } = outline
  const isThread = hasPhrase(url.hostname + url.pathname, THREAD_ADDRESSES)
  const frame = findFrame(outline, titles, isThread)
  const candidates = findCandidates(lines, frame, isThread)
  const { proseIn, textIn, linksIn } = candidates

  const best = findContainer(regions, candidates, frame, isThread)
  const whole = frame.main ?? { start: frame.headline ?? 0, end: lines.length }
  const hasLittleProse = proseIn(best) < Math.min(LISTING.maxProse, LISTING.maxProseShare * textIn(whole))
  const isArticle = isThread || isArticleUnderHeadline(best, candidates, frame)
  const takesWhole = proseIn(best) === 0 || (hasLittleProse && !isArticle)
  const container = takesWhole ? whole : best
  const isListing = takesWhole || linksIn(container) > LISTING.minLinkShare * textIn(container)

  const fromHeadline = afterHeadline(container, candidates, frame)
  const range = isListing ? fromHeadline : beforeClosingHeading(fromHeadline, candidates)
  const inLinkGroup = findLinkGroups(isListing ? [] : regions, container, candidates)
  const labels = isListing || isThread ? findLabels(lines, range) : undefined
  const inSpecifications = findSpecifications(outline, range, frame)

  /** A summary often stands between the headline and the element with the text. */
  function isLede(line: Line, index: number): boolean {
    const { headline = Infinity } = frame
    const isBetween = index > headline && index < range.start && range.start - headline < MAX_LEDE_LINES
    return isBetween && line.prose > 0
  }

  function isMain(index: number): boolean {
    const line = lines[index]
    if (index === frame.headline) return true
    if (line && inSpecifications(index) && !frame.isForeign(index) && line.controlShare + line.linkShare < 1)
      return true
    if (!line || !candidates.has(index)) return false
    if (index < range.start || index >= range.end) return isLede(line, index)
    if (inLinkGroup(index) || labels?.has(line.text)) return false
    // The questions of a FAQ are buttons that unfold their answers.
    if (line.controlShare > NAVIGATION_SHARE.control) return /[?？]$/.test(line.text)
    return isListing || line.shape.kind !== 'paragraph' || line.linkShare <= NAVIGATION_SHARE.paragraph
  }

  return { ...frame, start: range.start, end: range.end, isMain, isListing }
}
