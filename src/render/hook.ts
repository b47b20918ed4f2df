import { coverageOf, replyCountsOf } from '../check/totals.ts'
import { HOOK_WORDS } from '../messages/hook.ts'
import { describeCount, describeCoverage } from '../messages/labels.ts'
import { readerLanguageOf } from '../messages/reader-language.ts'
import { describeWarning } from '../messages/warnings.ts'
import { oneLine } from '../text/sanitize.ts'
import type { Check } from '../types/check.ts'
import { briefUrl } from './unclear-claims.ts'

const MAX_NAMED_LINKS = 5

/** The hook's tally for the person, in the reply's language: what is wrong, how much was examined, and what was not opened. */
export function hookLine(check: Check, isSentBack: boolean): string {
  const language = readerLanguageOf([check.document.text ?? ''])
  const words = HOOK_WORDS[language]
  const { sentences, withoutSource, pastLimit } = check.totals
  const { examined, total } = coverageOf(sentences, withoutSource + pastLimit)
  const unopened = check.problems
    .filter((problem) => problem.kind === 'link')
    .filter(({ finding }) => finding === 'not-from-search')
  const named = unopened.slice(0, MAX_NAMED_LINKS).map((problem) => briefUrl(problem.source.citedUrl))
  if (unopened.length > named.length) named.push(words.more(unopened.length - named.length))
  const judgeFailure = check.warnings.find(({ code }) => code === 'model-judge-failed')

  const parts = [
    replyCountsOf(check)
      .map((count) => describeCount(count, language))
      .join(words.comma),
    total > 0 && describeCoverage(examined, total, language),
    isSentBack && words.sentBack,
    judgeFailure && describeWarning(judgeFailure, language).replace(/[.。]$/, ''),
  ]
  const tally = parts.flatMap((part) => (part ? part + words.stop : [])).join('')
  // No stop follows the last address, which could be taken for a part of it.
  return oneLine(words.opening + tally + (named.length > 0 ? words.unopened(named.join(' ')) : ''))
}
