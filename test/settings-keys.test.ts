// A key goes only to the address that it was given for, and never to the browser or settings.yaml.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { serve } from './rig/core.mjs'
import { scratch } from './rig/dsh.mjs'
import { deliveries, faults, GATEWAY, keyOf, openPage, SECRET } from './rig/settings-page.mjs'

const [ONE, TWO, CHAT] = ['one', 'two', 'chat'].map<string>(keyOf)
const SAVED = { kind: 'saved' }
const twoServers = async () => [await serve(), await serve()]
const at = (web, more?) => ({ ...GATEWAY, baseURL: web.url, ...more })
const keysAt = async (page, webs) => {
  const sent = await deliveries(page, webs)
  return webs.map((web) => sent.filter(({ address }) => address === web.url).map(({ key }) => key))
}

test('a gateway that is renamed keeps its key when another takes its old name', async () => {
  const webs = await twoServers()
  const page = await openPage()
  await page.add(at(webs[0]), ONE)
  await page.edit('gateway', { id: 'first' })
  await page.add(at(webs[1]), TWO)
  expect(await keysAt(page, webs)).toEqual([[ONE], [TWO]])
})

test.for([
  ['my gw', 'my-gw'],
  ['网关', '中转'],
])('engines named %j each keep their own key', async ([first, second]) => {
  const webs = await twoServers()
  const page = await openPage()
  await page.add(at(webs[0], { id: first }), ONE)
  await page.add(at(webs[1], { id: second }), TWO)
  expect(await keysAt(page, webs)).toEqual([[ONE], [TWO]])
})

test("a new key for one engine changes neither the host's key nor that of an engine which shared it", async () => {
  const webs = await twoServers()
  const engines = webs.map((web, index) => at(web, { id: `e${index}`, apiKeyEnv: 'DEEPSEEK_API_KEY' }))
  const page = await openPage({ engines }, { keys: { DEEPSEEK_API_KEY: CHAT } })
  await page.edit('e0', {}, { key: ONE })
  expect(faults(await page.edit('e0', { apiKeyEnv: 'DEEPSEEK_API_KEY' }, { key: TWO }))).toEqual([
    'apiKeyEnv key-name-taken',
  ])
  expect([await keysAt(page, webs), page.credentials().DEEPSEEK_API_KEY]).toEqual([[[ONE], [CHAT]], CHAT])
})

test('a key that the page stored is replaced in place, and can be rotated in the credentials file', async () => {
  const web = await serve()
  const page = await openPage({ engines: [at(web, { apiKey: CHAT })] })
  await page.edit('gateway', {}, { key: ONE })
  await page.edit('gateway', {}, { key: ` ${TWO}，${ONE} ` })
  expect(page.credentials()).toEqual({ SEARCH_GATEWAY_API_KEY: `${TWO},${ONE}` })
  await page.ctx.credentials.set('SEARCH_GATEWAY_API_KEY', keyOf('rotated'))
  expect(await keysAt(page, [web])).toEqual([[keyOf('rotated')]])
})

test('a typed key is used where the environment sets the old one, or holds the name that it would get', async () => {
  vi.stubEnv('MY_KEY', CHAT).stubEnv('SEARCH_GATEWAY_API_KEY', CHAT)
  onTestFinished(() => void vi.unstubAllEnvs())
  const web = await serve()
  const page = await openPage({ engines: [at(web, { apiKeyEnv: 'MY_KEY' })] })
  expect((await page.engine('gateway')).keySource).toBe('env')
  await page.edit('gateway', {}, { key: ONE })
  expect(await keysAt(page, [web])).toEqual([[ONE]])
})

test("a copy keeps its address and its key when the YAML's engine gets new ones", async () => {
  const webs = await twoServers()
  const page = await openPage({}, { rows: { gemini: { baseURL: webs[0].url, apiKey: ONE } } })
  await page.edit('cpa-gemini', { model: 'mine' })
  await page.write({ baseURL: webs[1].url, apiKey: TWO }, 'gemini')
  expect(await deliveries(page, webs)).toEqual([{ address: webs[0].url, key: ONE, model: 'mine' }])
  await page.undo('cpa-gemini')
  expect(await keysAt(page, webs)).toEqual([[], [TWO]])
})

test("a copy follows a key name while the YAML uses it for the copy's address, and no longer", async () => {
  const webs = await twoServers()
  const page = await openPage({ engines: [at(webs[0], { apiKeyEnv: 'MY_KEY' })] }, { keys: { MY_KEY: CHAT } })
  await page.edit('gateway', { model: 'mine' })
  await page.ctx.credentials.set('MY_KEY', ONE)
  expect(await keysAt(page, webs)).toEqual([[ONE], []])
  await page.write({ engines: [at(webs[1], { apiKeyEnv: 'MY_KEY' })] })
  await page.ctx.credentials.set('MY_KEY', TWO)
  expect([await keysAt(page, webs), (await page.state()).problems[0].problem.code]).toEqual([[[], []], 'key-withheld'])
})

test('a key name that is cleared sends no key, or is refused where a key is needed', async () => {
  const web = await serve()
  const engines = [{ spec: 'tavily', baseURL: web.url, apiKeyEnv: 'MY_KEY' }]
  const page = await openPage({ engines }, { keys: { MY_KEY: ONE } })
  await page.edit('tavily', { apiKeyEnv: '' })
  expect(await keysAt(page, [web])).toEqual([[undefined]])
  await page.write({ engines: [at(web, { apiKeyEnv: 'MY_KEY' })] })
  expect(faults(await page.edit('gateway', { apiKeyEnv: '' }))).toEqual(['key required'])
})

test('a stored key goes to a new address only once the user has agreed, and a later key does not', async () => {
  const webs = await twoServers()
  const [home, away] = webs
  const page = await openPage({ engines: [at(home, { apiKeyEnv: 'MY_KEY' })] }, { keys: { MY_KEY: ONE } })
  const question = { kind: 'confirm', keyName: 'MY_KEY', address: away.url }
  expect(await page.edit('gateway', { baseURL: `${home.url}/v2` })).toEqual(SAVED)
  expect(await page.edit('gateway', { baseURL: away.url }, { confirmed: home.url })).toEqual(question)
  for (const call of ['detect', 'testDraft'])
    expect(await page.call(call, { fields: at(away, { id: 'other', apiKeyEnv: 'MY_KEY' }) })).toEqual(question)
  expect(away.requests).toEqual([])

  await page.edit('gateway', { baseURL: away.url }, { confirmed: away.url })
  expect(await keysAt(page, webs)).toEqual([[], [ONE]])
  await page.ctx.credentials.set('MY_KEY', TWO)
  expect(await keysAt(page, webs)).toEqual([[], []])
  await expect(page.search()).rejects.toThrow(/was given for another address/)
  expect(await page.edit('gateway', {})).toEqual(question)
  expect(await page.edit('gateway', { baseURL: home.url })).toEqual(SAVED)
  expect(await keysAt(page, webs)).toEqual([[TWO], []])
})

test.for(['apiKey', 'api_key', 'API-KEY', 'token'])('a key written as %s never reaches settings.yaml', async (name) => {
  const page = await openPage(
    {
      proxy: `http://me:${ONE}@127.0.0.1:7890`,
      engines: [{ ...GATEWAY, baseURL: `${GATEWAY.baseURL}?key=${ONE}`, [name]: ONE }],
    },
    { rows: { bocha: { [name]: ONE } } },
  )
  expect(faults(await page.edit('gateway', { model: 'newer' }))).toEqual(['baseURL key-in-address'])
  expect(await page.edit('gateway', { model: 'newer', baseURL: GATEWAY.baseURL })).toEqual(SAVED)
  expect(await page.setOptions({ ...(await page.state()).options, freshness: 'oneDay' })).toEqual(SAVED)
  const hostView = JSON.stringify(page.ctx.settings.describe({ redactSecrets: true }))
  expect(hostView + page.file('settings.yaml')).not.toContain(SECRET)
  expect(page.saved()).toMatchObject({
    freshness: 'oneDay',
    edits: { added: [{ replaces: 'gateway', model: 'newer' }] },
  })
})

test('a key that was written into settings.yaml by hand does not reach the browser through the host', async () => {
  const home = scratch()
  const sections = {
    'web-search-verified': { engines: [{ ...GATEWAY, api_key: ONE }] },
    'web-search-bocha': { key: TWO },
  }
  writeFileSync(join(home, 'settings.yaml'), JSON.stringify(sections))
  const page = await openPage({}, { home })
  expect((await page.engine('gateway')).keySource).toBe('config')
  expect(JSON.stringify(page.ctx.settings.describe({ redactSecrets: true }))).not.toContain(SECRET)
})

test('a key typed into the address or the key name is refused there', async () => {
  const page = await openPage()
  expect(faults(await page.add({ ...GATEWAY, baseURL: `${GATEWAY.baseURL}?key=${ONE}` }, TWO))).toEqual([
    'baseURL key-in-address',
  ])
  expect(faults(await page.add({ ...GATEWAY, apiKeyEnv: ONE }, TWO))).toEqual(['apiKeyEnv key-name'])
  expect(page.file('settings.yaml')).toBe('')
})
