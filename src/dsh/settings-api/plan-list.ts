// Changes to which engines are in use, and in which order. Each gives the settings as they would then be.
import type { Listed } from '../../config/catalogue.ts'
import { isSetUp } from '../../config/order.ts'
import { parseRow, sameId } from '../../config/rows.ts'
import { MAIN_ROW } from '../../config/schemas.ts'
import type { Snapshot } from './snapshot.ts'

const except = (refs: readonly string[], ref: string): string[] => refs.filter((each) => !sameId(each, ref))

export async function refsInUse(snapshot: Snapshot): Promise<string[]> {
  return (await snapshot.order()).engines.map(({ ref }) => ref)
}

/** Whether the user has put the engine to use. Standing in as a default does not count. */
async function isChosen(snapshot: Snapshot, ref: string): Promise<boolean> {
  const { engines, isDefault } = await snapshot.order()
  return !isDefault && engines.some((engine) => sameId(engine.ref, ref))
}

/** The `order` in settings.yaml. Version 0.1 saved it there, and it chooses the engines as well as sorting them. */
function savedOrder(snapshot: Snapshot): readonly string[] {
  return snapshot.saved(['order']) === undefined ? [] : snapshot.statedOrder
}

/** Takes the `order` out of settings.yaml. The user's engines that it kept out of use stay out. */
async function withoutSavedOrder(snapshot: Snapshot): Promise<Snapshot> {
  const inUse = await refsInUse(snapshot)
  const removed = [...snapshot.edits.removed]
  for (const engine of snapshot.catalogue.engines) {
    const isIdle = !engine.isRemoved && !inUse.includes(engine.ref)
    if (isIdle && (await isSetUp(engine, snapshot.origin))) removed.push(engine.ref)
  }
  return snapshot.withSaved(['order'], undefined).withEdits({ removed })
}

/** Drops the page's copy, so that the YAML's engine is back. */
export function undoEngine(snapshot: Snapshot, engine: Listed): Snapshot {
  return snapshot.withStored(engine.stored, undefined)
}

/** Whether the YAML, or a stored key, sets up an engine of this ref. */
export async function isInYaml({ origin }: Snapshot, engine: Listed): Promise<boolean> {
  const written = engine.stored ? engine.replaced : engine
  return written !== undefined && (await isSetUp(written, origin))
}

/** Puts an engine that was just added to use, after the others. */
export async function appendEngine(snapshot: Snapshot, ref: string): Promise<Snapshot> {
  // Version 0.1 spelled the defaults out in order to remove Bocha. They give way to a new engine as defaults do.
  const stated = savedOrder(snapshot)
  const holdsOnlyDefaults = stated.length > 0 && stated.every((id) => snapshot.engine(id)?.kind === 'built-in')
  const next = holdsOnlyDefaults ? await withoutSavedOrder(snapshot) : snapshot
  const { removed, appended } = next.edits
  return next.withEdits({ removed: except(removed, ref), appended: [...except(appended, ref), ref] })
}

export async function useEngine(snapshot: Snapshot, { ref, kind }: Listed): Promise<Snapshot> {
  const restored = snapshot.withEdits({ removed: except(snapshot.edits.removed, ref) })
  return kind === 'built-in' || (await isChosen(restored, ref)) ? restored : appendEngine(restored, ref)
}

/** What the page added is deleted. What the YAML or a stored key would bring back is switched off. */
export async function removeEngine(snapshot: Snapshot, engine: Listed): Promise<Snapshot> {
  const { ref, id } = engine
  const stated = savedOrder(snapshot)
  const rest = except(except(stated, ref), id)
  let next = snapshot
  if (stated.length > 0 && rest.length === 0) next = await withoutSavedOrder(next)
  else if (rest.length < stated.length) next = next.withSaved(['order'], rest)

  const { removed, appended, order } = next.edits
  const others = except(order, ref)
  next = next.withEdits({
    removed: except(removed, ref),
    appended: except(appended, ref),
    order: others.length > 1 ? others : [],
  })

  const undone = undoEngine(next, next.engine(ref) ?? engine)
  const comesBack = (await isInYaml(snapshot, engine)) || (await isChosen(undone, ref))
  // A copy stays, in case the user wants it again.
  return comesBack ? next.withEdits({ removed: [...next.edits.removed, ref] }) : undone
}

/** After an engine that the page added has got another id. It stays where it was, in use or not. */
export async function followRename(before: Snapshot, after: Snapshot, engine: Listed, id: string): Promise<Snapshot> {
  const rename = (refs: readonly string[]): string[] =>
    except(refs, id).map((ref) => (sameId(ref, engine.ref) ? id : ref))
  const { removed, appended, order } = after.edits
  // The YAML's engine that it stood in for does not come back.
  const uncovered = engine.replaced ? [engine.ref] : []
  let next = after.withEdits({
    removed: [...rename(removed), ...uncovered],
    appended: rename(appended),
    order: rename(order),
  })
  const stated = savedOrder(before)
  if (stated.length > 0) next = next.withSaved(['order'], rename(stated))
  const hasDroppedOut = (await isChosen(before, engine.ref)) && !(await isChosen(next, id))
  return hasDroppedOut ? appendEngine(next, id) : next
}

/** An order that the engines have anyway is not stored. */
export async function reorder(snapshot: Snapshot, order: readonly string[]): Promise<Snapshot> {
  const unsorted = snapshot.withEdits({ order: [] })
  return (await refsInUse(unsorted)).join() === order.join() ? unsorted : snapshot.withEdits({ order })
}

export function undoOrder(snapshot: Snapshot): Snapshot {
  const patchChooses = parseRow(MAIN_ROW, snapshot.layers.patched[MAIN_ROW]).config.order.length > 0
  const appended = patchChooses ? [] : snapshot.edits.appended
  return snapshot.withSaved(['order'], undefined).withEdits({ order: [], appended })
}
