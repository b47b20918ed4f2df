import type { Citation } from './citation.ts'
import type { Claim } from './claim.ts'
import type { PageHandle } from './fetched.ts'
import type { Reason } from './reason.ts'
import type { Status } from './status.ts'

/** What was found for one mention of a page. */
export interface Verdict {
  readonly citation: Citation
  /** Where the citation leads, after redirects (but not to a login or challenge page). */
  readonly url: string
  /** The URL that the text should have had, where the written one was misspelt or a search engine's redirect. */
  readonly correctedUrl?: string
  readonly status: Status
  /** Absent for a `live` page that was cited with nothing to compare. */
  readonly reason?: Reason
  /** The page's own title and date, where it was read. */
  readonly title?: string
  readonly publishedAt?: string
  /** The page's words that best fit the citation. */
  readonly passage?: string
  /** The cited page, where it was read. A wall or a not-found page is none. */
  readonly page?: PageHandle
  /** Where the request ended, after all redirects. */
  readonly finalUrl?: string
  readonly claim?: Claim
}
