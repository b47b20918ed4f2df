// One engine as the page shows it.
import { setImmediate } from 'node:timers/promises'
import type { Listed } from '../../config/catalogue.ts'
import { engineOf } from '../../config/engine.ts'
import { lookUpKeys, resolveKeys } from '../../config/keys.ts'
import { SPECS } from '../../engines/specs.ts'
import type { Engine } from '../../engines/types.ts'
import { redactAddress } from '../../text/redact.ts'
import { isNotice } from '../../types/config-problem.ts'
import { type Row, serviceOf } from '../bundle.ts'
import { shownKeyName } from './plan-key.ts'
import { isInYaml } from './plan-list.ts'
import type { EngineView } from './protocol.ts'
import { engineRevision } from './revision.ts'
import type { Snapshot } from './snapshot.ts'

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

async function ownerOf(snapshot: Snapshot, engine: Listed): Promise<EngineView['owner']> {
  if (!engine.stored) return 'yaml'
  return (await isInYaml(snapshot, engine)) ? 'copy' : 'page'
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
    revision: await engineRevision(snapshot, listed),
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
    owner: await ownerOf(snapshot, listed),
    isInCooldown: engine !== undefined && cooldowns.isResting(engine),
    last: last && { at: last.at, failure: last.failure },
  }
}
