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
