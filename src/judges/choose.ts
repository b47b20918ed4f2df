import type { Proxies } from '../fetch/net/proxy.ts'
import type { Chat, ClaimSettings } from '../types/claim.ts'
import type { Judge } from '../types/judge.ts'
import { textJudge } from './text.ts'

export interface Judges {
  /** Sees each sentence as soon as its pages are in. Absent where sentences are not judged. */
  readonly first?: Judge
  /** Sees together those that the first did not find supported. */
  readonly second?: Judge
}

/** `hostChat` serves the model judge where the settings name no endpoint. Its code is loaded only when it is used. */
export async function chooseJudges(settings: ClaimSettings, proxies: Proxies, hostChat?: Chat): Promise<Judges> {
  const { judge, endpoint } = settings
  if (judge === 'off') return {}
  if (judge === 'text') return { first: textJudge }
  const [{ chatAt }, { modelJudge }] = await Promise.all([import('./chat.ts'), import('./model.ts')])
  const chat = endpoint ? chatAt(endpoint, proxies) : hostChat
  return { first: textJudge, second: chat && modelJudge(chat) }
}
