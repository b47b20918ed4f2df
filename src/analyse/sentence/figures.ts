// Which figures of a statement are on none of its pages.
import { figuresIn } from '../../text/figures.ts'
import { compareFigures, isDate, yearOf } from '../../text/figures-compare.ts'
import { keysOfFigure, type Token } from '../../text/tokens.ts'
import type { Figure } from '../../types/figure.ts'
import type { PageIndex, Place } from '../passages/page-index.ts'
import type { Search } from '../passages/search.ts'
import type { Statement } from './statement.ts'

/** A bound such as "over 400", or a figure in another unit, is looked for in this many of the best sentences. */
const BEST_SENTENCES = 5
/** Of the sentences that have a figure's digits, this many are read. With more, it counts as on the page. */
const MAX_HOLDERS = 40

/** What of a figure is on none of the pages: all of it as written, or only its year. */
export interface MissingFigure {
  readonly token: Token
  readonly text: string
}

function figuresAt({ index, id }: Place): Figure[] {
  return index.tokensOf(id).flatMap(({ figure }) => figure ?? [])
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

function missingPart(token: Token, best: readonly Figure[], indexes: readonly PageIndex[]): string | undefined {
  const figure = token.figure as Figure
  if (best.some((stated) => compareFigures(figure, stated) === 'same')) return undefined
  if (indexes.some((index) => isPageDate(figure, index))) return undefined

  let lacking = token.text
  let holders = 0
  // A date's year is among its keys, and leads to no sentence that its day does not.
  const keys = keysOfFigure(figure).filter((key) => key === token.stem || key !== `#${yearOf(figure)}`)
  for (const index of indexes) {
    for (const id of new Set(keys.flatMap((key) => index.holdersOf(key)))) {
      holders += 1
      if (holders > MAX_HOLDERS) return undefined
      for (const stated of figuresAt({ index, id })) {
        const agreement = compareFigures(figure, stated)
        if (agreement === 'same' || (agreement === 'near' && keysOfFigure(stated).includes(token.stem)))
          return undefined
        if (agreement !== 'yearless' || !keysOfFigure(stated).includes(token.stem)) continue
        if (givesYear(index, yearOf(figure))) return undefined
        lacking = String(yearOf(figure))
      }
    }
  }
  return lacking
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
