import type { Reason } from './reason.ts'

export type PageId = number

/** What the host's thread knows of a page. The page itself stays in the analysis thread. */
export interface PageHandle {
  readonly id: PageId
  /** About how much memory it takes to keep. */
  readonly bytes: number
  readonly complete: boolean
  /** Where a page with nothing of its own sends a browser on to, as written. */
  readonly forwardsTo?: string
}

/** What came of asking for a URL. In the analysis thread, `P` is the page itself. */
export type Fetched<P = PageHandle> = Unanswered | Answered<P>

/** `kind` is the status that a link to it gets. `unchecked` is our own doing, and says nothing about the page. */
export interface Unanswered {
  readonly kind: 'refused' | 'unreachable' | 'unchecked'
  readonly reason: Reason
}

export interface Answered<P = PageHandle> {
  readonly kind: 'answered'
  /** After redirects. */
  readonly url: string
  readonly status: number
  readonly type: string
  /** A header says that this is a bot challenge. */
  readonly challenged: boolean
  /** Absent for a file that is not text. */
  readonly page?: P
  /** Why a PDF, or text in an encoding that cannot be decoded, gave no page. The file is there all the same. */
  readonly unread?: Reason
  /** Only the first pages of a PDF were read, since the caller was in a hurry. Asking again would give more. */
  readonly skimmed?: boolean
  /** Why the body broke off. */
  readonly broken?: Reason
  /** How much of its time limit the page used. */
  readonly ms: number
}
