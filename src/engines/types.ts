import type { Mention } from '../extract/markdown/mentions.ts'
import type { Statements } from '../extract/markdown/statements.ts'
import type { Citation } from '../types/citation.ts'
import type { DomainFilter } from '../types/domains.ts'
import type { Range } from '../types/range.ts'
import type { Usage } from '../types/report.ts'
import type { ErrorCode } from './error-signs.ts'
import type { Freshness } from './freshness.ts'
import type { SpecName } from './specs.ts'

/** One configured engine, as a search sees it. */
export interface Engine {
  readonly id: string
  readonly spec: SpecName
  readonly baseURL: string
  readonly model?: string
  /** The pool of keys; empty where none resolved. */
  readonly keys: readonly string[]
  /** The variable that the keys came from, or were looked for in. */
  readonly keyName?: string
  /** It has no key, and the user did not choose that. */
  readonly anonymous: boolean
  /** It needs no set-up, and serves where the user has no engine. */
  readonly isDefault?: boolean
  readonly verify: boolean
  readonly stream: boolean
  readonly maxTokens: number
  readonly maxUses: number
  readonly apiVersion: string
  readonly freshness: Freshness
  /** How many results to ask for when the caller names no number. */
  readonly count: number
  /** Bocha only: ask for the long page extract. */
  readonly summary: boolean
  readonly resolveRedirects: boolean
  readonly resolveTimeoutMs: number
  readonly includeAnswer: boolean
  readonly answerMaxChars: number
  readonly snippetMaxChars: number
}

/** One question to one engine. */
export interface Call {
  readonly engine: Engine
  readonly key?: string
  readonly query: string
  readonly freshness: Freshness
  readonly count: number
  /** Passed on where the engine takes it. Support is uneven, so the caller must still enforce it. */
  readonly domains: DomainFilter
  readonly now: Date
  /** The last draft came from memory, so press the model to search. */
  readonly insist: boolean
}

/** What an engine said, before anything is checked. */
export interface Draft {
  readonly answer?: string
  /** The links and markers in the answer's text. */
  readonly written: readonly Mention[]
  readonly statements: Statements
  /** Named in structured data as backing the answer, in order of first use. A URL may repeat. */
  readonly cited: readonly Citation[]
  /** Everything that the search returned or opened. */
  readonly listed: readonly Citation[]
  /** The protocol's own sign that a search ran, in a few words. */
  readonly proof?: string
  readonly usage?: Usage
  /** The engine stopped before the answer's end, as at its token limit. */
  readonly truncated?: boolean
  /** The query as it was sent, where the engine's limit on its length cut it. */
  readonly shortenedQuery?: string
  /** The first day that the freshness admits, where the engine could not filter by it. */
  readonly unfilteredSince?: string
  /** A metasearch found nothing while these engines of its own failed, so there may be results after all. */
  readonly failedUpstream?: string
}

/** A result as a protocol reads it. One with no URL is left out later. */
export type Found = Partial<Citation>

/** Why a model did not finish its answer. `unfinished` covers a turn left paused, and reasons that we do not know. */
export interface Stop {
  readonly why: 'token-limit' | 'refusal' | 'unfinished'
  /** The vendor's own name or words for it. */
  readonly said?: string
}

/** What a protocol reads from a reply. `draftOf` does the rest, which is the same for all of them. */
export interface RawDraft extends Pick<Draft, 'proof' | 'usage' | 'failedUpstream'> {
  /** As the model wrote it, with any reasoning and markup still in it. */
  readonly answer?: string
  /** `span` is the part of the answer that the engine ties to the page: its words, or the link after them. */
  readonly cited?: readonly (Found & { readonly span?: Range })[]
  readonly listed: readonly Found[]
  /** The result that a marker such as `[3]` in the answer points to. */
  readonly footnote?: (marker: number) => Found | undefined
  readonly stop?: Stop
}

export interface WireRequest {
  readonly url: URL
  readonly headers: Readonly<Record<string, string>>
  /** Sent as JSON. Without it the request is a GET. */
  readonly body?: object
  /** The request holds the freshness as a filter, and not as a hint or a wider period. */
  readonly filtersByDate?: boolean
  /** Present where the query had to be cut to the engine's limit. */
  readonly shortenedQuery?: string
}

/** What can be told of a reply before it is whole. */
export interface Watch {
  searching(): void
  link(url: string, cited: boolean): void
  text(delta: string): void
}

/** `complete`: the reply is whole, though usage may follow. `closed`: nothing follows. */
export type StreamState = 'open' | 'complete' | 'closed'

/** Gathers a stream's events into the reply that the protocol would have sent whole. */
export interface Assembly {
  push(event: unknown): StreamState
  reply(): unknown
}

/** How to ask one kind of engine, and how to read its reply. */
export interface Protocol {
  /** `earlier` holds this call's replies so far; it is empty but for protocols with `unfinished`. */
  request(call: Call, earlier: readonly unknown[]): WireRequest
  /** Pure. Throws an `EngineError` for a failure that the protocol reports in its own way. */
  read(reply: unknown): RawDraft
  /** For a protocol that can stream. */
  assemble?(watch: Watch): Assembly
  /** Whether the engine paused and wants the request again. */
  unfinished?(reply: unknown): boolean
  /** Joins the replies of a paused call into one. */
  join?(replies: readonly unknown[]): unknown
  /** The meaning of a status or a code that means something else here than it usually does. */
  readonly errorCode?: (error: {
    readonly status?: number
    readonly vendorCode: string
    readonly retryAfterMs?: number
  }) => ErrorCode | undefined
}
