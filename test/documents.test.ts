import JSZip from 'jszip'
import { describe, expect, test } from 'vitest'
import { readDocumentBytes } from '../src/extract/bytes.ts'
import { readCitationList } from '../src/extract/json.ts'
import { readDocument } from '../src/extract/read.ts'
import { UsageError } from '../src/types/errors.ts'
import { docx, field, hyperlink, noteReference, paragraph, run, simpleField } from './rig/docx.mjs'

const A = 'http://a.example/herons'
const B = 'http://b.example/fishing'
const citationsOf = async (bytes) => (await readDocumentBytes(bytes)).citations

describe('JSON', () => {
  const first = { url: A, title: 'Herons', claim: 'Nests doubled [a], "they" said.' }
  const second = { url: B, quote: 'closed \\ until {August}' }

  test.each([
    ['lines', `${JSON.stringify(first)}\r\n\r\n${JSON.stringify(second)}`, [1, 3]],
    ['an array on one line', JSON.stringify([first, second]), [1, 1]],
    ['an array laid out', JSON.stringify([first, second], undefined, 2), [2, 7]],
    ['an array in a fence', `~~~json\n[\n${JSON.stringify(first)},\n${JSON.stringify(second)}]\n~~~\n`, [3, 4]],
  ])('%s gives each citation with its line', (_, text, lines) => {
    const { warnings, ...cited } = readDocument(text)
    expect(cited.citations).toMatchObject([first, second])
    expect([cited.citations.map(({ at }) => at.line), warnings]).toEqual([lines, []])
  })

  test('one object may take several lines, and an array may hold bare URLs', () => {
    expect(readDocument(JSON.stringify(first, undefined, 2)).citations).toMatchObject([first])
    expect(readDocument(JSON.stringify([A, B])).citations).toMatchObject([{ url: A }, { url: B }])
  })

  test('an unknown key gets one warning, which names its first line', () => {
    const { warnings } = readDocument(`{"url":"${A}"}\n{"url":"${A}","titel":"x"}\n{"url":"${B}","Titel":"y"}`)
    expect(warnings).toEqual([
      { code: 'unknown-key', message: expect.stringMatching(/^Line 2 /), values: { key: 'titel' } },
    ])
  })

  test.each([
    [`[{"url":"${A}"},\n{"title":"x"}]`, /Item 2 \(line 2\) has no "url"/],
    [`[{"url":"${A}"},\n{"url":"${B}",}]`, /not valid JSON at line 2/],
    [`[{"url":"${A}"}, 7]`, /Item 2 .* is not an object/],
    [`// exported\n[{"url":"${A}"}]`, /The array is not valid JSON/],
    [`{"url":"${A}","claim":7}`, /Line 1 has a "claim" that is not text/],
  ])('a bad item is named: %s', (text, message) => {
    expect(() => readDocument(text)).toThrow(message)
  })

  test("a program's array is read by the same rules", () => {
    expect(readCitationList([{ URL: ` ${A} ` }]).citations).toMatchObject([{ url: A }])
    expect(() => readCitationList([first, null])).toThrow(/Item 2 is not an object/)
  })

  test('Markdown that starts with a bracket is no JSON', () => {
    expect(readDocument(`["Herons" return](${A})`).citations).toMatchObject([{ url: A }])
  })
})

describe('bytes', () => {
  const text = `\ufeff苍鹭回来了。\r\n\f鸟巢翻了一番 ${A}`

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-16 LE', Buffer.from(text, 'utf16le')],
    ['UTF-16 BE', Buffer.from(text, 'utf16le').swap16()],
  ])('%s with a byte order mark is read, with the lines that an editor shows', async (_, bytes) => {
    expect(await citationsOf(bytes)).toMatchObject([{ url: A, claim: '鸟巢翻了一番', at: { line: 2 } }])
  })

  test.each([
    ['GBK', Buffer.concat([Buffer.from('b2d4f0d820', 'hex'), Buffer.from(A)]), /not Unicode/],
    ['UTF-16 with no mark', Buffer.from(A, 'utf16le'), /UTF-16 with no byte order mark/],
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), /binary file/],
    ['an old Word file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Office file/],
    ['half a zip file', Buffer.from('PK\x03\x04 and no more'), /damaged/],
  ])('%s is refused with the cause', async (_, bytes, message) => {
    const error = await readDocumentBytes(bytes).catch((thrown) => thrown)
    expect([error instanceof UsageError, error.message]).toEqual([true, expect.stringMatching(message)])
  })
})

describe('Word', () => {
  test('hyperlinks, footnotes and endnotes are tied to their sentences, and paragraphs count as lines', async () => {
    const bytes = await docx(
      [
        paragraph(run('The marsh')),
        paragraph(run('Nests doubled last year ('), hyperlink(0, 'Heron numbers double'), run(').')),
        paragraph(
          run('Fishing stopped in March.'),
          noteReference('footnote', 1),
          run(' Eels came back.'),
          noteReference('endnote', 1),
        ),
      ],
      {
        urls: [`${A}?a=1&b=2`, B],
        footnotes: [paragraph(hyperlink(1, 'Seasonal fishing closure'))],
        endnotes: [paragraph(run('See http://c.example/eel_count_2026'))],
      },
    )
    expect(await citationsOf(bytes)).toMatchObject([
      { url: `${A}?a=1&b=2`, linkText: 'Heron numbers double', at: { line: 2 } },
      { url: B, claim: 'Fishing stopped in March.', at: { line: 3 }, entry: { line: 4, marker: '1' } },
      { url: 'http://c.example/eel_count_2026', claim: 'Eels came back.', entry: { line: 5, marker: '2' } },
    ])
  })

  test.each([
    ['a field', field(` HYPERLINK "${A}" `, run('Heron numbers')), A],
    ['a field with switches', field(`HYPERLINK "${A}" \\l "nests" \\t "_blank"`, run('Heron numbers')), `${A}#nests`],
    ['a field in two styles', field(`HYPERLINK "${A}"`, run('Heron', '<w:b/>'), run(' numbers')), A],
    ['a field in its short form', simpleField(`HYPERLINK "${A}?a=1&b=2"`, 'Heron numbers'), `${A}?a=1&b=2`],
  ])('%s is one link', async (_, link, url) => {
    const bytes = await docx([paragraph(run('Nests doubled, says '), link, run('.'))])
    expect(await citationsOf(bytes)).toMatchObject([{ url, linkText: 'Heron numbers' }])
  })

  test('a raised number points to its entry in the list of sources', async () => {
    const raised = run('1', '<w:vertAlign w:val="superscript"/>')
    const bytes = await docx([
      paragraph(run('Nests doubled.'), raised),
      paragraph(run('Works cited')),
      paragraph(run(`1. Herons, ${A}`)),
    ])
    expect(await citationsOf(bytes)).toMatchObject([{ url: A, claim: 'Nests doubled.', entry: { marker: '1' } }])
  })

  test('a small file that unpacks to a large one is refused', async () => {
    await expect(readDocumentBytes(await docx([paragraph(run(' '.repeat(11 * 2 ** 20)))]))).rejects.toThrow(/10 MiB/)
    await expect(readDocumentBytes(await docx(['<w:p/>'.repeat(300_000)]))).rejects.toThrow(/XML elements/)
  })

  test('another kind of zip file is refused', async () => {
    const sheet = await new JSZip().file('xl/workbook.xml', '<workbook/>').generateAsync({ type: 'nodebuffer' })
    await expect(readDocumentBytes(sheet)).rejects.toThrow(/no Word document/)
  })
})
