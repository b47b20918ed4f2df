import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { serve } from './rig/core.mjs'
import { fetchedFrom, pageSettings, pagesOn, paragraphs, prose, textsOf } from './rig/pages.mjs'
import { advance, limitsLeft, silentFor, stallsAfter, until } from './rig/time.mjs'
import { article, hang, inOrder, redirect } from './rig/web.mjs'

const LONG = article('Turtle nests rise', { paragraphs: Array.from({ length: 400 }, (_, index) => prose(index)) })
/** 图书馆延长开放时间 */
const GBK = Buffer.from('cdbccae9b9ddd1d3b3a4bfaab7c5cab1bce4', 'hex')
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)))

describe('a page is complete', () => {
  test('when it came whole, also without the end tags that HTML lets it leave out', async () => {
    for (const html of [LONG, '<html><body><p>One<p>Two']) expect((await fetchedFrom(html)).page.complete).toBe(true)
  })

  test('not when its gzip stops half way', async () => {
    const packed = gzipSync(LONG)
    const fetched = await fetchedFrom({
      headers: { 'content-encoding': 'gzip' },
      body: packed.subarray(0, packed.length / 2),
    })
    expect(fetched).toMatchObject({ broken: { code: 'broken-compression' }, page: { complete: false, flaw: 'cut' } })
  })

  test('not when its markup stops half way', async () => {
    expect((await fetchedFrom(LONG.slice(0, LONG.length / 2))).page).toMatchObject({ complete: false, flaw: 'cut' })
  })

  test('not when it is larger than 4 MiB', async () => {
    const { page, broken } = await fetchedFrom(`<p>Start</p><!--${' '.repeat(4.1 * 2 ** 20)}--><p>End</p>`)
    expect([textsOf(page), page.flaw, broken]).toEqual([['Start'], 'cut', undefined])
  })

  test('not when time runs out, and what had come is kept', async () => {
    const { page, broken } = await fetchedFrom(stallsAfter(paragraphs(1), 1500), { timeoutMs: 1500 })
    expect([textsOf(page), page.complete, broken.code]).toEqual([[prose(1)], false, 'timeout'])
  })

  test('not when it is GBK and does not say so, and then it has no title', async () => {
    const body = bytes('<title>', GBK, '</title><meta property="og:title" content="', GBK.subarray(0, 2), '"><p>', GBK)
    expect((await fetchedFrom({ type: 'text/html', body })).page).toMatchObject({
      titles: [],
      complete: false,
      flaw: 'garbled',
    })
  })

  test('not when one letter did not decode, though its title stays', async () => {
    const body = bytes(`<title>Cafes</title>${paragraphs(1)}<p>caf`, [0xe9])
    expect((await fetchedFrom({ body })).page).toMatchObject({
      titles: ['Cafes'],
      complete: false,
      flaw: 'partly-decoded',
    })
  })
})

describe('the queue', () => {
  test.each([
    ['hz-gb-2312', LONG],
    ['iso-2022-kr', '<p>Short'],
  ])('is not held by a page in %s', async (charset, body) => {
    const routes = { '/bad': `<meta charset="${charset}">${body}`, '/good': LONG }
    const { open } = await pagesOn(({ url }) => ({ type: 'text/html', body: routes[url.pathname] }), { concurrency: 1 })
    const [bad, good] = await Promise.all([open('/bad'), open('/good')])
    expect([bad.unread, good.page.complete]).toEqual([{ code: 'not-decoded' }, true])
  })

  test('is not held by a page that never answers', async () => {
    const { open } = await pagesOn({ '/hang': silentFor(200), '/good': LONG }, { concurrency: 1 })
    const [hung, good] = await Promise.all([open('/hang', { timeoutMs: 200 }), open('/good')])
    expect([hung.reason.code, good.status]).toEqual(['timeout', 200])
  })
})

describe('a host', () => {
  const links = (count, host) => Array.from({ length: count }, (_, index) => `http://${host}/${index}`)

  test('that only redirects is free for the next link while the page is awaited', async () => {
    const { web, open } = await pagesOn(
      async ({ url }) => {
        if (url.hostname === 'resolver.example') return redirect(`http://publisher${url.pathname.slice(1)}.example/`)
        await until(() => web.to('publisher').length === 12)
        return LONG
      },
      { concurrency: 32 },
    )
    const fetched = await Promise.all(links(12, 'resolver.example').map((url) => open(url)))
    expect(fetched.map(({ status }) => status)).toEqual(Array(12).fill(200))
  })

  test('that stays silent is given up for the links that wait, and tried again for a later one', async () => {
    let reply = hang
    const { web, open } = await pagesOn(() => reply, { concurrency: 32 })
    const all = Promise.all(links(40, 'silent.example').map((url) => open(url)))
    let hasEnded = false
    void all.then(() => (hasEnded = true))
    await until(() => web.requests.length === 4)
    advance(30_000)
    await until(() => hasEnded || limitsLeft().length > 0)
    advance(30_000)
    const { timeout, 'host-silent': givenUp } = Object.groupBy<string, { reason }>(
      await all,
      ({ reason }) => reason.code,
    )
    expect([timeout.length < 8, timeout.length + givenUp.length]).toEqual([true, 40])
    reply = () => LONG
    expect((await open('http://silent.example/later')).status).toBe(200)
  })

  test('with a few pages that hang is not given up', async () => {
    const { open } = await pagesOn(({ url }) => (url.pathname < '/3' ? silentFor(30_000) : LONG), { concurrency: 1 })
    const fetched = await Promise.all([0, 1, 2, 3, 0.1, 1.1, 2.1, 4].map((page) => open(`/${page}`)))
    expect(fetched.map(({ status, reason }) => status ?? reason.code).join()).toBe(
      'timeout,timeout,timeout,200,timeout,timeout,timeout,200',
    )
  })
})

describe('a page that forwards', () => {
  const refresh = (target) => `<meta http-equiv="refresh" content="0;URL='${target}'">`
  async function endOf(html) {
    const { open } = await pagesOn({ '/from': html, '/to': LONG })
    const { url } = await open('/from')
    return url.replace('http://site.example', '')
  }

  test.each([
    ['a refresh', refresh('/to?a=1&amp;b=2')],
    ['a script that does nothing else', '<script> window.location.href = "/to?a=1&b=2"; </script>'],
    [
      'a script and a refresh in noscript that agree',
      `<script>window.opener = null; location.replace("\\/to?a=1&b=2")</script><noscript>${refresh('/to?a=1&amp;b=2')}</noscript>`,
    ],
  ])('is followed: %s', async (_, html) => {
    expect(await endOf(html)).toBe('/to?a=1&b=2')
  })

  test.each([
    ['only browsers without scripts', `<noscript>${refresh('/to')}</noscript>`],
    ['from a page sent with 404', { status: 404, body: refresh('/to') }],
    ['only some visitors', '<script>if (isPhone) location.href = "/to"</script>'],
    ['though it has text of its own', refresh('/to') + LONG],
    ['to itself', refresh('/from#top')],
    ['to an app', refresh('app://open')],
    ['from a parked domain', '<script>location.href="/lander"</script>'],
  ])('is not followed: %s', async (_, html) => {
    expect(await endOf(html)).toBe('/from')
  })

  test('to a private address is refused', async () => {
    const inside = await serve()
    const fetched = await fetchedFrom(`<script>location.replace("${inside.url}/")</script>`)
    expect([fetched.reason.code, inside.requests]).toEqual(['redirect-refused', []])
  })
})

describe('the cache', () => {
  test('serves a page again, under the address that it was redirected to as well', async () => {
    const { web, open } = await pagesOn({ '/old': redirect('/new'), '/new': LONG })
    for (const path of ['/old', '/old', '/new']) await open(path)
    expect(web.requests.map(({ url }) => url.pathname)).toEqual(['/old', '/new'])
  })

  test('keeps nothing when it is turned off', async () => {
    const { web, open } = await pagesOn({ '/page': LONG }, { cacheTtlMs: 0 })
    await open('/page')
    await open('/page')
    expect(web.requests).toHaveLength(2)
  })

  test('does not show a private page to a caller that may not open it', async () => {
    const { web, open } = await pagesOn({ '/page': LONG })
    expect((await open(`${web.url}/page`, { allowHosts: ['127.0.0.1'] })).status).toBe(200)
    expect(await open(`${web.url}/page`)).toMatchObject({ kind: 'refused', reason: { code: 'private-address' } })
  })

  test('does not serve what one proxy gave to a caller with another', async () => {
    const { open } = await pagesOn({ '/page': { status: 403 } })
    const { proxies } = pageSettings(await serve({ '/page': LONG }))
    expect([(await open('/page')).status, (await open('/page', { proxies })).status]).toEqual([403, 200])
  })

  test.each([
    ['a 500', { status: 500 }],
    ['a 503', { status: 503 }],
    ['a 429', { status: 429 }],
    ['a broken body', { headers: { 'content-encoding': 'gzip' }, body: 'not gzip' }],
  ])('does not keep %s', async (_, trouble) => {
    const { open } = await pagesOn({ '/page': inOrder(trouble, LONG) })
    await open('/page')
    expect(await open('/page')).toMatchObject({ status: 200, page: { complete: true } })
  })
})
