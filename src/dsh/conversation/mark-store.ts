// What the check of each reply found, one file a reply. dsh's log has no place for it: with an event of our own in
// it, dsh could not load the conversation again.
import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { summarizeMark } from '../../check/mark.ts'
import { dshHome } from '../../config/dsh-home.ts'
import { SUPPORTS } from '../../types/claim.ts'
import { STATUSES } from '../../types/status.ts'
import type { Mark, MarkView } from './protocol.ts'

const FORMAT_VERSION = 1
/** About two thousand replies. Past it the oldest lose their mark. */
const MAX_FOLDER_BYTES = 16 * 1024 * 1024
/** A file takes at least one block of the disk. Counting that also bounds the number of files. */
const MIN_FILE_BYTES = 4096
/** Pruning looks at every file, so it leaves room for a few hundred more marks. */
const PRUNED_FOLDER_BYTES = 0.9 * MAX_FOLDER_BYTES

/** For each folder that has been pruned, how many more bytes may be saved before that is due again. */
const roomByFolder = new Map<string, number>()

const Claim = z.looseObject({ text: z.string(), support: z.enum(SUPPORTS) })
const Source = z.looseObject({
  url: z.string(),
  citedUrl: z.string(),
  status: z.enum(STATUSES),
  claims: z.array(Claim).optional(),
})

/** What drawing a mark relies on. A file that was damaged or edited out of shape counts as no mark. */
const MarkFile = z.object({
  v: z.literal(FORMAT_VERSION),
  omitted: z.number(),
  corrected: z.boolean(),
  links: z.array(
    z.object({ citation: z.looseObject({ url: z.string() }), source: Source, failedTry: Source.optional() }),
  ),
  otherSentences: z.array(Claim.extend({ cited: z.enum(['nearby', 'not']), urls: z.array(z.string()) })).optional(),
  omittedSentences: z.number().optional(),
  withoutSource: z.number().optional(),
  judge: z.looseObject({ model: z.string(), requests: z.number() }).optional(),
  writer: z.object({ provider: z.string(), model: z.string() }).optional(),
  droppedCitations: z.boolean().optional(),
  warnings: z.array(z.looseObject({ code: z.string(), message: z.string() })).optional(),
})

function folder(): string {
  return join(dshHome(process.env), 'web-search-verified', 'replies')
}

/** The id comes from the browser, so it is hashed and never used as a path. */
function fileOf(messageId: string): string {
  return join(folder(), `${createHash('sha256').update(messageId).digest('hex').slice(0, 32)}.json`)
}

export async function loadMark(messageId: string): Promise<Mark | undefined> {
  try {
    return MarkFile.parse(JSON.parse(await readFile(fileOf(messageId), 'utf8')))
  } catch {
    return undefined
  }
}

export async function viewOf(mark: Mark | undefined): Promise<MarkView | undefined> {
  return (
    mark && {
      ...mark,
      ...(await summarizeMark(
        mark.links.map(({ source }) => source),
        mark,
      )),
    }
  )
}

/** Deletes the oldest files until the rest fit. It takes one at a time, and so never holds up the host. */
async function prune(directory: string): Promise<void> {
  const files: { path: string; bytes: number; time: number }[] = []
  for (const name of await readdir(directory)) {
    const path = join(directory, name)
    const stats = await stat(path).catch(() => undefined)
    if (stats?.isFile()) files.push({ path, bytes: Math.max(stats.size, MIN_FILE_BYTES), time: stats.mtimeMs })
  }
  let total = 0
  for (const { path, bytes } of files.toSorted((a, b) => b.time - a.time)) {
    total += bytes
    if (total > PRUNED_FOLDER_BYTES) await rm(path, { force: true })
  }
}

function pruneIfDue(directory: string, savedBytes: number): void {
  const room = (roomByFolder.get(directory) ?? 0) - Math.max(savedBytes, MIN_FILE_BYTES)
  roomByFolder.set(directory, room < 0 ? MAX_FOLDER_BYTES - PRUNED_FOLDER_BYTES : room)
  if (room < 0) prune(directory).catch(() => undefined)
}

/** Resolves once the mark can be loaded. Old marks are deleted afterwards, so that the turn does not wait for that. */
export async function saveMark(messageId: string, mark: Mark): Promise<void> {
  const file = fileOf(messageId)
  const draft = `${file}.${randomUUID()}`
  const json = JSON.stringify({ v: FORMAT_VERSION, ...mark })
  await mkdir(folder(), { recursive: true, mode: 0o700 })
  await writeFile(draft, json, { mode: 0o600 })
  await rename(draft, file)
  pruneIfDue(folder(), Buffer.byteLength(json))
}
