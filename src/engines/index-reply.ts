import { EngineError } from './errors.ts'
import type { Found, RawDraft } from './types.ts'

/** An index gives results and no answer. Its reply is itself the proof that a search ran. */
export function indexDraft(results: readonly Found[]): RawDraft {
  // Results that cannot be cited are not the same as none, and another engine may do better.
  if (results.length > 0 && !results.some(({ url }) => url?.trim())) throw new EngineError({ code: 'no-pages' })
  return { listed: results, proof: 'index reply' }
}
