import { evidencePage } from '../analyse/sentence/evidence.ts'
import { assertsNothing, judgeClaim } from '../analyse/sentence/judge.ts'
import { indexInSteps } from '../analyse/sentence/page-index.ts'
import { runInTurns } from '../async/steps.ts'
import { inTurn } from '../async/turns.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import { chatAt } from '../judges/chat.ts'
import { settleWithModel } from '../judges/model.ts'
import { phrase } from '../text/sanitize.ts'
import type { Citation } from '../types/citation.ts'
import type { Chat, Claim, ClaimSettings } from '../types/claim.ts'
import type { Page } from '../types/page.ts'
import type { Verdict } from '../types/verdict.ts'
import type { ResultWarning } from '../types/warning.ts'
import type { Checked } from './verifier.ts'

/** A longer stretch is no sentence, and is shown and judged by its start. */
const MAX_SENTENCE_CHARS = 2000
/** The pages of these sentences stay in memory until the model has been asked. */
const MAX_SENTENCES_FOR_MODEL = 100

/** A sentence and all that it cites. */
export interface CitingSentence {
  readonly text: string
  readonly line?: number
  readonly mentions: readonly Checked[]
  /** It also cites something that was not checked, which may be what supports it. */
  readonly citesMore?: boolean
}

interface JudgedSentence {
  readonly sentence: CitingSentence
  /** `undefined` stands for a cited page that was not read. */
  readonly pages: readonly (Page | undefined)[]
  readonly claim: Claim
}

function pagesOf({ mentions, citesMore }: CitingSentence): (Page | undefined)[] {
  const pages = mentions.map(({ page }) => page)
  const citesUnread = citesMore || mentions.some(({ verdict }) => verdict.citation.besideUnlinked)
  return [...new Set(citesUnread ? [...pages, undefined] : pages)]
}

async function judgeInTurns(text: string, pages: readonly (Page | undefined)[]): Promise<Claim> {
  const toIndex = (await inTurn(() => assertsNothing(text))) ? [] : pages
  for (const page of toIndex) if (page) await runInTurns(indexInSteps(page))
  return inTurn(() => judgeClaim(text, pages))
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
  async judge(sentence: CitingSentence): Promise<void> {
    const text = phrase(sentence.text, MAX_SENTENCE_CHARS)
    if (!text) return
    const pages = pagesOf(sentence)
    const canJudge = this.#isOn && pages.some(Boolean)
    const claim: Claim = canJudge ? await judgeInTurns(text, pages) : { text, support: 'unchecked' }
    const judged = { sentence, pages, claim }
    this.#record(judged)
    const isOpen = canJudge && claim.support !== 'supported'
    if (isOpen && this.#chat && this.#forModel.length < MAX_SENTENCES_FOR_MODEL) this.#forModel.push(judged)
  }

  /** Puts what the words left open to the model, if there is one, and gives each verdict its claim. Never rejects. */
  async finish(verdicts: readonly Verdict[], signal: AbortSignal): Promise<Verdict[]> {
    if (this.#chat && this.#forModel.length > 0 && !signal.aborted) {
      const settled = await settleWithModel(this.#forModel, this.#chat, signal, () => {
        this.warnings.push({ code: 'model-judge-failed' })
      })
      for (const [index, judged] of this.#forModel.entries()) {
        this.#record({ ...judged, claim: settled[index] ?? judged.claim })
      }
    }
    return verdicts.map((verdict) => ({ ...verdict, claim: this.#claims.get(verdict.citation) }))
  }

  /** Every mention shares the sentence's verdict, but a source shows only words from its own page. */
  #record({ sentence, pages, claim }: JudgedSentence): void {
    const quotedPage = pages.length === 1 ? pages[0] : pages[evidencePage(claim, pages)]
    for (const { verdict, page } of sentence.mentions) {
      const evidence = page && page === quotedPage ? claim.evidence : undefined
      this.#claims.set(verdict.citation, { ...claim, evidence, line: sentence.line })
    }
  }
}
