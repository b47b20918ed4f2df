// One engine, read from the one place that owns it: the YAML or the settings page.
import type { ConfigProblem } from '../types/config-problem.ts'
import type { Seen } from './edits.ts'
import { addressOf, digestOf, type KeyRule } from './keys.ts'
import { compact, parseGroup, sameId } from './rows.ts'
import { type EngineConfig, ENTRY, MAIN_ROW, ROW_ENGINES, type RowId, type Rows, SCHEMAS } from './schemas.ts'
import { type Fields, isRecord, valueAt } from './values.ts'

export type Place = Pick<ConfigProblem, 'row' | 'path'>

export interface Listed {
  /** Names the engine in the page's edits. A copy has that of the YAML engine which it replaces. */
  readonly ref: string
  readonly id: string
  /** An entry such as those of `engines`, Bocha or Gemini, or one that needs no set-up. */
  readonly kind: 'entry' | 'row' | 'built-in'
  /** The row that defines its settings. */
  readonly row: RowId
  /** Where it is written. */
  readonly place: Place
  readonly config: EngineConfig
  /** Its item of `edits.added`, where the page owns it. */
  readonly stored?: Fields
  /** The YAML engine whose place it takes. */
  readonly replaced?: Listed
  readonly key: KeyRule
  readonly isRemoved: boolean
  readonly problems: readonly ConfigProblem[]
}

export function schemaOf(row: RowId): (typeof SCHEMAS)[RowId] | typeof ENTRY {
  return row === MAIN_ROW ? ENTRY : SCHEMAS[row]
}

export function readEngine(value: unknown, place: Place, row: RowId = MAIN_ROW): Listed {
  const { config: parsed, problems } = parseGroup(schemaOf(row), value, place.row, place.path)
  const rowEngine = ROW_ENGINES.find((engine) => engine.row === row)
  const config: EngineConfig = { ...parsed, ...(rowEngine && { id: rowEngine.id, spec: rowEngine.spec }) }
  // An entry with neither id nor spec is still listed, so that the page can fix it.
  const id = config.id ?? config.spec ?? `entry-${Number(place.path.at(-1)) + 1}`
  const key = { apiKey: config.apiKey, apiKeyEnv: config.apiKeyEnv }
  return { ref: id, id, kind: rowEngine ? 'row' : 'entry', row, place, config, key, isRemoved: false, problems }
}

export function findRef<T extends { readonly ref: string }>(items: readonly T[], ref: string): T | undefined {
  return items.find((item) => sameId(item.ref, ref))
}

/** A YAML engine as an item of `edits.added`. Wrong values and unknown names, which may hold a key, stay behind. */
export function copyOf({ ref, row, config }: Listed): Fields {
  const { apiKeyEnv } = config
  return { replaces: ref, ...compact(schemaOf(row), config), ...(apiKeyEnv && { apiKeyEnv }) }
}

export function markOf({ config }: Listed): string {
  return digestOf([addressOf(config) ?? '', config.model ?? ''])
}

/** The id, with a number where another engine has that ref. */
export function freeRef(id: string, taken: readonly string[]): string {
  const reserved = [...taken, ...ROW_ENGINES.map((engine) => engine.id)]
  let ref = id
  for (let count = 2; reserved.some((each) => sameId(each, ref)); count += 1) ref = `${id}#${count}`
  return ref
}

/** Entries with one id get a ref each. One that the page has seen keeps its ref when another is inserted above it. */
function withRefs(entries: readonly Listed[], seen: readonly Seen[]): Listed[] {
  const refs = new Map<Listed, string>()
  for (const { ref, mark } of seen) {
    const id = ref.replace(/#\d+$/, '')
    const entry = entries.find((each) => !refs.has(each) && sameId(each.id, id) && markOf(each) === mark)
    if (entry) refs.set(entry, ref)
  }
  return entries.map((entry) => {
    const ref = refs.get(entry) ?? freeRef(entry.id, [...refs.values()])
    refs.set(entry, ref)
    return { ...entry, ref }
  })
}

/** `Engines` is read as `engines`, like every other name in the wrong letter case. */
function listIn(main: Fields): readonly unknown[] {
  const names = ['engines', ...Object.keys(main)].filter((name) => sameId(name, 'engines'))
  const lists = names.map((name) => valueAt(main, [name])).filter((list) => Array.isArray(list))
  return lists.find((list) => list.length > 0) ?? []
}

/** The YAML's engines, in the default order. */
export function writtenEngines(rows: Rows, seen: readonly Seen[]): Listed[] {
  const list = listIn(isRecord(rows[MAIN_ROW]) ? rows[MAIN_ROW] : {})
  const entries = list.map((entry, index) => readEngine(entry, { row: MAIN_ROW, path: ['engines', index] }))
  const loaded = ROW_ENGINES.filter(({ row }) => row in rows)
  return [...withRefs(entries, seen), ...loaded.map(({ row }) => readEngine(rows[row], { row, path: [] }, row))]
}
