// The key of an engine that is being saved: where a typed one is stored, and when a stored one may go to a new address.
import type { Listed } from '../../config/catalogue.ts'
import {
  addressesFor,
  addressOf,
  digestOf,
  type KeyRule,
  lookUpKeys,
  resolveKeys,
  splitKeys,
} from '../../config/keys.ts'
import { type Fields, without } from '../../config/values.ts'
import { SPECS } from '../../engines/specs.ts'
import type { Draft } from './draft.ts'
import type { EngineEdit, FormFault, Refusal } from './protocol.ts'
import type { Snapshot } from './snapshot.ts'

/** The names that the page makes up. The prefix keeps clear of the keys of dsh's chat models. */
export const OWN_NAME = /^SEARCH_\w*API_KEY$/
const KEY_FIELDS = ['apiKeyEnv', 'keyDigest']
const LITERAL_KEY = /^api[\s_-]*key$/i

export interface NewKey {
  readonly name: string
  readonly value: string
}

/** Says whether a credential of that name can be written. */
export type IsWritable = (name: string) => Promise<boolean>

type KeyPlan = { readonly kind: 'keyed'; readonly item: Fields; readonly newKey?: NewKey } | Refusal

function refusal(field: string, fault: FormFault): Refusal {
  return { kind: 'problems', problems: [{ field, fault }] }
}

/** Whether anything but this engine's own item names the credential: also a removed engine, or the model judge. */
function isNamedElsewhere(before: Snapshot, name: string, old: Listed | undefined): boolean {
  const mentions = JSON.stringify(before.layers)
    .split(/\W+/)
    .filter((word) => word === name).length
  const ownMentions = old?.stored?.apiKeyEnv === name ? 1 : 0
  const others = [...before.catalogue.written, ...before.catalogue.engines.filter((engine) => engine !== old)]
  return mentions > ownMentions || others.some(({ config }) => config.apiKeyEnv === name)
}

/** Storing `value` there would overwrite nothing, and would reach no other engine. */
async function isFree(before: Snapshot, name: string, value: string, old: Listed | undefined): Promise<boolean> {
  const stored = await before.origin.key(name)
  return (!stored || stored === value) && !isNamedElsewhere(before, name, old)
}

export async function freeName(
  before: Snapshot,
  { engine, old }: Pick<Draft, 'engine' | 'old'>,
  value: string,
  isWritable: IsWritable,
): Promise<string> {
  const words = engine.id.toUpperCase().match(/[A-Z\d]+/g) ?? ['ENGINE']
  for (let count = 1; ; count += 1) {
    const name = ['SEARCH', ...words, ...(count > 1 ? [count] : []), 'API_KEY'].join('_')
    // An old name of this engine's is bound to its old address until the settings are written.
    const isUsable = name !== old?.stored?.apiKeyEnv && (await isFree(before, name, value, old))
    // A name that holds the very key may be locked by the environment.
    if (isUsable && (!(await before.origin.key(name)) || (await isWritable(name)))) return name
  }
}

/** The name of the engine's present key, if a new key may be written over it. */
async function ownName(before: Snapshot, { old, engine }: Draft, isWritable: IsWritable): Promise<string | undefined> {
  const name = old?.stored?.apiKeyEnv
  if (!old || typeof name !== 'string' || !OWN_NAME.test(name)) return undefined
  const isInUse = old.key.apiKeyEnv === name && !old.key.allowedDigest
  const staysAtAddress = addressOf(old.config) === addressOf(engine.config)
  const isOwn = isInUse && staysAtAddress && !isNamedElsewhere(before, name, old)
  return isOwn && (await isWritable(name)) ? name : undefined
}

/** The item with no key but this one. An empty name stands for none, where a row would have a default. */
export function withKeyRule(item: Fields, { apiKey, apiKeyEnv = '', allowedDigest }: KeyRule): Fields {
  const literals = Object.keys(item).filter((field) => LITERAL_KEY.test(field))
  const keyless = without(item, [...KEY_FIELDS, ...literals])
  if (apiKey) return { ...keyless, apiKey }
  return { ...keyless, apiKeyEnv, ...(allowedDigest && { keyDigest: allowedDigest }) }
}

/** Without the quotation marks and the `Bearer` that get copied with a key. */
export function typedKeys({ key = '' }: EngineEdit): string[] {
  return splitKeys(key.replace(/["'`“”‘’]|\bBearer +/gi, ''))
}

/** The name that the user typed under "Key name", where it is not the one that the form showed. */
function chosenName({ old, engine }: Draft, edit: EngineEdit): string | undefined {
  if (edit.fields.apiKeyEnv === undefined) return undefined
  const name = edit.fields.apiKeyEnv.trim() ? engine.config.apiKeyEnv : ''
  return name === shownKeyName(old) ? undefined : name
}

export function shownKeyName(engine: Listed | undefined): string {
  return engine?.key.apiKey ? '' : (engine?.key.apiKeyEnv ?? '')
}

async function planTypedKey(
  before: Snapshot,
  draft: Draft,
  edit: EngineEdit,
  isWritable: IsWritable,
): Promise<KeyPlan> {
  const value = typedKeys(edit).join(',')
  if (!value) return refusal('key', { code: 'required' })
  const chosen = chosenName(draft, edit)
  if (chosen && !(await isFree(before, chosen, value, draft.old)))
    return refusal('apiKeyEnv', { code: 'key-name-taken' })
  const name =
    chosen || (await ownName(before, draft, isWritable)) || (await freeName(before, draft, value, isWritable))
  return { kind: 'keyed', item: withKeyRule(draft.item, { apiKeyEnv: name }), newKey: { name, value } }
}

/** Whether these keys have been given for the address already: for this engine, for its YAML, or for another engine. */
async function isKnownAt(before: Snapshot, keys: readonly string[], address: string | undefined): Promise<boolean> {
  const given = before.catalogue.engines.concat(before.catalogue.written)
  for (const { key } of given.filter(({ config }) => addressOf(config) === address)) {
    const known = await resolveKeys(key, before.origin)
    if (keys.every((key) => known.keys.includes(key))) return true
  }
  return false
}

export async function planKey(
  before: Snapshot,
  draft: Draft,
  edit: EngineEdit,
  isWritable: IsWritable,
): Promise<KeyPlan> {
  if (edit.key?.trim()) return planTypedKey(before, draft, edit, isWritable)
  const chosen = chosenName(draft, edit)
  const { apiKey, apiKeyEnv } = chosen === undefined ? (draft.old ?? draft.engine).key : { apiKeyEnv: chosen }
  const rule = { apiKey, apiKeyEnv }
  const keys = await lookUpKeys(rule, before.origin)
  const isShared = addressesFor(rule, before.catalogue.written).length > 0
  const item = withKeyRule(draft.item, { ...rule, allowedDigest: isShared ? digestOf(keys) : undefined })
  const { spec } = draft.engine.config
  if (keys.length === 0) {
    // An engine that had no key may be saved without one: the edit may be about something else.
    const wasKeyless = edit.of && draft.old && (await lookUpKeys(draft.old.key, before.origin)).length === 0
    const isOptional = spec !== undefined && SPECS[spec].key === 'optional'
    return isOptional || wasKeyless ? { kind: 'keyed', item } : refusal('key', { code: 'required' })
  }
  const address = addressOf(draft.engine.config) ?? ''
  if (edit.confirmed === address || (await isKnownAt(before, keys, address))) return { kind: 'keyed', item }
  return { kind: 'confirm', keyName: rule.apiKey ? undefined : rule.apiKeyEnv, address }
}
