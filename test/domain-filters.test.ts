import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { admits, combineFilters, siteOperatorsIn } from '../src/search/domains.ts'
import { parseDomain, splitDomains } from '../src/text/domains.ts'
import { codes, engineAt, searchOn, serve } from './rig/core.mjs'
import { FERRY, link, NEST_PAGES, NESTS } from './rig/nests.mjs'
import { responses } from './rig/replies.mjs'
import { redirect } from './rig/web.mjs'

const ENGINE = '/first/v1/responses'
const both = responses(`See ${link(NESTS)} and ${link(FERRY)}.`, [NESTS, FERRY])
const urls = ({ sources }) => sources.map(({ url }) => url)

describe('a domain as people paste it', () => {
  test.each([
    ['example.com', 'example.com'],
    [' HTTPS://WWW.Example.COM/news/?a=1 ', 'example.com'],
    ['*.example.com', 'example.com'],
    ['example.com./', 'example.com'],
    ['site:docs.example.com:8443', 'docs.example.com'],
    ['ｅｘａｍｐｌｅ。ｃｏｍ', 'example.com'],
    ['.gov.cn', 'gov.cn'],
    ['www.gov.cn', 'www.gov.cn'],
    ['例子.中国', 'xn--fsqu00a.xn--fiqs8s'],
    ['exa*mple.com', undefined],
    ['https://', undefined],
  ])('%j is %j', (typed, domain) => {
    expect(parseDomain(typed)).toBe(domain)
  })

  test('a list is parted by English and Chinese marks', () => {
    expect(splitDomains(['a.com，b.com、c.com；d.com; e.com,\r\nf.com '])).toHaveLength(6)
  })
})

test.each([
  ['terns site:Birds.example/2026 -site:ads.birds.example', ['birds.example'], ['ads.birds.example']],
  ['燕鸥site：gov.cn的通知', ['gov.cn'], []],
  ['(site:a.example OR site:b.example) site:edu', ['a.example', 'b.example', 'edu'], []],
  ['website:a.example on-site:b.example building site: safety, site:rules', [], []],
])('the query %j filters', (query, include, exclude) => {
  expect(siteOperatorsIn(query)).toEqual({ include, exclude })
})

test('combined filters admit exactly what each of them admits', () => {
  const host = fc.constantFrom(
    'example',
    'a.example',
    'x.a.example',
    'xa.example',
    'b.example',
    'y.b.example',
    'c.test',
  )
  const filter = fc.record({ include: fc.array(host, { maxLength: 2 }), exclude: fc.array(host, { maxLength: 1 }) })
  fc.assert(
    fc.property(fc.array(filter, { maxLength: 3 }), host, (filters, name) => {
      const combined = combineFilters(filters)
      const url = `https://${name}/page`
      expect(combined !== undefined && admits(combined, url)).toBe(filters.every((each) => admits(each, url)))
    }),
  )
})

describe('a filter is enforced, whatever the engine gives', () => {
  test.each([
    ['in the settings', { excludeDomains: ['https://WWW.Ferry.example/'] }, { query: 'q' }],
    ['as an argument', {}, { query: 'q', excludeDomains: ['ferry.example'] }],
    ['in the query', {}, { query: 'q -site:ferry.example' }],
  ])('an excluded site is neither opened nor named: %s', async (_, config, request) => {
    const web = await serve({ [ENGINE]: both, ...NEST_PAGES })
    const { query: _query, ...report } = await (await searchOn(web, config))(request)
    expect([urls(report), codes(report)]).toEqual([[NESTS.url], ['domains-filtered']])
    expect(JSON.stringify(report)).not.toContain('ferry.example')
    expect(web.to('ferry.example')).toEqual([])
  })

  test('by where a link ends, not where it starts', async () => {
    const [leaves, enters] = ['https://birds.example/out', 'https://short.example/in']
    const web = await serve({
      [ENGINE]: responses(`See [this](${leaves}) and [that](${enters}).`),
      [leaves]: redirect(FERRY.url),
      [enters]: redirect(NESTS.url),
      ...NEST_PAGES,
    })
    const report = await (await searchOn(web))('q site:birds.example')
    expect(urls(report)).toEqual([NESTS.url])
    expect(report.answer).toBe(`See this (link removed) and [that](${NESTS.url}).`)
  })

  test('but a sign-in page on another domain is not where a link ends', async () => {
    const login = 'https://accounts.example/login'
    const web = await serve({
      [ENGINE]: responses(`See ${link(NESTS)}.`),
      [NESTS.url]: redirect(login),
      [login]: '<title>Sign in</title><h1>Sign in</h1><form><input type=password></form>',
    })
    const { sources } = await (await searchOn(web))('q site:birds.example')
    expect(sources).toMatchObject([{ url: NESTS.url, reasonCode: 'login-wall' }])
  })

  test('for an engine whose pages are not opened', async () => {
    const web = await serve({ [ENGINE]: both })
    const search = await searchOn(web, { engines: [engineAt(web, 'first', { verify: false })] })
    expect(urls(await search('q site:birds.example'))).toEqual([NESTS.url])
  })

  test('results inside the filter are opened before those outside it', async () => {
    const listed = [...Array.from({ length: 6 }, (_, index) => `http://s${index}.example/page`), NESTS.url]
    const web = await serve({ [ENGINE]: responses('Yes.', [], { listed }), ...NEST_PAGES })
    const report = await (await searchOn(web))({ query: 'q', maxSources: 1, includeDomains: ['birds.example'] })
    expect(urls(report)).toEqual([NESTS.url])
  })

  test('and the report says when it left nothing', async () => {
    const web = await serve({ [ENGINE]: both, ...NEST_PAGES })
    const report = await (await searchOn(web))({ query: 'q', includeDomains: ['other.example'] })
    expect([urls(report), codes(report)]).toEqual([[], ['filter-left-nothing', 'domains-filtered']])
  })

  test('but an answer that has no links is not blamed on it', async () => {
    const search = await searchOn(await serve({ [ENGINE]: responses('Yes.', []) }))
    expect(codes(await search({ query: 'q', excludeDomains: ['ferry.example'] }))).toEqual(['no-citations'])
  })

  test.each(['ferry.example', 'www.Ferry.example/times', '**Ferry**'])(
    'and the name %s goes with its link',
    async (name) => {
      const search = await searchOn(await serve({ [ENGINE]: responses(`It runs daily ([${name}](${FERRY.url})).`) }))
      const { answer } = await search({ query: 'q', excludeDomains: ['ferry.example'] })
      expect(answer).toMatch(/^It runs daily \(+link removed\)+\.$/)
    },
  )

  test('a query cannot widen the settings, and is not sent where no site could pass', async () => {
    const web = await serve({ [ENGINE]: both, ...NEST_PAGES })
    const report = await (await searchOn(web, { includeDomains: ['birds.example'] }))('q site:ferry.example')
    expect([urls(report), codes(report), web.requests]).toEqual([[], ['filter-left-nothing'], []])
  })

  test('what is no domain is refused', async () => {
    const search = await searchOn(await serve())
    await expect(search({ query: 'q', includeDomains: ['a.example', 'b*d'] })).rejects.toThrow('"b*d" is not a domain')
  })
})
