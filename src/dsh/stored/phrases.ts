// The English phrases of format 1, and the codes that they stand for. Stored conversations hold these very words,
// so the tables stay as they are when a message is reworded.
import type { Cause } from '../../types/failure.ts'
import type { Reason } from '../../types/reason.ts'
import type { Source } from '../../types/report.ts'

const REASON_CODES: ReadonlyMap<string, Reason['code']> = new Map([
  ['the page has another title', 'other-title'],
  ['the quote is not on the page', 'quote-missing'],
  ['bot challenge', 'bot-challenge'],
  ['login wall', 'login-wall'],
  ['login page', 'login-wall'],
  ['consent wall', 'consent-wall'],
  ['consent page', 'consent-wall'],
  ['empty without scripts', 'needs-scripts'],
  ['not-found page', 'not-found-page'],
  ['parked domain', 'parked-domain'],
  ['redirected to the home page', 'redirected-home'],
  ['the site serves this page for any address', 'catch-all-page'],
  ['the page could not be read', 'unreadable'],
  ['verification is off', 'verification-off'],
  ['time ran out', 'out-of-time'],
  ['not a URL', 'not-a-url'],
  ['not an http(s) link', 'not-http'],
  ['private address', 'private-address'],
  ['local name', 'local-name'],
  ['the name resolves to a private address', 'private-dns-answer'],
  ['the proxy could not connect', 'proxy-failed'],
  ['DNS look-up failed', 'dns-failed'],
  ['connection refused', 'connection-refused'],
  ['connection timed out', 'connection-timeout'],
  ['TLS failure', 'tls-failed'],
  ['connection reset', 'connection-reset'],
  ['no route to the host', 'no-route'],
  ['a port that fetch forbids', 'forbidden-port'],
  ['broken compression', 'broken-compression'],
  ['connection failed', 'connection-failed'],
])

type Coded = Pick<Source, 'reasonCode' | 'reasonValues'>

/** A reason inside another, as its values have it. */
function inner(phrase: string): object | undefined {
  const { reasonCode, reasonValues } = codeOf(phrase)
  return reasonCode && { ...reasonValues, code: reasonCode }
}

/** Phrases with a value in them. Each pattern's one group is that value. */
const REASON_PATTERNS: readonly (readonly [RegExp, (value: string) => Coded])[] = [
  [/^HTTP (\d+)$/, (status) => ({ reasonCode: 'http', reasonValues: { status: Number(status) } })],
  [
    /^bot challenge \(HTTP (\d+)\)$/,
    (status) => ({ reasonCode: 'bot-challenge', reasonValues: { status: Number(status) } }),
  ],
  [/^timed out after ([\d.]+) s$/, (time) => ({ reasonCode: 'timeout', reasonValues: { ms: 1000 * Number(time) } })],
  [
    /^more than (\d+) redirects$/,
    (limit) => ({ reasonCode: 'too-many-redirects', reasonValues: { limit: Number(limit) } }),
  ],
  [
    /^over the limit of (\d+) pages$/,
    (limit) => ({ reasonCode: 'page-limit', reasonValues: { limit: Number(limit) } }),
  ],
  [
    /^redirect refused: (.{1,40})$/,
    (why) => (inner(why) ? { reasonCode: 'redirect-refused', reasonValues: { refusal: inner(why) } } : {}),
  ],
  [
    /^Google's redirect: (.{1,80})$/,
    (why) => ({ reasonCode: 'grounding-failed', reasonValues: { fault: inner(why) } }),
  ],
  [/^(.{1,60}) \(through the proxy\)$/, (fault) => ({ ...codeOf(fault), reasonValues: { proxied: true } })],
]

/** The code of a reason's phrase. A phrase that is not known gets none, and is shown as it stands. */
export function codeOf(phrase: string): Coded {
  const reasonCode = REASON_CODES.get(phrase)
  if (reasonCode) return { reasonCode }
  for (const [pattern, coded] of REASON_PATTERNS) {
    const value = pattern.exec(phrase)?.[1]
    if (value !== undefined) return coded(value)
  }
  return {}
}

const CAUSE_OPENINGS = [
  ['no key', 'no-key'],
  ['bad key', 'key-refused'],
  ['no balance or quota', 'no-balance'],
  ['rate limit', 'rate-limited'],
  ['wrong URL, model or request', 'request-rejected'],
  ['passing fault', 'server-error'],
  ['temporary error', 'server-error'],
  ['did not search', 'no-search'],
] as const

/** The cause that an engine's line of a failed search opens with. */
export function causeOf(line: string): Cause | undefined {
  const time = /^timed out with no answer after ([\d.]+) s/.exec(line)?.[1]
  if (time) return { code: 'timeout', ms: 1000 * Number(time) }
  const code = CAUSE_OPENINGS.find(([opening]) => line.startsWith(opening))?.[1]
  return code && { code }
}
