// The settings for claims, replies, domains and time, and the settings of callers that have no engine or no dsh.
import { describe, expect, test } from 'vitest'
import { fromEnvironment } from '../src/config/environment.ts'
import { settingsFromOptions } from '../src/config/options.ts'
import { fromPatchFile } from '../src/config/patches.ts'
import { resolveSettings } from '../src/config/settings.ts'
import { parseYaml } from '../src/config/yaml-file.ts'
import { describeProblems } from '../src/messages/problems.ts'
import { UsageError } from '../src/types/errors.ts'
import { KEY, settingsOf } from './rig/core.mjs'

const fromYaml = (config, env = {}) =>
  fromPatchFile(parseYaml('patch.yml', `- id: web-search-verified\n  config:\n    ${config.join('\n    ')}\n`), env)

test('the defaults judge by a model where there is one, open what was found, and leave replies to the host', async () => {
  const { claims, replies, open, domains } = await settingsOf({})
  expect([claims, replies, open, domains]).toEqual([
    { judge: 'auto' },
    undefined,
    'found',
    { include: [], exclude: [] },
  ])
})

test.for(['off', 'OFF', 'false', 'no'])('%s turns claims and replies off', async (word) => {
  const settings = await resolveSettings(fromYaml([`replies: ${word}`, `claims: { judge: ${word} }`]), { by: 'order' })
  expect([settings.replies, settings.claims]).toEqual(['off', { judge: 'off' }])
})

test('claims: off is short for its judge', async () => {
  expect((await resolveSettings(fromYaml(['claims: off']), { by: 'order' })).claims).toEqual({ judge: 'off' })
})

test('domains are read as people paste them', async () => {
  const settings = await settingsOf({
    includeDomains: 'https://WWW.Nature.com/articles/1、*.gov.cn；nature.com',
    excludeDomains: ['site:a.example b.example', '例子.中国'],
  })
  expect(settings.domains).toEqual({
    include: ['nature.com', 'gov.cn'],
    exclude: ['a.example', 'b.example', 'xn--fsqu00a.xn--fiqs8s'],
  })
})

test("the judge's key is given only with the judge's address", async () => {
  const options = { env: { JUDGE_KEY: KEY }, inDsh: true }
  const claims = { judge: 'model', baseURL: 'https://judge.example/v1/', model: 'm', apiKeyEnv: 'JUDGE_KEY' }
  const settings = await settingsOf({ claims }, options)
  expect(settings.claims.endpoint).toEqual({ baseURL: 'https://judge.example/v1', model: 'm', key: KEY })
  expect(JSON.stringify(settings.engines)).not.toContain(KEY)
  expect((await settingsOf({ claims: { ...claims, judge: 'text' } }, options)).claims).toEqual({ judge: 'text' })
  expect((await settingsOf({ claims: { judge: 'model' } }, options)).claims).toEqual({ judge: 'model' })
  await expect(settingsOf({ claims: { ...claims, baseURL: '' } }, options)).rejects.toMatchObject({
    problems: [{ code: 'judge-required', path: ['claims', 'baseURL'] }],
  })
})

test.for([
  [undefined, { passThrough: true, claims: { judge: 'off' }, replies: 'off' }],
  [true, { passThrough: false, claims: { judge: 'auto' }, replies: 'correct' }],
] as const)("Bocha's own provider takes the filters, and the rest only with verify: %s", async ([verify, expected]) => {
  const config = { excludeDomains: ['spam.example'], replies: 'correct', engines: [{ spec: 'wrong' }] }
  const options = { rows: { 'web-search-bocha': { verify } }, selection: { by: 'row', id: 'bocha' } }
  expect(await settingsOf(config, options)).toMatchObject({ ...expected, domains: { exclude: ['spam.example'] } })
})

test('slow pages get a raised time for one page, unless their own wait is set', async () => {
  const graceOf = async (pages) => (await settingsOf({ pages })).pages.graceMs
  expect([
    await graceOf({}),
    await graceOf({ timeoutMs: 5000 }),
    await graceOf({ timeoutMs: 30_000 }),
    await graceOf({ timeoutMs: 30_000, graceMs: 0 }),
  ]).toEqual([2000, 2000, 30_000, 0])
})

test.for([
  ['a missing key', () => fromEnvironment({ VERIFIED_SEARCH_API_SPEC: 'brave' })],
  ['half an engine', () => fromEnvironment({ VERIFIED_SEARCH_BASE_URL: 'nonsense' })],
  [
    'a key that only dsh can work out',
    () => fromYaml(['engines:', '  - spec: brave', '    apiKey: !!js process.env.K']),
  ],
] as const)('verifying is not stopped by %s', async ([, origin]) => {
  await expect(resolveSettings(origin(), { by: 'order' })).rejects.toBeInstanceOf(UsageError)
  expect(await resolveSettings(origin(), { by: 'none' })).toMatchObject({ engines: [], notices: [] })
})

test('verifying is stopped by a wrong setting that it needs, which has Chinese words too', async () => {
  const { problems } = await settingsOf({ proxy: 'nonsense' }, { selection: { by: 'none' } }).catch((error) => error)
  expect(describeProblems(problems, 'zh')).toMatch(/^web-search-verified: proxy 应为代理地址/)
})

describe("a library's options", () => {
  const env = { VERIFIED_SEARCH_API_SPEC: 'brave', VERIFIED_SEARCH_API_KEY: KEY, VERIFIED_SEARCH_MAX_SOURCES: '3' }

  test('win over the variables, and an engine of theirs gets no key of the variables', async () => {
    expect(await settingsFromOptions(undefined, env, { by: 'order' })).toMatchObject({
      engines: [{ id: 'brave', keys: [KEY] }],
      maxSources: 3,
      timeoutMs: 90_000,
    })
    const options = {
      maxSources: 5,
      timeoutMs: undefined,
      engines: [{ spec: 'searxng', baseURL: 'https://searx.example' }],
    }
    expect(await settingsFromOptions(options, env, { by: 'order' })).toMatchObject({
      engines: [{ id: 'searxng', keys: [] }],
      maxSources: 5,
      timeoutMs: 90_000,
    })
  })

  test.for([
    ['fast', /options must be an object/],
    [{ timeout: 5 }, /^options\.timeout is not a setting.*Did you mean timeoutMs\?/],
    [{ pages: { concurrency: 0 } }, /^options\.pages\.concurrency must be a whole number/],
    [{ engines: [{ spec: 'searxng' }] }, /^options\.engines\[0\]\.baseURL is required/],
  ] as const)('%j is a UsageError that names the option', async ([options, message]) => {
    const error = await settingsFromOptions(options, {}, { by: 'order' }).catch((each) => each)
    expect([error instanceof UsageError, error.message]).toEqual([true, expect.stringMatching(message)])
  })
})
