import type { RequestRecord } from '../engines/client.ts'
import type { Engine } from '../engines/types.ts'
import type { PageSettings } from '../fetch/fetcher.ts'
import type { HeldPages } from '../fetch/opener.ts'
import type { Chat, ClaimSettings } from '../types/chat.ts'
import type { DomainFilter } from '../types/domains.ts'
import type { Progress } from '../types/progress.ts'
import type { Report } from '../types/report.ts'
import type { Warning } from '../types/warning.ts'

/** A report, and what its callers need that is no part of the public shape. */
export interface Outcome {
  readonly report: Report
  readonly proof?: string
  /** Sources were cut from the list. */
  readonly truncated: boolean
  /** The pages that the search fetched. A report from the cache has none. */
  readonly held?: HeldPages
}

/** The snapshot of settings and keys that one search works from. */
export interface Settings {
  /** In the order in which they are tried. */
  readonly engines: readonly Engine[]
  readonly timeoutMs: number
  readonly maxAttempts: number
  readonly maxSources: number
  /** For citations that come from no engine. */
  readonly snippetMaxChars: number
  readonly cacheTtlMs: number
  readonly pages: PageSettings
  readonly claims: ClaimSettings
  /** What dsh does with the agent's reply. Unset, it depends on the host's version. */
  readonly replies?: 'off' | 'mark' | 'correct'
  /** Which addresses the agent may have us open in dsh. */
  readonly open: 'found' | 'any'
  readonly domains: DomainFilter
  /** The engine's results are passed on as they are: no sentence is judged, and `site:` is left to the engine. */
  readonly passThrough?: boolean
  readonly log: boolean
  /** Mistyped settings. */
  readonly notices: readonly Warning[]
}

export interface SearchRequest {
  readonly query: string
  readonly freshness?: string
  readonly maxSources?: number
  /** As people paste them. They narrow the filter of the settings, and cannot widen it. */
  readonly includeDomains?: readonly string[]
  readonly excludeDomains?: readonly string[]
}

export interface Hooks {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
  readonly onRequest?: (record: RequestRecord) => void
  /** The host's chat model, for the model judge where the settings name no endpoint. */
  readonly chat?: Chat
}
