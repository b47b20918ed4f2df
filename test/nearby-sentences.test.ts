// Which pages a sentence rests on that has no link of its own.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readDocument } from '../src/extract/read.ts'
import { MAX_SENTENCES } from '../src/types/limits.ts'
import { cli } from './rig/cli.mjs'
import { searchOn, serve } from './rig/core.mjs'
import { FERRY, GONE, NEST_PAGES, NESTS, NESTS_SAYS } from './rig/nests.mjs'
import { responses } from './rig/replies.mjs'

/** `@a` stands for a link to the page "a". */
const withLinks = (text: string) => text.replace(/@(\w)/g, '[Post](https://site.example/$1)')

/** Each sentence's first word, with how it is cited and its pages, as in "Terns nearby a b". */
function citedIn(markdown: string): string[] {
  const { sentences, citations } = readDocument(markdown)
  return sentences.map(({ text, cited, citations: own }) => {
    const pages = cited === 'not' ? [] : own.map((index) => citations[index]?.url.at(-1))
    return [text.split(' ')[0], cited, ...pages].join(' ')
  })
}

const STYLES: [string, string, string[]][] = [
  [
    'a paragraph',
    'Terns came back. Gulls left the shore. (@a)\n\nRats are gone now.',
    ['Terns nearby a', 'Gulls itself a', 'Rats not'],
  ],
  [
    'a paragraph with two links',
    'Terns came back (@a). Gulls left too. Rats are gone (@b).',
    ['Terns itself a', 'Gulls nearby a b', 'Rats itself b'],
  ],
  [
    'a lead-in',
    'According to @a:\n\n- Terns came back.\n  - Gulls left.\n\nRats are gone now.',
    ['Terns nearby a', 'Gulls nearby a', 'Rats not'],
  ],
  ['two lead-ins', 'Per @a:\n- Terns came back.\n\n据 @b：\n1. Gulls left.', ['Terns nearby a', 'Gulls nearby b']],
  [
    'a lead-in above labels',
    'According to @a:\n\n**Birds**\n- Terns came back.\n\n**Pests**\n- Rats left.',
    ['Terns nearby a', 'Rats nearby a'],
  ],
  ['a lead-in to a quotation', 'According to @a:\n\n> Terns came back.', ['Terns nearby a']],
  [
    'a heading with a link',
    '## @a\n\n- Terns came back.\n\n## Gulls\n\n- Gulls left.',
    ['Terns nearby a', 'Gulls not'],
  ],
  ["another item's link", '- Terns came back.\n- Gulls left (@a).', ['Terns not', 'Gulls itself a']],
  ["a table's header", '| Bird | Count (@a) | @b |\n|-|-|-|\n| Terns | 412 | 9 |', ['Terns nearby a b']],
  [
    "a table's rows",
    '| Bird | Source |\n|-|-|\n| Terns came | @a |\n| Gulls left | |',
    ['Terns itself a', 'Gulls not'],
  ],
  ["a table's row of sources", '| Bird | 2025 |\n|-|-|\n| Terns | 412 |\n| Source | @a |', ['Terns nearby a']],
  [
    'a line under a table',
    '| Bird | Count |\n|-|-|\n| Terns | 412 |\n\nSource: @a\n\nRats are gone now.',
    ['Terns nearby a', 'Rats not'],
  ],
  [
    'a list at the end',
    '# Birds\n\nTerns came back.\n\n## More\n\nGulls left too.\n\nSources:\n- @a\n- @b\n\nAsk me for more.',
    ['Terns nearby a b', 'Gulls nearby a b', 'Ask not'],
  ],
  [
    'a list for each section',
    '## One\n\nTerns came back.\n\n来源：\n- @a\n\n## Two\n\nGulls left too.\n\nSources:\n- @b',
    ['Terns nearby a', 'Gulls nearby b'],
  ],
  [
    "another section's list",
    '## One\n\nTerns came back.\n\n## Two\n\nGulls left too.\n\nSources:\n- @a\n\n## Three\n\nRats are gone now.',
    ['Terns not', 'Gulls nearby a', 'Rats not'],
  ],
  ['footnotes', 'Terns came back.[^1]\n\nGulls left too.\n\n[^1]: @a', ['Terns itself a', 'Gulls not']],
  ['a marker with no entry', 'Terns came back.[^7] Gulls left too (@a).', ['Terns not', 'Gulls itself a']],
]

test.each(STYLES)('%s', (_, text, expected) => {
  expect(citedIn(withLinks(text))).toEqual(expected)
  expect(citedIn(`\ufeff${withLinks(text).replaceAll('\n', '\r\n')}`)).toEqual(expected)
})

test('headings, labels, questions and code are no sentences, and the next sentence gets them as its context', () => {
  const text =
    '# Terns return\n\n**The numbers**\n\n```\nrun it all now\n```\n\n**Nests.** Did they grow? They grew by half.'
  expect(readDocument(text).sentences).toMatchObject([
    { text: 'They grew by half.', line: 9, context: 'Terns return › The numbers › Nests. › Did they grow?' },
  ])
})

test('in any document the sentences are in order, each once, and rest on citations that it has', () => {
  const pieces = [
    'Terns came back. ',
    '@a',
    ' (@b) ',
    '[1]',
    '\n',
    '\n\n',
    '- ',
    '  - ',
    '## ',
    'Sources:',
    '| 4 ',
    '|\n|-|\n',
    ':',
    '> ',
  ]
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
    .map((parts) => withLinks(parts.join('')))
  const property = fc.property(text, (markdown) => {
    const { sentences, citations } = readDocument(`Start. ${markdown}`)
    for (const [index, { at, cited, citations: own }] of sentences.entries()) {
      expect(at?.start).toBeGreaterThanOrEqual(sentences[index - 1]?.at?.end ?? 0)
      expect(own.every((each) => each in citations) && (cited === 'not' || own.length > 0)).toBe(true)
    }
  })
  fc.assert(property, { numRuns: 300 })
})

const WRONG = NESTS_SAYS.replace('412', '450')

async function verify(input: string, ...args: string[]) {
  const web = await serve(NEST_PAGES)
  return cli(['verify', ...args], { input, env: { HTTPS_PROXY: web.url } })
}

test('a wrong figure above a list of sources is a problem, and stays out of the claims of its source', async () => {
  const input = `${WRONG}\n\nSources:\n- ${NESTS.url}\n- ${FERRY.url}\n\nThe weather stayed fine.`
  const { code, stdout } = await verify(input, '--json', '--strict')
  const { sentences, sources, withoutSource } = JSON.parse(stdout)
  expect(sentences).toMatchObject([
    { support: 'conflict', cited: 'nearby', urls: [NESTS.url, FERRY.url], evidenceUrl: NESTS.url, line: 1 },
  ])
  expect([code, withoutSource, sources[0].claims]).toEqual([1, 1, undefined])
})

test('a figure that no page has is listed after the problems, and fails nothing', async () => {
  const reworded = `The island held 9,300 nests ([source](${NESTS.url})).`
  expect((await verify(reworded, '--strict')).code).toBe(0)
  expect((await verify(`${reworded}\n\nSee ${GONE}\n\nThe weather stayed fine.`)).stdout).toMatch(
    /stdin:3: dead.*stdin:1: to check.*Missing: +9,300.*1 with a figure to check\. 1 sentence without a source\./s,
  )
})

test('sentences past the limit are counted, with a warning', async () => {
  const { stdout } = await verify(`${'The weather stayed fine. '.repeat(MAX_SENTENCES + 2)}\n\nSee ${NESTS.url} now.`)
  expect(stdout).toMatch(/3 more were not.*20000 sentences without a source\. 3 sentences past the limit\./s)
})

test("a search's answer has its other sentences judged and counted too", async () => {
  const answer = `${WRONG} The colony is growing ([source](${NESTS.url})).\n\nThe weather stayed fine.`
  const web = await serve({ ...NEST_PAGES, '/first/v1/responses': responses(answer, []) })
  const report = await (await searchOn(web))()
  expect(report).toMatchObject({
    sentences: [{ cited: 'nearby', support: 'conflict' }, { cited: 'itself' }],
    withoutSource: 1,
  })
  expect(report.warnings.map(({ code }) => code)).toContain('claims-unsupported')
})
