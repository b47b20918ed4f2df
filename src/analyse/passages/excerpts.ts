/** The parts of a page that a model is shown. */
import { narrowed } from '../../text/clip.ts'
import type { Evidence } from '../../types/judge.ts'
import type { Page } from '../../types/page.ts'
import { isInOtherLanguage } from '../page-language.ts'
import { indexOf, type PageIndex } from './page-index.ts'
import { readStatement, searchFor } from '../sentence/statement.ts'

/** No more than this many of the best sentences are shown, each with its neighbours. */
const MAX_HITS = 6

export interface Excerpts<P> {
  /** Unbroken stretches of the page, in its order. */
  readonly passages: readonly Evidence<P>[]
  /** If the page says the sentence at all, it is likely to do so in these. */
  readonly isEnough: boolean
}

/** The sentences of a page in the order in which they are worth showing. */
function* byWorth(sentence: string, index: PageIndex): Generator<number> {
  const { passage, hits } = searchFor(readStatement(sentence), [index])
  const best = [...passage, ...hits.slice(0, MAX_HITS)].map(({ id }) => id)
  for (const id of best) yield* [id, index.sentence(id)?.lead ?? id]
  for (const id of best) yield* [id - 1, id + 1]
  // Across languages the search finds little, and a page's opening is the best guess.
  for (let id = 0; id < index.size; id += 1) if (index.sentence(id)?.block.main) yield id
  for (let id = 0; id < index.size; id += 1) yield id
}

export function excerptsOf(sentence: string, page: Page, maxChars: number): Excerpts<Page> {
  const index = indexOf(page)
  const chosen = new Set<number>()
  let chars = 0
  for (const id of byWorth(sentence, index)) {
    if (chosen.has(id) || !index.sentence(id)) continue
    chars += index.textOf(id).length + 1
    if (chars > maxChars && chosen.size > 0) break
    chosen.add(id)
  }
  const runs: [number, number][] = []
  for (const id of [...chosen].toSorted((a, b) => a - b)) {
    const last = runs.at(-1)
    if (last?.[1] === id - 1 && id !== index.titleCount) last[1] = id
    else runs.push([id, id])
  }
  const passages = runs.map(([first, last]) => index.passage(first, last))
  return {
    passages: passages.map((passage) => narrowed(passage, passage.text.slice(0, maxChars))),
    isEnough: index.complete && (chosen.size === index.size || !isInOtherLanguage(sentence, page)),
  }
}
