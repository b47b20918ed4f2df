// The conversation on a later dsh, which cannot be installed: the pinned one is changed as the later source has it.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readProfile } from '../src/config/profile.ts'
import { proxiesOf } from '../src/config/proxies.ts'
import { WebHistory } from '../src/dsh/conversation/web-history.ts'
import { Host } from '../src/dsh/host/host.ts'
import { keepEvent, lastReplyOf, wasCutOff } from '../src/dsh/host/session.ts'
import { readCall } from '../src/dsh/stored/read.ts'
import { callTool, search } from './rig/chat-model.mjs'
import { startConversation, STORY } from './rig/conversation.mjs'
import { scratch } from './rig/dsh.mjs'
import { failure } from './rig/replies.mjs'

const { urls, query } = STORY
const sessionWith = (events?) => ({ id: 'id', header: { version: 4 }, ...(events && { snapshotEvents: () => events }) })

test.each([
  [{ postExecute() {} }, true],
  [{ setExecutor() {} }, true],
  [{}, false],
])('a tools service with %o takes the record of a card: %s', (tools, takes) => {
  expect(new Host({ get: () => tools } as never).canReplaceToolText).toBe(takes)
})

test('a failure keeps its record on any host, and names which of several queries failed', async () => {
  const { web, host, events, ask } = await startConversation()
  const answer = web.routes['/v1/responses']
  web.routes['/v1/responses'] = (request) =>
    JSON.stringify(request.json).includes('refused') ? failure(400, 'No') : answer(request)
  await ask('When?', search(query, 'refused'), 'Done.')
  const call = readCall({ args: {}, text: '', isError: true, meta: events('tool/result')[0].meta })
  expect([call.failure.code, call.failedQuery, host.model.read('tool').length]).toEqual(['engines', 'refused', 1])
})

test.each([
  ['max-tokens', true],
  ['stop', false],
])('a reply whose stream ends with %s was cut: %s', (kind, isCut) => {
  const stream = [
    { type: 'text-chunks', texts: ['See'] },
    { type: 'chunk', chunk: { type: 'finish', reason: { kind } } },
  ]
  expect(wasCutOff(sessionWith([{ type: 'assistant/message', data: { stream } }]))).toBe(isCut)
})

test("a search from Code Mode counts under the event's later name", async () => {
  const { agent, ask } = await startConversation({ codeMode: true })
  const code = `return (await tools.web_search({ queries: ['hours'] })).content`
  await ask('When?', callTool('run_code', { code, description: 'Look it up' }), 'Done.')
  const renamed = agent.session.events.map((event) => ({ ...event, type: event.type.replace('/code-', '/ptc-') }))
  const history = new WebHistory(sessionWith(renamed), undefined)
  history.catchUp()
  expect(history.addresses.permissionFor(new URL(urls.hours), 'found')).toBe(true)
})

test('where the log cannot be read at all, the events that were heard serve', async () => {
  const { agent, ask } = await startConversation()
  const { messageId } = await ask('Is https://a.example/page right?', search(query), 'Done.')
  const session = sessionWith()
  for (const event of agent.session.events) keepEvent(session, event)
  const history = new WebHistory(session, undefined)
  history.catchUp()
  const permitted = [urls.hours, 'https://a.example/page'].map((url) =>
    history.addresses.permissionFor(new URL(url), 'found'),
  )
  expect([lastReplyOf(session).id, permitted]).toEqual([messageId, [true, true]])
})

test.each([
  [{ ALL_PROXY: 'http://all:1' }, 'http://all:1/', 'http://all:1/'],
  [{ all_proxy: 'socks5://all:1', HTTP_PROXY: 'http://own:2' }, 'http://own:2/', 'socks5://all:1'],
  [{ ALL_PROXY: 'http://all:1', HTTPS_PROXY: 'http://own:2' }, 'http://all:1/', 'http://own:2/'],
  [{ ALL_PROXY: 'socks4://all:1' }, undefined, undefined],
])('the proxies of %j', (env, http, https) => {
  expect(proxiesOf(undefined, { variable: (name) => env[name] })).toEqual({ http, https, bypass: [] })
})

function profileWith(files, env) {
  const home = scratch()
  mkdirSync(join(home, 'profiles/web'), { recursive: true })
  for (const [name, text] of Object.entries<string>(files)) writeFileSync(join(home, name), text)
  return readProfile('web', { DSH_HOME: home, ...env })
}

test.each([
  [{}, 'http://file:1/'],
  [{ HTTPS_PROXY: 'http://exported:2' }, 'http://exported:2/'],
])("--dsh takes a proxy, and no endpoint, from the .env of dsh's home, with %j exported", (env, https) => {
  const profile = profileWith({ '.env': '\ufeffhttps_proxy=http://file:1\r\nBOCHA_BASE_URL=http://other\r\n' }, env)
  expect([proxiesOf(undefined, profile).https, profile.variable('BOCHA_BASE_URL')]).toEqual([https, undefined])
})

test.each([
  ['refs: { KEY: stored }', 'stored'],
  ['KEY: stored', 'exported'],
])('with the credentials %j, --dsh uses the %s key, as that dsh does', async (credentials, key) => {
  expect(await profileWith({ '.credentials.yaml': credentials }, { KEY: 'exported' }).key('KEY')).toBe(key)
})
