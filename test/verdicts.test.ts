// Every page here is made up.
import { describe, expect, test } from 'vitest'
import { serve, statuses, verifyOn } from './rig/core.mjs'
import { LONG, ZH } from './rig/judge.mjs'
import { silentFor } from './rig/time.mjs'
import { article, inOrder, redirect } from './rig/web.mjs'

const URL_ = 'https://site.example/posts/481'

async function verdict(reply, claim = {}, url = URL_) {
  const [source] = await verifyOn(await serve({ [url]: reply }), [{ url, ...claim }])
  return source
}

describe('where a quote may stand', () => {
  test('a quote is found at the end of 3.5 MiB, and a missing one counts for nothing past 4 MiB', async () => {
    const quote = 'The very last sentence is the one that was quoted.'
    const sized = (mib) =>
      article('Long', { paragraphs: [...Array(Math.round((mib * 2 ** 20) / 130)).fill(LONG[0]), quote] })
    expect(statuses([await verdict(sized(3.5), { quote }), await verdict(sized(5), { quote })])).toEqual([
      'verified',
      'live',
    ])
  })

  test("noscript text and WeChat's script values are read", async () => {
    const wechat = `<meta property="og:title" content="短文"><script>var d = { content_noencode: JsDecode('${ZH[0]}\\x0a${ZH[1]}'), create_time: JsDecode('2025-11-05 18:30') }; // 已删除 违规</script>`
    expect(await verdict(wechat, { quote: ZH[1] })).toMatchObject({
      status: 'verified',
      publishedAt: '2025-11-05',
      snippet: ZH[1],
    })
    expect((await verdict(`<title>T</title><noscript><p>${LONG[3]}</p></noscript>`, { quote: LONG[3] })).status).toBe(
      'verified',
    )
  })
})

describe('files and encodings', () => {
  const gbk = Buffer.from('cdbccae9b9ddd1d3b3a4bfaab7c5cab1bce4', 'hex')
  test.each([
    ['GBK by header', 'text/html; charset="GBK"', ['<title>', gbk, '</title>']],
    ['GBK declared 5 kB in', 'text/html', [`<!--${' '.repeat(5000)}--><meta charset=gb2312><title>`, gbk, '</title>']],
    ['UTF-8 with no declaration', 'text/html', ['<title>图书馆延长开放时间</title>']],
    ['a BOM against the header', 'text/html; charset=gbk', ['\ufeff<title>图书馆延长开放时间</title>']],
  ])('%s', async (_, type, parts) => {
    expect(
      (
        await verdict(
          { type, body: Buffer.concat(parts.map((part) => Buffer.from(part))) },
          { title: '图书馆延长开放时间' },
        )
      ).status,
    ).toBe('verified')
  })

  test('a page in an undeclared encoding is neither accused nor given a garbled title', async () => {
    const body = Buffer.concat(['<title>', gbk, '</title><p>', gbk, gbk, '</p>'].map((part) => Buffer.from(part)))
    const title = '图书馆延长开放时间'
    expect(await verdict({ type: 'text/html', body }, { title, quote: ZH[0] })).toMatchObject({
      status: 'live',
      reasonCode: 'not-decoded',
      title,
    })
  })

  test('an image is live whatever its title, and plain text can bear a quote', async () => {
    expect(await verdict({ type: 'image/png', body: 'PNG' }, { title: 'Annual report' })).toMatchObject({
      status: 'live',
      reasonCode: 'file',
    })
    expect((await verdict({ type: 'text/plain', body: LONG.join('\n') }, { quote: LONG[2] })).status).toBe('verified')
  })
})

test.each([
  ['cf-mitigated', 'challenge'],
  ['x-amzn-waf-action', 'captcha'],
  ['x-vercel-mitigated', 'challenge'],
])('the header %s: %s makes a 404 a bot challenge', async (name, value) => {
  expect(await verdict({ status: 404, headers: { [name]: value } })).toMatchObject({
    status: 'blocked',
    reasonCode: 'bot-challenge',
  })
})

describe('redirects', () => {
  test('a deep link sent home is dead even where the home page bears the claimed name', async () => {
    const web = await serve({
      [URL_]: redirect('/'),
      '/': '<title>Acme Weekly</title><p>Our latest stories, every week.</p>',
    })
    expect(
      statuses(
        await verifyOn(web, [
          { url: URL_, linkText: 'Acme Weekly' },
          { url: 'https://site.example/', linkText: 'Acme Weekly' },
        ]),
      ),
    ).toEqual(['dead', 'verified'])
  })

  test('a 429 is waited out once where that is short, and is otherwise blocked', async () => {
    const limited = (seconds) => ({ status: 429, headers: { 'retry-after': seconds } })
    const web = await serve({
      '/short': inOrder(limited('0'), article('Short wait')),
      '/long': limited('120'),
      '/always': limited('0'),
    })
    expect(
      statuses(
        await verifyOn(
          web,
          ['short', 'long', 'always'].map((path) => ({ url: `http://site.example/${path}`, title: 'Short wait' })),
        ),
      ),
    ).toEqual(['verified', 'blocked', 'blocked'])
    expect([web.to('/long').length, web.to('/always').length]).toEqual([1, 2])
  })

  test('a meta refresh is followed, but not one for browsers without scripts', async () => {
    const refresh = '<meta http-equiv="Refresh" content="0; URL=\'/moved\'">'
    const web = await serve({
      '/a': refresh,
      '/b': article('Stays here', { head: `<noscript>${refresh}</noscript>` }),
      '/moved': article('Moved here'),
    })
    const sources = await verifyOn(web, [
      { url: 'https://site.example/a', title: 'Moved here' },
      { url: 'https://site.example/b', title: 'Stays here' },
    ])
    expect(sources).toMatchObject([{ status: 'verified', url: 'https://site.example/moved' }, { status: 'verified' }])
  })

  test("a site's cookie comes back to it, for that one check and to no other site", async () => {
    const web = await serve({
      [URL_]: ({ headers }) =>
        headers.cookie === 'seen=1'
          ? redirect('https://other.example/story')
          : redirect(URL_, 302, { 'set-cookie': 'seen=1' }),
      'https://other.example/story': article('The whole story'),
    })
    for (let visit = 0; visit < 2; visit += 1)
      expect(statuses(await verifyOn(web, [{ url: URL_, title: 'The whole story' }]))).toEqual(['verified'])
    expect(web.requests.map(({ headers }) => headers.cookie)).toEqual([
      undefined,
      'seen=1',
      undefined,
      undefined,
      'seen=1',
      undefined,
    ])
    expect(new Set(web.requests.map(({ method }) => method))).toEqual(new Set(['GET']))
  })
})

describe('a site that serves one page for any path', () => {
  test('is found out by one look per folder', async () => {
    const web = await serve(() => article('Welcome to Acme'))
    expect(
      statuses(
        await verifyOn(web, [
          { url: 'https://site.example/blog/made-up' },
          { url: 'https://site.example/blog/also-made-up' },
        ]),
      ),
    ).toEqual(['dead', 'dead'])
    expect(web.requests).toHaveLength(3)
  })

  test('is not probed where the title, or the address, settles the matter', async () => {
    const web = await serve(() => article('Reading room opens'))
    expect(
      statuses(
        await verifyOn(web, [
          { url: URL_, title: 'Reading room opens' },
          { url: 'https://site.example/reading-room-opens' },
        ]),
      ),
    ).toEqual(['verified', 'live'])
    expect(web.requests).toHaveLength(2)
  })

  test('is not a site that ignores what follows an id, nor one whose probe hangs', async () => {
    for (const probe of [{ status: 404 }, silentFor(8000)]) {
      const web = await serve(({ url }) => (url.pathname.startsWith('/q/481/') ? article('A question') : probe))
      expect(statuses(await verifyOn(web, [{ url: 'https://site.example/q/481/xyz' }]))).toEqual(['live'])
    }
  })
})

describe('evidence', () => {
  test('the snippet is the passage that fits the cited sentence, never navigation', async () => {
    const page = article('Library news', {
      paragraphs: [...LONG, 'Members can now borrow up to twelve books, and subscribe to a weekly list.', ...ZH],
    })
    expect((await verdict(page, { claim: 'Subscribe to borrow twelve books' })).snippet).toBe(
      'Members can now borrow up to twelve books, and subscribe to a weekly list.',
    )
    expect((await verdict(page, { claim: '试行期是三个月' })).snippet).toBe(ZH[1])
  })
})
