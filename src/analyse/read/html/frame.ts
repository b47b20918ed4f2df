// The first step towards the main text: set aside what the markup itself calls something else.
import { CLOSING_HEADINGS } from '../../../quirks/boilerplate.ts'
import { hasPhrase } from '../../../quirks/phrase.ts'
import { contains, type Range } from '../../../types/range.ts'
import { findHeadline } from './headline.ts'
import { isLink, type Line, type Outline, type Region } from './outline.ts'
import { type Cover, coverOf, highest, totalOf } from './ranges.ts'

// Markup lies: a `<div class="layout sidebar">` or an unclosed `<nav>` may hold the whole article. An element with
// these shares of the page's prose wraps the page, whatever it is called.
const WRAPPER_SHARE = { landmark: 0.95, named: 0.6, withHeadline: 0.2 }
/** The same for a page of little prose, as a share of all the text in `<main>`. */
const WRAPPER_TEXT_SHARE = 0.5
/** On a page with next to nothing, the footer has most of the text, and is still a footer. */
const MIN_WRAPPER_WEIGHT = 1500
/** With less prose than this beside them, the comments are what the page is about. */
const MIN_ARTICLE_WEIGHT = 1000
/** A hidden element with this much prose is a tab or a folded section. With less, it is a notice that waits for its moment. */
const MIN_PANEL_WEIGHT = 300
/** A section such as "Related articles" comes after some prose, and has links. */
const CLOSING_SECTION = { minProseBefore: 200, minLinkShare: 0.15 }
const MAX_CLOSING_HEADING_WEIGHT = 50

export interface Frame {
  readonly headline: number | undefined
  /** The page's `<main>`. */
  readonly main: Range | undefined
  /** An `<article>` holds the headline. */
  readonly isMarkedAsArticle: boolean
  readonly isFurniture: Cover
  /** Furniture, comments and lists of other pages: their dates and names are not the page's own. */
  readonly isForeign: Cover
  /** Foreign, or an extra such as a caption or an advertisement. */
  readonly isAside: Cover
}

export function isClosingHeading(line: Line | undefined): boolean {
  if (!line || line.weight >= MAX_CLOSING_HEADING_WEIGHT || isLink(line)) return false
  return hasPhrase(line.text, CLOSING_HEADINGS)
}

function lineRange(index: number | undefined): Range | undefined {
  return index === undefined ? undefined : { start: index, end: index + 1 }
}

/** The elements that a browser's reader would call navigation, side bar or footer. */
function findLandmarks({ lines, regions }: Outline, main: Range | undefined): Region[] {
  const proseIn = totalOf(lines, (line) => line.prose)
  const headlinesIn = totalOf(lines, (line) => Number(line.shape.kind === 'heading' && line.shape.level === 1))
  const allProse = proseIn({ start: 0, end: lines.length })
  return regions.filter((region) => {
    if (region.part !== 'landmark' || contains(region, main)) return false
    const hasAllProse = proseIn(region) > WRAPPER_SHARE.landmark * allProse
    const isArticle = proseIn(region) > MIN_WRAPPER_WEIGHT || headlinesIn(region) > 0
    return !(hasAllProse && isArticle)
  })
}

function findClosingSections({ lines, regions }: Outline, headline: number | undefined): Region[] {
  if (headline === undefined) return []
  const proseIn = totalOf(lines, (line) => line.prose)
  const textIn = totalOf(lines, (line) => line.weight)
  const linksIn = totalOf(lines, (line) => line.weight * line.linkShare)
  return regions.filter(
    (region) =>
      linksIn(region) > CLOSING_SECTION.minLinkShare * textIn(region) &&
      proseIn({ start: headline, end: region.start }) > CLOSING_SECTION.minProseBefore &&
      region.end - region.start > 1 &&
      isClosingHeading(lines[region.start]),
  )
}

export function findFrame(outline: Outline, titles: readonly string[], isThread: boolean): Frame {
  const { lines, regions } = outline
  const page: Range = { start: 0, end: lines.length }
  const regionsOf = (part: Region['part']): Region[] => regions.filter((region) => region.part === part)

  const main = highest(
    regionsOf('main'),
    totalOf(lines, (line) => line.weight),
  )
  const landmarks = findLandmarks(outline, main)
  const inLandmark = coverOf(landmarks, lines.length)
  const headline = findHeadline(lines, titles, inLandmark)
  const proseIn = totalOf(lines, (line, index) => (inLandmark(index) ? 0 : line.prose))
  const textIn = totalOf(lines, (line, index) => (inLandmark(index) ? 0 : line.weight))
  const holdsHeadline = (region: Range): boolean => contains(region, lineRange(headline))
  const holdsCore = (region: Range): boolean => holdsHeadline(region) || contains(region, main)

  function wrapsPage(region: Region): boolean {
    if (contains(region, main)) return true
    const share = holdsHeadline(region) ? WRAPPER_SHARE.withHeadline : WRAPPER_SHARE.named
    if (proseIn(region) > share * proseIn(page)) return true
    const isCentral = holdsHeadline(region) || (main !== undefined && contains(main, region))
    return isCentral && textIn(region) > WRAPPER_TEXT_SHARE * textIn(main ?? page)
  }

  const articles = regionsOf('article').concat(regionsOf('body'))
  const article = highest(articles, proseIn)
  const namedFurniture = regionsOf('furniture').filter((region) => {
    const hasSubstance = holdsCore(region) || contains(region, article) || textIn(region) > MIN_ARTICLE_WEIGHT
    return !(hasSubstance && wrapsPage(region))
  })
  const furniture = [...landmarks, ...namedFurniture]
  const closingSections = findClosingSections(outline, headline)
  const hidden = regionsOf('hidden').filter((region) => proseIn(region) < MIN_PANEL_WEIGHT)
  const extras = [...regionsOf('extra'), ...hidden].filter((region) => !wrapsPage(region))
  const comments = regionsOf('comments').filter((region) => !holdsCore(region))

  const besideArticle = coverOf([...furniture, ...closingSections, ...extras, ...comments], lines.length)
  const articleProseIn = totalOf(lines, (line, index) => (besideArticle(index) ? 0 : line.prose))
  const commentsAreText = isThread || articleProseIn(page) < MIN_ARTICLE_WEIGHT
  const foreign = [...furniture, ...closingSections, ...(commentsAreText ? [] : comments)]
  return {
    headline,
    main,
    isMarkedAsArticle: regionsOf('article').some(holdsHeadline),
    isFurniture: coverOf(furniture, lines.length),
    isForeign: coverOf(foreign, lines.length),
    isAside: coverOf([...foreign, ...extras], lines.length),
  }
}
