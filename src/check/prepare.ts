import { analysis } from '../analyse/thread.ts'
import type { Fetched } from '../types/fetched.ts'

/** Readies the analysis thread while the first pages are on their way. */
export function prepareForPages(): void {
  analysis.warmUp()
}

/** Indexes a page in spare time, as while a model is still writing, so that its sentences are quick to judge. */
export async function prepareForSentences(fetched: Fetched | undefined, signal: AbortSignal): Promise<void> {
  if (fetched?.kind !== 'answered' || !fetched.page) return
  // Whoever judges a sentence on this page will meet the same failure, and report it.
  await analysis.run('prepare', fetched.page.id, signal).catch(() => undefined)
}
