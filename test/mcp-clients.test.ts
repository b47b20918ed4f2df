// What the MCP server gives each kind of client, and which files it reads for one.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { describe, expect, onTestFinished, test } from 'vitest'
import { CLI, startCli } from './rig/cli.mjs'
import { KEY, serve } from './rig/core.mjs'
import { CONFINED, scratch } from './rig/dsh.mjs'
import { responses } from './rig/replies.mjs'
import { article } from './rig/web.mjs'

const SENTENCE = '读者应当爱护图书，按期归还，不得在书上涂写。'
const pages = Array.from({ length: 50 }, (_, index) => ({ url: `http://s${index}.example/rules`, title: '借阅规则' }))
const DRAFT = '[A page](http://gone.example/page)'

async function connect(name, { args = [], roots = undefined } = {}) {
  const answer = pages.map(({ url }, index) => `第${index}家：${SENTENCE.repeat(3)}（[规则](${url})）`).join('\n')
  const page = article('借阅规则', { paragraphs: Array.from({ length: 1500 }, (_, index) => `${index}. ${SENTENCE}`) })
  const web = await serve(({ url }) => {
    if (url.hostname === '127.0.0.1') return responses(answer, pages)
    if (url.pathname !== '/rules') return { status: 404 }
    return url.hostname === 's0.example' ? page : article('借阅规则', { paragraphs: [SENTENCE.repeat(10)] })
  })
  const { stdin, stdout } = startCli(['mcp', ...args], {
    HTTP_PROXY: web.url,
    VERIFIED_SEARCH_BASE_URL: web.url,
    VERIFIED_SEARCH_API_KEY: KEY,
    VERIFIED_SEARCH_MODEL: 'model',
    VERIFIED_SEARCH_API_SPEC: 'responses-web-search',
  })
  const client = new Client({ name, version: '1' }, { capabilities: roots ? { roots: {} } : {} })
  if (roots) client.setRequestHandler('roots/list', () => ({ roots: [{ uri: pathToFileURL(roots).href }] }))
  await client.connect(new StdioServerTransport(stdout, stdin))
  onTestFinished(() => void stdin.end())
  return { client, call: (tool, input) => callOn(client, tool, input) }
}

async function callOn(client, name, input) {
  const { content, ...rest } = await client.callTool({ name, arguments: input })
  return { text: content[0].text, ...rest }
}

test.each([
  ['claude-code', [], false],
  ['codex-mcp-client', [], false],
  ['codex-mcp-client', ['--structured'], true],
  ['gemini-cli-mcp-client', [], true],
  ['another', [], true],
])('%s with %j gets structured content: %s', async (name, args, isStructured) => {
  const { client, call } = await connect(name, { args })
  const { tools } = await client.listTools()
  const result = await call('verify_citations', { text: DRAFT })
  expect([...tools.map((tool) => 'outputSchema' in tool), 'structuredContent' in result]).toEqual(
    Array(4).fill(isStructured),
  )
  expect([result.text, client.getInstructions()]).toEqual([
    expect.stringMatching(/^Links to remove/),
    expect.stringContaining('verify_citations'),
  ])
})

test.each([
  ['codex-mcp-client', 12_000],
  ['gemini-cli-mcp-client', 40_000],
  ['claude-code', 50_000],
])('each result for %s stays under %i bytes, and keeps its end', async (name, limit) => {
  const { call } = await connect(name)
  const wrong = pages.map(
    (_, index) => `新馆第${index}层的阅览室共有三百个座位（[借阅规则全文](http://gone.example/${index})）。`,
  )
  const results = [
    await call('web_search', { query: '规则', max_sources: 50 }),
    await call('verify_citations', { text: wrong.join('\n\n') }),
    await call('read_page', { url: pages[0].url, max_chars: 200_000 }),
  ]
  expect(results.map(({ text }) => Buffer.byteLength(text) < limit)).toEqual([true, true, true])
  expect(results.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Sources:\n- \[借阅规则.*found in it\.$/s),
    expect.stringMatching(/^Links to remove.*found in it\.$/s),
    expect.stringMatching(/repeat the call with offset \d+\.$/),
  ])
})

/** A project with a draft in it, beside a file that is not the project's. */
function project() {
  const parent = scratch()
  const names = ['project/docs/Draft.MD', 'project/.secret.md', 'project/.git/a.md', 'project/key.pem', 'outside.md']
  for (const name of names) {
    mkdirSync(dirname(join(parent, name)), { recursive: true })
    writeFileSync(join(parent, name), `\ufeff${DRAFT}\r\n`)
  }
  symlinkSync('../outside.md', join(parent, 'project/link.md'))
  symlinkSync('key.pem', join(parent, 'project/key.md'))
  return join(parent, 'project')
}

describe('path', () => {
  test("names a file under the client's roots", async () => {
    const roots = project()
    const { call } = await connect('another', { roots })
    for (const path of [' docs/Draft.MD ', join(roots, 'docs/Draft.MD')])
      expect((await call('verify_citations', { path, text: '' })).text).toContain('line 1: [dead]')
  })

  test.each([
    [{ path: '../outside.md' }, /not a file in/],
    [{ path: 'link.md' }, /not a file in/],
    [{ path: 'missing.md' }, /not a file in/],
    [{ path: '.secret.md' }, /hidden/],
    [{ path: '.git/a.md' }, /hidden/],
    [{ path: 'key.pem' }, /one of these endings/],
    [{ path: 'key.md' }, /one of these endings/],
    [{ path: 'docs/Draft.MD', text: DRAFT }, /either text or path/],
    [{}, /either text or path/],
  ])('%j is refused', async (input, message) => {
    const { call } = await connect('another', { roots: project() })
    expect(await call('verify_citations', input)).toEqual({ isError: true, text: expect.stringMatching(message) })
  })

  test.each([
    ['a project', false, /gone\.example/],
    ['the home folder', true, /names no project folder/],
  ])('without roots, where the server works in %s', async (_, isHome, expected) => {
    const cwd = project()
    const env = { NODE_OPTIONS: CONFINED, HOME: isHome ? cwd : scratch() }
    const client = new Client({ name: 'another', version: '1' })
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], cwd, env }))
    onTestFinished(() => client.close())
    expect((await callOn(client, 'verify_citations', { path: 'docs/Draft.MD' })).text).toMatch(expected)
  })
})
