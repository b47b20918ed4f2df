import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { figuresIn } from '../src/text/figures.ts'
import { measureIn } from '../src/text/figures-measure.ts'
import { compareFigures } from '../src/text/figures-compare.ts'
import { DATE_FORMS } from '../src/text/figures-dates.ts'
import { BOUND_ROWS, CURRENCY_ROWS, UNIT_ROWS } from '../src/text/figures-units.ts'

const SEEDED = { seed: 7, numRuns: 300 }
const valueOf = (text: string) => figuresIn(text)[0]?.values[0]

function agreement(claimed: string, stated: string) {
  const [ours, theirs] = [figuresIn(claimed), figuresIn(stated)]
  expect([ours.length, theirs.length]).toEqual([1, 1])
  return compareFigures(ours[0]!, theirs[0]!)
}

describe('spellings of one value', () => {
  test.each([
    [
      '1.2 million',
      '1,200,000',
      '1200000',
      '120万',
      '一百二十万',
      '1.2M',
      'one million two hundred thousand',
      '１２０万',
    ],
    ['12%', '12 percent', 'twelve per cent', '百分之十二', '百分之12', '１２％', '12.0%'],
    ['412', 'four hundred and twelve', '四百一十二'],
    ['120 million', '1.2亿', '12000万', '1亿2000万', '一点二亿'],
    ['12,000', '一万二', '1.2万', '12k', 'twelve thousand'],
    ['105', '一百零五'],
    ['1.2 trillion', '1.2万亿'],
    ['500,000', 'half a million'],
    ['$2bn', 'US$2 billion', '2 billion dollars', '20亿美元', 'USD 2,000 million'],
    ['30%', '三成'],
    ['two-thirds', '三分之二', '67%'],
    ['3rd', 'third', '第三', '第3'],
    ['5 km', '5,000 metres', '5千米', '五公里'],
    ['20 years', 'two decades', '二十年'],
    ['3 May 2021', 'May 3rd, 2021', '2021-05-03', '2021.5.3', '3/5/2021', '2021年5月3日', '二〇二一年五月三日'],
    ['the 1920s', '20世纪20年代', '1920年代'],
  ])('%s', (...spellings) => {
    for (const claimed of spellings)
      for (const stated of spellings) expect(agreement(claimed, stated), `${claimed} / ${stated}`).toBe('same')
  })
})

test.each([
  ['4.2 million', '4,183,000', 'same'],
  ['4,200,000', '4,183,000', 'same'],
  ['12%', '12.3%', 'same'],
  ['about 400', '412', 'same'],
  ['约420万', '4,183,000', 'same'],
  ['more than 50,000', '83,000', 'same'],
  ['400多', '412', 'same'],
  ['no more than 500', '412', 'same'],
  ['8 km', '5 miles', 'same'],
  ['20°C', '68°F', 'same'],
  ['2021', '3 May 2021', 'same'],
  ['the 1920s', '1926', 'same'],
  ['3 May 2021', '3 May', 'yearless'],
  ['3 May 2021', 'May 2021', 'near'],
  ['400', '412', 'near'],
  ['420', '419', 'near'],
  ['4 million', '4.2 million', 'near'],
  ['4,183,000', '4.2 million', 'near'],
  ['412', 'about 400', 'near'],
  ['more than 4', '412', 'near'],
  ['5°C', '-5°C', 'near'],
  ['413', '412', 'different'],
  ['$3.00', '$2.99', 'different'],
  ['about 600', '412', 'different'],
  ['more than 500', '412', 'different'],
  ['不得超过23', '46', 'different'],
  ['more than 50', 'more than 80', 'different'],
  ['more than 400', 'fewer than 400', 'different'],
  ['1.2 billion', '1.2 million', 'different'],
  ['$5', '€5', 'different'],
  ['5 km', '5 miles', 'different'],
  ['5%', '5 percentage points', 'different'],
  ['2020', '2021', 'different'],
  ['4 May 2021', '3 May 2021', 'different'],
  ['Python 3.1', 'Python 3.10', 'unrelated'],
  ['v1.2.4', 'v1.2.3', 'different'],
  ['10⁷', '10⁶', 'different'],
  ['7 km', '$9', 'unrelated'],
])('a claimed %s against a stated %s is %s', (claimed, stated, expected) => {
  expect(agreement(claimed, stated)).toBe(expected)
})

test('the start of a range takes the scale and unit of its end', () => {
  expect(valueOf('3 to 5 million dollars')).toMatchObject({ value: 3e6, unit: { dimension: 'usd' } })
  expect(valueOf('500 to 2 million')).toMatchObject({ value: 500 })
  expect(figuresIn('2015–16')[1]?.values[0]).toMatchObject({ value: 2016 })
})

test.each(['三明治十分好吃', '千万不要一般化', 'someone may march', 'Theresa May spoke'])(
  '%s has no figure',
  (text) => {
    expect(figuresIn(text)).toEqual([])
  },
)

test.each([
  ['Revenue ($ million)', 1e6, 'usd'],
  ['产量（万吨）', 1e4, 'mass'],
  ['Share, %', 1, 'percent'],
  ['Visitors (in thousands)', 1e3, undefined],
])('the heading %s gives its column a measure', (heading, scale, dimension) => {
  const measure = measureIn(heading)
  expect([measure?.scale, measure?.unit?.dimension]).toEqual([scale, dimension])
})

describe('every row of the tables is read', () => {
  test('units', () => {
    for (const [dimension, size, names] of UNIT_ROWS)
      for (const name of names.split('|'))
        expect(valueOf(`7 ${name}`), name).toMatchObject({ unit: { dimension, size } })
  })

  test('currencies', () => {
    for (const [dimension, names] of CURRENCY_ROWS)
      for (const name of names.split('|')) expect(valueOf(`${name}7`), name).toMatchObject({ unit: { dimension } })
  })

  test('bounds', () => {
    for (const [bound, before, after] of BOUND_ROWS) {
      const texts = [...before.split('|').map((word) => `${word} 7`), ...after.split('|').map((word) => `7 ${word}`)]
      for (const text of texts) expect(valueOf(text), text).toMatchObject({ value: 7, bound })
    }
  })

  test('dates', () => {
    for (const { pattern, example } of DATE_FORMS) {
      expect(example).toMatch(new RegExp(pattern))
      expect(
        figuresIn(example).map(({ values }) => values[0].kind),
        example,
      ).toEqual(['date'])
    }
  })
})

test('a whole number has its value with and without separators', () => {
  const property = fc.property(fc.nat(1e9), (value) => {
    for (const text of [String(value), value.toLocaleString('en')]) expect(valueOf(text)).toMatchObject({ value })
  })
  fc.assert(property, SEEDED)
})

test('the figures of any text are in order, apart, and have a value', () => {
  const pieces = '1|20|2021|.|,| |-|%|$|May|万|十|三|点|年|月|多|分之|第|about|million|one|to|km|GPT'.split('|')
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
    let reached = 0
    for (const { start, end, values } of figuresIn(parts.join(''))) {
      expect(start).toBeGreaterThanOrEqual(reached)
      expect(end).toBeGreaterThan(start)
      if (values[0].kind === 'quantity') expect(values[0].value).not.toBeNaN()
      reached = end
    }
  })
  fc.assert(property, { ...SEEDED, numRuns: 3000 })
})
