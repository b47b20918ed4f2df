import { expect, test } from 'vitest'
import { readCitations } from '../src/extract/markdown/read.ts'
import { pageKey } from '../src/text/urls.ts'
import { searchOn, serve, statuses, verifyOn } from './rig/core.mjs'
import { responses } from './rig/replies.mjs'
import { article } from './rig/web.mjs'

const A = 'https://a.example/docs'

test('the plausible readings are tried before a link is called dead', async () => {
  const web = await serve({
    [A]: article('Docs'),
    'https://w.example/wiki/Acme_Inc.': article('Acme Inc.'),
    'https://w.example/wiki/': article('Wiki'),
    [encodeURI('https://w.example/wiki/雄安新区')]: article('雄安新区'),
  })
  const text = `见${A}了解更多 ${A}[1] https://w.example/wiki/Acme_Inc. https://w.example/wiki/雄安新区查看详情 https://w.example/wiki/不存在的条目`
  const sources = await verifyOn(web, readCitations(text).citations)
  expect(statuses(sources)).toEqual(['live', 'live', 'live', 'live', 'dead'])
  expect(sources[0].url).toBe(A)
})

test('one page under several spellings is one source, and another query is another page', async () => {
  const spellings = ['http://www.a.example/docs/', `${A}?utm_source=openai`, `${A}#part`]
  const web = await serve({
    '/first/v1/responses': responses([...spellings, `${A}?page=2`].join(' and ')),
    [A]: article('Docs'),
  })
  const report = await (await searchOn(web))()
  expect(new Set(spellings.map(pageKey)).size).toBe(1)
  expect(report.sources.map(({ url }) => url)).toEqual([`${A}?utm_source=openai`, `${A}?page=2`])
  expect(report.dropped).toEqual([])
})
