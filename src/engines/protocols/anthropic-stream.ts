import { z } from 'zod'
import { parseJson } from '../../text/json.ts'
import { list, maybe, number, text } from '../shapes.ts'
import type { Assembly, StreamState, Watch } from '../types.ts'

export const Usage = maybe({
  input_tokens: number,
  output_tokens: number,
  server_tool_use: maybe({ web_search_requests: number }),
})
export const Results = list({ url: text, title: text, page_age: text })
/** Blocks keep every field here: a paused turn must be sent back unchanged. */
const Block = z.looseObject({}).catch({})
export const Turn = z.object({ content: z.array(Block), stop_reason: text, usage: Usage })
export type Turn = z.output<typeof Turn>

const Delta = z.object({
  text,
  thinking: text,
  signature: text,
  partial_json: text,
  stop_reason: text,
  citation: z.looseObject({ url: text }).optional().catch(undefined),
})
const Event = z.object({
  type: text,
  index: number,
  message: maybe({ usage: Usage }),
  content_block: Block,
  delta: Delta.catch({}),
  usage: Usage,
})

/** Gathers the events of Anthropic's Messages protocol into one turn. */
export class TurnAssembly implements Assembly {
  readonly #watch: Watch
  readonly #blocks = new Map<number | undefined, Record<string, unknown>>()
  #usage: Turn['usage']
  #stopReason: string | undefined
  /** The open tool call's input, which arrives as pieces of JSON. */
  #input = ''

  constructor(watch: Watch) {
    this.#watch = watch
  }

  push(value: unknown): StreamState {
    const { type, index, message, content_block: opened, delta, usage } = Event.parse(value)
    this.#usage = { ...this.#usage, ...message?.usage, ...usage }
    this.#stopReason = delta.stop_reason ?? this.#stopReason
    if (type === 'content_block_start') this.#open(index, opened)
    const block = this.#blocks.get(index) ?? {}
    this.#extend(block, delta)
    // A call that the token limit cut off leaves half of its JSON.
    if (type === 'content_block_stop' && this.#input) block.input = parseJson(this.#input) ?? {}
    return type === 'message_stop' ? 'closed' : 'open'
  }

  reply(): Turn {
    return { content: [...this.#blocks.values()], stop_reason: this.#stopReason, usage: this.#usage }
  }

  #open(index: number | undefined, block: Record<string, unknown>): void {
    this.#blocks.set(index, block)
    this.#input = ''
    if (block.type === 'server_tool_use') this.#watch.searching()
    for (const { url } of Results.parse(block.content)) if (url) this.#watch.link(url, false)
  }

  #extend(block: Record<string, unknown>, delta: z.output<typeof Delta>): void {
    for (const field of ['text', 'thinking', 'signature'] as const) {
      if (delta[field]) block[field] = `${block[field] ?? ''}${delta[field]}`
    }
    this.#input += delta.partial_json ?? ''
    if (delta.text) this.#watch.text(delta.text)
    if (!delta.citation) return
    const citations = Array.isArray(block.citations) ? block.citations : []
    citations.push(delta.citation)
    block.citations = citations
    if (delta.citation.url) this.#watch.link(delta.citation.url, true)
  }
}
