import { createParser } from 'eventsource-parser'
import { takeTurn } from '../async/pace.ts'
import { parseJson } from '../text/json.ts'
import { errorIn, type ResponseHead } from './classify-error.ts'
import { EngineError } from './errors.ts'
import type { Assembly, Protocol, StreamState } from './types.ts'

const REPLY_LIMIT_MIB = 16
/** This much of a stream's end is kept, to find an error that was sent outside any event. */
const TAIL_CHARS = 16_384
const STREAM_START = /^(data|event|id|retry)?:/
const LONGEST_STREAM_START = 'event:'.length

async function* decoded(body: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  let size = 0
  for await (const bytes of body) {
    size += bytes.length
    if (size > REPLY_LIMIT_MIB * 2 ** 20) throw new EngineError({ code: 'reply-too-large', limitMiB: REPLY_LIMIT_MIB })
    yield decoder.decode(bytes, { stream: true })
  }
}

/** For a protocol whose stream is only a wrapping: its last event is the reply. */
function lastEvent(): Assembly {
  let last: unknown
  return {
    push(event) {
      last = event
      return 'complete'
    },
    reply: () => last,
  }
}

/** Reads one reply, and throws the first error that it finds in it. */
class ReplyReader {
  readonly #head: ResponseHead
  readonly #protocol: Protocol
  readonly #assembly: Assembly
  #state: StreamState = 'open'

  constructor(head: ResponseHead, protocol: Protocol, assembly: Assembly) {
    this.#head = head
    this.#protocol = protocol
    this.#assembly = assembly
  }

  async readStream(opening: string, rest: AsyncIterable<string>): Promise<unknown> {
    const parser = createParser({ onEvent: ({ data, event }) => this.#receive(data, event) })
    let tail = ''
    const feed = async (text: string): Promise<void> => {
      tail = (tail + text).slice(-TAIL_CHARS)
      parser.feed(text)
      // A long stream that arrives at once must not hold the host's event loop.
      await takeTurn()
    }

    await feed(opening)
    if (this.#isClosed()) return this.#assembled()
    for await (const text of rest) {
      await feed(text)
      if (this.#isClosed()) return this.#assembled()
    }
    // The last event may lack its blank line.
    parser.feed('\n\n')
    // Gemini ends a failed stream with bare JSON, which an SSE parser passes over.
    this.#throwIfError(parseJson(tail.slice(tail.lastIndexOf('\n{') + 1)))
    return this.#assembled()
  }

  async readWhole(opening: string, rest: AsyncIterable<string>): Promise<unknown> {
    let body = opening
    for await (const text of rest) body += text
    const value = parseJson(body)
    if (value === undefined) throw this.#notJson(body)
    // Gemini's streaming endpoint sends its events as one array when a gateway drops `alt=sse`.
    if (Array.isArray(value)) {
      for (const event of value) this.#push(event)
      return this.#assembled()
    }
    this.#throwIfError(value)
    return value
  }

  #isClosed(): boolean {
    return this.#state === 'closed'
  }

  #receive(data: string, eventName: string | undefined): void {
    if (this.#isClosed()) return
    if (data.trim() === '[DONE]') {
      this.#state = 'closed'
      return
    }
    const event = parseJson(data)
    if (eventName === 'error') this.#throwIfError(event ?? { error: data })
    if (event) this.#push(event)
  }

  #push(event: unknown): void {
    this.#throwIfError(event)
    // The Responses protocol wraps its reply, and so its error, in the closing event.
    this.#throwIfError((event as { response?: unknown } | null)?.response)
    const state = this.#assembly.push(event)
    if (state !== 'open') this.#state = state
  }

  #assembled(): unknown {
    if (this.#state === 'open') throw new EngineError({ code: 'reply-cut' })
    return this.#assembly.reply()
  }

  #throwIfError(value: unknown): void {
    const error = errorIn(value, this.#head, this.#protocol.errorCode)
    if (error) throw error
  }

  #notJson(body: string): EngineError {
    const isHtml = body.startsWith('<')
    const error = errorIn(isHtml ? undefined : body, this.#head, this.#protocol.errorCode)
    // A 403 in HTML comes from a firewall in front of the API, which never saw the key.
    const isFirewall = isHtml && this.#head.status === 403 && error?.facts.code !== 'searxng-json-off'
    if (isFirewall) return new EngineError({ code: 'html-reply', status: this.#head.status })
    if (error) return error
    if (body === '' || /^[{[]/.test(body)) return new EngineError({ code: 'reply-cut' })
    return new EngineError({ code: isHtml ? 'html-reply' : 'text-reply' })
  }
}

/** Reads a reply in whichever form it arrives, JSON or SSE: gateways mislabel both, and ignore `stream`. */
export async function readReply(
  body: AsyncIterable<Uint8Array>,
  head: ResponseHead,
  protocol: Protocol,
  assembly: Assembly = lastEvent(),
): Promise<unknown> {
  const texts = decoded(body)
  let opening = ''
  while (opening.length < LONGEST_STREAM_START) {
    const next = await texts.next()
    if (next.done) break
    opening = (opening + next.value).trimStart()
  }
  const reader = new ReplyReader(head, protocol, assembly)
  return STREAM_START.test(opening) ? reader.readStream(opening, texts) : reader.readWhole(opening, texts)
}
