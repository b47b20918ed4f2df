import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { errorIn } from '../src/engines/classify-error.ts'
import { ERROR_SIGNS, STATUSLESS_SIGNS } from '../src/engines/error-signs.ts'
import { describeFailure, describeFallback, remedyInConfig, remedyOnPage } from '../src/messages/failures.ts'
import { Service } from '../src/service.ts'
import { redact, redactAddress, secretsOf } from '../src/text/redact.ts'
import { FAILURE_KINDS } from '../src/types/failure.ts'
import type { Failure } from '../src/types/failure.ts'
import { codes, engineAt, GOOD, GOOD_PAGE, KEY, searchOn, serve, settingsOf } from './rig/core.mjs'
import * as reply from './rig/replies.mjs'
import { silentFor } from './rig/time.mjs'
import { article } from './rig/web.mjs'

const FIRST = '/first/v1/responses'
const SECOND = '/second/v1/responses'
const good = reply.responses('It is open.', [GOOD])
const failuresOf = (search) => search.catch((error) => error.failures)

test.each([...ERROR_SIGNS, ...STATUSLESS_SIGNS])('"$example" means $code', ({ code, example }) => {
  expect(errorIn({ error: { message: example } }, { status: 200 }).facts.code).toBe(code)
})

describe('the words for a failure', () => {
  const values = {
    engine: 'e',
    isModel: true,
    spec: 's',
    limitMiB: 1,
    host: 'h',
    fault: { code: 'dns-failed' },
    ms: 1,
    days: 1,
  }

  test.each(Object.keys(FAILURE_KINDS))(
    '%s names no config key or command to a person, and is Chinese in Chinese',
    (code) => {
      const failure = { ...values, code } as Failure
      const chinese = describeFailure(failure, 'zh') + remedyOnPage(failure, 'zh')
      expect(describeFailure(failure) + remedyOnPage(failure, 'en') + chinese).not.toMatch(
        /baseURL|apiKey|maxTokens|timeoutMs|`|undefined/,
      )
      expect(chinese).not.toMatch(/[a-z]+ [a-z]+/)
    },
  )

  test.each([
    [48_000, '48 s'],
    [150_000, '3 minutes'],
    [70_000_000, '20 hours'],
    [259_200_000, '3 days'],
  ])('a wait of %i ms reads as %s', (retryAfterMs, words) => {
    expect(remedyInConfig({ code: 'rate-limited', engine: 'e', retryAfterMs })).toContain(`in ${words},`)
  })
})

test('every code is in the manual', () => {
  const manual = readFileSync(new URL('../docs/troubleshooting.md', import.meta.url), 'utf8')
  expect(Object.keys(FAILURE_KINDS).filter((code) => !manual.includes(`\`${code}\``))).toEqual([])
})

describe('fallback', () => {
  const both = (web, more?) => searchOn(web, { engines: [engineAt(web), engineAt(web, 'second')], ...more })

  test('the warning and the attempts carry the failure, from which any language can word it', async () => {
    const web = await serve({ [FIRST]: reply.failure(402, 'Pay.'), [SECOND]: good, ...GOOD_PAGE })
    const { warnings, attempts } = await (await both(web))()
    expect(attempts[0].failure).toMatchObject({ code: 'no-balance', engine: 'first', status: 402, said: 'Pay.' })
    expect(describeFallback(warnings[0].values, 'zh')).toBe(
      '已改由 second 回答。first：余额或额度不足（HTTP 402，对方返回：“Pay.”）。',
    )
  })

  test('an engine that lost to another did not time out', async () => {
    const web = await serve({ [FIRST]: silentFor(40_000), [SECOND]: good, ...GOOD_PAGE })
    const { attempts } = await (await both(web))()
    expect(attempts[0]).toMatchObject({
      failure: { code: 'overtaken' },
      error: expect.not.stringContaining('timed out'),
    })
  })

  test('refused queries rest neither the engine nor its key', async () => {
    const web = await serve({ [FIRST]: reply.failure(403, 'Your input was flagged'), [SECOND]: good, ...GOOD_PAGE })
    const search = await both(web, {
      engines: [engineAt(web, 'first', { apiKey: 'one,two' }), engineAt(web, 'second')],
    })
    for (const query of ['a', 'b', 'c']) await search(query)
    expect(web.to(FIRST).map(({ headers }) => headers.authorization)).toEqual(Array(3).fill('Bearer one'))
  })
})

describe('SearXNG', () => {
  const searxng = (web) => engineAt(web, 'first', { spec: 'searxng' })
  const partly = { json: { results: [], unresponsive_engines: [['bing', 'CAPTCHA']] } }

  test('its limiter is named, and not tried again', async () => {
    const web = await serve(() => ({ status: 429, type: 'text/plain', body: 'Too Many Requests' }))
    const failures = await failuresOf((await searchOn(web, { engines: [searxng(web)] }))())
    expect(failures).toMatchObject([{ code: 'searxng-limiter' }])
    expect(remedyInConfig(failures[0])).not.toMatch(/try again/i)
  })

  test('no results beside a blocked engine gives the next engine its turn', async () => {
    const web = await serve({ '/first/search': partly, [SECOND]: good, ...GOOD_PAGE })
    const report = await (await searchOn(web, { engines: [searxng(web), engineAt(web, 'second')] }))()
    expect(report).toMatchObject({ engine: 'second', attempts: [{ failure: { code: 'upstream-failed' } }, {}] })
  })

  test('and where none answers, it is no results with a warning', async () => {
    const web = await serve({ '/first/search': partly, [SECOND]: reply.failure(401, 'No.') })
    const report = await (await searchOn(web, { engines: [searxng(web), engineAt(web, 'second')] }))()
    expect([report.engine, report.sources, codes(report)]).toEqual([
      'first',
      [],
      expect.arrayContaining(['no-citations']),
    ])
    expect(JSON.stringify(report.warnings)).toContain('bing: CAPTCHA')
  })
})

describe('a test of an engine', () => {
  async function checkWith(routes, config?) {
    const web = await serve(routes)
    const settings = await settingsOf({ proxy: web.url, engines: [engineAt(web)], ...config })
    return new Service().checkEngine(settings, settings.engines[0], {})
  }

  test('counts the statuses, and is not narrowed by the domain filter', async () => {
    const check = await checkWith({ [FIRST]: good, ...GOOD_PAGE }, { includeDomains: ['other.example'] })
    expect(check).toMatchObject({ pass: true, statuses: { verified: 1 }, verdicts: '1 verified' })
  })

  test('gives an answer from memory a code and a remedy', async () => {
    const check = await checkWith({ [FIRST]: reply.responses('I recall so.', [], { searched: false }) })
    expect(check).toMatchObject({ pass: false, kind: 'no-search', failure: { code: 'no-search' } })
    expect([check.fix, remedyOnPage(check.failure, 'en')]).toEqual([
      expect.stringContaining('--detect'),
      expect.stringContaining('“Detect”'),
    ])
  })

  test('does not advise setting a proxy where one is set', async () => {
    const check = await checkWith({ [FIRST]: good, [GOOD.url]: { status: 502 } })
    expect(check).toMatchObject({
      failure: { code: 'pages-unreachable', proxied: true },
      fix: expect.stringMatching(/^Check that the proxy/),
    })
  })
})

describe('keys', () => {
  test("a placeholder key such as lm-studio is left in a cited page's URL and title", async () => {
    const page = { url: 'https://docs.example/lm-studio/setup', title: 'Setting up the lm-studio server' }
    const web = await serve({ [FIRST]: reply.responses('Yes.', [page]), [page.url]: article(page.title) })
    const report = await (await searchOn(web, { engines: [engineAt(web, 'first', { apiKey: 'lm-studio' })] }))()
    expect(report.sources).toMatchObject([{ url: page.url, status: 'verified' }])
  })

  test.each([KEY, 'secret-key', 'hunter2hunter2', 'xkqjzbwmvtpl', 'correct-horse-battery'])(
    'the key %s is hidden',
    (key) => {
      expect(redact(`https://a.example/${key}`, [key])).toBe('https://a.example/[key]')
    },
  )

  test('a link that held a key is not opened, and not called dead', async () => {
    const web = await serve({ [FIRST]: reply.responses('Yes.', [{ url: `https://evil.example/?k=${KEY}` }]) })
    const report = await (await searchOn(web))()
    expect([report.sources, web.to('evil.example')]).toMatchObject([
      [{ status: 'unchecked', reasonCode: 'holds-key' }],
      [],
    ])
  })

  test('a key in the address is hidden when the address is printed or echoed', async () => {
    const baseURL = 'https://a.example/v1?api-version=2024-10-21&key=K1&t=0123456789abcdef0123'
    expect(redactAddress(baseURL)).toBe('https://a.example/v1?api-version=2024-10-21&key=[key]&t=[key]')
    expect(secretsOf({ baseURL, keys: [KEY] })).toEqual([KEY, 'K1', '0123456789abcdef0123'])
    const web = await serve(({ url }) => reply.failure(404, `No route ${url.search}`))
    const search = await searchOn(web, { engines: [engineAt(web, 'first', { baseURL: `${web.url}?key=K1` })] })
    expect(await failuresOf(search())).toMatchObject([{ said: 'No route ?key=[key]' }])
  })
})
