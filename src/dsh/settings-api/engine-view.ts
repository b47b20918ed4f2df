// One engine as the page shows it.
import { setImmediate } from 'node:timers/promises'
import type { Listed } from '../../config/catalogue.ts'
import { engineOf } from '../../config/engine.ts'
import { lookUpKeys, resolveKeys } from '../../config/keys.ts'
import { isSetUp } from '../../config/order.ts'
import type { EngineConfig } from '../../config/schemas.ts'
import { SPECS } from '../../engines/specs.ts'
import type { Engine } from '../../engines/types.ts'
import { redactAddress } from '../../text/redact.ts'
import { isNotice } from '../../types/config-problem.ts'
import { type Row, serviceOf } from '../bundle.ts'
import { shownKeyName } from './plan-key.ts'
import { undoEngine } from './plan-list.ts'
import type { EngineView, Override } from './protocol.ts'
import type { Snapshot } from './snapshot.ts'

const KEY_SETTINGS = ['apiKey', 'apiKeyEnv']

async function shownAddress(snapshot: Snapshot, { config, key }: Listed): Promise<string> {
  return redactAddress(config.baseURL ?? '', await lookUpKeys(key, snapshot.origin))
}

async function keySource({ host }: Row, snapshot: Snapshot, { key }: Listed): Promise<string | undefined> {
  const { keys } = await resolveKeys(key, snapshot.origin)
  if (keys.length === 0) return undefined
  if (key.apiKey || !key.apiKeyEnv) return 'config'
  const { source } = await host.describeKey(key.apiKeyEnv)
  return source ?? (host.variable(key.apiKeyEnv) ? 'env' : 'file')
}

/** What would be different if the page's changes were undone. An engine that the YAML does not set up has none. */
async function overridesOf(snapshot: Snapshot, engine: Listed): Promise<Override[]> {
  const hasSavedSection = engine.kind === 'row' && Object.keys(snapshot.layers.saved[engine.row] ?? {}).length > 0
  if (!engine.written || (!engine.edit && !hasSavedSection)) return []
  const undone = undoEngine(snapshot, engine)
  const yaml = undone.engine(engine.ref)
  if (!yaml || !(await isSetUp(yaml, undone.origin))) return []

  const now: EngineConfig = { ...engine.config, id: engine.id }
  const hidden: EngineConfig = { ...yaml.config, id: yaml.id }
  const shown = { ...hidden, baseURL: await shownAddress(undone, yaml) }
  const overrides: Override[] = (Object.keys(now) as (keyof EngineConfig)[])
    .filter((name) => !KEY_SETTINGS.includes(name) && now[name] !== hidden[name])
    .map((name) => ({ name, hidden: String(shown[name] ?? '') || undefined }))
  const hasOtherKey = engine.key.apiKey !== yaml.key.apiKey || shownKeyName(engine) !== shownKeyName(yaml)
  return hasOtherKey ? [...overrides, { name: 'key', hidden: shownKeyName(yaml) || undefined }] : overrides
}

/** The engine as a search would use it. Nothing where one of its own settings is wrong. */
async function resolved({ origin, shared }: Snapshot, listed: Listed): Promise<Engine | undefined> {
  if (!listed.problems.every(isNotice)) return undefined
  const { keys } = await resolveKeys(listed.key, origin)
  return engineOf(listed, keys, shared.config, false)
}

export async function engineView(row: Row, snapshot: Snapshot, listed: Listed): Promise<EngineView> {
  const { spec, model = '', verify } = listed.config
  // The page asks every few seconds, and a long list must not hold up the host's other work.
  await setImmediate()
  const { cooldowns } = await serviceOf(row)
  const engine = await resolved(snapshot, listed)
  const last = engine && cooldowns.lastOutcome(engine)
  return {
    ref: listed.ref,
    revision: await snapshot.revisionOf(listed),
    kind: listed.kind,
    id: listed.id,
    spec: spec ?? '',
    baseURL: await shownAddress(snapshot, listed),
    model,
    apiKeyEnv: shownKeyName(listed),
    verify: String(verify ?? ''),
    isRemoved: listed.isRemoved,
    needsKey: spec !== undefined && SPECS[spec].key === 'required',
    keySource: await keySource(row, snapshot, listed),
    overrides: await overridesOf(snapshot, listed),
    isResting: engine !== undefined && cooldowns.isResting(engine),
    last: last && { at: last.at, failure: last.failure },
  }
}
