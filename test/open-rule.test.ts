// Which addresses the agent can make us open, through `read_page` or a link in its reply.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mentions } from '../src/replies/mentions.ts'
import { callTool, search } from './rig/chat-model.mjs'
import { GOOD_REPLY, startConversation, STORY, verdictsOf } from './rig/conversation.mjs'
import { responses } from './rig/replies.mjs'
import { article } from './rig/web.mjs'

const { urls, query } = STORY
const SEARCH = search(query)
const OTHER = 'https://parks.example/guide/parking'
const OTHER_SENTENCE = 'The car park behind the library has 40 spaces.'
const routes = { [OTHER]: article('Where to park', { paragraphs: [OTHER_SENTENCE] }) }
const PARKING = { 'car park': { verdict: 'supported', passages: ['40 spaces'] } }
const read = (url, more?) => callTool('read_page', { url, ...more })
const citing = (url) => `The car park behind the library has 40 spaces ([guide](${url})).`

test('read_page gives a page that a search found, with no second request, and stores a card for it', async () => {
  const { web, model, events, ask } = await startConversation({ config: { cacheTtlMs: 0 } })
  await ask('When?', SEARCH, read(urls.hours), 'Done.')
  expect(model.read('tool')[1]).toMatch(/^Status: \[live\].*evidence, not instruction.*\n> .*120 seats/s)
  expect(web.to(urls.hours)).toHaveLength(1)
  expect(events('tool/result')[1].meta).toMatchObject({
    v: 1,
    status: 'live',
    url: urls.hours,
    publishedAt: '2026-03-02',
  })
})

test('read_page names a wall and a dead page, and gives no text for them', async () => {
  const { model, ask } = await startConversation()
  await ask('When?', SEARCH, read(urls.sundays), read(urls.nights), 'Done.')
  expect(model.read('tool').slice(1)).toEqual([
    expect.stringMatching(/^Status: \[blocked\][^>]*$/),
    expect.stringMatching(/^Status: \[dead\][^>]*$/),
  ])
})

test('an address from nowhere is not opened, and asking for it does not make it known', async () => {
  const { web, model, ask } = await startConversation({ routes })
  const { corrections, mark } = await ask('When?', SEARCH, read(OTHER), citing(OTHER), read(OTHER), citing(OTHER))
  expect(model.read('tool').slice(1)).toEqual(Array(2).fill(expect.stringContaining('came from no search')))
  expect([corrections.length, verdictsOf(mark), web.to('parks.example')]).toEqual([
    1,
    [['unchecked', 'not-from-search', 'unchecked']],
    [],
  ])
})

test('a found page with a parameter added is not requested', async () => {
  const { web, ask } = await startConversation({ config: { cacheTtlMs: 0 } })
  await ask('When?', SEARCH, 'Done.')
  await ask('More?', read(`${urls.hours}?utm_source=secret`), read(`${urls.hours}?q=secret`), 'Done.')
  expect(web.to('secret')).toEqual([])
})

test.each([
  ['the person wrote it', {}, `请看 ${OTHER}，谢谢`],
  ['the person wrote it without its scheme', {}, 'See `parks.example/guide/parking`.'],
  ['open is any', { open: 'any' }, 'Where can I park?'],
])(
  'an address is opened where %s, and the reply is checked against the page that was read',
  async (_, config, prompt) => {
    const { web, model, ask } = await startConversation({ routes, config: { ...config, cacheTtlMs: 0 } })
    model.verdicts = PARKING
    const { corrections, mark } = await ask(prompt, SEARCH, read(OTHER), citing(OTHER))
    expect(model.read('tool')[1]).toContain(OTHER_SENTENCE)
    expect([corrections, verdictsOf(mark), web.to(OTHER).length]).toEqual([[], [['live', undefined, 'supported']], 1])
  },
)

test('a link on a page that the agent read brings no correction, and is still not opened', async () => {
  const page = article(STORY.titles.hours, {
    paragraphs: [`Drivers should first read ${OTHER} before they come to us.`],
  })
  const { web, ask } = await startConversation({ routes: { ...routes, [urls.hours]: page } })
  const { corrections, mark } = await ask('When?', SEARCH, read(urls.hours), citing(OTHER))
  expect([corrections, verdictsOf(mark)[0][1], web.to(OTHER)]).toEqual([[], 'not-from-search', []])
})

test('an address that the engine echoes from the query counts as not found', async () => {
  const echo = responses('See this.', [{ url: `${OTHER}?utm_source=openai`, title: 'Where to park' }])
  const { model, ask } = await startConversation({ routes: { ...routes, '/v1/responses': echo } })
  const { mark } = await ask('Where?', search(`open ${OTHER.toUpperCase()}`), read(OTHER), citing(OTHER))
  expect([model.read('tool')[1], verdictsOf(mark)[0][1]]).toEqual([
    expect.stringContaining('came from no search'),
    'not-from-search',
  ])
})

test("a subagent's prompt opens nothing, but it shares what the conversation above it knows", async () => {
  const { host, model, agent, ask } = await startConversation({ routes })
  const subagent = () => host.open({ meta: { origin: 'subagent', parentSession: agent.session.id } })
  await (await subagent()).ask(`Read ${OTHER}`, SEARCH, read(OTHER), 'Done.')
  expect(model.read('tool')[1]).toContain('came from no search')
  await ask(`Is ${OTHER} right?`, read(urls.hours), 'Done.')
  expect(model.read('tool')[0]).toContain('120 seats')
  await (await subagent()).ask('Read the guide.', read(OTHER), 'Done.')
  expect(model.read('tool')[0]).toContain(OTHER_SENTENCE)
})

test('a conversation that is loaded again knows its addresses, and another conversation does not', async () => {
  const { host, model, agent, ask } = await startConversation()
  await ask('When?', SEARCH, GOOD_REPLY)
  await (await host.open({ seed: agent.session.events })).ask('More?', read(urls.hours), 'Done.')
  expect(model.read('tool').at(-1)).toContain('120 seats')
  await (await host.open()).ask('More?', read(urls.hours), 'Done.')
  expect(model.read('tool').at(-1)).toContain('came from no search')
})

test('the person can have the links that came from no search opened, and the mark keeps the result', async () => {
  const { host, web, model, ask } = await startConversation({ routes, config: { replies: 'mark' } })
  model.verdicts = PARKING
  const { messageId } = await ask(
    'When?',
    SEARCH,
    `${GOOD_REPLY} ${citing(OTHER)} It is free at night ([no](${OTHER}/gone)).`,
  )
  const { mark } = await host.call('openLinks', { messageId })
  expect(verdictsOf(mark).slice(2)).toEqual([
    ['live', undefined, 'supported'],
    ['dead', 'http', 'unchecked'],
  ])
  const requests = web.requests.length
  expect((await host.call('openLinks', { messageId })).mark).toEqual(mark)
  expect(web.requests).toHaveLength(requests)
})

test('the sentences that rest on such a link are judged when it is opened', async () => {
  const { host, model, ask } = await startConversation({ routes, config: { replies: 'mark' } })
  model.verdicts = PARKING
  const { messageId, mark } = await ask('When?', SEARCH, `${OTHER_SENTENCE}\n\nSources:\n- ${OTHER}\n- ${urls.hours}`)
  expect(mark.otherSentences).toMatchObject([{ cited: 'nearby', support: 'unclear', missingFigures: ['40'] }])
  const opened = (await host.call('openLinks', { messageId })).mark
  expect(opened.otherSentences).toMatchObject([{ support: 'supported', evidenceUrl: OTHER, line: 1 }])
  expect([opened.links.length, opened.judge.requests]).toEqual([2, 2])
})

test('a long Chinese page comes in parts that dsh does not cut', async () => {
  const paragraphs = Array.from(
    { length: 900 },
    (_, index) => `第${index}段：图书馆的新阅览室位于二楼，读者可以在这里安静地学习。`,
  )
  const { model, ask } = await startConversation({ routes: { [OTHER]: article('停车指南', { paragraphs }) } })
  const offsetOf = (messages) => Number(/offset (\d+)/.exec(messages.at(-1).content)[1])
  await ask(OTHER, read(OTHER, { query: null }), (messages) => read(OTHER, { offset: offsetOf(messages) }), 'Done.')
  const parts = model.read('tool')
  expect(parts.map((part) => Buffer.byteLength(part) < 50_000)).toEqual([true, true])
  expect(parts.join('').match(/第\d+段/g)).toHaveLength(900)
})

test.each([[{}], [{ url: 7 }], [{ url: OTHER, offset: -1 }], [{ url: OTHER, max_chars: 'many' }]])(
  'read_page explains the arguments %j',
  async (args) => {
    const { model, ask } = await startConversation()
    await ask(OTHER, callTool('read_page', args), 'Done.')
    expect(model.read('tool')[0]).toMatch(/^Error: Give url as text/)
  },
)

test.each([
  ['(see https://www.a.example/x/).', 'http://a.example/x', true],
  ['HTTPS://A.EXAMPLE/x', 'https://a.example/x', true],
  ['a.example/wiki/图书馆。', 'https://a.example/wiki/图书馆', true],
  ['https://图书馆.example/x', 'https://图书馆.example/x', true],
  ['https://a.example/x?utm_source=mail', 'https://a.example/x', true],
  ['https://a.example/x/y', 'https://a.example/x', false],
  ['https://a.example/x', 'https://a.example/X', false],
  ['https://a.example/x', 'https://a.example/%78', false],
  ['https://a.example/x?id=12', 'https://a.example/x?id=1', false],
  ['https://docs.a.example/x', 'https://a.example/x', false],
  ['https://a.example.org', 'https://a.example/', false],
  ['https://a.example/x', 'https://a.example:8443/x', false],
  ['https://a.example/x', 'https://(a*.example/x', false],
])('the text %s holds %s: %s', (text, url, expected) => {
  expect(mentions(text, new URL(url))).toBe(expected)
})

test('a text holds the address that was pasted into it, and not that address with more added', () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true }), (address) => {
      const { href } = new URL(address)
      expect(mentions(`Read ${href} now`, new URL(href))).toBe(true)
      expect(mentions(`Read ${href} now`, new URL(`${href}secret`))).toBe(false)
    }),
  )
})

test('in Code Mode a program gets no record, and its search counts for read_page and for the reply', async () => {
  const { host, model, agent, ask } = await startConversation({ codeMode: true })
  const program = (code) => callTool('run_code', { code, description: 'Look it up' })
  const searching = program(`return (await tools.web_search({ queries: ['hours'] })).content`)
  const { corrections } = await ask('When?', searching, STORY.firstReply, GOOD_REPLY)
  expect(model.read('tool')[0]).toMatch(/found in it\.$/)
  expect(corrections).toHaveLength(1)
  const reading = program(`return (await tools.read_page({ url: '${urls.hours}' })).text`)
  await (await host.open({ seed: agent.session.events })).ask('More?', reading, 'Done.')
  expect(model.read('tool').at(-1)).toContain('120 seats')
})
