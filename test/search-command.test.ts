// `/search-check`, through dsh's own command service.
import { expect, test } from 'vitest'
import { startConversation } from './rig/conversation.mjs'
import { engineAt, serve } from './rig/core.mjs'
import { failure, responses } from './rig/replies.mjs'

async function withTwoEngines(secondReply) {
  const web = await serve({ '/second/v1/responses': secondReply })
  return startConversation({ moreEngines: [engineAt(web, 'second')] })
}

test('each engine is tested, and a remedy names the control on the settings page', async () => {
  const { command } = await withTwoEngines(responses('From memory.', [], { searched: false }))
  const { kind, text } = await command('/search-check')
  expect(kind).toBe('error')
  expect(text).toMatch(/^PASS {2}sample-gateway.*1 verified.*\nFAIL {2}second {2}did not search.*Web search.*“Detect”/s)
  expect(text).not.toMatch(/baseURL|verified-search/)
})

test.each([[' Sample-Gateway '], ['verified:sample-gateway']])('it tests only the engine "%s"', async (id) => {
  const { command } = await withTwoEngines(failure(401, 'No'))
  expect(await command(`/search-check ${id}`)).toEqual({ kind: 'success', text: expect.not.stringContaining('second') })
})

test('a name that no engine has gets the names in use', async () => {
  const { command } = await withTwoEngines(failure(401, 'No'))
  expect((await command('/search-check third')).text).toContain('sample-gateway, second')
})

test("it speaks the page's language, in its description too", async () => {
  const { host, agent, command } = await withTwoEngines(failure(401, '401'))
  await host.call('language', { language: 'zh' })
  const { text } = await command('/search-check')
  expect(text.replace(/sample-gateway|second|HTTP|API/g, '')).not.toMatch(/[a-z]{3}/i)
  expect(host.ctx.commands.list(agent)).toMatchObject([{ description: expect.stringContaining('搜索引擎') }])
})

test('while one engine keeps it waiting, the page can see that, and what the others gave', async () => {
  const answer = Promise.withResolvers()
  const { host, events, command } = await withTwoEngines(() => answer.promise)
  const done = command('/search-check')
  const soFar = async () => (await host.call('checkProgress', { commandId: events('command/run')[0].commandId })).text
  await expect
    .poll(soFar, { timeout: 20_000 })
    .toMatch(/^PASS +sample-gateway.*\nWAIT +second +Sending… \d+ s of at most 55/s)
  answer.resolve(failure(401, 'No'))
  expect((await done).text).toContain('FAIL  second')
})

test('Stop ends it, and keeps what the other engines gave', async () => {
  const { host, events, command } = await withTwoEngines(() => undefined)
  const done = command('/search-check')
  const { commandId } = events('command/run')[0]
  const soFar = async () => (await host.call('checkProgress', { commandId })).text
  await expect.poll(soFar, { timeout: 20_000 }).toMatch(/^PASS/)
  await host.call('stopCheck', { commandId })
  expect((await done).text).toMatch(/^PASS +sample-gateway.*\nThe check was stopped\.$/)
  expect((await host.call('checkProgress', { commandId })).isLost).toBe(false)
})

test('a check that this dsh has not started was lost in a restart', async () => {
  const { host } = await withTwoEngines(() => undefined)
  expect(await host.call('checkProgress', { commandId: 'earlier' })).toEqual({ text: '', isLost: true })
})
