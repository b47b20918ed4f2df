// The settings of the main row that belong to no engine: how the page shows them, and how it changes them.
import { isDeepStrictEqual } from 'node:util'
import { parse } from 'tldts'
import { unlessKey } from '../../config/problems.ts'
import { MAIN_ROW, SCHEMAS } from '../../config/schemas.ts'
import { isRecord, valueAt } from '../../config/values.ts'
import { parseDomain, splitDomains } from '../../text/domains.ts'
import { isNotice, type Path, type ConfigProblem } from '../../types/config-problem.ts'
import {
  type FieldProblem,
  OPTION_NAMES,
  type OptionName,
  type Options,
  type Override,
  type Refusal,
} from './protocol.ts'
import type { Snapshot } from './snapshot.ts'

const PASSWORD_MASK = ':***@'
/** The list of engines shows these, and undoes them. */
const SHOWN_WITH_ENGINES = ['order', 'edits']

const pathOf = (name: string): Path => name.split('.')

/** The path without the places in a list. */
export function optionNameOf({ path }: ConfigProblem): string {
  return path.filter((step) => typeof step === 'string').join('.')
}

/** A proxy's password is a secret too. */
export function maskedProxy(proxy: string): string {
  return proxy.replace(/:[^:@/]+@/, PASSWORD_MASK).replace(/\/$/, '')
}

/** The value that takes effect. For a wrong one, that is the default. */
export function optionValue(snapshot: Snapshot, name: string): unknown {
  return valueAt(snapshot.shared.config, pathOf(name))
}

function wrongValues(snapshot: Snapshot): ConfigProblem[] {
  return snapshot.shared.problems.filter((problem) => !isNotice(problem))
}

/** As it would be typed. Engines and groups have no such form. */
function textOf(snapshot: Snapshot, name: string): string {
  const value = optionValue(snapshot, name) ?? ''
  const items = [value].flat()
  if (items.some(isRecord)) return ''
  return name === 'proxy' ? maskedProxy(String(value)) : items.join(', ')
}

export function optionsOf(snapshot: Snapshot): Options {
  return Object.fromEntries(OPTION_NAMES.map((name) => [name, textOf(snapshot, name)])) as Options
}

export function undoOption(snapshot: Snapshot, name: string): Snapshot {
  return snapshot.withSaved(pathOf(name), undefined)
}

/** Whether the value saved under this name makes a difference. */
function overridesYaml(snapshot: Snapshot, name: string): boolean {
  const undone = undoOption(snapshot, name)
  const hidesMistake = wrongValues(undone).length > wrongValues(snapshot).length
  return hidesMistake || !isDeepStrictEqual(optionValue(undone, name), optionValue(snapshot, name))
}

/** Every setting in settings.yaml that makes a difference, also those that have no field on the page. */
export function optionOverrides(snapshot: Snapshot): Override[] {
  const settings = Object.entries(SCHEMAS[MAIN_ROW].dict ?? {}).filter(([name]) => !SHOWN_WITH_ENGINES.includes(name))
  const names = settings.flatMap(([name, { dict }]) =>
    dict && isRecord(snapshot.saved([name])) ? Object.keys(dict).map((inner) => `${name}.${inner}`) : [name],
  )
  return names
    .filter((name) => snapshot.saved(pathOf(name)) !== undefined && overridesYaml(snapshot, name))
    .map((name) => {
      const isAddress = name.endsWith('baseURL')
      return { name, hidden: (!isAddress && textOf(undoOption(snapshot, name), name)) || undefined }
    })
}

/** Saves the clean form of a value, or nothing where the YAML says the same. A blank stands for the default. */
export function withOption(snapshot: Snapshot, name: string, typed: unknown): Snapshot {
  const clean = optionValue(snapshot.withSaved(pathOf(name), typed), name)
  const next = snapshot.withSaved(pathOf(name), clean ?? '')
  return overridesYaml(next, name) ? next : undoOption(next, name)
}

/** A site's name such as `gazette` matches no host. A real ending such as `edu` does. */
function isBareWord(typed: string): boolean {
  const domain = parseDomain(typed) ?? ''
  return /^[\w-]+$/.test(domain) && parse(`example.${domain}`).isIcann !== true
}

function problemsWith(snapshot: Snapshot, name: OptionName, typed: string): FieldProblem[] {
  // settings.yaml is no place for a password.
  if (name === 'proxy' && typed.includes('@')) return [{ field: name, fault: { code: 'proxy-password' } }]
  const word = name.endsWith('Domains') ? splitDomains([typed]).find(isBareWord) : undefined
  if (word) return [{ field: name, fault: { code: 'domain', typed: unlessKey(word) } }]
  const isAbout = (problem: ConfigProblem): boolean =>
    optionNameOf(problem) === name || (name === 'claims.judge' && problem.code === 'judge-required')
  return wrongValues(snapshot.withSaved(pathOf(name), typed))
    .filter(isAbout)
    .map((fault) => ({ field: name, fault }))
}

/** Changes made elsewhere to other options stand. One to the same option is not overwritten unseen. */
export function planOptions(snapshot: Snapshot, values: Partial<Options>, seen: Partial<Options>): Snapshot | Refusal {
  const shown = optionsOf(snapshot)
  const typed = Object.entries(values) as [OptionName, string][]
  const isStale = typed.some(([name, value]) => seen[name] !== shown[name] && value !== shown[name])
  if (isStale) return { kind: 'stale' }

  const wrongNames = wrongValues(snapshot).map(optionNameOf)
  const changed = typed.filter(([name, value]) => value !== shown[name] || wrongNames.includes(name))
  const problems = changed.flatMap(([name, value]) => problemsWith(snapshot, name, value))
  if (problems.length > 0) return { kind: 'problems', problems }
  let next = snapshot
  for (const [name, value] of changed) next = withOption(next, name, value)
  return next
}
