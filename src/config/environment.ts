// Settings from environment variables, for the command line, the MCP server and the library.
import { SPECS } from '../engines/specs.ts'
import { nameOf } from '../messages/problems.ts'
import type { ConfigProblem } from '../types/config-problem.ts'
import type { Origin } from './origin.ts'
import { nearest } from './problems.ts'
import { parseRow } from './rows.ts'
import { MAIN_ROW } from './schemas.ts'
import { type Fields, withValue } from './values.ts'

/** The second is j-can-search's, so that an entry written for it keeps working. */
const PREFIXES = ['VERIFIED_SEARCH_', 'J_SEARCH_'] as const

/** Each variable, and the setting of the `web-search-verified` row that it stands for. */
const VARIABLES = {
  BASE_URL: 'engines.0.baseURL',
  API_KEY: 'engines.0.apiKeyEnv',
  MODEL: 'engines.0.model',
  API_SPEC: 'engines.0.spec',
  TIMEOUT_MS: 'timeoutMs',
  MAX_ATTEMPTS: 'maxAttempts',
  MAX_SOURCES: 'maxSources',
  VERIFY: 'verify',
  VERIFY_TIMEOUT_MS: 'pages.timeoutMs',
  VERIFY_CONCURRENCY: 'pages.concurrency',
  VERIFY_ALLOW_HOSTS: 'pages.allowHosts',
  REPLIES: 'replies',
  OPEN: 'open',
  JUDGE_BASE_URL: 'claims.baseURL',
  JUDGE_MODEL: 'claims.model',
  JUDGE_API_KEY: 'claims.apiKeyEnv',
} as const
type Suffix = keyof typeof VARIABLES
const SUFFIXES = Object.keys(VARIABLES) as Suffix[]

export function lookupsIn(env: NodeJS.ProcessEnv): Pick<Origin, 'key' | 'variable'> {
  return { key: async (name) => env[name], variable: (name) => env[name] }
}

export function withoutJudgeVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const isForJudge = (name: string): boolean => PREFIXES.some((prefix) => name.startsWith(`${prefix}JUDGE_`))
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isForJudge(name)))
}

function mistypedVariables(env: NodeJS.ProcessEnv): ConfigProblem[] {
  return Object.keys(env).flatMap((name): ConfigProblem[] => {
    const prefix = PREFIXES.find((each) => name.toUpperCase().startsWith(each))
    if (!prefix || SUFFIXES.some((suffix) => name === prefix + suffix)) return []
    return [{ code: 'unknown', meant: prefix + nearest(name.slice(prefix.length), SUFFIXES), row: '', path: [name] }]
  })
}

/** With variables there is no store that a key could arrive in later, so its lack is a mistake in the set-up. */
function missingKey(row: unknown): ConfigProblem[] {
  const [entry] = parseRow(MAIN_ROW, row).config.engines
  if (!entry?.spec || entry.apiKeyEnv) return []
  const { key, kind } = SPECS[entry.spec]
  const isOtherwiseWhole = kind === 'index' || Boolean(entry.baseURL && entry.model)
  if (key !== 'required' || !isOtherwiseWhole) return []
  return [{ code: 'key-required', spec: entry.spec, row: MAIN_ROW, path: ['engines', 0, 'apiKeyEnv'] }]
}

export function fromEnvironment(env: NodeJS.ProcessEnv): Origin {
  const isSet = (name: string): boolean => Boolean(env[name]?.trim())
  // A variable that is missing is named with the prefix that the user has chosen for the others.
  const usualPrefix = PREFIXES.find((prefix) => SUFFIXES.some((suffix) => isSet(prefix + suffix))) ?? PREFIXES[0]
  const nameFor = (suffix: Suffix): string =>
    (PREFIXES.find((prefix) => isSet(prefix + suffix)) ?? usualPrefix) + suffix
  const value = (suffix: Suffix): string | undefined => env[nameFor(suffix)]?.trim() || undefined

  let fields: Fields = {}
  for (const suffix of SUFFIXES) {
    // A key stays in its variable, and the setting names that.
    const given = suffix.endsWith('API_KEY') ? value(suffix) && nameFor(suffix) : value(suffix)
    fields = withValue(fields, VARIABLES[suffix].split('.'), given)
  }
  const row = { ...fields, engines: Object.values(fields.engines ?? {}) }
  return {
    ...lookupsIn(env),
    rows: { [MAIN_ROW]: row, 'web-search-bocha': {} },
    inDsh: false,
    problems: [...mistypedVariables(env), ...missingKey(row)],
    place(problem) {
      const path = `${problem.path.join('.')}.`
      const suffix = SUFFIXES.find((each) => path.startsWith(`${VARIABLES[each]}.`))
      return suffix ? nameFor(suffix) : nameOf(problem)
    },
  }
}
