import type { Failure } from '../../types/failure.ts'
import type { Wording } from '../wording.ts'
import { adviceFor, type NetworkAdvice } from './network-advice.ts'
import { describeWait } from './wait.ts'

const TRY_AGAIN = 'Try again, or add another engine to fall back on.'
const NOT_AN_API =
  'Check that baseURL is the API address and not a web page, and that no proxy or login page answers in its place.'
const NO_SEARCH =
  'The gateway may drop the search tool: `verified-search check --detect` finds a spec that searches, or choose a model that can.'

const NETWORK: Readonly<Record<NetworkAdvice, string>> = {
  'start-proxy': 'Start the proxy, or correct its address in the proxy setting or HTTPS_PROXY.',
  'proxy-login': "Put the user name and password into the proxy's address, as in http://user:password@host:port.",
  'check-proxy': 'Check baseURL, and that the proxy can reach it, then try again.',
  'set-proxy': 'Check baseURL, the network and the proxy, then try again.',
  'check-address': 'Check baseURL, then try again.',
}

function replaceKey({ keyName }: Failure): string {
  return `Replace the key in ${keyName ?? 'apiKey'}, and check that it belongs to this baseURL.`
}

function checkRequest({ isModel }: Failure): string {
  return isModel
    ? 'Check baseURL, model and spec; `verified-search check --detect` finds the spec.'
    : 'Check baseURL and the query.'
}

/** For an agent or a terminal. These name config keys and commands. */
export const CONFIG_REMEDIES: Wording<Failure> = {
  'no-key': ({ keyName }) =>
    keyName
      ? `Store a key as ${keyName} in dsh's credentials (Settings, or .credentials.yaml), or set that environment variable.`
      : 'Give the engine apiKeyEnv, the name that its key is stored under, or apiKey.',
  'malformed-key': replaceKey,
  'key-refused': replaceKey,
  'key-wanted': 'Give the engine apiKeyEnv, the name that its key is stored under.',
  'no-balance': 'Top up the account or wait for its quota to renew, or use another key or engine.',
  'bocha-no-balance': 'Top up the Bocha account, or claim its free package.',
  'keyless-spent': 'The keyless allowance is used up: set up an engine with a key of your own, or wait.',
  'rate-limited': ({ retryAfterMs }) =>
    `Try again ${retryAfterMs ? `in ${describeWait(retryAfterMs, 'en')}` : 'shortly'}, or add a key or another engine.`,
  'searxng-limiter':
    "Set server.limiter to false in the instance's settings.yml, or add this machine to pass_ip in its limiter.toml.",
  'searxng-json-off': 'The instance has JSON switched off: add json to search.formats in its settings.yml.',
  'perplexity-chat-retired':
    'Perplexity has retired chat completions, and the key is not at fault: switch the spec to responses-web-search, with a model such as perplexity/sonar.',
  'region-not-served': 'Use a proxy in a region that it serves, or another engine.',
  'request-rejected': checkRequest,
  'redirected':
    'Redirects are never followed, since they could carry the key elsewhere: set baseURL to the final address.',
  'html-reply': NOT_AN_API,
  'text-reply': NOT_AN_API,
  'tool-not-understood': 'This is the wrong spec for it: run `verified-search check --detect`.',
  'other-protocol': checkRequest,
  'reply-too-large': 'Check baseURL, or lower maxUses.',
  'token-limit': 'Raise maxTokens.',
  'query-refused': 'Reword the query, or use another engine.',
  'server-error': TRY_AGAIN,
  'reply-cut': TRY_AGAIN,
  'upstream-failed': TRY_AGAIN,
  'network': ({ fault }) => NETWORK[adviceFor(fault)],
  'timeout': 'Check the network and the proxy, or use a faster model or a longer timeoutMs.',
  'overtaken': 'Use a faster model, or move the engine down in order.',
  'no-search': NO_SEARCH,
  'stale-pages': NO_SEARCH,
  'pages-unreachable': ({ proxied }) =>
    proxied
      ? 'Check that the proxy is running, and can reach these sites.'
      : 'If this network needs a proxy, set the proxy setting or HTTPS_PROXY.',
  'no-pages': ({ isModel }) => `Try again, or choose another ${isModel ? 'model' : 'engine'}.`,
}
