// Adding or editing one engine. To edit a YAML engine is to store a whole copy of it.
import type { Listed } from '../../config/catalogue.ts'
import { lookUpKeys } from '../../config/keys.ts'
import { copyOf, schemaOf } from '../../config/listed.ts'
import { isSetUp } from '../../config/order.ts'
import { unlessKey } from '../../config/problems.ts'
import { parseGroup, parseRow, sameId } from '../../config/rows.ts'
import { MAIN_ROW, ROW_ENGINES } from '../../config/schemas.ts'
import { type Fields, without, withValue } from '../../config/values.ts'
import { redact, redactAddress, wasRedacted } from '../../text/redact.ts'
import { isNotice } from '../../types/config-problem.ts'
import { type Draft, draftOf } from './draft.ts'
import { type IsWritable, type NewKey, planKey, typedKeys } from './plan-key.ts'
import { appendEngine, followRename } from './plan-list.ts'
import type { EngineEdit, EngineFields, FieldProblem, Refusal } from './protocol.ts'
import { engineAsSeen } from './revision.ts'
import type { Snapshot } from './snapshot.ts'

export const FORM_FIELDS: readonly (keyof EngineFields)[] = ['id', 'spec', 'baseURL', 'model', 'apiKeyEnv', 'verify']
/** What a header can carry. */
const KEY_TEXT = /^[\x21-\x7e]+$/

/** A vendor's prefix, or a longer run of letters and digits than any model's name has. */
const LOOKS_LIKE_KEY = /^["'`“‘]?(Bearer |sk-|tvly-|AIza)|(?=[a-z]{0,64}\d)[a-z\d]{28}/i

export interface EnginePlan {
  readonly kind: 'planned'
  readonly next: Snapshot
  readonly ref: string
  readonly newKey?: NewKey
}

/** The typed fields that this kind of engine has, in their clean form. Wrong ones stay as typed, to be reported. */
function cleanFields(typed: EngineEdit['fields'], engine: Listed | undefined): Fields {
  const schema = schemaOf(engine?.row ?? MAIN_ROW)
  const names = FORM_FIELDS.filter((name) => typed[name] !== undefined && name in (schema.dict ?? {}))
  const clean = (name: keyof EngineFields): unknown => {
    const text = typed[name]?.trim()
    const { config, problems } = parseGroup(schema, { [name]: text }, MAIN_ROW, [])
    return text && problems.length === 0 ? config[name] : text
  }
  return Object.fromEntries(names.map((name) => [name, clean(name)]))
}

/** The engine's item of `edits.added` with these fields set. */
function itemWith(engine: Listed | undefined, fields: Fields): Fields {
  let item = engine ? without(engine.stored ?? copyOf(engine), ['upgrade']) : {}
  // An entry with no id is named after its spec, and keeps that name under another.
  if (engine?.kind === 'entry' && engine.config.spec) item = { id: engine.id, ...item }
  for (const [name, value] of Object.entries(fields)) item = withValue(item, [name], value === '' ? undefined : value)
  return item
}

/** Whether the YAML would lose the engine if its ref changed: `searchProvider` or the patch's `order` names it. */
function isNamedInYaml({ layers }: Snapshot, { ref }: Listed, provider = ''): boolean {
  const { order } = parseRow(MAIN_ROW, layers.patched[MAIN_ROW]).config
  return sameId(provider, `verified:${ref}`) || order.some((id) => sameId(id, ref))
}

async function fieldProblems(
  before: Snapshot,
  { old, engine }: Draft,
  edit: EngineEdit,
  provider?: string,
): Promise<FieldProblem[]> {
  const problems: FieldProblem[] = engine.problems
    .filter((problem) => !isNotice(problem) && problem.code !== 'duplicate')
    .map((problem) => ({ field: String(problem.path.at(-1)), fault: problem }))
    .filter(({ field }) => FORM_FIELDS.includes(field as keyof EngineFields))

  const id = engine.config.id ?? engine.id
  const others = before.catalogue.engines.filter((other) => other !== old && other.kind !== 'built-in')
  const takenIds = [...others.flatMap((other) => [other.id, other.ref]), ...ROW_ENGINES.map((other) => other.id)]
  const isRenamed = engine.kind !== 'row' && (!old || !sameId(id, old.id))
  if (isRenamed && takenIds.some((taken) => sameId(taken, id))) {
    problems.push({ field: 'id', fault: { code: 'duplicate', typed: unlessKey(id) } })
  }

  if (old && !sameId(old.ref, engine.ref) && isNamedInYaml(before, old, provider)) {
    problems.push({ field: 'id', fault: { code: 'id-in-use' } })
  }

  const keys = typedKeys(edit)
  const storedKeys = await lookUpKeys(old?.key ?? {}, before.origin)
  const address = edit.fields.baseURL?.trim()
  if (wasRedacted(redactAddress(engine.config.baseURL ?? '', keys))) {
    problems.push({ field: 'baseURL', fault: { code: 'key-in-address' } })
  }
  // Without its wrong address, a copy would send the queries to the vendor's own.
  const lostAddress = address === undefined && old?.problems.some(({ path }) => path.at(-1) === 'baseURL')
  if (lostAddress || (engine.kind === 'row' && address === ''))
    problems.push({ field: 'baseURL', fault: { code: 'required' } })
  for (const field of ['id', 'model'] as const) {
    const value = engine.config[field] ?? ''
    const holdsKey = LOOKS_LIKE_KEY.test(value) || redact(value, [...keys, ...storedKeys]) !== value
    if (holdsKey) problems.push({ field, fault: { code: 'key-in-field' } })
  }
  if (!keys.every((key) => KEY_TEXT.test(key))) problems.push({ field: 'key', fault: { code: 'key-text' } })
  return problems
}

/** The engine that an edit is about. Adding Bocha or CLIProxyAPI edits its row; any other new engine has none yet. */
async function targetOf(snapshot: Snapshot, edit: EngineEdit): Promise<Listed | undefined | Refusal> {
  if (edit.of) {
    const engine = await engineAsSeen(snapshot, edit.of)
    return engine && engine.kind !== 'built-in' ? engine : { kind: 'stale' }
  }
  const rowEngine = ROW_ENGINES.find(({ spec }) => spec === edit.fields.spec)
  if (!rowEngine) return undefined
  const engine = snapshot.engine(rowEngine.id)
  if (!engine) {
    return { kind: 'problems', problems: [{ field: 'preset', fault: { code: 'row-disabled', row: rowEngine.row } }] }
  }
  const wasAddedMeanwhile = !engine.isRemoved && (await isSetUp(engine, snapshot.origin))
  return wasAddedMeanwhile ? { kind: 'stale' } : engine
}

function isRefusal(target: Listed | Refusal | undefined): target is Refusal {
  return target !== undefined && !('ref' in target)
}

export async function planEngine(
  snapshot: Snapshot,
  edit: EngineEdit,
  isWritable: IsWritable,
  provider?: string,
): Promise<EnginePlan | Refusal> {
  const old = await targetOf(snapshot, edit)
  if (isRefusal(old)) return old

  const fields = cleanFields(edit.fields, old)
  const typed = draftOf(snapshot, old, itemWith(old, fields))
  const keyed = await planKey(snapshot, typed, edit, isWritable)
  const problems = [
    ...(await fieldProblems(snapshot, typed, edit, provider)),
    ...(keyed.kind === 'problems' ? keyed.problems : []),
  ]
  if (problems.length > 0) return { kind: 'problems', problems }
  if (keyed.kind !== 'keyed') return keyed

  const draft = draftOf(snapshot, old, keyed.item)
  const { ref } = draft.engine
  let next = draft.snapshot
  if (!edit.of) next = await appendEngine(next, ref)
  else if (old && !sameId(ref, old.ref)) next = await followRename(snapshot, next, old, ref)
  const { newKey } = keyed
  return { kind: 'planned', next: newKey ? next.withKey(newKey.name, newKey.value) : next, ref, newKey }
}
