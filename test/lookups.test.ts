import { describe, expect, test } from 'vitest'
import { DoiRegistry } from '../src/fetch/lookups/doi.ts'
import { PacedApi } from '../src/fetch/lookups/paced-api.ts'
import { Wayback } from '../src/fetch/lookups/wayback.ts'
import { doiOf } from '../src/text/urls.ts'
import { serve } from './rig/core.mjs'
import { until, waits } from './rig/time.mjs'
import { hang } from './rig/web.mjs'

const options = { proxies: { bypass: [] }, signal: new AbortController().signal }

describe('DOIs', () => {
  async function registryWith(reply) {
    const web = await serve(() => reply)
    return { web, registry: new DoiRegistry({ handles: `${web.url}/handles/`, crossref: `${web.url}/works/` }) }
  }

  test.each([
    ['https://doi.org/10.1000/A%3Cb%3E/', '10.1000/A<b>'],
    ['http://dx.doi.org/10.1000/182?from=x', '10.1000/182'],
    ['https://doi.org/about', undefined],
    ['https://a.example/10.1000/182', undefined],
  ])('%s names %s', (url, doi) => expect(doiOf(new URL(url))).toBe(doi))

  test.each([
    [{ json: { responseCode: 1 } }, true],
    [{ json: { responseCode: 200 } }, true],
    [{ status: 404, json: { responseCode: 100 } }, false],
    [{ status: 404, body: 'Not found' }, undefined],
    [{ status: 500, json: { responseCode: 2 } }, undefined],
    [(_, response) => void response.socket.destroy(), undefined],
  ])("only the registry's own word decides: case %#", async (reply, expected) => {
    const { web, registry } = await registryWith(reply)
    expect(await registry.isRegistered('10.1000/a#b/../c', options)).toBe(expected)
    expect(web.requests[0].url.href).toBe(`${web.url}/handles/10.1000/a%23b%2F..%2Fc?type=URL`)
  })

  test('titles come as plain text, and a work that Crossref does not know has none', async () => {
    const known = await registryWith({
      json: { message: { title: ['<i>Chelonia</i> nests &amp; eggs'], subtitle: ['A count'] } },
    })
    const unknown = await registryWith({ status: 404, body: 'Resource not found.' })
    expect(await known.registry.titles('10.1000/1', options)).toEqual([
      'Chelonia nests & eggs: A count',
      'Chelonia nests & eggs',
    ])
    expect(await unknown.registry.titles('10.1000/1', options)).toEqual([])
  })
})

describe('the Wayback Machine', () => {
  const PAGE = 'https://a.example/gone?x=1&y=2'
  const COPY = { kind: 'copy', url: `https://web.archive.org/web/20200102030405/${PAGE}` }
  const empty = { json: { archived_snapshots: {} } }
  const snapshot = (status) => ({
    json: {
      archived_snapshots: {
        closest: { available: true, status, timestamp: '20200102030405', url: 'https://evil.example' },
      },
    },
  })
  const rows = {
    json: [
      ['timestamp', 'original'],
      ['20200102030405', PAGE],
    ],
  }

  async function waybackWith(available, cdx) {
    const web = await serve({ '/available': available, '/cdx': cdx })
    return { web, wayback: new Wayback({ availability: `${web.url}/available`, cdx: `${web.url}/cdx` }) }
  }

  test.each([
    ['a snapshot', snapshot('200'), { status: 500 }, COPY],
    ['a copy that only the index knows', empty, rows, COPY],
    ['a limit on the quick API', { status: 429 }, rows, COPY],
    ['an empty index', empty, { json: [] }, { kind: 'never-seen' }],
    ['only a snapshot of an error page', snapshot('404'), { json: [] }, { kind: 'never-seen' }],
    ['an index that fails', empty, { status: 503, json: [] }, { kind: 'unknown' }],
    ['a login page in its place', '<html>', '<html>', { kind: 'unknown' }],
  ])('%s', async (_, available, cdx, expected) => {
    const { web, wayback } = await waybackWith(available, cdx)
    expect(await wayback.find(`${PAGE}#part`, options)).toEqual(expected)
    expect(web.requests.at(-1).url.searchParams.get('url')).toBe(PAGE)
  })

  test('it is not told of an intranet address', async () => {
    const { web, wayback } = await waybackWith(empty, rows)
    expect([await wayback.find('http://wiki.internal/plans', options), web.requests]).toEqual([{ kind: 'unknown' }, []])
  })

  test('it is asked one question at a time, and an abort ends those that wait', async () => {
    const { web, wayback } = await waybackWith(hang, rows)
    const caller = new AbortController()
    const found = Promise.all(
      [1, 2].map((page) => wayback.find(`${PAGE}${page}`, { ...options, signal: caller.signal })),
    )
    await until(() => web.requests.length)
    caller.abort()
    expect([await found, web.requests.length]).toEqual([[{ kind: 'unknown' }, { kind: 'unknown' }], 1])
  })
})

describe('a paced service', () => {
  const pace = { atOnce: 1, calls: 2, perMs: 3_600_000, timeoutMs: 20_000 }

  test('gets no more calls than its limit allows', async () => {
    const web = await serve(() => ({ json: {} }))
    const api = new PacedApi(pace)
    await Promise.all([1, 2, 3].map(() => api.get(new URL(web.url), options)))
    expect(waits).toEqual([0, 0, pace.perMs])
  })

  test.each([
    ['a 429', { status: 429 }, 1],
    ['two failures', (_, response) => void response.socket.destroy(), 2],
  ])('is left alone after %s', async (_, reply, requests) => {
    const web = await serve(() => reply)
    const api = new PacedApi({ ...pace, calls: 100 })
    await Promise.all([1, 2, 3, 4].map(() => api.get(new URL(web.url), options)))
    expect(web.requests).toHaveLength(requests)
  })
})
