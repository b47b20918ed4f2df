// Lends the user's chat model, with dsh's own key, to the model judge. Its requests are no part of any conversation.
import { codeOfStatus } from '../../engines/error-signs.ts'
import { PACKAGE_NAME } from '../../package.ts'
import { type Chat, type ChatReply, type ChatRequest, JudgeError, type TokenCounts } from '../../types/chat.ts'
import type { Host } from '../host/host.ts'
import { lastReplyOf } from '../host/session.ts'
import type { ModelChoice, Services, Session, StreamChunk } from '../host/types.ts'

/** The model that wrote the conversation's last message. */
export function writerOf(session: Session | undefined): ModelChoice | undefined {
  const source = session && lastReplyOf(session)?.source
  const [provider, model] = [source?.provider, source?.model]
  return typeof provider === 'string' && typeof model === 'string' ? { provider, model } : undefined
}

/** The host's message is left out, since a vendor's may repeat a key that we do not know and cannot hide. */
function errorOf(failure: NonNullable<StreamChunk['reason']>['failure']): JudgeError {
  const { code, status, providerRetryAfterMs: retryAfterMs } = failure ?? {}
  const said = code && /^[A-Z_]{1,40}$/.test(code) ? code : undefined
  return new JudgeError({ code: status ? codeOfStatus(status) : 'server-error', status, retryAfterMs, said })
}

function tokensOf(usage: NonNullable<StreamChunk['usage']>): TokenCounts {
  const { inputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens } = usage
  return { inputTokens: inputTokens + cacheReadTokens + cacheWriteTokens, outputTokens }
}

async function readStream(chunks: AsyncIterable<StreamChunk>): Promise<ChatReply> {
  let text = ''
  let tokens: TokenCounts = {}
  let end: StreamChunk['reason']
  for await (const chunk of chunks) {
    if (chunk.type === 'text-delta') text += chunk.text ?? ''
    if (chunk.usage) tokens = tokensOf(chunk.usage)
    if (chunk.type === 'finish') end = chunk.reason
  }
  // A failure can arrive as the last chunk, with no throw.
  if (end?.kind === 'error' || end?.kind === 'aborted') throw errorOf(end.failure)
  return { text, isCut: end?.kind === 'max-tokens', ...tokens }
}

async function ask(llm: Partial<Services['llm']>, choice: ModelChoice, request: ChatRequest): Promise<ChatReply> {
  const { system, user, maxTokens, thinking, signal } = request
  // A model that does not list the effort `off` refuses a request for it.
  const info = thinking ? undefined : await llm.resolveModelInfo?.(choice.provider, choice.model, signal)
  const effort = info?.reasoning?.efforts.some(({ id }) => id === 'off') ? { reasoningEffort: 'off' } : {}
  const message = {
    id: crypto.randomUUID(),
    role: 'user',
    content: [{ type: 'text', text: user }],
    source: { kind: 'plugin', plugin: PACKAGE_NAME },
  }
  const chunks = llm.stream?.({ ...choice, system, messages: [message], maxTokens, signal, ...effort })
  return readStream(chunks as AsyncIterable<StreamChunk>)
}

/** The model that wrote a reply, else the user's default. Nothing where dsh has none to lend. */
export function chatOf(host: Host, writer: ModelChoice | undefined): Chat | undefined {
  const llm = host.service('llm')
  const { provider, model } = writer ?? host.service('agentDefaultModel')?.currentSelection?.() ?? {}
  if (!llm?.stream || !provider || !model) return undefined
  const send = (request: ChatRequest): Promise<ChatReply> =>
    ask(llm, { provider, model }, request).catch((error: unknown) => {
      request.signal.throwIfAborted()
      throw error instanceof JudgeError ? error : errorOf((error as { failure?: object } | undefined)?.failure)
    })
  return { model: `${provider}/${model}`, send }
}
