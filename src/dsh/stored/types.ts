import type { ConfigProblem } from '../../types/config-problem.ts'
import type { Failure } from '../../types/failure.ts'
import type { Source, StoredSentences } from '../../types/report.ts'
import type { Warning } from '../../types/warning.ts'

/** What a person is shown of one query's result. Conversations keep it, so a field never changes its meaning. */
export interface StoredSearch extends StoredSentences {
  readonly query?: string
  /** Absent for another provider's result. */
  readonly engine?: string
  readonly answer?: string
  readonly sources: readonly Source[]
  readonly dropped: readonly Source[]
  /** Cited pages for which the list of sources had no room. */
  readonly unlisted?: readonly Source[]
  readonly warnings: readonly Warning[]
  /** There were more sources than are listed. */
  readonly truncated?: boolean
  /** The engine has `verify: false`, so its pages are to stay unopened. */
  readonly unopened?: boolean
  readonly cached?: boolean
  readonly elapsedMs?: number
}

/** Why a search gave no result. */
export type StoredFailure =
  | { readonly code: 'engines'; readonly failures: readonly Failure[] }
  | { readonly code: 'long-query'; readonly limit: number }
  | { readonly code: 'settings'; readonly problems: readonly ConfigProblem[] }
  | { readonly code: 'stopped' }
  /** Words that cannot be put into another language, such as the host's or another provider's. */
  | { readonly code: 'other'; readonly message: string }

/** One call of `web_search`, which may hold several queries. */
export interface StoredCall {
  readonly searches: readonly StoredSearch[]
  /** How many sources the agent got, where dsh cut the merged list of several queries. */
  readonly cutTo?: number
  readonly failure?: StoredFailure
  /** Which of several queries failed. */
  readonly failedQuery?: string
}

/** A finished call as dsh keeps it. */
export interface ToolResult {
  /** The arguments, as JSON text or parsed. */
  readonly args: unknown
  /** What the agent read. */
  readonly text: string
  readonly isError: boolean
  /** Absent for a call that was made from Code Mode. */
  readonly meta?: unknown
}
