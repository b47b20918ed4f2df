import type { ConfigProblem } from '../types/config-problem.ts'
import type { Fallback } from '../types/failure.ts'
import type { Warning } from '../types/warning.ts'
import { CONVERSATION_WORDS } from './conversation.ts'
import { describeFallback } from './failures.ts'
import { describeProblems } from './problems.ts'
import { describeWarning } from './warnings.ts'
import type { Language } from './wording.ts'

/** Any warning of a search, for the person. One that was read from a result's text has no values. */
export function describeSearchWarning(warning: Warning, language: Language): string {
  const { code, values } = warning
  const words = CONVERSATION_WORDS[language]
  if (values?.problem) return describeProblems([values.problem as ConfigProblem], language)
  if (code === 'unknown-setting') return words.unknownSetting
  if (code === 'fallback') return values ? describeFallback(values as Fallback, language) : words.fellBack
  return describeWarning(warning, language)
}
