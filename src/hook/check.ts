// The stop hook: checks another agent's final reply, and sends the agent back once.
import { hookLine } from '../render/hook.ts'
import { correctionText, faultsOf } from '../replies/correction.ts'
import { timeLimitOf } from '../replies/time-limit.ts'
import type { Settings } from '../search/types.ts'
import { Service } from '../service.ts'
import type { Payload } from './payload.ts'
import type { Conversation } from './transcripts/conversation.ts'
import { readTranscript } from './transcripts/read.ts'
import { TurnRecord } from './turn-record.ts'

/** What all three clients understand. Codex refuses any other field. */
export interface HookOutput {
  /** For the person. */
  readonly systemMessage: string
  readonly decision?: 'block'
  /** For the agent. */
  readonly reason?: string
}

/** Of a whole turn's text, the last message. Without a transcript, that is all that came after a rejected reply. */
function finalReplyOf({ reply, isWholeTurn }: Payload, { lastReply }: Conversation, rejectedChars = 0): string {
  if (!isWholeTurn) return reply
  const last = lastReply?.trim()
  if (last && reply.trimEnd().endsWith(last)) return last
  return reply.length > rejectedChars ? reply.slice(rejectedChars) : reply
}

/** Nothing where there is nothing to tell: the reply has no links, or only some to the person's own machine. */
export async function checkFinalReply(
  payload: Payload,
  settings: Settings,
  env: NodeJS.ProcessEnv,
): Promise<HookOutput | undefined> {
  const { prompt, model, transcriptPath } = payload
  const conversation = await readTranscript(transcriptPath)
  const record = new TurnRecord(payload, conversation.prompts, env)
  const { addresses } = conversation
  if (prompt && conversation.prompts.length === 0) conversation.addUserMessage(prompt)

  const reply = finalReplyOf(payload, conversation, await record.rejectedChars())
  const check = await new Service().checkText(reply, settings, {
    kind: 'reply',
    timeoutMs: timeLimitOf(settings),
    mayOpen: (url) => addresses.permissionInReply(url, settings.open),
    writtenBy: model,
  })
  if (check.links.every(({ finding }) => finding === 'refused')) return undefined

  const faults = faultsOf(check)
  const wasSentBack = payload.wasSentBack || (payload.isWholeTurn && conversation.endsWithCorrection)
  const mayCorrect = settings.replies !== 'mark' && !wasSentBack
  const isSentBack = mayCorrect && faults.length > 0 && (await record.claim(payload.reply.length))
  const systemMessage = hookLine(check, isSentBack)
  return isSentBack ? { decision: 'block', reason: correctionText(faults), systemMessage } : { systemMessage }
}
