// Which figures of a statement are on none of its pages.
import { figuresIn } from '../../text/figures.ts'
import { compareFigures, isDate, withSign, yearOf } from '../../text/figures-compare.ts'
import { keysOfFigure, type Token } from '../../text/tokens.ts'
import { wordSet } from '../../text/words.ts'
import type { Figure } from '../../types/figure.ts'
import type { Page } from '../../types/page.ts'
import { isTableRow, type PageIndex, type Place } from '../passages/page-index.ts'
import type { Search } from '../passages/search.ts'
import { oncePerPage } from '../per-page.ts'
import type { Statement } from './statement.ts'

/** A bound such as "over 400", or a figure in another unit, is looked for in this many of the best sentences. */
const BEST_SENTENCES = 5
/** Of the sentences that have a figure's digits, this many are read. With more, it counts as on the page. */
const MAX_HOLDERS = 100
/** Units that running text does not leave out, and that have few spellings. */
const ALWAYS_WRITTEN = wordSet('percent points usd cny eur gbp time')
const MAX_VALUE_TOKENS = 3

/** What of a figure is on none of the pages: all of it as written, or only its year. */
export interface MissingFigure {
  readonly token: Token
  readonly text: string
}

function figuresAt({ index, id }: Place): Figure[] {
  return index.tokensOf(id).flatMap(({ figure }) => figure ?? [])
}

const unshownFigures = oncePerPage((page: Page): Figure[] => page.unshown?.flatMap(figuresIn) ?? [])

/** A loss of 12 is also written -12. */
function hasSameSize(claimed: Figure, stated: Figure): boolean {
  return compareFigures(withSign(claimed, false), withSign(stated, false)) === 'same'
}

function dimensionOf({ values: [value] }: Figure): string | undefined {
  return value.kind === 'quantity' ? value.unit?.dimension : undefined
}

/** "One" and "first" often count nothing, and "three reasons" are the writer's own count. */
function needsSource({ text, figure }: Token): boolean {
  const [value] = figure?.values ?? []
  const isOwnCount = value?.kind === 'quantity' && !value.unit && value.value <= 10 && !/\d/.test(text)
  return figure !== undefined && !figure.weak && !isOwnCount
}

/** A news page says "today" or "this year" for its own date. */
export function isPageDate(figure: Figure, { page }: PageIndex): boolean {
  const [published] = isDate(figure) ? figuresIn(page.publishedAt ?? '') : []
  return published !== undefined && compareFigures(figure, published) === 'same'
}

/** A page that says "on 3 May" leaves the year to its own date, or to its other sentences. */
export function givesYear(index: PageIndex, year: number | undefined): boolean {
  return index.page.publishedAt?.startsWith(String(year)) === true || index.holdersOf(`#${year}`).length > 0
}

/** The figures of a sentence far from the statement's words, as far as they can be the one that is claimed. */
function figuresLike(claimed: Figure, place: Place): Figure[] {
  const { block } = place.index.sentence(place.id) ?? {}
  if (block?.furniture) return []
  const tokens = place.index.tokensOf(place.id)
  // A table, or a value on a line of its own, may have its unit elsewhere. In running text, a bare 3 is not 3 years.
  const needsUnit =
    ALWAYS_WRITTEN.has(dimensionOf(claimed) ?? '') && !isTableRow(block) && tokens.length > MAX_VALUE_TOKENS
  return tokens.flatMap(({ figure }) => (figure && (!needsUnit || dimensionOf(figure)) ? figure : []))
}

function missingPart(token: Token, best: readonly Figure[], indexes: readonly PageIndex[]): string | undefined {
  const figure = token.figure as Figure
  if (best.some((stated) => compareFigures(figure, stated) === 'same')) return undefined
  if (indexes.some((index) => isPageDate(figure, index))) return undefined
  if (indexes.some(({ page }) => unshownFigures(page).some((stated) => hasSameSize(figure, stated)))) return undefined

  // A date's year is among its keys, and leads to no sentence that its day does not.
  const keys = keysOfFigure(figure).filter((key) => key === token.stem || key !== `#${yearOf(figure)}`)
  const holders = indexes.flatMap((index) =>
    Array.from(new Set(keys.flatMap((key) => index.holdersOf(key))), (id) => ({ index, id })),
  )
  let lacking = token.text
  for (const place of holders.slice(0, MAX_HOLDERS)) {
    for (const stated of figuresLike(figure, place)) {
      const agreement = compareFigures(figure, stated)
      const hasSameDigits = keysOfFigure(stated).includes(token.stem)
      if (agreement === 'same' || (agreement === 'near' && (hasSameDigits || hasSameSize(figure, stated))))
        return undefined
      if (agreement !== 'yearless' || !hasSameDigits) continue
      if (givesYear(place.index, yearOf(figure))) return undefined
      lacking = String(yearOf(figure))
    }
  }
  return holders.length > MAX_HOLDERS ? undefined : lacking
}

/** A figure that a page gives for something else is not missing. */
export function missingFigures(statement: Statement, found: Search, indexes: readonly PageIndex[]): MissingFigure[] {
  const claimed = statement.tokens.filter(needsSource)
  if (claimed.length === 0) return []
  const best = [...new Set([...found.passage, ...found.hits.slice(0, BEST_SENTENCES)])].flatMap(figuresAt)
  return claimed.flatMap((token) => {
    const text = missingPart(token, best, indexes)
    return text ? [{ token, text }] : []
  })
}
