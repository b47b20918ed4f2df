// The judge on the blocks that a PDF is read into. Every document here is made up.
import { expect, test } from 'vitest'
import { assemblePage } from '../src/analyse/read/assemble.ts'
import { LONG, ruling, ZH } from './rig/judge.mjs'

const TITLE = 'Counting otters from the air: a comparison of three methods'
const FINDING = 'Drones found 12.5% more otters than observers on foot did in the same week.'

/** `pages` holds the paragraphs of each page. */
function pdf(pages, { titles = [], cut = false } = {}) {
  const blocks = pages.flatMap((texts, index) =>
    texts.map((text) => ({ kind: 'paragraph', text, main: true, page: index + 1 })),
  )
  return assemblePage({ format: 'pdf', blocks, titles }, cut)
}

const FIRST_PAGE = ['Journal of River Studies 12 (2025)', TITLE, 'Abstract', FINDING, ...LONG.slice(0, 3)]
const PAGES = [FIRST_PAGE, ['Earlier work on beaver dams and their effects', 'The ﬁeld of obser- vation was ﬂat.']]
const paper = pdf(PAGES, { titles: ['Indexing tables in a relational database'] })

test.each([
  [TITLE, 'verified title-matches'],
  [`[PDF] ${TITLE.toUpperCase()}`, 'verified title-matches'],
  ['Counting otters from the air: a compari…', 'verified title-matches'],
  [`${TITLE} - Some Archive`, 'verified title-matches'],
  ['Indexing tables in a relational database', 'live partial-match'],
  ['Earlier work on beaver dams and their effects', 'live partial-match'],
  ['more otters than observers on foot', 'live partial-match'],
  ['Counting otters from the air: a comparison of four methods', 'mismatch other-title'],
  ['Coral growth under rising sea temperatures', 'mismatch other-title'],
  ['otters_2025.pdf', 'live'],
  ['从空中清点水獭的三种方法', 'live'],
])('a title counts when the first page bears it: %s', (title, expected) => {
  expect(ruling(paper, { title })).toBe(expected)
})

test('a title may be set in several lines, or follow a cover', () => {
  const report = pdf([['岚州水务发展股份有限公司', '2025 年第一季度报告', ...ZH]])
  expect(ruling(report, { title: '岚州水务发展股份有限公司2025年第一季度报告' })).toBe('verified title-matches')
  expect(ruling(report, { title: '岚州水务发展股份有限公司2024年第一季度报告' })).toBe('mismatch other-title')
  expect(ruling(pdf([['Working paper'], FIRST_PAGE]), { title: TITLE })).toBe('verified title-matches')
})

test('a quote is found past ligatures and hyphens, and not with another figure', () => {
  expect(ruling(paper, { quote: 'The field of observation was flat.' })).toBe('verified quote-found')
  expect(ruling(paper, { quote: FINDING.replace('12.5', '125') })).toBe('mismatch quote-missing')
})

test('a file that was read in part still has its title, but may have the quote further on', () => {
  const part = pdf(PAGES, { cut: true })
  expect(ruling(part, { title: 'Coral growth under rising sea temperatures' })).toBe('mismatch other-title')
  expect(ruling(part, { quote: 'A sentence from the last chapter of the paper.' })).toBe('live page-cut')
})

test.each(['pdf-scanned', 'pdf-locked', 'pdf-broken', 'pdf-too-large', 'pdf-timeout'])('%s is live', (code) => {
  expect(ruling(undefined, { title: TITLE }, { type: 'application/pdf', unread: { code } })).toBe(`live ${code}`)
})
