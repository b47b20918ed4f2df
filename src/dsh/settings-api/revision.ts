// Revisions let the page notice that what it showed has changed. They go to the browser, and tell nothing of a key.
import { createHmac, randomBytes } from 'node:crypto'
import type { Listed } from '../../config/catalogue.ts'
import { digestOf, lookUpKeys } from '../../config/keys.ts'
import { redactAddress } from '../../text/redact.ts'
import type { EngineView } from './protocol.ts'
import type { Snapshot } from './snapshot.ts'

const SECRET = randomBytes(32)
const REVISION_CHARS = 16

/** Valid until dsh restarts. */
export function revisionOf(value: unknown): string {
  return createHmac('sha256', SECRET).update(JSON.stringify(value)).digest('hex').slice(0, REVISION_CHARS)
}

/** Three parts: the settings that are no secret, this run of dsh, and the secrets. */
export async function engineRevision({ origin }: Snapshot, { config, key, isRemoved }: Listed): Promise<string> {
  const keys = await lookUpKeys(key, origin)
  const open = { ...config, apiKey: undefined, baseURL: redactAddress(config.baseURL ?? '', keys), isRemoved }
  return [digestOf([JSON.stringify(open)]), revisionOf('run'), revisionOf([config.baseURL, keys])].join('.')
}

/** The engine that the page showed, unless it has changed since. After a restart its key cannot be compared. */
export async function engineAsSeen(
  snapshot: Snapshot,
  of: Pick<EngineView, 'ref' | 'revision'>,
): Promise<Listed | undefined> {
  const engine = snapshot.engine(of.ref)
  if (!engine) return undefined
  const [settings, run, secrets] = (await engineRevision(snapshot, engine)).split('.')
  const [seenSettings, seenRun, seenSecrets] = of.revision.split('.')
  return settings === seenSettings && (run !== seenRun || secrets === seenSecrets) ? engine : undefined
}
