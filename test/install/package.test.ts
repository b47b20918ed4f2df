// The package as users get it: packed or from git, in the real dsh, and by npm where there is no dsh.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { beforeAll, describe, expect, test } from 'vitest'
import { cliProcess } from '../rig/cli.mjs'
import { engineAt, GOOD, GOOD_PAGE, KEY, serve } from '../rig/core.mjs'
import { CONFINED, converse, DSH, dshHome, INSTALL_ENV, localGitUrl, packedTarball, run, scratch } from '../rig/dsh.mjs'
import { bocha, messages, responses } from '../rig/replies.mjs'

/** dsh notices an edited file a moment later. */
async function searchUntil(search, test_) {
  for (let tries = 0; ; tries += 1) {
    const text = await search(`query ${Math.random()}`)
    if (test_(text) || tries === 40) return text
    await sleep(250)
  }
}

describe.each([
  ['a packed tarball', packedTarball],
  ['a git URL', localGitUrl],
])('from %s', (_, make) => {
  let spec
  let dsh
  beforeAll(async () => {
    spec = await make()
    dsh = await dshHome('headless', spec)
  })

  test("with no set-up, an agent gets the host's own search, verified", async () => {
    const invented = { url: 'https://news.example/invented', title: 'An invented story' }
    const web = await serve({ '/anthropic/v1/messages': messages('It is open.', [GOOD, invented]), ...GOOD_PAGE })
    const text = await converse(dsh, (search) => search('one', 'two'), {
      HTTPS_PROXY: web.url,
      DEEPSEEK_SEARCH_BASE_URL: `${web.url}/anthropic/v1`,
    })
    expect(text).toMatch(
      /### one\n\nWarning \(links-dropped\).*invented.*Engine: deepseek.*### two.*Sources:\n- \[City library[^\n]*— \[verified\]/s,
    )
  })

  test('an agent searches through each kind of provider, and a key is rotated in mid-conversation', async () => {
    const web = await serve({
      ...GOOD_PAGE,
      '/v1/web-search': bocha([{ ...GOOD, snippet: 'From Bocha.' }]),
      '/v1/messages': messages('From Gemini.', [{ ...GOOD, quote: 'From Gemini.' }]),
      '/first/v1/responses': responses('From the first.', [GOOD]),
      '/second/v1/responses': responses('From the second.', [GOOD]),
    })
    const rows = [
      { id: 'web-search-bocha', config: { baseURL: web.url } },
      { id: 'web-search-gemini', config: { baseURL: `${web.url}/v1` } },
      {
        id: 'web-search-verified',
        config: {
          proxy: web.url,
          engines: [engineAt(web, 'first', { apiKey: undefined, apiKeyEnv: 'FIRST_KEY' }), engineAt(web, 'second')],
        },
      },
    ]
    const keys = { BOCHA_API_KEY: KEY, CLIPROXY_API_KEY: KEY, FIRST_KEY: 'old-key' }
    const lastKey = () => web.to('/first/').at(-1).headers.authorization
    dsh.patch(rows)
    dsh.credentials(keys)
    await converse(dsh, async (search) => {
      expect([await search('query'), lastKey()]).toEqual([
        expect.stringMatching(/From the first.*\[verified\]/s),
        'Bearer old-key',
      ])
      dsh.credentials({ ...keys, FIRST_KEY: 'new-key' })
      await searchUntil(search, () => lastKey() === 'Bearer new-key')
      expect(lastKey()).toBe('Bearer new-key')
      for (const [searchProvider, expected] of [
        ['bocha', /^Sources:\n.*— From Bocha\./],
        ['cpa-gemini', /> From Gemini.*— From Gemini\./s],
        ['verified:second', /From the second.*\[verified\]/s],
      ] as const) {
        // dsh's watcher, chokidar, discards a change that comes within 50 ms of the one before.
        await sleep(200)
        dsh.patch([...rows, { id: 'web', config: { searchProvider } }])
        expect(await searchUntil(search, (text) => expected.test(text))).toMatch(expected)
      }
    })
    const { stdout } = await run(
      DSH,
      ['plugin', '--profile', 'headless', 'exec', 'verified-search', 'check', '--dsh', 'headless', '--engine', 'first'],
      dsh,
    )
    expect(stdout).toMatch(/^PASS {2}first/m)
  })

  test('installed by npm where there is no dsh, every command runs', async () => {
    const folder = scratch()
    await run('npm', ['install', '--prefix', folder, '--prefer-offline', '--no-audit', '--no-fund', spec], {
      cwd: folder,
      env: INSTALL_ENV,
    })
    expect(existsSync(join(folder, 'node_modules/@deepseek-ai/dsh-web'))).toBe(false)
    const page = { ...GOOD, url: GOOD.url.replace('https', 'http') }
    const web = await serve({ '/v1/responses': responses('Yes.', [page]), [page.url]: GOOD_PAGE[GOOD.url] })
    const bin = join(folder, 'node_modules/.bin/verified-search')
    const env = {
      HTTP_PROXY: web.url,
      J_SEARCH_BASE_URL: web.url,
      J_SEARCH_API_KEY: KEY,
      J_SEARCH_MODEL: 'm',
      J_SEARCH_API_SPEC: 'responses-web-search',
    }
    for (const args of [['search', 'q'], ['verify'], ['check']]) {
      expect(await cliProcess(args, { bin, env, input: JSON.stringify(page) })).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('verified'),
      })
    }
    const client = new Client({ name: 'test', version: '1' })
    await client.connect(
      new StdioClientTransport({ command: bin, env: { ...env, PATH: INSTALL_ENV.PATH, NODE_OPTIONS: CONFINED } }),
    )
    const result = await client
      .callTool({ name: 'web_search', arguments: { query: 'q' } })
      .finally(() => client.close())
    expect(result.structuredContent).toMatchObject({ sources: [{ status: 'verified' }] })
  }, 300_000)
})
