import fc from 'fast-check'
import { DomUtils, parseDocument } from 'htmlparser2'
import { expect, test } from 'vitest'
import { readDocument } from '../src/extract/read.ts'
import { htmlReport } from '../src/render/html/report.ts'
import { checkedAs, HOSTILE_TEXT } from './rig/checked.mjs'

const A = 'http://a.example/herons'
const OUR_ELEMENTS =
  `html head meta style title body header main section article div span p h1 h2 h3 h4 h5 h6 ul ol li dl
  dt dd a b i s em strong sup sub mark button code pre blockquote br hr table tr th td label input`.split(/\s+/)
const OUR_ATTRIBUTES = `lang charset name content http-equiv class id href rel style dir value role type title popover
  popovertarget aria-label aria-hidden`.split(/\s+/)

const pageOf = async (...documents) => parseDocument(await htmlReport(documents, [], new Date(2026, 4, 12)))
const all = (name, within) => DomUtils.getElementsByTagName(name, within)
const ofClass = (name, within) =>
  DomUtils.findAll(({ attribs }) => attribs.class?.split(' ').includes(name), within.children)
const textOf = (nodes) => DomUtils.textContent(nodes)
const articleOf = async (text, found?) => all('article', await pageOf(await checkedAs(readDocument(text), found)))[0]

test('a sentence is marked whole across emphasis and links, and the text stays as written', async () => {
  const article = await articleOf(
    `The marsh is small. **Nests doubled, says [the *trust*](${A}), in 2025. Eels** &amp; pike\\_s left.`,
  )
  expect(textOf(all('mark', article))).toBe(
    'The marsh is small.Nests doubled, says the trust, in 2025.Eels & pike_s left.',
  )
  expect(textOf(article)).toBe('The marsh is small.✓ Nests doubled, says the trust, in 2025.✓ Eels & pike_s left.✓')
  expect([textOf(all('a', article)), textOf(all('em', article))]).toEqual(['the trust', 'trust'])
})

test.each([
  ['footnotes', `Nests doubled.[^1][^2]\n\n[^1]: ${A}\n[^2]: ${A}/2`, ['[1]', '[2]']],
  ['bare digits', `Nests doubled.1\n\n## Works cited\n\n1. Herons, accessed May 2, 2026, ${A}`, ['1']],
  ['a marker after an exclamation mark', `Nests doubled![1]\n\n[1] ${A}`, ['[1]']],
  ['a draft inside a code fence', `~~~markdown\nNests doubled[1].\n\n[1] ${A}\n~~~`, ['[1]']],
])('markers lead to their pages: %s', async (_, text, labels) => {
  const markers = ofClass('marker', await articleOf(text))
  expect([textOf(markers), markers[0].attribs.href]).toEqual([labels.join(''), A])
})

test.each([`[[1]](${A})`, `[\\[1\\]](<${A}> "Title")`, `<sup><a href="${A}">[1]</a></sup>`])(
  '%s is shown as [1]',
  async (link) => {
    expect(textOf(await articleOf(`Nests doubled ${link}.`))).toBe('Nests doubled [1].✓')
  },
)

test('a picture is only named', async () => {
  expect(textOf(await articleOf(`<img src="${A}.png" style="height:64px"/> ![chart](${A}.png)`))).toBe(
    '[image] [image: chart]',
  )
})

test("a table's row is marked in its cells, and empty cells keep their place", async () => {
  const [, row] = all(
    'tr',
    await articleOf(`| Bird | Eggs | Nests |\n|-|-|-|\n| Grey heron | | 412 nests [count](${A}) |`),
  )
  expect(all('td', row).map(textOf)).toEqual(['Grey heron', '', '412 nests count✓'])
})

test('each problem links to its sentence', async () => {
  const page = await pageOf(
    await checkedAs(readDocument(`Intro.\n\nWardens counted 9,000 nests.[1]\n\n[1] ${A}`), { support: 'conflict' }),
  )
  const [link] = all('a', ofClass('problems', page))
  expect([textOf(link), textOf(DomUtils.getElementById(link.attribs.href.slice(1), page))]).toEqual([
    'no. 1',
    '✕ conflict',
  ])
})

test.each([
  ['everything holds', `Nests doubled ([1](${A})).`, {}, 'good'],
  ['a sentence is unclear', `Nests doubled ([1](${A})).`, { support: 'unclear' }, 'doubt'],
  ['no page was read', A, { status: 'blocked' }, 'doubt'],
  ['there is no link', 'Nests doubled.', {}, 'doubt'],
  ['a link is dead', A, { status: 'dead' }, 'bad'],
])('the headline looks like success only where all was confirmed: %s', async (_, text, found, tone) => {
  expect(ofClass('headline', await pageOf(await checkedAs(readDocument(text), found)))[0].attribs.class).toBe(
    `headline ${tone}`,
  )
})

test.each([
  [`Nests doubled at 青溪 last year. ${A}`, 'en'],
  [`苍鹭（grey heron）数量翻番 ${A}/a/long/path/in/latin/letters`, 'zh-CN'],
  [`アオサギの巣が去年の二倍になりました ${A}`, 'en'],
  [JSON.stringify({ url: A, claim: '苍鹭数量翻番' }), 'zh-CN'],
])("the labels are in the document's language: %s", async (text, language) => {
  expect(all('html', await pageOf(await checkedAs(readDocument(text))))[0].attribs.lang).toBe(language)
})

test('a list of citations shows its sentences and passages with the sources', async () => {
  const list = readDocument(JSON.stringify({ url: A, claim: 'Nests doubled.' }))
  expect(textOf(ofClass('sources', await pageOf(await checkedAs(list, { words: 'Twice as many.' }))))).toMatch(
    /Nests doubled\..*Twice as many/,
  )
})

test('a paragraph that is crowded with brackets is shown plain, and still marked', async () => {
  const article = await articleOf(`${'*[a'.repeat(20_000)}. Nests doubled ${A}`)
  expect([all('em', article), all('button', article).length]).toEqual([[], 1])
})

test("the document's and the pages' text stay text, and no mark is lost", async () => {
  const found = fc.record({
    status: fc.constantFrom('verified', 'mismatch', 'refused'),
    support: fc.constantFrom('supported', 'conflict'),
    words: HOSTILE_TEXT,
  })
  const property = fc.asyncProperty(HOSTILE_TEXT, HOSTILE_TEXT, found, async (before, after, verdict) => {
    const text = `Draft ${before} Nests doubled [here](${A}) ${after}`
    const page = await pageOf(await checkedAs(readDocument(text), { ...verdict, file: verdict.words }))
    const elements = DomUtils.findAll(() => true, page.children)
    const attributes = elements.flatMap(({ attribs }) => Object.keys(attribs))
    expect(elements.filter(({ name }) => !OUR_ELEMENTS.includes(name))).toEqual([])
    expect(attributes.filter((name) => !OUR_ATTRIBUTES.includes(name))).toEqual([])
    expect(all('a', page).filter(({ attribs }) => !/^(https?:\/\/|#d1-)/.test(attribs.href))).toEqual([])
    expect([all('style', page).length, all('h1', page).length, ofClass('headline', page).length]).toEqual([1, 1, 1])
    expect(all('button', all('article', page)).length).toBe(ofClass('note', page).length)
  })
  await fc.assert(property, { seed: 13, numRuns: 300 })
})
