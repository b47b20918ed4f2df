import type { Settings } from '../search/types.ts'
import { REPLY_JUDGE_MS } from '../types/limits.ts'

const WITHOUT_MODEL_MS = 10_000

/** The person is waiting for the turn to end. What is not checked by then is `unchecked`. */
export function timeLimitOf(settings: Settings): number {
  const { judge } = settings.claims
  return judge === 'auto' || judge === 'model' ? REPLY_JUDGE_MS : WITHOUT_MODEL_MS
}
