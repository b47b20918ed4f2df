import type { PageId } from './fetched.ts'

/** A few sentences of a page, by their numbers in its index. */
export interface ExcerptId {
  readonly page: PageId
  readonly first: number
  readonly last: number
}

/** What a model is shown as one numbered passage. */
export interface Excerpt extends ExcerptId {
  /** On one line. */
  readonly text: string
}

/** Words to find passages for. */
export interface ExcerptQuery {
  readonly text: string
  readonly pages: readonly PageId[]
  /** Their neighbours come on top of this. */
  readonly maxExcerpts: number
}

/** What a model is shown of a page. */
export interface ShownPage {
  readonly page: PageId
  readonly title: string
  readonly publishedAt?: string
  /** In the page's order. */
  readonly excerpts: readonly Excerpt[]
  readonly isWhole: boolean
  /** Some of it could not be searched, or was kept from the model. */
  readonly hasUnreadPart: boolean
}
