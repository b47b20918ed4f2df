// Which key an engine has. A key goes only to the address that it was given for.
import { createHash } from 'node:crypto'
import { SPECS } from '../engines/specs.ts'
import type { Origin } from './origin.ts'
import type { EngineConfig } from './schemas.ts'

/** Enough to notice that a key has changed, and of no use in finding it. */
const DIGEST_CHARS = 8
/** No key has this digest. */
export const NO_KEY_ALLOWED = 'none'

/** Where an engine's key is to be found, and whether it may go to the engine's address. */
export interface KeyRule extends Pick<EngineConfig, 'apiKey' | 'apiKeyEnv'> {
  /** Where the key may be meant for another address: the digest of the one value that may go to this one. */
  readonly allowedDigest?: string
}

export interface ResolvedKey {
  readonly keys: readonly string[]
  /** There is a key, which may not go to this address. */
  readonly isWithheld: boolean
}

/** Scheme, host and port: what a key is given for. Another path on the same server needs no new key. */
export function addressOf({ baseURL, spec }: EngineConfig): string | undefined {
  return URL.parse(baseURL ?? (spec && SPECS[spec].baseURL) ?? '')?.origin
}

/** The keys of a pool, which commas or line breaks separate. */
export function splitKeys(pool: string): string[] {
  const keys = pool.split(/[,，\n]/).map((key) => key.trim())
  return [...new Set(keys.filter(Boolean))]
}

export function digestOf(keys: readonly string[]): string {
  return createHash('sha256').update(keys.join()).digest('hex').slice(0, DIGEST_CHARS)
}

/** The addresses for which these engines use the rule's key name. */
export function addressesFor(rule: KeyRule, engines: readonly { readonly config: EngineConfig }[]): string[] {
  if (rule.apiKey || !rule.apiKeyEnv) return []
  const users = engines.filter(({ config }) => !config.apiKey && config.apiKeyEnv === rule.apiKeyEnv)
  return users.flatMap(({ config }) => addressOf(config) ?? [])
}

/** The keys that a rule names, whatever address they are for. */
export async function lookUpKeys({ apiKey, apiKeyEnv }: KeyRule, origin: Pick<Origin, 'key'>): Promise<string[]> {
  if (apiKey) return splitKeys(apiKey)
  return apiKeyEnv ? splitKeys((await origin.key(apiKeyEnv)) ?? '') : []
}

export async function resolveKeys(rule: KeyRule, origin: Pick<Origin, 'key'>): Promise<ResolvedKey> {
  const keys = await lookUpKeys(rule, origin)
  const isWithheld = keys.length > 0 && rule.allowedDigest !== undefined && rule.allowedDigest !== digestOf(keys)
  return { keys: isWithheld ? [] : keys, isWithheld }
}
