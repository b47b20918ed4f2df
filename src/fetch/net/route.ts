import { unescape } from 'node:querystring'
import { Client, type Dispatcher, ProxyAgent } from 'undici'
import { guardedLookup } from './address.ts'

/** Browsers take this much. Node's own limit of 16 KiB is passed by real sites' cookies and security policies. */
const MAX_HEADER_BYTES = 256 * 1024

/** How one request travels: its own connection, and what to write in the request's head. */
export interface Route {
  readonly dispatcher: Dispatcher
  readonly path: string
  readonly headers?: Readonly<Record<string, string>>
}

function pathOf(url: URL): string {
  return url.pathname + url.search
}

/** A URL holds its user name and password percent-encoded. */
function loginOf(proxy: URL): { readonly username: string; readonly password: string } {
  return { username: unescape(proxy.username), password: unescape(proxy.password) }
}

function loginHeader(proxy: URL): Record<string, string> {
  const { username, password } = loginOf(proxy)
  if (!username && !password) return {}
  return { 'proxy-authorization': `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` }
}

/** undici hands these options to `net.connect` and `tls.connect`, which close the socket when the signal fires. */
function closedBy(signal: AbortSignal): object {
  return { signal }
}

/** With `allowHosts`, the URL is untrusted, and private DNS answers are withheld but for those hosts. */
export function directRoute(url: URL, allowHosts: readonly string[] | undefined, signal: AbortSignal): Route {
  const connect = { ...closedBy(signal), ...(allowHosts && { lookup: guardedLookup(allowHosts) }) }
  return { dispatcher: new Client(url.origin, { connect, maxHeaderSize: MAX_HEADER_BYTES }), path: pathOf(url) }
}

export function proxyRoute(url: URL, proxy: URL, signal: AbortSignal): Route {
  const uri = `${proxy.protocol}//${proxy.host}`
  const socket = closedBy(signal)
  if (proxy.protocol === 'socks5:') {
    // Given `proxyTls`, undici would speak TLS to a SOCKS proxy.
    return { dispatcher: new ProxyAgent({ uri, requestTls: socket, ...loginOf(proxy) }), path: pathOf(url) }
  }
  if (url.protocol === 'http:') {
    // A stock Squid allows CONNECT only to port 443, so a plain request goes to the proxy with its whole URL.
    const dispatcher = new Client(uri, { connect: socket, maxHeaderSize: MAX_HEADER_BYTES })
    return { dispatcher, path: url.origin + pathOf(url), headers: { host: url.host, ...loginHeader(proxy) } }
  }
  const tunnel = { uri, headers: loginHeader(proxy), proxyTls: socket, requestTls: socket }
  return { dispatcher: new ProxyAgent({ ...tunnel, maxHeaderSize: MAX_HEADER_BYTES }), path: pathOf(url) }
}
