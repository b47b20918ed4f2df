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
import type { PageId } from '../types/fetched.ts'
import type { Case, Judge, Opinion } from '../types/judge.ts'
import type { Progress } from '../types/progress.ts'
import type { Reason } from '../types/reason.ts'
import type { Verdict } from '../types/verdict.ts'
import { conclude, type ConcludeOptions } from './conclude.ts'
import { type LinkTask, withoutPage } from './link-checker.ts'

/** Enough sentences at once to keep the page queue full. A long document does not hold all of its pages. */
const SENTENCES_AT_ONCE = 512

export interface PipelineOptions {
  readonly checkLink: (citation: Citation, task: LinkTask) => Promise<Verdict>
  /** Has the last word on each verdict, before a sentence is judged on its page. */
  readonly review?: (verdict: Verdict) => Verdict
  /** These citations are passed over, and get no verdict. */
  readonly isExcluded?: (citation: Citation) => boolean
  readonly judges: Judges
  readonly onProgress?: (progress: Progress) => void
  /** It has fired where a person, and not the clock, stopped the check. */
  readonly interrupt?: AbortSignal
}

/** A sentence with its own links, or a citation that stands in none. */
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
  /** The pages of these stay in the store to the end, since sentences are judged on them after their own task. */
  readonly #neededLater = new Set<Citation>()
  readonly #keptPages = new Set<PageId>()

  constructor(document: Document, options: PipelineOptions) {
    this.#document = document
    this.#options = options
    this.#citations = new Set(document.citations.filter((citation) => !options.isExcluded?.(citation)))
  }

  /**
   * The first step. Checks the links, and has the first judge look at each sentence: at once where its own pages are
   * in, and last where it rests on others'. Gives one verdict for each citation: at the deadline, what is left is
   * `unchecked`.
   */
  async examine(deadline: Deadline): Promise<Verdict[]> {
    const { end } = deadline
    const { sentences } = this.#document
    this.#tellProgress()
    // A sentence that is not cited is for the second judge, which needs to know its missing figures.
    const others = sentences.filter(
      ({ cited }) => cited === 'nearby' || (cited === 'not' && this.#options.judges.second),
    )
    await mapPaced(this.#options.judges.second ? sentences : others, (sentence) => {
      for (const citation of this.#citationsOf(sentence)) this.#neededLater.add(citation)
    })

    await forEachPaced(await this.#tasks(), SENTENCES_AT_ONCE, end, (task) => this.#perform(task, deadline))
    await forEachPaced(others, SENTENCES_AT_ONCE, end, (sentence) => this.#askFirstJudge(sentence, end))
    return mapPaced(
      [...this.#citations],
      (citation) => this.#verdicts.get(citation) ?? this.#settle(this.#unfinished(citation)),
    )
  }

  /** The second step. A search takes it only for the answer that it keeps, since the second judge costs tokens. */
  async conclude(stop: AbortSignal, options: ConcludeOptions): Promise<Check> {
    const { second } = this.#options.judges
    if (second) await this.#askSecondJudge(second, stop)
    const findings = { document: this.#document, verdicts: this.#verdicts, opinions: this.#opinions }
    return conclude({ ...findings, modelWork: second?.work() }, options)
  }

  #citationsOf({ citations }: DocumentSentence): Citation[] {
    return citations.map((index) => this.#document.citations[index] as Citation)
  }

  #tellProgress(): void {
    this.#options.onProgress?.({ stage: 'verifying', done: this.#verdicts.size, total: this.#citations.size })
  }

  async #tasks(): Promise<Task[]> {
    const outside = new Set(this.#citations)
    const citing = this.#document.sentences.filter(({ cited }) => cited === 'itself')
    const inSentences = await mapPaced(citing, (sentence) => ({
      sentence,
      citations: this.#citationsOf(sentence).filter((citation) => outside.delete(citation)),
    }))
    return [...inSentences, ...Array.from(outside, (citation) => ({ citations: [citation] }))]
  }

  /** The task's pages stay in the store until it is done. */
  #perform({ sentence, citations }: Task, { stop, end }: Deadline): Promise<void> {
    return scoped(end, undefined, async (signal) => {
      const verdicts = await Promise.all(citations.map((citation) => this.#checkLink(citation, { stop, end: signal })))
      for (const verdict of verdicts) this.#keepIfNeeded(verdict, end)
      if (sentence) await this.#askFirstJudge(sentence, signal)
    })
  }

  #keepIfNeeded({ citation, page }: Verdict, end: AbortSignal): void {
    if (!page || !this.#neededLater.has(citation) || this.#keptPages.has(page.id)) return
    this.#keptPages.add(page.id)
    pageStore.use(page, end)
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
    this.#tellProgress()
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

  #caseOf(sentence: DocumentSentence): Case {
    const { text, cited, context } = sentence
    const citations = this.#citationsOf(sentence)
    const pages = citations.flatMap((citation) => this.#verdicts.get(citation)?.page?.id ?? [])
    const labels = cited === 'itself' ? citations.flatMap(({ linkText }) => linkText ?? []) : []
    return { sentence: text, cited, context, labels, pages: [...new Set(pages)], earlier: this.#opinions.get(sentence) }
  }

  async #askFirstJudge(sentence: DocumentSentence, signal: AbortSignal): Promise<void> {
    const { first } = this.#options.judges
    const about = this.#caseOf(sentence)
    if (!first || about.pages.length === 0) return
    // Our own failure leaves the sentence unchecked.
    const [opinion] = await first.judge([about], signal).catch(() => [])
    if (opinion) this.#opinions.set(sentence, opinion)
  }

  /** Where it has no opinion, the first judge's stands. */
  async #askSecondJudge(judge: Judge, stop: AbortSignal): Promise<void> {
    const { sentences } = this.#document
    const opinions = await judge.judge(await mapPaced(sentences, (sentence) => this.#caseOf(sentence)), stop)
    for (const [index, sentence] of sentences.entries()) {
      const opinion = opinions[index]
      if (opinion) this.#opinions.set(sentence, opinion)
    }
  }
}
