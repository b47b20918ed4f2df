import { nameOf } from '../messages/problems.ts'
import type { Settings } from '../search/types.ts'
import { isNotice, type ConfigProblem } from '../types/config-problem.ts'
import { UsageError } from '../types/errors.ts'
import { fromEnvironment, lookupsIn, withoutJudgeVariables } from './environment.ts'
import { ConfigError } from './problems.ts'
import { parseRow } from './rows.ts'
import { MAIN_ROW, STANDALONE_TIMEOUT_MS } from './schemas.ts'
import { resolveSettings, type Selection } from './settings.ts'
import { isRecord, layered, valueAt } from './values.ts'

function optionName({ path }: ConfigProblem): string {
  return nameOf({ row: '', path: ['options', ...path] })
}

/**
 * The library's settings. `options` is the config of the `web-search-verified` row, and wins over the
 * `VERIFIED_SEARCH_` variables. Keys and proxies are looked up in `env`. Throws `UsageError` for a wrong or unknown option.
 */
export async function settingsFromOptions(
  options: unknown,
  env: NodeJS.ProcessEnv,
  selection: Selection,
): Promise<Settings> {
  const given = options ?? {}
  if (!isRecord(given)) throw new UsageError('options must be an object, such as { maxSources: 5 }.')
  // A program has nobody to read a warning, so a mistyped name is an error here.
  const parsed = parseRow(MAIN_ROW, given)
  const unknown = parsed.problems.filter(isNotice)
  if (unknown.length > 0) throw new ConfigError(unknown, optionName)

  // The judge's variables are for the endpoint that they name, and their key goes to no other.
  const hasOwnJudge = parsed.config.claims.baseURL !== undefined
  const variables = fromEnvironment(hasOwnJudge ? withoutJudgeVariables(env) : env)
  const base = layered({ timeoutMs: STANDALONE_TIMEOUT_MS }, variables.rows[MAIN_ROW])
  const isGiven = ({ path }: ConfigProblem): boolean => valueAt(given, path.slice(0, 1)) !== undefined
  const origin = {
    ...variables,
    ...lookupsIn(env),
    rows: { ...variables.rows, [MAIN_ROW]: layered(base, given) },
    problems: variables.problems?.filter((problem) => !isGiven(problem)),
    place: (problem: ConfigProblem) => (isGiven(problem) ? optionName(problem) : (variables.place ?? nameOf)(problem)),
  }
  return resolveSettings(origin, selection)
}
