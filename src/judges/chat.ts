import getStream from 'get-stream'
import { z } from 'zod'
import { send } from '../fetch/net/http.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import { redactError } from '../text/redact.ts'
import type { Chat, ChatEndpoint, ChatRequest } from '../types/claim.ts'

/** Far more than any reply within the judge's token limit, reasoning included. */
const MAX_REPLY_CHARS = 1024 * 1024
const COMPLETIONS_PATH = '/chat/completions'

const Completion = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) })

/** People give the base address or the whole one, with or without a closing slash. */
function completionsUrl(baseURL: string): URL {
  const url = new URL(baseURL.trim())
  const path = url.pathname.replace(/\/+$/, '')
  url.pathname = path.endsWith(COMPLETIONS_PATH) ? path : path + COMPLETIONS_PATH
  return url
}

/** A parser's own error would quote the body, and a body can repeat the key. */
function contentOf(body: string): string {
  try {
    return Completion.parse(JSON.parse(body)).choices[0]?.message.content ?? ''
  } catch {
    throw new Error("the chat endpoint's reply is no chat completion")
  }
}

/** A chat with an OpenAI-compatible endpoint. No redirect is followed, so the key reaches that address alone. */
export function chatAt(endpoint: ChatEndpoint, proxies: Proxies): Chat {
  const { baseURL, model, key } = endpoint
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) }
  async function complete({ system, user, maxTokens, signal }: ChatRequest): Promise<string> {
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ]
    const body = JSON.stringify({ model, messages, max_tokens: maxTokens, stream: false })
    const reply = await send({ url: completionsUrl(baseURL), headers, body, proxies, signal }, (response, chunks) => {
      if (!response.ok) throw new Error(`the chat endpoint answered HTTP ${response.status}`)
      return getStream(chunks, { maxBuffer: MAX_REPLY_CHARS })
    })
    const content = contentOf(reply)
    return key ? redactError(content, [key]) : content
  }
  return { model, send: complete }
}
