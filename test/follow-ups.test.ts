// Which turns of a dsh conversation have their reply checked.
import { describe, expect, test } from 'vitest'
import { callTool, search } from './rig/chat-model.mjs'
import { GOOD_REPLY, startConversation, STORY, verdictsOf } from './rig/conversation.mjs'
import { hang } from './rig/web.mjs'

const { urls, query } = STORY
const SEARCH = search(query)
const WRONG = `The new reading room has 300 seats ([library](${urls.hours})).`
const PASTED = `Sum up ${urls.hours}`

/** The host's `web_fetch`, with a provider that gives every page this status. */
async function withHostFetch(statusCode) {
  const conversation = await startConversation({ fetch: true })
  conversation.host.ctx.web.registerFetchProvider({
    id: 'test',
    available: () => true,
    fetch: async ({ url }) => ({ url, statusCode, body: { kind: 'text', content: 'Text.' }, truncated: false }),
  })
  return conversation
}

describe('a wrong figure is corrected once, and a good reply is only marked,', () => {
  async function expectBoth(ask, prompt, ...steps) {
    const wrong = await ask(prompt, ...steps, WRONG, GOOD_REPLY)
    const good = await ask(prompt, ...steps, GOOD_REPLY)
    expect([wrong.corrections.length, wrong.mark.corrected]).toEqual([1, true])
    expect([good.corrections, good.mark.coverage]).toEqual([[], { examined: 2, total: 2 }])
  }

  test('in a follow-up, also after a restart', async () => {
    const { host, agent, ask } = await startConversation()
    await ask('When?', SEARCH, 'Done.')
    await expectBoth(ask, 'And the seats?')
    await expectBoth((await host.open({ seed: agent.session.events })).ask, 'Again?')
  })

  test('after read_page of a pasted address, and in a follow-up to that', async () => {
    const { ask } = await startConversation()
    await expectBoth(ask, PASTED, callTool('read_page', { url: urls.hours }))
    await expectBoth(ask, 'And the seats?')
  })

  test("after the host's web_fetch of an address that no search listed, and in a follow-up to that", async () => {
    const { ask } = await withHostFetch(200)
    await expectBoth(ask, 'When?', callTool('web_fetch', { url: urls.hours }))
    await expectBoth(ask, 'And the seats?')
  })
})

describe('a turn costs no request and gets no mark', () => {
  async function expectLeftAlone({ web, model, ask }, prompt, ...steps) {
    const before = [web.requests.length, model.asides.length]
    expect(await ask(prompt, ...steps)).toMatchObject({ corrections: [], mark: undefined })
    expect([web.requests.length, model.asides.length]).toEqual(before)
  }

  test('where nothing was ever searched or read', async () => {
    await expectLeftAlone(await startConversation(), PASTED, WRONG)
  })

  test.each([
    ['no link', 'I have renamed the function.'],
    ['only other links', 'See [the docs](https://docs.example/api/rename).'],
    ['a found address in code alone', `Run \`curl ${urls.hours}\`.`],
  ])('after a search, where its reply has %s', async (_, reply) => {
    const conversation = await startConversation({ config: { cacheTtlMs: 0 } })
    await conversation.ask('When?', SEARCH, 'Done.')
    await expectLeftAlone(conversation, 'Now the code.', reply)
  })

  test('where its only reading was refused or failed', async () => {
    const conversation = await withHostFetch(404)
    await expectLeftAlone(conversation, 'When?', callTool('read_page', { url: urls.hours }), WRONG)
    await expectLeftAlone(conversation, 'When?', callTool('web_fetch', { url: urls.hours }), WRONG)
  })
})

describe('a summary that links nothing', () => {
  const steps = [callTool('read_page', { url: urls.hours }), 'The room has 300 seats. Bring a warm coat.']

  test('is held against the page that was read, and marked, and nobody is sent back', async () => {
    const { corrections, mark } = await (await startConversation()).ask(PASTED, ...steps)
    expect([corrections, mark.coverage]).toEqual([[], { examined: 1, total: 2 }])
    expect(mark.entries[0]).toMatchObject({ finding: 'conflict', sources: [{ url: urls.hours }] })
  })

  test('gets no mark without the model judge', async () => {
    const { ask } = await startConversation({ config: { claims: { judge: 'text' } } })
    expect((await ask(PASTED, ...steps)).mark).toBeUndefined()
  })
})

test('a mistake in an engine does not stop the check of a turn that only read', async () => {
  const { ask } = await startConversation({ moreEngines: [{ id: 'broken', spec: 'no-such-spec' }] })
  const { corrections } = await ask(PASTED, callTool('read_page', { url: urls.hours }), WRONG, GOOD_REPLY)
  expect([corrections.length, corrections[0].content[0].text]).toEqual([1, expect.stringContaining('120 seats')])
})

test('while the model judges the page can see that, and Stop leaves the verdicts of the words', async () => {
  const { host, model, agent, ask } = await startConversation()
  model.aside = hang
  const turn = ask('When?', SEARCH, WRONG)
  const progress = () => host.call('progress', { job: `${agent.session.id}/reply` })
  await expect.poll(progress, { timeout: 20_000 }).toContainEqual({ stage: 'judging', done: 0, total: 1 })
  agent.cancel({ kind: 'user' })
  const { end, corrections, mark } = await turn
  expect([end, corrections, verdictsOf(mark)]).toEqual(['aborted', [], [['live', undefined, 'conflict']]])
  expect(await progress()).toEqual([])
})

test('a mark lists the problems first, then what is to check', async () => {
  const { ask } = await startConversation({ config: { replies: 'mark', claims: { judge: 'text' } } })
  const toCheck = `Readers can now study for 37 more hours a month ([library](${urls.hours})).`
  const { mark } = await ask('When?', SEARCH, `${GOOD_REPLY} ${toCheck} ${WRONG}`)
  expect(mark.entries.map(({ finding }) => finding)).toEqual(['conflict', 'to-check', 'supported', 'supported'])
})

test('a link that could not be opened stays one from no search, and can be tried again', async () => {
  const parking = 'https://parks.example/guide/parking'
  const { web, host, ask } = await startConversation({ config: { replies: 'mark', cacheTtlMs: 0 } })
  const { messageId } = await ask('When?', SEARCH, `Parking is free ([guide](${parking})).`)
  web.routes[parking] = { status: 503 }
  const failed = (await host.call('openLinks', { messageId })).mark
  expect([failed.unopened, failed.links[0].failedTry.reason]).toEqual([1, 'HTTP 503'])
  web.routes[parking] = { status: 404 }
  const { mark } = await host.call('openLinks', { messageId })
  expect([mark.unopened, mark.links[0].source.status, mark.links[0].failedTry]).toEqual([0, 'dead', undefined])
})

test('a turn whose search is stopped is logged as ended', async () => {
  const { web, agent, ask } = await startConversation()
  web.routes['/v1/responses'] = () => void agent.cancel({ kind: 'user' })
  expect((await ask('When?', SEARCH)).end).toBe('aborted')
})

test('a reading that is stopped says so', async () => {
  const { web, agent, events, ask } = await startConversation()
  web.routes[urls.hours] = () => void agent.cancel({ kind: 'user' })
  await ask(PASTED, callTool('read_page', { url: urls.hours }))
  expect(JSON.stringify(events('tool/result')[0].message)).toContain('The reading was stopped')
})
