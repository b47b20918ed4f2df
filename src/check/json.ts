import type { Check } from '../types/check.ts'
import type { Verified } from '../types/report.ts'

/** The released JSON of `verify --json`, `verify_citations` and the library's `verify`. A search's report starts from it. */
export function jsonOf({ links, sentences, warnings }: Check): Verified {
  return { sources: links.map(({ source }) => source), sentences: sentences.map(({ claim }) => claim), warnings }
}
