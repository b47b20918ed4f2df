// A report that is handed over as a PDF. test/browser/report.test.ts has one that Chromium printed.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { extract } from '../src/analyse/documents.ts'
import { cli } from './rig/cli.mjs'
import { serve } from './rig/core.mjs'
import { scratch } from './rig/dsh.mjs'
import { draw, pdf } from './rig/pdf.mjs'
import { SAMPLE_PAGES } from './rig/sample-report.mjs'

const HERONS = 'http://rivertrust.example/news/heron-count'
const LONG = 'The survey is carried out every year by volunteers, who walk the same six routes at dawn'

/** A page of texts, each with its size, and its place from the bottom left corner. */
const page = (...texts) => Buffer.from(texts.map(([text, size, x, y]) => draw(text, size, x, y)).join('\n'), 'latin1')
/** A text and, straight after it, a raised one. */
const withRaised = (text, raised, y) =>
  `${draw(text, 10, 50, y).replace(/ ET$/, '')} /Latin 6 Tf 4 Ts (${raised}) Tj 0 Ts ET`

async function cited(pages, options?) {
  const document = await extract({ format: 'file', bytes: pdf(pages, options) })
  return { ...document, pairs: document.citations.map(({ claim, url }) => [claim, url]) }
}

test('a link lies behind its own words, and no others', async () => {
  // In Helvetica of 10 points, "survey" runs from 19.5 to 48.9 points into the line.
  const { citations } = await cited([page(['The survey counted 412 nests.', 10, 50, 700])], {
    links: [[HERONS, 69, 697, 99.5, 710]],
  })
  expect(citations).toMatchObject([{ url: HERONS, linkText: 'survey', claim: 'The survey counted 412 nests.' }])
})

describe('an address at the end of a line', () => {
  const wrapped = (end, start) => cited([[`${LONG} (see ${end}`, start]])

  test.each([
    ['http://a.example/heron-', 'count) and is cheap.', 'http://a.example/heron-count'],
    ['http://a.example/news/', '2026/count.html) and is cheap.', 'http://a.example/news/2026/count.html'],
    ['http://a.example/new', 's/count) and is cheap.', 'http://a.example/news/count'],
    ['http://a.exam', 'ple/count) and is cheap.', 'http://a.example/count'],
    ['http://', 'a.example/count) and is cheap.', 'http://a.example/count'],
    ['http://a.example/count).', 'It is cheap.', 'http://a.example/count'],
  ])('%s with %j after it is %s', async (end, start, url) => {
    expect((await wrapped(end, start)).citations.map((citation) => citation.url)).toEqual([url])
  })

  test('before a plain word is read both ways', async () => {
    expect((await wrapped('http://a.example/news/', 'for the details of it.')).citations).toMatchObject([
      { url: 'http://a.example/news/', altUrls: ['http://a.example/news/for'] },
    ])
  })
})

test('a raised marker cites its entry, and is no part of a figure', async () => {
  const content = [
    withRaised('Wardens counted 412 nests in 2026.', '1', 700),
    draw('References', 14, 50, 660),
    draw(`1. Heron count. ${HERONS}`, 10, 50, 640),
  ]
  expect((await cited([Buffer.from(content.join('\n'))])).pairs).toEqual([
    ['Wardens counted 412 nests in 2026.', HERONS],
  ])
})

test('footnotes count anew on each page, and a sentence goes on past them, a header and a number', async () => {
  const margins = (number) => [draw('River Trust report', 9, 50, 800), draw(`Page ${number}`, 9, 280, 40)]
  const first = [
    ...margins(1),
    withRaised('Nests doubled.', '1', 740),
    draw(`${LONG} and who`, 10, 50, 710),
    draw('1 http://a.example/one', 8, 50, 130),
  ]
  const second = [...margins(2), withRaised('count all nests.', '1', 740), draw('1 http://a.example/two', 8, 50, 130)]
  const { pairs, text } = await cited([first, second].map((lines) => Buffer.from(lines.join('\n'))))
  expect(pairs).toEqual([
    ['Nests doubled.', 'http://a.example/one'],
    [`${LONG} and who count all nests.`, 'http://a.example/two'],
  ])
  expect(text).not.toMatch(/River Trust|Page/)
})

test('a sentence goes on in the next column, and Chinese is joined with no space', async () => {
  const columns = page(
    ['青溪湿地的苍鹭种群自去年以来', 10, 50, 700],
    ['增长了一倍，大多位于东岸的柳', 10, 50, 686],
    ['树林中。', 10, 210, 700],
  )
  expect((await cited([columns])).text).toBe('青溪湿地的苍鹭种群自去年以来增长了一倍，大多位于东岸的柳树林中。')
})

test("a table's figures stay in their cells", async () => {
  const rows = [
    ['Site', 'Nests', 'Pairs'],
    ['Alder', '412', '39'],
  ]
  expect((await cited([rows])).text).toContain('| Alder | 412 | 39 |')
})

async function verify(files, ...args) {
  const web = await serve(SAMPLE_PAGES)
  const folder = scratch()
  for (const [name, bytes] of Object.entries<Buffer>(files)) writeFileSync(join(folder, name), bytes)
  const paths = args.map((arg) => (arg.startsWith('-') ? arg : join(folder, arg)))
  return cli(['verify', ...paths], { env: { HTTP_PROXY: web.url } })
}

test('findings name the page', async () => {
  const files = { 'a.pdf': pdf([['A cover.'], [`Wardens counted 9,000 nests in April 2026 (${HERONS}).`]]) }
  expect((await verify(files, 'a.pdf')).stdout).toMatch(/a\.pdf, page 2: conflict/)
  const { sources, sentences } = JSON.parse((await verify(files, 'a.pdf', '--json')).stdout)
  expect([...sources, ...sentences]).toMatchObject(Array(2).fill({ page: 2, line: expect.any(Number) }))
})

test.each([
  ['scanned', pdf([[]], { image: true }), /no text layer.*OCR/],
  ['locked', pdf([[LONG]], { locked: true }), /password/],
  ['cut short', pdf([[LONG]]).subarray(0, 900), /damaged or cut short/],
  ['too long', pdf(Array(301).fill([LONG])), /limit of 300 pages/],
])('a file that is %s is refused with the cause, and in a folder is only a warning', async (_, bytes, cause) => {
  const named = await verify({ 'a.pdf': bytes }, 'a.pdf')
  const found = await verify({ 'a.pdf': bytes }, '.')
  expect([named.code, named.stderr, found.code, found.stdout]).toEqual([
    2,
    expect.stringMatching(cause),
    0,
    expect.stringMatching(cause),
  ])
})

test('scanned pages among others are named', async () => {
  const { warnings } = await cited([[LONG], []], { image: true })
  expect(warnings).toMatchObject([{ code: 'pages-without-text', values: { pages: [2] } }])
})
