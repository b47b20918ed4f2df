// Reads what earlier releases stored as whole engines of the page. It writes nothing: dsh stores the result later.
import type { ConfigProblem } from '../types/config-problem.ts'
import { type Edits, NO_EDITS, readEdits } from './edits.ts'
import { addressOf, NO_KEY_ALLOWED } from './keys.ts'
import { type Layers, rowsOf } from './layers.ts'
import { copyOf, findRef, type Listed, markOf, type Place, readEngine, writtenEngines } from './listed.ts'
import { sameId } from './rows.ts'
import { type EngineConfig, MAIN_ROW } from './schemas.ts'
import { type Fields, isRecord, valueAt, without, withValue } from './values.ts'

/** Stands in an item of `edits.added` under `upgrade`, in memory only, until the item is stored in the present format. */
export interface Upgrade {
  /** Where the old format has the engine. */
  readonly place: Place
  /** The item of `edits.changed` that is stored if the copy cannot be. */
  readonly change?: Fields
  /** What is wrong in the fields that it took from the YAML. */
  readonly problems?: readonly ConfigProblem[]
}

export interface Upgraded {
  /** The YAML's engines. */
  readonly written: readonly Listed[]
  /** Absent where they cannot be read. */
  readonly edits?: Edits
  /** The layers without the old formats that `edits` has taken in. */
  readonly layers: Layers
}

export function upgradeOf(item: Fields | undefined): Upgrade | undefined {
  return item?.upgrade as Upgrade | undefined
}

/** Whether an engine of an older format still depends on the YAML for its address or its key. */
export function awaitsStoring(catalogue: { engines: readonly Listed[]; problems: readonly ConfigProblem[] }): boolean {
  const dependsOnYaml = ({ stored, replaced, key }: Listed): boolean => {
    const upgrade = upgradeOf(stored)
    if (!upgrade || !replaced) return false
    const sharesKeyName = !key.apiKey && key.apiKeyEnv !== undefined && key.apiKeyEnv === replaced.key.apiKeyEnv
    const hasOwnAddress = !upgrade.change || Boolean(upgrade.change.baseURL)
    return upgrade.place.path[0] === 'edits' || (sharesKeyName && hasOwnAddress)
  }
  return catalogue.problems.length === 0 && catalogue.engines.some(dependsOnYaml)
}

function configOf(item: Fields, { place, row }: Listed): EngineConfig {
  return readEngine(item, place, row).config
}

function problemsBeside(fields: Fields, { problems, place }: Listed): ConfigProblem[] {
  return problems.filter(({ path }) => !(String(path[place.path.length]) in fields))
}

function copyIn({ added }: Edits, { ref }: Listed): Fields | undefined {
  return added.find(({ replaces }) => typeof replaces === 'string' && sameId(replaces, ref))
}

function withCopy(edits: Edits, engine: Listed, copy: Fields): Edits {
  const old = copyIn(edits, engine)
  return { ...edits, added: [...edits.added.filter((item) => item !== old), copy] }
}

/** Release 0.1 saved the whole list as `engines` in settings.yaml. An entry of the patch that it lacks was removed. */
function withList(edits: Edits, list: readonly Fields[], written: readonly Listed[]): Edits {
  const placeOf = (index: number): Place => ({ row: MAIN_ROW, path: ['engines', index] })
  const added = list.map((entry, index) => ({ ...entry, upgrade: { place: placeOf(index) } }))
  const listed = list.map((entry, index) => readEngine(entry, placeOf(index)))
  const hidden = written.filter(({ kind, ref }) => kind === 'entry' && !findRef(listed, ref))
  return { ...edits, added: [...edits.added, ...added], removed: [...edits.removed, ...hidden.map(({ ref }) => ref)] }
}

/** Release 0.1 saved Bocha and Gemini as sections of settings.yaml, which dsh lays over their rows. */
function withSection(edits: Edits, section: Fields, engine: Listed): Edits {
  const base = copyIn(edits, engine) ?? copyOf(engine)
  const address = addressOf(configOf(base, engine))
  const merged = configOf({ ...base, ...section }, engine)
  // A key that is written beside its own address does not follow the section to another.
  const isMoved = address !== addressOf(configOf({}, engine)) && address !== addressOf(merged)
  const change = { ref: engine.ref, ...section }
  const upgrade: Upgrade = { place: engine.place, change, problems: problemsBeside(section, engine) }
  const apiKeyEnv = section.apiKeyEnv || merged.apiKeyEnv
  return withCopy(edits, engine, { ...without(base, isMoved ? ['apiKey'] : []), ...section, apiKeyEnv, upgrade })
}

/** The key that version 1 sent: the page's at the address in `keyFor`, and the YAML's at the YAML's address. */
function keyOfChange(change: Fields, written: EngineConfig, address: string | undefined): Fields {
  const isGivenHere = change.keyFor === address
  if (change.apiKeyEnv && isGivenHere) return { apiKeyEnv: change.apiKeyEnv }

  const { apiKey, apiKeyEnv } = written
  const key = { ...(apiKey && { apiKey }), ...(apiKeyEnv && { apiKeyEnv }) }
  const writtenAddress = addressOf(written)
  if (address === writtenAddress) {
    const hasOnlyPageKey = change.apiKeyEnv && !apiKey && !apiKeyEnv
    return hasOnlyPageKey ? { apiKeyEnv: change.apiKeyEnv, keyDigest: NO_KEY_ALLOWED } : key
  }
  if (isGivenHere && !writtenAddress) return key
  return { ...key, keyDigest: (isGivenHere && change.keyDigest) || NO_KEY_ALLOWED }
}

/** Version 1 of `edits` stored the fields that differed from a YAML engine. */
function withChange(edits: Edits, change: Fields, place: Place, engine: Listed): Edits {
  const base = copyIn(edits, engine) ?? copyOf(engine)
  const fields = without(change, ['ref', 'keyFor', 'keyDigest'])
  const copy = without({ ...base, ...fields }, ['apiKey', 'apiKeyEnv'])
  const key = keyOfChange(change, configOf(base, engine), addressOf(configOf(copy, engine)))
  const earlier = upgradeOf(base)
  const problems = problemsBeside(fields, { ...engine, problems: earlier?.problems ?? engine.problems })
  const upgrade: Upgrade = { place, change: { ...earlier?.change, ...change }, problems }
  const rest = { ...edits, changed: edits.changed.filter((each) => each !== change) }
  // A blank id meant the YAML's, and an entry with no id kept its name under another spec.
  const id = engine.kind === 'entry' && { id: copy.id || engine.id }
  return withCopy(rest, engine, { ...copy, ...id, apiKeyEnv: '', ...key, upgrade })
}

export function upgraded(stored: Layers): Upgraded {
  const read = readEdits(valueAt(rowsOf(stored)[MAIN_ROW], ['edits']))
  const main = MAIN_ROW in stored.patched ? stored.saved[MAIN_ROW] : undefined
  const list = valueAt(main, ['engines'])
  const hasOldList = Array.isArray(list) && list.every(isRecord) && valueAt(main, ['edits']) === undefined
  const layers = { ...stored, saved: { [MAIN_ROW]: hasOldList ? withValue(main, ['engines'], undefined) : main } }
  const written = writtenEngines(rowsOf(layers), read?.seen ?? [])

  let edits = read ?? NO_EDITS
  if (hasOldList) edits = withList(edits, list, written)
  for (const engine of written.filter(({ kind }) => kind === 'row')) {
    const section = stored.saved[engine.row]
    if (isRecord(section) && Object.keys(section).length > 0) edits = withSection(edits, section, engine)
  }
  for (const [index, change] of edits.changed.entries()) {
    const engine = findRef(written, String(change.ref))
    if (engine) edits = withChange(edits, change, { row: MAIN_ROW, path: ['edits', 'changed', index] }, engine)
  }
  if (edits.seen.length === 0) {
    const entries = written.filter(({ kind }) => kind === 'entry')
    edits = { ...edits, seen: entries.map((entry) => ({ ref: entry.ref, mark: markOf(entry) })) }
  }
  return { written, layers, edits: read && edits }
}
