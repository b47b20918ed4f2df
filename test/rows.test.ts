import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import * as verified from '../src/dsh/verified.ts'
import { engineAt, GOOD, GOOD_PAGE, KEY, serve } from './rig/core.mjs'
import { startHost } from './rig/host.mjs'
import { bocha, failure, messages, responses, results } from './rig/replies.mjs'
import { silentFor, until } from './rig/time.mjs'
import { hang, inOrder, redirect } from './rig/web.mjs'

const FIRST = '/first/v1/responses'
const GROUNDING = 'https://vertexaisearch.cloud.google.com/grounding-api-redirect/'
const good = responses('It is open.', [GOOD])

describe('bocha', () => {
  const found = bocha([{ ...GOOD, snippet: "Bocha's\nextract", date: '2026-07-23T15:48:29+08:00' }, { url: ' ' }])

  test("works alone, maps Bocha's fields, and opens no page", async () => {
    const web = await serve({ '/v1/web-search': found })
    const host = await startHost(
      'bocha',
      { bocha: { baseURL: `${web.url}/`, freshness: 'oneWeek' } },
      { keys: { BOCHA_API_KEY: KEY } },
    )
    expect(await host.search()).toEqual({
      sources: [{ ...GOOD, snippet: "Bocha's extract", publishedAt: '2026-07-23T15:48:29+08:00' }],
      truncated: false,
    })
    await host.search('query', { maxResults: 99 })
    expect(web.requests.map(({ json }) => json)).toEqual(
      [10, 50].map((count) => ({ query: 'query', freshness: 'oneWeek', summary: true, count })),
    )
  })

  test('takes a rotated key and an edited row on the next search', async () => {
    const web = await serve({ '/v1/web-search': found, ...GOOD_PAGE })
    const host = await startHost(
      'bocha',
      { bocha: { baseURL: web.url }, verified: { proxy: web.url } },
      { keys: { BOCHA_API_KEY: 'old-key' } },
    )
    await host.search()
    await host.ctx.credentials.set('BOCHA_API_KEY', 'new-key')
    await host.update('bocha', { config: { baseURL: web.url, count: 3, summary: false, verify: true } })
    expect((await host.search()).sources[0].snippet).toMatch(/^\[verified\] The committee/)
    expect(web.to('/web-search').map(({ headers, json }) => [headers.authorization, json.count, json.summary])).toEqual(
      [
        ['Bearer old-key', 10, true],
        ['Bearer new-key', 3, false],
      ],
    )
  })

  test.each([403, 200])("an error under HTTP %i keeps Bocha's log_id, and does not fall back", async (status) => {
    const web = await serve({
      '/v1/web-search': { status, json: { code: '403', message: 'No money', log_id: 'abc123' } },
      [FIRST]: good,
    })
    const host = await startHost('bocha', {
      bocha: { baseURL: web.url, apiKey: KEY },
      verified: { engines: [engineAt(web)] },
    })
    await expect(host.search()).rejects.toMatchObject({
      code: 'WEB_PROVIDER_ERROR',
      message: expect.stringMatching(/no balance.*log_id abc123/),
    })
    expect(web.requests).toHaveLength(1)
  })

  test('without a key it stays available and says where one goes', async () => {
    await expect((await startHost('bocha', { bocha: {} })).search()).rejects.toMatchObject({
      code: 'WEB_PROVIDER_CREDENTIAL_MISSING',
      message: expect.stringContaining('BOCHA_API_KEY'),
    })
  })
})

describe('cpa-gemini', () => {
  const cite = (url, quote) => ({ url, title: 'news.example', quote })
  const answer = messages('It is open late.', [
    cite(`${GROUNDING}a`, 'First.'),
    cite(`${GROUNDING}b`, 'Second.'),
    cite(GOOD.url, 'First.'),
    cite(`${GROUNDING}lost`, 'Third.'),
    cite('https://short.example/r', 'Fourth.'),
  ])
  async function start(config) {
    const web = await serve({
      '/v1/messages': answer,
      [`${GROUNDING}a`]: redirect(GOOD.url),
      [`${GROUNDING}b`]: redirect(GOOD.url),
      [`${GROUNDING}lost`]: (_, response) => void response.socket.destroy(),
    })
    const host = await startHost(
      'cpa-gemini',
      { gemini: { baseURL: `${web.url}/v1`, ...config }, verified: { proxy: web.url } },
      { keys: { CLIPROXY_API_KEY: KEY } },
    )
    return { web, result: await host.search('图书馆') }
  }

  test("resolves Google's links from their header alone, and joins the citations of one page", async () => {
    const { web, result } = await start({})
    expect(result.sources.map(({ url, snippet }) => [url, snippet])).toEqual([
      [GOOD.url, 'First. … Second.'],
      [`${GROUNDING}lost`, 'Third.'],
      ['https://short.example/r', 'Fourth.'],
    ])
    expect(result.content).toMatch(/^Search summary \(model-generated; verify against sources\):\n> It is open late\./)
    expect(new Set(web.tunnels)).toEqual(new Set(['vertexaisearch.cloud.google.com:443']))
    expect(web.requests[0].json).toEqual({
      model: 'gemini-3.8-flash-high',
      max_tokens: 4096,
      tools: [{ type: 'web_search_20250305', name: 'web_search', max_uses: 2 }],
      messages: [{ role: 'user', content: expect.stringMatching(/^图书馆\n\n\(Today is [\d-]+\.\)$/) }],
    })
  })

  test('obeys resolveRedirects, includeAnswer and the two lengths', async () => {
    const plain = await start({ resolveRedirects: false, includeAnswer: false, snippetMaxChars: 4 })
    expect([plain.web.tunnels, plain.result.sources[0]]).toMatchObject([[], { url: `${GROUNDING}a`, snippet: 'Fir…' }])
    expect(plain.result.content).not.toContain('open late')
    expect((await start({ resolveRedirects: false, answerMaxChars: 8 })).result.content).toContain('> It is o…\n')
  })

  test('keeps a link that Google has not resolved within resolveTimeoutMs', async () => {
    const url = `${GROUNDING}slow`
    const web = await serve({ '/v1/messages': messages('Yes.', [{ url }]), [url]: silentFor(1500) })
    const rows = { gemini: { baseURL: `${web.url}/v1`, resolveTimeoutMs: 1500 }, verified: { proxy: web.url } }
    const host = await startHost('cpa-gemini', rows, { keys: { CLIPROXY_API_KEY: KEY } })
    expect((await host.search()).sources).toMatchObject([{ url }])
  })

  test('is unavailable without a baseURL', async () => {
    await expect((await startHost('cpa-gemini', { gemini: {} })).search()).rejects.toMatchObject({
      code: 'WEB_PROVIDER_CONFIGURED_UNAVAILABLE',
    })
  })
})

describe('verified', () => {
  test('with no set-up, asks Exa and then Tavily, and says who received the query', async () => {
    const web = await serve({
      'https://mcp.exa.ai/mcp': failure(400, 'No.'),
      'https://api.tavily.com/search': results([GOOD]),
      ...GOOD_PAGE,
    })
    const { content } = await (
      await startHost('verified', { verified: { proxy: web.url }, bocha: {}, gemini: {} })
    ).search()
    expect(content).toMatch(/Warning \(keyless\).*tavily \(api\.tavily\.com\).*\nWarning \(fallback\).*exa/)
    expect(web.to('tavily')[0].headers).toMatchObject({ 'x-tavily-access-mode': 'keyless' })
  })

  test('falls back on the other rows, verified, and goes on when one is disabled', async () => {
    const web = await serve({ '/v1/messages': failure(401, 'No.'), '/v1/web-search': bocha([GOOD]), ...GOOD_PAGE })
    const host = await startHost('verified', {
      verified: { proxy: web.url },
      bocha: { baseURL: web.url, apiKey: KEY },
      gemini: { baseURL: web.url, apiKey: KEY },
    })
    expect(await host.search()).toMatchObject({
      content: expect.stringContaining('bocha answered in place of cpa-gemini'),
      sources: [{ snippet: expect.stringMatching(/^\[verified\]/) }],
    })
    await host.update('gemini', { disabled: true })
    expect((await host.search()).content).not.toContain('fallback')
  })

  test('verified:<id> follows edits of the row and of the saved settings, also across a restart of web', async () => {
    const web = await serve(({ url }) => (url.pathname.endsWith('/responses') ? good : GOOD_PAGE[GOOD.url]))
    const host = await startHost('verified:second', { verified: { proxy: web.url } })
    await expect(host.search()).rejects.toMatchObject({ code: 'WEB_PROVIDER_CONFIGURED_MISSING' })
    await host.update('verified', { config: { proxy: web.url, engines: [engineAt(web), engineAt(web, 'second')] } })
    expect((await host.search()).content).toContain('Engine: second.')
    await host.update('web', { config: { searchProvider: 'verified:third' } })
    await host.ctx.settings.update('web-search-verified', { engines: [engineAt(web, 'third')] })
    await vi.waitFor(async () => expect((await host.search()).content).toContain('Engine: third.'))
  })

  test('a wrong value neither stops the host nor is dropped in silence', async () => {
    const host = await startHost('verified', {
      verified: { maxSources: 'many', engines: [{ spec: 'tavilly', apiKey: 12345678 }] },
    })
    await expect(host.search()).rejects.toMatchObject({
      code: 'WEB_PROVIDER_ERROR',
      message: expect.stringMatching(/maxSources must be.*\n.*Did you mean tavily\?/),
    })
  })

  test("the host's view of the settings holds no key", async () => {
    const { ctx } = await startHost('verified', {
      verified: { engines: [{ spec: 'exa', apiKey: KEY }] },
      bocha: { apiKey: KEY },
    })
    const view = JSON.stringify(ctx.settings.describe({ redactSecrets: true }))
    expect([view.includes('web-search-verified'), view.includes(KEY)]).toEqual([true, false])
  })

  test('an abort and an unloaded row both end the request, and an edit does not', async () => {
    const gate = Promise.withResolvers()
    const web = await serve({ [FIRST]: inOrder(() => gate.promise, hang), ...GOOD_PAGE })
    const config = { proxy: web.url, engines: [engineAt(web)] }
    const host = await startHost('verified', { verified: config })
    const edited = host.search('a')
    await until(() => web.to(FIRST).length === 1)
    await host.update('verified', { config: { ...config, maxSources: 3 } })
    gate.resolve(good)
    expect((await edited).sources).toHaveLength(1)

    const caller = new AbortController()
    const outcomes = Promise.allSettled([host.search('b', {}, caller.signal), host.search('c')])
    await until(() => web.to(FIRST).length === 3)
    caller.abort({ code: 'TOOL_TIMEOUT' })
    await host.update('verified', { disabled: true })
    expect((await outcomes).map((outcome) => (outcome as PromiseRejectedResult).reason.code)).toEqual([
      'WEB_ABORTED',
      'WEB_ABORTED',
    ])
    await Promise.all(web.requests.map(({ closed }) => closed))
  })
})

describe('the request log', () => {
  async function start(config = {}) {
    const web = await serve({ [FIRST]: inOrder(failure(500, KEY), good), ...GOOD_PAGE })
    const host = await startHost('verified', {
      verified: {
        proxy: web.url,
        engines: [engineAt(web, 'first', { baseURL: `${web.url}/first?token=secret` })],
        ...config,
      },
    })
    const folder = join(host.home, 'web-search-verified')
    return { web, host, folder, file: join(folder, 'requests.jsonl') }
  }

  test('has one line for each request, owner-only and with no key', async () => {
    const { web, host, file } = await start()
    await host.search(`is ${KEY} mine`)
    const text = readFileSync(file, 'utf8')
    expect(
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject(
      ['server', 'ok'].map((outcome) => ({
        v: 1,
        time: expect.any(String),
        engine: 'first',
        endpoint: web.url + FIRST,
        apiVersion: 'v1',
        body: { model: 'model' },
        outcome,
      })),
    )
    expect([text.includes(KEY), text.includes('secret'), statSync(file).mode & 0o777]).toEqual([false, false, 0o600])
  })

  test('is capped, keeping the full one beside it', async () => {
    const { host, folder, file } = await start()
    mkdirSync(folder)
    writeFileSync(file, 'x'.repeat(2 * 2 ** 20))
    await host.search()
    expect([statSync(file).size < 10_000, statSync(`${file}.1`).size]).toEqual([true, 2 * 2 ** 20])
  })

  test('can be turned off, and never fails a search', async () => {
    const off = await start({ log: false })
    await off.host.search()
    expect(statSync(off.folder, { throwIfNoEntry: false })).toBeUndefined()
    const broken = await start()
    writeFileSync(broken.folder, 'a file where the folder should be')
    expect((await broken.host.search()).sources).toHaveLength(1)
  })
})

describe('on other hosts', () => {
  const throws = () => {
    throw new Error('not for third parties')
  }
  test.each([
    ['no settings', { settings: null }],
    ['settings without register', { settings: {} }],
    ['settings whose register throws', { settings: { register: throws } }],
    ['no credentials', { credentials: null }],
    ['credentials without resolve', { credentials: {} }],
    ['no commands and no connection', {}],
    ['commands without register', { commands: {} }],
    ['commands whose register throws', { commands: { register: throws } }],
    ['a connection without rpc', { connection: {} }],
    ['a connection whose handle throws', { connection: { rpc: { handle: throws } } }],
  ])('search works with %s', async (_, services) => {
    vi.stubEnv('LAUNCH_KEY', KEY)
    onTestFinished(() => void vi.unstubAllEnvs())
    const web = await serve({ [FIRST]: good, ...GOOD_PAGE })
    const host = await startHost(
      'verified',
      {
        verified: { proxy: web.url, engines: [engineAt(web, 'first', { apiKey: undefined, apiKeyEnv: 'LAUNCH_KEY' })] },
      },
      { services },
    )
    expect((await host.search()).sources[0].snippet).toMatch(/^\[verified\]/)
  })

  test('volatile fields are read anew for each search', async () => {
    const web = await serve(({ url }) => (url.pathname.endsWith('/responses') ? good : GOOD_PAGE[GOOD.url]))
    const host = await startHost('verified', {}, { services: { settings: {} } })
    let engines = [engineAt(web)]
    await host.ctx.plugin({
      apply: (ctx) => verified.apply(ctx, { proxy: { get: () => web.url }, engines: { get: () => engines } }),
    })
    await vi.waitFor(async () => expect((await host.search()).content).toContain('Engine: first.'))
    engines = [engineAt(web, 'second')]
    expect((await host.search()).content).toContain('Engine: second.')
  })
})
