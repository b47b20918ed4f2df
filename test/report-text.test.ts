import fc from 'fast-check'
import { expect, test } from 'vitest'
import { jsonOf } from '../src/check/json.ts'
import { readDocument } from '../src/extract/read.ts'
import { citationsText } from '../src/render/mcp-citations.ts'
import { readingText } from '../src/render/reading.ts'
import { verifyOutput } from '../src/render/terminal/verify.ts'
import { unclearClaimsText } from '../src/render/unclear-claims.ts'
import type { Reading } from '../src/types/reading.ts'
import { checkedAs, HOSTILE_TEXT } from './rig/checked.mjs'

const A = 'http://a.example/herons'
const terminal = (...documents) => verifyOutput(documents, [], (_, text) => text)

/** 200 markers on 14 pages, each link with a passage in its fragment, as ChatGPT writes them. */
const longReport = readDocument(
  Array.from({ length: 200 }, (_, index) => {
    const url = `${A}/${index % 14}#:~:text=${'Wardens%20counted%20'.repeat(8)}${index}`
    return `In survey ${index} the wardens counted many more nests than in the year before it [\\[${index + 1}\\]](${url}).`
  }).join('\n\n'),
)

test.each([
  [{ support: 'supported' }, /^200 links: 200 verified\. 200 sentences: 200 supported\./],
  [{ support: 'conflict' }, /^Sentences to correct.*\n- line 1: conflict: .*- List cut: 1\d\d more/s],
  [{ support: 'unclear' }, /^Sentences that their pages do not settle.* says: "Herons.*- List cut: /s],
  [{ status: 'dead', support: 'unchecked' }, /^Links to remove or replace:(\n- lines .*\[dead\].*){14}\n\nNo page/],
  [{ status: 'mismatch', support: 'unsupported' }, /^Links to remove.*Sentences to correct.*- List cut: /s],
])("an agent's answer on a long report stays under 6,000 characters: %j", async (found, expected) => {
  const text = citationsText(await checkedAs(longReport, { ...found, words: 'Herons nest here. '.repeat(22) }))
  expect(text).toMatch(expected)
  expect(text.length).toBeLessThan(6000)
})

test('a sentence with two pages is one problem, and a page that is linked twice is one too', async () => {
  const twoPages = readDocument(`Nests doubled ([1](${A}), [2](${A}/2)).`)
  const twice = readDocument(`Nests doubled ([1](${A})).\n\nEels left ([1](${A}#eels)).`)
  expect(terminal(await checkedAs(twoPages, { support: 'conflict' })).match(/^stdin:\d+: \w+|Link:/gm)).toEqual([
    'stdin:1: conflict',
    'Link:',
    'Link:',
  ])
  expect(terminal(await checkedAs(twice, { status: 'dead', support: 'unchecked' })).match(/stdin:\d+/g)).toEqual([
    'stdin:1',
    'stdin:3',
  ])
})

test.each([
  [
    'Nests doubled【3†L10-L14】.',
    {},
    'Nothing was checked. 0 links. 1 sentence without a source. 1 citation without a link.',
  ],
  [A, { status: 'blocked' }, 'No page could be read. 1 link: 1 blocked.'],
])('the totals say first that nothing was checked: %s', async (text, found, totals) => {
  expect(
    terminal(await checkedAs(readDocument(text), found))
      .split('\n')
      .at(-1),
  ).toBe(totals)
})

test('the totals count what was excluded', async () => {
  const allExcluded = await checkedAs(readDocument(A), { status: null })
  expect(terminal(allExcluded)).toBe('Nothing was checked. 0 links. 1 citation excluded.')
})

test.each([
  [{ archived: true, archivedUrl: 'https://archive.example/copy' }, /Archive: +https:\/\/archive\.example\/copy/],
  [{ archived: false }, /Archive: +the Wayback Machine has no copy/],
])('a dead link shows what the archive knows: %j', async (archive, expected) => {
  const document = await checkedAs(readDocument(A), { status: 'dead', source: archive })
  expect(terminal(document)).toMatch(expected)
})

test("a page's text keeps its Markdown for the agent, and says how to go on", async () => {
  const reading = { url: A, status: 'live', text: '## Nests\n\n| a | b |', totalChars: 90, nextOffset: 20 } as Reading
  expect(readingText(reading)).toMatch(/\n> ## Nests\n>\n> \| a \| b \|\n\n.*with offset 20\.$/)
})

test('outside text cannot add a line, a status or a terminal escape', async () => {
  const document = readDocument(`Nests doubled ([1](${A})).`)
  const outputs = async (words) => {
    const failing = await checkedAs(document, { status: 'mismatch', support: 'conflict', words, file: words })
    const unclear = await checkedAs(document, { support: 'unclear', words })
    const reading = readingText({ url: A, status: 'live', title: words, text: words, totalChars: 1 })
    return [terminal(failing), citationsText(failing), unclearClaimsText(jsonOf(unclear).sentences), reading]
  }
  const ownLines = (text) => text.split('\n').filter((line) => !line.startsWith('>')).length
  const expected = (await outputs('plain')).map(ownLines)
  const property = fc.asyncProperty(HOSTILE_TEXT, async (words) => {
    const texts = await outputs(`a${words}`)
    expect(texts.map(ownLines)).toEqual(expected)
    expect(texts.slice(1).join()).not.toContain('[verified]')
    expect(texts.join().replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  })
  await fc.assert(property, { seed: 13, numRuns: 300 })
})
