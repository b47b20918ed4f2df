// Picks the engines for one call, and gathers the problems that bear on it.
import { isNotice, type ConfigProblem } from '../types/config-problem.ts'
import { UsageError } from '../types/errors.ts'
import { type Catalogue, catalogueOf, findEngine, type Listed } from './catalogue.ts'
import { addressOf, resolveKeys } from './keys.ts'
import { findUsable, orderOf } from './order.ts'
import type { Origin } from './origin.ts'
import { ConfigError, nearest, shown } from './problems.ts'
import { sameId } from './rows.ts'
import { MAIN_ROW, ROW_ENGINES } from './schemas.ts'

export type Selection =
  /** The engines in order, with fallback. */
  | { readonly by: 'order' }
  /** No engine: for verifying and reading, which a mistake among the engines must not stop. */
  | { readonly by: 'none' }
  /** One engine alone, or the provider of Bocha's or Gemini's row. */
  | { readonly by: 'engine' | 'row'; readonly id: string }

export interface Selected {
  readonly engines: readonly { readonly listed: Listed; readonly keys: readonly string[] }[]
  readonly problems: readonly ConfigProblem[]
}

/** A mistake in any engine of the user's counts: it may be the very reason why that engine is not in use. */
function problemsOf(catalogue: Catalogue, inUse: readonly Listed[]): ConfigProblem[] {
  return catalogue.engines
    .filter((engine) => (engine.kind === 'built-in' ? inUse.includes(engine) : !engine.isRemoved))
    .flatMap(({ problems }) => problems)
}

function whyMissing(catalogue: Catalogue, id: string, origin: Origin): UsageError {
  const rowEngine = ROW_ENGINES.find((engine) => sameId(engine.id, id))
  const suspects = rowEngine ? (findEngine(catalogue, id)?.problems ?? []) : problemsOf(catalogue, [])
  if (!suspects.every(isNotice)) return new ConfigError(suspects, origin.place)
  if (rowEngine) return new ConfigError([{ code: 'row-not-set-up', id: rowEngine.id, row: '', path: [rowEngine.id] }])
  const ids = [...new Set(catalogue.engines.map((engine) => engine.id))]
  return new UsageError(
    `There is no engine ${shown(id)}. Did you mean ${nearest(id, ids)}? The engines are: ${ids.join(', ')}.`,
  )
}

async function withKeys(
  engines: readonly Listed[],
  found: readonly ConfigProblem[],
  origin: Origin,
): Promise<Selected> {
  const problems = [...found]
  const keyed = []
  for (const listed of engines) {
    const { keys, isWithheld } = await resolveKeys(listed.key, origin)
    keyed.push({ listed, keys })
    if (!isWithheld) continue
    const path = [...listed.place.path, listed.key.apiKey ? 'apiKey' : 'apiKeyEnv']
    problems.push({
      code: 'key-withheld',
      id: listed.id,
      address: addressOf(listed.config) ?? '',
      row: listed.place.row,
      path,
    })
  }
  return { engines: keyed, problems }
}

/** `stated` is the setting `order`. Throws `UsageError` where the one engine that is asked for cannot be used. */
export async function selectEngines(
  origin: Origin,
  selection: Selection,
  stated: readonly string[],
): Promise<Selected> {
  if (selection.by === 'none') return { engines: [], problems: [] }
  const catalogue = catalogueOf(origin)
  if (selection.by === 'order') {
    const order = await orderOf(catalogue, stated, origin)
    const problems = [...catalogue.problems, ...problemsOf(catalogue, order.engines), ...order.problems]
    // A change that lost its engine affects a search only if that engine may be back under another id.
    problems.push(...catalogue.lost.filter(({ newIds }) => newIds.length > 0))
    if (order.engines.length === 0) problems.push({ code: 'no-engine', row: MAIN_ROW, path: ['engines'] })
    return withKeys(order.engines, problems, origin)
  }
  const engine = findUsable(catalogue, selection.id)
  if (!engine) throw whyMissing(catalogue, selection.id, origin)
  if (engine.isRemoved) throw new ConfigError([{ code: 'removed', row: '', path: [engine.id] }])
  return withKeys([engine], [...catalogue.problems, ...engine.problems], origin)
}
