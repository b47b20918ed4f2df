// `verified-search hook`, on payloads and transcripts in each client's format. test/agents runs the real clients.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SAMPLE_WEB } from '../demo/sample.mjs'
import { STORIES } from '../demo/story.mjs'
import { correctionText } from '../src/replies/correction.ts'
import { cli, cliProcess } from './rig/cli.mjs'
import { serve } from './rig/core.mjs'
import { scratch } from './rig/dsh.mjs'
import { judging } from './rig/judge-model.mjs'
import { chat } from './rig/replies.mjs'

const { urls, titles, secondReply: GOOD, rewordedError, verdicts } = STORIES.en
const WRONG = `The new reading room has 300 seats ([library](${urls.hours})).`

/** How each client logs the person's words and a tool call, and what it gives its hook. */
const CLIENTS = {
  'Claude Code': {
    user: (content) => [{ type: 'user', message: { role: 'user', content } }],
    call: (name, input, content, failed = false) => [
      { type: 'assistant', message: { content: [{ type: 'tool_use', id: name, name: `mcp__any__${name}`, input }] } },
      { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: name, content, is_error: failed }] } },
    ],
    payload: (reply, turn) => ({ hook_event_name: 'Stop', prompt_id: turn, last_assistant_message: reply }),
  },
  'Codex': {
    user: (text) => [codexItem({ type: 'UserMessage', content: [{ type: 'text', text }] })],
    call: (tool, args, text, failed = false) => [
      codexItem({
        type: 'McpToolCall',
        tool,
        arguments: args,
        status: failed ? 'failed' : 'completed',
        result: { content: [{ type: 'text', text }] },
      }),
    ],
    payload: (reply, turn) => ({ hook_event_name: 'Stop', turn_id: turn, last_assistant_message: reply }),
  },
  'Gemini CLI': {
    user: (text) => [{ id: crypto.randomUUID(), type: 'user', content: [{ text }] }],
    call: (name, args, output, failed = false) => [
      {
        type: 'gemini',
        content: '',
        toolCalls: [
          {
            name,
            args,
            status: failed ? 'error' : 'success',
            result: [{ functionResponse: { response: { output } } }],
          },
        ],
      },
    ],
    payload: (reply, turn) => ({ hook_event_name: 'AfterAgent', prompt: turn, prompt_response: reply }),
  },
}

function codexItem(item) {
  return { type: 'event_msg', payload: { type: 'item_completed', item } }
}

/** Gives a function that runs the hook after a transcript of these lines, and gives its output. */
async function startHook(client, variables = {}) {
  const web = await serve({ ...SAMPLE_WEB, '/judge/v1/chat/completions': ({ json }) => chat(judging(verdicts)(json)) })
  const folder = scratch()
  const transcript = join(folder, 'transcript.jsonl')
  const env = { HTTPS_PROXY: web.url, TMPDIR: folder, ...variables }
  async function run(lines, reply, turn = 'first', more = {}) {
    writeFileSync(transcript, lines.map((line) => `${JSON.stringify(line)}\n`).join('') + '{"half": "writ')
    const payload = { session_id: 'id', transcript_path: transcript, ...client.payload(reply, turn), ...more }
    const { code, stdout } = await cli(['hook'], { env, input: JSON.stringify(payload) })
    expect(code).toBe(0)
    return stdout ? JSON.parse(stdout) : undefined
  }
  return { web, env, run }
}

describe.each(Object.entries(CLIENTS))('in %s', (_, client) => {
  const hits = Object.values(urls).map((url) => `- [Page](${url})`)
  const searched = client.call('web_search', { query: 'hours' }, hits.join('\n'))

  test.each([
    ['a wrong figure', WRONG, 'has 120 seats'],
    ['a dead link', `It never closes ([news](${urls.nights})).`, 'HTTP 404'],
    ['a false title', `See [${titles.budget}](${urls.budget}).`, 'Ten soups'],
  ])('the agent is sent back for %s, once in a turn', async (_, reply, named) => {
    const { run } = await startHook(client)
    expect(await run(searched, reply)).toEqual({
      decision: 'block',
      reason: expect.stringContaining(named),
      systemMessage: expect.stringMatching(/^Citations: 1 \w+.*asked to answer again\.$/),
    })
    expect((await run([...searched, ...client.user(correctionText(['x']))], reply)).decision).toBeUndefined()
    expect((await run(searched, reply, 'second')).decision).toBe('block')
  })

  test('a good reply gets only a tally', async () => {
    const { run } = await startHook(client)
    expect(await run(searched, GOOD)).toEqual({ systemMessage: 'Citations: 2 supported. 2 of 2 sentences examined.' })
  })

  test.each([
    ['the person wrote', client.user(`请看 ${urls.hours}，谢谢`)],
    ['was read', client.call('read_page', { url: urls.hours }, 'Text')],
    ['was fetched', client.call('web_fetch', { prompt: `Sum up ${urls.hours}.` }, 'Text')],
  ])('an address that %s is opened', async (_, lines) => {
    expect((await (await startHook(client)).run(lines, WRONG)).decision).toBe('block')
  })

  test.each([
    ['nothing', []],
    ['our own correction', client.user(correctionText([urls.hours]))],
    ['the client itself', client.user(`<task-notification>${urls.hours}</task-notification>`)],
    ["a search's echo of its query", client.call('web_search', { query: urls.hours }, `Results for ${urls.hours}`)],
    ['a failed fetch', client.call('web_fetch', { url: urls.hours }, 'Denied', true)],
    ['a search of files', client.call('search_files', { query: 'x' }, urls.hours)],
    ["a page's text", client.call('read_page', { url: urls.budget }, `> See ${urls.hours}`)],
  ])('an address from %s is only named', async (_, lines) => {
    const { web, run } = await startHook(client)
    expect(await run(lines, WRONG)).toEqual({ systemMessage: expect.stringMatching(/Not opened.*longer-hours$/) })
    expect(web.requests).toEqual([])
  })

  test.each([[null], ['/no/such/file'], ['/']])('with the transcript %s nobody is sent back', async (path) => {
    const { web, run } = await startHook(client)
    const output = await run(searched, WRONG, 'first', { transcript_path: path })
    expect([output.decision, web.requests]).toEqual([undefined, []])
  })
})

const claude = CLIENTS['Claude Code']
const pasted = claude.user(`${urls.hours} ${urls.nights}`)

describe("the clients' own searches count", () => {
  const call = { type: 'tool_use', id: 'id', name: 'WebSearch', input: { query: 'hours' } }
  const webSearch = (results) => [
    { type: 'assistant', message: { content: [call] } },
    { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: 'id' }] }, toolUseResult: { results } },
  ]
  const annotations = [{ type: 'url_citation', url: urls.hours }]
  test.each([
    ["Claude Code's hits", webSearch([{ content: [{ title: 'Hours', url: urls.hours }] }]), 'block'],
    ["but not its model's words about them", webSearch([`See ${urls.hours}`]), undefined],
    [
      "Codex's citations",
      [{ type: 'response_item', payload: { role: 'assistant', content: [{ annotations }] } }],
      'block',
    ],
    [
      'a page that Codex opened',
      [codexItem({ type: 'WebSearch', action: { type: 'open_page', url: urls.hours } })],
      'block',
    ],
    [
      "Gemini CLI's",
      CLIENTS['Gemini CLI'].call('google_web_search', {}, `Sources:\n[1] Hours (${urls.hours})`),
      'block',
    ],
    ["but not a subagent's prompt", [{ ...pasted[0], isSidechain: true }], undefined],
  ])('%s', async (_, lines, decision) => {
    expect((await (await startHook(claude)).run(lines, WRONG)).decision).toBe(decision)
  })
})

describe('Gemini CLI gives the whole turn', () => {
  const gemini = CLIENTS['Gemini CLI']
  const prompt = `Sum up ${urls.hours}`

  test.each([
    ['by its transcript', [...gemini.user(prompt), { type: 'gemini', content: GOOD }]],
    ['without one', []],
  ])('and only the new reply is checked, %s', async (_, lines) => {
    const { run } = await startHook(gemini)
    expect((await run(lines.slice(0, 1), WRONG, prompt)).decision).toBe('block')
    expect((await run(lines, `${WRONG}\n${GOOD}`, prompt)).systemMessage).toMatch(/^Citations: 2 supported\./)
  })

  test.each([
    ['our own', correctionText(['x'])],
    ["another hook's", 'Run the tests.'],
  ])('and %s message, which it shows as the prompt, starts no new turn', async (_, text) => {
    const { run } = await startHook(gemini)
    const message = { ...gemini.user(text)[0], displayContent: [{ text: prompt }] }
    await run(gemini.user(prompt), WRONG, prompt)
    expect((await run([...gemini.user(prompt), message], `${WRONG}\n${WRONG}`, prompt)).decision).toBeUndefined()
  })

  test('and the same prompt, sent again, starts a new turn', async () => {
    const { run } = await startHook(gemini)
    const lines = [...gemini.user(prompt), ...gemini.user(prompt)]
    await run(lines.slice(0, 1), WRONG, prompt)
    expect((await run(lines, WRONG, prompt)).decision).toBe('block')
  })
})

describe('settings', () => {
  test.each([
    [{ VERIFIED_SEARCH_REPLIES: 'off' }, pasted, undefined],
    [{ VERIFIED_SEARCH_REPLIES: ' Mark ' }, pasted, { systemMessage: expect.stringContaining('1 conflict') }],
    [{ VERIFIED_SEARCH_OPEN: 'any' }, [], expect.objectContaining({ decision: 'block' })],
    [{ VERIFIED_SEARCH_OPEN: 'some' }, [], { systemMessage: expect.stringMatching(/not checked.*SEARCH_OPEN/) }],
    [{ TMPDIR: '/no/such/folder' }, pasted, { systemMessage: expect.stringContaining('1 conflict') }],
  ])('%j', async (variables, lines, output) => {
    expect(await (await startHook(claude, variables)).run(lines, WRONG)).toEqual(output)
  })

  test('a model judge catches a reworded error', async () => {
    const { web, env, run } = await startHook(claude)
    Object.assign(env, { VERIFIED_SEARCH_JUDGE_BASE_URL: `${web.url}/judge/v1`, VERIFIED_SEARCH_JUDGE_MODEL: 'judge' })
    expect((await run(pasted, rewordedError)).reason).toContain('two hours longer')
  })
})

test('a client that knows of a correction is believed', async () => {
  const { run } = await startHook(claude)
  expect((await run(pasted, WRONG, 'first', { stop_hook_active: true })).decision).toBeUndefined()
})

test('the tally is in the language of the reply', async () => {
  const { systemMessage } = await (
    await startHook(claude)
  ).run(pasted, `图书馆以后通宵开放（[新闻](${urls.nights})）。`)
  expect(systemMessage).toBe('引用核查：已失效 1。共 1 句，已核查 0 句。已要求智能体重新回答。')
})

test.each(['I have renamed it.', 'Open http://localhost:3000/admin now.', `Run \`curl ${urls.hours}\`.`])(
  'the reply %j gets no word and costs no request',
  async (reply) => {
    const { web, run } = await startHook(claude)
    expect([await run(pasted, reply), web.requests]).toEqual([undefined, []])
  },
)

test("a correction stays within Codex's 10,000 characters, with its request for a new answer", () => {
  const text = correctionText(Array(30).fill('x'.repeat(900)))
  expect([text.length < 10_000, text]).toEqual([true, expect.stringMatching(/and 22 more.*whole answer again/s)])
})

test('no input blocks an agent or fails', async () => {
  const field = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom('Stop', 'AfterAgent', WRONG))
  const names = ['hook_event_name', 'last_assistant_message', 'prompt_response', 'session_id', 'turn_id', 'model']
  const payload = fc.dictionary(fc.constantFrom(...names), field).map((fields) => JSON.stringify(fields))
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.string(), fc.json(), payload), async (input) => {
      const { code, stdout } = await cli(['hook'], { input })
      expect([code, JSON.parse(stdout || '{}').decision]).toEqual([0, undefined])
    }),
  )
})

test.each([[['hook', '--typo']], [['--judge', 'nobody', 'hook']], [['hook', '--config', 'missing.yml']]])(
  'the wrong call %j ends with status 0, since 2 would send the agent back',
  async (args) => {
    const { code, stdout, stderr } = await cliProcess(args, { input: JSON.stringify(claude.payload(WRONG, 'turn')) })
    expect([code, stdout + stderr]).toEqual([0, expect.stringMatching(/typo|vendor|missing\.yml/)])
  },
)
