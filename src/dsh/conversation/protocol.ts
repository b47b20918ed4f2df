// What the cards, the mark on a reply and Try a query ask of the server side.
import type { MarkSummary } from '../../check/mark.ts'
import type { Language } from '../../messages/wording.ts'
import type { Citation } from '../../types/citation.ts'
import type { Progress } from '../../types/progress.ts'
import type { Reading } from '../../types/reading.ts'
import type { Source, StoredSentences } from '../../types/report.ts'
import type { Warning } from '../../types/warning.ts'
import type { ModelChoice } from '../host/types.ts'
import type { StoredCall } from '../stored/types.ts'

/** One mention of a page in a reply. The source's one claim, if any, is the sentence that it stands in. */
export interface MarkedLink {
  /** Kept so that a link which was not opened can be checked later. */
  readonly citation: Citation
  readonly source: Source
  /** What came of it when the person last had this unopened link opened. */
  readonly failedTry?: Source
}

/** What the check of one reply found. */
export interface Mark extends StoredSentences {
  /** In the reply's order. */
  readonly links: readonly MarkedLink[]
  /** How many more links the reply has than are kept. */
  readonly omitted: number
  /** The agent wrote this reply after it had been sent back. */
  readonly corrected: boolean
  /** The new reply only left out citations that had failed, and still says what they were cited for. */
  readonly droppedCitations?: boolean
  /** The model that wrote the reply, which also judges it when more of its links are opened. */
  readonly writer?: ModelChoice
  /** On the model judge, and on the limit of sentences. */
  readonly warnings?: readonly Warning[]
}

/** A mark as the page gets it. */
export type MarkView = Mark & MarkSummary

/** What a call of `read_page` stores for its card. */
export interface ReadingRecord extends Omit<Reading, 'text'> {
  readonly v: 1
  readonly offset: number
  readonly chars: number
}

/** The error of a `read_page` call that was stopped. Its card reads this back. */
export const READING_STOPPED = 'The reading was stopped before it ended.'

/** What `read_page` gives: the agent's text, and what its card shows. */
export interface ReadResult {
  readonly text: string
  readonly page: ReadingRecord
}

/** The job under which the check of a conversation's reply tells its progress. */
export function replyJobOf(sessionId: string): string {
  return `${sessionId}/reply`
}

/** A long call names a `job`, by which the page asks how far it is. A tool call's job is `<session id>/<call id>`. */
export interface SearchEndpoints {
  search(payload: { readonly query: string; readonly job: string }): StoredCall
  /** The person asks for the reply's links that came from no search to be opened. */
  openLinks(payload: { readonly messageId: string }): { readonly mark?: MarkView }
}

export interface PageEndpoints {
  progress(payload: { readonly job: string }): readonly Progress[]
  /** What `/search-check` has found so far. `isLost` says that dsh was restarted before it ended. */
  checkProgress(payload: { readonly commandId: string }): { readonly text: string; readonly isLost: boolean }
  stopCheck(payload: { readonly commandId: string }): object
  mark(payload: { readonly messageId: string }): { readonly mark?: MarkView }
  /** The page's language, for what the server side writes into a conversation. */
  language(payload: { readonly language: Language }): object
}

export type ConversationEndpoints = SearchEndpoints & PageEndpoints
