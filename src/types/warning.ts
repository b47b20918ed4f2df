import type { JudgeFailure } from './chat.ts'
import type { Support } from './claim.ts'
import type { Status } from './status.ts'

/** Something that the reader of a result should know. */
export interface Warning {
  readonly code: string
  /** In English, for an agent or a terminal. */
  readonly message: string
  /** What the message was made from, so that a page can word it for a person in any language. */
  readonly values?: Readonly<Record<string, unknown>>
}

/** A link that a warning names. */
export interface NamedLink {
  readonly url: string
  readonly status: Status
  readonly reason?: string
  readonly citedTitle?: string
}

/** A sentence that its pages do not bear out. */
export interface NamedClaim {
  readonly text: string
  readonly support: Support
  readonly url: string
  readonly evidence?: string
  readonly line?: number
}

/** The facts behind each warning on a search or a document. A list holds the first few of `count`. */
export type ResultWarning =
  | { readonly code: 'no-search-proof' | 'homepages-only' | 'deadline' | 'truncated' | 'nothing-checked' }
  | { readonly code: 'stopped' }
  | { readonly code: 'model-judge-failed'; readonly count: number; readonly failure: JudgeFailure }
  | { readonly code: 'too-many-sentences'; readonly count: number; readonly limit: number }
  | { readonly code: 'no-citations'; readonly of: 'answer' | 'search' | 'document' }
  | {
      readonly code: 'links-dropped' | 'links-mismatched'
      readonly count: number
      readonly links: readonly NamedLink[]
    }
  | { readonly code: 'claims-unsupported'; readonly count: number; readonly claims: readonly NamedClaim[] }
  | {
      readonly code: 'citations-without-links' | 'markers-without-entries'
      readonly count: number
      readonly examples: readonly { readonly text: string; readonly line: number }[]
    }
  | { readonly code: 'network-limited'; readonly count: number; readonly total: number; readonly proxied: boolean }
  | { readonly code: 'keyless'; readonly engine: string; readonly host: string }
  | {
      readonly code: 'older-than-asked'
      readonly count: number
      /** The first day that was asked for. */
      readonly from: string
      readonly pages: readonly { readonly url: string; readonly publishedAt: string }[]
    }
  | { readonly code: 'query-shortened'; readonly sent: string }
  | { readonly code: 'upstream-failed'; readonly engines: string }
  | { readonly code: 'domains-filtered'; readonly count: number }
  | {
      readonly code: 'filter-left-nothing'
      readonly include: readonly string[]
      readonly exclude: readonly string[]
      /** No site could pass, so no engine was asked. */
      readonly contradictory?: boolean
    }
