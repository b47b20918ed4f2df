// A chat with an OpenAI-compatible endpoint.
import getStream, { MaxBufferError } from 'get-stream'
import { z } from 'zod'
import { errorIn } from '../engines/classify-error.ts'
import { bearer, isSendableKey } from '../engines/request.ts'
import { maybe, number, text } from '../engines/shapes.ts'
import { NetworkError, type Response, retryAfterMs, send } from '../fetch/net/http.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import { parseJson } from '../text/json.ts'
import { quotable, redact, secretsOf } from '../text/redact.ts'
import { type Chat, type ChatEndpoint, type ChatReply, type ChatRequest, JudgeError } from '../types/chat.ts'

const MAX_REPLY_MIB = 1
const COMPLETIONS_PATH = '/chat/completions'
const OLLAMA_PORT = '11434'

const Completion = z.object({
  choices: z.array(z.object({ message: z.object({ content: text }), finish_reason: text })).nonempty(),
  usage: maybe({ prompt_tokens: number, completion_tokens: number }),
})

/** People give the base address or the whole one. A bare host mostly serves under `/v1`, and else without it. */
function completionsUrls(baseURL: string): URL[] {
  const path = new URL(baseURL).pathname.replace(/\/+$/, '')
  const bases = path === '' ? ['/v1', ''] : [path.replace(/\/chat\/completions$/i, '')]
  return bases.map((base) => Object.assign(new URL(baseURL), { pathname: base + COMPLETIONS_PATH }))
}

/** What one server takes. It starts from what is known of the vendor, and learns from the server's refusals. */
class Dialect {
  readonly #urls: URL[]
  /** The names for the token limit that are still worth trying. OpenAI's reasoning models refuse the old one. */
  readonly #limitNames: string[]
  /** The field that turns thinking off, where one is known. */
  #noThinking: Readonly<Record<string, unknown>> = {}

  constructor({ baseURL, model }: ChatEndpoint) {
    const { hostname, port } = new URL(baseURL)
    this.#urls = completionsUrls(baseURL)
    this.#limitNames =
      hostname === 'api.openai.com' ? ['max_completion_tokens'] : ['max_tokens', 'max_completion_tokens']
    if (port === OLLAMA_PORT) this.#noThinking = { reasoning_effort: 'none' }
    else if (/deepseek/i.test(hostname + model)) this.#noThinking = { thinking: { type: 'disabled' } }
  }

  get url(): URL {
    return this.#urls[0] as URL
  }

  fieldsFor({ maxTokens, thinking }: ChatRequest): Record<string, unknown> {
    const [limitName] = this.#limitNames
    return { ...(limitName && { [limitName]: maxTokens }), ...(thinking ? {} : this.#noThinking) }
  }

  /** Gives up what a refusal names, and says whether the request would now be another than the one that was sent. */
  adapt(status: number, body: string, sent: { url: URL; fields: object }, request: ChatRequest): boolean {
    if (status === 404 && this.#urls.length > 1 && this.url === sent.url) this.#urls.shift()
    const refused =
      status === 400 || status === 422 ? Object.keys(sent.fields).filter((name) => body.includes(name)) : []
    if (refused.includes(this.#limitNames[0] ?? '')) {
      // A server that does not name the other field finds the limit too high, and is left to set its own.
      this.#limitNames.shift()
      if (!body.includes(this.#limitNames[0] ?? '')) this.#limitNames.length = 0
    }
    if (refused.some((name) => name in this.#noThinking)) this.#noThinking = {}
    return this.url !== sent.url || JSON.stringify(this.fieldsFor(request)) !== JSON.stringify(sent.fields)
  }
}

function replyIn(response: Response, body: string, secrets: readonly string[]): ChatReply {
  const { status } = response
  if (status >= 300 && status < 400) throw new JudgeError({ code: 'redirected', status })
  const json = parseJson(body)
  const isHtml = body.trimStart().startsWith('<')
  const facts = errorIn(json ?? (isHtml ? undefined : body), { status, retryAfterMs: retryAfterMs(response) })?.facts
  if (facts)
    throw new JudgeError({ ...facts, said: quotable(facts.said, secrets), logId: quotable(facts.logId, secrets) })

  const { choices: [choice] = [], usage } = Completion.safeParse(json).data ?? {}
  if (!choice)
    throw new JudgeError(isHtml ? { code: 'html-reply' } : { code: 'other-protocol', spec: 'a chat completion' })
  return {
    text: redact(choice.message.content ?? '', secrets),
    isCut: choice.finish_reason === 'length',
    inputTokens: usage?.prompt_tokens,
    outputTokens: usage?.completion_tokens,
  }
}

/** No redirect is followed, so the key reaches that address alone. */
export function chatAt(endpoint: ChatEndpoint, proxies: Proxies): Chat {
  const { baseURL, model, key } = endpoint
  const headers = { 'content-type': 'application/json', ...bearer(key) }
  const secrets = secretsOf({ baseURL, keys: key ? [key] : [] })
  const dialect = new Dialect(endpoint)

  async function post(url: URL, json: object, signal: AbortSignal): Promise<[Response, string]> {
    try {
      return await send({ url, headers, body: JSON.stringify(json), proxies, signal }, async (response, chunks) => [
        response,
        await getStream(chunks, { maxBuffer: MAX_REPLY_MIB * 2 ** 20 }),
      ])
    } catch (error) {
      if (error instanceof NetworkError) throw new JudgeError({ code: 'network', host: url.host, fault: error.fault })
      if (error instanceof MaxBufferError) throw new JudgeError({ code: 'reply-too-large', limitMiB: MAX_REPLY_MIB })
      throw error
    }
  }

  async function complete(request: ChatRequest): Promise<ChatReply> {
    if (!isSendableKey(key)) throw new JudgeError({ code: 'malformed-key' })
    const messages = [
      { role: 'system', content: request.system },
      { role: 'user', content: request.user },
    ]
    const sent = { url: dialect.url, fields: dialect.fieldsFor(request) }
    const [response, body] = await post(sent.url, { model, messages, ...sent.fields, stream: false }, request.signal)
    const isWorthRepeating = !response.ok && dialect.adapt(response.status, body, sent, request)
    return isWorthRepeating ? complete(request) : replyIn(response, body, secrets)
  }
  return { model, send: complete }
}
