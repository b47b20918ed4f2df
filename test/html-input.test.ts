import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readDocument } from '../src/extract/read.ts'

const A = 'http://a.example/herons'
const B = 'http://b.example/fishing'
const cited = (html) => readDocument(html, { html: true })
const urls = (html) => cited(html).citations.map(({ url }) => url)
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;')

test('a link keeps its text, its sentence and the line of the file', () => {
  const html = `<!DOCTYPE html>
<html><head><title>Marsh</title>
<style>p { background: url(http://style.example/x.png) }</style></head>
<body><!-- a comment
of two lines --><p>The marsh is small.
  Nests <b>doubled</b> in 2025
  (<a class="x"
      href="${A}?a=1&amp;b=2&copy=3">Heron <i>numbers</i> double</a>).</p>`
  expect(readDocument(html).citations).toMatchObject([
    {
      url: `${A}?a=1&b=2&copy=3`,
      claim: expect.stringMatching(/^Nests doubled in 2025/),
      linkText: 'Heron numbers double',
      at: { line: 7 },
      claimAt: { line: 6 },
    },
  ])
})

test('pictures, scripts, code and links within the site are no citations', () => {
  const html = `<p>Text <img src="${B}" alt="${B}"> <code>curl ${B}</code> <a href="#top">up</a> <a href="other.html">next</a></p>
<pre>\`\`\`\n${B}</pre><script src="${B}">fetch("${B}")</script><link href="${B}"><p>See ${A}_2026_.html`
  expect(urls(html)).toEqual([`${A}_2026_.html`])
})

test('a relative link counts where the page names its base', () => {
  expect(urls(`<base href="${A}/"><a href="nests">x</a> <a href="//b.example/y">y</a>`)).toEqual([
    `${A}/nests`,
    'http://b.example/y',
  ])
})

test.each([
  [
    'Pandoc',
    '<a href="#fn1" class="footnote-ref" id="r1"><sup>1</sup></a>',
    `<ol><li id="fn1"><p>${A} <a href="#r1">↩︎</a></p></li></ol>`,
  ],
  [
    'Google Docs',
    '<sup><a href="#ftnt1" id="ref1">[1]</a></sup>',
    `<div><p><a href="#ref1" id="ftnt1">[1]</a> <a href="${A}">${A}</a></p></div>`,
  ],
  [
    'Word',
    '<a href="#_ftn1" name="_ftnref1">[1]</a>',
    `<div id=ftn1><p><a href="#_ftnref1" name="_ftn1">[1]</a> ${A}</p></div>`,
  ],
  ['a hand-written note', '<sup><a href="#n1">1</a></sup>', `<p id="n1">[1] ${A}</p>`],
  ['a plain marker', '<sup>[1]</sup>', `<h2>References</h2><ol><li><a href="${A}">Herons</a></li></ol>`],
])('a footnote is tied to its sentence: %s', (_, reference, note) => {
  expect(cited(`<p>The marsh is small. Nests doubled.${reference}</p>\n${note}`)).toMatchObject({
    citations: [{ url: A, claim: 'Nests doubled.', at: { line: 1 }, entry: { line: 2, marker: '1' } }],
    withoutLinks: [],
    withoutEntries: [],
  })
})

test('notes that share one paragraph stay apart', () => {
  const html = `<p>Nests doubled.<sup><a href="#a">1</a></sup> Fishing stopped.<sup><a href="#b">2</a></sup></p>
<p><a name="a"></a>[1] ${A}<br><a name="b"></a>[2] ${B}</p>`
  expect(cited(html).citations).toMatchObject([
    { url: A, claim: 'Nests doubled.' },
    { url: B, claim: 'Fishing stopped.' },
  ])
})

test('a marker whose number stands only in an attribute is counted', () => {
  const { withoutEntries } = cited('<p>Nests doubled.<sup data-turn-source-index="3"></sup></p>')
  expect(withoutEntries).toMatchObject([{ at: { marker: '3' } }])
})

test('a link to a figure or a section is no footnote', () => {
  const html = `<p>See figure <a href="#f">3</a> and <a href="#s">[2]</a>.</p><p id="f">Nests by year.</p><div id="s"><h2>Eels</h2></div>`
  expect(readDocument(html, { html: true }).text).toBe('See figure 3 and [2].\n\nNests by year.\n\n## Eels')
})

test("a table's row is the sentence, also past a short first row", () => {
  const html = `<table><tr><th colspan=3>Counts</th></tr>\n<tr><td>Herons</td><td>412 | nests</td><td><a href="${A}">1</a></td></tr></table>`
  expect(cited(html).citations).toMatchObject([
    { url: A, claim: expect.stringMatching(/Herons.*412.*nests/), at: { line: 2 } },
  ])
})

test('lists and quotes keep their shape and their numbers', () => {
  const html = '<ol start=9><li>nine<ul><li>inner</li></ul></li><li><p>ten</p><blockquote>a<br>b</blockquote></li></ol>'
  expect(readDocument(html, { html: true }).text).toBe('9. nine\n\n   - inner\n\n10. ten\n\n    > a\n    > b')
})

test('no text or nesting around a link can hide it or change its address', () => {
  const signs = fc.constantFrom(...'`*_[]()<>!\\|#~&; \n', '```', '<!--', 'word', '1. ', '[1]', '[^1]:')
  const text = fc.array(signs, { maxLength: 8 }).map((parts) => escaped(parts.join('')))
  const tag = fc.constantFrom('p', 'li', 'h2', 'b', 'sup', 'blockquote', 'td', 'div')
  const property = fc.property(text, text, text, tag, tag, (before, label, after, outer, inner) => {
    const link = `<a href="${A}_(x)?a=1&amp;copy=2">${label}</a>`
    const html = `<p>Start</p><${outer}>${before}<${inner}>${link}</${inner}>${after}</${outer}>`
    expect(urls(html)).toContain(`${A}_(x)?a=1&copy=2`)
  })
  fc.assert(property, { seed: 13, numRuns: 1500 })
})

test.each([
  ['<div>'.repeat(600), /512 elements deep/],
  ['<br>'.repeat(300_001), /300,000 HTML elements/],
  ['\n'.repeat(400_000), /400,000 lines/],
])('a document past a limit on its structure is refused: %#', (html, message) => {
  expect(() => cited(html)).toThrow(message)
})
