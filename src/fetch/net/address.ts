import dns from 'node:dns'
import { isIP, type LookupFunction } from 'node:net'
import ipaddr from 'ipaddr.js'
import type { Refusal } from '../../types/reasons/network.ts'

type Address = ipaddr.IPv4 | ipaddr.IPv6

/** A name with no dot, or with an ending that only private networks use. */
const LOCAL_NAME = /^[^.]*$|\.(localhost|localdomain|local|internal|intranet|lan|home|corp|home\.arpa)$/
/** Clash and its kin answer every look-up from these ranges, and carry the connection themselves. */
const FAKE_IP_RANGES = ['198.18.0.0/15', 'fdfe:dcba:9876::/48']
/** The Fetch Standard's bad ports: those of mail, chat and other services that an HTTP request could confuse. */
const FORBIDDEN_PORTS: ReadonlySet<string> = new Set(
  [
    1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104, 109, 110,
    111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515, 526, 530, 531, 532,
    540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061,
    6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
  ].map(String),
)

/** The code of the error that `guardedLookup` gives when every answer is private. */
export const PRIVATE_ANSWER = 'ERR_PRIVATE_ANSWER'

function bareHost(hostname: string): string {
  return hostname.replace(/^\[|\]$|\.+$/g, '').toLowerCase()
}

function addressOf(host: string): Address | undefined {
  return isIP(host) ? ipaddr.process(host) : undefined
}

function within(address: Address, range: string): boolean {
  const [base, bits] = ipaddr.parseCIDR(range)
  return address.kind() === base.kind() && address.match(base, bits)
}

function isPublic(address: Address): boolean {
  // NAT64 carries an IPv4 address in its last four bytes.
  if (within(address, '64:ff9b::/96')) return isPublic(ipaddr.fromByteArray(address.toByteArray().slice(12)))
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || within(address, '2000::/3'))
}

/** Whether a host is one of `list`: a name (with its subdomains), an address or a CIDR range. */
export function isListed(hostname: string, list: readonly string[]): boolean {
  const host = bareHost(hostname)
  const address = addressOf(host)
  return list.some((item) => {
    const isRange = item.includes('/') && ipaddr.isValidCIDR(item)
    if (isRange) return address !== undefined && within(address, item)
    const name = bareHost(item).replace(/^\*?\./, '')
    if (address) return addressOf(name)?.toString() === address.toString()
    return host === name || host.endsWith(`.${name}`)
  })
}

/** What makes a host non-public, going by its spelling alone. */
export function localKind(hostname: string): 'private-address' | 'local-name' | undefined {
  const host = bareHost(hostname)
  const address = addressOf(host)
  if (address) return isPublic(address) ? undefined : 'private-address'
  return LOCAL_NAME.test(host) ? 'local-name' : undefined
}

/** Why an untrusted URL may not be opened. `URL` has already normalised the odd spellings of an address. */
export function refusal(url: URL, allowHosts: readonly string[]): Refusal | undefined {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return { code: 'not-http' }
  if (isListed(url.hostname, allowHosts)) return undefined
  const code = localKind(url.hostname)
  return code && { code }
}

export function hasForbiddenPort(url: URL): boolean {
  return FORBIDDEN_PORTS.has(url.port)
}

/** A DNS look-up that withholds private answers, so the address that was checked is the one connected to. */
export function guardedLookup(allowHosts: readonly string[]): LookupFunction {
  return (hostname, options, done) => {
    dns.lookup(hostname, { ...options, all: true }, (error, answers) => {
      if (error) return done(error, [])
      const allowedAddresses = [...allowHosts, ...FAKE_IP_RANGES]
      const usable = isListed(hostname, allowHosts)
        ? answers
        : answers.filter(({ address }) => !localKind(address) || isListed(address, allowedAddresses))
      const [first] = usable
      if (!first) return done(Object.assign(new Error('private DNS answer'), { code: PRIVATE_ANSWER }), [])
      return options.all ? done(null, usable) : done(null, first.address, first.family)
    })
  }
}
