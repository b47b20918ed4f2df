import type { Failure, Fallback, PassedOver } from '../types/failure.ts'
import { CAUSES } from './failures/causes.ts'
import { CONFIG_REMEDIES } from './failures/config-remedies.ts'
import { type Language, word } from './wording.ts'

export { remedyOnPage } from './failures/page-remedies.ts'

/** What went wrong, as a phrase with no full stop. */
export function describeFailure(failure: Failure, language: Language = 'en'): string {
  return word(CAUSES[language], failure)
}

/** What to do, for an agent or a terminal: it names config keys and commands. */
export function remedyInConfig(failure: Failure): string {
  return word(CONFIG_REMEDIES, failure)
}

function passedOverInEnglish({ engine, failure, resting }: PassedOver): string {
  if (!failure) return `${engine}: slower`
  const cause = describeFailure(failure, 'en')
  return `${engine}: ${resting ? `in cooldown after repeated failures, the last being ${cause}` : cause}`
}

function passedOverInChinese({ engine, failure, resting }: PassedOver): string {
  if (!failure) return `${engine}：较慢`
  const cause = describeFailure(failure, 'zh')
  return `${engine}：${resting ? `因连续失败而处于冷却中，最近一次是${cause}` : cause}`
}

/** The `fallback` warning: which engine answered, and why those before it did not. */
export function describeFallback({ engine, passedOver }: Fallback, language: Language = 'en'): string {
  return language === 'zh'
    ? `已改由 ${engine} 回答。${passedOver.map(passedOverInChinese).join('；')}。`
    : `${engine} answered in place of ${passedOver.map(passedOverInEnglish).join('; ')}.`
}
