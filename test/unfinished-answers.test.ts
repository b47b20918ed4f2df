import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Answer } from '../src/engines/answer.ts'
import { withoutCutLink } from '../src/engines/cut-link.ts'
import { MARKUP, VisibleText } from '../src/engines/markup.ts'
import { codes, engineAt, GOOD, GOOD_PAGE, searchOn, serve } from './rig/core.mjs'
import { askEngine } from './rig/engine.mjs'
import * as reply from './rig/replies.mjs'

const pieces = (text) => text.match(/[^]{1,7}/g) ?? []

function changed({ json }, change) {
  change(json)
  return { json }
}

/** Each protocol's reply with this text and reason to stop, whole and as a stream. Every one shows that it searched. */
const PROTOCOLS = [
  {
    spec: 'anthropic-web-search',
    stops: { done: 'end_turn', limit: 'max_tokens', refusal: 'refusal' },
    whole: (text, stop) => reply.messages(text, [], { stop_reason: stop }),
    streamed: (text, stop) =>
      reply.stream(
        { type: 'content_block_start', index: 0, content_block: { type: 'web_search_tool_result', content: [] } },
        { type: 'content_block_start', index: 1, content_block: { type: 'text', text: '' } },
        ...pieces(text).map((piece) => ({ type: 'content_block_delta', index: 1, delta: { text: piece } })),
        { type: 'message_delta', delta: { stop_reason: stop } },
        { type: 'message_stop' },
      ),
  },
  {
    spec: 'responses-web-search',
    stops: {
      done: { status: 'completed' },
      limit: { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } },
      refusal: { status: 'incomplete', incomplete_details: { reason: 'content_filter' } },
    },
    whole: (text, stop) => changed(reply.responses(text), (json) => Object.assign(json, stop)),
    streamed: (text, { status, ...response }) =>
      reply.stream(
        { type: 'response.output_item.done', item: { type: 'web_search_call', status: 'completed' } },
        ...pieces(text).map((delta) => ({ type: 'response.output_text.delta', delta })),
        { type: `response.${status}`, response },
      ),
  },
  {
    spec: 'openai-web-search',
    stops: { done: 'stop', limit: 'length', refusal: 'content_filter' },
    whole: (text, stop) =>
      changed(
        reply.chat(text, [], { usage: { server_tool_use: { web_search_requests: 1 } } }),
        (json) => (json.choices[0].finish_reason = stop),
      ),
    streamed: (text, stop) =>
      reply.stream(...pieces(text).map((content) => ({ choices: [{ delta: { content } }] })), {
        choices: [{ finish_reason: stop }],
        usage: { server_tool_use: { web_search_requests: 1 } },
      }),
  },
  {
    spec: 'gemini-native',
    stops: { done: 'STOP', limit: 'MAX_TOKENS', refusal: 'SAFETY' },
    whole: (text, stop) => changed(reply.gemini(text), (json) => (json.candidates[0].finishReason = stop)),
    streamed: (text, stop) =>
      reply.stream(...pieces(text).map((piece) => ({ candidates: [{ content: { parts: [{ text: piece }] } }] })), {
        candidates: [{ finishReason: stop, groundingMetadata: { webSearchQueries: ['q'] } }],
      }),
  },
]
const CASES = PROTOCOLS.flatMap((protocol) =>
  ['whole', 'streamed'].map((form) => ({ ...protocol, form, replyOf: protocol[form] })),
)

async function searchWith(spec, answer) {
  const web = await serve(({ url }) =>
    url.hostname === '127.0.0.1' ? answer : (GOOD_PAGE[url.href] ?? { status: 404 }),
  )
  const search = await searchOn(web, { engines: [engineAt(web, 'first', { spec })] })
  const outcome = await search().then(
    (report) => ({ report }),
    (error) => ({ error }),
  )
  const opened = web.requests.filter(({ url }) => url.hostname !== '127.0.0.1').map(({ url }) => url.hostname)
  return { ...outcome, opened: [...new Set(opened)], asked: web.to('/first').length }
}

describe.each(CASES)('$spec, $form', ({ spec, stops, replyOf }) => {
  const link = `[${GOOD.title}](${GOOD.url})`

  test('an answer cut by the token limit says so, and its half link is neither opened nor a source', async () => {
    const { report, opened } = await searchWith(
      spec,
      replyOf(`See ${link} and [more](https://half.example/pa`, stops.limit),
    )
    expect(report).toMatchObject({ answer: `See ${link} and more`, sources: [{ url: GOOD.url }], dropped: [] })
    expect([codes(report).includes('truncated'), opened]).toEqual([true, ['news.example']])
  })

  test('reasoning is no part of the answer, and its links are not opened', async () => {
    const text = `<think>Try https://guess.example/a or\nhttps://guess.example/b next.</think>\n\nSee ${link}.`
    const { report, opened } = await searchWith(spec, replyOf(text, stops.done))
    expect([report.answer, codes(report), opened]).toEqual([`See ${link}.`, [], ['news.example']])
  })

  test('a limit reached while reasoning is a failure that names the limit', async () => {
    const { error, opened } = await searchWith(spec, replyOf('<think>Try https://guess.example/a and', stops.limit))
    expect([error.failures, opened]).toMatchObject([[{ code: 'token-limit' }], []])
  })

  test('a refusal is named, and not asked for again', async () => {
    const { error, asked } = await searchWith(spec, replyOf('I cannot help with that.', stops.refusal))
    expect([error.failures, asked]).toMatchObject([[{ code: 'query-refused' }], 1])
  })
})

test.each([
  ['openai-web-search', { json: { choices: [{ message: { content: null, refusal: 'No.' }, finish_reason: 'stop' }] } }],
  ['responses-web-search', { json: { output: [{ type: 'message', content: [{ type: 'refusal', refusal: 'No.' }] }] } }],
  [
    'openai-web-search',
    { status: 403, json: { error: { code: 403, message: 'No.', metadata: { flagged_input: 'q' } } } },
  ],
  ['zhipu', reply.failure(400, 'No.', { code: '1301' })],
])("%s: a refusal in the vendor's own form is no bad key", async (spec, answer) => {
  expect((await askEngine(spec, answer)).failure).toMatchObject({ code: 'query-refused', said: 'No.' })
})

test('a turn that is still paused after the last round, and an answer past our own limit, are cut answers', async () => {
  const paused = await askEngine(
    'anthropic-web-search',
    reply.messages('Looking.', [GOOD], { stop_reason: 'pause_turn' }),
  )
  const { draft } = await askEngine('openai-inherent', reply.chat('word '.repeat(30_000)))
  expect([paused.draft.truncated, draft.truncated, draft.answer.length]).toEqual([true, true, 99_999])
})

describe('the end of a cut answer', () => {
  test.each([
    ['See https://a.example/pa', 'See '],
    ['See <https://a.example/pa', 'See '],
    ['See www.a.example/pa', 'See '],
    ['It is so. ([a.example](https://a.exa', 'It is so. a.example'],
    ['See [this](htt', 'See this'],
    ['See [Foo](https://a.example/Foo_(bar)', 'See Foo'],
    ['[1](https://a.example/1)[2](https://a.example/2', '[1](https://a.example/1)2'],
    ['Text.\n\n[1]: https://a.example/pa', 'Text.\n\n'],
    ['详见（https://a.example/图书', '详见'],
  ])('%j loses its link', (cut, kept) => expect(withoutCutLink(cut)).toBe(kept))

  test.each([
    'See https://a.example/page and',
    'See [Foo](https://a.example/Foo_(bar)).',
    'See (https://a.example/page)',
    '详见https://a.example/page。此外',
  ])('%j stays', (text) => expect(withoutCutLink(text)).toBe(text))

  test('wherever it is cut, no part of a URL is left', () => {
    const url = 'https://a.example/wiki/Foo_(bar)?x=1'
    const text = `A [link](${url}), <${url}> and ${url} too。见${url}。\n\n[1]: ${url}\n`
    for (let end = 0; end <= text.length; end += 1) {
      expect(withoutCutLink(text.slice(0, end)).replaceAll(url, '')).not.toContain('https:')
    }
  })
})

describe('markup', () => {
  const shown = (raw) => new Answer(raw, false, []).text

  test.each(MARKUP)('$example is hidden', ({ example }) => {
    expect(shown(`Before.\n${example}After.`)).toBe('Before.\nAfter.')
  })

  test('reasoning whose opening tag was in the prompt is hidden', () => {
    expect(shown('Let me see.\n</think>\nIt is so.')).toBe('It is so.')
  })

  test.each([
    'R1 wraps its reasoning in <think> and </think>\nbefore it answers.',
    'The token `<|im_start|>` opens a turn.',
    'For example:\n```\n<think>\nHmm.\n</think>\n```\nDone.',
  ])('an answer about markup keeps it: %j', (text) => expect(shown(text)).toBe(text))

  test('a stream hides the same however it is split', () => {
    const blocks = MARKUP.filter(({ closes }) => closes).map(({ example }) => example)
    const part = fc.constantFrom('a < b > c ', 'text\n', ...blocks)
    fc.assert(
      fc.property(fc.array(part), fc.integer({ min: 1, max: 30 }), (parts, size) => {
        const visible = new VisibleText()
        const deltas = parts.join('').match(new RegExp(`[^]{1,${size}}`, 'g')) ?? []
        expect(deltas.map((delta) => visible.push(delta)).join('')).toBe(
          parts.filter((each) => !blocks.includes(each)).join(''),
        )
      }),
      { seed: 1 },
    )
  })
})
