// The pinned dsh's own agent loop, tools and web_search in this process, with a scripted chat model.
import { randomUUID } from 'node:crypto'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { startChatModel } from './chat-model.mjs'
import { ROOT, scratch } from './dsh.mjs'

const hostRequire = createRequire(join(ROOT, '.cache/host/node_modules/.pnpm/node_modules/host.js'))
const fromHost = (name) => import(pathToFileURL(hostRequire.resolve(`@deepseek-ai/${name}`)).href)

function messageOf(text) {
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } }
}

/**
 * `rows` lists our rows, each as its module and its config. `call` asks their server side as the page does.
 * `open` starts a conversation: a new one, or one that goes on from `seed`, the events of another.
 */
export async function startAgentHost(
  rows,
  { provider = 'verified', home = scratch(), codeMode = false, fetch = false } = {},
) {
  const model = await startChatModel()
  Object.assign(process.env, { DSH_HOME: home, DEEPSEEK_API_KEY: 'scripted-model', DEEPSEEK_BASE_URL: model.url })
  const { Context } = await fromHost('cordis')
  const ctx = new Context()
  let answer
  ctx.provide('connection', { rpc: { handle: (_, handler) => void (answer = handler) } })
  const plugins = {
    'dsh-session': {},
    'dsh-llm': {},
    'dsh-llm-deepseek': {},
    'dsh-system-prompt': { persona: '' },
    ...(codeMode && { 'dsh-code-runtime-worker-thread': {} }),
    'dsh-tools': { mode: codeMode ? 'code' : 'native' },
    'dsh-agent': {},
    'dsh-agent-loop': { agents: [] },
    'dsh-commands': {},
    'dsh-web': { searchProvider: provider },
    'dsh-tool-web': { fetch },
  }
  for (const [name, config] of Object.entries(plugins)) {
    const plugin = await fromHost(name)
    await ctx.plugin(plugin.default ?? plugin, config)
  }
  for (const [row, config] of rows) await ctx.plugin(row, config)

  async function open({ seed, meta } = {}) {
    const { agent } = await ctx.agents.create({
      sessionId: `session-${randomUUID()}`,
      seed,
      meta: { cwd: home, ...meta },
      agentOptions: { provider: 'deepseek-official', model: 'deepseek-v4-flash' },
    })
    const events = (type) => agent.session.events.filter((event) => event.type === type).map(({ data }) => data)
    return {
      agent,
      events,
      /** Runs one turn. Gives the corrections that it brought, the mark on its last reply, and how it ended. */
      async ask(prompt, ...script) {
        const messagesBefore = events('user/message').length
        model.follow(...script)
        agent.followup(messageOf(prompt))
        await agent.whenIdle()
        const added = events('user/message').slice(messagesBefore)
        const messageId = events('assistant/message').at(-1).message.id
        return {
          corrections: added.filter(({ source }) => source.form === 'notice'),
          messageId,
          mark: (await call('mark', { messageId })).mark,
          end: events('turn/end').at(-1).reason.kind,
        }
      },
      command: async (line) => (await ctx.commands.execute(agent, line, [], new AbortController().signal)).result,
    }
  }

  async function call(endpoint, payload) {
    const { value } = await answer(endpoint, payload)
    if ('error' in value) throw new Error(value.error)
    return value.answer
  }

  async function close() {
    await ctx.fiber.dispose()
    model.close()
  }

  return { ctx, home, model, open, call, close }
}
