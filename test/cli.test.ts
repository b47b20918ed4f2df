import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse } from 'yaml'
import { describe, expect, test } from 'vitest'
import { cli } from './rig/cli.mjs'
import { engineAt, fileWith, GOOD, GOOD_PAGE, KEY, serve, settingsOf, statuses } from './rig/core.mjs'
import { scratch } from './rig/dsh.mjs'
import { bocha, chat, failure, responses } from './rig/replies.mjs'
import { SAMPLE_PAGES } from './rig/sample-report.mjs'
import { article } from './rig/web.mjs'

const good = responses('It is open.', [GOOD])
// Plain http, so that the command needs no certificate of ours.
const PAGE = { ...GOOD, url: GOOD.url.replace('https', 'http') }
const routes = { '/v1/responses': responses('It is open.', [PAGE]), [PAGE.url]: GOOD_PAGE[GOOD.url] }
const variables = (web, prefix = 'VERIFIED_SEARCH_') => ({
  HTTP_PROXY: web.url,
  [`${prefix}BASE_URL`]: web.url,
  [`${prefix}API_KEY`]: KEY,
  [`${prefix}MODEL`]: 'model',
  [`${prefix}API_SPEC`]: 'responses-web-search',
})
const rowFile = (config) => fileWith(JSON.stringify([{ id: 'web-search-verified', config }]))

describe('search', () => {
  test('prints a report as text with no colour, or as JSON', async () => {
    const web = await serve(routes)
    const text = await cli(['search', 'library', 'hours'], { env: variables(web) })
    expect(text).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringMatching(/^> It is open\.\n\n1\. \[verified\] City library/),
    })
    const json = await cli(['--json', 'search', 'q', '--freshness', ' Week', '--max-sources', '1'], {
      env: { ...variables(web, 'J_SEARCH_'), J_SEARCH_VERIFY: ' OFF ', J_SEARCH_MAX_SOURCE: '2' },
    })
    expect(JSON.parse(json.stdout)).toMatchObject({
      sources: [{ status: 'unchecked' }],
      warnings: [{ code: 'unknown-setting', message: expect.stringContaining('Did you mean J_SEARCH_MAX_SOURCES?') }],
    })
  })

  test("reads a patch file with a BOM and CRLF, and leaves others' !!js alone", async () => {
    const web = await serve({ ...routes, '/v1/web-search': bocha([PAGE]) })
    const yaml =
      `\ufeff- id: web\n  config:\n    searchProvider: !!js process.exit(9)\n- id: web-search-bocha\n  config:\n    baseURL: ${web.url}\n    freshness: 2025-04-06\n`.replaceAll(
        '\n',
        '\r\n',
      )
    const { stdout } = await cli(['search', 'q', '--json', '--config', fileWith(yaml)], {
      env: { HTTP_PROXY: web.url, BOCHA_API_KEY: KEY },
    })
    expect([JSON.parse(stdout).engine, web.requests[0].json.freshness]).toEqual(['bocha', '2025-04-06'])
  })

  test('shows each cited sentence with its verdict, and what the page says instead', async () => {
    const url = 'http://rivertrust.example/news/heron-count'
    const answer = `Wardens counted 9,000 nests in April 2026 ([River Trust](${url})).`
    const web = await serve({ ...SAMPLE_PAGES, '/v1/responses': responses(answer, []) })
    const { stdout } = await cli(['search', 'herons'], { env: variables(web) })
    expect(stdout).toMatch(/\n {3}conflict: Wardens counted 9,000 nests.*\n {5}Page says: .*412 nests/)
  })

  test('keeps to the domains that it is given', async () => {
    const urls = [
      'rivertrust.example/news/heron-count',
      'county.example/notices/fishing',
      'waterlab.example/reports/2025',
    ]
    const cited = urls.map((url) => ({ url: `http://${url}` }))
    const web = await serve({ ...SAMPLE_PAGES, '/v1/responses': responses('See these.', cited) })
    const flags = ['--include-domain', 'County.example', '--include-domain', 'waterlab.example']
    const args = ['search', 'q', '--json', ...flags, '--exclude-domain', 'http://waterlab.example/']
    const { sources } = JSON.parse((await cli(args, { env: variables(web) })).stdout)
    expect(sources.map(({ url }) => url)).toEqual([cited[1].url])
  })

  test('exits 1 when the search fails', async () => {
    const web = await serve({ '/v1/responses': failure(401, `Bad key ${KEY}`) })
    expect(await cli(['search', 'q'], { env: variables(web) })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/bad key.*\[key\].*VERIFIED_SEARCH_API_KEY/),
    })
  })
})

test.each([
  [['search', 'q', '--fresness', 'day'], {}, /unknown option '--fresness'.*--freshness/s],
  [['serch', 'q'], {}, /unknown command.*search/s],
  [['search', 'q', '--max-sources', 'ten'], {}, /--max-sources/],
  [['search', 'q', '--freshness', 'soon'], {}, /freshness "soon"/],
  [['search', 'q', '--engine', 'tavly'], {}, /Did you mean tavily/],
  [['search', ' '], {}, /empty/],
  [
    ['search', 'q', '--include-domain', '???'],
    { J_SEARCH_API_SPEC: 'searxng', J_SEARCH_BASE_URL: 'http://localhost:1' },
    /domain/,
  ],
  [['verify', '--exclude', ''], {}, /--exclude.*empty/],
  [['read', 'http://localhost/', '--offset', '-1'], {}, /--offset/],
  [['search', 'q', '--config', 'a', '--dsh', 'b'], {}, /cannot be used with/],
  [['search', 'q', '--config', 'missing.yml'], {}, /missing\.yml: there is no such file/],
  [['check', '--dsh', 'missing'], { DSH_HOME: '.' }, /no profile "missing"/],
  [['check', '--detect'], {}, /needs an endpoint/],
  [['search', 'q'], { VERIFIED_SEARCH_BASE_URL: 'https://a.example' }, /VERIFIED_SEARCH_API_SPEC is required/],
  [['search', 'q'], { J_SEARCH_API_SPEC: 'brave' }, /J_SEARCH_API_KEY is required/],
  [['mcp'], { J_SEARCH_TIMEOUT_MS: '90s' }, /J_SEARCH_TIMEOUT_MS must be a whole number/],
])('a wrong call exits 2 and names the setting: %j', async (args, env, message) => {
  expect(await cli(args, { env })).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) })
})

test.each([
  [`- id: web-search-bocha\n  config:\n    apiKey: ${KEY}\n   count: 3\n`, /:4: not valid YAML/],
  [`- id: web-search-bocha\n  config:\n    apiKey: "${KEY}`, /:3: not valid YAML \(Missing closing "quote\)/],
  [`- id: web-search-bocha\n  config:\n    apiKey: *${KEY}\n`, /not valid YAML \(Unresolved alias/],
  [`- id: web-search-bocha\n  config:\n    apiKey: !${KEY} x\n`, /:3: not valid YAML \(Unresolved tag\)/],
  [
    '- id: web-search-verified\n  config:\n    engines:\n      - spec: exa\n      - id: b\n        spec: nope\n',
    /:6: web-search-verified: engines\[1\]\.spec "nope"/,
  ],
  ['- id: web-search-bocha\n  config:\n    apiKey: !!js process.env.X\n', /:3: .*apiKey is a !!js expression/],
  ['engines:\n  - spec: exa\n', /a list of rows/],
  ['', /has none of the rows/],
  ['- id: web-search-verifed\n  config: {}\n', /Did you mean web-search-verified/],
])('a wrong file exits 2 with its line, and no key: %#', async (yaml, message) => {
  const { code, stderr } = await cli(['search', 'q', '--config', fileWith(yaml)])
  expect([code, stderr, stderr.includes(KEY)]).toEqual([2, expect.stringMatching(message), false])
})

test('--help has examples', async () => {
  expect(await cli(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('Examples:') })
})

describe('verify', () => {
  test.each(['utf8', 'utf16le'])(
    'gives one source for each JSON line, in order, from %s with a BOM',
    async (encoding) => {
      const web = await serve(routes)
      const lines = [
        { URL: ` ${PAGE.url} `, title: 'Ten soups for a cold evening' },
        PAGE,
        { url: 'no url' },
        { url: PAGE.url, quote: null },
      ]
      const input = Buffer.from(
        `\ufeff${lines.map((line) => JSON.stringify(line)).join('\r\n\r\n')}`,
        encoding as BufferEncoding,
      )
      expect(
        statuses(JSON.parse((await cli(['verify', '--json'], { input, env: { HTTP_PROXY: web.url } })).stdout).sources),
      ).toEqual(['mismatch', 'verified', 'refused', 'live'])
    },
  )

  test.each([
    ['{"url":"http://a.example"}\n\n{"url":', 2, /Line 3 is not valid JSON/],
    ['"url":"http://a.example"}\n{"url":"http://a.example"}', 2, /Line 1/],
    ['{"title":"x"}', 2, /Line 1 has no "url"/],
    ['```jsonl\r\n{"url":"http://localhost"}\r\n{"url"\r\n```\r\n', 2, /Line 3/],
    ['[{"title":"x"}]', 2, /Item 1 .* has no "url"/],
    ['x'.repeat(10 * 2 ** 20 + 1), 2, /10 MiB/],
    ['', 0, /no links/],
  ])('bad or empty input: %#', async (input, code, message) => {
    const result = await cli(['verify'], { input })
    expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringMatching(message)])
  })
})

describe('read', () => {
  const url = 'http://rivertrust.example/news/heron-count'

  test('prints a page in parts, with no valid engine', async () => {
    const env = { HTTP_PROXY: (await serve(SAMPLE_PAGES)).url, VERIFIED_SEARCH_API_SPEC: 'brave' }
    const first = await cli(['read', url, '--max-chars', '150'], { env })
    expect([first.code, first.stdout]).toEqual([
      0,
      expect.stringMatching(/^Status: \[live\].*Heron numbers.*grey heron/s),
    ])
    const offset = /--offset (\d+)/.exec(first.stdout)[1]
    const rest = JSON.parse((await cli(['read', url, '--offset', offset, '--json'], { env })).stdout)
    expect([rest.text.includes('six routes'), rest.text.includes('grey heron'), rest.nextOffset]).toEqual([
      true,
      false,
      undefined,
    ])
  })

  test('names a page that cannot be read, and exits 1', async () => {
    const { code, stdout } = await cli(['read', `${url}/gone`], { env: { HTTP_PROXY: (await serve({})).url } })
    expect([code, stdout]).toEqual([1, expect.stringMatching(/^Status: \[dead\] \(HTTP 404\)/)])
  })
})

describe('check', () => {
  test('gives each engine a line with its proof and verdicts, or its cause and fix', async () => {
    const unproven = (url) => responses(`See ${url}`, [], { searched: false })
    const answers = {
      good: routes['/v1/responses'],
      undated: unproven(PAGE.url),
      key: failure(401, 'No.'),
      memory: unproven('nothing'),
      old: unproven('http://old.example/old-story'),
      home: responses('Yes.', [{ url: 'http://home.example/' }]),
      cut: good,
    }
    const web = await serve({
      ...routes,
      ...Object.fromEntries(Object.entries(answers).map(([id, answer]) => [`/${id}/v1/responses`, answer])),
      'http://old.example/old-story': article('Old story', { head: '<meta name=date content=2020-01-01>' }),
      'http://home.example/': article('Home'),
      [GOOD.url]: (_, response) => void response.socket.destroy(),
    })
    const { code, stdout } = await cli([
      '--check',
      '--config',
      rowFile({ proxy: web.url, engines: Object.keys(answers).map((id) => engineAt(web, id)) }),
    ])
    expect(code).toBe(1)
    expect(stdout.trim().split('\n')).toEqual(
      [
        /^PASS {2}good {2}[\d.]+ s {2}proof: 1 search call {2}1 verified$/,
        /^PASS {2}undated .*proof: none {2}1 live/,
        /^FAIL {2}key .*bad key.*Fix: Replace/,
        /^FAIL {2}memory .*did not search/,
        /^FAIL {2}old .*over 30 days old/,
        /^FAIL {2}home .*home page/,
        /^FAIL {2}cut .*pages not reachable from here.*proxy/,
      ].map((pattern) => expect.stringMatching(pattern)),
    )
  })

  test('--detect makes the requests that it announced, and prints a row that loads', async () => {
    const web = await serve({
      [PAGE.url]: routes[PAGE.url],
      '/v1/chat/completions': ({ json }) => (json.tools?.[0].function ? chat('Yes.', [PAGE]) : chat('From memory.')),
    })
    const { code, stdout } = await cli(['check', '--detect'], {
      env: { ...variables(web), VERIFIED_SEARCH_API_SPEC: '' },
    })
    expect([code, web.to('127.0.0.1').length, stdout.includes(KEY)]).toEqual([0, 7, false])
    expect(stdout).toMatch(/^Trying .* 7 billed requests.*VERIFIED_SEARCH_API_SPEC=newapi-google-search/s)
    const [row] = parse(/As a dsh row:(.*)As variables/s.exec(stdout)[1])
    expect((await settingsOf(row.config)).engines).toMatchObject([
      { spec: 'newapi-google-search', baseURL: web.url, model: 'model' },
    ])
  })

  test('--detect prints no key that stands in the address', async () => {
    const web = await serve(routes)
    const env = { ...variables(web), VERIFIED_SEARCH_BASE_URL: `${web.url}/v1?key=in-the-address` }
    const { stdout, stderr } = await cli(['check', '--detect'], { env })
    expect([stdout.includes('?key=[key]'), (stdout + stderr).includes('in-the-address')]).toEqual([true, false])
  })
})

describe('--dsh', () => {
  function homeWith(files) {
    const home = scratch()
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(home, name)), { recursive: true })
      writeFileSync(join(home, name), typeof content === 'string' ? content : JSON.stringify(content))
    }
    return home
  }
  const manifest = (...bundles) => ({ dsh: { profile: { bundles } } })

  test.each([`MY_KEY: ${KEY}`, `version: 1\nrefs:\n  MY_KEY: ${KEY}`])(
    'layers the profile, the home patch, the settings and the credentials: %#',
    async (credentials) => {
      const web = await serve(routes)
      const engines = [{ spec: 'responses-web-search', baseURL: web.url, model: 'model', apiKeyEnv: 'MY_KEY' }]
      const home = homeWith({
        'profiles/web/cordis.patch.yml': [{ id: 'web-search-verified', config: { maxSources: 'replaced whole' } }],
        'cordis.patch.yml': [{ id: 'web-search-verified', config: { engines, proxy: web.url, verify: false } }],
        'settings.yaml': { 'web-search-verified': { verify: true } },
        '.credentials.yaml': credentials,
      })
      const { stdout } = await cli(['search', 'q', '--json', '--dsh', 'Web/'], { env: { DSH_HOME: home } })
      expect([statuses(JSON.parse(stdout).sources), web.requests[0].headers.authorization]).toEqual([
        ['verified'],
        `Bearer ${KEY}`,
      ])
    },
  )

  test('check reports the traps, and writes nothing', async () => {
    const web = await serve({ ...routes, '/v1/web-search': bocha([PAGE]) })
    const home = homeWith({
      'profiles/web/package.json': manifest('@bocha-ai/dsh-web-search-bocha', 'dsh-web-search-verified'),
      'profiles/web/cordis.patch.yml':
        '- id: web\n  config:\n    searchProvider: deepseek-official\n- id: web-search-gemini\n  name: old-gemini\n  config: { baseURL: "http://127.0.0.1:1" }\n',
      'settings.yaml': `web-search-bocha:\n  baseURL: ${web.url}\n`,
      '.credentials.yaml': `BOCHA_API_KEY: ${KEY}`,
    })
    const before = readdirSync(home, { recursive: true })
    const { stdout } = await cli(['check', '--dsh', 'web', '--json'], {
      env: { DSH_HOME: home, HTTP_PROXY: web.url, BOCHA_API_KEY: 'from-the-shell' },
    })
    const { checks, warnings } = JSON.parse(stdout)
    expect(warnings.map(({ code }) => code)).toEqual([
      'other-provider',
      'old-plugin',
      'name-line',
      'settings-override',
      'hidden-key',
    ])
    expect([warnings[0].message, warnings[2].message]).toEqual([
      expect.stringContaining('cordis.patch.yml:3'),
      expect.stringContaining('cordis.patch.yml:5'),
    ])
    expect([checks.map(({ engine }) => engine), stdout.includes(KEY), readdirSync(home, { recursive: true })]).toEqual([
      ['bocha'],
      false,
      before,
    ])
  })
})
