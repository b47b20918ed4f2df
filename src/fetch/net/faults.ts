import { describeReason } from '../../messages/reasons.ts'
import type { NetworkFault } from '../../types/reasons/network.ts'
import { PRIVATE_ANSWER } from './address.ts'

/** The request or its body failed on the way. The message is one short phrase of our own. */
export class NetworkError extends Error {
  readonly fault: NetworkFault

  constructor(fault: NetworkFault) {
    super(describeReason(fault))
    this.fault = fault
  }
}

export interface FaultSign {
  readonly code: NetworkFault['code']
  /** Tested on the codes and messages of an error and of its causes. */
  readonly pattern: RegExp
  readonly example: string
}

/** How Node and undici report each fault. The first row that fits decides. */
export const FAULT_SIGNS: readonly FaultSign[] = [
  { code: 'private-dns-answer', pattern: new RegExp(PRIVATE_ANSWER), example: PRIVATE_ANSWER },
  { code: 'proxy-login', pattern: /SOCKS5_AUTH_(FAILED|REJECTED)/, example: 'UND_ERR_SOCKS5_AUTH_FAILED' },
  { code: 'proxy-login', pattern: /password required/, example: 'Username and password required for authentication' },
  { code: 'proxy-failed', pattern: /UND_ERR_PRX|SOCKS5/, example: 'UND_ERR_SOCKS5_REPLY_4' },
  { code: 'headers-too-large', pattern: /HEADERS_OVERFLOW/, example: 'UND_ERR_HEADERS_OVERFLOW' },
  { code: 'dns-failed', pattern: /ENOTFOUND|EAI_/, example: 'EAI_AGAIN' },
  { code: 'connection-refused', pattern: /ECONNREFUSED/, example: 'ECONNREFUSED' },
  { code: 'connection-timeout', pattern: /TIMEOUT|ETIMEDOUT/, example: 'UND_ERR_CONNECT_TIMEOUT' },
  { code: 'tls-failed', pattern: /CERT|TLS|SSL|UNABLE_TO_VERIFY/, example: 'CERT_HAS_EXPIRED' },
  { code: 'connection-reset', pattern: /ECONNRESET|EPIPE|UND_ERR_SOCKET|CONTENT_LENGTH/, example: 'ECONNRESET' },
  { code: 'no-route', pattern: /UNREACH/, example: 'ENETUNREACH' },
  { code: 'broken-compression', pattern: /\bZ_|BROTLI|ZSTD|ERR__ERROR/, example: 'Z_BUF_ERROR' },
  {
    code: 'not-http-reply',
    pattern: /HPE_|HTTP\/1\.1 protocol/,
    example: 'Response does not match the HTTP/1.1 protocol',
  },
]

/** With a proxy, it is the only host that we look up and connect to, so these faults are its own. */
const CONNECTING_FAULTS: ReadonlySet<NetworkFault['code']> = new Set(['dns-failed', 'connection-refused', 'no-route'])
const TUNNEL_REFUSED = /Proxy response \((\d{3})\)/
const PROXY_LOGIN_STATUS = 407

function wordsOf(error: unknown): string {
  const words: string[] = []
  for (let link = error; link instanceof Error; link = link.cause) {
    words.push((link as NodeJS.ErrnoException).code ?? '', link.message)
  }
  return words.join(' ')
}

/** The proxy itself turned a request away with this status. */
export function proxyRefusal(status: number): NetworkFault {
  return { code: status === PROXY_LOGIN_STATUS ? 'proxy-login' : 'proxy-failed', proxied: true, status }
}

/** Whether a response is a proxy's own error page. It says nothing about the site, whatever its status. */
export function isFromProxy(status: number, headers: Headers): boolean {
  const namesError = headers.has('x-squid-error') || /\berror=/.test(headers.get('proxy-status') ?? '')
  return status === PROXY_LOGIN_STATUS || (status >= 400 && namesError)
}

export function faultOf(error: unknown, proxied: boolean): NetworkFault {
  const words = wordsOf(error)
  const tunnelStatus = TUNNEL_REFUSED.exec(words)?.[1]
  if (tunnelStatus) return proxyRefusal(Number(tunnelStatus))
  const code = FAULT_SIGNS.find(({ pattern }) => pattern.test(words))?.code ?? 'connection-failed'
  if (!proxied) return { code }
  return { code: CONNECTING_FAULTS.has(code) ? 'proxy-unreachable' : code, proxied }
}
