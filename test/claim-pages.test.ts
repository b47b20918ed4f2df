import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { pageFromHtml } from '../src/analyse/read/html/reader.ts'
import { pageFromText } from '../src/analyse/read/plain.ts'
import { checkClaim, judgeClaim } from '../src/analyse/sentence/judge.ts'

const SEEDED = { seed: 11, numRuns: 200 }
const NESTS = pageFromText('Wardens counted 412 nests on Marsh Island this summer.')
const FERRY = pageFromText('The ferry will sail 14 times a week from November.')
const FOREIGN = 'The central bank raised interest rates.'

describe('several pages', () => {
  test('each may bear out a part of the sentence', () => {
    const sentence = 'Wardens counted 412 nests on Marsh Island, and the ferry will sail 14 times a week.'
    expect(judgeClaim(sentence, [NESTS, FERRY]).support).toBe('supported')
    expect(judgeClaim(sentence, [NESTS])).toMatchObject({ support: 'unclear', missing: ['14 times'] })
  })

  test('one that has the figure outweighs one that has another', () => {
    const other = pageFromText('On Marsh Island, the wardens counted 380 nests.')
    const claim = judgeClaim('Wardens counted 380 nests on Marsh Island.', [NESTS, other])
    expect(claim.support).toBe('supported')
    expect(claim.evidence.page).toBe(other)
  })

  test('a sentence is unsupported only when every page was read to its end', () => {
    expect(judgeClaim(FOREIGN, [NESTS, FERRY]).support).toBe('unsupported')
    expect(judgeClaim(FOREIGN, [NESTS, { ...FERRY, complete: false }]).support).toBe('unclear')
    expect(judgeClaim(FOREIGN, [NESTS, pageFromText('渡轮每周开行十四班。')]).support).toBe('unclear')
  })

  test('only a sentence that carries its link is unsupported', () => {
    expect(judgeClaim(FOREIGN, [NESTS], { cited: 'nearby' }).support).toBe('unclear')
  })

  test('with nothing read it is unchecked', () => {
    expect(judgeClaim(FOREIGN, [])).toEqual({ support: 'unchecked' })
    expect(checkClaim(FOREIGN, ' \n')).toEqual({ text: FOREIGN, support: 'unchecked', score: 0 })
  })
})

describe("the page's own date", () => {
  const page = pageFromText('The new hide opened on 3 May. The trust bought the marsh today.')
  const dated = { ...page, publishedAt: '2021-05-06' }

  test('supplies the year that its text leaves out', () => {
    expect(judgeClaim('The new hide opened on 3 May 2021.', [dated]).support).toBe('supported')
    expect(judgeClaim('The new hide opened in 2021.', [dated]).support).toBe('supported')
  })

  test('another year, or no date at all, is missing and no conflict', () => {
    const missing = { support: 'unclear', missing: ['2019'] }
    expect(judgeClaim('The new hide opened on 3 May 2019.', [dated])).toMatchObject(missing)
    expect(judgeClaim('The new hide opened on 3 May 2019.', [page])).toMatchObject(missing)
  })
})

test("an HTML page's title names the subject, and its tables are read by column", () => {
  const page = pageFromHtml(`<title>Marsh Island survey</title><p>Wardens walked the shore in June.</p><table>
    <tr><th></th><th>Nests</th><th>Chicks</th></tr><tr><td>Terns</td><td>412</td><td>655</td></tr>
    <tr><td>Gulls</td><td>96</td><td>131</td></tr></table>`)
  expect(judgeClaim('On Marsh Island, gulls had 131 chicks.', [page]).support).toBe('supported')
  const wrong = judgeClaim('On Marsh Island, gulls had 131 nests.', [page])
  expect(wrong).toMatchObject({
    support: 'conflict',
    evidence: { text: expect.stringMatching(/Chicks … Gulls \| 96 \| 131$/) },
  })
})

test("crediting the page's own site takes nothing away, and crediting another does", () => {
  const page = {
    ...pageFromText('Revenue rose 1.5%.\n营收增长了1.5%。'),
    titles: ['年报_晨星网'],
    siteName: 'Daily Tern',
  }
  const verdictOn = (sentence: string) => judgeClaim(sentence, [page]).support
  expect(verdictOn('According to the Daily Tern, revenue rose 1.5%.')).toBe('supported')
  expect(verdictOn('Revenue rose 1.5%, according to the article.')).toBe('supported')
  expect(verdictOn('据晨星网报道，营收增长了1.5%。')).toBe('supported')
  const credited = 'According to the Evening Gull, revenue rose 1.5%.'
  expect(verdictOn(credited)).toBe('unclear')
  expect(judgeClaim(credited, [page], { labels: ['the Evening Gull'] }).support).toBe('supported')
})

test('evidence from a very long sentence shows the figure', () => {
  const padding = 'and after walking along the shingle past the old boathouse '.repeat(8)
  const text = `Early one morning ${padding}the wardens counted 412 nests there.`
  const { evidence = '' } = checkClaim('The wardens counted 9,000 nests.', text)
  expect(evidence).toContain('412 nests')
  expect(evidence.length).toBeLessThanOrEqual(400)
  expect(text).toContain(evidence)
})

describe('indexing', () => {
  const long = (lines: number) => pageFromText(`${'Gulls circled.\n'.repeat(lines)}Wardens counted 412 nests.`)

  test('a page past the limit counts as cut off', () => {
    expect(judgeClaim('Wardens counted 412 nests.', [long(50_000)]).support).toBe('unclear')
  })
})

test('a changed figure is never supported', () => {
  const count = fc.integer({ min: 2, max: 9999 })
  const property = fc.property(fc.uniqueArray(count, { minLength: 3, maxLength: 3 }), ([nests, chicks, wrong]) => {
    fc.pre([chicks, wrong].every((each) => each! % 100 !== 0))
    const say = (figure?: number) => `Wardens counted ${figure} nests and ${chicks} chicks on the island.`
    expect(checkClaim(say(nests), say(nests)).support).toBe('supported')
    expect(checkClaim(say(wrong), say(nests)).support).not.toBe('supported')
    expect(checkClaim(say(chicks), say(nests)).support).not.toBe('supported')
  })
  fc.assert(property, SEEDED)
})

test("any sentence on any text gets a score, and evidence in the text's own words", () => {
  const pieces = [
    'nests',
    'Wardens',
    'not',
    '412',
    '3 May',
    '鸟巢',
    '不',
    '😀',
    '. ',
    '。',
    ' ',
    ' ',
    '\n',
    '\r\n\r\n',
    '- ',
  ]
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 300, size: 'max' }).map((parts) => parts.join(''))
  const property = fc.property(text, text, (sentence, page) => {
    const { score, evidence = '' } = checkClaim(sentence.slice(0, 60), page)
    expect(score).toBeGreaterThanOrEqual(0)
    expect(score).toBeLessThanOrEqual(1)
    expect(evidence.length).toBeLessThanOrEqual(400)
    expect(evidence.isWellFormed()).toBe(true)
    expect(page).toContain(evidence)
  })
  fc.assert(property, SEEDED)
})

test("evidence keeps its place in the page's text", () => {
  const line = fc.constantFrom(
    'Wardens counted 412 nests.',
    '- Gulls circled. ',
    '# Terns',
    '',
    '  They counted 96 gulls',
  )
  const property = fc.property(fc.array(line, { minLength: 1 }), fc.constantFrom('\n', '\r\n', ' '), (lines, gap) => {
    const text = [...lines, 'Wardens counted nests.'].join(gap)
    const { evidence } = judgeClaim('Wardens counted 412 nests and 96 gulls.', [pageFromText(text)])
    expect(text.slice(evidence.range.start, evidence.range.end)).toBe(evidence.text)
  })
  fc.assert(property, SEEDED)
})
