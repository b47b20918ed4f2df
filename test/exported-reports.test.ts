// What exports and projects hold besides their citations.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readDocument } from '../src/extract/read.ts'
import { cli } from './rig/cli.mjs'
import { scratch } from './rig/dsh.mjs'

const U = 'https://a.example/page'
const PICTURE = `Nests rose.\n\n![][image1]\n\n[image1]: <data:image/png;base64,${'iVBORw0K'.repeat(50)}>`
const SICI = '10.5555/(SICI)1234-5678(199803)12:3<201::AID-HRN4>3.0.CO;2-7'

test.each([
  PICTURE,
  '![A chart][c]\n\n[c]: data:image/png;base64,AAAA',
  'Write to [me][m].\n\n[m]: mailto:me@a.example',
  'See [the guide].\n\n[the guide]: ./guide.md',
])('%#: a definition that names no source is no citation', (text) => {
  expect(readDocument(text)).toMatchObject({ citations: [], withoutLinks: [], withoutEntries: [] })
})

test('an entry with several numbers is tied to each', () => {
  const text = `Nests rose [3]. Eels left [1].\n\n## Sources\n\n[1, 3] Heron count (source nr: 1, 3)\n   URL: ${U}\n\n[2] Other\n   URL: ${U}2`
  const { citations, withoutEntries } = readDocument(text)
  expect([citations.map(({ claim, url }) => [claim, url]), withoutEntries]).toEqual([
    [
      ['Nests rose.', U],
      ['Eels left.', U],
      [undefined, `${U}2`],
    ],
    [],
  ])
})

test.each([
  [`See https://doi.org/${SICI}.`, SICI],
  [`See doi:${SICI}.`, SICI],
  [`See [it](https://doi.org/${SICI}).`, SICI],
  [`<html><p>See https://doi.org/${SICI.replace('<', '&lt;')}.`, SICI],
  ['See <DOI:10.5555/A:1005>.', '10.5555/A:1005'],
])('the DOI in %s is read whole', (text, doi) => {
  expect(readDocument(text).citations.map(({ url }) => url)).toEqual([`https://doi.org/${doi}`])
})

test.each([
  ['It has 10<sup>6</sup> cells[1].', 'It has 10⁶ cells.'],
  ['It has 412<sup>1</sup> nests.', 'It has 412 nests.'],
  ['It costs $11<sup>99</sup> now[1].', 'It costs $11.99 now.'],
  ['It costs <del>€95</del> €60 now[1].', 'It costs €60 now.'],
  ['It emits CO<sub>2</sub> over 40 m<sup>2</sup>[1].', 'It emits CO2 over 40 m².'],
])("a report's own %s is read as it is shown", (written, sentence) => {
  const markdown = `${written}\n\n## References\n\n1. A title ${U}`
  const html = `<html><p>${written}<h2>References</h2><ol><li>A title ${U}`
  expect([markdown, html].map((text) => readDocument(text).citations[0].claim)).toEqual([sentence, sentence])
})

test('a list of sources goes on after a paragraph', () => {
  const text = `Nests rose [2].\n\n## Sources\n\n1. One ${U}1\n\nThe next is a draft.\n\n2. Two ${U}2`
  expect(readDocument(text).citations[0]).toMatchObject({ claim: 'Nests rose.', url: `${U}2` })
})

test('a folder is checked without what git ignores and without other JSON, unless that folder is named', async () => {
  const folder = scratch()
  for (const name of ['.git', 'dist']) mkdirSync(join(folder, name))
  const files = {
    '.gitignore': 'dist/\r\n',
    'package.json': '{}',
    'a.md': 'http://a.local/',
    'dist/b.md': 'http://b.local/',
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const verify = async (path) => JSON.parse((await cli(['verify', path, '--json'])).stdout)
  const { sources, warnings } = await verify(folder)
  expect([sources.map(({ url }) => url), warnings.map(({ code }) => code)]).toEqual([
    ['http://a.local/'],
    ['nothing-checked'],
  ])
  expect((await verify(join(folder, 'dist'))).sources).toHaveLength(1)
})

test.each([
  ['5,000 nested quotes', `${'>'.repeat(5000)} Nests rose.`],
  ['5,000 nested items', `${'- '.repeat(5000)}Nests rose.`],
  ['an embedded picture', PICTURE],
])('the HTML report of %s is written, with its text alone', async (_, input) => {
  const file = join(scratch(), 'r.html')
  await cli(['verify', '--html', file], { input })
  expect(readFileSync(file, 'utf8')).toContain('Nests rose.')
  expect(readFileSync(file, 'utf8')).not.toContain('base64')
})
