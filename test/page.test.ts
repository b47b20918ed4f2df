// The settings page's server side, on the real settings and credentials services. test/browser drives the page itself.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, vi } from 'vitest'
import * as presets from '../src/client/settings/presets.ts'
import { ENTRY_SPECS, MODEL_SPECS, SPECS } from '../src/engines/specs.ts'
import { remedyOnPage } from '../src/messages/failures.ts'
import { FAILURE_KINDS } from '../src/types/failure.ts'
import { engineAt, GOOD, GOOD_PAGE, serve } from './rig/core.mjs'
import { failure, responses } from './rig/replies.mjs'
import { faults, GATEWAY, keyOf, openPage } from './rig/settings-page.mjs'
import { hang } from './rig/web.mjs'

const KEY = keyOf('a')
const SAVED = { kind: 'saved' }
const DEFAULTS = ['exa', 'tavily']
const named = (id) => ({ ...GATEWAY, id, apiKey: KEY })

test("the page's lists of specs are those of the engines", () => {
  const indexes = ENTRY_SPECS.filter((spec) => SPECS[spec].kind === 'index')
  expect(presets.MODEL_SPECS).toEqual(MODEL_SPECS)
  expect(presets.INDEX_SPECS.toSorted()).toEqual(indexes.toSorted())
  expect(presets.KEYLESS_SPECS).toEqual(ENTRY_SPECS.filter((spec) => SPECS[spec].key === 'optional'))
})

test('every preset can be saved, goes last, and survives a restart', async () => {
  const page = await openPage()
  expect(page.channels.get('/web-search-verified').policy).toEqual({ authority: 'loopback' })
  for (const preset of presets.PRESETS) {
    const { apiKeyEnv: _, ...fields } = presets.fieldsFor(preset, [], false)
    const spec = fields.spec || GATEWAY.spec
    const model = fields.model || (SPECS[spec].kind === 'model' ? 'm' : '')
    expect(await page.add({ ...fields, spec, model, baseURL: fields.baseURL || GATEWAY.baseURL }, KEY)).toEqual(SAVED)
  }
  const { used, problems } = await (await openPage({}, { home: page.home })).state()
  expect(used.map(({ id, keySource }) => [id, keySource])).toEqual(presets.PRESETS.map(({ id }) => [id, 'file']))
  expect([problems, page.file('settings.yaml').includes(KEY)]).toEqual([[], false])
})

test('removing what was added brings back the defaults, and leaves nothing saved', async () => {
  const page = await openPage()
  await page.add({ spec: 'bocha' }, KEY)
  await page.add(GATEWAY, KEY)
  await page.reorder(['gateway', 'bocha'])
  await page.edit('gateway', { id: '网关' })
  expect(await page.order()).toEqual(['网关', 'bocha'])
  await page.remove('bocha')
  await page.remove('网关')
  expect([await page.order(), page.saved()]).toEqual([DEFAULTS, {}])
  await page.write({ engines: [named('later')] })
  expect(await page.order()).toEqual(['later'])
})

test('Bocha stays out once removed, though its key is still set, until it is used again', async () => {
  const page = await openPage({ engines: [named('a')] }, { keys: { BOCHA_API_KEY: KEY } })
  await page.remove('bocha')
  await page.remove('a')
  expect(await page.state()).toMatchObject({
    isDefault: true,
    used: DEFAULTS.map((id) => ({ id })),
    unused: ['a', 'bocha'].map((id) => ({ id, isRemoved: true })),
  })
  await page.use('bocha')
  expect(await page.order()).toEqual(['bocha'])
})

test.for(['bocha', 'verified:a'])(
  'a removed engine receives nothing under the provider %s either',
  async (provider) => {
    const web = await serve()
    const rows = { bocha: { baseURL: web.url, apiKey: KEY } }
    const page = await openPage({ engines: [engineAt(web, 'a')] }, { provider, rows })
    await page.remove(provider.replace('verified:', ''))
    await expect(page.search()).rejects.toThrow(/was switched off on dsh's settings page/)
    expect([web.requests, (await page.state()).problems[0].problem.code]).toEqual([[], 'removed'])
  },
)

test('an engine that the page adds or renames has a provider of its own', async () => {
  const web = await serve({ '/v1/responses': responses('Yes.', [GOOD]) })
  const page = await openPage({ verify: false }, { provider: 'verified:mine' })
  await page.add({ ...GATEWAY, baseURL: web.url }, KEY)
  await page.edit('gateway', { id: 'mine' })
  await vi.waitFor(async () => expect((await page.search()).content).toContain('Engine: mine.'))
})

test('a wrong value is explained by its field, and nothing is saved', async () => {
  const page = await openPage({ engines: [named('gateway')] })
  expect(faults(await page.add({ ...GATEWAY, baseURL: 'gateway.example', model: '' }, 'two words'))).toEqual([
    'baseURL url',
    'model model-required',
    'id duplicate',
    'key key-text',
  ])
  const values = { freshness: 'day', cacheTtlMs: '-1', proxy: 'nonsense', includeDomains: 'a.com, ???' }
  expect(faults(await page.setOptions(values)).toSorted()).toEqual([
    'cacheTtlMs number',
    'includeDomains domain',
    'proxy proxy',
  ])
  expect(page.file('settings.yaml')).toBe('')
  await expect(page.save({ kind: 'nonsense' })).rejects.toMatchObject({ failure: { code: 'malformed' } })
  await expect(page.call('constructor')).rejects.toMatchObject({ failure: { code: 'no-endpoint' } })
})

test.for([undefined, '', ',', ' ， '])('an engine that needs a key is not added with the key %j', async (key) => {
  const page = await openPage()
  for (const fields of [GATEWAY, { spec: 'bocha' }, { ...GATEWAY, apiKeyEnv: 'NOT_SET' }])
    expect(faults(await page.add(fields, key))).toEqual(['key required'])
  expect(await page.order()).toEqual(DEFAULTS)
})

test('options are read as people type them, and saved clean', async () => {
  const page = await openPage()
  await page.setOptions({
    'pages.allowHosts': 'wiki.corp、10.0.0.0/8，nas.lan; Git.Corp',
    'includeDomains': 'https://WWW.Nature.com/news；*.gov.cn',
    'pages.timeoutMs': '３００００',
    'claims.judge': 'off',
    'replies': 'mark',
    'open': 'any',
  })
  expect(page.saved()).toEqual({
    pages: { allowHosts: ['wiki.corp', '10.0.0.0/8', 'nas.lan', 'git.corp'], timeoutMs: 30_000 },
    includeDomains: ['nature.com', 'gov.cn'],
    claims: { judge: 'off' },
    replies: 'mark',
    open: 'any',
  })
})

test('a stale tab is merged where it can be, and else refused', async () => {
  const page = await openPage({ engines: [named('a'), named('b'), named('c')] })
  const seen = await page.state()
  await page.edit('a', { model: 'first tab' })
  await page.remove('c')
  await page.setOptions({ freshness: 'oneDay' })

  expect([
    await page.edit('b', { model: 'second tab' }, { seen }),
    await page.setOptions({ verify: 'false' }, seen),
  ]).toEqual([SAVED, SAVED])
  const refused = [
    await page.edit('a', { verify: 'false' }, { seen }),
    await page.remove('a', seen),
    await page.reorder(['c', 'b', 'a'], seen),
    await page.setOptions({ freshness: 'oneYear' }, seen),
  ]
  expect(refused.map(({ kind }) => kind)).toEqual(['stale', 'stale', 'stale', 'stale'])
  expect(await page.state()).toMatchObject({
    used: [{ model: 'first tab', verify: '' }, { model: 'second tab' }],
    options: { freshness: 'oneDay', verify: 'false' },
  })
})

test('two saves at once both hold', async () => {
  const page = await openPage()
  await Promise.all(['one', 'two'].map((id) => page.add({ ...GATEWAY, id }, keyOf(id))))
  expect(await page.order()).toEqual(['one', 'two'])
})

test("an engine in cooldown keeps its place in the list, so a reorder saves the user's order", async () => {
  const web = await serve({ '/a/v1/responses': failure(400, 'No.'), '/b/v1/responses': responses('Yes.', [GOOD]) })
  const page = await openPage({ verify: false, engines: ['a', 'b', 'c'].map((id) => engineAt(web, id)) })
  for (const query of ['one', 'two']) await page.search(query)
  expect((await page.state()).used).toMatchObject([
    { id: 'a', isInCooldown: true, last: { failure: { code: 'request-rejected' } } },
    { id: 'b', isInCooldown: false },
    { id: 'c' },
  ])
  await page.reorder(['a', 'c', 'b'])
  expect(page.saved().edits.order).toEqual(['a', 'c', 'b'])
})

test('a form is tested and its spec detected before it is saved, and a test can be stopped', async () => {
  const web = await serve({ '/v1/responses': responses('Yes.', [GOOD]), ...GOOD_PAGE })
  const page = await openPage({ proxy: web.url })
  const edit = { fields: { ...GATEWAY, baseURL: web.url }, key: KEY }
  expect(await page.call('testDraft', edit)).toMatchObject({ check: { pass: true, statuses: { verified: 1 } } })
  expect(await page.call('detect', { ...edit, fields: { ...edit.fields, spec: '' } })).toMatchObject({
    best: GATEWAY.spec,
  })
  expect([page.file('settings.yaml'), page.credentials()]).toEqual(['', {}])

  web.routes['/v1/responses'] = hang
  web.requests.length = 0
  const stop = new AbortController()
  const testing = page.call('testDraft', edit, stop.signal)
  await vi.waitFor(() => expect(web.requests).toHaveLength(1))
  stop.abort()
  await expect(testing).rejects.toMatchObject({ name: 'AbortError' })
  await web.requests[0].closed
})

test.each([
  [null, undefined],
  [{}, undefined],
  [{ update: () => Promise.reject(new Error(`The disk is full.\napiKey: ${KEY}`)) }, 'The disk is full.'],
])('where the host cannot save, the rows to paste come back with its reason: %#', async (settings, reason) => {
  const page = await openPage({ maxSources: 5, engines: [{ spec: 'exa', api_key: KEY }] }, { services: { settings } })
  const engines = [
    { spec: 'exa', apiKey: '<your key>' },
    { ...GATEWAY, apiKeyEnv: 'SEARCH_GATEWAY_API_KEY' },
  ]
  for (let tries = 0; tries < 2; tries += 1) {
    expect(await page.add(GATEWAY, keyOf('b'))).toEqual({
      kind: 'paste',
      reason,
      rows: [{ id: 'web-search-verified', config: { maxSources: 5, engines } }],
    })
  }
})

test('the state says who serves web_search', async () => {
  const page = await openPage({}, { provider: 'deepseek-official' })
  expect(await page.state()).toMatchObject({ isServing: false, provider: 'deepseek-official' })
})

test('a key or a password in the wrong field is refused, and nothing is saved', async () => {
  const page = await openPage({ engines: [named('a')] })
  const refusals = [
    await page.add({ ...GATEWAY, model: 'sk-abc123' }, KEY),
    await page.add({ ...GATEWAY, id: '0123456789abcdef0123456789abcdef' }, KEY),
    await page.edit('a', { model: KEY }),
    await page.setOptions({ proxy: 'me:pass@127.0.0.1:7890' }),
  ]
  expect(refusals.flatMap(faults)).toEqual([
    'model key-in-field',
    'id key-in-field',
    'model key-in-field',
    'proxy proxy-password',
  ])
  expect(page.file('settings.yaml')).toBe('')
})

test('a doubled scheme, a key in quotation marks and domains separated by 。 work, and a bare word is refused', async () => {
  const page = await openPage()
  await page.add({ ...GATEWAY, baseURL: `https://${GATEWAY.baseURL}` }, ` "Bearer ${KEY}" `)
  await page.setOptions({ includeDomains: 'csdn.net。zhihu.com。 edu, 例子。中国' })
  expect([(await page.engine('gateway')).baseURL, page.credentials(), page.saved().includeDomains]).toEqual([
    GATEWAY.baseURL,
    { SEARCH_GATEWAY_API_KEY: KEY },
    ['csdn.net', 'zhihu.com', 'edu', 'xn--fsqu00a.xn--fiqs8s'],
  ])
  for (const word of ['gazette', '知乎'])
    expect(faults(await page.setOptions({ excludeDomains: word }))).toEqual(['excludeDomains domain'])
})

test('a rename cannot take an engine away from the searchProvider that names it', async () => {
  const page = await openPage({}, { provider: 'verified:gateway' })
  await page.add(GATEWAY, KEY)
  expect(faults(await page.edit('gateway', { id: 'mine' }))).toEqual(['id id-in-use'])
})

test("a YAML engine with a wrong address is not copied to the vendor's own", async () => {
  const page = await openPage({ engines: [{ spec: 'brave', baseURL: 'relay.example', apiKey: KEY }] })
  expect(faults(await page.edit('brave', { verify: 'false' }))).toEqual(['baseURL required'])
})

test('a patch file that dsh cannot read, or a line that it skips, is reported', async () => {
  const page = await openPage()
  page.ctx.baseUrl = pathToFileURL(join(page.home, 'profile/')).href
  const stateWith = (lines) => {
    writeFileSync(join(page.home, 'cordis.patch.yml'), `- id: web-search-verified\n  config:\n${lines}`)
    return page.state()
  }
  expect((await stateWith(`    log: true\n   apiKey: ${KEY}\n`)).fileErrors).toEqual([
    expect.stringMatching(/cordis.patch.yml:\d: not valid YAML/),
  ])
  expect((await stateWith('  log: true\n')).problems).toMatchObject([{ problem: { code: 'outside-config' } }])
})

test.for([
  ['form', /“(API key|API address|Model|Detect|Protocol|API 密钥|API 地址|模型|检测|协议)”/],
  ['protocol', /“(Detect|Protocol|检测|协议)”/],
] as const)('no remedy names a control of an engine that lacks the %s', ([lacks, controls]) => {
  const failures = Object.keys(FAILURE_KINDS).map(
    (code) => ({ code, lacks, isModel: true, fault: { code: 'refused' } }) as never,
  )
  const remedies = failures.flatMap((each) => [remedyOnPage(each, 'en'), remedyOnPage(each, 'zh')])
  expect(remedies.filter((remedy) => controls.test(remedy))).toEqual([])
})

test('the failures of a default engine and of CLIProxyAPI say what their cards lack', async () => {
  const web = await serve(() => failure(400, 'No.'))
  const page = await openPage({ proxy: web.url }, { rows: { gemini: { baseURL: web.url, apiKey: KEY } } })
  expect(await page.call('test', { ref: 'tavily' })).toMatchObject({ failure: { lacks: 'form' } })
  expect(await page.call('test', { ref: 'cpa-gemini' })).toMatchObject({ failure: { lacks: 'protocol' } })
})
