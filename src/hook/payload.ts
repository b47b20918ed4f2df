// What Claude Code, Codex and Gemini CLI give a hook at the end of a turn. It loads nothing, so that it is quick.
import { isRecord } from '../config/values.ts'
import { parseJson } from '../text/json.ts'

export interface Payload {
  /** Gemini CLI gives all that the agent has said in the turn, a rejected reply included. */
  readonly reply: string
  readonly isWholeTurn: boolean
  readonly sessionId?: string
  /** Gemini CLI has none, and gives the person's `prompt` instead. */
  readonly turnId?: string
  readonly prompt?: string
  readonly transcriptPath?: string
  readonly model?: string
  /** The client knows that a hook has sent the agent back in this turn. Gemini CLI forgets that after a tool call. */
  readonly wasSentBack: boolean
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value ? value : undefined
}

/** Nothing for input that has no reply, as from another event or another client that loads these hooks. */
export function payloadOf(input: string): Payload | undefined {
  const fields = parseJson(input.trim())
  if (!isRecord(fields)) return undefined
  const isWholeTurn = fields.hook_event_name === 'AfterAgent'
  const isEndOfTurn = isWholeTurn || fields.hook_event_name === 'Stop'
  const reply = textOf(isWholeTurn ? fields.prompt_response : fields.last_assistant_message)
  if (!isEndOfTurn || !reply) return undefined
  return {
    reply,
    isWholeTurn,
    sessionId: textOf(fields.session_id),
    turnId: textOf(fields.prompt_id) ?? textOf(fields.turn_id),
    prompt: textOf(fields.prompt),
    transcriptPath: textOf(fields.transcript_path),
    model: textOf(fields.model),
    wasSentBack: fields.stop_hook_active === true,
  }
}
