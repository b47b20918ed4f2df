import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test } from 'vitest'
import { FAULT_SIGNS, faultOf } from '../src/fetch/net/faults.ts'
import { redirectOf, send } from '../src/fetch/net/http.ts'
import { remedyInConfig, remedyOnPage } from '../src/messages/failures.ts'
import type { Failure } from '../src/types/failure.ts'
import { isCutOff } from '../src/types/reasons/network.ts'
import { serve } from './rig/core.mjs'

const TEXT = Array.from({ length: 20_000 }, (_, index) => `Line ${index}.`).join('\n')

/** What came of one request: its status, the text that arrived, and the fault that ended it. */
async function get(url, proxy?, more = {}) {
  const got: { text: string; status?; redirect?; fault? } = { text: '' }
  const proxies = { http: proxy, https: proxy, bypass: [] }
  const request = { url: new URL(url), headers: {}, proxies, signal: new AbortController().signal, ...more }
  await send(request, async (response, body) => {
    got.status = response.status
    got.redirect = redirectOf(response, request.url)?.href
    for await (const chunk of body) got.text += Buffer.from(chunk).toString()
  }).catch((error) => (got.fault = error.fault ?? error))
  return got
}

/** A TCP server on loopback, for what an HTTP server would not send. */
async function rawServer(onConnection) {
  const server = createServer((socket) => onConnection(socket.on('error', () => {})))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `127.0.0.1:${(server.address() as AddressInfo).port}`
}

const answering = (reply) => rawServer((socket) => socket.once('data', () => socket.end(reply)))

describe('compressed bodies', () => {
  const codings: [string, Buffer][] = [
    ['gzip', gzipSync(TEXT)],
    ['deflate', deflateSync(TEXT)],
    ['deflate', deflateRawSync(TEXT)],
    ['br', brotliCompressSync(TEXT)],
    ['gzip, GZIP', gzipSync(gzipSync(TEXT))],
  ]
  const served = async (coding, body) =>
    get((await serve(() => ({ headers: { 'content-encoding': coding }, body }))).url)

  test.each([...codings, ['utf-8', TEXT]])('%s is read whole', async (coding, body) => {
    expect(await served(coding, body)).toEqual({ status: 200, text: TEXT })
  })

  test.each(codings)('%s cut half way gives its beginning, and then a fault', async (coding, body) => {
    const { text, fault } = await served(coding, body.subarray(0, body.length / 2))
    expect(fault).toEqual({ code: 'broken-compression' })
    expect(text.length).toBeGreaterThan(1000)
    expect(TEXT.startsWith(text)).toBe(true)
  })

  test('an empty body that is labelled gzip is no fault, and a broken one is no sign of a blocked network', async () => {
    expect(await served('gzip', '')).toEqual({ status: 200, text: '' })
    expect(isCutOff((await served('gzip', 'not gzip')).fault.code)).toBe(false)
  })
})

describe('response heads', () => {
  const withHeaders = (bytes) =>
    serve(() => ({ headers: { 'content-security-policy': 'x'.repeat(bytes) }, body: 'ok' }))

  test('24 KB of headers are read, directly and through a proxy', async () => {
    const web = await withHeaders(24_000)
    const replies = [
      await get(web.url),
      await get('http://a.example', web.url),
      await get('https://a.example', web.url),
    ]
    expect(replies.map(({ text }) => text)).toEqual(['ok', 'ok', 'ok'])
  })

  test('headers past the limit, and a reply that is no HTTP, are named', async () => {
    expect((await get((await withHeaders(300_000)).url)).fault).toEqual({ code: 'headers-too-large' })
    expect((await get(`http://${await answering('SSH-2.0-server\r\n')}`)).fault).toEqual({ code: 'not-http-reply' })
  })

  test('raw bytes in a Location header are kept as they were sent', async () => {
    const host = await answering('HTTP/1.1 302 Found\r\nLocation: /图\r\nContent-Length: 0\r\n\r\n')
    expect((await get(`http://${host}`)).redirect).toBe(`http://${host}/%E5%9B%BE`)
  })

  test("a cited URL on a mail server's port is not requested", async () => {
    const web = await serve()
    expect((await get('http://a.example:25/', web.url, { allowHosts: [] })).fault).toEqual({ code: 'forbidden-port' })
    expect([web.requests, web.tunnels]).toEqual([[], []])
  })
})

describe('proxies', () => {
  test('an http:// page is asked for without CONNECT, with the decoded login', async () => {
    const web = await serve(() => 'ok')
    const { text } = await get('http://a.example:8080/p?q=1#part', web.url.replace('//', '//me:p%40ss%@'))
    const [{ url, headers }] = web.requests
    expect([text, web.tunnels, url.href, headers.host]).toEqual([
      'ok',
      [],
      'http://a.example:8080/p?q=1',
      'a.example:8080',
    ])
    expect(headers['proxy-authorization']).toBe(`Basic ${btoa('me:p@ss%')}`)
  })

  test('the login does not go through the tunnel to the site', async () => {
    const web = await serve(() => 'ok')
    await get('https://a.example/', web.url.replace('//', '//me:pass@'))
    expect(web.requests[0].headers).not.toHaveProperty('proxy-authorization')
  })

  test.each(['http://a.example/', 'https://a.example/'])("a proxy's own refusal of %s is named", async (url) => {
    const refusing = async (head) => `http://${await answering(`HTTP/1.1 ${head}\r\nContent-Length: 0\r\n\r\n`)}`
    expect((await get(url, await refusing('407 Login'))).fault).toMatchObject({ code: 'proxy-login', status: 407 })
    const squid = await refusing('404 Not Found\r\nX-Squid-Error: ERR_DNS_FAIL 0')
    expect((await get(url, squid)).fault).toMatchObject({ code: 'proxy-failed', status: 404 })
  })

  test.each(['http', 'socks5'])('a dead %s proxy is named, and nobody is told to set one', async (scheme) => {
    const down = await serve()
    down.close()
    const { fault } = await get('https://a.example/', `${scheme}://127.0.0.1:${down.port}`)
    const failure = { code: 'network', engine: 'first', host: 'a.example', fault } as Failure
    expect(fault.code).toBe('proxy-unreachable')
    for (const remedy of [remedyInConfig(failure), remedyOnPage(failure, 'en')])
      expect(remedy).toMatch(/^Start the proxy/)
  })

  test('a SOCKS proxy gets the decoded password, and its refusal is named', async () => {
    const web = await serve(() => 'ok')
    const socks = await rawServer(async (client) => {
      const answer = async (bytes) => {
        client.write(Buffer.from(bytes))
        return (await once(client, 'data'))[0]
      }
      await once(client, 'data')
      const login = await answer([5, 2])
      if (login.toString('utf8', 3 + login[1]) !== 'p@ss:词') return client.end(Buffer.from([1, 1]))
      await answer([1, 0])
      client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]))
      return client.pipe(connect(web.port, '127.0.0.1').on('error', () => {})).pipe(client)
    })
    expect((await get('http://a.example/', `socks5://me:${encodeURIComponent('p@ss:词')}@${socks}`)).text).toBe('ok')
    expect((await get('http://a.example/', `socks5://me:wrong@${socks}`)).fault.code).toBe('proxy-login')
  })
})

test.each(FAULT_SIGNS)('$example means $code', ({ code, example }) => {
  expect(faultOf(new Error('failed', { cause: new Error(example) }), false)).toEqual({ code })
})
