// A chat model that follows a script, served on loopback in DeepSeek's protocol.
import { STORIES } from '../../demo/story.mjs'
import { isForJudge, judging } from './judge-model.mjs'
import { stream } from './replies.mjs'
import { startWeb } from './web.mjs'

/** Steps of a script. Any other step is a text, or a function of the messages so far that gives a step. */
export const callTool = (name, args) => ({ tool: name, args })
export const search = (...queries) => callTool('web_search', { queries })
export const cutOff = (text) => ({ text, reason: 'length' })

function chunks(delta, reason, usage) {
  return stream(
    { choices: [{ index: 0, delta: { role: 'assistant', ...delta }, finish_reason: reason }], usage },
    'data: [DONE]\n\n',
  )
}

/** About four characters make a token. */
function usageOf({ messages }, reply) {
  const tokensIn = (text) => Math.ceil(text.length / 4)
  return { prompt_tokens: tokensIn(JSON.stringify(messages)), completion_tokens: tokensIn(reply) }
}

/**
 * Each request of the agent takes the next step. A request without tools, for a title or from the model judge, is
 * answered by `model.aside` and kept in `model.asides`.
 */
export async function startChatModel() {
  const steps = []
  let calls = 0
  const reply = async ({ json }) => {
    if (!json.tools) {
      model.asides.push(json)
      const text = await model.aside(json)
      return typeof text === 'string' ? chunks({ content: text }, 'stop', usageOf(json, text)) : text
    }
    model.requests.push(json)
    const next = steps.shift() ?? 'The script has ended.'
    const step = typeof next === 'function' ? await next(json.messages) : next
    if (!step.tool) return chunks({ content: step.text ?? step }, step.reason ?? 'stop')
    calls += 1
    const call = { name: step.tool, arguments: JSON.stringify(step.args) }
    return chunks({ tool_calls: [{ index: 0, id: `call_${calls}`, type: 'function', function: call }] }, 'tool_calls')
  }
  const web = await startWeb({ '/chat/completions': reply })
  const model = {
    url: web.url,
    close: web.close,
    requests: [],
    asides: [],
    aside: (request) => (isForJudge(request) ? judging(model.verdicts)(request) : 'A title'),
    /** What it says as the judge. */
    verdicts: STORIES.en.verdicts,
    /** Replaces the script. */
    follow: (...script) => void steps.splice(0, Infinity, ...script),
    /** All that the agent had been given in one role when it was last asked. */
    read: (role) =>
      model.requests.at(-1).messages.flatMap((message) => (message.role === role ? [message.content] : [])),
  }
  return model
}
