import type { Dispatcher } from 'undici'
import { abortable } from '../../async/cancel.ts'
import { hasForbiddenPort } from './address.ts'
import { bodyOf } from './body.ts'
import { faultOf, isFromProxy, NetworkError, proxyRefusal } from './faults.ts'
import { type Proxies, proxyFor } from './proxy.ts'
import { directRoute, proxyRoute } from './route.ts'

export { NetworkError }

/** Some servers turn away a request that lacks these. */
const DEFAULT_HEADERS = { 'accept': '*/*', 'accept-language': '*', 'accept-encoding': 'gzip, deflate, br' }

export interface HttpRequest {
  readonly url: URL
  /** With names in lower case. */
  readonly headers: Readonly<Record<string, string>>
  /** Makes the request a POST. */
  readonly body?: string
  readonly proxies: Proxies
  /** Given for an untrusted URL: private DNS answers are withheld, but for these hosts. */
  readonly allowHosts?: readonly string[]
  readonly signal: AbortSignal
}

/** A response's head. Its body comes beside it, as a stream. */
export interface Response {
  readonly status: number
  readonly ok: boolean
  readonly headers: Headers
}

function responseOf({ statusCode: status, headers: received }: Dispatcher.ResponseData): Response {
  const headers = new Headers()
  for (const [name, values = []] of Object.entries(received)) {
    for (const value of [values].flat()) headers.append(name, value)
  }
  return { status, ok: status >= 200 && status < 300, headers }
}

/**
 * One request, with no redirect followed. It has a connection of its own, closed when `read` returns or the signal
 * fires: a shared undici agent goes on connecting after an abort, and that would keep the process alive.
 * The request and its body throw a `NetworkError`, or the signal's reason.
 */
export async function send<T>(
  request: HttpRequest,
  read: (response: Response, body: AsyncIterable<Uint8Array>) => Promise<T>,
): Promise<T> {
  const { url, allowHosts } = request
  request.signal.throwIfAborted()
  if (allowHosts && hasForbiddenPort(url)) throw new NetworkError({ code: 'forbidden-port' })

  const connection = new AbortController()
  const proxy = proxyFor(url, request.proxies)
  const route = proxy
    ? proxyRoute(url, new URL(proxy), connection.signal)
    : directRoute(url, allowHosts, connection.signal)
  const close = (): void => {
    route.dispatcher.destroy().catch(() => undefined)
    connection.abort()
  }
  const fail = (error: unknown): never => {
    request.signal.throwIfAborted()
    throw new NetworkError(faultOf(error, proxy !== undefined))
  }
  async function* withFaults(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    try {
      yield* body
    } catch (error) {
      fail(error)
    }
  }

  request.signal.addEventListener('abort', close)
  try {
    const sent = route.dispatcher.request({
      origin: url.origin,
      path: route.path,
      method: request.body === undefined ? 'GET' : 'POST',
      headers: { ...DEFAULT_HEADERS, ...request.headers, ...route.headers },
      body: request.body,
      signal: connection.signal,
    })
    const received = await abortable(sent, connection.signal).catch(fail)
    // Closing the connection fails a body that nobody reads, and that error must not go unhandled.
    received.body.on('error', () => undefined)
    const response = responseOf(received)
    if (proxy && isFromProxy(response.status, response.headers)) throw new NetworkError(proxyRefusal(response.status))
    return await read(response, withFaults(bodyOf(received.body, response.headers.get('content-encoding'))))
  } finally {
    request.signal.removeEventListener('abort', close)
    close()
  }
}

/** Where a redirect points, if the response is one. */
export function redirectOf(response: Response, base: URL): URL | undefined {
  const location = response.headers.get('location')
  if (!location || response.status < 300 || response.status > 399) return undefined
  // Headers arrive as Latin-1, and servers do put raw UTF-8 or GBK in this one. Escaping keeps the bytes as sent.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`)
  return URL.parse(escaped, base.href) ?? undefined
}

/** `Retry-After` is seconds or a date. */
export function retryAfterMs(response: Response): number | undefined {
  const header = response.headers.get('retry-after') ?? ''
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return Number.isNaN(ms) ? undefined : Math.max(0, ms)
}
