import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server'
import { clock } from '../async/clock.ts'
import { progressLine } from '../render/wording.ts'
import type { Hooks } from '../search/types.ts'
import { messageOf } from '../text/sanitize.ts'
import type { Progress } from '../types/progress.ts'

/** Within one stage, progress is told at most this often: a long draft has thousands of links. */
const PROGRESS_INTERVAL_MS = 200

export interface Answer {
  readonly text: string
  readonly structured: object
}

/** A call's cancellation, and its progress notifications where the client asked for them. */
export function hooksOf({ mcpReq }: ServerContext): Hooks {
  const progressToken = mcpReq._meta?.progressToken
  if (progressToken === undefined) return { signal: mcpReq.signal }
  let last = { count: 0, stage: '', at: 0 }

  const onProgress = (update: Progress): void => {
    const stage = `${update.engine} ${update.stage}`
    const now = clock.now()
    const isTooSoon = stage === last.stage && now - last.at < PROGRESS_INTERVAL_MS && update.done !== update.total
    if (isTooSoon) return
    last = { count: last.count + 1, stage, at: now }
    const params = { progressToken, progress: last.count, message: progressLine(update) }
    // A client that has gone needs no progress.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined)
  }
  return { signal: mcpReq.signal, onProgress }
}

/** Runs a tool. A failure becomes a tool error, which the agent reads, and not a protocol error. */
export async function toolResult(isStructured: boolean, work: () => Promise<Answer>): Promise<CallToolResult> {
  try {
    const { text, structured } = await work()
    return { content: [{ type: 'text', text }], ...(isStructured && { structuredContent: { ...structured } }) }
  } catch (error) {
    return { content: [{ type: 'text', text: messageOf(error) }], isError: true }
  }
}
