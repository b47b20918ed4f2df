// Chooses the parts of some pages that a model is shown for some sentences.
import { hasPhrase } from '../../quirks/phrase.ts'
import { ORDERS } from '../../quirks/phrases/orders.ts'
import { cut, oneLine } from '../../text/sanitize.ts'
import { countWhile } from '../../text/sorted.ts'
import { weight } from '../../text/words.ts'
import type { Excerpt, ExcerptId, ExcerptQuery, ShownPage } from '../../types/excerpt.ts'
import type { PageId } from '../../types/fetched.ts'
import type { Page } from '../../types/page.ts'
import { oncePerPage } from '../per-page.ts'
import { readStatement, searchFor } from '../sentence/statement.ts'
import { indexOf, type PageIndex, type Place } from './page-index.ts'

/** An excerpt is whole sentences up to this weight, so that a reader can take it in as evidence. */
const EXCERPT_WEIGHT = 330
/** A lighter one goes on into the next block, as a heading does into its text. */
const MIN_EXCERPT_WEIGHT = 120
/** A sentence gets its best excerpts in turn with the others. From this turn on, their neighbours come in between. */
const FIRST_TURN_WITH_NEIGHBOURS = 2
const TITLE_CHARS = 120
/** What a request spends besides the text: on a passage's number, and on a page's heading. */
const LABEL_CHARS = { excerpt: 7, page: 60 + TITLE_CHARS }

/** The first sentence of each excerpt of a page. The titles are in none. */
const startsOf = oncePerPage((page: Page): Int32Array => {
  const index = indexOf(page)
  const starts: number[] = []
  let size = Infinity
  for (let id = index.titleCount; id < index.size; id += 1) {
    const own = weight(index.textOf(id)) + 1
    const { block, start } = index.sentence(id) ?? {}
    const opensPart = start === 0 && size >= MIN_EXCERPT_WEIGHT && block?.kind !== 'row' && block?.kind !== 'item'
    if (opensPart || size + own > EXCERPT_WEIGHT) {
      starts.push(id)
      size = 0
    }
    size += own
  }
  return new Int32Array(starts)
})

/** Here `id` counts the excerpts of the page, and not its sentences. */
type ExcerptPlace = Place

function excerptAround({ index, id }: Place): ExcerptPlace {
  return { index, id: Math.max(0, countWhile(startsOf(index.page), (start) => start <= id) - 1) }
}

function neighboursOf({ index, id }: ExcerptPlace): ExcerptPlace[] {
  return [id + 1, id - 1].map((each) => ({ index, id: each }))
}

/** The excerpts for one sentence, in the order in which they are worth showing. */
function* byWorth({ text, maxExcerpts }: ExcerptQuery, indexes: readonly PageIndex[]): Generator<ExcerptPlace> {
  const { passage, hits } = searchFor(readStatement(text), indexes)
  const best: ExcerptPlace[] = []
  for (const hit of [...passage, ...hits]) {
    const excerpt = excerptAround(hit)
    if (best.some(({ index, id }) => index === excerpt.index && id === excerpt.id)) continue
    if (best.length >= maxExcerpts) return
    best.push(excerpt)
    yield excerpt
    // A row means little without its header, or an item without its lead-in.
    const { block, lead = -1 } = hit.index.sentence(hit.id) ?? {}
    if (lead >= 0 && (block?.kind === 'row' || block?.kind === 'item')) yield excerptAround({ ...hit, id: lead })
    const earlier = best[best.length - FIRST_TURN_WITH_NEIGHBOURS]
    if (earlier) yield* neighboursOf(earlier)
  }
  yield* best.flatMap(neighboursOf)
}

/** All of a page, its main text first. Across languages the search finds little, and this is the best guess. */
function* wholePage(index: PageIndex): Generator<ExcerptPlace> {
  const starts = startsOf(index.page)
  for (const [id, start] of starts.entries()) if (index.sentence(start)?.block.main) yield { index, id }
  for (const id of starts.keys()) yield { index, id }
}

/** The excerpts that have been chosen, within a number of characters. */
class Selection {
  readonly #chosen = new Map<PageIndex, Map<number, Omit<Excerpt, 'page'>>>()
  /** Pages of which a passage was kept back, since it gives orders to a model. */
  readonly #withheld = new Set<PageIndex>()
  #room: number

  constructor(maxChars: number) {
    this.#room = maxChars
  }

  /** Gives each list its turn, until all are used up or there is no room. */
  addInTurns(lists: readonly Iterator<ExcerptPlace>[]): void {
    let open = lists
    while (open.length > 0) open = open.filter((list) => this.#addNext(list))
  }

  /** Gives false for an excerpt that there is no room for. */
  add({ index, id }: ExcerptPlace): boolean {
    const starts = startsOf(index.page)
    const [first, next = index.size] = [starts[id], starts[id + 1]]
    if (first === undefined || this.#has({ index, id })) return true
    const { text } = index.passage(first, next - 1)
    if (hasPhrase(text, ORDERS)) {
      this.#withheld.add(index)
      return true
    }
    const line = oneLine(text.replace(/\s*\n\s*/g, ' / '))
    const cost = line.length + LABEL_CHARS.excerpt + (this.#chosen.has(index) ? 0 : LABEL_CHARS.page)
    if (cost > this.#room) return false
    this.#room -= cost
    const excerpts = this.#chosen.get(index) ?? new Map()
    this.#chosen.set(index, excerpts.set(id, { first, last: next - 1, text: line }))
    return true
  }

  shown(index: PageIndex, page: PageId): ShownPage {
    const excerpts = [...(this.#chosen.get(index)?.values() ?? [])].map((excerpt) => ({ ...excerpt, page }))
    const title = cut(oneLine([index.page.titles[0], index.page.siteName].filter(Boolean).join(' · ')), TITLE_CHARS)
    return {
      page,
      title: hasPhrase(title, ORDERS) ? '' : title,
      publishedAt: index.page.publishedAt,
      excerpts: excerpts.sort((a, b) => a.first - b.first),
      isWhole: excerpts.length === startsOf(index.page).length,
      hasUnreadPart: !index.complete || this.#withheld.has(index),
    }
  }

  #has({ index, id }: ExcerptPlace): boolean {
    return this.#chosen.get(index)?.has(id) ?? false
  }

  #addNext(list: Iterator<ExcerptPlace>): boolean {
    for (let next = list.next(); !next.done; next = list.next()) {
      if (!this.#has(next.value)) return this.add(next.value)
    }
    return false
  }
}

export interface ExcerptsWanted {
  readonly queries: readonly ExcerptQuery[]
  /** These are shown in any case. */
  readonly kept: readonly ExcerptId[]
  /** The room that the queries leave is filled from these pages. So short pages go whole. */
  readonly filledFrom: readonly PageId[]
  readonly maxChars: number
}

/** One entry for each page of the queries, in their order. No excerpt is there twice. */
export function chooseExcerpts(wanted: ExcerptsWanted, pageWith: (id: PageId) => Page): ShownPage[] {
  const { queries, kept, filledFrom, maxChars } = wanted
  const indexWith = (id: PageId): PageIndex => indexOf(pageWith(id))
  const selection = new Selection(maxChars)
  for (const { page, first } of kept) selection.add(excerptAround({ index: indexWith(page), id: first }))
  selection.addInTurns(queries.map((query) => byWorth(query, query.pages.map(indexWith))))
  selection.addInTurns(filledFrom.map((page) => wholePage(indexWith(page))))
  return Array.from(new Set(queries.flatMap(({ pages }) => pages)), (page) => selection.shown(indexWith(page), page))
}
