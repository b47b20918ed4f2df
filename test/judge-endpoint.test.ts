// How the model judge is named, reached and reported on.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { verify } from '../src/core.ts'
import { chatAt } from '../src/judges/chat.ts'
import { cli } from './rig/cli.mjs'
import { engineAt, KEY, searchOn, serve } from './rig/core.mjs'
import { scratch } from './rig/dsh.mjs'
import { judging } from './rig/judge-model.mjs'
import { NEST_PAGES, NESTS } from './rig/nests.mjs'
import { chat, responses } from './rig/replies.mjs'
import { until, waits } from './rig/time.mjs'
import { redirect } from './rig/web.mjs'

const PATH = '/v1/chat/completions'
const DIRECT = { bypass: [] }
const TEXT = `The terns came back after a year away ([source](${NESTS.url})).`
const CONFLICT = {
  verdict: 'conflict',
  passages: ['decade'],
  why: 'It was a decade.',
  fix: 'They came back after a decade.',
}
const judge = ({ json }) => chat(judging({ terns: CONFLICT })(json))
const REQUEST = {
  system: 'rules',
  user: 'question',
  maxTokens: 10,
  thinking: false,
  signal: new AbortController().signal,
}

/** Each reply is used once, but the last. */
const inTurn =
  (...replies) =>
  () =>
    replies.length > 1 ? replies.shift() : replies[0]

async function verifyWith(routes, args = [], variables = {}) {
  const web = await serve({ ...NEST_PAGES, ...routes })
  const env = {
    HTTPS_PROXY: web.url,
    VERIFIED_SEARCH_JUDGE_BASE_URL: ` ${web.url}/ `,
    VERIFIED_SEARCH_JUDGE_MODEL: 'judge-1',
    VERIFIED_SEARCH_JUDGE_API_KEY: KEY,
    ...variables,
  }
  const run = await cli(['verify', ...args], { input: TEXT, env })
  return { ...run, web, asked: web.requests.filter(({ json }) => json) }
}

test('three variables name the judge, and the output gives its reason, its correction and its cost', async () => {
  const { stdout, asked } = await verifyWith({ [PATH]: judge })
  expect(asked).toMatchObject([{ headers: { authorization: `Bearer ${KEY}` }, json: { model: 'judge-1' } }])
  expect(stdout).toMatch(
    /conflict.*\n +Sentence: .*\n +Why: +It was a decade\.\n +Page says: .*\n +Suggested: They came/,
  )
  expect(stdout).toContain('Model judge: judge-1 (1 request, 50 tokens in, 20 out).')
  expect(stdout).not.toContain('--judge')
})

test('one variable alone is named as too little, and the words are still compared', async () => {
  const { stderr, stdout, asked } = await verifyWith({}, [], { VERIFIED_SEARCH_JUDGE_MODEL: '' })
  expect([stderr, asked]).toEqual([expect.stringContaining('VERIFIED_SEARCH_JUDGE_MODEL is not set'), []])
  expect(stdout).toContain('1 sentence: 1 unclear')
})

test("a vendor's key is not used unasked", async () => {
  const web = await serve(NEST_PAGES)
  const { stdout } = await cli(['verify', '--json'], {
    input: TEXT,
    env: { HTTPS_PROXY: web.url, DEEPSEEK_API_KEY: KEY },
  })
  expect([JSON.parse(stdout).judge, web.requests.length]).toEqual([undefined, 1])
})

test("the variables' key does not go to an endpoint that a program names", async () => {
  const web = await serve({ ...NEST_PAGES, [PATH]: judge })
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('VERIFIED_SEARCH_JUDGE_BASE_URL', 'https://other.example')
  vi.stubEnv('VERIFIED_SEARCH_JUDGE_API_KEY', KEY)
  const result = await verify(TEXT, { proxy: web.url, claims: { baseURL: web.url, model: 'own' } })
  expect([result.judge?.model, web.requests.at(-1).headers.authorization]).toEqual(['own', undefined])
})

describe('--judge', () => {
  test.each([
    ['DeepSeek/deepseek-flash', 'https://api.deepseek.com', 'DEEPSEEK_API_KEY', 'max_tokens'],
    ['openai/gpt-5', 'https://api.openai.com', 'OPENAI_API_KEY', 'max_completion_tokens'],
  ])("%s goes to the vendor's address with the vendor's key", async (flag, origin, variable, limit) => {
    const { stdout, asked } = await verifyWith({ [origin + PATH]: judge }, ['--json', '--judge', flag], {
      [variable]: 'sk-vendor',
    })
    expect(asked.map(({ url, headers }) => [url.origin, headers.authorization])).toEqual([[origin, 'Bearer sk-vendor']])
    expect(Object.keys(asked[0].json)).toEqual(['model', 'messages', limit, 'stream'])
    expect(JSON.parse(stdout).judge.model).toBe(flag.split('/')[1])
  })

  test.each([
    ['deepseek-flash', 'Give a vendor (deepseek, openai, ollama) and a model'],
    ['acme/model', 'VERIFIED_SEARCH_JUDGE_BASE_URL'],
    ['deepseek/deepseek-flash', 'DEEPSEEK_API_KEY, which is not set'],
  ])('%s is refused with the cause', async (flag, message) => {
    const { code, stderr, web } = await verifyWith({}, ['--judge', flag])
    expect([code, stderr, web.requests]).toEqual([2, expect.stringContaining(message), []])
  })
})

test.each([
  ['auto', 0],
  ['model', 1],
  ['text', 0],
  ['off', 0],
])('with judge: %s a search makes %i requests to the model', async (setting, requests) => {
  const web = await serve({ ...NEST_PAGES, '/first/v1/responses': responses(TEXT, [NESTS]), [PATH]: judge })
  const search = await searchOn(web, {
    engines: [engineAt(web)],
    claims: { judge: setting, baseURL: web.url, model: 'm' },
  })
  expect((await search()).judge?.requests ?? 0).toBe(requests)
  expect(web.requests.filter(({ url }) => url.pathname === PATH)).toHaveLength(requests)
})

describe('a failure', () => {
  test('that is temporary is tried again, after the wait that the vendor asks for', async () => {
    const limited = { status: 429, headers: { 'retry-after': '7' } }
    const { stdout } = await verifyWith({ [PATH]: inTurn(limited, { status: 503 }, judge) })
    expect([waits, stdout]).toEqual([[7000, 2000], expect.stringContaining('judge-1 (3 requests')])
  })

  test.each([
    [{ status: 429 }, 3, 'rate limit (HTTP 429)'],
    [{ status: 401, json: { error: { message: `bad key ${KEY}` } } }, 1, 'bad key (HTTP 401: "bad key \\[key\\]")'],
    [{ status: 400, json: { error: { message: 'No such model' } } }, 1, '(HTTP 400: "No such model")'],
    ['<h1>Welcome</h1>', 1, 'an HTML page'],
    [chat('x'.repeat(2_000_000)), 1, 'over the limit of 1 MiB'],
  ])('is named in the warning, and fails nothing: %#', async (reply, requests, cause) => {
    const { code, stdout, asked } = await verifyWith({ [PATH]: reply })
    expect([code, asked.length]).toEqual([0, requests])
    expect(stdout.replaceAll('\\', '')).toContain(cause.replaceAll('\\', ''))
    expect(stdout).toMatch(/no verdict on 1 sentence.*1 sentence: 1 unclear/s)
  })
})

test('many files make few requests at once', async () => {
  const folder = scratch()
  for (let file = 0; file < 12; file += 1) writeFileSync(join(folder, `${file}.md`), TEXT)
  const gate = Promise.withResolvers()
  const open = { now: 0, most: 0 }
  const slow = async () => {
    open.now += 1
    open.most = Math.max(open.most, open.now)
    await gate.promise
    open.now -= 1
    return judge
  }
  const running = verifyWith({ [PATH]: slow }, ['--json', folder])
  await until(() => open.now === 4)
  gate.resolve(undefined)
  expect([JSON.parse((await running).stdout).judge.requests, open.most]).toEqual([12, 4])
})

describe('the endpoint', () => {
  const refusal = (message: string) => ({ status: 400, json: { error: { message } } })
  const fieldsOf = ({ json: { model: _, messages, stream, ...fields } }) => fields

  test('is tried without /v1 after a 404, and from then on', async () => {
    const web = await serve({ '/chat/completions': chat('answer') })
    const model = chatAt({ baseURL: web.url, model: 'm' }, DIRECT)
    expect([await model.send(REQUEST), await model.send(REQUEST)]).toMatchObject([
      { text: 'answer' },
      { text: 'answer' },
    ])
    expect(web.requests.map(({ url }) => url.pathname)).toEqual([PATH, '/chat/completions', '/chat/completions'])
  })

  test.each([
    [
      "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
      { max_completion_tokens: 10, thinking: { type: 'disabled' } },
    ],
    ['max_tokens must be at most 8', { thinking: { type: 'disabled' } }],
    ['Unknown field: thinking', { max_tokens: 10 }],
  ])('is asked again without what it refuses: %s', async (message, fields) => {
    const web = await serve({ [PATH]: inTurn(refusal(message), chat('answer')) })
    await chatAt({ baseURL: web.url, model: 'deepseek-flash' }, DIRECT).send(REQUEST)
    expect(web.requests.map(fieldsOf)).toEqual([{ max_tokens: 10, thinking: { type: 'disabled' } }, fields])
  })

  test("is told not to think in Ollama's own way, through the proxy", async () => {
    const proxy = await serve({ [PATH]: chat('answer') })
    await chatAt(
      { baseURL: `http://models.example:11434${PATH}`, model: 'qwen3' },
      { http: proxy.url, bypass: [] },
    ).send(REQUEST)
    expect(proxy.requests.map(fieldsOf)).toEqual([{ max_tokens: 10, reasoning_effort: 'none' }])
  })

  test('cannot send the key on to another address, or put it into a reply', async () => {
    const other = await serve({ [PATH]: chat('answer') })
    const web = await serve({ [PATH]: inTurn(chat(`your key is ${KEY}`), redirect(other.url + PATH, 307)) })
    const model = chatAt({ baseURL: `${web.url}/v1`, model: 'm', key: KEY }, DIRECT)
    expect((await model.send(REQUEST)).text).toBe('your key is [key]')
    await expect(model.send(REQUEST)).rejects.toMatchObject({ failure: { code: 'redirected', status: 307 } })
    expect(other.requests).toEqual([])
  })
})
