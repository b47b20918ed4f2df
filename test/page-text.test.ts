import fc from 'fast-check'
import { Parser } from 'htmlparser2'
import { describe, expect, test } from 'vitest'
import { MarkupParser } from '../src/analyse/read/html/parser.ts'
import { pageFromHtml } from '../src/analyse/read/html/reader.ts'
import { pageFromText } from '../src/analyse/read/plain.ts'
import { MAX_BLOCK_CHARS, MAX_BLOCKS } from '../src/analyse/read/text.ts'
import { paragraphs, prose, textsOf } from './rig/pages.mjs'

describe('text stays as written', () => {
  test.each([
    ['figures', '<p>Up  1.5%\nto <b>$4</b>.99 at &minus;12&nbsp;&deg;C</p>', ['Up 1.5% to $4.99 at −12 °C']],
    ['powers', '<p>10<sup>6</sup> or 10<sup>-3</sup>, on the 2<sup>nd</sup></p>', ['10⁶ or 10⁻³, on the 2nd']],
    ['text after a drawing that is never closed', '<div><svg><path d="M0"></div><p>After</p><svg></svg>', ['After']],
    ['line breaks', '<h1>One<br>title</h1><p>two<br>lines</p>', ['One title', 'two', 'lines']],
    [
      'an icon in a sentence',
      '<p>Press <svg><title>Icon</title></svg>here <script>x</script>now</p>',
      ['Press here now'],
    ],
    ['code', '<pre>\n  if (a &lt; b)\r\n    <b>go</b>()\n</pre>', ['  if (a < b)\n    go()']],
    ['code in line elements', '<pre><div>one</div><div>two\n</div><div>three</div></pre>', ['one\ntwo\nthree']],
    ['text for browsers without scripts', '<noscript><p>A post</p></noscript>', ['A post']],
    ['text after an iframe that closes itself', '<noscript><iframe src="x" /></noscript><p>After</p>', ['After']],
    ['an entity at the very end', 'Fish &amp', ['Fish &']],
  ])('%s', (_, html, texts) => {
    expect(textsOf(pageFromHtml(html))).toEqual(texts)
  })

  test('headings have their level, and items their depth and number', () => {
    const { blocks } = pageFromHtml(
      '<h3>Steps</h3><ol start=4><li><p>Mix</p><p>well</p><ul><li>flour</ul><li>Bake</ol>',
    )
    expect(blocks).toMatchObject([
      { kind: 'heading', level: 3 },
      { kind: 'item', level: 1, number: 4, text: 'Mix' },
      { kind: 'paragraph', text: 'well' },
      { kind: 'item', level: 2, number: undefined },
      { kind: 'item', level: 1, number: 5 },
    ])
  })

  test('plain text keeps its line breaks, whichever kind they are', () => {
    expect(textsOf(pageFromText('one\r\n  two\r\n \r\nthree\r\n'))).toEqual(['one\r\n  two', 'three'])
  })
})

describe('tables', () => {
  test('a figure stays in its column, under spans and beside empty cells', () => {
    const page = pageFromHtml(`<table><tr><th>Beach<th colspan=2>Nests<th>Note
      <tr><td rowspan=2>North<td><p>12</p><td>14<td>a | b<tr><td><td>9</table>`)
    expect(page.blocks.map(({ text }) => text.split(' | '))).toEqual([
      ['Beach', 'Nests', '', 'Note'],
      ['North', '12', '14', 'a\u00a0|\u00a0b'],
      ['', '', '9'],
    ])
    expect(page.blocks.map(({ kind, startsTable }) => [kind, startsTable])).toEqual([
      ['row', true],
      ['row', undefined],
      ['row', undefined],
    ])
  })

  test('a table that lays out the page makes no rows', () => {
    const page = pageFromHtml(`<table><tr><td>Menu<td><h1>Title</h1>${paragraphs(1, 2)}</table>`)
    expect(textsOf(page)).toEqual(['Menu', 'Title', prose(1), prose(2)])
  })
})

describe('what a page says of itself', () => {
  test('its titles, each once and `<title>` first', () => {
    const page = pageFromHtml(`<meta property="og:title" content="Nests &amp; eggs"><title>Nests | Site</title>
      <meta name="twitter:title" content="Nests &amp; eggs"><svg><title>Logo</title></svg>
      <script type="application/ld+json">{"@type":"NewsArticle","headline":"It&#39;s a record"}</script>`)
    expect(page.titles).toEqual(['Nests | Site', 'Nests & eggs', "It's a record"])
  })

  test('the headlines of the articles that it lists are not its titles', () => {
    const list = JSON.stringify(['One', 'Two'].map((headline) => ({ '@type': 'Article', headline })))
    expect(pageFromHtml(`<title>News</title><script type="application/ld+json">${list}</script>`).titles).toEqual([
      'News',
    ])
  })

  test('a heading that links to its own page is no link', () => {
    const html = '<h1><a href="/a/story/">Own</a></h1><h2><a href="#x">Anchor</a></h2><h2><a href="/b">Other</a></h2>'
    const { blocks } = pageFromHtml(html, 'https://site.example/a/story')
    expect(blocks.map(({ linked }) => linked)).toEqual([false, false, true])
  })
})

describe('bounds', () => {
  test('a long stretch is split after a sentence, and nothing is lost', () => {
    const text = `${prose(1)} `.repeat(200).trim()
    for (const page of [pageFromHtml(`<p>${text}`), pageFromText(text)]) {
      const parts = textsOf(page).map((part) => part.trim())
      expect(parts.join(' ')).toBe(text)
      expect(parts.every((part) => part.length <= MAX_BLOCK_CHARS && part.endsWith('.'))).toBe(true)
    }
  })

  test('a stretch with no spaces is never split inside a character', () => {
    const texts = textsOf(pageFromHtml(`a${'😀'.repeat(MAX_BLOCK_CHARS)}`))
    expect(texts.map((text) => text.isWellFormed())).toEqual([true, true, true])
  })

  test('a stack of combining marks is cut to 30', () => {
    const stack = `e${'\u0301\u0316'.repeat(2000)}`
    const page = pageFromHtml(`<title>${stack}</title><p>${stack}</p><pre>${stack}</pre>`)
    expect([...page.titles, ...textsOf(page), ...textsOf(pageFromText(stack))].map(({ length }) => length)).toEqual([
      31, 31, 31, 31,
    ])
  })

  test('a page with too many blocks is cut, and says so', () => {
    for (const page of [pageFromHtml('<p>a'.repeat(MAX_BLOCKS + 1)), pageFromText('a\n\n'.repeat(MAX_BLOCKS + 1))])
      expect([page.blocks.length, page.complete, page.flaw]).toEqual([MAX_BLOCKS, false, 'cut'])
  })

  test('structure is read again after very deep nesting', () => {
    const page = pageFromHtml(`${'<div>'.repeat(5000)}deep${'</div>'.repeat(5000)}<h2>After</h2>`)
    expect(page.blocks).toMatchObject([{ text: 'deep' }, { kind: 'heading', text: 'After' }])
  })
})

describe('on any markup', () => {
  const PIECES =
    '<p> </p> <h1> <br> <li> <table> <tr> <td> </table> <pre> </pre> <script> </script> </SCRIPT <style> </style> <!-- --> <title> </title> &amp; &#x4e2d; &am < > " word'
  const markup = fc
    .array(fc.constantFrom(' ', '\n\n', 'a longer run of text', '<a title="', ...PIECES.split(' ')), { maxLength: 40 })
    .map((pieces) => `${pieces.join('')}"></p>`)

  test('our shortcuts find the same elements as the plain parser', () => {
    fc.assert(
      fc.property(markup, (html) => {
        const expected = []
        new Parser({ onopentag: (tag) => expected.push(tag), onclosetag: (tag) => expected.push(`/${tag}`) }).end(html)
        const found = []
        const open = []
        const parser = new MarkupParser({
          depth: 0,
          get openTag() {
            return open.at(-1)
          },
          onopentag: (tag) => open.push(tag) && found.push(tag),
          onclosetag: (tag) => found.push(`/${tag}`) && open.pop(),
          ontext() {},
        })
        parser.write(html)
        parser.end()
        expect(found).toEqual(expected)
      }),
      { numRuns: 2000 },
    )
  })
})
