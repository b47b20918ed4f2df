// The model judge: a chat model reads each stretch of a document with passages of its pages.
import { scoped } from '../../async/cancel.ts'
import { forEachPaced } from '../../async/pace.ts'
import { type Chat, JudgeError, type JudgeFailure, type JudgeUsage, sumOfTokens } from '../../types/chat.ts'
import type { DocumentKind } from '../../types/check.ts'
import type { Case, Judge, Opinion } from '../../types/judge.ts'
import { MAX_MODEL_SENTENCES, REPLY_JUDGE_MS } from '../../types/limits.ts'
import type { Progress } from '../../types/progress.ts'
import { type Answer, answersIn } from './answers.ts'
import { opinionOf } from './opinion.ts'
import { excerptsOf, INSTRUCTIONS, messageOf, type Question } from './prompt.ts'
import { canBeJudged, Questions, stretchesOf } from './questions.ts'
import { Requests } from './requests.ts'

const STRETCHES_AT_ONCE = 4
/** A line with a reason and a correction in Chinese takes about 200 tokens, and most lines take 20. */
const REPLY_TOKENS = { base: 2000, each: 150, thinking: 16_000 }

export interface ModelJudgeOptions {
  readonly kind: DocumentKind
  /** The model that wrote the text, where that is known. */
  readonly writtenBy?: string
  readonly onProgress?: (progress: Progress) => void
}

/** What the model judge has done for one document. */
export interface ModelWork {
  /** Absent where it sent no request. */
  readonly usage?: JudgeUsage
  /** One for each cause, with the number of sentences that keep the text judge's verdict for it. */
  readonly failures: readonly { readonly failure: JudgeFailure; readonly count: number }[]
}

/** A gateway puts a vendor's name before the model's. */
function isSameModel(one: string, other: string | undefined): boolean {
  const nameOf = (model: string): string | undefined => model.toLowerCase().split('/').at(-1)
  return other !== undefined && nameOf(one) === nameOf(other)
}

function failureOf(error: unknown, signal: AbortSignal): JudgeFailure {
  if (error instanceof JudgeError) return error.failure
  return { code: signal.aborted ? 'out-of-time' : 'analysis-failed' }
}

function casesOf(answers: readonly Answer[]): Case[] {
  return answers.map(({ about }) => about)
}

function showsMore(later: Question, earlier: Question): boolean {
  const shown = new Set(excerptsOf(earlier).map(({ page, first }) => `${page} ${first}`))
  return excerptsOf(later).some(({ page, first }) => !shown.has(`${page} ${first}`))
}

/** Serves one document. It never rejects for a failure of the model: `work` tells of those. */
export class ModelJudge implements Judge {
  readonly #model: string
  readonly #options: ModelJudgeOptions
  readonly #requests: Requests
  readonly #opinions = new Map<Case, Opinion | undefined>()
  readonly #failures = new Map<Case, JudgeFailure>()

  constructor(chat: Chat, options: ModelJudgeOptions) {
    this.#model = chat.model
    this.#options = options
    this.#requests = new Requests(chat)
  }

  async judge(cases: readonly Case[], signal: AbortSignal): Promise<(Opinion | undefined)[]> {
    const open = cases.filter(canBeJudged)
    const asked = open.slice(0, MAX_MODEL_SENTENCES)
    this.#fail(open.slice(MAX_MODEL_SENTENCES), { code: 'too-many-sentences', limit: MAX_MODEL_SENTENCES })
    if (signal.aborted) this.#fail(asked, { code: 'out-of-time' })
    else
      await scoped(signal, this.#isAwaited ? REPLY_JUDGE_MS : undefined, (inTime) =>
        this.#judgeAll(cases, asked, inTime),
      )
    return cases.map((each) => this.#opinions.get(each))
  }

  work(): ModelWork {
    const { count: requests, replies } = this.#requests
    const wroteText = isSameModel(this.#model, this.#options.writtenBy)
    const usage = { model: this.#model, requests, ...sumOfTokens(replies), ...(wroteText && { wroteText }) }
    const byCause = Map.groupBy(this.#failures.values(), ({ code }) => code)
    const failures = Array.from(byCause.values(), (same) => ({ failure: same[0] as JudgeFailure, count: same.length }))
    return { usage: requests > 0 ? usage : undefined, failures }
  }

  /** A person is waiting for a reply or a search. */
  get #isAwaited(): boolean {
    return this.#options.kind !== 'report'
  }

  async #judgeAll(cases: readonly Case[], asked: readonly Case[], signal: AbortSignal): Promise<void> {
    const questions = new Questions(cases)
    let done = 0
    const tellProgress = (): void => this.#options.onProgress?.({ stage: 'judging', done, total: asked.length })
    if (asked.length > 0) tellProgress()
    await forEachPaced(stretchesOf(asked), STRETCHES_AT_ONCE, signal, async (stretch) => {
      await this.#trying(stretch, signal, () => this.#judgeStretch(stretch, questions, signal))
      done += stretch.length
      tellProgress()
    })
    this.#fail(asked, { code: 'out-of-time' })
  }

  async #judgeStretch(stretch: readonly Case[], questions: Questions, signal: AbortSignal): Promise<void> {
    const first = await questions.first(stretch, signal)
    const answers = await this.#ask(first, !this.#isAwaited, signal)
    const open = answers.filter(({ find, about }) => find && about.cited !== 'not')
    const lookAgain = async (): Promise<void> => {
      const second = await questions.again(open, signal)
      await this.#accept(showsMore(second, first) ? await this.#ask(second, true, signal) : open, questions, signal)
    }
    await Promise.all([
      this.#accept(
        answers.filter((answer) => !open.includes(answer)),
        questions,
        signal,
      ),
      this.#trying(casesOf(open), signal, lookAgain),
    ])
  }

  /** A conflict sends the agent back, so in a reply it is asked about once more, unless words alone have shown it. */
  async #accept(answers: readonly Answer[], questions: Questions, signal: AbortSignal): Promise<void> {
    const needsConfirming = ({ verdict, about }: Answer): boolean =>
      this.#options.kind === 'reply' &&
      verdict === 'conflict' &&
      about.cited !== 'not' &&
      about.earlier?.support !== 'conflict'
    const unconfirmed = answers.filter(needsConfirming)
    await this.#keep(
      answers.filter((answer) => !needsConfirming(answer)),
      signal,
    )
    await this.#trying(casesOf(unconfirmed), signal, async () => {
      await this.#keep(await this.#ask(await questions.again(unconfirmed, signal), true, signal), signal)
    })
  }

  async #keep(answers: readonly Answer[], signal: AbortSignal): Promise<void> {
    for (const answer of answers) this.#opinions.set(answer.about, await opinionOf(answer, signal))
  }

  async #ask(question: Question, thinking: boolean, signal: AbortSignal): Promise<Answer[]> {
    const { base, each } = REPLY_TOKENS
    const maxTokens = base + each * question.asked.length + (thinking ? REPLY_TOKENS.thinking : 0)
    const reply = await this.#requests.send({
      system: INSTRUCTIONS,
      user: messageOf(question),
      maxTokens,
      thinking,
      signal,
    })
    const answers = answersIn(reply.text, question)
    const passedOver = question.asked.filter((about) => !casesOf(answers).includes(about))
    this.#fail(passedOver, { code: reply.isCut ? 'token-limit' : 'no-verdict' })
    return answers
  }

  /** Does the work on some sentences, if there are any. Where it fails, they keep the text judge's verdict. */
  async #trying(cases: readonly Case[], signal: AbortSignal, work: () => Promise<void>): Promise<void> {
    if (cases.length > 0) await work().catch((error: unknown) => this.#fail(cases, failureOf(error, signal)))
  }

  /** Notes why those of the sentences that are still open stay so. */
  #fail(cases: readonly Case[], failure: JudgeFailure): void {
    const open = cases.filter((each) => !this.#opinions.has(each) && !this.#failures.has(each))
    for (const each of open) this.#failures.set(each, failure)
  }
}
