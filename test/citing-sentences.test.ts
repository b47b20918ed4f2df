import { expect, test } from 'vitest'
import { KEY } from './rig/core.mjs'
import { askEngine } from './rig/engine.mjs'
import * as reply from './rig/replies.mjs'

const A = 'https://a.example/nests'
const B = 'https://b.example/eggs'
const claims = ({ draft }) => draft.cited.map(({ url, claim }) => [url, claim])
const message = (text, annotations) => ({ type: 'message', content: [{ type: 'output_text', text, annotations }] })

/** An annotation over `words`, with offsets counted by `measure`. */
function over(text, words, url, measure = (part) => Array.from(part).length) {
  const start = measure(text.slice(0, text.indexOf(words)))
  return { url, start_index: start, end_index: start + measure(words) }
}

test.each([
  ['code points', undefined],
  ['UTF-16 units', ({ length }) => length],
])('a span over a link, counted in %s, gives the sentence before it', async (_, measure) => {
  const [first, second] = [`([a.example](${A}))`, `([b.example](${B}))`]
  const text = `${'🐢'.repeat(12)} Wardens counted **412** nests. ${first} Most eggs hatched. ${second}`
  const annotations = [over(text, first, A, measure), over(text, second, B, measure)]
  const asked = await askEngine('responses-web-search', {
    json: { output: [message('Found it.', []), message(text, annotations)] },
  })
  expect(claims(asked)).toEqual([
    [A, `${'🐢'.repeat(12)} Wardens counted 412 nests.`],
    [B, 'Most eggs hatched.'],
  ])
})

test('a span over words counts code points, and reasoning before it moves nothing', async () => {
  const text = '<think>先查一下。</think>😀😀😀😀图书馆八点开门。周日提前闭馆，节假日除外。'
  const annotations = [over(text, '查一下', B), over(text, '周日', A)].map((each) => ({ url_citation: each }))
  const asked = await askEngine('openai-web-search', {
    json: { choices: [{ message: { content: text, annotations } }] },
  })
  expect(claims(asked)).toEqual([[A, '周日提前闭馆，节假日除外。']])
})

test('what is cleaned out of an answer before a span moves nothing', async () => {
  const text = `\n\n  ${'Terns\u200b came back.\r\n'.repeat(12)}The key is ${KEY}. Rats left. Eggs hatched. Gulls stayed.`
  const asked = await askEngine('responses-web-search', { json: { output: [message(text, [over(text, 'Eggs', A)])] } })
  expect(claims(asked)).toEqual([[A, 'Eggs hatched.']])
})

test("a span over a vendor's hidden mark gives the sentence before it", async () => {
  const mark = '\ue200cite\ue202turn0search1\ue201'
  const text = `Wardens counted 412 nests. ${mark}\n\nMost eggs hatched.`
  const asked = await askEngine('responses-web-search', { json: { output: [message(text, [over(text, mark, A)])] } })
  expect(claims(asked)).toEqual([[A, 'Wardens counted 412 nests.']])
})

test("Anthropic's cited block is widened to its whole sentence", async () => {
  const answer = reply.messages('It was a good year. According to the trust, ', [{ url: A }])
  const citations = [{ url: A, title: 'Nests', cited_text: 'We counted 412.' }]
  answer.json.content.push(
    { type: 'text', text: 'wardens counted 412 nests', citations },
    { type: 'text', text: ' in May. More follow.' },
  )
  expect((await askEngine('anthropic-web-search', answer)).draft.cited).toMatchObject([
    {
      url: A,
      title: 'Nests',
      quote: 'We counted 412.',
      claim: 'According to the trust, wardens counted 412 nests in May.',
    },
  ])
})

test.each([
  ['bytes', { startIndex: 28, endIndex: 34 }],
  ['its text, where the offsets miss', { startIndex: 3, endIndex: 9, text: '周日' }],
])("Gemini's segment is found by %s", async (_, segment) => {
  const answer = reply.gemini('图书馆😀八点开门。周日闭馆。', [{ url: A }])
  answer.json.candidates[0].groundingMetadata.groundingSupports[0].segment = segment
  expect(claims(await askEngine('gemini-native', answer))).toEqual([[A, '周日闭馆。']])
})

test('a marker gives its sentence, unless it stands in reasoning or in half a sentence', async () => {
  const answer = reply.chat('<think>Use [2].</think>Wardens counted 412 nests.[1] The trust [2] says that 9', [], {
    citations: [A, B],
  })
  answer.json.choices[0].finish_reason = 'length'
  expect(claims(await askEngine('openai-inherent', answer))).toEqual([
    [A, 'Wardens counted 412 nests.'],
    [B, undefined],
  ])
})

test("Volcengine's summaries and dates are read, and like an index's extracts are no claims", async () => {
  const source = {
    url: A,
    title: '海龟',
    summary: '共有 412 个巢。',
    publish_time: '2025年04月08日 10:30:00(CST) 星期二',
  }
  const expected = { url: A, title: '海龟', excerpt: source.summary, date: source.publish_time }
  const viaResponses = await askEngine('responses-web-search', { json: { output: [message('是的。', [source])] } })
  const viaApp = await askEngine(
    'openai-inherent',
    reply.stream({ choices: [{ delta: { content: '是的。' } }], references: [source] }, 'data: [DONE]\n\n'),
  )
  const viaIndex = await askEngine(
    'zhipu',
    reply.zhipu([{ ...source, snippet: source.summary, date: source.publish_time }]),
  )
  for (const { draft } of [viaResponses, viaApp, viaIndex])
    expect([draft.cited, draft.listed[0]]).toEqual([[], { ...expected, namedIn: 'results' }])
  expect(viaApp.draft.proof).toBeDefined()
})
