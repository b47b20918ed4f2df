import JSZip from 'jszip'
import { describe, expect, test } from 'vitest'
import { readDocx } from '../src/extract/docx/read.ts'
import { docx, field, hyperlink, paragraph, run } from './rig/docx.mjs'

const URLS = ['https://a.example/one', 'https://b.example/two', 'https://c.example/three']
const RAISED = '<w:vertAlign w:val="superscript"/>'
const NUMBERING = `<w:numbering xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
  <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="12"/></w:lvlOverride></w:num>
</w:numbering>`

async function read(...paragraphs) {
  const zip = await JSZip.loadAsync(await docx(paragraphs, { urls: URLS }))
  zip.file('word/numbering.xml', NUMBERING)
  return readDocx(await zip.generateAsync({ type: 'nodebuffer' }))
}

const item = (list, ...runs) =>
  paragraph(`<w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="${list}"/></w:numPr></w:pPr>`, ...runs)
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`
const opening = (url) => `${mark('begin')}<w:r><w:instrText>HYPERLINK "${url}"</w:instrText></w:r>${mark('separate')}`
const deleted = (...runs) => `<w:del w:id="1">${runs.join('')}</w:del>`
const inserted = (...runs) => `<w:ins w:id="2">${runs.join('')}</w:ins>`
const term = (text) => `<m:r><m:t>${text}</m:t></m:r>`
const equation = (content) =>
  `<m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math">${content}</m:oMath>`

describe('a numbered list', () => {
  test('goes on after a paragraph', async () => {
    const { citations, withoutEntries } = await read(
      paragraph(run('Nests doubled in the spring [2].')),
      paragraph('<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>', run('References')),
      item(1, hyperlink(0, 'Herons of the coast')),
      paragraph(run('On the islands')),
      item(1, hyperlink(1, 'Puffins of the islands')),
    )
    expect(withoutEntries).toEqual([])
    expect(citations.find(({ claim }) => claim?.startsWith('Nests'))).toMatchObject({
      url: URLS[1],
      entry: { line: 5 },
    })
  })

  test('starts where Word starts it, and the number of an entry is no cents', async () => {
    const { citations } = await read(
      paragraph(run('A ticket for the ferry costs $15'), run('12', RAISED), run(' [12].')),
      paragraph(run('References')),
      item(2, hyperlink(2, 'Fares of the ferry')),
    )
    expect(citations[0]).toMatchObject({ url: URLS[2], claim: 'A ticket for the ferry costs $15.' })
  })
})

test.each([
  ['an equation', [equation(term('412'))], '412'],
  ['a power in an equation', [equation(`<m:sSup><m:e>${term('10')}</m:e><m:sup>${term('6')}</m:sup></m:sSup>`)], '10⁶'],
  ['a fraction', [equation(`${term('1')}<m:f><m:num>${term('1')}</m:num><m:den>${term('2')}</m:den></m:f>`)], '1 1/2'],
  ['a changed equation', [equation(deleted(term('300')) + inserted(term('412')))], '412'],
  ['a power', [run('10'), run('6', RAISED)], '10⁶'],
  ['raised digits', [run('412'), run('3', RAISED)], '412³'],
  ['digits that were moved up', [run('412'), run('3', '<w:position w:val="6"/>')], '412³'],
  ['cents', [run('$11'), run('99', RAISED)], '$11.99'],
  ['struck text', [run('300', '<w:strike/>'), run('412', '<w:strike w:val="0"/>')], '412'],
  ['hidden text', [run('412'), run('9', '<w:vanish/>')], '412'],
  ['a minus from the Symbol font', ['<w:r><w:sym w:font="Symbol" w:char="F02D"/></w:r>', run('12')], '−12'],
])('%s reads as Word shows it', async (_, runs, shown) => {
  const { citations } = await read(
    paragraph(run('The wardens wrote '), ...runs, run(' in the book '), hyperlink(0, '[1]'), run('.')),
  )
  expect(citations[0]?.claim).toBe(`The wardens wrote ${shown} in the book.`)
})

test('a paragraph that is all struck cites nothing, and still counts as a line', async () => {
  const { citations } = await read(
    paragraph(field(`HYPERLINK "${URLS[0]}"`, run('An old source', '<w:strike/>'))),
    paragraph(run('Nests doubled, says '), hyperlink(1, 'the survey')),
  )
  expect(citations).toMatchObject([{ url: URLS[1], at: { line: 2 } }])
})

test.each([
  ['its end was deleted', [opening(URLS[1]), run('the survey'), deleted(mark('end'))]],
  ['its end was moved', [opening(URLS[1]), run('the'), deleted(mark('end')), inserted(run(' survey'), mark('end'))]],
  [
    'it replaces another',
    [
      deleted(opening(URLS[0])),
      inserted(opening(URLS[1])),
      run('the survey'),
      deleted(mark('end')),
      inserted(mark('end')),
    ],
  ],
  ['it shares its end', [inserted(opening(URLS[1])), deleted(opening(URLS[0])), run('the survey'), mark('end')]],
])('a link ends with its words where %s', async (_, runs) => {
  const { citations } = await read(paragraph(run('See '), ...runs, run(' for more.')), paragraph(run('Rats are gone.')))
  expect(citations).toMatchObject([{ url: URLS[1], linkText: 'the survey' }])
})

test('a link with no end stops with its paragraph', async () => {
  const { citations } = await read(paragraph(opening(URLS[1]), run('The survey')), paragraph(run('Rats are gone.')))
  expect(citations).toHaveLength(1)
})
