import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseDocument } from '../src/extract/markdown/document.ts'
import { Mentions } from '../src/extract/markdown/mentions.ts'
import { readCitations } from '../src/extract/markdown/read.ts'
import { rewriteCitations } from '../src/extract/markdown/rewrite.ts'
import { claimFinder } from '../src/extract/markdown/spans.ts'
import { LinkStream } from '../src/extract/markdown/stream.ts'

const A = 'https://a.example/docs'
const B = 'https://b.example/x'

function rewrite(answer, verdicts) {
  return rewriteCitations(answer, new Mentions(parseDocument(answer, true)).all, verdicts)
}

function citationsOf(answer) {
  return readCitations(answer, { answer: true }).citations
}

function urlsOf(answer) {
  return citationsOf(answer).map(({ url }) => url)
}

/** The answer after each citation got the verdict that `judge` gives it. */
function rewritten(answer, judge) {
  const verdicts = citationsOf(answer).map((citation, index) => ({
    citation,
    url: citation.url,
    status: 'live',
    ...judge(citation, index),
  }))
  return rewrite(answer, verdicts)
}

describe('finding links', () => {
  test.each([
    [`(See ${A}.) Or (see ${A}), then`, [A, A]],
    ['It is https://w.example/wiki/Foo_(bar).', ['https://w.example/wiki/Foo_(bar)']],
    ['([Foo](https://w.example/wiki/Foo_(bar) "title"))', ['https://w.example/wiki/Foo_(bar)']],
    [`详见${A}。另见${B}，以及（${B}）`, [A, B, B]],
    ['访问https://a.example了解更多 https://www.例子.cn/a', ['https://a.example', 'https://www.例子.cn/a']],
    [`**${A}** and <${A}> and [[1]](${A}) and ${A}[2]`, [A, A, A, A]],
    ['https://a.example/pkg/__init__.py?x[]=1', ['https://a.example/pkg/__init__.py?x[]=1']],
    ['https\\://www\\.a.example/a\\_b', ['https://www.a.example/a_b']],
    [`|cell|${A}|\n|---|---|\n| a | b | ${B} |`, [A, B]],
    [`    indented ${A}\n\n      \`\`\`\n      ${B}\n      \`\`\`\n\n${A}`, [A, A]],
    [`<a href="${A}?a=1&amp;b=2">text</a> <img src="${B}"> <script src='${B}'></script>`, [`${A}?a=1&b=2`]],
    [`${A},${B}`, [A, B]],
    [`[unused]: ${A}\n[^1]: [中文标题](${B})`, [A, B]],
    ['[x](www.site.org/gone) and www.site.org.', ['https://www.site.org/gone', 'https://www.site.org']],
    [`[x](${A}/annual report.pdf)`, [`${A}/annual report.pdf`]],
    ['http://[::1]:8080/x and [x](javascript:alert(1))', ['http://[::1]:8080/x', 'javascript:alert(1)']],
    [`\`${A}\`\n\`\`\`\n${A}\n\`\`\`\n[a](#top) [b](./c.md) [d](mailto:a@b.example) readme.md`, []],
  ])('%s', (text, urls) => {
    expect(urlsOf(text)).toEqual(urls)
    expect(readCitations(text).citations.map(({ url }) => url)).toEqual(urls)
  })

  test('images and comments count in an answer, and DOIs in a document', () => {
    const text = `![chart](${A}) <!-- ${B} --> doi:10.1234/abc`
    expect(urlsOf(text)).toEqual([A, B])
    expect(readCitations(text).citations.map(({ url }) => url)).toEqual(['https://doi.org/10.1234/abc'])
  })

  test('no nesting and no flood of markers keeps an answer from being read', () => {
    expect(urlsOf(`${'- '.repeat(500)}${A}\n${'>'.repeat(500)}${B}`)).toEqual([A, B])
    const flood = `Up${'[1-20]'.repeat(13_000)}[21].\n\n[1]: ${A}\n[21]: ${B}`
    expect(new Set(urlsOf(flood))).toEqual(new Set([A, B]))
  })

  test('an answer that is nothing but a program cites nothing', () => {
    expect(urlsOf(`\`\`\`sh\ncurl ${A}\n\`\`\``)).toEqual([])
    expect(urlsOf(`\`\`\`markdown\nSee ${A}\n\`\`\``)).toEqual([A])
  })

  test.each([
    [`见${A}了解更多`, [A]],
    [`访问${A}/首页即可`, [`${A}/`]],
    [`${A}/了解更多`, [`${A}/`]],
    [`${A}/不存在的文章`, undefined],
    [`name,${A},kind`, [A]],
    [`[^1]: ${A}/CIO 22 Model%20(03-01).pdf`, [`${A}/CIO 22 Model%20(03-01).pdf`]],
    [`${A}/@1,2,kind`, [`${A}/@1`, `${A}/@1,2`]],
    [`${A}—and more`, [A]],
    [`${A}.Then`, [A]],
    [`_${A}_`, [A]],
    [`${A}/Acme_Inc. is it`, [`${A}/Acme_Inc.`]],
    [`${A}/page 4.html`, [`${A}/page 4.html`]],
    ['https://w.example/wiki/雄安新区查看详情', ['https://w.example/wiki/雄安新区']],
    ['https://w.example/wiki/不存在的条目', undefined],
    [`[text](${A},kind).`, undefined],
  ])('other readings of %s', (text, altUrls) => {
    expect(citationsOf(text)[0].altUrls).toEqual(altUrls)
  })
})

describe('rewriting', () => {
  test.each([
    [`See [the [old] docs](${A} "t").`, 'See the [old] docs (link removed).'],
    [`详见${A}了解更多。`, '详见(link removed)了解更多。'],
    [`<${A}> or [${A}](${A})`, '(link removed) or (link removed)'],
    [`${A} but ${A}/more and \`${A}\``, `(link removed) but ${A}/more and \`${A}\``],
    [`<a href="${A}">docs</a>`, 'docs (link removed)'],
    [`Up [1][2].\n\n[1]: ${A}\n[2]: ${B}`, `Up [1] (link removed)[2].\n\n[1]: (link removed)\n[2]: ${B}`],
    [`Up ([Daily][d]).\n\n[d]: ${A}`, 'Up (Daily (link removed)).\n\n[d]: (link removed)'],
  ])('a dropped link is unlinked: %s', (answer, expected) => {
    expect(rewritten(answer, ({ url }) => (url === B || url.endsWith('more') ? {} : { status: 'dead' }))).toBe(expected)
  })

  test.each([
    ['Open http://localhost:3000.', 'Open `http://localhost:3000`.'],
    ['打开http://192.168.1.1/admin查看', '打开`http://192.168.1.1/admin`查看'],
    ['[http://127.0.0.1/a](http://127.0.0.1/a), [it](http://127.0.0.1/)', '`http://127.0.0.1/a`, it (link removed)'],
    ['A stray ` and http://localhost/a', expect.not.stringContaining('localhost')],
    ['Run [this](javascript:go()) or <file:///a>', 'Run this (link removed) or (link removed)'],
  ])("an address of the reader's own stays as text that cannot be clicked: %s", (answer, expected) => {
    expect(rewritten(answer, () => ({ status: 'refused' }))).toEqual(expected)
  })

  test.each([
    [`[True](${A}) and [False](${A}).`, `[True](${A}) and [False](${A}) (mismatch).`],
    [`Up[1]. Down[1].\n\n[1]: ${A}`, `Up[1]. Down[1] (mismatch).\n\n[1]: ${A}`],
    [`Up[1, 2].\n\n[1]: ${A}\n[2]: ${B}`, `Up[1] [2] (mismatch).\n\n[1]: ${A}\n[2]: ${B}`],
  ])('a mismatch marks that mention alone: %s', (answer, expected) => {
    expect(rewritten(answer, (_, index) => (index === 1 ? { status: 'mismatch' } : {}))).toBe(expected)
  })

  test.each([
    [`[Docs](${B} "t") <a href="${B}">d</a>`, `[Docs](${A} "t") <a href="${A}">d</a>`],
    [`见${A}了解更多`, `见${A} 了解更多`],
    [`Up[1].\n\n[1]: ${B}`, `Up[1].\n\n[1]: ${A}`],
  ])('a corrected URL is put in: %s', (answer, expected) => {
    expect(rewritten(answer, () => ({ correctedUrl: A }))).toBe(expected)
  })

  test("a page that was dropped as the engine's source is unlinked in the answer too", () => {
    const verdict = { citation: { url: `${A}/` }, url: A, status: 'dead' }
    expect(rewrite(`See [docs](${A}).`, [verdict])).toBe('See docs (link removed).')
  })
})

describe('however links are written', () => {
  const INLINE = [
    'U',
    'U.',
    '(U)',
    '<U>',
    '[text](U)',
    '[[1]](U)',
    '[a](<U> "t")',
    '![alt](U)',
    '**U**',
    '见U。',
    '[U](U)',
  ]
  const HTML = ['<a href="U">text</a>', "<a class=x href='U'>", '<sup>[1](U)</sup>']
  const BLOCKS = [
    '[N]\n\n[N]: U\n\n',
    '[^N]\n[^N]: 标题，U\n\n',
    '[text][rN]\n\n[rN]: <U> "t"\n\n',
    '\n\n[unusedN]: U\n\n',
    '【N】\n\n## Sources\n\nN. Title U\n\n# Next\n\n',
    '\n\n| a |\n|-|\n| b | [c | d](U) |\n\n',
    '\n\n> - U\n\n',
  ]
  const CODE = ['`U`', '\n\n```\nU\n```\n\n', '\n\n- a\n  ~~~\n  [a](U)\n  ~~~\n\n']
  const mentions = fc.array(
    fc.record({
      host: fc.constantFrom('dead', 'good'),
      ending: fc.constantFrom('', '/', '_(x)', '?a=1&b=2'),
      form: fc.constantFrom(...INLINE, ...HTML, ...BLOCKS, ...CODE),
      gap: fc.constantFrom(' ', ' word ', '. Next ', '。', ' [x] ', ' * '),
    }),
    { maxLength: 6 },
  )
  const answers = mentions.map((all) => {
    const urlOf = ({ host, ending, form }, index) =>
      `https://${CODE.includes(form) ? 'code' : host}.example/p${index}${ending}`
    const parts = all.map(
      (each, index) => each.form.replaceAll('N', String(index + 20)).replaceAll('U', urlOf(each, index)) + each.gap,
    )
    return { answer: `Nests doubled ${parts.join('')}`, urls: all.map(urlOf).filter((url) => !url.includes('code')) }
  })
  const SEEDED = { seed: 20, numRuns: 150 }

  test('each one outside code gets a citation', () => {
    fc.assert(
      fc.property(answers, ({ answer, urls }) => {
        expect(urlsOf(answer)).toEqual(urls)
      }),
      SEEDED,
    )
  })

  test('the dropped ones go and the others stay', () => {
    fc.assert(
      fc.property(answers, ({ answer, urls }) => {
        const result = rewritten(answer, ({ url }) => (url.includes('dead') ? { status: 'dead' } : {}))
        expect(result).not.toContain('dead.example')
        expect(urlsOf(result)).toEqual(urls.filter((url) => url.includes('good')))
      }),
      SEEDED,
    )
  })

  test('a stream gives each one whole, wherever it is cut', () => {
    fc.assert(
      fc.property(answers, fc.integer({ min: 1, max: 40 }), ({ answer, urls }, size) => {
        const stream = new LinkStream()
        const pieces = `${answer}\n`.match(new RegExp(`[^]{1,${size}}`, 'g'))
        expect([...new Set(pieces.flatMap((piece) => stream.push(piece)))]).toEqual(urls)
      }),
      SEEDED,
    )
  })

  test('no jumble of syntax hides a dropped link, or gives a place outside the text', () => {
    const SYNTAX = [
      '[',
      ']',
      '](',
      ')',
      '(',
      '![',
      '<',
      '>',
      '"',
      ' ',
      '\n',
      '\n\n',
      '[1]',
      '[^1]',
      ': ',
      '|',
      '- ',
      'a',
      '。',
    ]
    const piece = fc.constantFrom(...SYNTAX, '<a href="', '</a>', ` ${A} `, `](${A})`, `](${B})`)
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
        const answer = pieces.join('')
        for (const { at } of citationsOf(answer)) expect(answer.slice(at.start, at.end)).toHaveLength(at.end - at.start)
        expect(urlsOf(rewritten(answer, ({ url }) => (url === A ? { status: 'dead' } : {})))).not.toContain(A)
      }),
      SEEDED,
    )
  })
})

test('a stream gives a link as soon as it is whole', () => {
  const stream = new LinkStream()
  const pieces = ['See [docs](https://a.exa', 'mple/docs)', ' and `curl ', `${A} `, `\` or ${B}`, '。']
  expect(pieces.map((piece) => stream.push(piece))).toEqual([[], [A], [], [], [], [B]])
})

test("an engine's span is widened to whole sentences", () => {
  const link = `([Daily](${A}))`
  const answer = `It rained. **Nests** doubled in May. ${link} Fishing stopped[2].`
  const claimOf = (part) =>
    claimFinder(parseDocument(answer, true))(answer.indexOf(part), answer.indexOf(part) + part.length)?.claim
  expect(claimOf('doubled')).toBe('Nests doubled in May.')
  expect(claimOf(link)).toBe('Nests doubled in May.')
  expect(claimOf('[2]')).toBe('Fishing stopped.')
  expect(claimOf('rained. **Nests')).toBe('It rained. Nests doubled in May.')
  expect(claimFinder(parseDocument(answer, true))(answer.length, answer.length)?.claimAt).toMatchObject({
    start: answer.indexOf('Fishing'),
  })
})
