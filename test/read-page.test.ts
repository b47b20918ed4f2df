import { GFM, parser } from '@lezer/markdown'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { pageFromHtml } from '../src/analyse/read/html/reader.ts'
import { markdownOf } from '../src/analyse/read/markdown.ts'
import { partOfPage } from '../src/analyse/reading.ts'
import { Service } from '../src/service.ts'
import { UsageError } from '../src/types/errors.ts'
import type { Block } from '../src/types/page.ts'
import { DEFAULT_READ_CHARS } from '../src/types/reading.ts'
import { engineAt, GOOD, GOOD_PAGE, serve, settingsOf } from './rig/core.mjs'
import { paragraphs, prose } from './rig/pages.mjs'
import { pdf } from './rig/pdf.mjs'
import { responses } from './rig/replies.mjs'
import { article, redirect } from './rig/web.mjs'

const URL_OF_PAGE = 'http://site.example/turtle-nests-rise'

/** A function that reads what this reply holds. */
async function readerOf(reply) {
  const web = await serve({ [URL_OF_PAGE]: reply })
  const service = new Service()
  const settings = await settingsOf({ proxy: web.url })
  return (options?, url = URL_OF_PAGE) => service.readPage(url, settings, options)
}

describe('a reading', () => {
  test('is the main text as Markdown, with status, title and date', async () => {
    const read = await readerOf(`<title>Turtle nests rise</title><meta name="date" content="2026-03-02">
      <nav><a href="/">Home</a></nav><article><h1>Turtle nests rise</h1>${paragraphs(1)}<h2>Method</h2>
      <ol><li>Walk<ul><li>at dawn</ul><li>Count</ol>
      <table><tr><th>Beach<th>Nests<tr><td>North | South<td>1,240<td>up</table><pre>echo \`\`\`</pre></article>`)
    const text = [
      '# Turtle nests rise',
      prose(1),
      '## Method',
      '1. Walk\n    - at dawn\n2. Count',
      '| Beach | Nests |  |\n| --- | --- | --- |\n| North \\| South | 1,240 | up |',
      '````\necho ```\n````',
    ].join('\n\n')
    const expected = { url: URL_OF_PAGE, status: 'live', title: 'Turtle nests rise', publishedAt: '2026-03-02' }
    expect(await read()).toEqual({ ...expected, text, totalChars: text.length })
  })

  test('of a PDF is its text', async () => {
    const read = await readerOf({
      body: pdf([[{ text: 'Turtle nests', size: 20 }, '', 'They rose by 1.5% this year.']]),
    })
    expect(await read()).toMatchObject({
      title: 'Turtle nests',
      text: '# Turtle nests\n\nThey rose by 1.5% this year.',
    })
  })

  test('of a Markdown file is that file', async () => {
    const read = await readerOf({ type: 'text/markdown', body: '\ufeff# Notes\r\n\r\n- one\r\n- two\u001b[2J\r\n' })
    expect((await read()).text).toBe('# Notes\n\n- one\n- two')
  })

  test.each([
    ['a 404', { status: 404, body: article('Turtle nests rise') }, 'dead', 'http'],
    ['a not-found page', '<title>Page not found</title><h1>Page not found</h1>', 'dead', 'not-found-page'],
    ['a login', '<title>Sign in</title><h1>Sign in</h1><input type="password">', 'blocked', 'login-wall'],
    ['a scan', { body: pdf([[]], { image: true }) }, 'live', 'pdf-scanned'],
    ['a picture', { type: 'image/png', body: 'PNG' }, 'live', 'file'],
    ['a garbled page', { body: Buffer.alloc(4000, 'cdbccae9b9dd', 'hex') }, 'live', 'not-decoded'],
  ])('of %s names it and has no text', async (_, reply, status, reasonCode) => {
    const read = await readerOf(reply)
    expect(await read({ offset: 10 })).toMatchObject({ status, reasonCode, text: '', totalChars: 0 })
  })

  test('of a cut page says so', async () => {
    const read = await readerOf(`<title>Turtle nests rise</title><body><article>${paragraphs(1, 2, 3, 4, 5, 6)}<p>And`)
    expect(await read()).toMatchObject({
      status: 'live',
      reasonCode: 'page-cut',
      text: expect.stringContaining(prose(6)),
    })
  })

  test('of a page whose connection broke has what came, and says so', async () => {
    const read = await readerOf((_, response) => {
      response
        .writeHead(200)
        .write(`<title>Turtle nests rise</title>${paragraphs(1, 2, 3, 4, 5, 6)}`, () => response.socket.end())
    })
    expect(await read()).toMatchObject({
      status: 'live',
      reasonCode: 'page-cut',
      text: expect.stringContaining(prose(6)),
    })
  })

  test('makes no request for a page that a search has just opened', async () => {
    const short = { ...GOOD, url: 'https://short.example/a' }
    const web = await serve({
      '/first/v1/responses': responses('Yes.', [short]),
      [short.url]: redirect(GOOD.url),
      ...GOOD_PAGE,
    })
    const service = new Service()
    const settings = await settingsOf({ proxy: web.url, engines: [engineAt(web)] })
    const { report } = await service.search({ query: 'hours' }, settings)
    const requests = web.requests.length
    const reading = await service.readPage(`${report.sources[0].url}#top`, settings)
    expect([reading.text.split('\n')[0], web.requests.length]).toEqual([`# ${GOOD.title}`, requests])
  })
})

describe('parts', () => {
  const readerOfHtml = (html) => {
    const page = pageFromHtml(html, URL_OF_PAGE)
    return (options) => partOfPage(page, { query: '', offset: 0, maxChars: DEFAULT_READ_CHARS, ...options })
  }

  test('have 20,000 characters at most by default, and end after a line', async () => {
    const read = readerOfHtml(paragraphs(...Array(400).keys()))
    const { text, nextOffset } = read({})
    expect([text.length > 19_800 && text.length <= 20_000, text.at(-1), nextOffset]).toEqual([true, '\n', text.length])
  })

  test('join up to the whole, and never split a character', async () => {
    const read = readerOfHtml(`<h1>Turtles 🐢</h1><p>${'🐢𠮷a'.repeat(10)}</p><h2>Eggs</h2><p>Eggs hatch 🥚🥚.</p>`)
    const sizeAndQuery = [fc.integer({ min: 1, max: 60 }), fc.constantFrom('', 'eggs')] as const
    const joinsUp = fc.asyncProperty(...sizeAndQuery, async (maxChars, query) => {
      const parts = []
      for (let offset = 0; offset !== undefined;) {
        const part = read({ offset, maxChars, query })
        parts.push(part.text)
        offset = part.nextOffset
      }
      expect(parts.join('')).toBe(read({ query }).text)
      expect(parts.every((part) => part.isWellFormed() && part.length <= Math.max(2, maxChars))).toBe(true)
    })
    await fc.assert(joinsUp, { numRuns: 40 })
  })

  test.each([
    ['When do the eggs hatch?', 'The eggs hatch after sixty days in warm sand, and the young go to the sea at night.'],
    ['孵化需要多少天', '海龟卵在温暖的沙中约六十天后孵化，幼龟在夜间爬向大海。'],
  ])('start with the passage that fits "%s", and lose nothing', async (query, sentence) => {
    const read = readerOfHtml(`<h1>Survey</h1>${paragraphs(...Array(40).keys())}<h2>Young</h2><p>${sentence}</p>`)
    const { text } = read({ query })
    const plain = read({})
    expect(text.split('\n\n').slice(0, 4)).toEqual(['## Young', sentence, '---', '# Survey'])
    expect(plain.text.split('\n\n').filter((block) => !text.includes(block))).toEqual([])
  })

  test('bring the head of a table along with the rows that fit', async () => {
    const rows = Array.from(
      { length: 200 },
      (_, index) => `<tr><td>${index === 150 ? 'Zanzibar' : 'A beach'}<td>${index}`,
    )
    const read = readerOfHtml(`<h1>Counts</h1><table><tr><th>Place<th>Nests${rows.join('')}</table>`)
    const [first] = read({ query: 'zanzibar' }).text.split('\n\n---\n\n')
    expect(first).toMatch(/^# Counts\n\n\| Place \| Nests \|\n[^]*\| Zanzibar \| 150 \|/)
    expect(first).not.toContain('| 0 |')
  })

  test('keep their order under a query that fits nothing, and say so', async () => {
    const read = readerOfHtml(`<h1>Survey</h1>${paragraphs(...Array(40).keys())}`)
    expect(read({ query: 'zebra' })).toEqual({ ...read({}), queryMatched: false })
  })
})

test.each([
  ['not a url', {}],
  [undefined, {}],
  [URL_OF_PAGE, { offset: -1 }],
  [URL_OF_PAGE, { offset: 1.5 }],
  [URL_OF_PAGE, { offset: 1_000_000 }],
  [URL_OF_PAGE, { maxChars: 0 }],
  [URL_OF_PAGE, { maxChars: 200_001 }],
  [URL_OF_PAGE, { maxChars: '100' }],
  [URL_OF_PAGE, { query: 5 }],
])('%s with %o is a usage error', async (url, options) => {
  const read = await readerOf(article('Turtle nests rise'))
  await expect(read(options, url ?? null)).rejects.toThrow(UsageError)
})

test("a page's text makes no heading, link, tag or fence of its own", async () => {
  const PIECES = [
    '#',
    ' ',
    '\n',
    '\\',
    '[',
    ']',
    '(',
    ')',
    ':',
    '!',
    '<',
    '>',
    'b',
    '`',
    '```',
    '~~~',
    '-',
    '=',
    '1.',
    '\u200b',
  ]
  const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''))
  const blocks = fc.array(fc.record({ kind: fc.constantFrom('paragraph', 'item', 'row'), text }), { maxLength: 4 })
  const staysText = fc.asyncProperty(blocks, async (each) => {
    const tree = parser.configure(GFM).parse(await markdownOf(each as Block[], 'html'))
    expect(tree.toString()).not.toMatch(/Heading|FencedCode|HTML|Blockquote|LinkReference|URL|Comment/)
  })
  await fc.assert(staysText, { numRuns: 1500 })
})
