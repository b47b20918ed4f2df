// Addresses that are not this machine's are only ever passed to pure functions, or refused by our own proxy.
import dns, { type LookupAddress } from 'node:dns'
import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { createGzip } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { judgeCitation } from '../src/analyse/link/judge.ts'
import { pageFromHtml } from '../src/analyse/read/html/reader.ts'
import { guardedLookup, refusal } from '../src/fetch/net/address.ts'
import { proxyFor } from '../src/fetch/net/proxy.ts'
import { cliProcess } from './rig/cli.mjs'
import { codes, GOOD, GOOD_PAGE, KEY, searchOn, serve, settingsOf, statuses, verifyOn } from './rig/core.mjs'
import { responses } from './rig/replies.mjs'
import { stallsAfter, until } from './rig/time.mjs'
import { article, hang, redirect } from './rig/web.mjs'

/** Added by rig/loopback-only.cjs. */
const answersOfDns = Reflect.get(dns, 'answers')

describe('the address guard', () => {
  test.each([
    'http://10.0.0.1',
    'http://172.16.0.1',
    'http://192.168.1.1',
    'http://169.254.169.254',
    'http://100.64.0.1',
    'http://0.0.0.0',
    'http://198.18.0.1',
    'http://[fe80::1]',
    'http://[fd00::1]',
    'http://[fdfe:dcba:9876::1]',
    'http://[::]',
    'http://[::7f00:1]',
    'http://[64:ff9b::a00:1]',
    'http://[2002:7f00:1::]',
    'http://printer',
    'http://printer.local',
    'http://db.internal.',
    'http://a.localhost',
    'file:///etc/passwd',
    'ftp://a.example',
    'javascript:alert(1)',
  ])('refuses %s', (url) => expect(refusal(new URL(url), [])).toBeDefined())

  test('lets public hosts and listed private ones through', () => {
    const allowed = ['10.0.0.0/8', 'wiki.internal', '::1']
    for (const url of [
      'https://a.example',
      'http://93.184.216.34',
      'http://[2606:4700::1]',
      'http://10.1.2.3',
      'http://team.wiki.internal',
      'http://[::1]',
    ])
      expect(refusal(new URL(url), allowed)).toBeUndefined()
    expect(refusal(new URL('http://evilwiki.internal'), allowed)).toEqual({ code: 'local-name' })
  })

  test('no spelling of loopback is contacted, cited or redirected to', async () => {
    const inner = await serve(() => 'secret')
    const urls = [
      '127.0.0.1',
      '127.1',
      '2130706433',
      '0x7f.1',
      '0177.0.0.1',
      '[::ffff:127.0.0.1]',
      'LOCALHOST.',
      '１２７.０.０.１',
      'a.example@127.0.0.1',
    ].map((host) => `http://${host}:${inner.port}/`)
    const web = await serve(({ url }) =>
      url.pathname === '/meta'
        ? `<meta http-equiv=refresh content="0;url=${urls[0]}">`
        : redirect(encodeURI(url.searchParams.get('to')).replace(/%5B(.*)%5D/, '[$1]')),
    )
    const hops = [...urls.map((url) => `https://a.example/?to=${encodeURIComponent(url)}`), 'https://a.example/meta']
    expect(
      new Set(
        statuses(
          await verifyOn(
            web,
            [...urls, ...hops].map((url) => ({ url })),
          ),
        ),
      ),
    ).toEqual(new Set(['refused']))
    expect([inner.requests, new Set(web.tunnels)]).toEqual([[], new Set(['a.example:443'])])
  })

  test('a public name with a private answer is unreachable and not contacted, unless it is listed', async () => {
    const inner = await serve(() => article('Inner page'))
    answersOfDns.set('rebind.example', ['127.0.0.1'])
    const citation = { url: `http://rebind.example:${inner.port}/page`, title: 'Inner page' }
    expect(await verifyOn(undefined, [citation])).toMatchObject([
      { status: 'unreachable', reason: 'the name resolves to a private address' },
    ])
    expect(inner.requests).toEqual([])
    expect(statuses(await verifyOn(undefined, [citation], { pages: { allowHosts: ['127.0.0.0/8'] } }))).toEqual([
      'verified',
    ])
  })

  test("a proxy's fake addresses pass as DNS answers, and private ones beside them do not", async () => {
    answersOfDns.set('clash.example', ['10.0.0.1', '198.18.0.7', 'fdfe:dcba:9876::7'])
    const answers = await new Promise<LookupAddress[]>((resolve) =>
      guardedLookup([])('clash.example', { all: true }, (_, all) => resolve(all as LookupAddress[])),
    )
    expect(answers.map(({ address }) => address)).toEqual(['198.18.0.7', 'fdfe:dcba:9876::7'])
  })
})

describe("the user's proxy", () => {
  test('comes from the environment, with no local look-up', async () => {
    const web = await serve(GOOD_PAGE)
    expect(statuses(await verifyOn(undefined, [GOOD], {}, { https_proxy: ` 127.0.0.1:${web.port} ` }))).toEqual([
      'verified',
    ])
  })

  test('may be SOCKS5, which gets the host by name', async () => {
    const web = await serve(() => article(GOOD.title))
    const asked = []
    const socks = createServer((client) =>
      client
        .on('error', () => {})
        .once('data', () => {
          client.write(Buffer.from([5, 0]))
          client.once('data', (request) => {
            asked.push(request.toString('latin1', 5, 5 + request[4]))
            client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]))
            client.pipe(connect(web.port, '127.0.0.1').on('error', () => {})).pipe(client)
          })
        }),
    )
    await once(socks.listen(0, '127.0.0.1'), 'listening')
    const sources = await verifyOn(undefined, [{ ...GOOD, url: 'http://news.example/page' }], {
      proxy: `socks5h://127.0.0.1:${(socks.address() as AddressInfo).port}`,
    })
    socks.close()
    expect([statuses(sources), asked]).toEqual([['verified'], ['news.example']])
  })

  test('is passed by for NO_PROXY and for this machine', async () => {
    const { pages } = await settingsOf(
      {},
      { env: { HTTP_PROXY: 'http://127.0.0.1:1', NO_PROXY: '.cn.example, b.example:443' } },
    )
    const proxied = [
      'https://a.example',
      'https://api.cn.example',
      'https://b.example',
      'http://b.example',
      'http://localhost:8317',
    ].map((url) => Boolean(proxyFor(new URL(url), pages.proxies)))
    expect(proxied).toEqual([true, false, false, true, false])
  })

  test('when it is down, nothing is dropped and the report says why', async () => {
    const down = await serve()
    down.close()
    const web = await serve({ '/first/v1/responses': responses('Yes.', [GOOD, { url: 'https://b.example/page' }]) })
    const report = await (await searchOn(web, { proxy: down.url }))()
    expect([statuses(report.sources), codes(report)]).toEqual([['unreachable', 'unreachable'], ['network-limited']])
  })

  test('a page gets no key and no credentials', async () => {
    const web = await serve({
      '/first/v1/responses': responses('Yes.', [{ ...GOOD, url: GOOD.url.replace('//', '//user:pass@') }]),
      ...GOOD_PAGE,
    })
    expect((await (await searchOn(web))()).sources[0].url).toBe(GOOD.url)
    expect(JSON.stringify(web.to('news.example')[0].headers)).not.toMatch(new RegExp(`${KEY}|authorization|cookie`))
  })
})

describe('bad pages', () => {
  const endless = (chunk, through?) => (_, response) => {
    response.writeHead(200, { 'content-type': 'text/html', ...(through && { 'content-encoding': 'gzip' }) })
    const out = through?.() ?? response
    if (through) out.pipe(response)
    const pump = () => (out.write(chunk) ? setImmediate(pump) : out.once('drain', pump))
    response.on('close', () => out.destroy())
    pump()
  }

  test('each gets a verdict under a 256 MB heap', { timeout: 300_000 }, async () => {
    const pages = {
      loop: [({ url }) => redirect(url.href), 'unreachable'],
      refreshes: [
        ({ url }) => `<meta http-equiv=refresh content="0;url=?${url.search.length}${url.search}">`,
        'unreachable',
      ],
      endless: [endless('<p>word and word and word. </p>'.repeat(2000)), 'live'],
      bomb: [endless(Buffer.alloc(2 ** 20, 'a'), createGzip), 'live'],
      expanding: [`<p>${'ﷺ '.repeat(1_000_000)}`, 'live'],
      deep: [`<title>Deep</title>${'<div>'.repeat(400_000)}text${'</span>'.repeat(250_000)}`, 'live'],
      attributes: [
        `<title>Wide</title><p>Some text.</p><a ${Array.from({ length: 300_000 }, (_, index) => `a${index}=1`).join(' ')}>`,
        'live',
      ],
      comment: [endless('<!-- '.repeat(10_000)), 'live'],
      corrupt: [{ headers: { 'content-encoding': 'gzip' }, body: 'not gzip' }, 'unreachable'],
    }
    const web = await serve(({ url }) => pages[url.hostname.split('.')[0]][0])
    const input = Object.keys(pages)
      .flatMap((name) => [1, 2].map((copy) => `http://${name}.n${copy}.example/`))
      .join('\n')
    const { stdout } = await cliProcess(['verify', '--json'], {
      input,
      node: ['--max-old-space-size=256'],
      env: { HTTP_PROXY: web.url, VERIFIED_SEARCH_VERIFY_TIMEOUT_MS: '280000' },
    })
    const { sources } = JSON.parse(stdout)
    expect(sources.map(({ reasonCode }) => reasonCode)).not.toContain('timeout')
    expect(statuses(sources)).toEqual(Object.values(pages).flatMap(([, status]) => [status, status]))
  })

  test('a page that hangs or stalls ends at its time limit, and what it had sent is judged', async () => {
    const stall = async () => {
      await until(() => web.to('/hang').length)
      return stallsAfter('<title>A slow but real story</title>', 1500)
    }
    const web = await serve({ '/hang': hang, '/stall': stall })
    const citations = [
      { url: 'http://a.example/hang' },
      { url: 'http://a.example/stall' },
      { url: 'http://a.example/stall', title: 'A slow but real story' },
    ]
    expect(statuses(await verifyOn(web, citations, { pages: { timeoutMs: 1500 } }))).toEqual([
      'unreachable',
      'unreachable',
      'verified',
    ])
    await Promise.all(web.requests.map(({ closed }) => closed))
  })

  test('any markup is judged', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom(
        '<title>',
        '</title>',
        '<h1>',
        '</h1>',
        '<p>',
        '<a href=x>',
        '</a>',
        '<script>',
        '</script>',
        '<svg>',
        '</svg>',
        '<!--',
        '-->',
        '&amp;',
        '<br>',
        '<nav>',
      ),
    )
    const url = new URL('https://a.example/page')
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), fc.string({ unit: 'grapheme' }), (parts, claim) => {
        const page = pageFromHtml(parts.join(''), url.href)
        expect(['verified', 'live', 'blocked', 'mismatch', 'dead']).toContain(
          judgeCitation({ url: url.href, title: claim, quote: claim }, url, {
            kind: 'answered',
            url: url.href,
            status: 200,
            type: 'text/html',
            challenged: false,
            ms: 1,
            page,
          }).status,
        )
      }),
    )
  })
})
