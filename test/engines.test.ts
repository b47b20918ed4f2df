import { Readable } from 'node:stream'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { errorIn } from '../src/engines/classify-error.ts'
import { EngineError } from '../src/engines/errors.ts'
import { parseFreshness } from '../src/engines/freshness.ts'
import { readReply } from '../src/engines/reply.ts'
import { endpoint } from '../src/engines/request.ts'
import { SPECS } from '../src/engines/specs.ts'
import { isoDate, localDay } from '../src/text/dates.ts'
import { codes, GOOD, KEY, statuses } from './rig/core.mjs'
import { askEngine, searchVia } from './rig/engine.mjs'
import * as reply from './rig/replies.mjs'
import { inOrder, redirect } from './rig/web.mjs'

const GROUNDING = 'https://vertexaisearch.cloud.google.com/grounding-api-redirect/'
const SENTENCE = `${GOOD.title}.`

describe('each spec', () => {
  const bearer = { authorization: `Bearer ${KEY}` }
  test.each([
    [
      'responses-web-search',
      reply.responses(SENTENCE, [GOOD]),
      '/first/v1/responses',
      bearer,
      { tools: [{ type: 'web_search' }], store: false, stream: true },
    ],
    [
      'anthropic-web-search',
      reply.messages(SENTENCE, [GOOD]),
      '/first/v1/messages',
      { 'x-api-key': KEY, 'anthropic-version': '2023-06-01' },
      { max_tokens: 4096, tools: [{ type: 'web_search_20250305', max_uses: 3 }] },
    ],
    [
      'gemini-native',
      reply.gemini(SENTENCE, [GOOD]),
      '/first/v1beta/models/model:generateContent',
      { 'x-goog-api-key': KEY },
      { tools: [{ googleSearch: {} }] },
    ],
    [
      'openai-web-search',
      reply.chat(SENTENCE, [GOOD]),
      '/first/v1/chat/completions',
      bearer,
      { tools: [{ type: 'web_search' }], stream: true },
    ],
    ['openai-inherent', reply.chat(SENTENCE, [GOOD]), '/first/v1/chat/completions', bearer, { model: 'model' }],
    [
      'openai-google-search',
      reply.chat(SENTENCE, [GOOD]),
      '/first/v1/chat/completions',
      bearer,
      { tools: [{ google_search: {} }], stream: false },
    ],
    [
      'newapi-google-search',
      reply.chat(SENTENCE, [GOOD]),
      '/first/v1/chat/completions',
      bearer,
      { tools: [{ type: 'function', function: { name: 'googleSearch' } }] },
    ],
    ['tavily', reply.results([GOOD]), '/first/search', bearer, { query: 'query', max_results: 8 }],
    [
      'exa',
      reply.exa([GOOD]),
      '/first/mcp',
      { 'x-api-key': KEY },
      { params: { name: 'web_search_exa', arguments: { query: 'query', objective: 'query' } } },
    ],
    ['searxng', reply.results([GOOD]), '/first/search', {}, undefined],
    [
      'zhipu',
      reply.zhipu([GOOD]),
      '/first/api/paas/v4/web_search',
      bearer,
      { search_query: 'query', search_engine: 'model', search_intent: false, count: 8 },
    ],
    [
      'baidu',
      reply.baidu([GOOD]),
      '/first/v2/ai_search/web_search',
      bearer,
      { messages: [{ role: 'user', content: 'query' }], resource_type_filter: [{ type: 'web', top_k: 8 }] },
    ],
    ['brave', reply.brave([GOOD]), '/first/res/v1/web/search', { 'x-subscription-token': KEY }, undefined],
  ])('%s speaks its protocol and gives a verified source', async (spec, answer, path, headers, body) => {
    const { report, sent } = await searchVia(spec, answer)
    expect({ path: sent.url.pathname, headers: sent.headers, body: sent.json }).toMatchObject({ path, headers, body })
    expect(report).toMatchObject({ searchProven: true, sources: [{ url: GOOD.url, status: 'verified' }], warnings: [] })
    if (SPECS[spec].kind === 'model') expect(JSON.stringify(sent.json)).toContain(`Today is ${localDay(new Date())}`)
  })

  test.each([
    ['tavily', 'week', {}, '"time_range":"week"'],
    ['tavily', '2025-01-01..2025-04-06', {}, '"start_date":"2025-01-01","end_date":"2025-04-06"'],
    ['tavily', '2025-04-06', {}, '"start_date":"2025-04-06","end_date":"2025-04-07"'],
    ['zhipu', 'week', {}, '"search_recency_filter":"oneWeek"'],
    ['baidu', 'month', {}, '"search_recency_filter":"month"'],
    ['baidu', '2025-04-06', {}, '"page_time":{"gte":"2025-04-06","lte":"2025-04-06"}'],
    ['exa', 'week', {}, '"enableHighlights":true'],
    ['searxng', 'oneMonth', {}, 'time_range=month'],
    ['brave', 'day', {}, 'freshness=pd'],
    ['brave', '2025-04-06', {}, 'freshness=2025-04-06to2025-04-06'],
    ['exa', '2025-04-06', {}, '"startPublishedDate":"2025-04-06","endPublishedDate":"2025-04-07"'],
    ['gemini-native', '2025-04-06', {}, '"startTime":"2025-04-06T00:00:00Z","endTime":"2025-04-06T23:59:59Z"'],
    ['responses-web-search', 'year', { model: 'perplexity/sonar' }, '"search_recency_filter":"year"'],
    ['openai-inherent', 'day', { model: 'sonar' }, '"search_recency_filter":"day"'],
    ['anthropic-web-search', '2025-01-01..2025-04-06', {}, 'published from 2025-01-01 to 2025-04-06'],
  ])('%s passes on the freshness %s', async (spec, freshness, entry, expected) => {
    const { sent } = await searchVia(spec, { status: 400 }, { entry, request: { query: 'q', freshness } })
    expect(sent.url.search + JSON.stringify(sent.json)).toContain(expected)
  })

  test('stream, maxTokens, maxUses and apiVersion reach the request', async () => {
    const { sent } = await searchVia('anthropic-web-search', reply.messages('Yes.'), {
      entry: { stream: false, maxTokens: 99, maxUses: 7, apiVersion: '2030-01-01' },
    })
    expect(sent.json).toMatchObject({ max_tokens: 99, tools: [{ max_uses: 7 }] })
    expect([sent.json.stream, sent.headers['anthropic-version']]).toEqual([undefined, '2030-01-01'])
  })

  test.each([
    ['https://a.example', 'https://a.example/v1/messages'],
    ['https://a.example/v1//', 'https://a.example/v1/messages'],
    ['https://a.example/anthropic', 'https://a.example/anthropic/v1/messages'],
    ['https://a.example/api/v3?tenant=1', 'https://a.example/api/v3/messages?tenant=1'],
    ['https://a.example/api/v3/bots/messages/', 'https://a.example/api/v3/bots/messages'],
    ['https://a.example/api/v3/bots', 'https://a.example/api/v3/bots/messages'],
    ['https://a.example/Messages', 'https://a.example/messages'],
    ['https://a.example/v1/chat/completions', 'https://a.example/v1/messages'],
  ])('the base %s keeps its prefix and gets one version', (base, expected) => {
    expect(endpoint(base, '/v1', '/messages').href).toBe(expected)
  })
})

describe('replies', () => {
  test('a paused turn is sent back unchanged, and its sources and usage are merged', async () => {
    const call = { type: 'server_tool_use', id: 'call', name: 'web_search', input: { query: '图书馆' } }
    const found = { type: 'web_search_tool_result', content: [{ ...GOOD, encrypted_content: 'opaque' }] }
    const paused = reply.stream(
      { type: 'message_start', message: { usage: { input_tokens: 7 } } },
      { type: 'content_block_start', index: 0, content_block: { ...call, input: {} } },
      ...['{"query":', '"图书馆"}'].map((json) => ({
        type: 'content_block_delta',
        index: 0,
        delta: { partial_json: json },
      })),
      { type: 'content_block_stop', index: 0 },
      { type: 'content_block_start', index: 1, content_block: found },
      { type: 'message_delta', delta: { stop_reason: 'pause_turn' }, usage: { output_tokens: 3 } },
      { type: 'message_stop' },
    )
    const { report, web } = await searchVia('anthropic-web-search', inOrder(paused, reply.messages('Done.')))
    expect(web.to('/messages')[1].json.messages[1]).toEqual({ role: 'assistant', content: [call, found] })
    expect(report).toMatchObject({
      answer: 'Done.',
      sources: [{ url: GOOD.url }],
      usage: { inputTokens: 207, outputTokens: 43 },
    })
  })

  test('a turn that pauses for ever is resumed three times', async () => {
    const { report, web } = await searchVia(
      'anthropic-web-search',
      reply.messages('Still looking.', [GOOD], { stop_reason: 'pause_turn' }),
    )
    expect([web.to('/messages').length, report.sources.length]).toEqual([4, 1])
  })

  test('footnote markers put the cited results before the listed ones', async () => {
    const urls = ['https://a.example/one', 'https://a.example/two']
    const { report } = await searchVia('openai-inherent', reply.chat('It is so.[2]', [], { citations: urls }), {
      config: { verify: false },
    })
    expect(report.sources.map(({ url }) => url)).toEqual(urls.toReversed())
  })

  test("Gemini's offsets count bytes, its links are resolved, and its answer boxes are no sources", async () => {
    const answer = reply.gemini('图书馆😀八点开门。周日闭馆。', [
      { url: `${GROUNDING}a`, title: 'news.example' },
      { url: 'https://www.google.com/search?q=time in Paris' },
    ])
    answer.json.candidates[0].groundingMetadata.groundingSupports[0].segment = { startIndex: 28, endIndex: 40 }
    const { report } = await searchVia('gemini-native', answer, {
      pages: { [`${GROUNDING}a`]: redirect(GOOD.url) },
      entry: { verify: false },
    })
    expect(report.sources).toMatchObject([
      { url: GOOD.url, citedUrl: `${GROUNDING}a`, snippet: '周日闭馆', status: 'unchecked' },
    ])
  })

  test('a grounding link in prose proves a search only once it resolves', async () => {
    const pages = { [`${GROUNDING}real`]: redirect(GOOD.url) }
    const real = await searchVia('openai-google-search', reply.chat(`See [source](${GROUNDING}real).`), { pages })
    const invented = await searchVia('openai-google-search', reply.chat(`See [source](${GROUNDING}invented).`), {
      pages,
    })
    expect(real.report).toMatchObject({ searchProven: true, answer: `See [source](${GOOD.url}).` })
    expect(invented.report).toMatchObject({ searchProven: false, dropped: [{ status: 'dead' }] })
  })

  test('CLIProxyAPI behind the Anthropic spec: its sentence is no quote, and its empty list no proof', async () => {
    const own = await searchVia(
      'anthropic-web-search',
      reply.messages('The model wrote this sentence itself.', [
        { url: GOOD.url, title: 'news.example', quote: 'The model wrote this sentence itself.' },
      ]),
    )
    const empty = reply.messages('From memory.')
    empty.json.content[0].input = {}
    expect(statuses(own.report.sources)).toEqual(['live'])
    expect(codes((await searchVia('anthropic-web-search', empty)).report)).toContain('no-search-proof')
  })

  test('a divider inside an Exa highlight does not start a result', async () => {
    const { report } = await searchVia('exa', reply.exa([{ ...GOOD, snippet: 'Above\n\n---\n\nBelow' }]), {
      config: { verify: false },
    })
    expect(report.sources).toMatchObject([{ snippet: 'Above --- Below' }])
  })

  test("Exa's dated tool answers in JSON", async () => {
    const text = JSON.stringify({ results: [{ ...GOOD, publishedDate: '2026-03-02T00:00:00.000Z' }] })
    const { report } = await searchVia('exa', { json: { result: { content: [{ text }] } } })
    expect(report.sources).toMatchObject([{ status: 'verified', publishedAt: '2026-03-02T00:00:00.000Z' }])
  })

  test('a stream reads the same however its bytes are split, and with any line ending', async () => {
    const protocol = await SPECS['openai-web-search'].load()
    const watch = { searching() {}, link() {}, text() {} }
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.string({ unit: 'grapheme' })),
        fc.integer({ min: 1, max: 40 }),
        fc.constantFrom('\n', '\r\n'),
        async (parts, size, eol) => {
          const events = [
            ': comment\n\n',
            ...parts.map((content) => ({ choices: [{ delta: { content } }] })),
            { choices: [{ finish_reason: 'stop' }] },
          ]
          const bytes = Buffer.from(`\ufeff${reply.stream(...events).body.replaceAll('\n', eol)}`)
          const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
            bytes.subarray(index * size, (index + 1) * size),
          )
          const whole = await readReply(Readable.from(chunks), { status: 200 }, protocol, protocol.assemble(watch))
          expect(protocol.read(whole).answer).toBe(parts.join(''))
        },
      ),
    )
  })

  test('no JSON value makes a reader fail in an unplanned way', async () => {
    const protocols = await Promise.all(Object.values(SPECS).map(({ load }) => load()))
    const key = fc.constantFrom(
      'output',
      'content',
      'choices',
      'message',
      'candidates',
      'results',
      'result',
      'data',
      'url',
      'text',
      'type',
      'usage',
      'error',
      'code',
    )
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.jsonValue({ maxDepth: 0 }),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value')),
      ),
    }))
    fc.assert(
      fc.property(value, (body) => {
        expect(errorIn(body, { status: 500 })).toBeInstanceOf(EngineError)
        for (const protocol of protocols) {
          try {
            expect(protocol.read(body).listed).toBeInstanceOf(Array)
          } catch (error) {
            expect(error instanceof EngineError || error.name === 'ZodError').toBe(true)
          }
        }
      }),
    )
  })
})

test.each([
  [' WEEK ', 'oneWeek'],
  ['nolimit', 'noLimit'],
  ['2025-4-6 .. 2025-05-01', '2025-04-06..2025-05-01'],
  ['2025-02-30', undefined],
  ['2025-05-01..2025-04-06', undefined],
  ['soon', undefined],
])('the freshness %j reads as %s', (typed, expected) => expect(parseFreshness(typed)).toBe(expected))

test.each([
  ['May 11, 2026', '2026-05-11'],
  ['2 days ago', '2026-06-08'],
  ['2026-07-23T15:48:29+08:00', '2026-07-23T15:48:29+08:00'],
  ['2023-05-01T20:10:05', '2023-05-01'],
  ['N/A', undefined],
  ['01/02/2024', undefined],
])("an engine's date %j reads as %s", (text, expected) =>
  expect(isoDate(text, new Date(2026, 5, 10, 12))).toBe(expected),
)

test("a Gemini segment's offsets count within its part", async () => {
  const answer = reply.gemini('', [GOOD])
  const [candidate] = answer.json.candidates
  candidate.content.parts = [{ text: 'The café closed in May. ' }, { text: 'The library opens daily.' }]
  Object.assign(candidate.groundingMetadata.groundingSupports[0].segment, { partIndex: 1, endIndex: 24 })
  const { draft } = await askEngine('gemini-native', answer)
  expect(draft.cited).toMatchObject([{ claim: 'The library opens daily.' }])
})

test('an index in code cites no source', async () => {
  const text = 'Read `rows[1]` first.\n\n```js\nrows[1]\n```\n\nThe library opens daily [2].'
  const citations = ['https://one.example/', 'https://two.example/']
  const { draft } = await askEngine('openai-inherent', reply.chat(text, [], { citations }))
  expect(draft.cited.map(({ url }) => url)).toEqual([citations[1]])
})

test('results that have no links are a failure, not "no results"', async () => {
  const { failure } = await askEngine('zhipu', { json: { search_result: [{ title: 'A', link: '', content: 'B' }] } })
  expect(failure).toMatchObject({ code: 'no-pages' })
})
