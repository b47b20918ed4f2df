// Changes on the page whose YAML engine is gone. They never move to another engine: the user is told instead.
import type { ConfigProblem } from '../types/config-problem.ts'
import type { Edits, Seen } from './edits.ts'
import { findRef, type Listed, markOf } from './listed.ts'
import { sameId } from './rows.ts'
import { MAIN_ROW, ROW_ENGINES } from './schemas.ts'

export type LostChange = Extract<ConfigProblem, { code: 'lost-change' }>

function isChanged({ added, removed }: Edits, ref: string): boolean {
  const names = [...added.map(({ replaces, id, spec }) => replaces ?? id ?? spec), ...removed]
  return names.some((name) => sameId(String(name), ref))
}

function lostEntries(edits: Edits, written: readonly Listed[]): Seen[] {
  return edits.seen.filter(({ ref }) => !findRef(written, ref) && isChanged(edits, ref))
}

export function lostChanges(edits: Edits, written: readonly Listed[]): LostChange[] {
  const newIds = written.filter(({ kind, ref }) => kind === 'entry' && !findRef(edits.seen, ref)).map(({ id }) => id)
  const waiting = edits.changed.map(({ ref }) => String(ref))
  return [...lostEntries(edits, written).map(({ ref }) => ref), ...waiting]
    .filter((ref) => !findRef(written, ref) && !ROW_ENGINES.some(({ id }) => id === ref))
    .map((ref, index) => ({ code: 'lost-change', ref, newIds, row: MAIN_ROW, path: ['edits', 'seen', index] }))
}

/** What a save notes of the YAML. While a change is lost, a new entry stays new until the page changes it. */
export function seenNow(edits: Edits, written: readonly Listed[]): Seen[] {
  const lost = lostEntries(edits, written)
  const isKnown = ({ ref }: Listed): boolean => findRef(edits.seen, ref) !== undefined || isChanged(edits, ref)
  const entries = written.filter((entry) => entry.kind === 'entry' && (lost.length === 0 || isKnown(entry)))
  return [...lost, ...entries.map((entry) => ({ ref: entry.ref, mark: markOf(entry) }))]
}
