import type { JudgeUsage } from './chat.ts'
import type { Span } from './citation.ts'
import type { Claim, Sentence } from './claim.ts'
import type { Document } from './document.ts'
import type { Count, Grade } from './finding.ts'
import type { Source } from './report.ts'
import type { Verdict } from './verdict.ts'
import type { Warning } from './warning.ts'

/** What a document is. It decides which mentions make one link, and what a private address means. */
export type DocumentKind = 'report' | 'answer' | 'reply'

export interface LinkVerdict extends Grade {
  readonly source: Source
  /** Where the document names it. A mention's own status is shown nowhere: the link's stands for all of them. */
  readonly mentions: readonly Verdict[]
}

/** Its grade is the gravest of its own and its links'. What its pages say of it is `claim.support`. */
export interface SentenceVerdict extends Grade {
  readonly claim: Sentence
  readonly at?: Span
  /** The one that the evidence is from comes first. Of those that are not its own, only a few are here. */
  readonly links: readonly LinkVerdict[]
  /** Its own links and markers. */
  readonly mentions: readonly Verdict[]
}

/** The links to one page that have one verdict. */
export interface CitedPage extends Grade {
  readonly kind: 'link'
  readonly line?: number
  /** The first of `links`. */
  readonly source: Source
  readonly links: readonly Source[]
  readonly claims: readonly Claim[]
}

/** A sentence that its pages do not support, or that is to check. */
export interface FailedSentence extends Grade {
  readonly kind: 'sentence'
  readonly line?: number
  readonly claim: Sentence
  readonly sources: readonly Source[]
}

export type Problem = CitedPage | FailedSentence

export interface Totals {
  readonly links: readonly Count[]
  /** By what their pages say of them. */
  readonly sentences: readonly Count[]
  /** How many of the `unclear` ones have a figure that no page has. */
  readonly toCheck: number
  /** Whether any cited page was read at all. */
  readonly readAnyPage: boolean
  /** What could not be examined, or was not meant to be. */
  readonly withoutLinks: number
  readonly withoutEntries: number
  readonly excluded: number
  readonly withoutSource: number
  readonly pastLimit: number
  /** How many findings are in the baseline. */
  readonly accepted: number
}

/** All that was found for one document. Every view draws from this, and decides nothing of its own. */
export interface Check {
  readonly document: Document
  /** Absent for standard input, and for a text that an agent gave. */
  readonly file?: string
  readonly links: readonly LinkVerdict[]
  readonly sentences: readonly SentenceVerdict[]
  /** In the document's order. */
  readonly problems: readonly Problem[]
  /** The `unclear` sentences with a figure that no page has. They are listed after the problems, and fail nothing. */
  readonly toCheck: readonly FailedSentence[]
  /** What would be a problem or to check, if it were not in the baseline. */
  readonly accepted: readonly Problem[]
  /** The pages that could not be read, which speaks neither for nor against them. */
  readonly unread: readonly CitedPage[]
  readonly totals: Totals
  /** Present where the model judge was asked. */
  readonly judge?: JudgeUsage
  readonly warnings: readonly Warning[]
}
