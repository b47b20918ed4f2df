import { open, stat } from 'node:fs/promises'
import { isRecord } from '../../config/values.ts'
import { parseJson } from '../../text/json.ts'
import { claudeCodeReader } from './claude-code.ts'
import { codexReader } from './codex.ts'
import { Conversation } from './conversation.ts'
import { geminiCliReader } from './gemini-cli.ts'

async function readInto(conversation: Conversation, path: string): Promise<void> {
  // A pipe or a device might never end.
  if (!(await stat(path)).isFile()) return
  const readers = [claudeCodeReader, codexReader, geminiCliReader].map((readerOf) => readerOf(conversation))
  for await (const text of (await open(path)).readLines()) {
    // The last line may be half written.
    const line = parseJson(text.trim())
    if (isRecord(line)) for (const read of readers) read(line)
  }
}

/** Reads any client's transcript, as far as it can be read. What is missing from it only leaves links unopened. */
export async function readTranscript(path: string | undefined): Promise<Conversation> {
  const conversation = new Conversation()
  if (path) await readInto(conversation, path).catch(() => undefined)
  return conversation
}
