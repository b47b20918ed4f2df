import { describe, expect, test } from 'vitest'
import { jsonOf } from '../src/check/json.ts'
import { Service } from '../src/service.ts'
import { codes, serve, settingsOf } from './rig/core.mjs'
import { FERRY, FERRY_SAYS, GONE, link, NEST_PAGES, NESTS, NESTS_SAYS } from './rig/nests.mjs'
import { silentFor } from './rig/time.mjs'
import { article, redirect } from './rig/web.mjs'

async function verifyText(text, routes = {}, options = {}, config = {}) {
  const web = await serve({ ...NEST_PAGES, ...routes })
  const settings = await settingsOf({ proxy: web.url, ...config }, { selection: { by: 'none' } })
  return { web, ...jsonOf(await new Service().checkText(text, settings, options)) }
}

test('a list entry is one source with the claims of all its markers, and its page is fetched once', async () => {
  const text = [
    `${NESTS_SAYS}[1]`,
    '',
    'Wardens counted 9,000 nests on Marsh Island this summer.[1]',
    '',
    '## Sources',
    `1. ${NESTS.title} ${NESTS.url}`,
    `2. ${FERRY.title} ${FERRY.url}`,
  ].join('\n')
  const { web, sources, warnings } = await verifyText(text, {}, { file: 'report.md' }, { cacheTtlMs: 0 })
  expect(sources).toMatchObject([
    {
      status: 'verified',
      file: 'report.md',
      line: 6,
      marker: '1',
      claims: [
        { support: 'supported', line: 1 },
        { support: 'conflict', line: 3 },
      ],
    },
    { status: 'verified', line: 7, marker: '2', uncited: true },
  ])
  expect(warnings).toMatchObject([{ code: 'claims-unsupported', message: expect.stringContaining('line 3') }])
  expect(web.to(NESTS.url)).toHaveLength(1)
})

test('two links to one page are two sources, each with its own verdict', async () => {
  const { sources } = await verifyText(`${link(NESTS)}\n\n${link({ ...NESTS, title: FERRY.title })}`)
  expect(sources.map(({ reasonCode, line }) => [reasonCode, line])).toEqual([
    ['title-matches', 1],
    ['other-title', 3],
  ])
})

test('a link that is passed over is not opened, and may still be what supports its sentence', async () => {
  const text = `${FERRY_SAYS} [1][2]\n\n[1]: ${NESTS.url}\n[2]: ${FERRY.url}`
  const { web, sources, warnings } = await verifyText(text, {}, { exclude: [' FERRY.example', ''] })
  expect([sources.map(({ url }) => url), warnings, web.to('ferry.example')]).toEqual([[NESTS.url], [], []])
})

describe('it never looks like success when nothing was checked', () => {
  test.each([
    ['no links', 'Terns are back.', {}, ['no-citations']],
    ['only walls', link(NESTS), { [NESTS.url]: { status: 403 } }, ['nothing-checked']],
    [
      'a broken network',
      `${link(NESTS)} ${link(FERRY)}`,
      Object.fromEntries([NESTS, FERRY].map(({ url }) => [url, (_, response) => void response.socket.destroy()])),
      ['network-limited', 'nothing-checked'],
    ],
    [
      'a marker with no entry, and an entry with no link',
      `${NESTS_SAYS}[1] Rats came.[2] Terns left.[3]\n\nReferences\n\n[1] ${NESTS.url}\n[2] A book about rats, 1999.`,
      {},
      ['citations-without-links', 'markers-without-entries'],
    ],
  ])('%s', async (_, text, routes, expected) => {
    expect(codes(await verifyText(text, routes))).toEqual(expected)
  })

  test('at its deadline what is left is unchecked', async () => {
    const found = await verifyText(link(FERRY), { [FERRY.url]: silentFor(200) }, { timeoutMs: 200 })
    expect(found.sources).toMatchObject([{ status: 'unchecked', reasonCode: 'out-of-time' }])
    expect(codes(found)).toEqual(['nothing-checked', 'deadline'])
  })

  test("the caller's abort rejects", async () => {
    const caller = new AbortController()
    const routes = { [FERRY.url]: () => void caller.abort(new Error('left')) }
    await expect(verifyText(link(FERRY), routes, { signal: caller.signal })).rejects.toThrow('left')
  })
})

describe('a DOI', () => {
  const DOI = '10.5555/terns.2026'
  const url = `https://doi.org/${DOI}`
  const behindWall = {
    [url]: redirect('https://journal.example/terns'),
    'https://journal.example/terns': { status: 403 },
    [`https://doi.org/api/handles/${DOI}`]: { json: { responseCode: 1 } },
    [`https://api.crossref.org/works/${DOI}`]: { json: { message: { title: [NESTS.title] } } },
  }
  const entry = (title) => `Terns are back.[1]\n\n## Sources\n1. ${title} ${url}`

  test('that is not registered is dead', async () => {
    const routes = { [`https://doi.org/api/handles/${DOI}`]: { status: 404, json: { responseCode: 100 } } }
    const { sources } = await verifyText(`Terns are back (doi:${DOI}).`, routes)
    expect(sources).toMatchObject([{ url, status: 'dead', reasonCode: 'doi-unregistered' }])
  })

  test.each([
    [NESTS.title, 'verified', 'registry-title-matches'],
    [FERRY.title, 'mismatch', 'registry-other-title'],
  ])("whose publisher blocks us is compared with the registry's title: %s", async (title, status, reasonCode) => {
    const { sources } = await verifyText(entry(title), behindWall)
    expect(sources).toMatchObject([{ status, reasonCode, title: NESTS.title }])
  })

  test('stays blocked when the registries give no answer', async () => {
    const silent = {
      [`https://doi.org/api/handles/${DOI}`]: { status: 500 },
      [`https://api.crossref.org/works/${DOI}`]: { status: 404 },
    }
    const { sources } = await verifyText(entry(NESTS.title), { ...behindWall, ...silent })
    expect(sources).toMatchObject([{ status: 'blocked', reasonCode: 'http' }])
  })

  test('whose page can be read costs no look-up', async () => {
    const { web, sources } = await verifyText(entry(NESTS.title), {
      ...behindWall,
      'https://journal.example/terns': article(NESTS.title),
    })
    expect([sources[0].reasonCode, web.to('/api/handles'), web.to('crossref')]).toEqual(['title-matches', [], []])
  })
})

describe('the archive', () => {
  const CDX = 'https://web.archive.org/cdx/search/cdx'
  const text = `${link(NESTS)} [gone](${GONE})`
  const copy = { json: [['timestamp'], ['20200102030405', GONE]] }

  test.each([
    ['has a copy', copy, { archived: true, archivedUrl: `https://web.archive.org/web/20200102030405/${GONE}` }],
    ['never saw it', { json: [] }, { archived: false }],
    ['gives no answer', { status: 503 }, {}],
  ])('is asked about a dead link alone, and %s', async (_, reply, expected) => {
    const { web, sources } = await verifyText(text, { [CDX]: reply }, { archive: true })
    const { archived, archivedUrl } = sources[1]
    expect({ archived, archivedUrl }).toEqual(expected)
    expect(web.to(CDX).map(({ url }) => url.searchParams.get('url'))).toEqual([GONE])
  })

  test('is not asked unless that is wanted', async () => {
    expect((await verifyText(text, { [CDX]: copy })).web.to('archive.org')).toEqual([])
  })
})
