// Every page here is made up.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { judgeCitation } from '../src/analyse/link/judge.ts'
import { bestPassage } from '../src/analyse/link/passage.ts'
import { pageFromHtml } from '../src/analyse/read/html/reader.ts'
import { answered, LONG, PAGE_URL, ruling, ZH } from './rig/judge.mjs'
import { article } from './rig/web.mjs'

const FOUND = 'verified quote-found'
const PARTIAL = 'live partial-match'
const MISSING = 'mismatch quote-missing'

const TITLE = 'Rail merger goes ahead'
const SALES = 'Sales in the quarter rose by 1.5% to $240 million, the firm said on Monday.'
const page = article(TITLE, {
  paragraphs: [
    'The “new” reading room — opened in May<sup>[1]</sup> — seats <b>1,240</b> people &amp; their laptops.',
    'It closes at ten, except on public holidays.',
    SALES,
    'Overnight the temperature fell to -12 degrees in the northern hills.',
    'The regulator has not yet approved the sale of the freight business.',
    'The board disapproves of the plan to close the coastal line.',
    'Drivers can’t cross the old bridge until the spring.',
    'Each sample held about 10<sup>6</sup> living cells.',
    '公司一季度利润增长3.5%，达到12.8亿元，尚未披露全年预期。',
    ...ZH,
  ],
})

test.each([
  'The "new" reading room - opened in May - seats 1240 people & their laptops',
  'THE NEW READING ROOM ... except on public holidays',
  'The new reading room […] seats 1,240 people',
  '## seats **1,240** [people](https://x.example/a_(b)) &amp; their lap...',
  'Sales in the quarter rose by 1.5 % to $ 240 million',
  'the temperature fell to −12 degrees in the north-\nern hills',
  "Drivers can't cross the old bridge",
  `It closes at ten, except on public holidays. Drivers can’t cross the old bridge until the spring.`,
  'It closes ... except on public holidays.',
  '开放时间将延长至晚上十点,\n读者可凭借书证',
  '公司一季度利润增长 ３．５％，达到 12.8 亿元',
])('a harmless difference: %s', (quote) => {
  expect(ruling(page, { quote })).toBe(FOUND)
})

test.each([
  'Sales in the quarter rose by 15% to $240 million',
  'Sales in the quarter rose by 1.5 to $240 million',
  'Sales in the quarter rose by 1.5% to €240 million',
  'Sales in the quarter rose by 1.5% to $24',
  'Sales in the quarter rose by 1.5% to $240',
  'Sales in the quarter rose by 1.5% to $240, the firm said on Monday.',
  '5% to $240 million, the firm said on Monday.',
  'the temperature fell to 12 degrees in the northern hills',
  '12 degrees in the northern hills',
  'The regulator has yet approved the sale of the freight business.',
  'The regulator has ... approved the sale of the freight business.',
  'Each sample held about 106 living cells.',
  'yet approved the sale of the freight business',
  'Overnight the temperature fell to -12 degrees in the north.',
  'approves of the plan to close the coastal line',
  'Drivers can cross the old bridge until the spring.',
  'The new reading room ... is closed for repairs until further notice',
  '公司一季度利润增长35%，达到128亿元',
  '公司一季度利润增长3.5%，达到12.8元',
  '达到12.8亿元，披露全年预期。',
])('a change of meaning: %s', (quote) => {
  expect([MISSING, PARTIAL]).toContain(ruling(page, { quote }))
})

test('another figure, or a lost negation, is a mismatch', () => {
  expect(ruling(page, { quote: SALES.replace('1.5', '15') })).toBe(MISSING)
  expect(ruling(page, { quote: 'Overnight the temperature fell to 12 degrees in the northern hills.' })).toBe(MISSING)
  expect(ruling(page, { quote: 'The regulator has approved the sale of the freight business.' })).toBe(MISSING)
})

describe('every part must be there, in order', () => {
  const long = article(TITLE, { paragraphs: [...LONG, ...LONG.map((text) => text.replace('Paragraph', 'Section'))] })
  const opening = [...LONG, ...LONG.map((text) => text.replace('Paragraph', 'Section'))].join(' ')

  test('a short invented sentence after a true one', () => {
    expect(ruling(page, { quote: `${SALES} Nine died.` })).toBe(PARTIAL)
  })

  test('an invented tail after 3,000 true characters', () => {
    expect(ruling(long, { quote: opening })).toBe(FOUND)
    expect(ruling(long, { quote: `${opening} The minister then resigned.` })).toBe(PARTIAL)
  })

  test('true parts in another order, also where the page repeats them', () => {
    const quote = 'the firm said on Monday ... Sales in the quarter rose'
    expect(ruling(page, { quote })).toBe(PARTIAL)
    expect(ruling(article(TITLE, { paragraphs: [SALES, ...LONG, SALES] }), { quote })).toBe(PARTIAL)
  })

  test('a short part must be near the rest', () => {
    const far = article(TITLE, { paragraphs: [SALES, ...LONG, 'Costs rose by 40% too.'] })
    expect(ruling(far, { quote: 'Sales in the quarter rose ... by 40%' })).toBe(PARTIAL)
  })

  test('a sentence that the page interrupts is a partial match', () => {
    const html = article(TITLE, { paragraphs: ['The firm will close its oldest depot', 'Advertisement', 'in May.'] })
    expect(ruling(html, { quote: 'The firm will close its oldest depot in May.' })).toBe(PARTIAL)
  })

  test('a quote may not stop short of a negating ending', () => {
    const html = article(TITLE, { paragraphs: ['The firm says that its drivers cannot cross the bridge.'] })
    expect(ruling(html, { quote: 'The firm says that its drivers can' })).toBe(PARTIAL)
  })

  test('two sentences of a quote are not cut out of longer ones', () => {
    const paragraphs = [
      'The firm will close the depot if talks fail.',
      'Unions fear that all its drivers will be let go.',
    ]
    const quote = 'The firm will close the depot. All its drivers will be let go.'
    expect(ruling(article(TITLE, { paragraphs }), { quote })).toBe(PARTIAL)
  })

  test('a few words are nothing to compare', () => {
    expect(ruling(page, { quote: 'in May' })).toBe('live')
  })
})

test.each([
  [TITLE, SALES, 'verified title-matches'],
  ['An older headline for it', SALES, FOUND],
  ['Rail merger does not go ahead', SALES, PARTIAL],
  [TITLE, 'A sentence that was edited away since.', 'live quote-missing'],
  [TITLE, `${SALES} Nine died.`, PARTIAL],
  [TITLE, 'The regulator has approved the sale of the freight business.', MISSING],
  ['Rail merger is called off', 'A good stock is half of the work.', 'mismatch other-title'],
])('a title with a quote: %s, %s', (title, quote, expected) => {
  expect(ruling(page, { title, quote })).toBe(expected)
})

describe('an excerpt', () => {
  test.each([
    [`${SALES} Share this story`, FOUND],
    [TITLE, FOUND],
    ['A good stock is half of the work, and it can be made the day before.', 'live'],
    [SALES.replace('1.5', '15'), 'live'],
    [`${SALES} ${LONG[0]} ${LONG[1]}`, 'live'],
    ['It closes at ten', 'live'],
  ])('%s: %s', (excerpt, expected) => {
    expect(ruling(page, { excerpt })).toBe(expected)
  })

  test('does not rescue a quote that fails', () => {
    expect(ruling(page, { excerpt: SALES, quote: 'A good stock is half of the work.' })).toBe(MISSING)
  })
})

describe('a page that was not read whole', () => {
  const partial = { ...pageFromHtml(page), complete: false, flaw: 'cut' }

  test('confirms what it has, and what it lacks counts for nothing', () => {
    expect(ruling(partial, { quote: SALES })).toBe(FOUND)
    expect(ruling(partial, { quote: 'A good stock is half of the work.' })).toBe('live page-cut')
    expect(ruling(partial, { title: 'Ten soups for a cold evening' })).toBe('live page-cut')
  })

  test('is unreachable where its body broke off', () => {
    const answer = { broken: { code: 'broken-compression' } }
    expect(ruling(partial, { title: 'Ten soups for a cold evening' }, answer)).toBe('unreachable broken-compression')
    expect(ruling(partial, { title: TITLE }, answer)).toBe('verified title-matches')
  })

  test('is no not-found page for the prose that it lacks', () => {
    const start = {
      ...pageFromHtml('<title>404 Not Found</title><h1>404 Not Found</h1>'),
      complete: false,
      flaw: 'cut',
    }
    expect(ruling(start)).toBe('live page-cut')
  })

  test('shows no garbled passage', () => {
    const paragraphs = [`${LONG[0]} Caf\ufffd prices rose.`, SALES]
    expect(bestPassage(pageFromHtml(article(TITLE, { paragraphs })), 'prices rose at some length', '', 300)).toBe(SALES)
  })

  test('shows no garbled title', () => {
    const garbled = answered(article('\ufffd\ufffd\ufffd\ufffd'))
    expect(judgeCitation({ url: PAGE_URL }, new URL(PAGE_URL), garbled).title).toBeUndefined()
  })
})

test('a long quote on a page of one repeated word is judged without a quadratic search', () => {
  const quote = `${'a '.repeat(3000)}b ${'a '.repeat(1000)}`
  expect(ruling(article(TITLE, { paragraphs: ['a '.repeat(100_000)] }), { quote })).toBe(MISSING)
})

test('a quote past the limit is never vouched for', () => {
  const paragraphs = Array(8).fill(LONG).flat()
  expect(ruling(article(TITLE, { paragraphs }), { quote: `${paragraphs.join(' ')} Nine died.` })).toBe(PARTIAL)
})

test('a quote is found at the end of a large page', () => {
  const paragraphs = [...Array(100).fill(LONG).flat(), SALES]
  expect(ruling(article(TITLE, { paragraphs }), { quote: SALES })).toBe(FOUND)
})

test('a sentence is found with its own figure, and with no other', () => {
  const figure = fc
    .tuple(
      fc.constantFrom('', '-'),
      fc.constantFrom('', '$', '€'),
      fc.constantFrom('1', '5', '15', '1.5', '150', '1,500', '0.15'),
      fc.constantFrom('', '%', ' million'),
    )
    .map((parts) => parts.join(''))
  const frame = fc.constantFrom(
    (text) => `The yearly result came to ${text}`,
    (text) => `${text} was the yearly result`,
    (text) => `该公司全年的结果为${text}，与预期相符`,
  )
  fc.assert(
    fc.property(figure, figure, frame, (actual, cited, sentence) => {
      const found = ruling(article(TITLE, { paragraphs: [sentence(actual)] }), { quote: sentence(cited) })
      expect(found === FOUND).toBe(actual === cited)
    }),
    { seed: 11, numRuns: 600 },
  )
})
