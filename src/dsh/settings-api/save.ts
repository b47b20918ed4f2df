// Plans a change against the settings as they are now, and writes it.
import { isDeepStrictEqual } from 'node:util'
import { addressOf } from '../../config/keys.ts'
import { ConfigError } from '../../config/problems.ts'
import { MAIN_ROW, ROW_IDS } from '../../config/schemas.ts'
import { awaitsStoring } from '../../config/upgrade.ts'
import { redactError } from '../../text/redact.ts'
import { messageOf, phrase } from '../../text/sanitize.ts'
import type { Row } from '../bundle.ts'
import { fixed, isAt, pageProblems } from './fix.ts'
import { planOptions, undoOption } from './options.ts'
import { rowsToPaste } from './paste.ts'
import { planEngine } from './plan-engine.ts'
import type { IsWritable, NewKey } from './plan-key.ts'
import { refsInUse, removeEngine, reorder, undoEngine, undoOrder, useEngine } from './plan-list.ts'
import type { Change, Refusal, Saving } from './protocol.ts'
import { engineAsSeen } from './revision.ts'
import { secured } from './secure.ts'
import { Snapshot } from './snapshot.ts'
import { enginesInUse, servingSelection, snapshotOf } from './state.ts'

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
  snapshot: Snapshot,
  change: Exclude<Change, { kind: 'engine' }>,
): Promise<Snapshot | Refusal> {
  switch (change.kind) {
    case 'options':
      return planOptions(snapshot, change.values, change.seen)
    case 'undo-option':
      return undoOption(snapshot, change.name)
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
    case 'fix': {
      const problem = (await pageProblems(snapshot, servingSelection(row))).find((each) => isAt(each, change))
      return (problem && fixed(snapshot, problem)) ?? STALE
    }
  }
}

async function write(row: Row, stored: Snapshot, planned: Snapshot, typedKey?: NewKey): Promise<Saving> {
  const changesEdits = planned.saved(['edits']) !== stored.saved(['edits'])
  const { next, newKeys } = changesEdits ? await secured(planned, writabilityIn(row)) : { next: planned, newKeys: [] }
  for (const { name, value } of typedKey ? [typedKey, ...newKeys] : newKeys) {
    const isStored = await row.host.storeKey(name, value)
    if (!isStored) return { kind: 'problems', problems: [{ field: 'key', fault: { code: 'key-store' } }] }
  }
  try {
    // The main row goes first, so that an old section is deleted only once its copy is stored.
    for (const id of ROW_IDS.toReversed()) {
      const isWritten = await row.host.saveSection(id, stored.layers.saved[id], next.layers.saved[id])
      if (!isWritten) return { kind: 'paste', rows: await rowsToPaste(stored, next) }
    }
    return { kind: 'saved' }
  } catch (error) {
    // A YAML parser's error goes on to quote the file, where a key may stand. Its first line does not.
    const [firstLine = ''] = messageOf(error).split('\n')
    const literalKeys = next.catalogue.written.flatMap(({ config }) => config.apiKey ?? [])
    const reason = phrase(redactError(firstLine, literalKeys), MAX_REASON_CHARS)
    return { kind: 'paste', rows: await rowsToPaste(stored, next), reason }
  }
}

/** The engines that a change gives queries to at an address that gets none now, but for the one that was asked for. */
async function newReceivers(row: Row, before: Snapshot, next: Snapshot, askedFor?: string): Promise<string[]> {
  const selection = servingSelection(row)
  const known = (await enginesInUse(before, selection)).map(({ config }) => addressOf(config))
  return (await enginesInUse(next, selection))
    .filter(({ ref, config }) => ref !== askedFor && !known.includes(addressOf(config)))
    .map(({ id, config }) => `${id} (${URL.parse(addressOf(config) ?? '')?.host ?? '?'})`)
}

async function saveNow(row: Row, change: Change): Promise<Saving> {
  const stored = snapshotOf(row)
  // Edits that cannot be read, such as a later version's, are written over only when the user asks for just that.
  const keepsEdits = change.kind === 'options' || change.kind === 'undo-option'
  const { problems } = stored.catalogue
  if (problems.length > 0 && !keepsEdits && change.kind !== 'fix') throw new ConfigError(problems)
  if (change.kind === 'engine') {
    const planned = await planEngine(stored, change, writabilityIn(row), row.host.searchProvider)
    return planned.kind === 'planned' ? write(row, stored, planned.next, planned.newKey) : planned
  }
  const next = await plan(row, stored, change)
  if (!(next instanceof Snapshot)) return next
  const receivers = await newReceivers(row, stored, next, change.kind === 'use' ? change.of.ref : undefined)
  const needsAgreement = receivers.length > 0 || change.kind === 'remove' || change.kind === 'undo-engine'
  const isAgreed = isDeepStrictEqual(receivers, change.agreed)
  return needsAgreement && !isAgreed ? { kind: 'ask', receivers } : write(row, stored, next)
}

function inTurn<T>({ bundle }: Row, work: () => Promise<T>): Promise<T> {
  const result = Promise.resolve(lastSaves.get(bundle)).then(work)
  lastSaves.set(
    bundle,
    result.catch(() => undefined),
  )
  return result
}

export function save(row: Row, change: Change): Promise<Saving> {
  return inTurn(row, () => saveNow(row, change))
}

/** Stores the engines of an older format in the present one. Where the host cannot save, they go on being read. */
export function storeUpgrade(row: Row): Promise<void> {
  return inTurn(row, async () => {
    const stored = snapshotOf(row)
    const canStore = row.host.canSave && row.bundle.rows.has(MAIN_ROW)
    if (canStore && awaitsStoring(stored.catalogue)) await write(row, stored, stored.withEdits({}))
  })
}
