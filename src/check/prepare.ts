// Indexing is most of what the judging of a sentence costs. It can be done while a model is still writing, or while
// slower pages are still on their way.
import { indexInSteps } from '../analyse/sentence/page-index.ts'
import { inTurn } from '../async/turns.ts'
import type { HeldPages } from '../fetch/opener.ts'
import type { Page } from '../types/page.ts'

/**
 * A step gives way to work that arrives up to this much later. It must not wait for good, or a busy process would keep
 * every page that it had meant to index.
 */
const GIVE_WAY_MS = 1000

/** Indexes a page for the judging of sentences, and leaves off as soon as that is no longer wanted. */
export async function indexInSpareTime(page: Page, isWanted: () => boolean): Promise<void> {
  const steps = indexInSteps(page)
  let isDone = false
  const step = (): boolean => !isWanted() || steps.next().done === true
  while (!isDone) isDone = await inTurn(step, performance.now() + GIVE_WAY_MS)
}

/** Indexes held pages, so that a later check of a text that cites them is quick. */
export async function prepareForClaims(held: HeldPages, keys: Iterable<string>): Promise<void> {
  for (const key of keys) {
    const fetched = held.get(key)
    if (fetched?.kind === 'answered' && fetched.page) await indexInSpareTime(fetched.page, () => held.has(key))
  }
}
