// Our rows as dsh's patch files give them.
import { describeProblems, nameOf } from '../messages/problems.ts'
import type { Path, ConfigProblem } from '../types/config-problem.ts'
import { UsageError } from '../types/errors.ts'
import { lookupsIn } from './environment.ts'
import type { Origin } from './origin.ts'
import { ConfigError, nearest, shown } from './problems.ts'
import { ROW_IDS, type RowId, type Rows } from './schemas.ts'
import { type Fields, isRecord, Script } from './values.ts'
import type { YamlFile } from './yaml-file.ts'

/** What dsh reads of a row. */
const ROW_FIELDS = ['id', 'name', 'config', 'disabled']
/** How much of `bocha`, `gemini` or `verified` a mistyped id must hold to be taken for one of ours. */
const RECOGNISED_LETTERS = 3

/** One row's mention in a patch file. */
export interface Patch {
  readonly id: string
  readonly fields: Fields
  readonly inserted: boolean
  readonly file: YamlFile
  readonly path: Path
}

export function patchesIn(file: YamlFile): Patch[] {
  const list = file.value ?? []
  if (!Array.isArray(list)) {
    const advice = 'Start it with "- id: web-search-verified", and put the settings under "config:".'
    throw new UsageError(`${file.at([])}: a patch file is a list of rows. ${advice}`)
  }
  const read = (fields: unknown, path: Path, inserted: boolean): Patch[] => {
    if (!isRecord(fields))
      throw new UsageError(`${file.at(path)}: a row needs an id, such as "- id: web-search-verified".`)
    if (Array.isArray(fields.insert))
      return fields.insert.flatMap((row, index) => read(row, [...path, 'insert', index], true))
    return [{ id: String(fields.id ?? ''), fields, inserted, file, path }]
  }
  return list.flatMap((fields, index) => read(fields, [index], false))
}

export function isOurs(id: string): id is RowId {
  return ROW_IDS.includes(id as RowId)
}

/** Our row that a mistyped id stands for. Other plugins' ids give nothing. */
function rowMeantBy(id: string): string | undefined {
  const meant = nearest(id, ROW_IDS)
  const start = meant.replace('web-search-', '').slice(0, RECOGNISED_LETTERS)
  const letters = id.toLowerCase().replace(/[^a-z]/g, '')
  return letters.includes('search') && letters.includes(start) ? meant : undefined
}

/** Rows and fields that dsh would pass over in silence. */
export function ignoredParts({ id, fields, file, path, inserted }: Patch): ConfigProblem[] {
  if (isOurs(id)) {
    return Object.keys(fields)
      .filter((name) => !ROW_FIELDS.includes(name))
      .map((name) => ({ code: 'outside-config', group: id, row: file.at([...path, name]), path: [shown(name)] }))
  }
  const meant = inserted ? undefined : rowMeantBy(id)
  return meant ? [{ code: 'unknown-row', meant, row: file.at([...path, 'id']), path: [shown(id)] }] : []
}

function isDisabled(patches: readonly Patch[]): boolean {
  const last = patches.findLast(({ fields }) => 'disabled' in fields)
  if (!(last?.fields.disabled instanceof Script)) return Boolean(last?.fields.disabled)
  const place = last.file.at([...last.path, 'disabled'])
  throw new ConfigError([{ code: 'script', row: `${place}: ${last.id}`, path: ['disabled'] }])
}

/** Our rows under a stack of patches. As in dsh, a later `config` replaces an earlier one whole. */
export function applyPatches(patches: readonly Patch[]): Required<Pick<Origin, 'rows' | 'place' | 'problems'>> {
  const rows: Rows = {}
  const setters = new Map<string, Patch | undefined>()
  for (const id of ROW_IDS) {
    const own = patches.filter((patch) => patch.id === id)
    const setter = own.findLast(({ fields }) => 'config' in fields)
    setters.set(id, setter)
    if (!isDisabled(own)) rows[id] = setter?.fields.config ?? {}
  }
  return {
    rows,
    problems: patches.flatMap(ignoredParts),
    place(problem) {
      const setter = setters.get(problem.row)
      if (!setter) return nameOf(problem)
      return `${setter.file.at([...setter.path, 'config', ...problem.path])}: ${nameOf(problem)}`
    },
  }
}

export function fromPatchFile(file: YamlFile, env: NodeJS.ProcessEnv): Origin {
  const patches = patchesIn(file).map((patch) => ({ ...patch, id: patch.id.trim().toLowerCase() }))
  const applied = applyPatches(patches)
  const hasOurRow = patches.some(({ id }) => isOurs(id))
  const looksMistaken = file.value === undefined || applied.problems.length > 0 || patches.some(({ id }) => !id)
  // Going on would send the query to the keyless engines, which is not what someone who named a file meant.
  if (!hasOurRow && looksMistaken) {
    const hints = describeProblems(applied.problems, 'en')
    throw new UsageError(`${file.name} has none of the rows ${ROW_IDS.join(', ')}.\n${hints}`.trim())
  }
  return { ...lookupsIn(env), ...applied, inDsh: false }
}
