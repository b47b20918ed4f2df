import { isLink, type Line } from './outline.ts'
import type { Cover } from './ranges.ts'

/** Even the largest menus end before this. */
const MAX_SEARCH_LINES = 3000
const MIN_WEIGHT = 6
const MAX_WEIGHT = 300
/** A line repeats a title if it makes up this much of it. The rest is the name of the site or section. */
const MIN_TITLE_SHARE = 0.35

/** What speaks for a line and against it. An `<h1>` is enough, and so is the text of a title. */
const POINTS = { repeatsTitle: 1.5, firstLevel: 2, otherLevel: 0.7, inLandmark: -1 }
const MIN_POINTS = 1.5
/** Pages repeat their headline further down, so a later line must be clearly better. */
const MIN_LEAD = 0.3

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')
}

/** The index of the line that is the page's headline. */
export function findHeadline(lines: readonly Line[], titles: readonly string[], inLandmark: Cover): number | undefined {
  const names = titles.map(lettersOf).filter(Boolean)
  const longestTitle = Math.max(0, ...titles.map((title) => title.length))

  function titlePoints(text: string): number {
    if (text.length > longestTitle) return 0
    const letters = lettersOf(text)
    const share = Math.max(0, ...names.map((name) => (name.includes(letters) ? letters.length / name.length : 0)))
    return share > MIN_TITLE_SHARE ? POINTS.repeatsTitle + share : 0
  }

  let headline: number | undefined
  let best = 0
  for (const [index, line] of lines.slice(0, MAX_SEARCH_LINES).entries()) {
    const isHeading = line.shape.kind === 'heading'
    if (line.weight < MIN_WEIGHT || line.weight > MAX_WEIGHT) continue
    if (!isHeading && (isLink(line) || inLandmark(index))) continue

    let points = titlePoints(line.text) - line.linkShare
    if (isHeading) points += line.shape.level === 1 ? POINTS.firstLevel : POINTS.otherLevel
    if (inLandmark(index)) points += POINTS.inLandmark
    if (points >= MIN_POINTS && points > best + MIN_LEAD) {
      headline = index
      best = points
    }
  }
  return headline
}
