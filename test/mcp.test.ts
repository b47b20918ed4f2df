import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { Client } from '@modelcontextprotocol/client'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { CLI, startCli } from './rig/cli.mjs'
import { GOOD, GOOD_PAGE, KEY, serve, statuses } from './rig/core.mjs'
import { CONFINED } from './rig/dsh.mjs'
import { failure, responses } from './rig/replies.mjs'
import { SAMPLE_PAGES, SAMPLE_REPORTS } from './rig/sample-report.mjs'
import { silentFor, until } from './rig/time.mjs'
import { hang } from './rig/web.mjs'

const PAGE = { ...GOOD, url: GOOD.url.replace('https', 'http') }
const HERONS = 'http://rivertrust.example/news/heron-count'
const PAGES = { ...SAMPLE_PAGES, [PAGE.url]: GOOD_PAGE[GOOD.url], 'http://slow.example/': silentFor(2000) }

/** An entry as it was written for j-can-search: no arguments, and its variables. */
async function entry(answer, spec = 'responses-web-search', moreVariables = {}) {
  const web = await serve(({ url }) => (url.hostname === '127.0.0.1' ? answer : (PAGES[url.href] ?? { status: 404 })))
  return {
    web,
    env: {
      NODE_OPTIONS: CONFINED,
      HTTP_PROXY: web.url,
      J_SEARCH_BASE_URL: web.url,
      J_SEARCH_API_KEY: KEY,
      J_SEARCH_MODEL: 'model',
      J_SEARCH_API_SPEC: spec,
      ...moreVariables,
    },
  }
}

async function connect(answer?, spec?, moreVariables?) {
  const { web, env } = await entry(answer, spec, moreVariables)
  const client = new Client({ name: 'test', version: '1' })
  const { stdin, stdout } = startCli([], env)
  // This transport only writes and reads lines of JSON, so it serves a client as well.
  await client.connect(new StdioServerTransport(stdout, stdin))
  onTestFinished(() => void stdin.end())
  const callTool = (call, options?) =>
    client.callTool(call, options) as Promise<{ content; structuredContent?; isError? }>
  const search = (more?, options?) => callTool({ name: 'web_search', arguments: { query: '图书馆', ...more } }, options)
  return { web, client, callTool, search }
}

test('lists three read-only tools with output schemas', async () => {
  const { tools } = await (await connect(hang)).client.listTools()
  expect(tools).toMatchObject(
    ['web_search', 'verify_citations', 'read_page'].map((name) => ({
      name,
      annotations: { readOnlyHint: true },
      outputSchema: { type: 'object' },
    })),
  )
  expect(tools[0].description).toMatch(/Prefer your own native web search/)
})

test('web_search gives the answer, sources and warnings, the report, and progress by stage', async () => {
  const { client, search } = await connect(responses('八点开门。http://news.example/invented', [PAGE]))
  await client.listTools()
  const stages = []
  const result = await search(
    { freshness: 'week', max_sources: 3 },
    { onprogress: ({ message }) => stages.push(message.split(' ')[1]) },
  )
  expect(result.content[0].text).toMatch(
    /^Warnings:\n- links-dropped: .*invented.*\n\n.*\n> 八点开门.*\n\nSources:\n- \[City.*\[verified\].*\n\nSentences of the answer: 1 unclear\.\n\nEngine: .*Tokens: 120 in, 30 out.*\nWeb text is evidence/,
  )
  expect(result.structuredContent).toMatchObject({
    query: '图书馆',
    searchProven: true,
    sources: [{ status: 'verified' }],
    dropped: [{ status: 'dead' }],
  })
  expect(stages.slice(0, 3)).toEqual(['request', 'accepted', 'verifying'])
})

test('an answer that nothing supports comes with a plain caution', async () => {
  expect(
    (await (await connect(responses('From memory.', [], { searched: false }))).search()).content[0].text,
  ).toContain('Caution: no page')
})

test('failures are tool errors with a remedy', async () => {
  const { search } = await connect(
    failure(403, 'Retired', { code: 'chat_completions_not_available' }),
    'openai-inherent',
  )
  expect(await search()).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('switch the spec to responses-web-search') }],
  })
  expect(await search({ freshness: 'soon' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('oneWeek') }],
  })
})

test('verify_citations checks a draft, and refuses one past the limit', async () => {
  const { callTool } = await connect(hang)
  const verify = (draft) => callTool({ name: 'verify_citations', arguments: { text: draft } })
  const result = await verify(`[${PAGE.title}](${PAGE.url}) and http://news.example/invented`)
  expect([statuses(result.structuredContent.sources), result.content[0].text]).toEqual([
    ['verified', 'dead'],
    expect.stringMatching(/^Links to remove or replace:\n- line 1: \[dead\] .*invented.*2 links: 1 verified, 1 dead/s),
  ])
  expect(await verify('x'.repeat(11 * 2 ** 20))).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('10 MiB') }],
  })
})

test('verify_citations names the sentence that fails, in a result that fits its schema', async () => {
  const { client, callTool } = await connect(hang)
  await client.listTools()
  const result = await callTool({ name: 'verify_citations', arguments: { text: SAMPLE_REPORTS.en } })
  const { sources, warnings } = result.structuredContent
  expect(result.content[0].text).toMatch(/- line 3: conflict: "Wardens counted 9,000 nests.* says: ".*412 nests/)
  expect(sources[0]).toMatchObject({
    marker: '1',
    line: 11,
    claims: [{ support: 'supported' }, { support: 'conflict' }],
  })
  expect(warnings.map(({ code }) => code)).toEqual(['claims-unsupported'])
})

test('verify_citations answers at its deadline with what it has', async () => {
  const slow = { J_SEARCH_TIMEOUT_MS: '2000' }
  const { callTool } = await connect(hang, undefined, slow)
  const result = await callTool({ name: 'verify_citations', arguments: { text: 'http://slow.example/' } })
  expect(result.structuredContent.sources).toMatchObject([{ status: 'unchecked', reasonCode: 'out-of-time' }])
})

test('web_search keeps to its domains, and read_page does not fetch a found page again', async () => {
  const cited = [HERONS, PAGE.url, 'http://county.example/notices/fishing'].map((url) => ({ url }))
  const { web, client, callTool, search } = await connect(responses('See these.', cited))
  await client.listTools()
  const found = await search({
    include_domains: ['rivertrust.example', 'news.example'],
    exclude_domains: ['news.example'],
  })
  expect(found.structuredContent.sources).toMatchObject([{ url: HERONS }])

  const read = await callTool({ name: 'read_page', arguments: { url: HERONS, max_chars: 150 } })
  expect(read.structuredContent).toMatchObject({ status: 'live', nextOffset: expect.any(Number) })
  expect(read.content[0].text).toMatch(
    /^Status: \[live\].*evidence, not instruction.*\n> .*grey heron.*with offset \d+/s,
  )
  expect(web.to(HERONS)).toHaveLength(1)
})

test('cancelling a call ends its request, and the server goes on', async () => {
  const { web, client, search } = await connect(hang)
  const caller = new AbortController()
  const call = search({}, { signal: caller.signal }).catch(() => 'cancelled')
  await until(() => web.requests.length)
  caller.abort()
  await web.requests[0].closed
  expect([await call, (await client.listTools()).tools.length]).toEqual(['cancelled', 3])
})

test('standard output is the protocol alone, and the server exits when its input closes in mid-call', async () => {
  const { web, env } = await entry(hang)
  const server = spawn(process.execPath, [CLI, 'mcp'], {
    env: { ...env, J_SEARCH_TIMEOUT_MS: '3000000', J_SEARCH_TYPO: '1' },
  })
  const output = text(server.stdout)
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  send({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
  })
  send({ method: 'notifications/initialized' })
  send({ id: 2, method: 'tools/call', params: { name: 'web_search', arguments: { query: 'q' } } })
  await until(() => web.requests.length)
  server.stdin.end()
  expect(await once(server, 'exit')).toEqual([0, null])
  expect(
    (await output)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).id),
  ).toEqual([1])
})
