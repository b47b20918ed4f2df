import type { Check } from '../types/check.ts'
import type { JudgedText, Verified } from '../types/report.ts'

export function judgedTextOf({ sentences, totals, judge }: Check): JudgedText {
  return {
    sentences: sentences.map(({ claim }) => claim),
    withoutSource: totals.withoutSource,
    ...(judge && { judge }),
  }
}

/** The released JSON of `verify --json`, `verify_citations` and the library's `verify`. */
export function jsonOf(check: Check): Verified {
  return { sources: check.links.map(({ source }) => source), ...judgedTextOf(check), warnings: check.warnings }
}
