// The page stores only what was changed there, shows what it overrides, and can mend what the YAML gets wrong.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { engineAt, GOOD, serve } from './rig/core.mjs'
import { ROOT, scratch } from './rig/dsh.mjs'
import { responses } from './rig/replies.mjs'
import { deliveries, GATEWAY, keyOf, openPage, settingsIn } from './rig/settings-page.mjs'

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

test('after an edit on the page, the YAML still decides everything else', async () => {
  const page = await openPage({ engines: [named('a'), named('b')] })
  await page.edit('a', { model: 'mine' })
  await page.write({
    engines: [named('a', { model: 'theirs', verify: false }), named('b', { model: 'new' }), named('c')],
  })
  expect((await page.state()).used).toMatchObject([
    { id: 'a', model: 'mine', verify: 'false', overrides: [{ name: 'model', hidden: 'theirs' }] },
    { id: 'b', model: 'new', overrides: [] },
    { id: 'c' },
  ])
  await page.undo('a')
  expect([(await page.engine('a')).model, page.saved()]).toEqual(['theirs', {}])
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
  await page.mendAll()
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

test('a YAML engine that takes the id of one added on the page is shown as overridden', async () => {
  const page = await openPage()
  await page.add(GATEWAY, KEY)
  await page.write({ engines: [named('Gateway', { model: 'theirs' })] })
  expect((await page.engine('gateway')).overrides.map(({ name }) => name)).toEqual(['id', 'model', 'key'])
  await page.undo('gateway')
  expect((await page.state()).used).toMatchObject([{ id: 'Gateway', model: 'theirs', keySource: 'config' }])
})

test.for([
  [{ maxSources: 'many' }, 'number'],
  [{ pages: 5 }, 'group'],
  [{ engines: { spec: 'exa' } }, 'list'],
  [{ pages: { allowHosts: ['good.corp', 'a/b'] } }, 'host'],
  [{ engines: [named('a', { maxUses: 0 })] }, 'number'],
  [{ claims: { judge: 'model', model: 'm' } }, 'judge-required'],
  [{ order: ['gone', 'cpa-gemini'] }, 'order'],
  [{ edits: { version: 2 } }, 'edits'],
])('the page explains and mends %j', async ([config, code]) => {
  const page = await openPage(config)
  expect((await codes(page))[0]).toBe(code)
  await page.mendAll()
  expect(await codes(page)).toEqual([])
})

test("a later version's edits are not written over by a save", async () => {
  const edits = { version: 2, engines: ['unknown'] }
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

  test('open whole, and looking at them changes nothing', async () => {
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
    expect(await page.state()).toMatchObject({
      used: ENGINES.map(({ id }) => ({ id, keySource: 'file' })),
      unused: [{ id: 'searxng', isRemoved: true }],
      problems: [],
    })
    expect((await page.engine('grok')).overrides).toEqual([{ name: 'model', hidden: 'grok-old' }])
    expect(page.file('settings.yaml')).toBe(readFileSync(FIXTURE, 'utf8'))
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
    expect((await page.state()).unused).toMatchObject([{ overrides: [{ name: 'baseURL' }, { name: 'key' }] }])
    await page.undo('cpa-gemini')
    expect(await page.order()).toEqual(['cpa-gemini'])
  })

  test('give up the spelled-out defaults for a new engine, and Bocha stays removed', async () => {
    const home = homeWith({ 'settings.yaml': { 'web-search-verified': { order: ['exa', 'tavily'] } } })
    const page = await openPage({}, { home, keys: { BOCHA_API_KEY: KEY } })
    await page.add(GATEWAY, KEY)
    expect(await page.order()).toEqual(['gateway'])
  })

  test('do not send a key that the patch gives with a new address to the old one', async () => {
    const webs = [await serve(), await serve()]
    const section = { baseURL: webs[0].url, apiKeyEnv: 'CLIPROXY_API_KEY', verify: '', model: 'mine' }
    const home = homeWith({ 'settings.yaml': { 'web-search-gemini': section } })
    const page = await openPage({}, { home, rows: { gemini: { baseURL: webs[1].url, apiKey: KEY } } })
    expect(await deliveries(page, webs)).toEqual([])
    expect((await page.engine('cpa-gemini')).overrides.map(({ name }) => name)).toEqual(['baseURL', 'model', 'key'])
    await page.undo('cpa-gemini')
    expect(await deliveries(page, webs)).toMatchObject([{ address: webs[1].url, key: KEY }])
  })
})
