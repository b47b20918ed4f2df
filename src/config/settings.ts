import { describeProblems } from '../messages/problems.ts'
import type { Settings } from '../search/types.ts'
import type { ClaimSettings } from '../types/chat.ts'
import { isNotice, type ConfigProblem } from '../types/config-problem.ts'
import type { Warning } from '../types/warning.ts'
import { engineOf } from './engine.ts'
import { lookUpKeys } from './keys.ts'
import type { Origin } from './origin.ts'
import { ConfigError } from './problems.ts'
import { proxiesOf } from './proxies.ts'
import { type Parsed, parseRow } from './rows.ts'
import { DEFAULT_PAGE_TIMEOUT_MS, MAIN_ROW, type VerifiedConfig } from './schemas.ts'
import { selectEngines, type Selection } from './selection.ts'

export type { Origin, Selection }

/** Long enough for an ordinary page that started late, and short beside an engine's own time. */
const DEFAULT_GRACE_MS = 2000
/** What the providers of Bocha's and Gemini's rows take from `web-search-verified`, and cannot do without. */
const BORROWED = ['proxy', 'pages', 'includeDomains', 'excludeDomains']
/** What only a search needs. */
const ENGINE_SETTINGS = ['engines', 'order', 'edits']

/** Only dsh has a chat model to lend. Anywhere else, the model judge needs an endpoint. */
function judgeProblems(
  { judge, baseURL, model, apiKeyEnv }: VerifiedConfig['claims'],
  inDsh: boolean,
): ConfigProblem[] {
  const namesEndpoint = Boolean(baseURL ?? model ?? apiKeyEnv)
  const needsEndpoint = judge === 'model' ? !inDsh || namesEndpoint : judge === 'auto' && namesEndpoint
  if (!needsEndpoint) return []
  // Under `auto` nothing is lost without the model, so nothing has to stop.
  const code = judge === 'model' ? 'judge-required' : 'judge-incomplete'
  const missing = Object.entries({ baseURL, model }).filter(([, value]) => !value)
  return missing.map(([name]) => ({ code, row: MAIN_ROW, path: ['claims', name] }))
}

/** The row `web-search-verified`, with its problems apart from those of single engines, which the catalogue has. */
export function sharedConfigOf(origin: Origin): Parsed<VerifiedConfig> {
  const { config, problems } = parseRow(MAIN_ROW, origin.rows[MAIN_ROW])
  const shared = problems.filter(({ path }) => path[0] !== 'engines' || path.length === 1)
  const isJudgeWrong = shared.some((problem) => problem.path[0] === 'claims' && !isNotice(problem))
  return { config, problems: isJudgeWrong ? shared : [...shared, ...judgeProblems(config.claims, origin.inDsh)] }
}

/** Whether a problem outside the engines bears on a call. */
function bearsOn(selection: Selection, { row, path }: ConfigProblem): boolean {
  if (row !== MAIN_ROW) return true
  if (selection.by === 'none') return !ENGINE_SETTINGS.includes(String(path[0]))
  return selection.by !== 'row' || BORROWED.includes(String(path[0]))
}

/** Someone who raises the time for one page means slow pages to get that time. */
function graceOf({ graceMs, timeoutMs }: VerifiedConfig['pages']): number {
  return graceMs ?? (timeoutMs > DEFAULT_PAGE_TIMEOUT_MS ? timeoutMs : DEFAULT_GRACE_MS)
}

async function claimsOf(claims: VerifiedConfig['claims'], origin: Origin): Promise<ClaimSettings> {
  const { judge, baseURL, model, apiKeyEnv } = claims
  if (judge === 'off' || judge === 'text' || !(baseURL ?? model ?? apiKeyEnv)) return { judge }
  // Whoever names an endpoint does not want the conversation's model to be used in its place.
  if (!baseURL || !model) return { judge: 'text' }
  const [key] = await lookUpKeys({ apiKeyEnv }, origin)
  return { judge, endpoint: { baseURL, model, key } }
}

function warningOf(problem: ConfigProblem, origin: Origin): Warning {
  const code = problem.code === 'key-withheld' ? problem.code : 'unknown-setting'
  return { code, message: describeProblems([problem], 'en', origin.place), values: { problem } }
}

/** Takes one snapshot of settings and keys. Throws `UsageError`, which names the wrong setting and its fix. */
export async function resolveSettings(origin: Origin, selection: Selection): Promise<Settings> {
  const { config, problems: sharedProblems } = sharedConfigOf(origin)
  const selected = await selectEngines(origin, selection, config.order)
  const others = [...sharedProblems, ...(origin.problems ?? [])].filter((problem) => bearsOn(selection, problem))
  const problems = [...others, ...selected.problems]
  if (!problems.every(isNotice)) throw new ConfigError(problems, origin.place)

  const isRowProvider = selection.by === 'row'
  const engines = selected.engines.map(({ listed, keys }) => engineOf(listed, keys, config, isRowProvider))
  const rowEngine = isRowProvider ? engines[0] : undefined
  // Without verification, a row's provider does what the plugin that it replaces did, and no more.
  const isPlainRow = rowEngine?.verify === false
  const cacheTtlMs = isRowProvider ? 0 : config.cacheTtlMs
  return {
    engines,
    timeoutMs: config.timeoutMs,
    maxAttempts: config.maxAttempts,
    maxSources: rowEngine?.count ?? config.maxSources,
    snippetMaxChars: config.snippetMaxChars,
    cacheTtlMs,
    claims: isPlainRow ? { judge: 'off' } : await claimsOf(config.claims, origin),
    replies: isPlainRow ? 'off' : config.replies,
    open: config.open,
    passThrough: isPlainRow,
    domains: { include: [...new Set(config.includeDomains)], exclude: [...new Set(config.excludeDomains)] },
    log: config.log,
    pages: { ...config.pages, graceMs: graceOf(config.pages), proxies: proxiesOf(config.proxy, origin), cacheTtlMs },
    notices: problems.map((problem) => warningOf(problem, origin)),
  }
}

export function isOurProvider(id: string): boolean {
  return /^(verified(:.+)?|bocha|cpa-gemini)$/.test(id)
}
