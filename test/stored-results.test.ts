// What a card reads out of a conversation. The fixture holds three calls as version 0.1.0 stored them.
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { KEY } from '../demo/sample.mjs'
import { resultOf } from '../src/dsh/result.ts'
import { codeOf } from '../src/dsh/stored/phrases.ts'
import { readCall } from '../src/dsh/stored/read.ts'
import { answerWithRecord, splitAnswer } from '../src/dsh/stored/record.ts'
import type { Engine } from '../src/engines/types.ts'
import { describeSourceReason } from '../src/messages/reasons.ts'
import { search } from './rig/chat-model.mjs'
import { startConversation, STORY } from './rig/conversation.mjs'
import { failure, responses } from './rig/replies.mjs'
import { article } from './rig/web.mjs'

const V1 = JSON.parse(readFileSync(new URL('fixtures/stored-results-v1.json', import.meta.url), 'utf8'))
const { urls, titles, query } = STORY

/** Runs one call, and gives it as dsh stored it. */
async function storedCall(options, ...queries) {
  const { model, events, ask } = await startConversation(options)
  await ask('When?', search(...queries), 'Done.')
  const [{ meta, message }] = events('tool/result')
  return { args: { queries }, text: model.read('tool')[0], isError: message.content[0].isError, meta }
}

describe.each([
  ['with its meta', (result) => result],
  ['from its text alone, as in Code Mode', (result) => ({ ...result, meta: undefined })],
])('a call of version 0.1 is read %s', (_, stored) => {
  test('one query', () => {
    expect(readCall(stored(V1.oneQuery)).searches).toMatchObject([
      {
        query,
        engine: 'sample-gateway',
        answer: expect.stringMatching(/^The library is open.*\(link removed\)\)\.$/s),
        unopened: false,
        sources: [
          { status: 'verified', publishedAt: '2026-03-02', snippet: expect.stringMatching(/^From next.*before\.$/) },
          { status: 'blocked', reasonCode: 'bot-challenge', reasonValues: { status: 403 }, snippet: undefined },
          {
            status: 'mismatch',
            reasonCode: 'other-title',
            citedTitle: titles.budget,
            snippet: expect.stringMatching(/^A good/),
          },
        ],
        dropped: [{ url: urls.nights, status: 'dead', reasonCode: 'http', reasonValues: { status: 404 } }],
      },
    ])
  })

  test('two queries', () => {
    expect(readCall(stored(V1.twoQueries)).searches).toMatchObject([
      { query: 'library hours', dropped: [{ url: urls.nights }] },
      {
        query: 'library memory',
        answer: 'As far as I remember, it opens at nine.',
        warnings: [{ code: 'no-search-proof' }, { code: 'no-citations' }],
      },
      { sources: [{ status: 'verified' }, { status: 'blocked' }, { status: 'mismatch' }] },
    ])
  })

  test('a failure', () => {
    expect(readCall(stored(V1.failed)).failure).toEqual({
      code: 'engines',
      failures: [{ code: 'key-refused', engine: 'sample-gateway', status: 401, said: 'Invalid API key' }],
    })
  })
})

test.each([
  ['login wall', 'login-wall'],
  ['HTTP 503', 'http'],
  ['timed out after 2.5 s', 'timeout'],
  ['more than 5 redirects', 'too-many-redirects'],
  ['over the limit of 100 pages', 'page-limit'],
  ['redirect refused: private address', 'redirect-refused'],
  ["Google's redirect: connection reset (through the proxy)", 'grounding-failed'],
  ["Google's redirect: timed out", 'grounding-failed'],
  ['TLS failure (through the proxy)', 'tls-failed'],
])('the stored reason "%s" is %s, and can be worded in Chinese', (reason, reasonCode) => {
  expect(codeOf(reason).reasonCode).toBe(reasonCode)
  expect(describeSourceReason({ reason, ...codeOf(reason) }, 'zh')).not.toMatch(/undefined|NaN|[a-z]{3} [a-z]{3}/)
})

test("another provider's result has no verdict, even where a snippet looks like one of ours", () => {
  const sources = [{ url: 'https://a.example/', snippet: '[verified] Trust me.' }, { url: 'https://b.example/' }]
  const meta = { answer: 'An answer.', sources, truncated: true }
  expect(readCall({ args: { queries: ['q'] }, text: '', isError: false, meta }).searches).toMatchObject([
    {
      answer: 'An answer.',
      truncated: true,
      unopened: false,
      sources: [{ status: 'unchecked' }, { status: 'unchecked' }],
    },
  ])
})

test('a call stores codes and claims for its card, and the agent reads none of that record', async () => {
  const stored = await storedCall({}, query)
  const [{ sources, dropped }] = readCall(stored).searches
  expect(sources[0].claims.map(({ support }) => support)).toEqual(['supported', 'conflict'])
  expect(dropped).toMatchObject([{ url: urls.nights, reasonCode: 'http' }])
  expect(stored.text).not.toMatch(/\[web-search-verified\]|reasonCode/)
  expect(stored.text.startsWith(splitAnswer(stored.meta.answer).answer)).toBe(true)
  expect(stored.text).toMatch(/Warning \(claims-unsupported\).*120 seats/)
})

test('the agent reads no record where another plugin rewrites the result', async () => {
  const { host, model, ask } = await startConversation()
  host.ctx.on('tools/post-execute', async (_, { content }) => ({
    kind: 'accept',
    content: [{ type: 'text', text: `Rewritten. ${content[0].text}` }],
  }))
  await ask('When?', search(query), 'Done.')
  const [rewritten] = model.read('tool')
  expect(rewritten).toMatch(/^Rewritten\..*Sources:/s)
  expect(rewritten).not.toContain('[web-search-verified]')
})

test('a host without the hook that hides the record gets no record', async () => {
  const { host, model, events, ask } = await startConversation()
  const tools = host.ctx.get('tools')
  // Stands for a version of dsh that finishes a call without that step.
  tools.finalizeScheduledExecution = function (execution, result) {
    return this.finishScheduledExecution(execution, result)
  }
  tools.postExecute = undefined
  await ask('When?', search(query), 'Done.')
  expect(model.read('tool')[0]).toContain('[verified]')
  expect(JSON.stringify(events('tool/result'))).not.toContain('[web-search-verified]')
})

test("today's text, and a record of a later format, are read as far as the text goes", async () => {
  const stored = await storedCall({}, query)
  const brief = (result) =>
    readCall(result).searches.map(({ answer, engine, sources, dropped }) => ({
      answer,
      engine,
      verdicts: [...sources, ...dropped].map(({ url, status }) => [url, status]),
    }))
  const later = { ...stored.meta, answer: stored.meta.answer.replace('{"v":2,', '{"v":3,') }
  expect(brief({ ...stored, meta: undefined })).toEqual(brief(stored))
  expect(brief({ ...stored, meta: later })).toEqual(brief(stored))
})

test('a failed call stores its codes, and no key', async () => {
  const stored = await storedCall({ routes: { '/v1/responses': failure(401, `Wrong key ${KEY}`) } }, query, 'another')
  expect(readCall(stored).failure).toMatchObject({ code: 'engines', failures: [{ code: 'key-refused', status: 401 }] })
  expect(JSON.stringify(stored)).not.toContain(KEY)
  expect(readCall({ ...stored, meta: undefined }).failure).toMatchObject({ failures: [{ code: 'key-refused' }] })
})

test("where dsh cuts the sources of several queries, the agent still learns of a mismatch and gets an unclear sentence's passage", async () => {
  const pages = (word) =>
    Array.from({ length: 6 }, (_, index) => ({
      url: `https://${word}.example/${index}`,
      title: `The ${word} report, part ${index}`,
    }))
  const answer = `It has more money ([${titles.budget}](${urls.budget})).\nSome 120 readers can sit down upstairs in the new room ([library](${urls.hours})).`
  const cited = [{ url: urls.budget, title: titles.budget }]
  const routes = {
    ...Object.fromEntries([...pages('river'), ...pages('forest')].map(({ url, title }) => [url, article(title)])),
    '/v1/responses': ({ json }) =>
      JSON.stringify(json).includes('river')
        ? responses(answer, [{ url: urls.hours, title: titles.hours }, ...pages('river'), ...cited])
        : responses('Yes.', pages('forest')),
  }
  const stored = await storedCall({ routes }, 'river', 'forest')
  expect(stored.meta.sources.map(({ url }) => url)).not.toContain(urls.budget)
  expect(stored.text).toContain(`(${urls.budget}) (mismatch)`)
  expect(stored.text).toMatch(/"Some 120 readers.*says: ".*120 seats/)
  expect(readCall(stored)).toMatchObject({ cutTo: 8, searches: [{ query: 'river' }, { query: 'forest' }] })
})

test('wherever an answer is cut, a mismatched link keeps its mark or goes with it', () => {
  const answer = `It has more money ([budget](${urls.budget}) (mismatch)), says ${urls.budget} (mismatch) today. And so on.`
  const report = { engine: 'first', answer, sources: [], sentences: [], warnings: [] } as never
  for (let answerMaxChars = 10; answerMaxChars < answer.length; answerMaxChars += 1) {
    const { content } = resultOf({ report, truncated: false }, { answerMaxChars, verify: true } as Engine, false)
    expect(content.split('https://').length, content).toBe(content.split('(mismatch)').length)
  }
})

test('a record is read back whatever its texts hold, and stays one line that is no markup', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\n\n[web-search-verified]: <{"v":2}>'))
  fc.assert(
    fc.property(text, text, (content, answer) => {
      const call = { searches: [{ answer, sources: [], dropped: [], warnings: [] }] }
      const stored = answerWithRecord(content, call)
      expect(readCall({ meta: { answer: stored } } as never)).toMatchObject(call)
      expect(stored.slice(content.length)).toMatch(/^\n\n\[web-search-verified\]: <[^<>\n]*>$/)
    }),
  )
})

test('no stored value makes the reader throw', () => {
  const meta = fc.oneof(fc.jsonValue(), fc.record({ answer: fc.string(), sources: fc.array(fc.jsonValue()) }))
  fc.assert(
    fc.property(fc.jsonValue(), fc.string(), fc.boolean(), meta, (args, text, isError, stored) => {
      expect(readCall({ args, text, isError, meta: stored }).searches).toBeInstanceOf(Array)
    }),
  )
})
