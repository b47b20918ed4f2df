import { fromEnvironment } from '../config/environment.ts'
import { fromPatchFile } from '../config/patches.ts'
import type { Profile } from '../config/profile.ts'
import { STANDALONE_TIMEOUT_MS } from '../config/schemas.ts'
import type { Origin, Selection } from '../config/settings.ts'
import { isRecord } from '../config/values.ts'
import { UsageError } from '../types/errors.ts'
import type { Warning } from '../types/warning.ts'
import type { NamedJudge } from './judge-flag.ts'
import type { Terminal } from './terminal.ts'

/** `timeoutMs` in any of the spellings that the settings accept. */
const TIMEOUT_NAME = /^timeout.?ms$/i

export interface SharedFlags {
  readonly json?: boolean
  readonly config?: string
  readonly dsh?: string
  readonly judge?: NamedJudge
}

type Row = Record<string, unknown>

/** The YAML parser is loaded only where a file is named. */
async function namedOrigin({ config, dsh }: SharedFlags, env: NodeJS.ProcessEnv): Promise<Origin | Profile> {
  if (dsh !== undefined) return (await import('../config/profile.ts')).readProfile(dsh, env)
  if (config !== undefined) return fromPatchFile((await import('../config/yaml-file.ts')).readYaml(config), env)
  return fromEnvironment(env)
}

/** The one source of settings that the flags name, with a default for `timeoutMs`. */
export async function originOf(
  flags: SharedFlags,
  env: NodeJS.ProcessEnv,
  timeoutMs: number = STANDALONE_TIMEOUT_MS,
): Promise<Origin | Profile> {
  const hasTimeout = (row: Row): boolean =>
    Object.entries(row).some(([name, value]) => value && TIMEOUT_NAME.test(name))
  const origin = withVerifiedRow(await namedOrigin(flags, env), (row) =>
    hasTimeout(row) ? row : { ...row, timeoutMs },
  )
  return flags.judge ? withJudge(origin, flags.judge, 'auto') : origin
}

/** The flag takes the place of all that the settings say under `claims`, so that no other key goes to its address. */
export async function withJudge<T extends Origin>(origin: T, named: NamedJudge, judge: 'auto' | 'model'): Promise<T> {
  const { apiKeyEnv } = named
  if (apiKeyEnv && !(await origin.key(apiKeyEnv))?.trim()) {
    throw new UsageError(`--judge needs the vendor's key in ${apiKeyEnv}, which is not set.`)
  }
  return withVerifiedRow(origin, (row) => ({ ...row, claims: { judge, ...named } }))
}

/** A copy of the settings in which the `web-search-verified` row is changed. */
export function withVerifiedRow<T extends Origin>(origin: T, change: (row: Row) => Row): T {
  const row = origin.rows['web-search-verified'] ?? {}
  return isRecord(row) ? { ...origin, rows: { ...origin.rows, 'web-search-verified': change(row) } } : origin
}

/** `--engine` also takes an engine's provider id in dsh, which is `verified:<id>`. */
export function selectionOf(engine: string | undefined): Selection {
  return engine === undefined ? { by: 'order' } : { by: 'engine', id: engine.replace(/^\s*verified:/i, '') }
}

/** Tells of mistyped settings. */
export function printNotices(notices: readonly Warning[], terminal: Terminal): void {
  for (const { message } of notices) terminal.printError(`Warning: ${message}`)
}
