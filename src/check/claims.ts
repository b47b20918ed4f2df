import { pageStore } from '../analyse/store.ts'
import { ignoreAnalysisError } from '../analyse/thread.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import { chatAt } from '../judges/chat.ts'
import { modelJudge } from '../judges/model.ts'
import { textJudge } from '../judges/text.ts'
import { phrase } from '../text/sanitize.ts'
import type { Citation } from '../types/citation.ts'
import type { Chat, Claim, ClaimSettings } from '../types/claim.ts'
import type { Case, Opinion } from '../types/judge.ts'
import type { Verdict } from '../types/verdict.ts'
import type { ResultWarning } from '../types/warning.ts'

/** A longer stretch is no sentence, and is shown and judged by its start. */
const MAX_SENTENCE_CHARS = 2000
/** The pages of these sentences stay in memory until the model has been asked. */
const MAX_SENTENCES_FOR_MODEL = 100

/** A sentence and all that it cites. */
export interface CitingSentence {
  readonly text: string
  readonly line?: number
  readonly mentions: readonly Verdict[]
  /** It also cites something that was not checked, which may be what supports it. */
  readonly citesMore?: boolean
}

interface JudgedSentence {
  readonly sentence: CitingSentence
  readonly about: Case
}

function citesUnread({ mentions, citesMore }: CitingSentence): boolean {
  return citesMore || mentions.some(({ page, citation }) => !page || citation.besideUnlinked)
}

/** Judges the citing sentences of one search or one document. */
export class ClaimChecker {
  /** Complete once `finish` has resolved. */
  readonly warnings: ResultWarning[] = []
  readonly #isOn: boolean
  readonly #chat: Chat | undefined
  readonly #claims = new Map<Citation, Claim>()
  readonly #forModel: JudgedSentence[] = []

  /** `hostChat` serves the model judge where the settings name no endpoint. */
  constructor({ judge, endpoint }: ClaimSettings, proxies: Proxies, hostChat: Chat | undefined) {
    this.#isOn = judge !== 'off'
    if (judge === 'model') this.#chat = endpoint ? chatAt(endpoint, proxies) : hostChat
  }

  /** Judges a sentence by its words, on all of its pages together. */
  async judge(sentence: CitingSentence, signal: AbortSignal): Promise<void> {
    const text = phrase(sentence.text, MAX_SENTENCE_CHARS)
    if (!text) return
    const handles = sentence.mentions.flatMap(({ page }) => page ?? [])
    const about = { sentence: text, pages: [...new Set(handles.map(({ id }) => id))] }
    const canJudge = this.#isOn && handles.length > 0
    const opinions = canJudge
      ? await textJudge.judge([about], new AbortController().signal).catch(ignoreAnalysisError)
      : []
    const earlier = opinions?.[0]
    this.#record({ sentence, about }, earlier ?? { support: 'unchecked' })
    const isOpen = earlier && earlier.support !== 'supported'
    if (!isOpen || !this.#chat || this.#forModel.length >= MAX_SENTENCES_FOR_MODEL) return
    this.#forModel.push({ sentence, about: { ...about, earlier } })
    for (const page of handles) pageStore.use(page, signal)
  }

  /** Puts what the words left open to the model, if there is one, and gives each verdict its claim. Never rejects. */
  async finish(verdicts: readonly Verdict[], signal: AbortSignal): Promise<Verdict[]> {
    if (this.#chat && this.#forModel.length > 0 && !signal.aborted) {
      const cases = this.#forModel.map(({ about }) => about)
      const opinions = await modelJudge(this.#chat)
        .judge(cases, signal)
        .catch(() => undefined)
      if (!opinions) this.warnings.push({ code: 'model-judge-failed' })
      for (const [index, judged] of this.#forModel.entries()) {
        if (opinions?.[index]) this.#record(judged, opinions[index])
      }
    }
    return verdicts.map((verdict) => ({ ...verdict, claim: this.#claims.get(verdict.citation) }))
  }

  /** Every mention shares the sentence's verdict, but a source shows only words from its own page. */
  #record({ sentence, about }: JudgedSentence, opinion: Opinion): void {
    const support = opinion.support === 'unsupported' && citesUnread(sentence) ? 'unclear' : opinion.support
    for (const { citation, page } of sentence.mentions) {
      const evidence = page?.id === opinion.evidence?.page ? opinion.evidence?.text : undefined
      this.#claims.set(citation, { text: about.sentence, ...opinion, support, evidence, line: sentence.line })
    }
  }
}
