import type { JudgeUsage, TokenCounts } from './chat.ts'
import type { Claim, Sentence } from './claim.ts'
import type { Failure } from './failure.ts'
import type { Reason } from './reason.ts'
import type { Status } from './status.ts'
import type { Warning } from './warning.ts'

export interface Usage extends TokenCounts {
  readonly searches?: number
}

export interface Source {
  /** Where the citation leads, after redirects (not to a login or challenge page). */
  readonly url: string
  /** As the engine gave it. */
  readonly citedUrl: string
  readonly citedTitle?: string
  readonly status: Status
  /** An English phrase. Programs should read `reasonCode`. */
  readonly reason?: string
  readonly reasonCode?: Reason['code']
  /** What the phrase was made from besides the code, such as `{ status: 404 }`. */
  readonly reasonValues?: Readonly<Record<string, unknown>>
  /** The status is `live` because the file is there, but its text could not be read. */
  readonly unread?: boolean
  /** The page's own where it was read, else the engine's. */
  readonly title?: string
  /** The page's own words where it was read, else the engine's. */
  readonly snippet?: string
  /** ISO 8601. */
  readonly publishedAt?: string
  /** The sentences that carry this link themselves, in order. */
  readonly claims?: readonly Claim[]
  /** Where the link stands in a document. Lines count from 1. */
  readonly file?: string
  readonly line?: number
  /** In a PDF, its page. */
  readonly page?: number
  /** The number or label of its entry in a list. */
  readonly marker?: string
  /** It is an entry of a list that no marker points to. */
  readonly uncited?: boolean
  /** Its finding is in the baseline. */
  readonly accepted?: boolean
  /** The Wayback Machine's copy of a dead page. */
  readonly archivedUrl?: string
  /** Whether the Wayback Machine ever saw a dead page. Absent where it was not asked, or gave no answer. */
  readonly archived?: boolean
}

/** What was found for the sentences of a text. */
export interface JudgedText {
  /** Those that rest on some page, in the text's order. */
  readonly sentences: readonly Sentence[]
  /** How many others cite nothing, and were not found on any page. */
  readonly withoutSource: number
  /** Present where the model judge was asked. */
  readonly judge?: JudgeUsage
}

/** What a conversation keeps of a text's sentences, besides those that its sources hold. Older records have none of it. */
export interface StoredSentences extends Partial<Pick<JudgedText, 'withoutSource' | 'judge'>> {
  /** Those with no link of their own. */
  readonly otherSentences?: readonly Sentence[]
  /** How many more of them there are than are kept. */
  readonly omittedSentences?: number
}

/** What the check of a document found. */
export interface Verified extends JudgedText {
  /** One for each link, in the order of the input. */
  readonly sources: readonly Source[]
  readonly warnings: readonly Warning[]
}

export interface Attempt {
  readonly engine: string
  readonly ms: number
  /** In English. Programs should read `failure`. */
  readonly error?: string
  readonly failure?: Failure
}

export interface Report extends JudgedText {
  readonly query: string
  readonly engine: string
  /** Whole; a dropped link is unlinked in it. */
  readonly answer?: string
  readonly searchProven: boolean
  /** The pages that the answer cites, then the search's other hits. */
  readonly sources: readonly Source[]
  readonly dropped: readonly Source[]
  /** Pages that the answer cites, and for which `sources` had no room. */
  readonly unlisted?: readonly Source[]
  readonly warnings: readonly Warning[]
  readonly usage?: Usage
  readonly attempts: readonly Attempt[]
  readonly cached: boolean
  readonly elapsedMs: number
}

/** Every page of a search that got a verdict. */
export function allSourcesOf({
  sources,
  unlisted = [],
  dropped,
}: Pick<Report, 'sources' | 'unlisted' | 'dropped'>): Source[] {
  return [...sources, ...unlisted, ...dropped]
}
