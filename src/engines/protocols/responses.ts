import { z } from 'zod'
import { counted } from '../../text/sanitize.ts'
import type { Range } from '../../types/range.ts'
import { EngineError } from '../errors.ts'
import { spanReader } from '../offsets.ts'
import { list, listOf, maybe, number, text } from '../shapes.ts'
import type { Assembly, Found, Protocol, RawDraft, Stop, StreamState, Watch } from '../types.ts'
import { request } from './responses-request.ts'

const CLOSING_EVENTS: ReadonlySet<string | undefined> = new Set([
  'response.completed',
  'response.incomplete',
  'response.failed',
])

/** Volcengine's have a summary and a date, and no offsets. */
const annotation = { url: text, title: text, start_index: number, end_index: number, summary: text, publish_time: text }
const results = list({ id: number, url: text, title: text, snippet: text, date: text })
const item = {
  type: text,
  status: text,
  phase: text,
  action: maybe({ type: text, url: text, sources: list({ url: text }) }),
  results,
  content: list({ type: text, text, refusal: text, annotations: list(annotation) }),
}
const Reply = z.object({
  status: text,
  incomplete_details: maybe({ reason: text }),
  output: listOf(item),
  usage: maybe({
    input_tokens: number,
    output_tokens: number,
    server_side_tool_usage_details: maybe({ web_search_calls: number }),
  }),
  tool_usage: maybe({ web_search: maybe({ num_requests: number }) }),
})
const Event = z.object({
  type: text,
  delta: text,
  item: maybe(item),
  annotation: maybe(annotation),
  results,
  response: z.looseObject({}).optional().catch(undefined),
})
type Reply = z.output<typeof Reply>
type Item = Reply['output'][number]
type Event = z.output<typeof Event>

/** DeepSeek narrates its searches in messages of their own. */
function isCommentary({ phase }: Item): boolean {
  return phase === 'commentary'
}

class ResponseAssembly implements Assembly {
  readonly #watch: Watch
  readonly #doneItems: unknown[] = []
  /** The message that is being written. */
  #open = { type: 'output_text', text: '', annotations: [] as unknown[] }
  #openIsCommentary = false
  #closing: Record<string, unknown> | undefined

  constructor(watch: Watch) {
    this.#watch = watch
  }

  push(value: unknown): StreamState {
    const event = Event.parse(value)
    this.#reportSources(event)
    if (event.annotation) this.#open.annotations.push(event.annotation)
    if (event.type === 'response.output_item.added' && event.item) this.#openIsCommentary = isCommentary(event.item)
    if (event.type === 'response.output_text.delta' && !this.#openIsCommentary) {
      this.#open.text += event.delta ?? ''
      this.#watch.text(event.delta ?? '')
    }
    if (event.type === 'response.output_item.done') {
      this.#doneItems.push(event.item)
      if (event.item?.type === 'message') this.#open = { type: 'output_text', text: '', annotations: [] }
    }
    if (!CLOSING_EVENTS.has(event.type)) return 'open'
    // The event's name is the status, which a gateway may leave out of the response.
    this.#closing = { status: event.type?.replace('response.', ''), ...event.response }
    return 'closed'
  }

  reply(): unknown {
    // Some gateways leave the closing event's output empty, and a cut stream has no closing event.
    const sent = this.#closing?.output
    const gathered = [...this.#doneItems, { type: 'message', content: [this.#open] }]
    return { ...this.#closing, output: Array.isArray(sent) && sent.length > 0 ? sent : gathered }
  }

  #reportSources({ type, item: sent, results: found, annotation: cited }: Event): void {
    if (type?.includes('search') || sent?.type?.includes('search')) this.#watch.searching()
    const sources = [...found, ...(sent?.results ?? []), ...(sent?.action?.sources ?? [])]
    for (const { url } of sources) if (url) this.#watch.link(url, false)
    if (cited?.url) this.#watch.link(cited.url, Boolean(cited.end_index))
  }
}

/** The text of all messages, and their annotations. Offsets count within one part, so each is moved to its place. */
function readMessages(output: readonly Item[]): { answer: string; annotations: { found: Found; span?: Range }[] } {
  let answer = ''
  const annotations = []
  for (const message of output.filter((each) => each.type === 'message' && !isCommentary(each))) {
    const parts = message.content.filter(({ type }) => type === 'output_text')
    if (answer && parts.some((part) => part.text)) answer += '\n\n'
    for (const part of parts) {
      const spanOf = spanReader(part.text ?? '', answer.length)
      answer += part.text ?? ''
      for (const each of part.annotations) {
        const found = { url: each.url, title: each.title, excerpt: each.summary, date: each.publish_time }
        annotations.push({ found, span: spanOf(each) })
      }
    }
  }
  return { answer, annotations }
}

function stopOf({ status, incomplete_details: details, output }: Reply): Stop | undefined {
  const refusal = output.flatMap(({ content }) => content).find(({ type }) => type === 'refusal')
  if (refusal) return { why: 'refusal', said: refusal.refusal }
  if (status !== 'incomplete') return undefined
  return { why: details?.reason === 'content_filter' ? 'refusal' : 'token-limit', said: details?.reason }
}

function read(value: unknown): RawDraft {
  const reply = Reply.parse(value)
  const { output, usage } = reply
  if (reply.status === 'failed') throw new EngineError({ code: 'server-error', status: 200 })
  const { answer, annotations } = readMessages(output)

  const calls = output.filter(({ type, status = 'completed' }) => type === 'web_search_call' && status === 'completed')
  const visited = calls.flatMap(({ action }) => [...(action?.sources ?? []), { url: action?.url }])
  // Perplexity has no calls. It sends lists of results, and its markers name them by id.
  const lists = output.filter(({ type }) => type === 'search_results')
  const numbered = lists
    .flatMap((each) => each.results)
    .map(({ id, url, title, snippet, date }) => ({ id, found: { url, title, excerpt: snippet, date } }))
  const unspanned = annotations.filter(({ span }) => !span)

  const searchCalls = calls.filter(({ action }) => (action?.type ?? 'search') === 'search')
  const searchCounts = [
    reply.tool_usage?.web_search?.num_requests,
    usage?.server_side_tool_usage_details?.web_search_calls,
    searchCalls.length + lists.length,
  ]
  const toolRuns = calls.length + lists.length
  return {
    answer,
    cited: annotations.filter(({ span }) => span).map(({ found, span }) => ({ ...found, span })),
    listed: [...numbered.map(({ found }) => found), ...visited, ...unspanned.map(({ found }) => found)],
    footnote: (marker) => numbered.find(({ id }) => id === marker)?.found,
    proof: toolRuns > 0 ? counted(toolRuns, 'search call') : undefined,
    usage: {
      inputTokens: usage?.input_tokens,
      outputTokens: usage?.output_tokens,
      searches: searchCounts.find(Boolean),
    },
    stop: stopOf(reply),
  }
}

export const responses: Protocol = { request, read, assemble: (watch) => new ResponseAssembly(watch) }
