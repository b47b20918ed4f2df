// Reads a row's config as people write it: with stray spaces, in any letter case, a number as text, a list with commas.
import { isDeepStrictEqual } from 'node:util'
import type Schema from '@deepseek-ai/schemastery'
import { splitDomains } from '../text/domains.ts'
import type { Fault, Path, ConfigProblem } from '../types/config-problem.ts'
import { domain, host } from './formats.ts'
import { nearest, unlessKey } from './problems.ts'
import { type ConfigOf, type RowId, SCHEMAS } from './schemas.ts'
import { type Fields, isBlank, isRecord, Script } from './values.ts'

const WORDS_FOR_TRUE = ['true', 'on', 'yes', '1']
const WORDS_FOR_FALSE = ['false', 'off', 'no', '0']
/** Stands in a path for a name that could be a key. */
const HIDDEN_NAME = '***'

export interface Parsed<T> {
  /** With defaults in the place of wrong values. */
  readonly config: T
  readonly problems: readonly ConfigProblem[]
}

type Report = (path: Path, fault: Fault) => void

export function sameId(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase()
}

/** What to say of a name that a group does not have: it belongs in a group within, or resembles a real one. */
function unknownName(typed: string, fields: Readonly<Record<string, Schema>>): Fault {
  const names = Object.keys(fields)
  const group = names.find((name) => Object.hasOwn(fields[name]?.dict ?? fields[name]?.inner?.dict ?? {}, typed))
  return group ? { code: 'misplaced', group } : { code: 'unknown', meant: nearest(typed, names) }
}

/** The group with `api_key`, `BaseUrl` and the like under their real names. Every other unknown name is reported. */
function withRealNames(schema: Schema, value: Fields, path: Path, report: Report): Fields {
  const fields = schema.dict ?? {}
  const names = Object.keys(fields)
  const given = { ...value }
  for (const typed of Object.keys(value).filter((name) => !names.includes(name))) {
    const place = [...path, unlessKey(typed) ?? HIDDEN_NAME]
    const plain = typed.toLowerCase().replace(/[\s_-]/g, '')
    const meant = names.find((name) => name.toLowerCase() === plain)
    if (meant && isUnset(fields[meant], given[meant])) {
      given[meant] = value[typed]
      report(place, { code: 'misspelt', meant })
    } else {
      report(place, unknownName(typed, fields))
    }
  }
  return given
}

/** The host has filled in the defaults by now, so a default is no sign that the user wrote the setting. */
function isUnset(schema: Schema | undefined, value: unknown): boolean {
  const isEmptyList = Array.isArray(value) && value.length === 0
  return value === undefined || value === null || isEmptyList || value === schema?.meta.default
}

function readGroup(schema: Schema, typed: unknown, path: Path, report: Report): Fields {
  // People write `claims: off` for the group's one switch.
  const isShorthand = path.at(-1) === 'claims' && (typeof typed === 'string' || typed === false)
  const value = isShorthand ? { judge: typed } : typed
  if (!isBlank(value) && !isRecord(value)) report(path, { code: 'group' })
  const given = withRealNames(schema, isRecord(value) ? value : {}, path, report)
  const fields = Object.entries(schema.dict ?? {})
  return Object.fromEntries(fields.map(([name, field]) => [name, read(field, given[name], [...path, name], report)]))
}

function readList(itemSchema: Schema, value: unknown, path: Path, report: Report): unknown[] {
  if (isBlank(value)) return []
  const isInOneLine = typeof value === 'string' && itemSchema.type === 'string'
  const items = isInOneLine ? value.split(/[,，、]/) : value
  if (!Array.isArray(items)) {
    report(path, { code: 'list' })
    return []
  }
  // People paste several hosts into one item.
  const holdsHosts = itemSchema.meta.format === host || itemSchema.meta.format === domain
  return items
    .flatMap((item: unknown) => (holdsHosts && typeof item === 'string' ? splitDomains([item]) : [item]))
    .map((item, index) => read(itemSchema, item, [...path, index], report))
    .filter((item) => item !== undefined)
}

/** Gives the value, or what is wrong with it. */
function readScalar(schema: Schema, value: unknown): string | number | boolean | Fault {
  if (typeof value === 'object' || typeof value === 'function') return { code: 'single-value' }
  const text = String(value).trim()
  if (schema.type === 'boolean') {
    if (WORDS_FOR_TRUE.includes(text.toLowerCase())) return true
    return WORDS_FOR_FALSE.includes(text.toLowerCase()) ? false : { code: 'boolean' }
  }
  if (schema.type === 'number') {
    const { min = 0, max = 0 } = schema.meta
    const digits = text.normalize('NFKC')
    const fits = /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max
    return fits ? Number(digits) : { code: 'number', min, max }
  }
  return schema.meta.format?.(text) ?? text
}

function read(schema: Schema, value: unknown, path: Path, report: Report): unknown {
  if (value instanceof Script) {
    report(path, { code: 'script' })
    return read(schema, undefined, path, report)
  }
  if (schema.type === 'any') return value
  if (schema.type === 'object') return readGroup(schema, value, path, report)
  if (schema.inner) return readList(schema.inner, value, path, report)
  if (isBlank(value)) return schema.meta.default
  const result = readScalar(schema, value)
  if (typeof result !== 'object') return result
  report(path, result)
  return schema.meta.default
}

/** Reads one group of settings that stands at `path` in a row. */
export function parseGroup(schema: Schema, value: unknown, row: string, path: Path): Parsed<Fields> {
  const problems: ConfigProblem[] = []
  const config = read(schema, value, path, (place, fault) => problems.push({ ...fault, row, path: place }))
  return { config: config as Fields, problems }
}

export function parseRow<Id extends RowId>(row: Id, value: unknown): Parsed<ConfigOf<Id>> {
  return parseGroup(SCHEMAS[row], value, row, []) as unknown as Parsed<ConfigOf<Id>>
}

/** A config as a person would write it: without what is blank or the default. */
export function compact(schema: Schema, config: object): Fields {
  const fields: Record<string, unknown> = {}
  for (const [name, field] of Object.entries(schema.dict ?? {})) {
    const given = (config as Fields)[name]
    const value = field.dict && isRecord(given) ? compact(field, given) : given
    if (!isBlank(value) && !isDeepStrictEqual(value, field.meta.default)) fields[name] = value
  }
  return fields
}
