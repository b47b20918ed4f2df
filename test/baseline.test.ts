import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, cli } from './rig/cli.mjs'
import { serve } from './rig/core.mjs'
import { CONFINED, run, scratch } from './rig/dsh.mjs'
import { SAMPLE_PAGES } from './rig/sample-report.mjs'

const HERONS = 'http://rivertrust.example/news/heron-count'
const DEAD = 'http://rivertrust.example/news/eels-are-back'
const CONFLICT = `Wardens counted 9,000 nests in April 2026 ([River Trust](${HERONS})).`
const EELS = `Eels have returned ([news](${DEAD})).`
const REPORT = `${CONFLICT}\n\n${EELS}\n\nOtters are back.[7]\n`

/** A folder whose report has had all its findings accepted. */
async function accepted() {
  const web = await serve(SAMPLE_PAGES)
  const folder = scratch()
  const at = (name) => join(folder, name)
  mkdirSync(at('docs'))
  const verify = (...args) =>
    cli(['verify', '--strict', '--baseline', at('baseline.json'), ...args], { env: { HTTP_PROXY: web.url } })
  const check = (text, ...args) => {
    writeFileSync(at('docs/a.md'), text)
    return verify(at('docs/a.md'), ...args)
  }
  const first = await check(REPORT, '--update-baseline')
  return { at, verify, check, first, stored: () => readFileSync(at('baseline.json'), 'utf8') }
}

test('an update succeeds, and writes one sorted line for each finding', async () => {
  const { first, stored } = await accepted()
  expect([first.code, first.stderr]).toEqual([0, expect.stringContaining('Wrote 3 findings')])
  expect(stored()).toBe(`{
  "version": 1,
  "findings": [
    {"file":"docs/a.md","finding":"conflict","text":"Wardens counted 9,000 nests in April 2026."},
    {"file":"docs/a.md","finding":"dead","url":"${DEAD}","text":"Eels have returned."},
    {"file":"docs/a.md","finding":"no-entry","text":"[7]"}
  ]
}
`)
})

test.each([
  ['as it was', REPORT],
  [
    'moved and wrapped anew',
    `# Title\r\n\r\nOtters are back.[7]\r\n\r\n${EELS} ${CONFLICT.replace(' nests ', '\r\nnests  ')}`,
  ],
])('accepted findings fail nothing, and are only counted, in the report %s', async (_, text) => {
  const { code, stdout } = await (await accepted()).check(text)
  expect([code, stdout]).toEqual([0, expect.stringContaining('3 findings accepted')])
  expect(stdout).not.toMatch(/a\.md:\d|markers-without/)
})

test.each([
  ['a changed sentence', REPORT.replace('9,000', '8,000'), /a\.md:1: conflict/],
  ['a new sentence on an accepted link', `${REPORT}\nEels are large ([news](${DEAD})).`, /dead.*Eels are large/s],
])('%s is a new finding', async (_, text, finding) => {
  const { code, stdout } = await (await accepted()).check(text)
  expect([code, stdout]).toEqual([1, expect.stringMatching(finding)])
})

test('the same sentence in another file is a new finding, and updating that file keeps the others', async () => {
  const { at, verify, stored } = await accepted()
  writeFileSync(at('b.md'), CONFLICT)
  expect((await verify(at('b.md'))).code).toBe(1)
  await verify(at('b.md'), '--update-baseline')
  expect(JSON.parse(stored()).findings.map(({ file }) => file)).toEqual(['b.md', ...Array(3).fill('docs/a.md')])
})

test('an update drops what has been corrected', async () => {
  const { check, stored } = await accepted()
  await check(CONFLICT.replace('9,000', '412'), '--update-baseline')
  expect(JSON.parse(stored()).findings).toEqual([])
})

test('the JSON and the HTML report keep accepted findings apart', async () => {
  const { at, check } = await accepted()
  const {
    sources,
    sentences,
    accepted: count,
  } = JSON.parse((await check(REPORT, '--json', '--html', at('r.html'))).stdout)
  expect([count, sources[1], sentences[0]]).toMatchObject([
    3,
    { status: 'dead', accepted: true },
    { support: 'conflict', accepted: true },
  ])
  const body = readFileSync(at('r.html'), 'utf8').split('</style>')[1]
  expect(body).toMatch(/No open problems.*3 findings accepted.*Accepted findings.*412 nests/s)
  expect(body).not.toMatch(/<h2>Problems|<mark class="bad/)
})

test('a baseline that an editor saved with a byte order mark and CRLF is the same', async () => {
  const { at, check, stored } = await accepted()
  writeFileSync(at('baseline.json'), `\ufeff${stored().replaceAll('\n', '\r\n')}`)
  expect((await check(REPORT)).code).toBe(0)
})

test.each([
  ['{"name": "a package"}', /is no baseline/],
  ['{"version": 1, "findings": [{},]}', /valid JSON/],
  ['{"version": 2, "findings": []}', /version 2/],
  ['{"version": 1, "findings": [{"file": "a.md"}]}', /finding 1 must have/],
])('%s is refused, and an update leaves it alone', async (content, message) => {
  const { at, check, stored } = await accepted()
  writeFileSync(at('baseline.json'), content)
  const { code, stderr } = await check(REPORT, '--update-baseline')
  expect([code, stderr, stored()]).toEqual([2, expect.stringMatching(message), content])
})

test.each([
  [['--baseline', 'missing.json'], /Add --update-baseline/],
  [['--update-baseline'], /needs --baseline/],
])('%j is a wrong call', async (args, message) => {
  expect(await cli(['verify', ...args], { input: REPORT })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  })
})

test('an output that cannot be written whole leaves the earlier file, and nothing else', async () => {
  const cwd = scratch()
  writeFileSync(join(cwd, 'a.md'), 'No links.')
  writeFileSync(join(cwd, 'r.html'), 'earlier')
  const limited = `trap '' XFSZ; ulimit -f 4; exec "${process.execPath}" "${CLI}" verify a.md --html r.html`
  const env = { NODE_OPTIONS: CONFINED, NODE_DISABLE_COMPILE_CACHE: '1' }
  const { code, stderr } = await run('/bin/sh', ['-c', limited], { cwd, env }).catch((failed) => failed)
  expect([code, stderr]).toEqual([2, expect.stringContaining('the file is too large')])
  expect([readFileSync(join(cwd, 'r.html'), 'utf8'), readdirSync(cwd)]).toEqual(['earlier', ['a.md', 'r.html']])
})

test('an output is written through a link, and keeps its permissions', async () => {
  const folder = scratch()
  writeFileSync(join(folder, 'real.html'), 'earlier', { mode: 0o600 })
  symlinkSync('real.html', join(folder, 'r.html'))
  await cli(['verify', '--html', join(folder, 'r.html')], { input: 'No links.' })
  const real = join(folder, 'real.html')
  expect([readFileSync(real, 'utf8').slice(0, 9), statSync(real).mode & 0o777]).toEqual(['<!doctype', 0o600])
})
