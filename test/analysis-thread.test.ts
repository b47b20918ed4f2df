// The thread that reads and judges pages, and the store that decides how long it keeps them.
import type { Worker } from 'node:worker_threads'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { pageStore } from '../src/analyse/store.ts'
import { analysis, AnalysisError } from '../src/analyse/thread.ts'
import { jsonOf } from '../src/check/json.ts'
import { Service } from '../src/service.ts'
import { storeText } from './rig/store.mjs'
import { serve, settingsOf, verifyOn } from './rig/core.mjs'
import { link, NEST_PAGES, NESTS, NESTS_SAYS } from './rig/nests.mjs'
import { NEVER } from './rig/pages.mjs'

const judgeOn = (page, signal = NEVER) =>
  analysis.run('judgeSentence', { sentence: NESTS_SAYS, cited: 'itself', pages: [page.id] }, signal)

/** The names of the jobs that reach the thread from now on. `onJob` is told of each, and can keep it back. */
function watchJobs(onJob?: (name: string, worker: Worker) => unknown) {
  const worker = analysis.start()
  const send = worker.postMessage.bind(worker)
  const names = []
  const spy = vi.spyOn(worker, 'postMessage').mockImplementation((request) => {
    names.push(request.name)
    if (!onJob?.(request.name, worker)) send(request)
  })
  onTestFinished(() => spy.mockRestore())
  return names
}

test('a cancelled job rejects at once, and one that was still waiting is never run', async () => {
  const page = await storeText(NESTS_SAYS)
  const sent = watchJobs()
  const caller = new AbortController()
  const jobs = Array.from({ length: 50 }, () => judgeOn(page, caller.signal).catch(({ message }) => message))
  caller.abort(new Error('left'))
  expect(new Set(await Promise.all(jobs))).toEqual(new Set(['left']))
  await judgeOn(page)
  expect(sent.filter((name) => name === 'judgeSentence')).toHaveLength(3)
})

test('a verdict goes before the pages that wait to be read', async () => {
  const page = await storeText(NESTS_SAYS)
  const sent = watchJobs()
  await Promise.all([...Array.from({ length: 5 }, () => storeText('A page.')), judgeOn(page)])
  expect(sent.filter((name) => name !== 'forget').indexOf('judgeSentence')).toBe(2)
})

test.each([
  ['readText', 'unchecked'],
  ['judgeLink', 'unchecked'],
  ['judgeSentence', 'verified'],
])('when the thread dies in %s nothing is accused, and the next check starts a new one', async (fatalJob, status) => {
  const settings = await settingsOf({ proxy: (await serve(NEST_PAGES)).url })
  const service = new Service()
  const check = async () => jsonOf(await service.checkText(`${NESTS_SAYS} (${link(NESTS)})`, settings)).sources
  watchJobs((name, worker) => name === fatalJob && worker.terminate())
  expect(await check()).toMatchObject([{ status, claims: [{ support: 'unchecked' }] }])
  expect(await check()).toMatchObject([{ status: 'verified', claims: [{ support: 'supported' }] }])
})

describe('the store', () => {
  /** Four of these fill it. */
  const LARGE = 'word '.repeat(800_000)
  const overfill = () => Promise.all(Array.from({ length: 5 }, () => storeText(LARGE)))

  test('lets the oldest page go when it is full, and the thread forgets it', async () => {
    const page = await storeText(NESTS_SAYS)
    await overfill()
    expect(pageStore.has(page)).toBe(false)
    await expect(judgeOn(page)).rejects.toThrow(AnalysisError)
  })

  test('keeps a page for as long as it is in use', async () => {
    const page = await storeText(NESTS_SAYS)
    const work = new AbortController()
    pageStore.use(page, work.signal)
    await overfill()
    expect((await judgeOn(page)).support).toBe('supported')
    work.abort()
    expect(pageStore.has(page)).toBe(false)
  })
})

describe('a page is read by one set of rules', () => {
  const url = 'http://birds.example/survey.md'

  test('so a table in a Markdown file is a table', async () => {
    const body = '# Survey\n\n| Bird | Nests | Chicks |\n|---|---|---|\n| Terns | 412 | 655 |\n| Gulls | 96 | 131 |\n'
    const web = await serve({ [url]: { type: 'text/markdown', body } })
    const sources = await verifyOn(
      web,
      ['chicks', 'nests'].map((what) => ({ url, claim: `Gulls had 131 ${what}.` })),
    )
    expect(sources.map(({ claims }) => claims[0].support)).toEqual(['supported', 'conflict'])
    expect((await new Service().readPage(url, await settingsOf({ proxy: web.url }))).text).toBe(body.trimEnd())
  })

  test.each([
    ['text/html', '<title>Terns&#x202e;</title><p>Wardens counted&#xe0041; 412\u001b[2J nests\u202e on the island.'],
    ['text/plain', 'Wardens counted\u{e0041} 412\u001b[2J nests\u202e on the island.'],
  ])('so characters that can hide an instruction reach no evidence: %s', async (type, body) => {
    const claim = 'Wardens counted 412 nests on the island.'
    const [{ claims }] = await verifyOn(await serve({ [url]: { type, body } }), [{ url, claim }])
    expect(claims).toMatchObject([{ support: 'supported', evidence: claim }])
  })
})
