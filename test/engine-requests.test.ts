import { describe, expect, test } from 'vitest'
import { localDay } from '../src/text/dates.ts'
import { askEngine } from './rig/engine.mjs'
import * as reply from './rig/replies.mjs'

const REFUSED = { status: 400 }
const BOTH = { include: ['a.example', 'b.example'], exclude: ['x.example'] }
const HUNDRED = Array.from({ length: 100 }, (_, index) => `site${index}.example`)
const EXCLUDE = { exclude: ['x.example'] }

/** How to find the query in each index's request, and an empty reply of it. */
const INDEXES = {
  tavily: [({ json }) => json.query, reply.results([])],
  brave: [({ url }) => url.searchParams.get('q'), reply.brave([])],
  searxng: [({ url }) => url.searchParams.get('q'), reply.results([])],
  bocha: [({ json }) => json.query, reply.bocha([])],
  zhipu: [({ json }) => json.search_query, reply.zhipu([])],
  baidu: [({ json }) => json.messages[0].content, reply.baidu([])],
}

async function askIndex(spec, call) {
  const [queryIn, empty] = INDEXES[spec]
  const { sent, draft } = await askEngine(spec, empty, call)
  return { query: queryIn(sent), draft }
}

describe('domain filters', () => {
  test.each([
    ['bocha', BOTH, { include: 'a.example|b.example', exclude: 'x.example' }],
    ['tavily', BOTH, { include_domains: BOTH.include, exclude_domains: BOTH.exclude }],
    [
      'exa',
      BOTH,
      {
        params: {
          name: 'web_search_advanced_exa',
          arguments: { includeDomains: BOTH.include, excludeDomains: BOTH.exclude },
        },
      },
    ],
    ['baidu', BOTH, { search_filter: { match: { site: BOTH.include } }, block_websites: BOTH.exclude }],
    ['zhipu', { include: ['a.example'] }, { search_domain_filter: 'a.example' }],
  ])('%s gets them in its own fields', async (spec, domains, body) => {
    expect((await askEngine(spec, REFUSED, { domains })).sent.json).toMatchObject(body)
  })

  test.each([
    ['responses-web-search', { model: 'gpt-5' }, BOTH, { filters: { allowed_domains: BOTH.include } }],
    ['responses-web-search', { model: 'gpt-5' }, EXCLUDE, { filters: { blocked_domains: EXCLUDE.exclude } }],
    ['responses-web-search', { model: 'gpt-5' }, { include: HUNDRED }, { filters: { allowed_domains: HUNDRED } }],
    ['responses-web-search', { model: 'gpt-5' }, { include: ['edu'] }, {}],
    ['responses-web-search', { model: 'grok-4' }, BOTH, { allowed_domains: BOTH.include }],
    ['responses-web-search', { model: 'grok-4' }, { include: [...'abcdef'].map((name) => `${name}.example`) }, {}],
    [
      'responses-web-search',
      { model: 'perplexity/sonar' },
      EXCLUDE,
      { filters: { search_domain_filter: ['-x.example'] } },
    ],
    ['responses-web-search', { model: 'doubao-seed' }, BOTH, { limit: 8 }],
    ['responses-web-search', { model: 'qwen3-max' }, BOTH, {}],
    ['anthropic-web-search', {}, BOTH, { allowed_domains: BOTH.include }],
    ['anthropic-web-search', {}, EXCLUDE, { blocked_domains: BOTH.exclude }],
    ['anthropic-web-search', { baseURL: 'https://api.deepseek.com/anthropic/v1' }, BOTH, {}],
    ['cpa-messages', {}, EXCLUDE, {}],
    ['openai-web-search', {}, EXCLUDE, { excluded_domains: BOTH.exclude }],
  ])('%s with %j has on its tool only what that vendor takes of %j', async (spec, entry, domains, expected) => {
    const { sent } = await askEngine(spec, REFUSED, { entry, domains })
    const { type, name, max_uses, ...options } = sent.json.tools[0]
    expect(options).toEqual(expected)
  })

  test('a model with no filter is told in the prompt', async () => {
    const { sent } = await askEngine('gemini-native', REFUSED, { domains: BOTH })
    expect(sent.json.contents[0].parts[0].text).toMatch(
      /only pages from these sites: a.example, b.example.*\n.*no page.*x.example/,
    )
  })

  test.each([
    ['tavily', 'nests site:www.A.example -site:x.example 2026', BOTH, 'nests 2026'],
    ['tavily', 'nests site:a.example/reports', BOTH, 'nests site:a.example/reports'],
    ['tavily', 'site:a.example', BOTH, 'site:a.example'],
    ['bocha', 'nests site:a.example', {}, 'nests site:a.example'],
    ['zhipu', 'nests site:a.example -site:x.example', { ...BOTH, include: ['a.example'] }, 'nests -site:x.example'],
    ['baidu', '公报 site:gov.cn', { include: ['gov.cn'] }, '公报 site:gov.cn'],
    ['brave', 'nests', BOTH, 'nests site:a.example OR site:b.example -site:x.example'],
    ['searxng', 'nests site:a.example -site:x.example', BOTH, 'nests site:a.example -site:x.example'],
  ])('%s: %j keeps or gains site: only where no field carries it', async (spec, query, domains, expected) => {
    expect((await askIndex(spec, { query, domains })).query).toBe(expected)
  })
})

describe("an index's limit on the query", () => {
  test.each([
    ['tavily', 'turtles '.repeat(60), 'turtles '.repeat(50).trim()],
    ['brave', 'a '.repeat(60), 'a '.repeat(50).trim()],
    ['brave', 'x'.repeat(500), 'x'.repeat(400)],
    ['zhipu', '海龟。'.repeat(30), '海龟。'.repeat(23)],
    ['baidu', `${'海龟。'.repeat(11)}nests today`, `${'海龟。'.repeat(11)}nests`],
  ])('%s gets a long query cut after a word, and the draft says so', async (spec, query, expected) => {
    expect(await askIndex(spec, { query })).toMatchObject({ query: expected, draft: { shortenedQuery: expected } })
  })

  test('a query at the limit stays whole, and operators do not push it over', async () => {
    const query = 'a '.repeat(50).trim()
    const asked = await askIndex('brave', { query, domains: EXCLUDE })
    expect([asked.query, asked.draft.shortenedQuery]).toEqual([query, undefined])
  })
})

test.each([
  ['tavily', reply.results([]), '2025-04-06', undefined],
  ['searxng', reply.results([]), 'oneWeek', undefined],
  ['searxng', reply.results([]), '2025-04-06', '2025-04-06'],
  ['zhipu', reply.zhipu([]), '2025-04-06..2025-05-01', '2025-04-06'],
  ['anthropic-web-search', reply.messages('Yes.'), 'oneDay', localDay(new Date(Date.now() - 86_400_000))],
  ['anthropic-web-search', reply.messages('Yes.'), 'noLimit', undefined],
])('%s names the first day that it could not filter by: case %#', async (spec, answer, freshness, since) => {
  expect((await askEngine(spec, answer, { freshness })).draft.unfilteredSince).toBe(since)
})

describe('Zhipu and Baidu', () => {
  test("Zhipu's search is the cheapest unless the model names one, and Sogou's gets whole tens", async () => {
    const bodies = []
    for (const model of [undefined, 'search_pro_sogou'])
      bodies.push((await askEngine('zhipu', REFUSED, { entry: { model } })).sent.json)
    expect(bodies).toMatchObject([
      { search_engine: 'search_std', count: 8 },
      { search_engine: 'search_pro_sogou', count: 10 },
    ])
  })

  test.each([
    ['zhipu', { request_id: '1' }],
    ['zhipu', { search_result: [null] }],
    ['baidu', { request_id: '1', references: null }],
    ['baidu', { code: 0, references: [{ type: 'video', url: 'https://a.example/clip' }] }],
  ])('%s: %j is a search that found nothing', async (spec, json) => {
    expect((await askEngine(spec, { json })).draft).toMatchObject({ listed: [], proof: 'index reply' })
  })

  test.each([
    ['zhipu', reply.failure(429, 'Recharge.', { code: '1113' }), 'no-balance'],
    ['zhipu', reply.chat('Another protocol.'), 'other-protocol'],
    ['baidu', { json: { code: 216003, message: 'Authentication error' } }, 'key-refused'],
    ['baidu', { json: { code: 'InvalidArgument', message: 'top_k' } }, 'request-rejected'],
    ['baidu', reply.chat('Another protocol.'), 'other-protocol'],
  ])('%s: failure %# has its code', async (spec, answer, code) => {
    expect((await askEngine(spec, answer)).failure.code).toBe(code)
  })
})
