// The check of the agent's reply, in dsh's own agent loop.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import * as bochaRow from '../src/dsh/bocha.ts'
import { cutOff, search } from './rig/chat-model.mjs'
import { GOOD_REPLY, startConversation, STORY, verdictsOf } from './rig/conversation.mjs'
import { KEY } from './rig/core.mjs'
import { bocha, responses } from './rig/replies.mjs'
import { silentFor } from './rig/time.mjs'
import { hang } from './rig/web.mjs'

const { urls, titles, query } = STORY
const SEARCH = search(query)
const INVENTED = 'https://library.example/visit/parking'
const textOf = ([correction]) => correction.content[0].text

test('a good reply on held pages is marked, with no further request, and by words alone no further model call', async () => {
  const { web, model, ask } = await startConversation({ config: { cacheTtlMs: 0, claims: { judge: 'text' } } })
  let requestsBefore
  const { corrections, mark, end } = await ask('When?', SEARCH, () => {
    requestsBefore = web.requests.length
    return GOOD_REPLY
  })
  expect([corrections, end, web.requests.length, model.requests.length, model.asides]).toEqual([
    [],
    'completed',
    requestsBefore,
    2,
    [],
  ])
  expect(mark.links.map(({ source }) => source.claims[0])).toMatchObject([
    { support: 'supported', evidence: expect.stringContaining('8:00 to 22:00') },
    { support: 'supported', evidence: expect.stringContaining('120 seats') },
  ])
})

test.each([
  ['a dead link', `It never closes ([news](${urls.nights})).`, `Dead link: ${urls.nights} (HTTP 404)`],
  ['a false title', `See [${titles.budget}](${urls.budget}).`, 'titled "Ten soups for a cold evening'],
  [
    'a page that the search found mismatched',
    `The council has doubled the money for libraries this year ([source](${urls.budget})).`,
    'A good stock',
  ],
  ['a wrong figure', `The new reading room has 300 seats ([library](${urls.hours})).`, 'has 120 seats'],
  ['a found page with an invented parameter', `See [this](${urls.hours}?page=2).`, 'Unfounded link'],
  ['a deep link from nowhere', `Parking is free ([parking](${INVENTED})).`, `Unfounded link: ${INVENTED}`],
])('the agent is sent back for %s', async (_, reply, named) => {
  const { web, model, ask } = await startConversation()
  const { corrections, mark } = await ask('When?', SEARCH, reply, GOOD_REPLY)
  expect(corrections).toMatchObject([{ source: { kind: 'plugin', plugin: 'dsh-web-search-verified' } }])
  expect(model.read('user').at(-1)).toContain(named)
  expect(textOf(corrections)).toContain('whole answer again')
  expect([mark.corrected, web.to(INVENTED)]).toEqual([true, []])
})

test.each([
  ['a blocked page', `It opens on Sundays ([forum](${urls.sundays})).`, 'bot-challenge'],
  ['a sentence that the page does not mention', `Penguins nest on volcanic cliffs ([page](${urls.hours})).`, undefined],
  ['a mismatched page under its real title', `[${STORY.otherPage.title}](${urls.budget})`, 'title-matches'],
  ['a home page from nowhere', 'Ask [the council](https://council.example/).', 'not-from-search'],
  ["a server on the person's machine", 'Open [the app](http://localhost:3000/admin/login).', 'local-name'],
  ['a reply that the token limit cut', cutOff(`See [parking](${INVENTED}) and`), 'not-from-search'],
])('the agent is not sent back for %s', async (_, reply, reasonCode) => {
  const { ask } = await startConversation()
  const { corrections, mark } = await ask('When?', SEARCH, reply)
  expect([corrections, mark.links[0].source.reasonCode]).toEqual([[], reasonCode])
})

test.each([
  ['bare, with Chinese glued to it', `The new reading room has 120 seats，见${urls.hours}了解详情。`],
  ['with a fragment and a final slash', `The new reading room has 120 seats ([room](${urls.hours}/#room)).`],
  ['in a numbered list of sources', `The new reading room has 120 seats [1].\n\n[1] ${titles.hours}. ${urls.hours}`],
  ['in a table', `| fact | source |\n|---|---|\n| The new reading room has 120 seats | [library](${urls.hours}) |`],
  ['beside code', `The new reading room has 120 seats ([room](${urls.hours})).\n\n~~~\ncurl ${INVENTED}\n~~~`],
])('a found page that is cited %s is known, and costs no request', async (_, reply) => {
  const { web, ask } = await startConversation({ config: { cacheTtlMs: 0 } })
  const { corrections, mark } = await ask('When?', SEARCH, reply)
  const evidence = mark.links.map(({ source }) => source.claims[0].evidence)
  expect([corrections, evidence, web.to(urls.hours).length]).toEqual([[], [expect.stringContaining('120 seats')], 1])
})

test('the agent is sent back once in a turn, and once more in the next', async () => {
  const { model, ask } = await startConversation()
  const stubborn = [SEARCH, STORY.firstReply, SEARCH, STORY.firstReply, STORY.firstReply]
  const first = await ask('When?', ...stubborn)
  expect([first.corrections.length, model.requests.length, first.end]).toEqual([1, 4, 'completed'])
  expect(verdictsOf(first.mark).slice(1)).toEqual([
    ['live', undefined, 'conflict'],
    ['dead', 'http', 'unchecked'],
  ])
  expect((await ask('Again?', ...stubborn)).corrections).toHaveLength(1)
})

test.each([
  ['mark', true],
  ['off', false],
])('with replies: %s the agent is never sent back', async (replies, isMarked) => {
  const { ask } = await startConversation({ config: { replies } })
  const { corrections, mark } = await ask('When?', SEARCH, STORY.firstReply)
  expect([corrections, mark !== undefined]).toEqual([[], isMarked])
})

test('a page that an earlier turn found is fetched again', async () => {
  const { web, ask } = await startConversation({ config: { cacheTtlMs: 0 } })
  await ask('When?', SEARCH, 'Done.')
  web.routes['/v1/responses'] = responses('Nothing more.')
  const fetchedBefore = web.to(urls.hours).length
  const { mark } = await ask('And?', search('more'), GOOD_REPLY)
  expect([verdictsOf(mark)[0], web.to(urls.hours).length]).toEqual([
    ['live', undefined, 'supported'],
    fetchedBefore + 1,
  ])
})

test.each([['found'], ['any']])('pages of an engine with verify: false stay unopened, with open: %s', async (open) => {
  const { web, ask } = await startConversation({ engine: { verify: false }, config: { open } })
  const { corrections, mark } = await ask('When?', SEARCH, STORY.firstReply)
  expect([corrections, web.to('.example')]).toEqual([[], []])
  expect(mark.links.map(({ source }) => source.reasonCode)).toEqual(Array(3).fill('verification-off'))
})

test.each([
  [undefined, 0],
  [true, 1],
])('under the provider bocha with verify: %s there are %i corrections', async (verify, count) => {
  const { ask } = await startConversation({
    provider: 'bocha',
    routes: { '/v1/web-search': bocha([{ url: urls.hours, title: titles.hours, snippet: 'From Bocha.' }]) },
    rows: (web) => [[bochaRow, { baseURL: web.url, apiKey: KEY, verify }]],
  })
  const { corrections, mark } = await ask('When?', SEARCH, STORY.firstReply, GOOD_REPLY)
  expect([corrections.length, mark !== undefined]).toEqual([count, count > 0])
})

describe('the check never fails a turn', () => {
  test('where the mark cannot be stored, which is logged', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(() => log.mockRestore())
    const { host, ask } = await startConversation()
    writeFileSync(join(host.home, 'web-search-verified'), 'a file in place of the folder')
    expect(await ask('When?', SEARCH, GOOD_REPLY)).toMatchObject({ end: 'completed', mark: undefined })
    expect(log.mock.calls).toEqual([
      [expect.stringMatching(/^dsh-web-search-verified: the check of a reply failed: ENOTDIR/)],
    ])
  })

  test('where a page never answers', async () => {
    const { ask } = await startConversation({
      routes: { [INVENTED]: silentFor(500) },
      config: { pages: { timeoutMs: 500 } },
    })
    const { end, mark } = await ask(`Is ${INVENTED} right?`, SEARCH, `Yes ([parking](${INVENTED})).`)
    expect([end, mark.links[0].source.reasonCode]).toEqual(['completed', 'timeout'])
  })

  test('and ends when the person stops the turn, with a mark for what was found by then', async () => {
    const { web, agent, ask } = await startConversation()
    web.routes[INVENTED] = () => {
      agent.cancel({ kind: 'user' })
      return hang()
    }
    const turn = await ask(`Is ${INVENTED} right?`, SEARCH, `${STORY.firstReply} [Parking](${INVENTED})`)
    expect([turn.end, turn.corrections, turn.mark.links.at(-1).source.reasonCode]).toEqual(['aborted', [], 'stopped'])
  })
})

test('the summary of a correction is in the language of the page', async () => {
  const { host, ask } = await startConversation()
  await host.call('language', { language: 'zh' })
  const { corrections } = await ask('When?', SEARCH, STORY.firstReply, GOOD_REPLY)
  expect(corrections[0].source.summary).toBe('有 2 处引用站不住脚，已要求智能体重新回答。')
})

test.each([
  [3, undefined, []],
  [5, undefined, []],
  [4, undefined, [{ kind: 'plugin:dsh-web-search-verified', form: 'notice', summary: expect.any(String) }]],
  [5, 'correct', [{ kind: 'plugin:dsh-web-search-verified', form: 'notice', summary: expect.any(String) }]],
])('on log version %i, replies: %s sends %j', async (version, replies, sources) => {
  const { agent, ask } = await startConversation({ config: { replies } })
  Object.defineProperty(agent.session, 'header', { value: { ...agent.session.header, version } })
  const { corrections, mark } = await ask('When?', SEARCH, STORY.firstReply, GOOD_REPLY)
  expect([corrections.map(({ source }) => source), mark !== undefined]).toEqual([sources, true])
})

describe('the model judge', () => {
  test("is the conversation's own model by default, and sends the agent back without its own words", async () => {
    const { model, ask } = await startConversation()
    const { corrections, mark } = await ask('When?', SEARCH, STORY.rewordedError, GOOD_REPLY)
    expect(model.asides.map(({ thinking }) => thinking.type)).toEqual(['disabled', 'enabled', 'disabled'])
    expect(textOf(corrections)).toMatch(/you wrote "That means it now closes.*two hours longer than before/)
    expect(textOf(corrections)).not.toMatch(/not shorter|stays open/)
    expect(mark.judge).toEqual({
      model: expect.stringMatching(/deepseek-v4-flash$/),
      requests: 1,
      inputTokens: expect.any(Number),
      outputTokens: expect.any(Number),
      wroteText: true,
    })
  })

  test('sends nobody back for a sentence that is unsupported, or that cites nothing', async () => {
    const { model, ask } = await startConversation()
    model.verdicts = { ...STORY.verdicts, 'free of charge': { verdict: 'unsupported' } }
    const reply = `Parking is free of charge. ${GOOD_REPLY}\n\nThe room has 300 seats.\n\nBring a warm coat.`
    const { corrections, mark } = await ask('When?', SEARCH, reply)
    expect([corrections, mark.counts.map(({ finding, count }) => `${count} ${finding}`)]).toEqual([
      [],
      ['2 supported', '1 no-source', '1 unsupported', '1 conflict'],
    ])
  })

  test("that fails leaves the text judge's verdicts, and the mark gives the cause", async () => {
    const { model, ask } = await startConversation()
    model.aside = () => ({ status: 402, json: { error: { message: 'Insufficient Balance' } } })
    const { mark } = await ask('When?', SEARCH, GOOD_REPLY)
    expect(mark.links.map(({ source }) => source.claims[0].by)).toEqual(['text', 'text'])
    expect(mark.warnings).toMatchObject([{ values: { count: 2, failure: { code: 'no-balance', status: 402 } } }])
  })
})

test('a wrong figure under a lead-in sends the agent back', async () => {
  const { ask } = await startConversation({ config: { claims: { judge: 'text' } } })
  const reply = `According to [the library](${urls.hours}):\n\n- The new reading room has 300 seats.`
  expect(textOf((await ask('When?', SEARCH, reply, GOOD_REPLY)).corrections)).toContain('has 120 seats')
})

test('an address that the reply tells its reader to use is not called invented', async () => {
  const { ask } = await startConversation()
  const { corrections } = await ask(
    'How?',
    SEARCH,
    `${GOOD_REPLY} Send requests to https://api.shop.example/v1 with your token.`,
  )
  expect(corrections).toEqual([])
})

test.each([
  ['all its links', 'The new reading room has 300 seats.', true],
  ['the failed link', `${GOOD_REPLY}\n\nThe new reading room has 300 seats.`, true],
  ['nothing', GOOD_REPLY, false],
])('the mark says if the second reply merely dropped %s', async (_, second, dropped) => {
  const { ask } = await startConversation({ config: { claims: { judge: 'text' } } })
  expect((await ask('When?', SEARCH, STORY.firstReply, second)).mark.droppedCitations).toBe(dropped)
})
