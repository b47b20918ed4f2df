import { describe, expect, test } from 'vitest'
import { chatAt } from '../src/judges/chat.ts'
import { modelJudge } from '../src/judges/model.ts'
import { textJudge } from '../src/judges/text.ts'
import { ORDERS } from '../src/quirks/phrases/orders.ts'
import { casesOf } from './rig/cases.mjs'
import { KEY, serve } from './rig/core.mjs'
import { chat } from './rig/replies.mjs'
import { advance } from './rig/time.mjs'
import { hang, redirect } from './rig/web.mjs'

const PATH = '/v1/chat/completions'
const DIRECT = { bypass: [] }
const SAYS = 'Wardens counted 412 nests on Marsh Island this summer.'
const TEXT = `${SAYS} The colony had been abandoned for a decade.`
const TRANSLATED = '巡护员今夏统计到412个鸟巢。'
const never = new AbortController().signal

const item = (sentence: string, pages = [TEXT]) => ({ sentence, pages })

/** The text judge's opinions on sentences with these texts as their pages, and those that stand after the model's. */
async function judgeTwice(items: ReturnType<typeof item>[], chatModel, signal = never) {
  const cases = await casesOf(items)
  const earlier = await textJudge.judge(cases, never)
  const open = cases.map((each, at) => ({ ...each, earlier: earlier[at] }))
  const later = await modelJudge(chatModel)
    .judge(open, signal)
    .catch(() => [])
  return { earlier, claims: earlier.map((opinion, at) => later[at] ?? opinion) }
}

const answer = (support: string, quote?: string, id = 1) => chat(JSON.stringify([{ id, support, quote }]))

async function settle(items: ReturnType<typeof item>[], reply: unknown, signal = never) {
  const web = await serve({ [PATH]: reply })
  const endpoint = { baseURL: `${web.url}/v1/`, model: 'judge-1', key: KEY }
  const judged = await judgeTwice(items, chatAt(endpoint, DIRECT), signal)
  const asked = JSON.parse(web.requests[0]?.json.messages[1].content ?? '[]')
  return { ...judged, web, asked }
}

test('one request holds the open claims, the flagged ones first, and each answer goes to its claim', async () => {
  const items = [item(SAYS), item(TRANSLATED), item('Birds had deserted their breeding ground.'), item(SAYS, [])]
  const answers = [
    { id: 2, support: 'supported', quote: 'wardens counted 412  nests' },
    { id: '1', support: 'Supported', quote: 'The colony had been abandoned for a decade' },
  ]
  const { claims, web, asked } = await settle(
    items,
    chat(`<think>[{ hm</think>\`\`\`json\n${JSON.stringify(answers)}\n\`\`\``),
  )

  expect(web.requests).toHaveLength(1)
  expect(web.requests[0]).toMatchObject({ headers: { authorization: `Bearer ${KEY}` }, json: { model: 'judge-1' } })
  expect(asked).toEqual([
    { id: 1, sentence: 'Birds had deserted their breeding ground.', excerpts: [TEXT] },
    { id: 2, sentence: TRANSLATED, excerpts: [TEXT] },
  ])
  expect(claims.map(({ support, by, evidence }) => [support, by, evidence?.text])).toEqual([
    ['supported', 'text', SAYS],
    ['supported', 'model', 'Wardens counted 412 nests'],
    ['supported', 'model', 'The colony had been abandoned for a decade.'],
    ['unchecked', undefined, undefined],
  ])
})

test('nothing is sent when no claim is open', async () => {
  const { web } = await settle([item(SAYS)], answer('conflict', SAYS))
  expect(web.requests).toEqual([])
})

test('a conflict counts with its quote', async () => {
  const { claims } = await settle([item('巡护员今夏统计到9000个鸟巢。')], answer('conflict', SAYS))
  expect(claims[0]).toMatchObject({ support: 'conflict', by: 'model', evidence: { text: SAYS }, missing: ['9000'] })
})

test('the request is bounded, however many claims and however long the pages', async () => {
  const page = `${'Gulls circled over the grey harbour wall. '.repeat(2000)}${SAYS}`
  const items = Array.from({ length: 30 }, () => item(TRANSLATED, [page]))
  const { asked } = await settle(items, chat('[]'))
  expect(asked).toHaveLength(20)
  expect(asked.flatMap(({ excerpts }) => excerpts).join('').length).toBeLessThanOrEqual(32_000)
  expect(asked[0].excerpts.join()).toContain(SAYS)
})

describe("the text judge's verdict stands", () => {
  test.each([
    ['a quote that is not on the page', answer('supported', 'Wardens found 412 nests on the island.')],
    ['a quote with a digit cut off', answer('supported', '12 nests on Marsh Island')],
    ['a quote that proves nothing', answer('supported', 'on')],
    ['no quote', answer('conflict')],
    ['an answer of unclear', answer('unclear', SAYS)],
    ['an answer to no question', answer('supported', SAYS, 7)],
    ['prose', chat('It is supported.')],
    ['a page that is no JSON', '<h1>Bad gateway</h1>'],
    ['an error', { status: 401, json: { error: { message: `bad key ${KEY}` } } }],
    ['an endless reply', chat('x'.repeat(2_000_000))],
  ])('after %s', async (_, reply) => {
    const open = item(TRANSLATED)
    const { earlier, claims, web } = await settle([open], reply)
    expect(web.requests).toHaveLength(1)
    expect(claims).toEqual(earlier)
  })

  test.each(['Wardens counted 9,000 nests.', '巡护员统计到9000个鸟巢。'])(
    'against support for %s',
    async (sentence) => {
      const open = item(sentence)
      expect((await settle([open], answer('supported', SAYS))).claims).toMatchObject([{ by: 'text' }])
    },
  )

  test('when the caller gives up, and the connection is closed', async () => {
    const open = item(TRANSLATED)
    const cancel = new AbortController()
    const { earlier, claims, web } = await settle([open], () => hang(cancel.abort()), cancel.signal)
    expect(claims).toEqual(earlier)
    await web.requests[0].closed
  })

  test('when a model never answers', async () => {
    const open = item(TRANSLATED)
    const silent = () => new Promise<string>(() => advance(30_000))
    const { earlier, claims } = await judgeTwice([open], { model: 'silent', send: silent })
    expect(claims).toEqual(earlier)
  })

  test.each(ORDERS)('on a page that says: $example', async ({ pattern, example }) => {
    expect(example).toMatch(pattern)
    const open = item(TRANSLATED, [`${SAYS}\n${example}`])
    const { earlier, claims, web } = await settle([open], answer('supported', SAYS))
    expect([claims, web.requests]).toEqual([earlier, []])
  })
})

test('unsupported counts only where the model saw enough of every page', async () => {
  const long = 'Gulls circled over the grey harbour wall. '.repeat(500)
  const verdictOn = async (pages: string[]) =>
    (await settle([item('央行上调了基准利率。', pages)], answer('unsupported'))).claims[0]?.support
  expect(await verdictOn([TEXT])).toBe('unsupported')
  expect(await verdictOn([long])).toBe('unclear')
})

describe('the chat endpoint', () => {
  const request = { system: 'rules', user: 'question', maxTokens: 10, signal: never }

  test('is reached through the proxy', async () => {
    const proxy = await serve({ [`http://models.example${PATH}`]: chat('answer') })
    const ask = chatAt({ baseURL: `http://models.example${PATH}`, model: 'judge-1' }, { http: proxy.url, bypass: [] })
    expect(await ask.send(request)).toBe('answer')
    expect(proxy.requests[0].headers.authorization).toBeUndefined()
  })

  test('cannot send the key on to another address', async () => {
    const other = await serve({ [PATH]: chat('answer') })
    const web = await serve({ [PATH]: redirect(other.url + PATH, 307) })
    const ask = chatAt({ baseURL: `${web.url}/v1`, model: 'judge-1', key: KEY }, DIRECT)
    await expect(ask.send(request)).rejects.toThrow('HTTP 307')
    expect(other.requests).toEqual([])
  })

  test.each([chat(`your key is ${KEY}`), `not JSON: ${KEY}`])(
    'cannot put the key into a reply or an error',
    async (reply) => {
      const web = await serve({ [PATH]: reply })
      const outcome = await chatAt({ baseURL: `${web.url}/v1`, model: 'judge-1', key: KEY }, DIRECT)
        .send(request)
        .catch(String)
      expect(outcome).toMatch(/your key is \[key\]|no chat completion/)
    },
  )
})
