/** Gathers what some pages say of a sentence. `judge.ts` draws the verdict from it. */
import { checkFigures, type FigureCheck } from './figures.ts'
import { LineReader } from './lines.ts'
import { absentNames } from './names.ts'
import type { PageIndex } from './page-index.ts'
import { type Coverage, coverageOf } from './score.ts'
import { type Search, search } from './search.ts'
import type { Name, Statement } from './statement.ts'
import { compareWording, type Difference } from './wording.ts'

/** Besides the passage, this many sentences are read for one that says the same without a denial. */
const RUNNERS_UP = 2

export interface Findings {
  readonly statement: Statement
  readonly found: Search
  readonly coverage: Coverage
  /** The figures and dates that the pages do not state for the same thing. */
  readonly doubtfulFigures: readonly FigureCheck[]
  readonly missingNames: readonly Name[]
  readonly differences: readonly Difference[]
}

/** A page need not have a word such as "one", unless it has another number in that place. */
function isDoubtful({ stated, rival, figure }: FigureCheck): boolean {
  return rival !== undefined || (!stated && !figure.weak)
}

export function examine(statement: Statement, indexes: readonly PageIndex[]): Findings {
  const found = search(statement, indexes)
  const reader = new LineReader()
  const lines = found.passage.map((hit) => reader.read(hit))
  const [best, ...rest] = found.hits.slice(0, 1 + RUNNERS_UP)
  const runnersUp = rest.filter(({ terms }) => terms.length >= (best?.terms.length ?? 0)).map((hit) => reader.read(hit))
  const figures = checkFigures(statement, found, reader)
  const { inOrder, differences } = compareWording(statement, lines, runnersUp)
  const passageText = found.passage.map(({ index, id }) => index.textOf(id)).join(' ')
  const names = absentNames(statement, found, passageText)
  const statedFigures = figures.filter(({ stated }) => stated).map(({ token }) => token)
  const confirmed = new Set([...statedFigures, ...names.respelt.flatMap(({ tokens }) => tokens)])
  return {
    statement,
    found,
    coverage: { ...coverageOf(statement, found, lines, confirmed), inOrder },
    doubtfulFigures: figures.filter(isDoubtful),
    missingNames: names.missing,
    differences,
  }
}
