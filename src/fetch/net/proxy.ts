import { isListed, localKind } from './address.ts'

export interface Proxies {
  readonly http?: string
  readonly https?: string
  /** The entries of NO_PROXY. */
  readonly bypass: readonly string[]
}

/** The proxy that carries a request, if any. This machine and its own network are always reached directly. */
export function proxyFor(url: URL, proxies: Proxies): string | undefined {
  const secure = url.protocol === 'https:'
  const port = `:${url.port || (secure ? 443 : 80)}`
  const bypass = proxies.bypass.map((entry) => (entry.endsWith(port) ? entry.slice(0, -port.length) : entry))
  if (localKind(url.hostname) || bypass.includes('*') || isListed(url.hostname, bypass)) return undefined
  return secure ? proxies.https : proxies.http
}
