import type { Proxies } from '../fetch/net/proxy.ts'
import type { Chat, ClaimSettings } from '../types/chat.ts'
import type { Judge } from '../types/judge.ts'
import type { ModelJudge, ModelJudgeOptions } from './model/judge.ts'
import { textJudge } from './text.ts'

export interface Judges {
  /** Sees each sentence as soon as its pages are in. Absent where sentences are not judged. */
  readonly first?: Judge
  /** Then sees them all together. */
  readonly second?: ModelJudge
}

export interface JudgeOptions extends ModelJudgeOptions {
  readonly proxies: Proxies
  /** The host's chat model, which serves where the settings name no endpoint. */
  readonly chat?: Chat
}

/** The judges for one document. The model judge's code is loaded only when it is used. */
export async function chooseJudges({ judge, endpoint }: ClaimSettings, options: JudgeOptions): Promise<Judges> {
  if (judge === 'off') return {}
  // By default a search waits for no second model.
  const wantsModel = judge === 'model' || (judge === 'auto' && options.kind !== 'answer')
  if (!wantsModel) return { first: textJudge }
  const chat = endpoint ? (await import('./chat.ts')).chatAt(endpoint, options.proxies) : options.chat
  return { first: textJudge, second: chat && new (await import('./model/judge.ts')).ModelJudge(chat, options) }
}
