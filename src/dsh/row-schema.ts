// The schemas that the host sees. They let any value pass: one that fails the host's validation stops dsh at boot with
// the value printed, even a key, and as a live edit it is dropped in silence. So values are checked when a search
// starts, where the message reaches someone.
import Schema from '@deepseek-ai/schemastery'
import { type RowId, SCHEMAS } from '../config/schemas.ts'
import { asEditable } from './host/host.ts'

/** A key can stand in these under any spelling, or inside an address. The host must not send them to a browser. */
const MAY_HOLD_KEYS = ['engines', 'edits', 'claims', 'baseURL', 'proxy', 'apiKeyEnv']

/**
 * For `settings.register`, on the hosts that have it. The host sends each section to the browser, less what its schema
 * calls secret, and passes on names that the schema lacks, such as `api_key`. So every value counts as secret.
 */
export const SECTION_SCHEMA: Schema = Schema.dict(Schema.any().role('secret'))

/** For a row's `Config`: the row's names, defaults and descriptions. */
export function rowSchema(row: RowId): Schema {
  const fields = Object.entries(SCHEMAS[row].dict ?? {}).map(([name, schema]) => {
    const { format: _ours, ...meta } = schema.meta
    const field = Schema.any()
    field.meta = MAY_HOLD_KEYS.includes(name) ? { ...meta, role: 'secret' } : meta
    return [name, asEditable(field)]
  })
  return Schema.object(Object.fromEntries(fields))
}
