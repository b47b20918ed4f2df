// Gives each sentence of a document its pages. This is the one place where that is decided.
import { phrase } from '../text/sanitize.ts'
import { countWhile } from '../text/sorted.ts'
import type { Citation, DocumentCitations } from '../types/citation.ts'
import type { Document, DocumentSentence } from '../types/document.ts'
import { MAX_PAGES, MAX_SENTENCES } from '../types/limits.ts'
import type { Range } from '../types/range.ts'
import type { Statement, Statements } from './markdown/statements.ts'

/** A longer stretch is no sentence, and is shown and judged by its start. */
const MAX_SENTENCE_CHARS = 2000

const NO_STATEMENTS: Statements = { all: [], pastLimit: 0 }

/** What a reader has found. */
export interface Extracted extends Partial<DocumentCitations>, Partial<Pick<Document, 'text' | 'warnings'>> {
  readonly citations: readonly Citation[]
  /** Absent where there is no running text, as in JSON. */
  readonly statements?: Statements
}

function byPlace(a: DocumentSentence, b: DocumentSentence): number {
  return (a.at?.start ?? 0) - (b.at?.start ?? 0)
}

/** A citation with no place in a text, such as a line of JSON, has its sentence to itself. */
function citingSentences(citations: readonly Citation[]): DocumentSentence[] {
  const found = new Map<string | number, DocumentSentence & { citations: number[] }>()
  for (const [index, { claim, claimAt, at }] of citations.entries()) {
    const place = claimAt ? `${claimAt.start} ${claimAt.end}` : index
    const known = claim ? found.get(place) : undefined
    const text = known ? undefined : phrase(claim, MAX_SENTENCE_CHARS)
    known?.citations.push(index)
    if (text) found.set(place, { text, at: claimAt, line: (claimAt ?? at)?.line, cited: 'itself', citations: [index] })
  }
  return [...found.values()].sort(byPlace)
}

/** Finds citations by where they stand. It gives one for each URL. */
class CitationFinder {
  readonly ofDocument: readonly number[]
  readonly #citations: readonly Citation[]
  readonly #places: { readonly offset: number; readonly index: number }[] = []
  /** The sentences of a paragraph or a section ask for the same ranges. */
  readonly #found = new Map<readonly Range[], readonly number[]>()

  constructor(citations: readonly Citation[], text: string) {
    this.#citations = citations
    const sources: number[] = []
    for (const [index, { at, claimAt, entry }] of citations.entries()) {
      const isImage = at !== undefined && text.startsWith('![', at.start)
      if (isImage) continue
      sources.push(index)
      for (const place of [at ?? claimAt, entry]) if (place) this.#places.push({ offset: place.start, index })
    }
    this.#places.sort((a, b) => a.offset - b.offset)
    this.ofDocument = this.#onePerUrl(sources).slice(0, MAX_PAGES)
  }

  /** More than `MAX_PAGES` are a bibliography, and the sources of no single sentence. */
  within(ranges: readonly Range[]): readonly number[] {
    let found = this.#found.get(ranges)
    if (!found) {
      const before = (limit: number): number => countWhile(this.#places, ({ offset }) => offset < limit)
      const places = ranges.flatMap(({ start, end }) => this.#places.slice(before(start), before(end)))
      const indexes = this.#onePerUrl(places.sort((a, b) => a.offset - b.offset).map(({ index }) => index))
      found = indexes.length > MAX_PAGES ? [] : indexes
      this.#found.set(ranges, found)
    }
    return found
  }

  #onePerUrl(indexes: readonly number[]): number[] {
    const byUrl = Map.groupBy(indexes, (index) => this.#citations[index]?.url)
    return Array.from(byUrl.values(), ([first]) => first as number)
  }
}

function otherSentence({ text, at, context, nearby }: Statement, finder: CitationFinder): DocumentSentence {
  const citations = nearby.map((ranges) => finder.within(ranges)).find(({ length }) => length > 0)
  const cited = citations ? 'nearby' : 'not'
  return { text, at, line: at.line, context, cited, citations: citations ?? finder.ofDocument }
}

/** The sentences that cite something themselves, and the statements between them. */
function sentencesOf({ citations, text = '', statements = NO_STATEMENTS }: Extracted): DocumentSentence[] {
  const citing = citingSentences(citations)
  if (statements.all.length === 0) return citing
  const finder = new CitationFinder(citations, text)
  const others: DocumentSentence[] = []
  let passed = 0
  // An engine may cite for several sentences at once, and its spans may overlap.
  let citedUpTo = 0
  for (const statement of statements.all) {
    for (let next = citing[passed]; next && (next.at?.start ?? 0) < statement.at.end; next = citing[passed]) {
      if (next.at?.start === statement.at.start) citing[passed] = { ...next, context: statement.context }
      citedUpTo = Math.max(citedUpTo, next.at?.end ?? 0)
      passed += 1
    }
    if (statement.at.start >= citedUpTo) others.push(otherSentence(statement, finder))
  }
  return [...citing, ...others].sort(byPlace)
}

export function documentOf(found: Extracted): Document {
  const { text, citations, withoutLinks = [], withoutEntries = [], warnings = [], statements = NO_STATEMENTS } = found
  const sentences = sentencesOf(found)
  const pastLimit = Math.max(statements.pastLimit, sentences.length - MAX_SENTENCES)
  return {
    text,
    citations,
    withoutLinks,
    withoutEntries,
    warnings,
    sentences: sentences.slice(0, MAX_SENTENCES),
    pastLimit,
  }
}
