// A scripted model in each client's own protocol. A step is a text, or `{ tool, args }` for a tool of our MCP server.
import { randomUUID } from 'node:crypto'
import { startWeb } from '../rig/web.mjs'

function eventStream(events) {
  const lines = events.map((event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
  return { type: 'text/event-stream', body: lines.join('') }
}

/** Each client puts a prefix of its own before the name of an MCP tool. */
function fullName(tool, request) {
  return new RegExp(`mcp_[\\w-]+_${tool}\\b`).exec(JSON.stringify(request))?.[0]
}

function anthropic(step, request) {
  const id = randomUUID()
  const [block, delta] = step.tool
    ? [
        { type: 'tool_use', id, name: fullName(step.tool, request), input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(step.args) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: step },
      ]
  const usage = { input_tokens: 10, output_tokens: 10 }
  return eventStream([
    {
      type: 'message_start',
      message: { id, type: 'message', role: 'assistant', model: request.model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: step.tool ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ])
}

function openai(step, request) {
  const id = randomUUID()
  const namespace = request.tools?.find(({ tools }) => tools?.some(({ name }) => name === step.tool))?.name
  const item = step.tool
    ? { type: 'function_call', call_id: id, namespace, name: step.tool, arguments: JSON.stringify(step.args) }
    : { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text: step }] }
  return eventStream([
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ])
}

function google(step, request, url) {
  const part = step.tool ? { functionCall: { name: fullName(step.tool, request), args: step.args } } : { text: step }
  const reply = { candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }
  return url.pathname.endsWith(':generateContent') ? { json: reply } : eventStream([reply])
}

const PROTOCOLS = [
  [/\/messages$/, anthropic],
  [/\/responses$/, openai],
  [/generateContent$/i, google],
]

/** A request with no tools is the client's own, for a title or the like, and takes no step. */
export async function startModel() {
  const model = { steps: [], requests: [] }
  const web = await startWeb(({ url, json }) => {
    const [, reply] = PROTOCOLS.find(([path]) => path.test(url.pathname)) ?? []
    if (!reply) return { status: 404 }
    if (!json.tools?.length) return reply('{}', json, url)
    model.requests.push(json)
    return reply(model.steps.shift() ?? 'The script has ended.', json, url)
  })
  return Object.assign(model, { url: web.url, close: web.close })
}
