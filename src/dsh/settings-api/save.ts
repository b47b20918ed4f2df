// Plans a change against the settings as they are now, and writes it.
import { isDeepStrictEqual } from 'node:util'
import { ConfigError } from '../../config/problems.ts'
import { ROW_IDS } from '../../config/schemas.ts'
import { redactError } from '../../text/redact.ts'
import { messageOf, phrase } from '../../text/sanitize.ts'
import type { Row } from '../bundle.ts'
import { isAt, mended, problemsOf } from './mend.ts'
import { planOptions, undoOption } from './options.ts'
import { rowsToPaste } from './paste.ts'
import { engineAsSeen, planEngine } from './plan-engine.ts'
import type { IsWritable, NewKey } from './plan-key.ts'
import { refsInUse, removeEngine, reorder, undoEngine, undoOrder, useEngine } from './plan-list.ts'
import type { Change, Refusal, Saving } from './protocol.ts'
import { Snapshot, withListAsEdits } from './snapshot.ts'
import { servingSelection, snapshotOf } from './state.ts'

const MAX_REASON_CHARS = 300
const STALE: Refusal = { kind: 'stale' }
const ENGINE_CHANGES = { 'remove': removeEngine, 'use': useEngine, 'undo-engine': undoEngine }

/** The save that each dsh is at. Two that were planned on the same settings would undo each other. */
const lastSaves = new WeakMap<Row['bundle'], Promise<unknown>>()

export function writabilityIn({ host }: Row): IsWritable {
  return async (name) => (await host.describeKey(name)).writable !== false
}

async function plan(
  row: Row,
  stored: Snapshot,
  change: Exclude<Change, { kind: 'engine' }>,
): Promise<Snapshot | Refusal> {
  // Options leave an old list of engines as it is stored.
  if (change.kind === 'options') return planOptions(stored, change.values, change.seen)
  if (change.kind === 'undo-option') return undoOption(stored, change.name)

  const snapshot = withListAsEdits(stored)
  switch (change.kind) {
    case 'remove':
    case 'use':
    case 'undo-engine': {
      const engine = await engineAsSeen(snapshot, change.of)
      return engine ? ENGINE_CHANGES[change.kind](snapshot, engine) : STALE
    }
    case 'order': {
      const inUse = await refsInUse(snapshot)
      const isAsSeen = isDeepStrictEqual(inUse, change.seen)
      const hasSameEngines = isDeepStrictEqual(inUse.toSorted(), change.order.toSorted())
      return isAsSeen && hasSameEngines ? reorder(snapshot, change.order) : STALE
    }
    case 'undo-order':
      return undoOrder(snapshot)
    case 'mend': {
      const problem = (await problemsOf(snapshot, servingSelection(row))).find((each) => isAt(each, change))
      return (problem && mended(snapshot, problem)) ?? STALE
    }
  }
}

async function write(row: Row, stored: Snapshot, next: Snapshot, newKey?: NewKey): Promise<Saving> {
  if (newKey && !(await row.host.storeKey(newKey.name, newKey.value))) {
    return { kind: 'problems', problems: [{ field: 'key', fault: { code: 'key-store' } }] }
  }
  try {
    for (const id of ROW_IDS) {
      const isWritten = await row.host.saveSection(id, stored.layers.saved[id], next.layers.saved[id])
      if (!isWritten) return { kind: 'paste', rows: await rowsToPaste(stored, next) }
    }
    return { kind: 'saved' }
  } catch (error) {
    // A YAML parser's error goes on to quote the file, where a key may stand. Its first line does not.
    const [firstLine = ''] = messageOf(error).split('\n')
    const literalKeys = next.catalogue.engines.flatMap(({ config }) => config.apiKey ?? [])
    const reason = phrase(redactError(firstLine, literalKeys), MAX_REASON_CHARS)
    return { kind: 'paste', rows: await rowsToPaste(stored, next), reason }
  }
}

async function saveNow(row: Row, change: Change): Promise<Saving> {
  const stored = snapshotOf(row)
  // Edits that cannot be read, such as a later version's, are written over only when the user asks for just that.
  const keepsEdits = change.kind === 'options' || change.kind === 'undo-option'
  const { problems } = stored.catalogue
  if (problems.length > 0 && !keepsEdits && change.kind !== 'mend') throw new ConfigError(problems)
  if (change.kind === 'engine') {
    const planned = await planEngine(withListAsEdits(stored), change, writabilityIn(row))
    return planned.kind === 'planned' ? write(row, stored, planned.next, planned.newKey) : planned
  }
  const next = await plan(row, stored, change)
  return next instanceof Snapshot ? write(row, stored, next) : next
}

export function save(row: Row, change: Change): Promise<Saving> {
  const saving = Promise.resolve(lastSaves.get(row.bundle)).then(() => saveNow(row, change))
  lastSaves.set(
    row.bundle,
    saving.catch(() => undefined),
  )
  return saving
}
