// Every engine that an id can name: the YAML's, the page's, and those that need no set-up.
import { ENTRY_SPECS, SPECS } from '../engines/specs.ts'
import { type ConfigProblem, type Fault, isNotice } from '../types/config-problem.ts'
import { type Edits, NO_EDITS } from './edits.ts'
import { addressesFor, addressOf, type KeyRule, NO_KEY_ALLOWED } from './keys.ts'
import { findRef, freeRef, type Listed, readEngine } from './listed.ts'
import { type LostChange, lostChanges } from './lost-changes.ts'
import type { Origin } from './origin.ts'
import { unlessKey } from './problems.ts'
import { sameId } from './rows.ts'
import { MAIN_ROW, ROW_ENGINES } from './schemas.ts'
import { type Upgraded, upgraded, upgradeOf } from './upgrade.ts'
import { type Fields, without } from './values.ts'

export type { Listed }

const DEEPSEEK = {
  id: 'deepseek',
  spec: 'anthropic-web-search',
  model: 'deepseek-v4-flash',
  apiKeyEnv: 'DEEPSEEK_API_KEY',
  // Like the host's own provider, it asks for the reply whole: nothing is known of that endpoint's stream.
  stream: false,
}
const DEEPSEEK_URL = 'https://api.deepseek.com/anthropic/v1'
/** The names in an item of `edits.added` that are no settings of its engine. */
const NOTES = ['replaces', 'keyDigest', 'upgrade']

type Source = Pick<Origin, 'rows' | 'layers' | 'variable'>

export interface Catalogue extends Upgraded {
  /** In the default order. */
  readonly engines: readonly Listed[]
  readonly edits: Edits
  readonly lost: readonly LostChange[]
  /** Those that belong to no one engine. */
  readonly problems: readonly ConfigProblem[]
}

/** A key name that the YAML uses too can get a new value there, which is meant for the YAML's address. */
function keyOfStored({ config, stored = {}, replaced }: Listed, written: readonly Listed[]): KeyRule {
  const key = { apiKey: config.apiKey, apiKeyEnv: stored.apiKeyEnv === '' ? undefined : config.apiKeyEnv }
  if (addressesFor(key, written).includes(addressOf(config) ?? '')) return key
  if (stored.keyDigest) return { ...key, allowedDigest: String(stored.keyDigest) }
  const isTakenByYaml = replaced && !stored.upgrade && addressesFor(key, [replaced]).length > 0
  return isTakenByYaml ? { ...key, allowedDigest: NO_KEY_ALLOWED } : key
}

function storedEngines(added: readonly Fields[], written: readonly Listed[]): Listed[] {
  const engines: Listed[] = []
  for (const [index, stored] of added.entries()) {
    const upgrade = upgradeOf(stored)
    const place = upgrade?.place ?? { row: MAIN_ROW, path: ['edits', 'added', index] }
    const row = ROW_ENGINES.find(({ id }) => id === stored.replaces)?.row
    const read = readEngine(without(stored, NOTES), place, row)
    const taken = engines.map(({ ref }) => ref)
    const ref = typeof stored.replaces === 'string' ? stored.replaces : freeRef(read.id, taken)
    const problems = [...(upgrade?.problems ?? []), ...read.problems]
    const engine = { ...read, ref, stored, replaced: findRef(written, ref), problems }
    engines.push({ ...engine, key: keyOfStored(engine, written) })
  }
  return engines
}

/** A copy that was renamed goes by its ref when the YAML later takes its name for another engine. */
function withFreeName(engine: Listed, _: number, all: readonly Listed[]): Listed {
  const isTaken = all.some((other) => other !== engine && sameId(other.ref, engine.id) && sameId(other.id, engine.id))
  return isTaken && engine.stored?.replaces ? { ...engine, id: engine.ref } : engine
}

/** Adds what is wrong with an entry as a whole, unless that field has a problem already. */
function withEntryProblems(engine: Listed, index: number, all: readonly Listed[]): Listed {
  const { spec, baseURL, model } = engine.config
  const faults: Record<string, Fault> = {}
  if (!spec) faults.spec = { code: 'spec-required', specs: ENTRY_SPECS }
  if (spec && !baseURL && !SPECS[spec].baseURL) faults.baseURL = { code: 'address-required', spec }
  if (spec && !model && SPECS[spec].kind === 'model') faults.model = { code: 'model-required', spec }
  const earlier = [...ROW_ENGINES, ...all.slice(0, index).filter(({ isRemoved }) => !isRemoved)]
  if (earlier.some(({ id }) => sameId(id, engine.id))) faults.id = { code: 'duplicate', typed: unlessKey(engine.id) }

  const wrongFields = engine.problems.filter((problem) => !isNotice(problem)).map(({ path }) => path.at(-1))
  const more = Object.entries(faults)
    .filter(([name]) => !wrongFields.includes(name))
    .map(([name, fault]) => ({ ...fault, row: MAIN_ROW, path: [...engine.place.path, name] }))
  return { ...engine, problems: [...engine.problems, ...more] }
}

function builtIns(origin: Pick<Origin, 'variable'>): Listed[] {
  const builtIn = (entry: Fields): Listed => ({ ...readEngine(entry, { row: MAIN_ROW, path: [] }), kind: 'built-in' })
  const deepseek = builtIn(DEEPSEEK)
  const baseURL = origin.variable('DEEPSEEK_SEARCH_BASE_URL')?.trim() || DEEPSEEK_URL
  const wrongUrl: ConfigProblem = { code: 'url', row: '', path: ['DEEPSEEK_SEARCH_BASE_URL'] }
  return [
    { ...deepseek, config: { ...deepseek.config, baseURL }, problems: URL.canParse(baseURL) ? [] : [wrongUrl] },
    builtIn({ spec: 'exa' }),
    builtIn({ spec: 'tavily' }),
  ]
}

export function catalogueOf(origin: Source): Catalogue {
  const { written, layers, edits: readable } = upgraded(origin.layers ?? { patched: origin.rows, saved: {} })
  const edits = readable ?? NO_EDITS
  const stored = storedEngines(edits.added, written)
  const withRemoval = (engine: Listed): Listed => ({
    ...engine,
    isRemoved: edits.removed.some((ref) => sameId(ref, engine.ref)),
  })

  // A copy takes the place of its YAML engine, and an old list keeps its own order.
  const copies = stored.filter((engine) => engine.stored?.replaces && engine.replaced)
  const inPlace = written.flatMap(
    (engine) => findRef(copies, engine.ref) ?? (findRef(stored, engine.ref) ? [] : engine),
  )
  const entries = [...inPlace, ...stored.filter((engine) => !copies.includes(engine))]
    .filter(({ kind }) => kind === 'entry')
    .map(withFreeName)
    .map(withRemoval)
    .map(withEntryProblems)
  const rowEngines = inPlace.filter(({ kind }) => kind === 'row')
  const others = builtIns(origin).filter(({ id }) => !entries.some((entry) => isNamed(entry, id)))
  return {
    engines: [...entries, ...[...rowEngines, ...others].map(withRemoval)],
    written,
    layers,
    edits,
    lost: lostChanges(edits, written),
    problems: readable ? [] : [{ code: 'edits', row: MAIN_ROW, path: ['edits'] }],
  }
}

/** An engine that was renamed on the page still answers to the id that the YAML knows it by. */
function isNamed(engine: Listed, name: string): boolean {
  return sameId(engine.id, name) || sameId(engine.ref, name)
}

export function findEngine({ engines }: Catalogue, name: string): Listed | undefined {
  return findRef(engines, name) ?? engines.find((engine) => isNamed(engine, name))
}

/** The names for which there is a provider `verified:<id>`. */
export function entryIds(origin: Source): string[] {
  const entries = catalogueOf(origin).engines.filter(({ kind }) => kind === 'entry')
  return [...new Set(entries.flatMap(({ id, ref }) => [id, ref]))]
}
