import type { Range } from './range.ts'

/** A stretch of a document: offsets into its text, and the line that it starts on, counted from 1. */
export interface Span extends Range {
  readonly line: number
}

export interface Position extends Span {
  /** The number or label that ties a sentence to an entry of a list, such as `3` for `[3]`. */
  readonly marker?: string
}

/** One mention of a page. Two mentions of a URL share a fetch, never a verdict. */
export interface Citation {
  readonly url: string
  /** Other URLs that the text may have meant, tried when `url` fails. */
  readonly altUrls?: readonly string[]
  /** Given as the page's title. */
  readonly title?: string
  /** `title` is only the words beside the link in a list, which may describe the page instead of naming it. */
  readonly isUnmarkedTitle?: true
  /** Link text or a domain: it may describe the page instead of naming it. */
  readonly linkText?: string
  /** Given as the page's own words. */
  readonly quote?: string
  /** Words that can only confirm, such as an index's extract. Missing them proves nothing, since pages change. */
  readonly excerpt?: string
  /** The whole citing sentence, without markers or link targets. */
  readonly claim?: string
  /** The model's own words, shown where the page cannot be read and the engine gave no extract. */
  readonly fallbackSnippet?: string
  /** As the engine wrote it. */
  readonly date?: string
  /** Where an engine named it outside its answer's text: in data that backs the answer, or only among its results. */
  readonly namedIn?: 'data' | 'results'
  /** Where the link or the marker stands. Absent for a citation that an engine gave as data. */
  readonly at?: Position
  /** Where the citing sentence stands. */
  readonly claimAt?: Span
  /** The list entry that a bare marker points to. Mentions of one entry make one source. */
  readonly entry?: Position
  /** This is an entry of a list that no marker points to. */
  readonly uncited?: boolean
  /** Its sentence also cites something that has no link, so the pages that we can open may not be all of its support. */
  readonly besideUnlinked?: true
}

/** A citation that leaves nothing to open: a marker with no entry, or an entry or a reference with no link. */
export interface LinklessCitation {
  /** As the document has it, such as `[7]` or the entry's first words. */
  readonly text: string
  readonly at: Position
}

/** All that a document cites, in the order in which it stands. */
export interface DocumentCitations {
  readonly citations: readonly Citation[]
  readonly withoutLinks: readonly LinklessCitation[]
  readonly withoutEntries: readonly LinklessCitation[]
}
