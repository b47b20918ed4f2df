import type { Listed } from '../../config/catalogue.ts'
import type { Fields } from '../../config/values.ts'
import type { Snapshot } from './snapshot.ts'

/** An engine as a form would leave it. */
export interface Draft {
  /** The engine before the edit. Absent for a new entry. */
  readonly old?: Listed
  /** Its item of `edits.added`. */
  readonly item: Fields
  readonly engine: Listed
  readonly snapshot: Snapshot
}

export function draftOf(before: Snapshot, old: Listed | undefined, item: Fields): Draft {
  const snapshot = before.withStored(old?.stored, item)
  return { old, item, snapshot, engine: snapshot.catalogue.engines.find(({ stored }) => stored === item) as Listed }
}
