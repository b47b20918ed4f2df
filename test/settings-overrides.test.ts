// An engine belongs to the YAML or to the page. The page says which, and reads what earlier releases stored.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { digestOf } from '../src/config/keys.ts'
import { engineAt, GOOD, serve } from './rig/core.mjs'
import { ROOT, scratch } from './rig/dsh.mjs'
import { responses } from './rig/replies.mjs'
import { deliveries, GATEWAY, keyOf, openPage, SECRET, settingsIn } from './rig/settings-page.mjs'

const KEY = keyOf('a')
const named = (id, more?) => ({ ...GATEWAY, id, apiKey: KEY, ...more })
const codes = async (page) => (await page.state()).problems.map(({ problem }) => problem.code)

function homeWith(files) {
  const home = scratch()
  mkdirSync(join(home, 'profiles/web'), { recursive: true })
  for (const [name, value] of Object.entries(files))
    writeFileSync(join(home, name), JSON.stringify(value), { mode: 0o600 })
  return home
}

test("Edit makes a whole copy in the engine's place, with its key in the credentials, and Undo drops it", async () => {
  const page = await openPage({ engines: [named('a', { maxUses: 7 }), named('b')] })
  await page.edit('a', { model: 'mine' })
  const copy = { ...GATEWAY, id: 'a', model: 'mine', maxUses: 7, replaces: 'a', apiKeyEnv: 'SEARCH_A_API_KEY' }
  expect([page.saved().edits.added, page.credentials()]).toEqual([[copy], { SEARCH_A_API_KEY: KEY }])
  await page.write({
    engines: [named('a', { model: 'theirs', verify: false }), named('b', { model: 'new' }), named('c')],
  })
  expect((await page.state()).used).toMatchObject([
    { id: 'a', model: 'mine', verify: '', owner: 'copy' },
    { id: 'b', model: 'new', owner: 'yaml' },
    { id: 'c' },
  ])
  await page.undo('a')
  expect([(await page.engine('a')).model, page.saved()]).toEqual(['theirs', {}])
})

test.for(['edit', 'remove'])('after %s, a rename in the YAML is reported until it is dismissed', async (action) => {
  const web = await serve({ '/a/v1/responses': responses('Yes.', [GOOD]) })
  const page = await openPage({ engines: [engineAt(web, 'a'), engineAt(web, 'b')] })
  await (action === 'edit' ? page.edit('b', { model: 'mine' }) : page.remove('b'))
  const { added } = page.saved().edits
  await page.write({ verify: false, engines: [engineAt(web, 'a'), engineAt(web, 'b2')] })
  await page.edit('a', { model: 'other' })
  expect((await page.state()).problems).toMatchObject([{ problem: { code: 'lost-change', ref: 'b', newIds: ['b2'] } }])
  expect((await page.search()).content).toContain('the YAML no longer has b, and now has b2')
  await page.fixAll()
  expect([await codes(page), page.saved().edits.added.slice(0, -1)]).toEqual([[], added])
})

test('an entry with no id keeps its copy when another is inserted above it', async () => {
  const { id: _, ...first } = named('')
  const page = await openPage({ engines: [first] })
  await page.edit(GATEWAY.spec, { id: 'mine', model: 'mine' })
  await page.write({ engines: [{ ...first, baseURL: 'https://new.example' }, first] })
  expect((await page.state()).used).toMatchObject([
    { id: GATEWAY.spec, baseURL: 'https://new.example', model: 'm', owner: 'yaml' },
    { id: 'mine', baseURL: GATEWAY.baseURL, model: 'mine', owner: 'copy' },
  ])
})

test.for([
  [
    { engines: [named('a'), named('idle', { baseURL: 'https://idle.example' })], order: ['a'] },
    ['idle (idle.example)'],
  ],
  [{ engines: [named('a')] }, ['exa (mcp.exa.ai)', 'tavily (api.tavily.com)']],
])('nothing is saved until the user has heard who gets the queries next: %#', async ([config, receivers]) => {
  const page = await openPage(config)
  const change = { kind: 'remove', of: await page.of('a'), agreed: [] }
  expect([await page.save(change), page.saved()]).toEqual([{ kind: 'ask', receivers }, {}])
  expect(await page.save({ ...change, agreed: receivers })).toEqual({ kind: 'saved' })
})

test('an option shows what it overrides, and follows the YAML again once undone or set back', async () => {
  const page = await openPage({ freshness: 'oneWeek', proxy: '127.0.0.1:7890', pages: { concurrency: 4 } })
  await page.setOptions({ 'freshness': 'oneDay', 'proxy': '', 'pages.timeoutMs': '30000' })
  expect((await page.state()).overrides).toEqual([
    { name: 'freshness', hidden: 'oneWeek' },
    { name: 'proxy', hidden: 'http://127.0.0.1:7890' },
    { name: 'pages.timeoutMs', hidden: '8000' },
  ])
  await page.save({ kind: 'undo-option', name: 'proxy' })
  await page.setOptions({ 'freshness': 'week', 'pages.timeoutMs': '' })
  expect(page.saved()).toEqual({})
})

test('an engine that is deleted from the YAML after a reorder is a warning, and the rest serve', async () => {
  const web = await serve({ '/b/v1/responses': responses('Yes.', [GOOD]) })
  const [a, b, c] = ['a', 'b', 'c'].map((id) => engineAt(web, id))
  const page = await openPage({ engines: [a, b] })
  await page.reorder(['b', 'a'])
  await page.write({ verify: false, engines: [c, b] })
  expect((await page.search()).content).toMatch(/Warning \(unknown-setting\).*"a" is no engine's id/)
  expect(await page.state()).toMatchObject({ used: [{ id: 'b' }, { id: 'c' }], hiddenOrder: ['c', 'b'] })
  await page.fixAll()
  await page.save({ kind: 'undo-order' })
  expect([await codes(page), await page.order(), page.saved()]).toEqual([[], ['c', 'b'], {}])
})

test("the YAML's order still names an engine that was renamed on the page, and a new engine follows it", async () => {
  const engines = [named('a'), named('b'), named('idle')]
  const page = await openPage({ engines, order: ['b', 'a'] })
  await page.edit('b', { id: 'mine' })
  await page.add(GATEWAY, KEY)
  expect([await page.order(), await codes(page)]).toEqual([['mine', 'a', 'gateway'], []])
  await page.write({ engines: [...engines, named('mine')], order: ['mine', 'b'] })
  expect([await page.order(), await codes(page)]).toEqual([['mine', 'b', 'gateway'], []])
})

test('a YAML engine that takes the id of one added on the page is shown as replaced', async () => {
  const page = await openPage()
  await page.add(GATEWAY, KEY)
  await page.write({ engines: [named('Gateway', { model: 'theirs' })] })
  expect(await page.engine('gateway')).toMatchObject({ owner: 'copy', model: 'm' })
  await page.undo('gateway')
  expect((await page.state()).used).toMatchObject([{ id: 'Gateway', model: 'theirs', keySource: 'config' }])
})

test.for([
  [{ maxSources: 'many' }, 'number'],
  [{ pages: 5 }, 'group'],
  [{ engines: { spec: 'exa' } }, 'list'],
  [{ pages: { allowHosts: ['good.corp', 'a/b'] } }, 'host'],
  [{ claims: { judge: 'model', model: 'm' } }, 'judge-required'],
  [{ order: ['gone', 'cpa-gemini'] }, 'order'],
  [{ edits: { version: 3 } }, 'edits'],
])('the page explains and fixes %j', async ([config, code]) => {
  const page = await openPage(config)
  expect((await codes(page))[0]).toBe(code)
  await page.fixAll()
  expect(await codes(page)).toEqual([])
})

test("a later version's edits are not written over by a save", async () => {
  const edits = { version: 3, engines: ['unknown'] }
  const page = await openPage({}, { home: homeWith({ 'settings.yaml': { 'web-search-verified': { edits } } }) })
  await expect(page.add(GATEWAY, KEY)).rejects.toMatchObject({ failure: { problems: [{ code: 'edits' }] } })
  expect(page.saved()).toEqual({ edits })
})

test('a broken entry is listed, and can be edited or removed', async () => {
  const page = await openPage({ engines: [named('a', { spec: 'nonsense' }), named('b'), named('b'), 'exa'] })
  expect(await codes(page)).toEqual(['spec', 'duplicate', 'group', 'spec-required'])
  await page.edit('a', { spec: GATEWAY.spec })
  const [, , twin, last] = (await page.state()).used
  await page.save({ kind: 'engine', of: twin, fields: { id: 'c' } })
  await page.remove(last.id)
  expect([await codes(page), await page.order()]).toEqual([[], ['a', 'b', 'c']])
})

describe('settings that version 0.1.0 saved', () => {
  const FIXTURE = join(ROOT, 'test/fixtures/settings-0.1.0.yaml')
  const PATCH = {
    engines: [
      {
        id: 'grok',
        spec: GATEWAY.spec,
        baseURL: 'https://api.x.ai',
        model: 'grok-old',
        apiKeyEnv: 'XAI_API_KEY',
        maxUses: 5,
      },
      { spec: 'brave', apiKey: keyOf('brave') },
      { spec: 'searxng', baseURL: 'http://127.0.0.1:8080' },
    ],
  }
  const ENGINES = [
    { id: 'bocha', baseURL: 'https://api.bocha.cn', keys: [keyOf('bocha')], freshness: 'oneMonth' },
    { id: 'grok', baseURL: 'https://api.x.ai', model: 'grok-new', maxUses: 5, keys: [keyOf('xai')] },
    { id: '网关', spec: 'openai-web-search', model: 'sonar', verify: false, keys: [keyOf('gateway')] },
    { id: 'cpa-gemini', baseURL: 'http://127.0.0.1:8317/v1', verify: true, keys: [keyOf('proxy')] },
    { id: 'brave', keys: [keyOf('brave')] },
  ]
  const openFixture = () => {
    const home = homeWith({
      'profiles/web/cordis.patch.yml': [{ id: 'web-search-verified', config: PATCH }],
      '.credentials.yaml': {
        XAI_API_KEY: keyOf('xai'),
        SEARCH_BRAVE_API_KEY: keyOf('brave'),
        SEARCH_P5DG37_API_KEY: keyOf('gateway'),
        BOCHA_API_KEY: keyOf('bocha'),
        CLIPROXY_API_KEY: keyOf('proxy'),
      },
    })
    copyFileSync(FIXTURE, join(home, 'settings.yaml'))
    return openPage(PATCH, { home })
  }

  test('open whole, unchanged by --dsh, and dsh stores them in the present format', async () => {
    const page = await openFixture()
    expect(await settingsIn(page.home)).toMatchObject({
      engines: ENGINES,
      cacheTtlMs: 0,
      pages: {
        timeoutMs: 12_000,
        allowHosts: ['wiki.corp', '10.0.0.0/8'],
        proxies: { http: 'http://127.0.0.1:7890/' },
      },
      notices: [],
    })
    expect(page.file('settings.yaml')).toBe(readFileSync(FIXTURE, 'utf8'))
    expect(await page.state()).toMatchObject({
      used: ENGINES.map(({ id }) => ({ id, keySource: 'file' })),
      unused: [{ id: 'searxng', isRemoved: true }],
      problems: [],
    })
    expect(page.saved()).toMatchObject({ edits: { version: 2, removed: ['searxng'] } })
    expect(await settingsIn(page.home)).toMatchObject({ engines: ENGINES, notices: [] })
  })

  test('keep every engine and key through the first edit, also for a profile with no patch', async () => {
    const page = await openFixture()
    await page.edit('网关', { id: 'relay' })
    const renamed = ENGINES.with(2, { ...ENGINES[2], id: 'relay' })
    expect([page.saved().engines, await settingsIn(page.home)]).toMatchObject([
      undefined,
      { engines: renamed, notices: [] },
    ])
    writeFileSync(join(page.home, 'profiles/web/cordis.patch.yml'), '[]')
    expect(await settingsIn(page.home)).toMatchObject({ engines: renamed })
  })

  test('can be removed down to the defaults, and Bocha does not come back', async () => {
    const page = await openFixture()
    for (const { id } of ENGINES) await page.remove(id)
    expect(await page.state()).toMatchObject({ isDefault: true, used: [{ id: 'exa' }, { id: 'tavily' }], problems: [] })
  })

  test('are flagged where two gateways were given one key name, until one has a key of its own', async () => {
    const webs = [await serve(), await serve()]
    const apiKeyEnv = 'SEARCH_GATEWAY_API_KEY'
    const engines = ['renamed', 'gateway'].map((id, index) => ({ ...GATEWAY, id, baseURL: webs[index].url, apiKeyEnv }))
    const home = homeWith({ 'settings.yaml': { 'web-search-verified': { engines } } })
    const page = await openPage({}, { home, keys: { [apiKeyEnv]: KEY } })
    expect(await codes(page)).toEqual(['key-shared'])
    await page.edit('renamed', {}, { key: keyOf('own') })
    expect([await codes(page), await deliveries(page, webs)]).toMatchObject([[], [{ key: keyOf('own') }, { key: KEY }]])
  })

  test("show that a removed CLIProxyAPI hides the YAML's", async () => {
    const home = homeWith({ 'settings.yaml': { 'web-search-gemini': { baseURL: '' } } })
    const page = await openPage({}, { home, rows: { gemini: { baseURL: GATEWAY.baseURL, apiKey: KEY } } })
    expect((await page.state()).unused).toMatchObject([{ id: 'cpa-gemini', owner: 'copy' }])
    await page.undo('cpa-gemini')
    expect(await page.order()).toEqual(['cpa-gemini'])
  })

  test('give up the spelled-out defaults for a new engine, and Bocha stays removed', async () => {
    const home = homeWith({ 'settings.yaml': { 'web-search-verified': { order: ['exa', 'tavily'] } } })
    const page = await openPage({}, { home, keys: { BOCHA_API_KEY: KEY } })
    await page.add(GATEWAY, KEY)
    expect(await page.order()).toEqual(['gateway'])
  })

  test('keep their key at their address, and do not get the key that the YAML later has for another', async () => {
    const webs = [await serve(), await serve()]
    const entry = (web) => ({ ...GATEWAY, baseURL: web.url, apiKeyEnv: 'MY_KEY' })
    const home = homeWith({ 'settings.yaml': { 'web-search-verified': { engines: [entry(webs[0])] } } })
    const page = await openPage({ engines: [entry(webs[0])] }, { home, keys: { MY_KEY: KEY } })
    expect(await deliveries(page, webs)).toMatchObject([{ address: webs[0].url, key: KEY }])
    await page.write({ engines: [entry(webs[1])] })
    await page.ctx.credentials.set('MY_KEY', keyOf('rotated'))
    expect([await deliveries(page, webs), await codes(page)]).toEqual([[], ['key-withheld']])
  })

  test('do not send a key that the patch gives with a new address to the old one', async () => {
    const webs = [await serve(), await serve()]
    const section = { baseURL: webs[0].url, apiKeyEnv: 'CLIPROXY_API_KEY', verify: '', model: 'mine' }
    const home = homeWith({ 'settings.yaml': { 'web-search-gemini': section } })
    const page = await openPage({}, { home, rows: { gemini: { baseURL: webs[1].url, apiKey: KEY } } })
    expect(await deliveries(page, webs)).toEqual([])
    expect((await page.engine('cpa-gemini')).owner).toBe('copy')
    await page.undo('cpa-gemini')
    expect(await deliveries(page, webs)).toMatchObject([{ address: webs[1].url, key: KEY }])
  })
})

describe('edits of version 1', () => {
  const [HOME, AWAY] = ['https://home.example', 'https://away.example']
  const [NAMED, TYPED] = [keyOf('named'), keyOf('typed')]
  const literal = { apiKey: KEY }
  const byName = { apiKeyEnv: 'MY_KEY' }
  const typedFor = (keyFor) => ({ apiKeyEnv: 'SEARCH_A_API_KEY', keyFor })
  const allowed = (key) => ({ baseURL: AWAY, keyFor: AWAY, keyDigest: digestOf([key]) })

  function openWith(written, edits) {
    const config = { engines: [{ ...GATEWAY, id: 'a', baseURL: HOME, maxUses: 7, ...written }, named('b')] }
    const home = homeWith({
      'profiles/web/cordis.patch.yml': [{ id: 'web-search-verified', config }],
      '.credentials.yaml': { MY_KEY: NAMED, SEARCH_A_API_KEY: TYPED },
      'settings.yaml': { 'web-search-verified': { edits: { version: 1, removed: ['b'], ...edits } } },
    })
    return openPage(config, { home })
  }

  test.for([
    ["the YAML's key", literal, { id: 'mine', model: 'x' }, { id: 'mine', model: 'x', baseURL: HOME, keys: [KEY] }],
    ['a named key', byName, { model: 'x' }, { baseURL: HOME, keys: [NAMED] }],
    ['a typed key', literal, typedFor(HOME), { baseURL: HOME, keys: [TYPED] }],
    ['a typed key for an address that the YAML has left', {}, typedFor(AWAY), { baseURL: HOME, keys: [] }],
    ['a key that was allowed elsewhere', literal, allowed(KEY), { baseURL: AWAY, keys: [KEY] }],
    ['a named key that was allowed elsewhere', byName, allowed(NAMED), { baseURL: AWAY, keys: [NAMED] }],
    ['a key that has changed since', literal, allowed('other'), { baseURL: AWAY, keys: [] }],
    ['a named key that was never allowed', byName, { baseURL: AWAY }, { baseURL: AWAY, keys: [] }],
  ] as const)('%s goes where it went, before and after dsh stores the copy', async ([, written, change, expected]) => {
    const page = await openWith(written, { changed: [{ ref: 'a', ...change }] })
    const engines = [{ maxUses: 7, ...expected }]
    expect([await settingsIn(page.home), page.saved().edits.version]).toMatchObject([{ engines }, 1])
    await page.state()
    expect(page.saved().edits).toMatchObject({ version: 2, changed: [], added: [{ replaces: 'a' }], removed: ['b'] })
    expect(await settingsIn(page.home)).toMatchObject({ engines })
    expect(page.file('settings.yaml')).not.toContain(SECRET)
  })

  test('a change stays as it is where its address holds a key, or where its engine is gone', async () => {
    const baseURL = `${HOME}/?key=${KEY}`
    const changed = [
      { ref: 'gone', model: 'y' },
      { ref: 'a', model: 'x' },
    ]
    const page = await openWith({ baseURL }, { changed })
    expect(await codes(page)).toEqual(['lost-change'])
    expect(page.saved().edits).toMatchObject({ version: 2, added: [], changed })
    expect(await settingsIn(page.home)).toMatchObject({ engines: [{ model: 'x', baseURL: `${HOME}?key=${KEY}` }] })
  })
})
