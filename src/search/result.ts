import type { Draft, Engine } from '../engines/types.ts'
import { isHomePage, pageKey } from '../text/urls.ts'
import { holds, isDropped } from '../types/status.ts'
import type { ExaminedDraft } from './draft-checker.ts'

/** Proof of a search outweighs any number of real pages. */
const PROOF_WORTH = 1000

/** A draft, and what was found for its mentions. */
export interface Result extends ExaminedDraft {
  readonly engine: Engine
  readonly draft: Draft
  /** The deadline cut the engine or the checks short. */
  readonly late: boolean
}

/** Says how a draft is weak: it has no proof of a search, and nothing in it that a search would have given. */
export function weakness({ proof, verdicts }: Result): 'memory' | 'home-pages' | undefined {
  if (proof) return undefined
  const mismatched = new Set(verdicts.filter(({ status }) => status === 'mismatch').map(({ url }) => pageKey(url)))
  const usable = verdicts.filter(
    ({ status, url }) => status === 'verified' || (!isDropped(status) && !mismatched.has(pageKey(url))),
  )
  if (usable.length === 0) return 'memory'
  return usable.every(({ url }) => isHomePage(url)) ? 'home-pages' : undefined
}

/** Ranks weak drafts, for when no good one comes. */
export function worth({ proof, verdicts }: Result): number {
  const realPages = verdicts.filter(({ status }) => holds(status)).map(({ url }) => pageKey(url))
  return (proof ? PROOF_WORTH : 0) + new Set(realPages).size
}
