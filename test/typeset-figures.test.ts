import { describe, expect, test } from 'vitest'
import { pageFromHtml } from '../src/analyse/read/html/reader.ts'
import { settingOf } from '../src/analyse/read/html/setting.ts'
import { judgeClaim } from '../src/analyse/sentence/judge.ts'
import { readCitations } from '../src/extract/markdown/read.ts'
import { SPECIFICATION_HEADINGS } from '../src/quirks/boilerplate.ts'
import { SETTING_NAMES } from '../src/quirks/typesetting.ts'
import { figuresIn } from '../src/text/figures.ts'
import { PAGE_URL, ruling } from './rig/judge.mjs'
import { fetchedFrom, mainTextsOf, paragraphs, textsOf } from './rig/pages.mjs'
import { pdf } from './rig/pdf.mjs'

const judged = (sentence, html) => judgeClaim(sentence, [pageFromHtml(html)])
const span = (name, content) => `<span class="${name}">${content}</span>`
const drawn = (content) => `<span aria-hidden="true">${content}</span>`
const MATH = '<math><semantics><mn>412</mn><annotation>412</annotation></semantics></math>'

test('each row of the tables matches its example', () => {
  for (const { setting, example } of SETTING_NAMES) expect(settingOf('span', { class: example }), example).toBe(setting)
  for (const { pattern, example } of SPECIFICATION_HEADINGS) expect(example).toMatch(pattern)
})

test.each([
  '<del>€95</del>',
  '<s><b>€95</b></s>',
  '<span style="text-decoration: line-through">€95</span>',
  span('price old-price', '€95'),
])('%s supports nothing and contradicts nothing', (struck) => {
  const html = `<p>The annual pass costs ${struck} €60.</p>`
  expect(judged('The annual pass costs €60.', html).support).toBe('supported')
  expect(judged('The annual pass costs €95.', html).support).not.toBe('supported')
  expect(judged('The annual pass was cut from €95 to €60.', html).missingFigures).toBeUndefined()
})

test.each([
  [span('katex', span('katex-mathml', MATH) + `<span class="katex-html" aria-hidden="true">412</span>`), '412'],
  [span('katex', `<span class="katex-html" aria-hidden="true">412</span>`), '412'],
  [
    `<mjx-container><mjx-math aria-hidden="true">412</mjx-math><mjx-assistive-mml>${MATH}</mjx-assistive-mml></mjx-container>`,
    '412',
  ],
  [span('MathJax_Preview', '') + `<nobr aria-hidden="true">412</nobr>` + span('MJX_Assistive_MathML', MATH), '412'],
  [`<span class="mwe-math-mathml-inline" style="display: none;">${MATH}</span><img alt="412">`, '412'],
  ['<math>\n<mn>3</mn> <mo>×</mo> <msup>\n<mn>10</mn>\n<mrow><mo>−</mo><mn>6</mn></mrow></msup></math>', '3×10⁻⁶'],
  ['<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>', '1 1/2'],
  ['1<sup>1</sup>⁄<sub>2</sub>', '1 1/2'],
  ['$11<sup>99</sup>', '$11.99'],
  ['<sup>$</sup>1,299<sup>.50</sup>', '$1,299.50'],
  ['11<sup>99</sup> €', '11.99 €'],
  ['<span>$</span><span>11</span><span>99</span>', '$11.99'],
  [
    span('a-offscreen', '$11.99') +
      drawn(`$${span('a-price-whole', `11${span('a-price-decimal', '.')}`)}${span('a-price-fraction', '99')}`),
    '$11.99',
  ],
  [drawn('$11<sup>99</sup>') + span('sr-only', '11 dollars and 99 cents'), '$11.99'],
  [`$11.99${span('visually-hidden', '$11.99')}`, '$11.99'],
  ['$11<sup><a href="#note">12</a></sup>', '$11¹²'],
  ['412<sup><a href="#note">3</a></sup>', '412³'],
  ['412<a href="#note"><sup>3</sup></a>', '412³'],
  ['10<sup><a href="#note">3</a></sup>', '10[3]'],
  ['412.<sup>3,4</sup>', '412.³,⁴'],
  ['4 million<sup>3</sup>', '4 million³'],
  ['40 m<sup>2</sup> of CO<sub>2</sub>', '40 m² of CO2'],
  ['101<sub>2</sub>', '101₂'],
  ['<ruby>412<rt>412</rt></ruby>', '412'],
  ['<span style="display:none">7002412000</span>412', '412'],
  [`${span('sign', '−')}${span('value', '12')}`, '−12'],
  [`${drawn('−')}${span('sr-only', 'minus')}12`, '−12'],
  ['<span>412</span><span>37</span>', '412 37'],
  [`412${span('badge', '37')}`, '412 37'],
  ['<span>Nests</span><span>1,240</span>', 'Nests 1,240'],
  [span('d-none d-md-inline', '412'), '412'],
  [`${span('MathJax_Preview', '412')}<script type="math/tex">412</script>`, '412'],
  ['<script type="math/tex">412</script>', '412'],
  ['<b>4</b>12', '412'],
  ['<span lang="en">20</span><span style="color:red">24</span>', '2024'],
  ['<span>4</span><span>1</span><span>2</span>', '412'],
  ['<span>1,</span><span>240</span>', '1,240'],
  [`${drawn('5')} out of 5`, '5 out of 5'],
])('%s is read as %s', (html, shown) => {
  expect(textsOf(pageFromHtml(`<p>It was ${html} then.</p>`))).toEqual([`It was ${shown} then.`])
})

test.each([
  ['1&thinsp;234&thinsp;567', '1,234,567', '234'],
  ['12&nbsp;500', '12,500', '500'],
  ['4.2<sup>3</sup> million', '4.2 million', '4.2'],
  ['3 × 10<sup>6</sup>', '3 million', '3'],
  ['10<sup>6</sup>', '10^6', '106'],
  ['<math><mn>12</mn><mspace/><mn>500</mn></math>', '12,500', '500'],
  ['1{,}240', '1,240', '240'],
  ['1½', '1.5', '1'],
  ['&ndash;12', '-12', '12'],
  ['<span>−</span> <span>12</span>', '-12', '12'],
  ['&#8209;12', '-12', '12'],
  ['$(412)', '-$412', '$412'],
])('%s supports %s and not %s', (written, right, wrong) => {
  const html = `<p>The harbour index reached ${written} last winter.</p>`
  expect(judged(`The harbour index reached ${right} last winter.`, html).support).toBe('supported')
  expect(judged(`The harbour index reached ${wrong} last winter.`, html).support).not.toBe('supported')
})

test('a sentence with plain spaces between its thousands lacks no figure', () => {
  const { support, missingFigures } = judged(
    'The port handled 1 234 567 boxes.',
    '<p>The port handled 1&thinsp;234&thinsp;567 boxes.</p>',
  )
  expect([support === 'conflict', missingFigures]).toEqual([false, undefined])
})

test.each(['10–12', '10 – 12', '10 − 12', 'Total – 12'])('%s has no negative figure', (text) => {
  expect(figuresIn(text).at(-1)?.values[0]).toMatchObject({ negative: false })
})

describe('the scale of a table', () => {
  const row = (...cells) => `<tr><td>${cells.join('<td>')}</tr>`
  const rows =
    row('Revenue', '$48,210') +
    row('Costs', '31,480') +
    row('Net income', '(1,234)') +
    row('Earnings per share', '$6.11')
  const table = (heading = '2024', first = '') => `<table>${first}${row('Item', heading)}${rows}</table>`

  test.each([
    `<p>(In millions)</p>${table()}`,
    `<h2>Results</h2><p>Dollars in millions, except per share</p><p>Unaudited</p>${table()}`,
    table('2024', '<caption>Results, $m</caption>'),
    table('2024', '<tr><td colspan="2">(in millions of US dollars)</tr>'),
    table('2024 ($m)'),
    table('2024 $m'),
    table('US$ million', '<caption>2024</caption>'),
  ])('applies in %s', (html) => {
    for (const figure of [
      'Revenue was $48.2 billion',
      'Revenue was $48,210 million',
      'Costs were $31.5 billion',
      'The net loss was $1.2 billion',
    ]) {
      const { support, missingFigures } = judged(`${figure} in 2024.`, html)
      expect([support === 'conflict', missingFigures], figure).toEqual([false, undefined])
    }
    expect(judged('Revenue was $58.2 billion in 2024.', html).missingFigures).toEqual(['$58.2 billion'])
    expect(judged('Net income was $1,234 million in 2024.', html).support).not.toBe('supported')
  })

  test('applies in Chinese', () => {
    const html = `<p>单位：万元</p><table>${row('项目', '2024年')}${row('营业收入', '48,210')}</table>`
    expect(judged('2024年营业收入为4.82亿元。', html).missingFigures).toBeUndefined()
  })

  test('leaves out amounts per share, and the next table', () => {
    const html = `<p>(In millions)</p>${table()}<table>${row('Item', '2024')}${row('Fees', '$77')}</table>`
    expect(judged('Earnings per share were $6.11 million.', html).missingFigures).toEqual(['$6.11 million'])
    expect(judged('Fees were $77 million.', html).missingFigures).toEqual(['$77 million'])
  })
})

describe('in a PDF', () => {
  /** Helvetica's digits are 5.56 points wide at this size. */
  const at = (x, text, y = 700, size = 10) => `BT /Latin ${size} Tf ${x} ${y} Td (${text}) Tj ET `

  test.each([
    ['a raised digit', at(50, '412') + at(66.7, '3', 703.5, 6) + at(73, 'nests'), '412³ nests'],
    ['a lowered digit', at(50, '101') + at(66.7, '2', 698, 6), '101₂'],
    ['raised cents', at(50, '$11') + at(66.7, '99', 703, 6), '$11.99'],
    ['a figure drawn twice', at(50, '412') + at(50.3, '412') + at(70, 'nests'), '412 nests'],
    [
      'each digit drawn twice',
      [...'4112'].map((digit, n) => at(50 + 5.56 * n, digit) + at(50.3 + 5.56 * n, digit)).join(''),
      '4112',
    ],
    ['a minus drawn last', at(50, 'to') + at(70, '12') + at(65.5, '-'), 'to -12'],
    ['a range', at(50, '10') + at(61.2, '-', 700, 11) + at(65, '12'), '10-12'],
  ])('%s', async (_, content, shown) => {
    const body = pdf([Buffer.from(content)])
    const { page } = await fetchedFrom({ headers: { 'content-type': 'application/pdf' }, body })
    expect(textsOf(page)).toEqual([shown])
  })
})

describe('the main text', () => {
  const SPECS = '<table><tr><th>Weight<td>1.2 kg<tr><th>Width<td>30 cm</table>'

  test.each([
    ['<div class="code-toolbar"><pre>npm run build</pre></div></div>', 'npm run build'],
    [`</div><div><h2>Specifications</h2>${SPECS}</div>`, 'Weight | 1.2 kg'],
    [`</div><div>${SPECS}</div>`, 'Width | 30 cm'],
    [`</div><p>Buy</p><p>Save</p><div hidden><div class="product-specs">${SPECS}</div></div>`, 'Weight | 1.2 kg'],
  ])('keeps %s', (html, text) => {
    expect(mainTextsOf(pageFromHtml(`<h1>Kettle</h1><div>${paragraphs(1, 2, 3, 4)}${html}`))).toContain(text)
  })

  test.each(['Top 10 Markets 2024', 'TOP 10 MARKETS 2024', '5 Decisions 2024'])('"%s" gives no date', (subheading) => {
    expect(pageFromHtml(`<h1>Trade</h1><h2>${subheading}</h2>${paragraphs(1, 2)}`).publishedAt).toBeUndefined()
  })
})

test.each([
  ['Wardens%20counted%20412,in%20April', 'verified quote-found'],
  ['Wardens%20counted,in%20April', 'verified quote-found'],
  ['Wardens%20counted%20413,in%20April', 'live'],
  ['Wardens%20counted%20412,in%20October', 'live'],
  ['Wardens', 'live'],
])('a link to the text %s is %s', (fragment, expected) => {
  const [citation] = readCitations(`Nests doubled [[1]](${PAGE_URL}#:~:text=${fragment}).`).citations
  const html = `<title>Survey</title><p>Wardens counted 412 nests on the island in April.</p>${paragraphs(1, 2, 3, 4)}`
  expect(ruling(html, citation)).toBe(expected)
})
