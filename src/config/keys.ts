// Which key an engine has. A key goes only to the address that it was given for.
import { createHash } from 'node:crypto'
import { SPECS } from '../engines/specs.ts'
import type { Origin } from './origin.ts'
import type { EngineConfig } from './schemas.ts'
import type { Fields } from './values.ts'

/** Enough to notice that a key has changed, and of no use in finding it. */
const DIGEST_CHARS = 8

/** Where an engine's key is to be found, and whether it may go to the engine's address. */
export interface KeyRule extends Pick<EngineConfig, 'apiKey' | 'apiKeyEnv'> {
  /** The key was given for another address. */
  readonly isForeign?: boolean
  /** With `isForeign`: the digest of the one value that the user has allowed to go here all the same. */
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

/**
 * The rule for an engine that the YAML describes as `written` and that the page's `change` makes `edited`.
 * The YAML's key is for the YAML's address. A key given on the page is for the address in its `keyFor`.
 */
export function keyRuleOf(written: EngineConfig, change: Fields, edited: EngineConfig): KeyRule {
  const address = addressOf(edited)
  const isGivenHere = change.keyFor === address
  if (change.apiKeyEnv && isGivenHere) return { apiKeyEnv: edited.apiKeyEnv }

  const { apiKey, apiKeyEnv } = written
  const writtenAddress = addressOf(written)
  if (address === writtenAddress) {
    const hasOnlyPageKey = change.apiKeyEnv && !apiKey && !apiKeyEnv
    return hasOnlyPageKey ? { apiKeyEnv: edited.apiKeyEnv, isForeign: true } : { apiKey, apiKeyEnv }
  }
  if (!isGivenHere) return { apiKey, apiKeyEnv, isForeign: true }
  // Where the YAML names no address, its key has no other. Otherwise a new value is meant for the YAML's address.
  if (!writtenAddress) return { apiKey, apiKeyEnv }
  return { apiKey, apiKeyEnv, isForeign: true, allowedDigest: String(change.keyDigest) }
}

/** The keys that a rule names, whatever address they are for. */
export async function lookUpKeys({ apiKey, apiKeyEnv }: KeyRule, origin: Pick<Origin, 'key'>): Promise<string[]> {
  if (apiKey) return splitKeys(apiKey)
  return apiKeyEnv ? splitKeys((await origin.key(apiKeyEnv)) ?? '') : []
}

export async function resolveKeys(rule: KeyRule, origin: Pick<Origin, 'key'>): Promise<ResolvedKey> {
  const keys = await lookUpKeys(rule, origin)
  const isWithheld = keys.length > 0 && rule.isForeign === true && rule.allowedDigest !== digestOf(keys)
  return { keys: isWithheld ? [] : keys, isWithheld }
}
