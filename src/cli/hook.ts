import { readUpTo } from '../async/read-up-to.ts'
import type { HookOutput } from '../hook/check.ts'
import { type Payload, payloadOf } from '../hook/payload.ts'
import { messageOf, oneLine } from '../text/sanitize.ts'
import { mayHaveLink } from '../text/urls.ts'
import { MAX_TEXT_BYTES } from '../types/limits.ts'
import { SUCCESS } from './exit-status.ts'
import type { SharedFlags } from './origin.ts'
import type { Terminal } from './terminal.ts'

/** All code for settings and pages is loaded only here, since most replies have no link. */
async function outputFor(payload: Payload, flags: SharedFlags, terminal: Terminal): Promise<HookOutput | undefined> {
  const { env } = terminal.process
  try {
    const { originOf } = await import('./origin.ts')
    const { resolveSettings } = await import('../config/settings.ts')
    const settings = await resolveSettings(await originOf(flags, env), { by: 'none' })
    if (settings.replies === 'off') return undefined
    return await (await import('../hook/check.ts')).checkFinalReply(payload, settings, env)
  } catch (error) {
    return { systemMessage: `Citations were not checked: ${oneLine(messageOf(error))}` }
  }
}

/** Prints JSON or nothing. Whatever goes wrong, the agent is not held up. */
export async function hook(flags: SharedFlags, terminal: Terminal): Promise<number> {
  const { stdin } = terminal.process
  if (stdin.isTTY) {
    terminal.printError('hook is run by Claude Code, Codex or Gemini CLI. To check a text yourself, use verify.')
    return SUCCESS
  }
  const payload = payloadOf((await readUpTo(stdin, MAX_TEXT_BYTES)).bytes.toString())
  const output = payload && mayHaveLink(payload.reply) && (await outputFor(payload, flags, terminal))
  if (output) terminal.print(JSON.stringify(output))
  return SUCCESS
}
