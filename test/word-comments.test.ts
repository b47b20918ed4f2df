import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { decodeXML } from 'entities'
import JSZip from 'jszip'
import { expect, test } from 'vitest'
import { cli } from './rig/cli.mjs'
import { serve } from './rig/core.mjs'
import { docx, hyperlink, noteReference, paragraph, run } from './rig/docx.mjs'
import { scratch } from './rig/dsh.mjs'
import { judging } from './rig/judge-model.mjs'
import { chat } from './rig/replies.mjs'
import { SAMPLE_PAGES } from './rig/sample-report.mjs'

const HERONS = 'http://rivertrust.example/news/heron-count'
const DEAD = 'http://rivertrust.example/news/eels-are-back'
const WRONG = 'Wardens counted 9,000 nests in April 2026.'
const NOTES = { urls: [HERONS, DEAD], footnotes: [paragraph(hyperlink(0, 'River Trust'))] }
const VERDICTS = {
  '9,000': { verdict: 'conflict', passages: ['412'], why: 'It is <412>.', fix: 'Wardens counted 412 nests.' },
}
const note = noteReference('footnote', 1)

const textOf = (xml) => decodeXML(xml.replace(/<\/w:p>/g, '\n').replace(/<[^>]*>/g, ''))

async function start() {
  const web = await serve({ ...SAMPLE_PAGES, '/v1/chat/completions': ({ json }) => chat(judging(VERDICTS)(json)) })
  const judge = { VERIFIED_SEARCH_JUDGE_BASE_URL: `${web.url}/v1`, VERIFIED_SEARCH_JUDGE_MODEL: 'judge' }
  return async (bytes, withModel = false) => {
    const [input, output] = ['draft.docx', 'copy.docx'].map((name) => join(scratch(), name))
    writeFileSync(input, bytes)
    await cli(['verify', input, '--docx', output], { env: { HTTP_PROXY: web.url, ...(withModel && judge) } })
    const copy = readFileSync(output)
    const zip = await JSZip.loadAsync(copy)
    const part = async (name) => (await zip.file(name)?.async('string')) ?? ''
    const [body, comments] = [await part('word/document.xml'), await part('word/comments.xml')]
    const ranges = Array.from(body.matchAll(/RangeStart w:id="(\d+)"\/>(?=(.*?)<w:commentRangeEnd w:id="\1")/gs))
    return { copy, part, body, comments, marked: ranges.map(([, , inside]) => textOf(inside)) }
  }
}

test('a failing sentence has the verdict, the reason, the passage, the link and the correction', async () => {
  const bytes = await docx([paragraph(run(`Birds are back. ${WRONG}`), note, run(' More follows.'))], NOTES)
  const { marked, comments, part } = await (await start())(bytes, true)
  expect(marked).toEqual([WRONG])
  expect(textOf(comments).trim().split('\n')).toEqual([
    'conflict',
    'Why: It is <412>.',
    expect.stringMatching(/^The page says: Wardens counted 412 nests/),
    'Not on the page: 9,000',
    `Link: ${HERONS}`,
    'Suggested: Wardens counted 412 nests.',
  ])
  expect(await part('[Content_Types].xml')).toContain('PartName="/word/comments.xml"')
  expect(await part('word/_rels/document.xml.rels')).toContain('Target="comments.xml"')
})

test('of two like sentences the one with the dead link gets the comment', async () => {
  const sentence = (link) => paragraph(run('Eels are back ('), hyperlink(link, 'news'), run(').'))
  const { body } = await (await start())(await docx([sentence(0), sentence(1)], NOTES))
  expect(body.split('</w:p>').map((each) => each.includes('commentRangeStart'))).toEqual([false, true, false])
})

test('earlier comments, tracked changes and all other parts stay, and a second run adds nothing', async () => {
  const change = 'w:id="7" w:author="A reviewer"'
  const deleted = `<w:del ${change}><w:r><w:delText>800</w:delText></w:r></w:del>`
  const earlier = '<w:comment w:id="9" w:author="A reviewer"><w:p><w:r><w:t>Sure?</w:t></w:r></w:p></w:comment>'
  const parts = [
    run('Wardens counted '),
    deleted,
    `<w:ins ${change}>${run('9,000')}</w:ins>`,
    run(' nests in April 2026.'),
  ]
  const zip = await JSZip.loadAsync(await docx([paragraph(...parts, note)], NOTES))
  zip.file('word/comments.xml', `<w:comments xmlns:w="urn:w">${earlier}</w:comments>`)
  zip.file('word/media/picture.png', 'pixels')
  const comment = await start()
  const { copy, body, comments, part } = await comment(await zip.generateAsync({ type: 'nodebuffer' }))
  expect(body).toContain(parts.slice(1, 3).join(''))
  expect(comments).toContain(`${earlier}<w:comment w:id="10" w:author="verified-search"`)
  for (const name of ['word/media/picture.png', 'word/footnotes.xml'])
    expect(await part(name)).toBe(await zip.file(name).async('string'))
  expect((await comment(copy)).comments).toBe(comments)
})

test('however the text is divided into runs, each letter keeps its style and the sentence is marked', async () => {
  const comment = await start()
  const text = `R&D <is> back. ${WRONG}`
  const styled = (xml) =>
    Array.from(xml.matchAll(/<w:r><w:rPr>(.*?)<\/w:rPr><w:t[^>]*>([^<]*)/g), ([, style, words]) =>
      Array.from(decodeXML(words), (letter) => style + letter),
    ).flat()
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: text.length - 1 }), { maxLength: 6 })
  const property = fc.asyncProperty(cuts, async (places) => {
    const edges = [0, ...places.sort((a, b) => a - b)]
    const runs = edges.map((edge, index) => run(text.slice(edge, edges[index + 1]), `<w:sz w:val="${20 + index}"/>`))
    const { body, marked } = await comment(await docx([paragraph(...runs, note)], NOTES))
    // A full stop in a run of its own stays outside.
    expect([marked.map((each) => each.replace(/\.?$/, '.')), styled(body)]).toEqual([[WRONG], styled(runs.join(''))])
  })
  await fc.assert(property, { numRuns: 15 })
})

test.each([
  [['a.md', '--docx', 'copy.docx'], /one Word document/],
  [['a.docx', 'b.docx', '--docx', 'copy.docx'], /one Word document/],
  [['a.docx', '--docx', 'a.docx'], /which is an input/],
  [['a.docx', '--docx', 'a.md'], /no \.docx file/],
  [['--docx', 'a.docx'], /Name the document too/],
])('verify %j is refused, and writes nothing', async (args, message) => {
  const folder = scratch()
  const bytes = await docx([paragraph(run(WRONG))])
  for (const name of ['a.docx', 'b.docx']) writeFileSync(join(folder, name), bytes)
  writeFileSync(join(folder, 'a.md'), WRONG)
  const { code, stderr } = await cli(['verify', ...args.map((arg) => (arg.startsWith('-') ? arg : join(folder, arg)))])
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)])
  expect([readFileSync(join(folder, 'a.docx')), existsSync(join(folder, 'copy.docx'))]).toEqual([bytes, false])
})
