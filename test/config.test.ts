import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseRow } from '../src/config/rows.ts'
import { ROW_IDS } from '../src/config/schemas.ts'
import { isNotice } from '../src/types/config-problem.ts'
import { KEY, settingsOf } from './rig/core.mjs'

const entry = { spec: 'responses-web-search', baseURL: 'https://gateway.example', model: 'm', apiKey: KEY }
const ids = async (...args) => (await settingsOf(...args)).engines.map(({ id }) => id)

describe('the default order', () => {
  const rows = { 'web-search-bocha': {}, 'web-search-gemini': {} }
  const env = { BOCHA_API_KEY: 'b', DEEPSEEK_API_KEY: 'd' }

  test('is what the user set up, and no stranger after it', async () => {
    expect(
      await ids(
        { engines: [entry] },
        { rows: { ...rows, 'web-search-gemini': { baseURL: 'http://localhost:8317/v1' } }, env, inDsh: true },
      ),
    ).toEqual(['responses-web-search', 'cpa-gemini', 'bocha'])
    expect(await ids({ engines: [{ ...entry, apiKey: undefined }] }, { rows, inDsh: true })).toEqual([
      'responses-web-search',
    ])
  })

  test("else the host's own search, in dsh only", async () => {
    const { engines } = await settingsOf({}, { rows, env: { DEEPSEEK_API_KEY: 'd' }, inDsh: true })
    expect(engines).toMatchObject([
      {
        id: 'deepseek',
        spec: 'anthropic-web-search',
        baseURL: 'https://api.deepseek.com/anthropic/v1',
        model: 'deepseek-v4-flash',
        keys: ['d'],
      },
    ])
    expect(await ids({}, { rows, env: { DEEPSEEK_API_KEY: 'd' } })).toEqual(['exa', 'tavily'])
  })

  test('gives way to order, in any letter case', async () => {
    expect(await ids({ engines: [{ ...entry, id: 'grok' }], order: ['Bocha', ' GROK', 'exa'] }, { rows, env })).toEqual(
      ['bocha', 'grok', 'exa'],
    )
  })
})

test("a row's verify: unset is off alone and on inside verified; set holds for both", async () => {
  const verifies = async (verify, selection) =>
    (await settingsOf({}, { rows: { 'web-search-bocha': { verify, apiKey: KEY } }, selection })).engines[0].verify
  const both = async (verify) => [
    await verifies(verify, { by: 'row', id: 'bocha' }),
    await verifies(verify, { by: 'order' }),
  ]
  expect([await both(undefined), await both(true), await both(false)]).toEqual([
    [false, true],
    [true, true],
    [false, false],
  ])
})

test('values read as people type them', () => {
  const typed = {
    engines: [
      { spec: ' Responses_Web_Search ', baseURL: ' HTTPS://Gateway.example/v1/ ', model: ' m ', apiKey: 12345 },
    ],
    maxSources: ' 5 ',
    verify: 'OFF',
    freshness: 'Week',
    proxy: '127.0.0.1:7890',
    pages: { allowHosts: 'Wiki.internal, http://10.0.0.1:8080/' },
  }
  expect(parseRow('web-search-verified', typed)).toMatchObject({
    problems: [],
    config: {
      engines: [{ spec: 'responses-web-search', baseURL: 'https://gateway.example/v1', model: 'm', apiKey: '12345' }],
      maxSources: 5,
      verify: false,
      freshness: 'oneWeek',
      proxy: 'http://127.0.0.1:7890/',
      pages: { allowHosts: ['wiki.internal', '10.0.0.1'] },
    },
  })
})

test.each([
  [
    { engines: [{ ...entry, spec: 'responses-websearch' }] },
    /engines\[0\]\.spec "responses-websearch" is not a known spec\. Did you mean responses-web-search\?/,
  ],
  [{ engines: [{ ...entry, spec: undefined }] }, /spec is required/],
  [{ engines: [{ ...entry, spec: 'bocha' }] }, /its own row, web-search-bocha/],
  [{ engines: [{ ...entry, model: ' ' }] }, /model is required/],
  [{ engines: [{ spec: 'searxng' }] }, /baseURL is required/],
  [{ engines: [{ ...entry, baseURL: 'gateway.example/v1' }] }, /baseURL is not an http\(s\) URL/],
  [{ engines: [{ ...entry, baseURL: `https://user:${KEY}@gateway.example` }] }, /user name or password/],
  [{ engines: [{ ...entry, apiKeyEnv: KEY }] }, /apiKeyEnv must be the name of a variable/],
  [{ engines: [{ ...entry, spec: KEY }] }, /spec \(not shown\)/],
  [{ engines: [entry, entry] }, /engines\[1\]\.id .* is taken/],
  [{ engines: entry }, /engines must be a list/],
  [{ replies: true }, /replies must be one of: off, mark, correct/],
  [{ open: 'off' }, /open must be one of: found, any/],
  [{ excludeDomains: ['a.com', '??'] }, /excludeDomains\[1\] .* is not a domain/],
  [{ claims: { judge: 'model' } }, /claims\.baseURL is required.*\n.*claims\.model is required/],
  [{ freshness: 'recent' }, /freshness "recent" is not known/],
  [{ maxSources: 51 }, /maxSources must be a whole number from 1 to 50/],
  [{ pages: { allowHosts: ['10.0.0.0/33'] } }, /pages\.allowHosts\[0\]/],
  [{ proxy: `ftp://user:${KEY}@proxy` }, /proxy is not a proxy address/],
])('a wrong setting is named with its remedy, and no key: %#', async (config, message) => {
  const error = await settingsOf(config).catch((each) => each)
  expect(error.message).toMatch(message)
  expect(error.message).not.toContain(KEY)
})

test('an id in order that names no engine is a warning, and the rest serve', async () => {
  const settings = await settingsOf({ engines: [{ ...entry, id: 'grok' }], order: ['grock', 'cpa-gemini', 'exa'] })
  expect(settings.engines.map(({ id }) => id)).toEqual(['exa'])
  expect(settings.notices).toMatchObject([
    { code: 'unknown-setting', message: expect.stringMatching(/order\[0\] "grock".*Did you mean grok\?/) },
    { code: 'unknown-setting', message: expect.stringMatching(/give it a baseURL/) },
  ])
})

test('a mistyped setting is reported with the nearest real name', async () => {
  const settings = await settingsOf({ timeout: 5, maxsources: 3, graceMs: 1, engines: [{ ...entry, modle: 'x' }] })
  expect(settings.maxSources).toBe(3)
  expect(settings.notices.map(({ message }) => message.replace('web-search-verified: ', ''))).toEqual([
    'timeout is not a setting. It is ignored. Did you mean timeoutMs?',
    'maxsources is not a setting. It was read as maxSources.',
    'graceMs is not a setting. It is ignored here: it belongs under pages.',
    'engines[0].modle is not a setting. It is ignored. Did you mean model?',
  ])
})

test('any value reads as a config or as problems, and a clean config reads as itself', () => {
  const name = fc.constantFrom(
    'engines',
    'order',
    'pages',
    'spec',
    'id',
    'baseURL',
    'proxy',
    'count',
    'verify',
    'freshness',
    'allowHosts',
    'apiKeyEnv',
    '__proto__',
    'constructor',
  )
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.constantFrom('exa', 'on', 'https://a.example'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(name, tie('value')),
    ),
  }))
  fc.assert(
    fc.property(fc.constantFrom(...ROW_IDS), value, (row, typed) => {
      const { config, problems } = parseRow(row, typed)
      expect(config).toBeTypeOf('object')
      if (problems.every(isNotice)) expect(parseRow(row, config)).toEqual({ config, problems: [] })
    }),
  )
})
