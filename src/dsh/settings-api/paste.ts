// The settings as rows for a patch file, for a host that cannot save them.
import { isDeepStrictEqual } from 'node:util'
import type { Listed } from '../../config/catalogue.ts'
import { resolveKeys } from '../../config/keys.ts'
import { schemaOf } from '../../config/listed.ts'
import { compact, parseRow } from '../../config/rows.ts'
import { MAIN_ROW, SCHEMAS } from '../../config/schemas.ts'
import { type Fields, isRecord } from '../../config/values.ts'
import { redactAddress } from '../../text/redact.ts'
import { maskedProxy } from './options.ts'
import type { PatchRow } from './protocol.ts'
import { Snapshot } from './snapshot.ts'

const KEY_REMINDER = '<your key>'

/** A secret becomes a reminder to write it back in. */
function shown(name: string, value: unknown): unknown {
  if (name === 'apiKey') return KEY_REMINDER
  if (name === 'proxy') return maskedProxy(String(value))
  if (name === 'baseURL') return redactAddress(String(value))
  return isRecord(value) ? withoutSecrets(value) : value
}

function withoutSecrets(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, shown(name, value)]))
}

/** In YAML, a key beside an address is given for it. So a key that is withheld must not be written there. */
async function configOf(snapshot: Snapshot, { id, config, key, row }: Listed): Promise<Fields> {
  const { isWithheld } = await resolveKeys(key, snapshot.origin)
  const { apiKey, apiKeyEnv } = isWithheld ? { apiKey: KEY_REMINDER, apiKeyEnv: undefined } : key
  const fields = { ...config, id: id === config.spec ? undefined : id, apiKey, apiKeyEnv }
  return withoutSecrets(compact(schemaOf(row), fields))
}

/** Every row in plain YAML, with the page's edits worked in. */
async function plainRows(snapshot: Snapshot): Promise<PatchRow[]> {
  const rows: PatchRow[] = []
  const engines: Fields[] = []
  for (const engine of snapshot.catalogue.engines) {
    if (engine.kind === 'row') rows.push({ id: engine.row, config: await configOf(snapshot, engine) })
    else if (engine.kind !== 'built-in' && !engine.isRemoved) engines.push(await configOf(snapshot, engine))
  }
  const { config } = parseRow(MAIN_ROW, snapshot.origin.rows[MAIN_ROW])
  const main = withoutSecrets(compact(SCHEMAS[MAIN_ROW], { ...config, engines, order: undefined, edits: undefined }))

  const idsIn = async (each: Snapshot): Promise<string[]> => (await each.order()).engines.map(({ id }) => id)
  const patched = { ...Object.fromEntries(rows.map((row) => [row.id, row.config])), [MAIN_ROW]: main }
  const unordered = await idsIn(new Snapshot({ patched, saved: {} }, snapshot.origin))
  const order = await idsIn(snapshot)
  return [{ id: MAIN_ROW, config: isDeepStrictEqual(order, unordered) ? main : { ...main, order } }, ...rows]
}

/** The rows that a change alters. They are whole, since a patch file's `config` replaces the row's. */
export async function rowsToPaste(before: Snapshot, next: Snapshot): Promise<PatchRow[]> {
  const old = await plainRows(before)
  return (await plainRows(next)).filter((row, index) => !isDeepStrictEqual(row, old[index]))
}
