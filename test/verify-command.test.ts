import { spawnSync, type StdioOptions } from 'node:child_process'
import { existsSync, linkSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLI, cli, startCli } from './rig/cli.mjs'
import { codes, serve } from './rig/core.mjs'
import { docx, hyperlink, paragraph, run } from './rig/docx.mjs'
import { CONFINED, scratch } from './rig/dsh.mjs'
import { SAMPLE_PAGES, SAMPLE_REPORTS } from './rig/sample-report.mjs'
import { hang } from './rig/web.mjs'

const HERONS = 'http://rivertrust.example/news/heron-count'
const BLOCKED = 'http://daily.example/weekend/birdwatching'
const DEAD = 'http://rivertrust.example/news/eels-are-back'
const TRUE_SENTENCE = `Wardens counted 412 nests in April 2026 ([River Trust](${HERONS})).`

function folderWith(files) {
  const folder = scratch()
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

async function verify(args, input?, variables?) {
  const web = await serve(SAMPLE_PAGES)
  return { web, ...(await cli(['verify', ...args], { input, env: { HTTP_PROXY: web.url, ...variables } })) }
}

test('prints the problems by file and line, then the totals, with no valid engine', async () => {
  const file = join(folderWith({ 'herons.md': SAMPLE_REPORTS.en }), 'herons.md')
  const { code, stdout } = await verify([file], '', { VERIFIED_SEARCH_API_SPEC: 'brave' })
  const blocks = stdout.replaceAll(file, 'herons.md').trim().split('\n\n')
  expect(code).toBe(1)
  expect(blocks[0]).toMatch(/^herons\.md:3: conflict.*\n +Sentence: +Wardens counted 9,000.*\n +Page says: .*412 nests/)
  expect(blocks.at(-4)).toMatch(
    /^herons\.md:14: dead \(HTTP 404\)\n +Sentence: +Eels have.*\(herons\.md:7\)\n +Link: +\[4\] /,
  )
  expect(blocks.at(-3)).toBe(`herons.md:15: blocked (HTTP 403)  [5] ${BLOCKED}`)
  expect(blocks.at(-2)).toMatch(/^Only words were compared\. A model would .*--judge deepseek.*$/)
  expect(blocks.at(-1)).toMatch(/^5 links: 3 verified, 1 blocked, 1 dead\. 7 sentences: 3 supported, .*1 conflict/)
})

test.each([
  ['a true sentence', TRUE_SENTENCE, 0, 0],
  ['a wrong figure', TRUE_SENTENCE.replace('412', '9,000'), 0, 1],
  ['a marker with no entry', `${TRUE_SENTENCE} Eels are back.[^7]`, 0, 1],
  ['a citation with no link', `${TRUE_SENTENCE} Eels are back【3†L10-L14】.`, 0, 1],
  ['no page read', BLOCKED, 0, 1],
  ['no link', 'Nothing is cited.', 0, 1],
  ['a dead link', `${TRUE_SENTENCE} ${DEAD}`, 1, 1],
])('the exit status, without and with --strict: %s', async (_, input, plain, strict) => {
  expect([(await verify([], input)).code, (await verify(['--strict'], input)).code]).toEqual([plain, strict])
})

test('--exclude passes over links, and does not open them', async () => {
  const args = ['--json', '--exclude', 'EELS-are', '--exclude', 'daily.example']
  const { web, code, stdout } = await verify(args, `${TRUE_SENTENCE}\n\n${DEAD}\n\n${BLOCKED}`)
  expect([code, JSON.parse(stdout).sources.length, web.to('eels'), web.to('daily')]).toEqual([0, 1, [], []])
})

test('Ctrl-C prints what was found, and leaves an earlier report as it was', async () => {
  const silent = 'http://silent.example/page'
  const web = await serve({ ...SAMPLE_PAGES, [silent]: hang })
  const report = join(folderWith({ 'report.html': 'earlier' }), 'report.html')
  const { stdin, stdout, stderr, status, pressCtrlC } = startCli(['verify', '--html', report], { HTTP_PROXY: web.url })
  Object.assign(stderr, { isTTY: true }).on('data', (line) => String(line).includes('1/2') && pressCtrlC())
  stdin.end(`${DEAD}\n\n${silent}`)
  expect([await status, readFileSync(report, 'utf8')]).toEqual([130, 'earlier'])
  expect(String(stdout.read())).toMatch(
    /^stdin:1: dead.*stdin:3: unchecked \(the check was stopped\).*Warning \(stopped\)/s,
  )
})

describe('several inputs', () => {
  const filesOf = (folder, { sources }) => sources.map(({ file }) => relative(folder, file))

  test('a folder gives every kind of document, and their page is fetched once', async () => {
    const folder = folderWith({
      'a2.md': TRUE_SENTENCE,
      'a10.TXT': HERONS,
      'deep/b.html': `<p>See <a href="${HERONS}">this</a>.`,
      'deep/c.docx': await docx([paragraph(run('See '), hyperlink(0, 'this'))], { urls: [HERONS] }),
      'deep/~$c.docx': '\0',
      'list.json': JSON.stringify([{ url: HERONS, note: 'x' }]),
      'package.json': '{"name": "x"}',
      'paper.pdf': '%PDF-1.4',
      'node_modules/x/README.md': DEAD,
    })
    const { web, code, stdout } = await verify([folder, join(folder, 'a2.md'), '--json'])
    const result = JSON.parse(stdout)
    expect(filesOf(folder, result)).toEqual(['a2.md', 'a10.TXT', 'deep/b.html', 'deep/c.docx', 'list.json'])
    expect([code, codes(result), web.to(HERONS).length]).toEqual([0, ['skipped-file', 'unknown-key'], 1])
  })

  test("a bad file, a missing one and an empty pattern do not lose the others' results", async () => {
    const folder = folderWith({ 'a.md': Buffer.from('b2d4f0d8', 'hex'), 'b.md': HERONS, 'c [1].txt': HERONS })
    const paths = ['*.md', 'gone.md', '*.docx', 'c [1].txt'].map((name) => join(folder, name))
    const { code, stdout, stderr } = await verify([...paths, '--json'])
    const result = JSON.parse(stdout)
    expect([code, filesOf(folder, result), codes(result)]).toEqual([
      2,
      ['b.md', 'c [1].txt'],
      Array(3).fill('unreadable-file'),
    ])
    expect(stderr).toMatch(/a\.md: The input is not Unicode.*\n.*gone\.md: there is no such file.*\nNo file matches/)
  })
})

describe('--html', () => {
  test('can be written again into the folder that is checked', async () => {
    const folder = folderWith({ 'a.md': TRUE_SENTENCE })
    const args = [folder, '--html', join(folder, 'out/report.html')]
    const [first, second] = [await verify(args), await verify(args)]
    expect([second.code, second.stdout]).toEqual([0, first.stdout])
    expect(readFileSync(args[2], 'utf8')).toContain('Wardens counted 412 nests')
  })

  test.each([
    ['an input', ['a.html', '--html', 'a.html']],
    ['an input under another name', ['a.html', '--html', 'same.html']],
    ['an input in a folder', ['.', '--html', 'a.html']],
    ['a draft that was meant as the input', ['--html', 'b.md']],
  ])('never overwrites %s', async (_, names) => {
    const folder = folderWith({ 'a.html': HERONS, 'b.md': HERONS })
    linkSync(join(folder, 'a.html'), join(folder, 'same.html'))
    const { web, code, stderr } = await verify(names.map((name) => (name.startsWith('--') ? name : join(folder, name))))
    expect([code, stderr, web.requests]).toEqual([2, expect.stringContaining('would overwrite'), []])
    expect(['a.html', 'b.md'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([HERONS, HERONS])
  })
})

test.runIf(existsSync('/dev/full'))('a full disk on standard output is an error', () => {
  const stdio: StdioOptions = ['pipe', openSync('/dev/full', 'w'), 'pipe']
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'verify'], {
    stdio,
    input: 'x',
    env: { NODE_OPTIONS: CONFINED },
  })
  expect([status, String(stderr)]).toEqual([2, 'Cannot write standard output: the disk is full.\n'])
})
