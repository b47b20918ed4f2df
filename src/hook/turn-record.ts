// Remembers that the agent was sent back in a turn, since each run of the hook is a new process.
import { createHash } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { valueAt } from '../config/values.ts'
import { parseJson } from '../text/json.ts'
import type { Payload } from './payload.ts'

const FORMAT_VERSION = 1

/** A small file in the folder for temporary files, which the system clears. It holds nothing of the conversation. */
export class TurnRecord {
  readonly #file: string

  /** A turn with no id is known by its prompt, and by how often the person has sent that prompt. */
  constructor(payload: Payload, prompts: readonly string[], env: NodeJS.ProcessEnv) {
    const { sessionId, transcriptPath, turnId, prompt } = payload
    const turn = turnId ?? [prompt, prompts.filter((each) => !prompt || each === prompt).length]
    const key = createHash('sha256').update(JSON.stringify([env.HOME, sessionId, transcriptPath, turn]))
    this.#file = join(env.TMPDIR || tmpdir(), `verified-search-turn-${key.digest('hex').slice(0, 32)}.json`)
  }

  /** How long the reply was for which the agent was sent back, if it was. */
  async rejectedChars(): Promise<number | undefined> {
    const chars = valueAt(parseJson(await readFile(this.#file, 'utf8').catch(() => '')), ['rejectedChars'])
    return typeof chars === 'number' ? chars : undefined
  }

  /** True for one caller in a turn at most. Where nothing can be written it is false, so that there is no loop. */
  claim(rejectedChars: number): Promise<boolean> {
    const record = JSON.stringify({ v: FORMAT_VERSION, rejectedChars })
    return writeFile(this.#file, record, { flag: 'wx', mode: 0o600 }).then(
      () => true,
      () => false,
    )
  }
}
