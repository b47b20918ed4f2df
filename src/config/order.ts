// Which engines the provider `verified` tries, and in which order.
import type { Path, ConfigProblem } from '../types/config-problem.ts'
import { type Catalogue, findEngine, type Listed } from './catalogue.ts'
import { lookUpKeys } from './keys.ts'
import type { Origin } from './origin.ts'
import { nearest, unlessKey } from './problems.ts'
import { sameId } from './rows.ts'
import { MAIN_ROW, ROW_ENGINES } from './schemas.ts'

export interface Order {
  readonly engines: readonly Listed[]
  /** The user has no engine in use, and these are the defaults. */
  readonly isDefault: boolean
  /** Ids that name no engine. */
  readonly problems: readonly ConfigProblem[]
}

/** Both rows are always loaded. Gemini's counts once it has an address, and Bocha's once it has a key. */
export async function isSetUp(engine: Listed, origin: Origin): Promise<boolean> {
  if (engine.kind !== 'row') return engine.kind !== 'built-in'
  if (engine.config.spec === 'cpa-messages') return engine.config.baseURL !== undefined
  return engine.stored !== undefined || (await lookUpKeys(engine.key, origin)).length > 0
}

/** The engine of that name, unless it is Gemini's row with no address to send to. */
export function findUsable(catalogue: Catalogue, name: string): Listed | undefined {
  const engine = findEngine(catalogue, name)
  return engine?.kind === 'row' && !engine.config.baseURL ? undefined : engine
}

function missingIds(catalogue: Catalogue, names: readonly string[], path: Path): ConfigProblem[] {
  const ids = catalogue.engines.map(({ id }) => id)
  return names.flatMap((name, index): ConfigProblem[] => {
    if (findUsable(catalogue, name)) return []
    const place = { row: MAIN_ROW, path: [...path, index] }
    const rowEngine = ROW_ENGINES.find(({ id }) => sameId(id, name))
    if (rowEngine) return [{ ...place, code: 'row-not-set-up', id: rowEngine.id }]
    return [{ ...place, code: 'order', typed: unlessKey(name), meant: nearest(name, ids), ids }]
  })
}

/** The host's own search where it has a key, else the keyless two. */
async function defaults(catalogue: Catalogue, origin: Origin): Promise<Listed[]> {
  const builtIns = catalogue.engines.filter(({ kind, isRemoved }) => kind === 'built-in' && !isRemoved)
  const deepseek = builtIns.find(({ id }) => id === 'deepseek')
  if (deepseek && origin.inDsh && (await lookUpKeys(deepseek.key, origin)).length > 0) return [deepseek]
  return builtIns.filter((engine) => engine !== deepseek)
}

/** `stated` is the setting `order`. The defaults never follow an engine of the user's, so no stranger is a fallback. */
export async function orderOf(catalogue: Catalogue, stated: readonly string[], origin: Origin): Promise<Order> {
  const { edits } = catalogue
  const named = (names: readonly string[]): Listed[] =>
    names.flatMap((name) => findUsable(catalogue, name) ?? []).filter(({ isRemoved }) => !isRemoved)
  const own: Listed[] = []
  for (const engine of catalogue.engines) if (!engine.isRemoved && (await isSetUp(engine, origin))) own.push(engine)

  const appended = named(edits.appended).filter((engine) => own.includes(engine))
  const chosen = named(stated)
  const first = chosen.length > 0 ? chosen : own.filter((engine) => !appended.includes(engine))
  const inUse = [...first, ...appended]
  const ranked = named(edits.order).filter((engine) => inUse.includes(engine))
  const isDefault = inUse.length === 0
  return {
    engines: isDefault ? await defaults(catalogue, origin) : [...new Set([...ranked, ...inUse])],
    isDefault,
    problems: [...missingIds(catalogue, stated, ['order']), ...missingIds(catalogue, edits.order, ['edits', 'order'])],
  }
}
