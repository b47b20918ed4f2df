// What is kept for the check of replies: marks on disk.
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, test } from 'vitest'
import { loadMark, saveMark } from '../src/dsh/conversation/mark-store.ts'
import { search } from './rig/chat-model.mjs'
import { startConversation, STORY } from './rig/conversation.mjs'
import { scratch } from './rig/dsh.mjs'

const url = 'https://a.example/'
const MARK = {
  links: [{ citation: { url }, source: { url, citedUrl: url, status: 'live' } }],
  omitted: 0,
  corrected: false,
} as never
const MIB = 1024 * 1024
let folder

beforeEach(() => {
  process.env.DSH_HOME = scratch()
  folder = join(process.env.DSH_HOME, 'web-search-verified/replies')
})

test('a mark is one private file with a version, whatever its id', async () => {
  await saveMark('../../outside', MARK)
  const [file] = readdirSync(folder).map((name) => join(folder, name))
  expect([JSON.parse(readFileSync(file, 'utf8')).v, statSync(file).mode & 0o777]).toEqual([1, 0o600])
  expect([await loadMark('../../outside'), await loadMark('another')]).toMatchObject([MARK, undefined])
})

test.each([
  ['cut short', (text) => text.slice(0, 40)],
  ['of a later version', (text) => text.replace('"v":1', '"v":2')],
  ['edited out of shape', (text) => text.replace('"live"', '"fine"')],
])('a file that is %s counts as no mark', async (_, change) => {
  await saveMark('id', MARK)
  const file = join(folder, readdirSync(folder)[0])
  writeFileSync(file, change(readFileSync(file, 'utf8')))
  expect(await loadMark('id')).toBeUndefined()
})

test('past 16 MiB the oldest marks are deleted', async () => {
  mkdirSync(folder, { recursive: true })
  for (const day of [1, 2, 3]) {
    writeFileSync(join(folder, `day-${day}`), Buffer.alloc(6 * MIB))
    utimesSync(join(folder, `day-${day}`), new Date(2020, 0, day), new Date(2020, 0, day))
  }
  await saveMark('id', MARK)
  await expect.poll(() => readdirSync(folder).filter((name) => name.startsWith('day'))).toEqual(['day-2', 'day-3'])
  expect(await loadMark('id')).toMatchObject(MARK)
})

test('the folder is looked through for the first mark, and not again for each', async () => {
  const plant = (name) => {
    writeFileSync(join(folder, name), Buffer.alloc(17 * MIB))
    utimesSync(join(folder, name), new Date(2020, 0, 1), new Date(2020, 0, 1))
  }
  mkdirSync(folder, { recursive: true })
  plant('first')
  await saveMark('first', MARK)
  await expect.poll(() => readdirSync(folder)).not.toContain('first')
  plant('second')
  for (let count = 0; count < 50; count += 1) await saveMark(`id-${count}`, MARK)
  expect(readdirSync(folder)).toContain('second')
  for (let count = 0; count < 400; count += 1) await saveMark(`id-${count}`, MARK)
  await expect.poll(() => readdirSync(folder)).not.toContain('second')
})

test('a mark lists 200 links, and says how many more there are', async () => {
  const { ask } = await startConversation()
  const reply = Array.from({ length: 205 }, () => `- [library](${STORY.urls.hours})`).join('\n')
  const { mark } = await ask('When?', search(STORY.query), reply)
  expect([mark.links.length, mark.omitted]).toEqual([200, 5])
})

test('a problem past the 200th link is still kept, counted and sent back', async () => {
  const { ask } = await startConversation()
  const reply = `${`- [library](${STORY.urls.hours})\n`.repeat(205)}- [news](${STORY.urls.nights})`
  const { mark, corrections } = await ask('When?', search(STORY.query), reply, reply)
  expect([corrections.length, mark.links.length, mark.counts.at(-1)]).toMatchObject([
    1,
    200,
    { finding: 'dead', count: 1 },
  ])
})
