import { type AddressInfo, createServer } from 'node:net'
import { describe, expect, test } from 'vitest'
import { FairQueue } from '../src/async/fair-queue.ts'
import { searchText } from '../src/render/mcp-search.ts'
import { Service } from '../src/service.ts'
import { cliProcess } from './rig/cli.mjs'
import { codes, engineAt, fileWith, GOOD, GOOD_PAGE, KEY, searchOn, serve, settingsOf, statuses } from './rig/core.mjs'
import { brave, event, failure, gemini, responses, stream } from './rig/replies.mjs'
import { advance, received, silentFor, until, waits } from './rig/time.mjs'
import { article, hang, inOrder, redirect } from './rig/web.mjs'

const FIRST = '/first/v1/responses'
const SECOND = '/second/v1/responses'
const good = responses('It is open.', [GOOD])
const fromMemory = responses('I recall https://news.example/invented.', [], { searched: false })
const both = (web, more = {}) => searchOn(web, { engines: [engineAt(web), engineAt(web, 'second')], ...more })
const delta = (text) => event({ type: 'response.output_text.delta', delta: text })
const searched = event({ type: 'response.output_item.done', item: good.json.output[0] })

describe('the report', () => {
  test('lists the cited pages by status and then the other hits, drops and names the bad links, and unlinks them in the answer', async () => {
    const cited = ['mismatch', 'down', 'blocked', 'live', 'gone'].map((name) => ({
      url: `https://${name}.example/page`,
      title: name === 'mismatch' ? 'A story that is not there' : undefined,
    }))
    const web = await serve({
      ...GOOD_PAGE,
      [FIRST]: responses('See [this](https://gone.example/page) and http://localhost/admin.', [...cited, GOOD], {
        listed: ['https://listed.example/page'],
      }),
      [cited[0].url]: article('Ten soups for a cold evening'),
      [cited[1].url]: { status: 502 },
      [cited[2].url]: { status: 403 },
      [cited[3].url]: article('Live'),
      'https://listed.example/page': article('Listed'),
    })
    const report = await (await searchOn(web))()
    expect(report.sources.map(({ status, url }) => `${status} ${new URL(url).hostname}`)).toEqual([
      'verified news.example',
      'live live.example',
      'blocked blocked.example',
      'unreachable down.example',
      'mismatch mismatch.example',
      'live listed.example',
    ])
    expect(report).toMatchObject({
      answer: 'See this (link removed) and `http://localhost/admin`.',
      dropped: [{ status: 'dead', reason: 'HTTP 404' }, { status: 'refused' }],
      warnings: [
        {
          code: 'links-dropped',
          message: expect.stringContaining(
            'https://gone.example/page (dead: HTTP 404); http://localhost/admin (refused',
          ),
        },
      ],
      usage: { inputTokens: 120, outputTokens: 30, searches: 1 },
      attempts: [{ engine: 'first' }],
    })
  })

  test('opens twice maxSources pages to fill the list, and cuts it after verifying', async () => {
    const listed = Array.from({ length: 9 }, (_, index) => `http://s${index}.example/`)
    const web = await serve(({ url }) =>
      url.pathname === FIRST
        ? responses('Yes.', [], { listed })
        : /s[01]\./.test(url.host)
          ? { status: 404 }
          : article('Page'),
    )
    const report = await (await searchOn(web))({ query: 'q', maxSources: 2 })
    expect([report.sources.map(({ url }) => url), web.to('.example').length]).toEqual([listed.slice(2, 4), 4])
  })

  test('checks every link of the answer up to 100 pages, and names a mismatch that falls off the list', async () => {
    const cited = Array.from({ length: 110 }, (_, index) => ({
      url: `http://s${index}.example/page`,
      title: index === 0 ? 'Quite another story' : 'The usual page',
    }))
    const web = await serve(({ url }) =>
      url.pathname === FIRST ? responses('Yes.', cited) : article('The usual page'),
    )
    const report = await (await searchOn(web))({ query: 'q', maxSources: 999 })
    expect([web.to('.example').length, report.sources.length, codes(report)]).toEqual([100, 50, ['links-mismatched']])
    expect(statuses(report.unlisted)).toEqual([
      ...Array(49).fill('verified'),
      ...Array(10).fill('unchecked'),
      'mismatch',
    ])
    expect(searchText(report)).toContain('Also cited, and not listed: 49 verified, 10 unchecked, 1 mismatch.')
  })

  test('hits never push a cited page off the list', async () => {
    const listed = Array.from({ length: 7 }, (_, index) => `http://hit${index}.example/`)
    const cited = [
      GOOD,
      { url: 'http://wrong.example/page', title: 'Ten soups for a cold evening' },
      { url: 'http://blocked.example/page' },
    ]
    const web = await serve(({ url }) => {
      if (url.pathname === FIRST) return responses('Yes.', cited, { listed })
      return url.hostname === 'blocked.example' ? { status: 403 } : article(GOOD.title)
    })
    const { sources, unlisted } = await (await searchOn(web))()
    expect([statuses(sources), unlisted]).toEqual([
      ['verified', 'blocked', 'mismatch', ...Array(5).fill('live')],
      undefined,
    ])
  })

  test('no results, all links dropped, and home pages only are successes with a warning', async () => {
    const web = await serve({
      [FIRST]: inOrder(
        responses(''),
        responses('Yes.', [GOOD]),
        responses('See https://home.example/', [], { searched: false }),
      ),
      'https://home.example/': article('Home'),
    })
    const search = await searchOn(web)
    expect([codes(await search('a')), codes(await search('b')), codes(await search('c'))]).toEqual([
      ['no-citations'],
      ['links-dropped'],
      ['no-search-proof', 'homepages-only'],
    ])
    expect(web.to(FIRST)).toHaveLength(3)
  })

  test('a live page is never proof of a search', async () => {
    const web = await serve({ [FIRST]: responses(`See ${GOOD.url}`, [], { searched: false }), ...GOOD_PAGE })
    expect(await (await searchOn(web))()).toMatchObject({
      searchProven: false,
      sources: [{ status: 'live' }],
      warnings: [{ code: 'no-search-proof' }],
    })
  })

  test.each([
    [' \n', /empty/],
    ['x'.repeat(4001), /too long.*4,000/],
    [{ query: 'q', freshness: 'soon' }, /"soon".*oneWeek/],
    [{ query: 'q', maxSources: 0 }, /whole number/],
  ])('a bad request is refused before anything is sent: %#', async (request, message) => {
    const web = await serve()
    await expect((await searchOn(web))(request)).rejects.toThrow(message)
    expect(web.requests).toEqual([])
  })
})

describe('with a good engine second in line', () => {
  test.each([
    ['500', { status: 500 }, 2],
    ['401', failure(401, 'No.'), 1],
    ['429 with a long wait', failure(429, 'Wait.', { headers: { 'retry-after': '30' } }), 1],
    ['HTML under 200', '<html>Sign in to the hotel network</html>', 1],
    ['an error under 200', failure(200, 'Upstream failed.'), 2],
    ['a reset', (_, response) => void response.socket.resetAndDestroy(), 2],
    ['a cut stream', stream(searched, delta('It is')), 2],
    ['a 40 MB reply', () => ({ json: { output: [], padding: 'x'.repeat(40e6) } }), 1],
    ['an answer from memory', fromMemory, 2],
    ['a redirect', redirect('/elsewhere'), 1],
  ])('%s ends in a verified result', async (_, fault, attempts) => {
    const web = await serve({ [FIRST]: fault, [SECOND]: good, ...GOOD_PAGE })
    const report = await (await both(web))()
    expect(report).toMatchObject({
      engine: 'second',
      sources: [{ status: 'verified' }],
      warnings: [{ code: 'fallback' }],
    })
    expect(report.attempts.map(({ engine, error }) => [engine, Boolean(error)])).toEqual([
      ...Array.from({ length: attempts }, () => ['first', true]),
      ['second', false],
    ])
  })

  test('a hang ends in a verified result, and the hung request is closed', async () => {
    const web = await serve({ [FIRST]: silentFor(40_000), [SECOND]: good, ...GOOD_PAGE })
    expect(await (await both(web))()).toMatchObject({
      engine: 'second',
      sources: [{ status: 'verified' }],
      warnings: [{ code: 'fallback' }],
    })
    await web.to(FIRST)[0].closed
  })

  test('a healthy engine that needs three quarters of the time is not cut, and wins over a second that is still working', async () => {
    const slow = async () => {
      advance(6000)
      await until(() => web.to(SECOND).length)
      return good
    }
    const web = await serve({ [FIRST]: slow, [SECOND]: hang, ...GOOD_PAGE })
    const report = await (await both(web, { timeoutMs: 8000 }))()
    expect([report.engine, codes(report), report.attempts.map(({ engine }) => engine)]).toEqual([
      'first',
      [],
      ['first', 'second'],
    ])
  })

  test('an engine that keeps failing is in cooldown and goes last', async () => {
    const web = await serve({ [FIRST]: failure(401, 'No.'), [SECOND]: good, ...GOOD_PAGE })
    const search = await both(web)
    await search('a')
    await search('b')
    expect((await search('c')).warnings).toMatchObject([
      { code: 'fallback', message: expect.stringContaining('in cooldown') },
    ])
    expect(web.to(FIRST)).toHaveLength(2)
    Object.assign(web.routes, { [FIRST]: good, [SECOND]: failure(401, 'No.') })
    expect((await search('d')).engine).toBe('first')
  })

  test('a weak draft is returned under its warnings when nothing better comes', async () => {
    const web = await serve({ [FIRST]: fromMemory, [SECOND]: { status: 500 } })
    expect(codes(await (await both(web))())).toEqual(['no-search-proof', 'links-dropped'])
    expect(web.to(FIRST).map(({ json }) => json.tool_choice)).toEqual([undefined, 'required'])
  })

  test('a failed search says in one message what happened to each engine, and what to do', async () => {
    const web = await serve({ [FIRST]: failure(402, 'Pay.'), [SECOND]: { status: 503 } })
    await expect((await both(web))()).rejects.toThrow(
      /first: no balance.*Top up.*\nsecond: temporary error \(HTTP 503\) \(2 attempts\)\. Try again/,
    )
  })
})

describe('retries and keys', () => {
  test('a short Retry-After is waited for, and one past the deadline is not', async () => {
    const web = await serve({
      [FIRST]: inOrder(
        failure(429, 'Wait.', { headers: { 'retry-after': '1' } }),
        good,
        failure(429, 'Wait.', { headers: { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() } }),
      ),
      ...GOOD_PAGE,
    })
    const search = await searchOn(web)
    expect([(await search('a')).attempts.length, waits]).toEqual([2, [1000]])
    await expect(search('b')).rejects.toThrow(/rate limit/)
    expect(web.to(FIRST)).toHaveLength(3)
  })

  test('a refused, spent or limited key rests while the next is used', async () => {
    const answers = {
      refused: failure(401, 'No.'),
      spent: failure(402, 'No.'),
      limited: failure(429, 'No.'),
      working: good,
    }
    const web = await serve({ [FIRST]: ({ headers }) => answers[headers.authorization.slice(7)], ...GOOD_PAGE })
    const search = await searchOn(web, {
      maxAttempts: 1,
      engines: [engineAt(web, 'first', { apiKey: 'refused, spent,limited,working,' })],
    })
    await search('a')
    await search('b')
    expect(web.to(FIRST).map(({ headers }) => headers.authorization.slice(7))).toEqual([
      'refused',
      'spent',
      'limited',
      'working',
      'working',
    ])
  })
})

describe('time', () => {
  test('a page is opened as soon as its URL is whole, once, and the stages are told in order', async () => {
    const web = await serve({
      ...GOOD_PAGE,
      [FIRST]: async (_, response) => {
        response
          .writeHead(200)
          .write(searched + delta(`See [${GOOD.title}](${GOOD.url.slice(0, -6)}`) + delta(`${GOOD.url.slice(-6)})`))
        await until(() => web.to('news.example').length)
        response.write(event({ type: 'response.completed', response: { output: [] } }))
      },
    })
    const stages = new Set()
    const report = await (await searchOn(web))('q', { onProgress: ({ stage }) => stages.add(stage) })
    expect([statuses(report.sources), web.to('news.example').length]).toEqual([['verified'], 1])
    expect([...stages]).toEqual(['request', 'accepted', 'searching', 'composing', 'verifying'])
  })

  test('once half of the pages are judged, a hung one is left unchecked and closed', async () => {
    const web = await serve({
      [FIRST]: responses('Yes.', [{ url: 'http://slow.example/page' }, GOOD]),
      ...GOOD_PAGE,
      '/page': hang,
    })
    const search = await searchOn(web)
    let judged = 0
    const report = search('q', { onProgress: ({ done = 0 }) => (judged = done) })
    await until(() => judged === 1 && web.to('slow.example').length)
    advance(2000)
    expect(statuses((await report).sources)).toEqual(['verified', 'unchecked'])
    await web.to('slow.example')[0].closed
  })

  test("a link in the answer's last line is still checked when the others were done long before", async () => {
    const web = await serve({
      ...GOOD_PAGE,
      [FIRST]: async (_, response) => {
        const arrived = received(GOOD.url)
        response.writeHead(200).write(searched + delta(`[${GOOD.title}](${GOOD.url}) `))
        await arrived
        advance(30_000)
        response.end(delta('https://late.example/invented') + event({ type: 'response.completed', response: {} }))
      },
      '/invented': async () => {
        await until(() => judged === 1)
        advance(1900)
        return { status: 404 }
      },
    })
    let judged = 0
    const search = await searchOn(web, {}, { alreadyRead: GOOD.url })
    const report = await search('q', { onProgress: ({ done = 0 }) => (judged = done) })
    expect(statuses(report.dropped)).toEqual(['dead'])
  })

  test('with every page hanging, the answer comes back at the deadline and nothing is dropped', async () => {
    const web = await serve(({ url }) =>
      url.pathname === FIRST ? responses('It is open.', [GOOD, { url: 'https://b.example/page' }]) : hang,
    )
    const report = (await searchOn(web, { timeoutMs: 2000 }))()
    await until(() => web.requests.length === 3)
    advance(2000)
    expect(await report).toMatchObject({
      answer: 'It is open.',
      sources: [{ status: 'unchecked' }, { status: 'unchecked' }],
      dropped: [],
      warnings: [{ code: 'deadline' }],
    })
  })

  test('at the deadline an unfinished stream gives what it has, and a silent engine an error', async () => {
    const unfinished = async (_, response) => {
      const arrived = received('b.example')
      response.writeHead(200).write(searched + delta(`[${GOOD.title}](${GOOD.url}) says, as does https://b.example/ha`))
      await arrived
      advance(3000)
    }
    const web = await serve({ ...GOOD_PAGE, [FIRST]: inOrder(unfinished, silentFor(3000)) })
    const search = await searchOn(web, { timeoutMs: 3000 }, { alreadyRead: GOOD.url })
    expect(await search()).toMatchObject({
      answer: `[${GOOD.title}](${GOOD.url}) says, as does`,
      sources: [{ status: 'verified' }],
      warnings: [{ code: 'deadline' }],
    })
    await expect(search()).rejects.toThrow(/first: timed out/)
  })

  test("an abort ends the engine's request and the pages' at once", async () => {
    const web = await serve({
      [FIRST]: (_, response) => void response.writeHead(200).write(delta(`${GOOD.url} `)),
      [GOOD.url]: hang,
    })
    const caller = new AbortController()
    const search = (await searchOn(web))('q', {
      signal: caller.signal,
    })
    await until(() => web.requests.length === 2)
    caller.abort(new Error('left'))
    await expect(search).rejects.toThrow('left')
    await Promise.all(web.requests.map(({ closed }) => closed))
  })

  test('nothing keeps the process alive, not even a connection that never completes', async () => {
    const sockets = []
    const mute = createServer((socket) => sockets.push(socket.on('error', () => {}))).listen(0, '127.0.0.1')
    await until(() => mute.listening)
    const { port } = mute.address() as AddressInfo
    const web = await serve({
      // The search ends only when both connections are under way. Its one source is then all that it waits for.
      [FIRST]: async (_, response) => {
        const stuck = `https://127.0.0.1:${port}/tls https://proxied.example/ `
        response.writeHead(200).write(searched + delta(stuck))
        await until(() => sockets.length === 2)
        response.end(event({ type: 'response.completed', response: local.json }))
      },
      '/page': article('A local page'),
    })
    const local = responses('Yes.', [{ url: `${web.url}/page`, title: 'A local page' }])
    const config = {
      timeoutMs: 3_000_000,
      proxy: `127.0.0.1:${port}`,
      engines: [engineAt(web)],
      pages: { timeoutMs: 3_000_000, allowHosts: ['127.0.0.1'] },
    }
    const file = fileWith(JSON.stringify([{ id: 'web-search-verified', config }]))
    // A process that is kept alive never ends, and so fails the test.
    const { code, stdout, stderr } = await cliProcess(['search', 'q', '--json', '--config', file])
    mute.close()
    expect([code, statuses(JSON.parse(stdout).sources), stderr]).toEqual([0, ['verified'], ''])
  })
})

describe('the cache', () => {
  test('answers an equal search, and no other', async () => {
    const web = await serve({ [FIRST]: good, ...GOOD_PAGE })
    const search = await searchOn(web)
    const cached = []
    for (const request of ['q', ' q ', 'other', { query: 'q', maxSources: 3 }, { query: 'q', freshness: 'day' }])
      cached.push((await search(request)).cached)
    expect(cached).toEqual([false, true, false, false, false])
    expect(web.to('news.example')).toHaveLength(1)
  })

  test('a new key or setting is a new search', async () => {
    const web = await serve({ [FIRST]: good, ...GOOD_PAGE })
    const searcher = new Service()
    for (const more of [{}, { apiKey: `${KEY}-2` }, { model: 'other' }])
      await searcher.search(
        { query: 'q' },
        await settingsOf({ proxy: web.url, engines: [engineAt(web, 'first', more)] }),
      )
    expect(web.to(FIRST)).toHaveLength(3)
  })

  test.each([
    ['with cacheTtlMs 0', good, {}, { cacheTtlMs: 0 }],
    ['a weak report', fromMemory, {}, {}],
    ['Brave', brave([GOOD]), { spec: 'brave' }, {}],
    ['Gemini', gemini('Yes.', [GOOD]), { spec: 'gemini-native' }, {}],
    ['Gemini behind another protocol', good, { model: 'google/gemini-x' }, {}],
  ])('keeps nothing: %s', async (_, answer, entry, config) => {
    const web = await serve(({ url }) =>
      url.hostname === '127.0.0.1' ? answer : (GOOD_PAGE[url.href] ?? { status: 404 }),
    )
    const search = await searchOn(web, { maxAttempts: 1, engines: [engineAt(web, 'first', entry)], ...config })
    await search()
    expect([(await search()).cached, web.to('/first').length]).toEqual([false, 2])
  })

  test("equal searches in flight share one request, and one caller's abort does not harm the other", async () => {
    const gate = Promise.withResolvers()
    const web = await serve({ [FIRST]: () => gate.promise, ...GOOD_PAGE })
    const search = await searchOn(web, { cacheTtlMs: 0 })
    const leaver = new AbortController()
    const [left, stayed] = [search('q', { signal: leaver.signal }), search('q')]
    await until(() => web.requests.length)
    leaver.abort()
    await expect(left).rejects.toThrow(/abort/)
    gate.resolve(good)
    expect([statuses((await stayed).sources), web.to(FIRST).length]).toEqual([['verified'], 1])
  })

  test('an equal search that comes much later has its own time limit', async () => {
    const gate = Promise.withResolvers()
    const web = await serve({ [FIRST]: inOrder(hang, () => gate.promise), ...GOOD_PAGE })
    const search = await searchOn(web)
    const first = search('q')
    await until(() => web.requests.length === 1)
    advance(30_000)
    const second = search('q')
    await until(() => web.requests.length === 2)
    advance(25_000)
    await expect(first).rejects.toThrow(/timed out/)
    gate.resolve(good)
    expect(statuses((await second).sources)).toEqual(['verified'])
  })

  test("each conversation's own chat model judges its search", async () => {
    const web = await serve({ [FIRST]: responses(`Penguins nest on volcanic cliffs (${GOOD.url}).`), ...GOOD_PAGE })
    const search = await searchOn(web, { claims: { judge: 'model' } }, { inDsh: true })
    const asked = []
    const chatWith = (model) => ({
      model,
      send: async () => (asked.push(model), { text: '{"s": 1, "verdict": "unsupported"}', isCut: false }),
    })
    await Promise.all(['one', 'two'].map((model) => search('q', { chat: chatWith(model) })))
    for (const model of ['two', 'three']) await search('q', { chat: chatWith(model) })
    expect(asked.toSorted()).toEqual(['one', 'three', 'two'])
  })

  test("a page wanted by several searches is fetched once, and survives the first one's abort", async () => {
    const gate = Promise.withResolvers()
    const web = await serve({ [FIRST]: good, [GOOD.url]: () => gate.promise })
    const search = await searchOn(web, { cacheTtlMs: 0 })
    const leaver = new AbortController()
    const verifying = new Set()
    const [left, stayed] = [['a', leaver.signal], ['b']].map(([query, signal]) =>
      search(query, { signal, onProgress: ({ stage }) => stage === 'verifying' && verifying.add(query) }),
    )
    await until(() => verifying.size === 2 && web.to('news.example').length)
    leaver.abort()
    await expect(left).rejects.toThrow(/abort/)
    gate.resolve(GOOD_PAGE[GOOD.url])
    expect([statuses((await stayed).sources), web.to('news.example').length]).toEqual([['verified'], 1])
  })
})

describe('the pool', () => {
  const { signal } = new AbortController()

  test('owners take turns', async () => {
    const [pool, big, small, order] = [new FairQueue(), {}, {}, []]
    const jobs = [...Array.from({ length: 5 }, () => [big, 'big']), [small, 'small'], [small, 'small']]
    await Promise.all(
      jobs.map(([owner, name], index) => pool.run(owner, `host${index}`, 1, signal, async () => order.push(name))),
    )
    expect(order).toEqual(['big', 'big', 'small', 'big', 'small', 'big', 'big'])
  })

  test('a host gets four at once and holds up no other, and an aborted waiter never runs', async () => {
    const [pool, gate, leaver, started] = [new FairQueue(), Promise.withResolvers<void>(), new AbortController(), []]
    const run = (host, own = signal) => pool.run(pool, host, 32, own, () => (started.push(host), gate.promise))
    const all = Promise.allSettled([
      ...Array.from({ length: 5 }, () => run('busy')),
      run('busy', leaver.signal),
      run('other'),
    ])
    await until(() => started.includes('other'))
    expect(started).toEqual(['busy', 'busy', 'busy', 'busy', 'other'])
    leaver.abort()
    gate.resolve()
    await all
    expect(started).toHaveLength(6)
  })
})
