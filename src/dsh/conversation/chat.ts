import { PACKAGE_NAME } from '../../package.ts'
import type { Chat, ChatRequest } from '../../types/claim.ts'
import type { Host } from '../host/host.ts'
import { lastReplyOf } from '../host/session.ts'
import type { ModelChoice, Session } from '../host/types.ts'

/** The model that wrote the conversation's last message, else the user's default. */
function modelOf(host: Host, session: Session | undefined): ModelChoice | undefined {
  const source = session && lastReplyOf(session)?.source
  const [provider, model] = [source?.provider, source?.model]
  if (typeof provider === 'string' && typeof model === 'string') return { provider, model }
  return host.service('agentDefaultModel')?.currentSelection?.()
}

/** The user's chat model, with dsh's own key, for the model judge. The request is no part of any conversation. */
export function chatOf(host: Host, session: Session | undefined): Chat {
  const choice = modelOf(host, session)
  async function send({ system, user, maxTokens, signal }: ChatRequest): Promise<string> {
    const llm = host.service('llm')
    if (!llm?.stream || !choice) throw new Error('dsh has no chat model to lend.')
    const { provider, model } = choice

    // Thinking would use up `maxTokens`. A model that does not list the effort `off` refuses a request for it.
    const info = await llm.resolveModelInfo?.(provider, model, signal)
    const effort = info?.reasoning?.efforts.some(({ id }) => id === 'off') ? { reasoningEffort: 'off' } : {}
    const message = {
      id: crypto.randomUUID(),
      role: 'user',
      content: [{ type: 'text', text: user }],
      source: { kind: 'plugin', plugin: PACKAGE_NAME },
    }

    let reply = ''
    for await (const chunk of llm.stream({
      provider,
      model,
      system,
      messages: [message],
      maxTokens,
      signal,
      ...effort,
    })) {
      if (chunk.type === 'text-delta') reply += chunk.text ?? ''
      // A failure can arrive as the last chunk, with no throw.
      const end = chunk.type === 'finish' ? chunk.reason?.kind : undefined
      if (end === 'error' || end === 'aborted') throw new Error('The chat model gave no reply.')
    }
    return reply
  }
  return { model: `${choice?.provider}/${choice?.model}`, send }
}
