// No dsh after 0.1.0-rc.8 could be installed. The fakes here follow the source of later versions, from 0.1.7.
import { Context } from '@deepseek-ai/cordis'
import * as credentials from '@deepseek-ai/dsh-credentials-local'
import { expect, onTestFinished, test, vi } from 'vitest'
import { layered } from '../src/config/values.ts'
import * as bocha from '../src/dsh/bocha.ts'
import * as verified from '../src/dsh/verified.ts'
import { serve } from './rig/core.mjs'
import { scratch } from './rig/dsh.mjs'
import { deliveries, GATEWAY, keyOf, pageOn, SECRET } from './rig/settings-page.mjs'

const ROW = 'web-search-verified'

/** `rpc.handle` throws for plugins. They get exact routes under /api, and speak the host's envelope themselves. */
function laterConnection() {
  const routes = new Map()
  const calls = []
  const handle = () => {
    throw new Error('cannot get property "webServer" without inject')
  }
  async function call(channel, method, payload, signal) {
    calls.push(`${channel}/${method}`)
    const route = routes.get(`${channel}/${method}`)
    if (!route?.methods.includes('POST')) throw new Error('HTTP 405')
    const rpcId = crypto.randomUUID()
    const body = JSON.stringify({ type: 'client-request', rpcId, method, payload })
    const response = await route.fetch(new Request(`http://dsh.invalid${route.path}`, { method: 'POST', body, signal }))
    const envelope = await response.json()
    expect(envelope).toMatchObject({ type: 'server-response', rpcId, result: { ok: true } })
    return envelope.result
  }
  return {
    routes,
    calls,
    server: { rpc: { handle }, fetch: { register: (route) => routes.set(route.path, route) } },
    browser: { rpc: { call } },
  }
}

/** There are no sections: `update` merges into the profile's patch, and a row's fields are read through `get()`. */
async function startLaterHost(
  config,
  { web = { config: { searchProvider: { get: () => 'verified' } } }, described = undefined } = {},
) {
  const home = (process.env.DSH_HOME = scratch())
  const ctx = new Context()
  onTestFinished(() => ctx.fiber.dispose())
  const patch = { [ROW]: config, 'web-search-bocha': {} }
  const providers = new Map()
  const connection = laterConnection()
  const configure = vi.fn(() => () => {})
  const update = async (ns, values) => void (patch[ns] = layered(patch[ns], structuredClone(values)))
  const registerSearchProvider = (provider) => {
    providers.set(provider.id, provider)
    return () => providers.delete(provider.id)
  }
  ctx.provide('connection', connection.server)
  ctx.provide('settings', {
    writable: true,
    update,
    configure,
    describe: () => [{ ns: 'web', value: { searchProvider: described } }],
  })
  ctx.provide('web', { ...web, registerSearchProvider })
  await ctx.plugin(credentials.default, { dshHome: home, watch: false })
  for (const row of [verified, bocha]) {
    const fields = Object.keys(row.Config.dict).map((name) => [name, { get: () => patch[row.name][name] }])
    await ctx.plugin({ apply: (scope) => row.apply(scope, Object.fromEntries(fields)) })
  }
  await vi.waitFor(() => expect(connection.routes.size).toBeGreaterThan(0))
  const search = () => providers.get('verified').search({ query: 'query' })
  return { ...pageOn(connection.browser), ...connection, patch, configure, search }
}

test('the page finds the working route once, and sends a save only there', async () => {
  const host = await startLaterHost({})
  expect(await host.add(GATEWAY, keyOf('a'))).toEqual({ kind: 'saved' })
  await host.state()
  expect(host.calls).toEqual([
    '/web-search-verified/ping',
    ...['ping', 'save', 'state'].map((name) => `/api/${ROW}/${name}`),
  ])
  expect(host.configure).toHaveBeenCalledWith({ auto: false }, expect.anything())
})

test('a body that is no RPC request is refused', async () => {
  const { routes } = await startLaterHost({})
  const request = new Request('http://dsh.invalid/', { method: 'POST', body: 'not JSON' })
  expect((await routes.get(`/api/${ROW}/save`).fetch(request)).status).toBe(400)
})

test("saving merges into the patch, leaves the user's own lines alone, and can be taken back", async () => {
  const webs = [await serve(), await serve()]
  const engines = [{ ...GATEWAY, id: 'written', baseURL: webs[0].url, apiKey: keyOf('written') }]
  const host = await startLaterHost({ engines, pages: { concurrency: 4 } })
  await host.add({ ...GATEWAY, baseURL: webs[1].url }, keyOf('typed'))
  await host.edit('written', { model: 'mine' })
  await host.setOptions({ 'pages.timeoutMs': '30000' })
  expect(host.patch[ROW]).toMatchObject({ engines, pages: { concurrency: 4, timeoutMs: 30_000 } })
  expect(JSON.stringify(host.patch[ROW].edits)).not.toContain(SECRET)
  expect(await deliveries(host, webs)).toEqual([
    { address: webs[0].url, key: keyOf('written'), model: 'mine' },
    { address: webs[1].url, key: keyOf('typed'), model: 'm' },
  ])

  await host.remove('gateway')
  await host.undo('written')
  await host.setOptions({ 'pages.timeoutMs': '' })
  expect(await deliveries(host, webs)).toEqual([{ address: webs[0].url, key: keyOf('written'), model: 'm' }])
  expect((await host.state()).options['pages.timeoutMs']).toBe('8000')
})

test('who serves web_search is read from the config, else the settings, else the environment', async () => {
  const providerOn = async (options?) => (await (await startLaterHost({}, options)).state()).provider
  vi.stubEnv('DSH_WEB_SEARCH_PROVIDER', 'from-environment')
  onTestFinished(() => void vi.unstubAllEnvs())
  expect([
    await providerOn(),
    await providerOn({ web: {}, described: 'bocha' }),
    await providerOn({ web: {} }),
  ]).toEqual(['verified', 'bocha', 'from-environment'])
})

test('the fields that can hold a key are secret in the schema that the host shows to a browser', () => {
  const secrets = (row) => Object.keys(row.Config.dict).filter((name) => row.Config.dict[name].meta.role === 'secret')
  expect(secrets(verified)).toEqual(['engines', 'proxy', 'claims', 'edits'])
  expect(secrets(bocha)).toEqual(['apiKey', 'apiKeyEnv', 'baseURL'])
})
