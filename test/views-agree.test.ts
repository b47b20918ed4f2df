// One document, one result: the exit status, the terminal, the JSON, the HTML report, the MCP text and a reply's mark.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { DomUtils, parseDocument } from 'htmlparser2'
import { expect, test } from 'vitest'
import { viewOf } from '../src/dsh/conversation/mark-store.ts'
import { markedLinksOf, markedSentencesOf } from '../src/dsh/conversation/marked-links.ts'
import { citationsText } from '../src/render/mcp-citations.ts'
import { Service } from '../src/service.ts'
import { cli } from './rig/cli.mjs'
import { serve, settingsOf } from './rig/core.mjs'
import { scratch } from './rig/dsh.mjs'
import { FERRY, FERRY_SAYS, GONE, NEST_PAGES, NESTS, NESTS_SAYS } from './rig/nests.mjs'

const FALSE_TITLE = 'Ten soups to cook on a cold evening'
const BLOCKED = 'https://blocked.example/story'
const BROKEN_PDF = 'https://files.example/survey.pdf'
const ROUTES = {
  ...NEST_PAGES,
  [BLOCKED]: { status: 403 },
  [BROKEN_PDF]: { type: 'application/pdf', body: '%PDF-1.4' },
}
const PAGES = [
  NESTS,
  { ...NESTS, title: FALSE_TITLE },
  FERRY,
  { url: GONE, title: 'Terns return to the northern shore' },
  { url: BLOCKED, title: 'A weekend among the nesting terns' },
  { url: BROKEN_PDF, title: 'The annual survey of the island' },
]
const WRONG_FIGURE = NESTS_SAYS.replace('412', '450')
const TRUE_QUOTATION = 'The report says "The colony had been abandoned for a decade after rats reached the shore".'
const SENTENCES = [
  NESTS_SAYS,
  FERRY_SAYS,
  WRONG_FIGURE,
  TRUE_QUOTATION,
  'A total of 530 tern pairs bred on Marsh Island.',
  'Volcanic glass was traded by Neolithic sailors.',
]
const PROBLEM = '(dead|mismatch|conflict|unsupported)'
const TO_CHECK = 'to check'

/** `cites` lists each sentence with the positions of its pages. One with none shares the paragraph before it. */
function documentOf(cites, usesMarkers) {
  const cite = (page) => (usesMarkers ? `[${page + 1}]` : ` ([${PAGES[page].title}](${PAGES[page].url}))`)
  const sentences = cites.map(
    ([sentence, pages]) => `${pages.length > 0 ? '\n\n' : ' '}${sentence.slice(0, -1)}${pages.map(cite).join('')}.`,
  )
  const used = [...new Set<number>(cites.flatMap(([, pages]) => pages))].toSorted()
  const list = used.map((page) => `[${page + 1}] ${PAGES[page].title}. ${PAGES[page].url}`)
  return [sentences.join('').trim(), ...(usesMarkers ? ['## Sources', list.join('\n')] : [])].join('\n\n')
}

const matches = (text, pattern) => Array.from(text.matchAll(new RegExp(pattern, 'gm')), (found) => found[1] ?? found[2])

/** The problems as each view shows them, and what else must go with that. */
async function viewsOn(web) {
  const [service, settings] = [new Service(), await settingsOf({ proxy: web.url })]
  const env = { HTTPS_PROXY: web.url }
  const report = join(scratch(), 'report.html')
  return async (input) => {
    const plain = await cli(['verify', '--html', report], { input, env })
    const strict = await cli(['verify', '--json', '--strict'], { input, env })
    const html = parseDocument(readFileSync(report, 'utf8'))
    const ofClass = (name, within = html.children) =>
      DomUtils.findAll(({ attribs }) => attribs.class?.split(' ').includes(name), within)
    const reply = await service.checkText(input, settings, { kind: 'reply' })
    const links = [...markedLinksOf(reply).values()]
    const mark = await viewOf({ links, omitted: 0, corrected: false, ...markedSentencesOf(reply) })
    const mcpText = citationsText(await service.checkText(input, settings))
    const badges = DomUtils.getElementsByTagName('button', html).map(({ attribs }) => attribs.title)
    const marked = mark.counts.flatMap(({ finding, count }) => Array(count).fill(finding))
    const heads = ofClass('where').map((head) => DomUtils.textContent(head))
    const problems = {
      terminal: matches(plain.stdout, `^stdin:\\d+: ${PROBLEM}`),
      html: heads.flatMap((head) => matches(head, PROBLEM)),
      mcp: matches(mcpText, `^- lines? [^:]+: \\[?${PROBLEM}`),
      mark: matches(marked.join(), PROBLEM),
    }
    return {
      problems: Object.fromEntries(Object.entries(problems).map(([view, found]) => [view, found.toSorted()])),
      toCheck: [
        matches(plain.stdout, `^stdin:\\d+: (${TO_CHECK})`).length,
        heads.filter((head) => head.includes(TO_CHECK)).length,
        matches(mcpText, '(— not found:)').length,
      ],
      badges: matches(badges.join(), PROBLEM),
      headline: DomUtils.textContent(ofClass('headline')),
      exits: [plain.code, strict.code],
      json: JSON.parse(strict.stdout),
      terminal: plain.stdout,
    }
  }
}

test('every view shows the same problems, and the exit status follows from them', async () => {
  const viewsOf = await viewsOn(await serve(ROUTES))
  const pages = fc.uniqueArray(fc.nat(PAGES.length - 1), { maxLength: 3 })
  const cites = fc.array(fc.tuple(fc.constantFrom(...SENTENCES), pages), { minLength: 1, maxLength: 4 })
  const seen = new Set()
  const property = fc.asyncProperty(cites, fc.boolean(), async (sentences, usesMarkers) => {
    const { problems, toCheck, badges, headline, exits, json } = await viewsOf(documentOf(sentences, usesMarkers))
    const lacking = json.sentences.filter(({ support, missingFigures }) => support === 'unclear' && missingFigures)
    expect(toCheck).toEqual(Array(3).fill(lacking.length))
    if (lacking.length > 0) seen.add(TO_CHECK)
    const found = problems.terminal
    expect(problems).toEqual({ terminal: found, html: found, mcp: found, mark: found })
    const inJson = [...json.sources.map(({ status }) => status), ...json.sentences.map(({ support }) => support)]
    expect(new Set(matches(inJson.join(), PROBLEM))).toEqual(new Set(found))
    expect([badges.length > 0, badges.filter((badge) => !found.includes(badge))]).toEqual([found.length > 0, []])
    expect(Number(/(\d+) problem/.exec(headline)?.[1] ?? 0)).toBe(found.length)
    const hasBadLink = found.includes('dead') || found.includes('mismatch')
    expect(exits).toEqual([Number(hasBadLink), Number(found.length > 0 || headline.includes('Nothing could be'))])
    for (const each of found) seen.add(each)
  })
  await fc.assert(property, { numRuns: 60 })
  expect(seen.size).toBe(5)
})

test('an entry whose title is false is the right page where one of its sentences quotes it, in every view', async () => {
  const viewsOf = await viewsOn(await serve(ROUTES))
  const views = await viewsOf(
    documentOf(
      [
        [TRUE_QUOTATION, [1]],
        [NESTS_SAYS, [1]],
      ],
      true,
    ),
  )
  expect(views).toMatchObject({
    problems: { terminal: [], html: [], mcp: [], mark: [] },
    badges: [],
    exits: [0, 0],
    json: { sources: [{ status: 'verified', reasonCode: 'quote-found' }] },
  })
})

test.each([
  ['a blocked page', 4, 'unclear'],
  ['a PDF that could not be read', 5, 'unclear'],
  ['a dead page', 3, 'conflict'],
  ['a page that was read', 2, 'conflict'],
])('a figure that one page contradicts, beside %s', async (_, other, support) => {
  const viewsOf = await viewsOn(await serve(ROUTES))
  const { json } = await viewsOf(documentOf([[WRONG_FIGURE, [0, other]]], false))
  const urls = [NESTS.url, PAGES[other].url]
  expect(json.sentences).toMatchObject([
    { text: WRONG_FIGURE, support, cited: 'itself', urls, evidence: NESTS_SAYS, evidenceUrl: NESTS.url, line: 1 },
  ])
})

test('a PDF that could not be read gets a line, and confirms nothing', async () => {
  const viewsOf = await viewsOn(await serve(ROUTES))
  const { terminal, exits, json } = await viewsOf(documentOf([[NESTS_SAYS, [5]]], false))
  expect(terminal).toMatch(/^stdin:1: unread \(a damaged PDF\).*No page could be read\. 1 link: 1 unread\./s)
  expect([exits, json.sources]).toMatchObject([[0, 1], [{ status: 'live', reasonCode: 'pdf-broken', unread: true }]])
})
