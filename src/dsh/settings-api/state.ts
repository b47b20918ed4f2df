// All that the settings page shows.
import { findEngine, type Listed } from '../../config/catalogue.ts'
import { isSetUp } from '../../config/order.ts'
import { ROW_ENGINES } from '../../config/schemas.ts'
import { isOurProvider, type Selection } from '../../config/settings.ts'
import { layersOf, originOf, type Row } from '../bundle.ts'
import { engineView } from './engine-view.ts'
import { pageProblems, problemView } from './fix.ts'
import { optionOverrides, optionsOf } from './options.ts'
import { mistakesInPatchFiles } from './patch-files.ts'
import { undoOrder } from './plan-list.ts'
import type { EngineView, State } from './protocol.ts'
import { revisionOf } from './revision.ts'
import { Snapshot } from './snapshot.ts'

const SINGLE_PREFIX = 'verified:'

/** What `web_search` runs; where that is another plugin, what `verified` would run. */
export function servingSelection(row: Row): Selection {
  const provider = row.host.searchProvider ?? ''
  if (ROW_ENGINES.some(({ id }) => id === provider)) return { by: 'row', id: provider }
  return provider.startsWith(SINGLE_PREFIX)
    ? { by: 'engine', id: provider.slice(SINGLE_PREFIX.length) }
    : { by: 'order' }
}

/** The settings as they are stored. */
export function snapshotOf(row: Row): Snapshot {
  return new Snapshot(layersOf(row), originOf(row))
}

export async function enginesInUse(snapshot: Snapshot, selection: Selection): Promise<readonly Listed[]> {
  if (!('id' in selection)) return (await snapshot.order()).engines
  const engine = findEngine(snapshot.catalogue, selection.id)
  return engine && !engine.isRemoved ? [engine] : []
}

async function hiddenOrder(snapshot: Snapshot): Promise<string[] | undefined> {
  const idsOf = async (each: Snapshot): Promise<string[]> => (await each.order()).engines.map(({ id }) => id)
  const hidden = await idsOf(undoOrder(snapshot))
  return hidden.join() === (await idsOf(snapshot)).join() ? undefined : hidden
}

export async function stateOf(row: Row): Promise<State> {
  const snapshot = snapshotOf(row)
  const provider = row.host.searchProvider
  const selection = servingSelection(row)
  const isSingle = selection.by !== 'order'
  const inUse = await enginesInUse(snapshot, selection)

  const used: EngineView[] = []
  const unused: EngineView[] = []
  for (const engine of inUse) used.push(await engineView(row, snapshot, engine))
  for (const engine of snapshot.catalogue.engines.filter((each) => !inUse.includes(each))) {
    const view = await engineView(row, snapshot, engine)
    const needsExplaining = engine.isRemoved || engine.problems.length > 0 || view.owner === 'copy'
    if (needsExplaining || (await isSetUp(engine, snapshot.origin))) unused.push(view)
  }
  const problems = await pageProblems(snapshot, selection)
  const { errors, ignored } = mistakesInPatchFiles(row)
  return {
    revision: revisionOf([provider, snapshot.origin.rows, used.map(({ revision }) => revision)]),
    provider,
    isServing: isOurProvider(provider ?? ''),
    used,
    unused,
    isDefault: !isSingle && (await snapshot.order()).isDefault,
    isSingle,
    hiddenOrder: isSingle ? undefined : await hiddenOrder(snapshot),
    options: optionsOf(snapshot),
    overrides: optionOverrides(snapshot),
    problems: [...problems.map((problem) => problemView(snapshot, problem)), ...ignored],
    fileErrors: errors,
  }
}
