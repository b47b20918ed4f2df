import { describe, expect, test } from 'vitest'
import * as core from '../src/core.ts'
import { readPage, search, SearchError, UsageError, verify } from '../src/core.ts'
import { engineAt, serve } from './rig/core.mjs'
import { NEST_PAGES, NESTS } from './rig/nests.mjs'
import { failure } from './rig/replies.mjs'

const ENGINE = '/first/v1/responses'

describe('a wrong call is a UsageError that names the cause', () => {
  // As plain JavaScript calls them, with no compiler to object.
  const { search, verify, readPage, checkClaim } = core as unknown as Record<string, (...args) => Promise<Error>>
  test.each([
    [() => search('q', { timeout: 5 }), /options\.timeout.*timeoutMs/],
    [() => search('q', { maxSources: 'many' }), /options\.maxSources/],
    [() => search('q', { engines: [{ spec: 'tavly' }] }), /options\.engines.*tavily/],
    [() => search('q', { freshness: 'soon' }), /"soon" is not known/],
    [() => search('q', { signal: true }), /options\.signal must be an AbortSignal/],
    [() => search('q', { onProgress: 'yes' }), /options\.onProgress must be a function/],
    [() => search('q', 5), /options must be an object/],
    [() => search(), /query must be a string/],
    [() => verify({ url: NESTS.url }), /input must be a string, or an array/],
    [() => verify([{ title: 'No address' }]), /url/],
    [() => verify('', { exclude: 'x' }), /options\.exclude must be an array/],
    [() => readPage(NESTS.url, { offset: '5' }), /options\.offset must be a number/],
    [async () => checkClaim('A sentence.'), /text must be a string/],
  ])('%s', async (call, message) => {
    const error = await call().catch((thrown) => thrown)
    expect(error).toBeInstanceOf(UsageError)
    expect(error.message).toMatch(message)
  })
})

test('a failed search is a SearchError with the code of each failure', async () => {
  const web = await serve({ [ENGINE]: failure(401, 'No.') })
  const error = await search('q', { engines: [engineAt(web)] }).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(SearchError)
  expect(error.failures).toMatchObject([{ engine: 'first', code: expect.any(String) }])
})

test('a signal that has fired sends nothing', async () => {
  const web = await serve(NEST_PAGES)
  const options = { proxy: web.url, engines: [engineAt(web)], signal: AbortSignal.abort(new Error('left')) }
  for (const call of [search, verify, readPage]) await expect(call(NESTS.url, options)).rejects.toThrow('left')
  expect(web.requests).toEqual([])
})
