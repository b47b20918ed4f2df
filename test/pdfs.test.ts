import { describe, expect, test } from 'vitest'
import { cliProcess } from './rig/cli.mjs'
import { serve } from './rig/core.mjs'
import { fetchedFrom, mainTextsOf, pagesOn, prose, textsOf } from './rig/pages.mjs'
import { pdf } from './rig/pdf.mjs'
import { advance, limitsLeft, until } from './rig/time.mjs'
import { article } from './rig/web.mjs'

const TYPE = 'application/pdf'
const FIRST_PAGE = [
  { text: 'Turtle Nests on the', size: 20 },
  { text: 'Northern Coast', size: 20 },
  '',
  'Volunteers walked each of the beaches at dawn, and marked every nest that they found. The com-',
  'parison with the season before shows that the number of nests rose by 1.5% on the whole coast, to',
  'a total of 1,240.',
  '',
  ['Beach', '2025', '2026'],
  ['North', '610', '622'],
]
const REPORT = pdf([FIRST_PAGE], { title: 'Coastal survey' })
const NOTICE_TITLE = '关于延长图书馆开放时间的通知'
const NOTICE_LINES = ['自三月二日起，市图书馆各分馆的开放时间延长至晚上十', '点，节假日照常开放。']
const NOTICE = pdf([[{ text: NOTICE_TITLE, size: 18 }, '', ...NOTICE_LINES]])
const manyPages = (count) =>
  Array.from({ length: count }, (_, index) => [prose(index).slice(0, 90), prose(index).slice(90)])
/** Keeps PDF.js busy for many seconds. */
const ENDLESS_PAGE = Buffer.alloc(60 * 2 ** 20, 'q Q ')

describe('a PDF', () => {
  test('gives its titles, paragraphs and rows', async () => {
    const { page } = await fetchedFrom({ type: TYPE, body: REPORT })
    expect(page).toMatchObject({
      format: 'pdf',
      complete: true,
      titles: ['Turtle Nests on the Northern Coast', 'Coastal survey'],
    })
    expect(page.blocks).toMatchObject([
      { kind: 'heading', level: 1, page: 1 },
      {
        kind: 'paragraph',
        text: expect.stringMatching(/^Volunteers .* The comparison .* 1\.5% .* to a total of 1,240\.$/),
      },
      { kind: 'row', text: 'Beach | 2025 | 2026', startsTable: true },
      { kind: 'row', text: 'North | 610 | 622' },
    ])
  })

  test('in Chinese is read though its font is not embedded', async () => {
    const { page } = await fetchedFrom({ type: TYPE, body: NOTICE })
    expect([page.titles, textsOf(page)]).toEqual([[NOTICE_TITLE], [NOTICE_TITLE, NOTICE_LINES.join('')]])
  })

  test('has no title from the name of the file that it was made from', async () => {
    const body = pdf([[prose(1).slice(0, 90)]], { title: 'Microsoft Word - draft3.doc' })
    expect((await fetchedFrom({ type: TYPE, body })).page.titles).toEqual([])
  })

  test('has its page numbers and repeated headers outside the main text', async () => {
    const pages = ['one', 'two'].map((word, index) => [
      'Coastal survey 2026',
      '',
      `Page ${word} starts`,
      'and ends.',
      '',
      `${index + 1}`,
    ])
    const { page } = await fetchedFrom({ type: TYPE, body: pdf(pages) })
    expect(mainTextsOf(page)).toEqual(['Coastal survey 2026', 'Page one starts and ends.', 'Page two starts and ends.'])
  })

  test.each(['application/octet-stream', 'text/html', ''])(
    'is known by its first bytes under the type "%s"',
    async (type) => {
      expect(await fetchedFrom({ type, body: REPORT })).toMatchObject({ type: TYPE, page: { format: 'pdf' } })
    },
  )

  test('that is really a web page is read as one', async () => {
    expect((await fetchedFrom({ type: TYPE, body: article('Sign in') })).page.format).toBe('html')
  })

  test('with many scanned pages is not complete', async () => {
    const { page } = await fetchedFrom({ type: TYPE, body: pdf([FIRST_PAGE, [], []], { image: true }) })
    expect([page.complete, page.flaw]).toEqual([false, 'partly-decoded'])
  })

  test('is read up to its 500th page', async () => {
    const { page } = await fetchedFrom({ type: TYPE, body: pdf(manyPages(501)) })
    expect([page.blocks.at(-1).page, page.flaw]).toEqual([500, 'cut'])
  })
})

describe('a PDF with no text to read has a reason', () => {
  const oversized = Buffer.concat([REPORT, Buffer.alloc(20 * 2 ** 20)])
  test.each([
    ['a scan', 'pdf-scanned', { body: pdf([[]], { image: true }) }],
    ['a scan with a stamp', 'pdf-scanned', { body: pdf([['Received 2 March']], { image: true }) }],
    ['a locked file', 'pdf-locked', { body: pdf([FIRST_PAGE], { locked: true }) }],
    ['half a file', 'pdf-broken', { body: REPORT.subarray(0, 300) }],
    ['an empty file', 'pdf-broken', { body: '' }],
    ['a large file', 'pdf-too-large', { body: oversized }],
    [
      'a file that says it is large',
      'pdf-too-large',
      { body: REPORT, headers: { 'content-length': oversized.length } },
    ],
  ])('%s', async (_, code, reply) => {
    const { page, unread } = await fetchedFrom({ type: TYPE, ...reply })
    expect([page, unread.code]).toEqual([undefined, code])
  })
})

test('a small file that inflates past the memory limit is given up, and the next file is read', async () => {
  const { open } = await pagesOn({ '/bomb': { body: pdf([Buffer.alloc(400 * 2 ** 20)]) }, '/next': { body: REPORT } })
  expect((await open('/bomb')).unread.code).toBe('unreadable')
  expect((await open('/next')).page.complete).toBe(true)
})

describe('time', () => {
  test('a file that takes too long is given up, and the wait for its thread costs the next file no time', async () => {
    const { web, open } = await pagesOn({ '/slow': { body: pdf([ENDLESS_PAGE]) }, '/next': { body: REPORT } })
    const bothThreadsAndNoDownload = () => limitsLeft().join() === '31000,31000'
    const slow = Promise.all(['/slow?1', '/slow?2'].map((path) => open(path)))
    await until(bothThreadsAndNoDownload)
    const next = open('/next')
    await until(() => web.to('/next').length && bothThreadsAndNoDownload())
    advance(31_000)
    expect((await slow).map(({ unread }) => unread.code)).toEqual(['pdf-timeout', 'pdf-timeout'])
    expect((await next).page.complete).toBe(true)
  })

  test('a caller in a hurry gets the first pages, and the next caller gets them all', async () => {
    const { open } = await pagesOn({ '/long': { body: pdf(manyPages(10)) } })
    const skimmed = await open('/long', { skimMs: 0 })
    expect([skimmed.skimmed, skimmed.page.complete, skimmed.page.blocks.at(-1).page]).toEqual([true, false, 3])
    expect((await open('/long')).page.complete).toBe(true)
  })
})

test('the built command reads a Chinese PDF, prints nothing else and exits', async () => {
  const web = await serve({ '/notice': { type: TYPE, body: NOTICE } })
  const input = JSON.stringify({ url: 'http://gov.example/notice', title: NOTICE_TITLE })
  const { code, stdout, stderr } = await cliProcess(['verify', '--json'], {
    input,
    env: { HTTP_PROXY: web.url, VERIFIED_SEARCH_VERIFY_TIMEOUT_MS: '50000' },
  })
  expect([code, stderr, JSON.parse(stdout).sources[0].status]).toEqual([0, '', 'verified'])
})
