import { stringify } from 'yaml'
import type { Origin } from '../config/settings.ts'
import { isRecord } from '../config/values.ts'
import { MODEL_SPECS, SPECS, type SpecName } from '../engines/specs.ts'
import type { Engine } from '../engines/types.ts'
import { engineTestLine } from '../render/terminal/engine-test.ts'
import type { EngineTest } from '../search/engine-test.ts'
import type { Settings } from '../search/types.ts'
import { Service } from '../service.ts'
import { redactAddress } from '../text/redact.ts'
import { UsageError } from '../types/errors.ts'
import type { Warning } from '../types/warning.ts'
import { FAILURE, SUCCESS } from './exit-status.ts'
import { withVerifiedRow } from './origin.ts'
import type { Terminal } from './terminal.ts'

const DEFAULT_ID = 'gateway'
const DEFAULT_KEY_NAME = 'GATEWAY_API_KEY'

/** The settings for the spec that was found, in both forms. */
interface Setup {
  readonly row: string
  readonly variables: Readonly<Record<string, string | undefined>>
}

/** The spec is what detection is there to find, so an engine that lacks one gets any, to pass the schema. */
export function withAnySpec(origin: Origin): Origin {
  const withSpec = (entry: unknown): unknown =>
    isRecord(entry) && !entry.spec ? { ...entry, id: entry.id ?? DEFAULT_ID, spec: MODEL_SPECS[0] } : entry
  return withVerifiedRow(origin, (row) =>
    Array.isArray(row.engines) ? { ...row, engines: row.engines.map(withSpec) } : row,
  )
}

function setupOf(engine: Engine, spec: SpecName): Setup {
  const { model, keyName = DEFAULT_KEY_NAME } = engine
  const baseURL = redactAddress(engine.baseURL, engine.keys)
  // An id that came from the spec or from the Gemini row would mislead beside another spec.
  const isOwnId = !Object.hasOwn(SPECS, engine.id) && engine.id !== 'cpa-gemini'
  const entry = { id: isOwnId ? engine.id : DEFAULT_ID, spec, baseURL, model, apiKeyEnv: keyName }
  return {
    row: stringify([{ id: 'web-search-verified', config: { engines: [entry] } }]),
    variables: {
      VERIFIED_SEARCH_API_SPEC: spec,
      VERIFIED_SEARCH_BASE_URL: baseURL,
      VERIFIED_SEARCH_MODEL: model,
      VERIFIED_SEARCH_API_KEY: '<your key>',
    },
  }
}

function setupText(spec: SpecName, { row, variables }: Setup): string {
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}`)
  return `Use ${spec}. As a dsh row:\n\n${row}\nAs variables:\n\n${assignments.join('\n')}`
}

/** An endpoint is bound to reject or ignore most specs, and that needs no fix. */
function withoutNeedlessFix(check: EngineTest): EngineTest {
  return check.kind === 'no-search' || check.kind === 'bad-request' ? { ...check, fix: undefined } : check
}

function engineToDetect({ engines }: Settings): Engine {
  const engine = engines.find(({ spec }) => SPECS[spec].kind === 'model')
  if (!engine) {
    throw new UsageError(
      '--detect needs an endpoint: set VERIFIED_SEARCH_BASE_URL, VERIFIED_SEARCH_API_KEY and VERIFIED_SEARCH_MODEL, ' +
        'or name a model engine with --config and --engine.',
    )
  }
  if (engine.keys.length === 0) {
    const keyName = engine.keyName ?? "VERIFIED_SEARCH_API_KEY, or the engine's apiKeyEnv"
    throw new UsageError(`--detect needs a key: set ${keyName}.`)
  }
  return engine
}

/** `check --detect`: tries every model spec on one endpoint, and prints the settings for the best. */
export async function detect(
  settings: Settings,
  warnings: readonly Warning[],
  json: boolean,
  terminal: Terminal,
): Promise<number> {
  const engine = engineToDetect(settings)
  const { host } = new URL(engine.baseURL)
  const plan = `Trying ${MODEL_SPECS.length} specs on ${host} with ${engine.model}: ${MODEL_SPECS.length} billed requests.`
  if (json) terminal.printError(plan)
  else terminal.print(plan)

  const { checks, best } = await terminal.withProgress((onProgress) =>
    new Service().detectSpec(settings, engine, { onProgress }),
  )
  const setup = best && setupOf(engine, best)
  if (json) terminal.printJson({ checks, best, ...setup, warnings })
  else {
    for (const check of checks) terminal.print(engineTestLine(withoutNeedlessFix(check), terminal.paint))
    const noneFound = 'No spec searched on this endpoint. Check the key and the model, or try another model.'
    terminal.print(`\n${best && setup ? setupText(best, setup) : noneFound}`)
  }
  return checks.some(({ pass }) => pass) ? SUCCESS : FAILURE
}
