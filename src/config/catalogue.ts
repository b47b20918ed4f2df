// Every engine that an id can name: the YAML's with the page's edits laid over them, and those that need no set-up.
import { ENTRY_SPECS, SPECS } from '../engines/specs.ts'
import { type Fault, isNotice, type Path, type ConfigProblem } from '../types/config-problem.ts'
import { type Edits, NO_EDITS, readEdits } from './edits.ts'
import { type KeyRule, keyRuleOf } from './keys.ts'
import type { Origin } from './origin.ts'
import { unlessKey } from './problems.ts'
import { parseGroup, sameId } from './rows.ts'
import { type EngineConfig, ENTRY, MAIN_ROW, ROW_ENGINES, type RowId, SCHEMAS } from './schemas.ts'
import { type Fields, isRecord, valueAt, without } from './values.ts'

const DEEPSEEK = {
  id: 'deepseek',
  spec: 'anthropic-web-search',
  model: 'deepseek-v4-flash',
  apiKeyEnv: 'DEEPSEEK_API_KEY',
  // Like the host's own provider, it asks for the reply whole: nothing is known of that endpoint's stream.
  stream: false,
}
const DEEPSEEK_URL = 'https://api.deepseek.com/anthropic/v1'
/** The names in an item of `edits.changed` that are no settings of its engine. */
const CHANGE_NOTES = ['ref', 'keyFor', 'keyDigest']

export interface Listed {
  /** Names the engine in the page's edits. A rename there leaves it as the YAML has it. */
  readonly ref: string
  readonly id: string
  /** An entry of `engines`, one that the page added, Bocha's or Gemini's row, or one that needs no set-up. */
  readonly kind: 'entry' | 'added' | 'row' | 'built-in'
  readonly row: RowId
  /** Where it stands in that row. */
  readonly path: Path
  readonly config: EngineConfig
  /** What the YAML alone says. Absent for an engine that only the page has. */
  readonly written?: EngineConfig
  /** What the page stores for it: its item of `edits.added` or `edits.changed`. */
  readonly edit?: Fields
  readonly key: KeyRule
  readonly isRemoved: boolean
  readonly problems: readonly ConfigProblem[]
}

export interface Catalogue {
  /** In the default order. */
  readonly engines: readonly Listed[]
  readonly edits: Edits
  /** Those that belong to no one engine. */
  readonly problems: readonly ConfigProblem[]
}

function plain(kind: Listed['kind'], value: unknown, path: Path, row: RowId = MAIN_ROW): Listed {
  const parsed = parseGroup(row === MAIN_ROW ? ENTRY : SCHEMAS[row], value, row, path)
  const rowEngine = ROW_ENGINES.find((engine) => engine.row === row)
  const config: EngineConfig = { ...parsed.config, ...(rowEngine && { id: rowEngine.id, spec: rowEngine.spec }) }
  // An entry with neither id nor spec is still listed, so that the page can mend it.
  const id = config.id ?? config.spec ?? `${kind}-${Number(path.at(-1)) + 1}`
  const key = { apiKey: config.apiKey, apiKeyEnv: config.apiKeyEnv }
  return { ref: id, id, kind, row, path, config, key, isRemoved: false, problems: parsed.problems }
}

function withChange(engine: Listed, edits: Edits): Listed {
  const { config: written, row } = engine
  const index = edits.changed.findIndex(({ ref }) => sameId(String(ref), engine.ref))
  const change = edits.changed[index]
  if (!change) return { ...engine, written }

  const fields = without(change, CHANGE_NOTES)
  const parsed = parseGroup(row === MAIN_ROW ? ENTRY : SCHEMAS[row], fields, MAIN_ROW, ['edits', 'changed', index])
  const changed = Object.entries(parsed.config).filter(([name]) => name in fields)
  const config: EngineConfig = { ...written, ...Object.fromEntries(changed) }
  const isMended = ({ path }: ConfigProblem): boolean => String(path[engine.path.length]) in fields
  const problems = [...engine.problems.filter((problem) => !isMended(problem)), ...parsed.problems]
  const key = keyRuleOf(written, change, config)
  return { ...engine, id: config.id ?? engine.id, config, written, edit: change, key, problems }
}

/** Two entries with one id get two refs, so that the page can rename or remove the second. */
function withUniqueRef(engine: Listed, index: number, all: readonly Listed[]): Listed {
  const earlier = [...ROW_ENGINES, ...all.slice(0, index)].filter(({ id }) => sameId(id, engine.id)).length
  return earlier === 0 ? engine : { ...engine, ref: `${engine.id}#${earlier + 1}` }
}

/** A rename on the page gives way when the YAML later takes that name for another engine. */
function withFreeName(engine: Listed, _: number, all: readonly Listed[]): Listed {
  const isTaken = all.some((other) => other !== engine && sameId(other.ref, engine.id) && sameId(other.id, engine.id))
  return isTaken && engine.kind === 'entry' && engine.edit?.id ? { ...engine, id: engine.ref } : engine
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
    .map(([name, fault]) => ({ ...fault, row: MAIN_ROW, path: [...engine.path, name] }))
  return { ...engine, problems: [...engine.problems, ...more] }
}

function entriesOf(list: readonly unknown[], edits: Edits): Listed[] {
  const written = list.map((entry, index) => plain('entry', entry, ['engines', index])).map(withUniqueRef)
  const added = edits.added
    .map((entry, index) => ({ ...plain('added', entry, ['edits', 'added', index]), edit: entry }))
    .map(withUniqueRef)
  const twinIn = (engines: readonly Listed[], { ref }: Listed): Listed | undefined =>
    engines.find((other) => sameId(other.ref, ref))
  return [
    ...written.filter((engine) => !twinIn(added, engine)).map((engine) => withChange(engine, edits)),
    ...added.map((engine) => ({ ...engine, written: twinIn(written, engine)?.config })),
  ].map(withFreeName)
}

function builtIns(origin: Pick<Origin, 'variable'>): Listed[] {
  const deepseek = plain('built-in', DEEPSEEK, [])
  const baseURL = origin.variable('DEEPSEEK_SEARCH_BASE_URL')?.trim() || DEEPSEEK_URL
  const wrongUrl: ConfigProblem = { code: 'url', row: '', path: ['DEEPSEEK_SEARCH_BASE_URL'] }
  return [
    { ...deepseek, config: { ...deepseek.config, baseURL }, problems: URL.canParse(baseURL) ? [] : [wrongUrl] },
    plain('built-in', { spec: 'exa' }, []),
    plain('built-in', { spec: 'tavily' }, []),
  ]
}

export function catalogueOf(origin: Pick<Origin, 'rows' | 'variable'>): Catalogue {
  const { rows } = origin
  const main = isRecord(rows[MAIN_ROW]) ? rows[MAIN_ROW] : {}
  const stored = readEdits(main.edits)
  const edits = stored ?? NO_EDITS
  const withRemoval = (engine: Listed): Listed => ({
    ...engine,
    isRemoved: edits.removed.some((ref) => sameId(ref, engine.ref)),
  })

  const list = valueAt(main, [listNameIn(main)])
  const entries = entriesOf(Array.isArray(list) ? list : [], edits)
    .map(withRemoval)
    .map(withEntryProblems)
  const loaded = ROW_ENGINES.filter(({ row }) => row in rows)
  const rowEngines = loaded.map(({ row }) => withChange(plain('row', rows[row], [], row), edits))
  const others = builtIns(origin).filter(({ id }) => !entries.some((entry) => isNamed(entry, id)))
  return {
    engines: [...entries, ...[...rowEngines, ...others].map(withRemoval)],
    edits,
    problems: stored ? [] : [{ code: 'edits', row: MAIN_ROW, path: ['edits'] }],
  }
}

/** `Engines` is read as `engines`, like every other name in the wrong letter case. */
function listNameIn(main: Fields): string {
  const isFilled = (name: string): boolean => valueAt(main, [name, 0]) !== undefined
  return ['engines', ...Object.keys(main)].find((name) => sameId(name, 'engines') && isFilled(name)) ?? 'engines'
}

/** An engine that was renamed on the page still answers to the id that the YAML knows it by. */
function isNamed(engine: Listed, name: string): boolean {
  return sameId(engine.id, name) || sameId(engine.ref, name)
}

export function findEngine({ engines }: Catalogue, name: string): Listed | undefined {
  return engines.find(({ ref }) => sameId(ref, name)) ?? engines.find((engine) => isNamed(engine, name))
}

/** The names for which there is a provider `verified:<id>`. */
export function entryIds(origin: Pick<Origin, 'rows' | 'variable'>): string[] {
  const entries = catalogueOf(origin).engines.filter(({ kind }) => kind === 'entry' || kind === 'added')
  return [...new Set(entries.flatMap(({ id, ref }) => [id, ref]))]
}
