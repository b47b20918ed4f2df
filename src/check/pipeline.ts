// The one way from a `Document` to a `Check`, for a report, a search's answer and an agent's reply.
import { pageStore } from '../analyse/store.ts'
import { AnalysisError } from '../analyse/thread.ts'
import { scoped } from '../async/cancel.ts'
import type { Deadline } from '../async/deadline.ts'
import { forEachPaced, mapPaced } from '../async/pace.ts'
import type { Judges } from '../judges/choose.ts'
import type { Check } from '../types/check.ts'
import type { Citation } from '../types/citation.ts'
import type { Document, DocumentSentence } from '../types/document.ts'
import type { Case, Opinion } from '../types/judge.ts'
import type { Reason } from '../types/reason.ts'
import type { Verdict } from '../types/verdict.ts'
import { conclude, type ConcludeOptions } from './conclude.ts'
import { type LinkTask, withoutPage } from './link-checker.ts'

/** Enough sentences at once to keep the page queue full. A long document does not hold all of its pages. */
const SENTENCES_AT_ONCE = 512
/** The pages of these sentences stay in the store until the second judge has been asked. */
const MAX_CASES_FOR_SECOND_JUDGE = 100

export interface PipelineOptions {
  readonly checkLink: (citation: Citation, task: LinkTask) => Promise<Verdict>
  /** Has the last word on each verdict, before a sentence is judged on its page. */
  readonly review?: (verdict: Verdict) => Verdict
  /** These citations are passed over, and get no verdict. */
  readonly isExcluded?: (citation: Citation) => boolean
  readonly judges: Judges
  readonly onProgress?: (done: number, total: number) => void
  /** It has fired where a person, and not the clock, stopped the check. */
  readonly interrupt?: AbortSignal
}

/** A sentence with all that it cites, or a citation that stands in none. */
interface Task {
  readonly sentence?: DocumentSentence
  readonly citations: readonly Citation[]
}

export class Pipeline {
  readonly #document: Document
  readonly #options: PipelineOptions
  /** Those that are not excluded, in order. */
  readonly #citations: ReadonlySet<Citation>
  readonly #verdicts = new Map<Citation, Verdict>()
  readonly #opinions = new Map<DocumentSentence, Opinion>()
  readonly #openCases = new Map<DocumentSentence, Case>()

  constructor(document: Document, options: PipelineOptions) {
    this.#document = document
    this.#options = options
    this.#citations = new Set(document.citations.filter((citation) => !options.isExcluded?.(citation)))
  }

  /**
   * The first step. Checks the links, and has the first judge look at each sentence as soon as its pages are in. Gives
   * one verdict for each citation: at the deadline, what is left is `unchecked`.
   */
  async examine(deadline: Deadline): Promise<Verdict[]> {
    this.#options.onProgress?.(0, this.#citations.size)
    await forEachPaced(await this.#tasks(), SENTENCES_AT_ONCE, deadline.end, (task) => this.#perform(task, deadline))
    return mapPaced(
      [...this.#citations],
      (citation) => this.#verdicts.get(citation) ?? this.#settle(this.#unfinished(citation)),
    )
  }

  /** The second step. A search takes it only for the answer that it keeps, since the second judge costs tokens. */
  async conclude(stop: AbortSignal, options: ConcludeOptions): Promise<Check> {
    const judgeFailed = !(await this.#askSecondJudge(stop))
    const findings = { document: this.#document, verdicts: this.#verdicts, opinions: this.#opinions, judgeFailed }
    return conclude(findings, options)
  }

  async #tasks(): Promise<Task[]> {
    const { sentences, citations } = this.#document
    const outside = new Set(this.#citations)
    const inSentences = await mapPaced(sentences, (sentence) => {
      const cited = sentence.citations.map((index) => citations[index] as Citation)
      return { sentence, citations: cited.filter((citation) => outside.delete(citation)) }
    })
    return [...inSentences, ...Array.from(outside, (citation) => ({ citations: [citation] }))]
  }

  /** The task's pages stay in the store until it is done. */
  #perform({ sentence, citations }: Task, { stop, end }: Deadline): Promise<void> {
    return scoped(end, undefined, async (signal) => {
      const verdicts = await Promise.all(citations.map((citation) => this.#checkLink(citation, { stop, end: signal })))
      if (sentence) await this.#judge(sentence, verdicts, signal, end)
    })
  }

  async #checkLink(citation: Citation, deadline: Deadline): Promise<Verdict> {
    let verdict: Verdict | undefined
    try {
      verdict = await this.#options.checkLink(citation, { ...deadline, onProvisional: (soFar) => (verdict = soFar) })
    } catch (error) {
      if (error instanceof AnalysisError) verdict = withoutPage(citation, 'unchecked', { code: 'analysis-failed' })
      else if (!deadline.stop.aborted) throw error
    }
    const settled = this.#settle(verdict ?? this.#unfinished(citation))
    this.#options.onProgress?.(this.#verdicts.size, this.#citations.size)
    return settled
  }

  #unfinished(citation: Citation): Verdict {
    const reason: Reason = { code: this.#options.interrupt?.aborted ? 'stopped' : 'out-of-time' }
    return withoutPage(citation, 'unchecked', reason)
  }

  #settle(verdict: Verdict): Verdict {
    const reviewed = this.#options.review?.(verdict) ?? verdict
    this.#verdicts.set(verdict.citation, reviewed)
    return reviewed
  }

  async #judge(
    sentence: DocumentSentence,
    verdicts: readonly Verdict[],
    signal: AbortSignal,
    end: AbortSignal,
  ): Promise<void> {
    const { first, second } = this.#options.judges
    const pages = verdicts.flatMap(({ page }) => page ?? [])
    if (!first || pages.length === 0) return
    const about = { sentence: sentence.text, pages: [...new Set(pages.map(({ id }) => id))] }
    // Our own failure leaves the sentence unchecked.
    const [opinion] = await first.judge([about], signal).catch(() => [])
    if (!opinion) return
    this.#opinions.set(sentence, opinion)

    if (!second || opinion.support === 'supported' || this.#openCases.size >= MAX_CASES_FOR_SECOND_JUDGE) return
    this.#openCases.set(sentence, { ...about, earlier: opinion })
    for (const page of pages) pageStore.use(page, end)
  }

  /** Gives false where it failed. The first judge's opinions then stand. */
  async #askSecondJudge(stop: AbortSignal): Promise<boolean> {
    const { second } = this.#options.judges
    if (!second || this.#openCases.size === 0 || stop.aborted) return true
    const sentences = this.#document.sentences.filter((sentence) => this.#openCases.has(sentence))
    const cases = sentences.map((sentence) => this.#openCases.get(sentence) as Case)
    // The error is not passed on, since a vendor's may repeat a key.
    const opinions = await second.judge(cases, stop).catch(() => undefined)
    for (const [index, sentence] of sentences.entries()) {
      const opinion = opinions?.[index]
      if (opinion) this.#opinions.set(sentence, opinion)
    }
    return opinions !== undefined
  }
}
