// What is wrong with the settings as they stand, and the one-click fix where there is one.
import type { Listed } from '../../config/catalogue.ts'
import { NO_EDITS } from '../../config/edits.ts'
import { addressOf } from '../../config/keys.ts'
import { ConfigError } from '../../config/problems.ts'
import { sameId } from '../../config/rows.ts'
import { MAIN_ROW, type RowId } from '../../config/schemas.ts'
import { resolveSettings, type Selection } from '../../config/settings.ts'
import { valueAt, without, withValue } from '../../config/values.ts'
import { isNotice, type ConfigProblem } from '../../types/config-problem.ts'
import { UsageError } from '../../types/errors.ts'
import { optionNameOf, optionValue, undoOption, withOption } from './options.ts'
import { FORM_FIELDS } from './plan-engine.ts'
import { OWN_NAME } from './plan-key.ts'
import type { EngineFields, ProblemView } from './protocol.ts'
import type { Snapshot } from './snapshot.ts'

/** Those that a search would report. */
async function problemsOf(snapshot: Snapshot, selection: Selection): Promise<readonly ConfigProblem[]> {
  try {
    const { notices } = await resolveSettings(snapshot.origin, selection)
    return notices.map(({ values }) => values?.problem as ConfigProblem)
  } catch (error) {
    if (error instanceof ConfigError) return error.problems
    // The provider names an engine that does not exist, which the page says in its own words.
    if (error instanceof UsageError) return []
    throw error
  }
}

/** Version 0.1 could store two engines' keys under one name, where the second replaced the first. */
function sharedKeys({ catalogue }: Snapshot): ConfigProblem[] {
  const stored = catalogue.engines.filter((engine) => engine.stored && OWN_NAME.test(engine.key.apiKeyEnv ?? ''))
  return stored.flatMap((engine, index): ConfigProblem[] => {
    const other = stored
      .slice(index + 1)
      .find(
        ({ key, config }) => key.apiKeyEnv === engine.key.apiKeyEnv && addressOf(config) !== addressOf(engine.config),
      )
    if (!other) return []
    return [
      {
        code: 'key-shared',
        id: engine.id,
        other: other.id,
        row: engine.place.row,
        path: [...engine.place.path, 'apiKeyEnv'],
      },
    ]
  })
}

/** Those of a search, and those that only the page reports. */
export async function pageProblems(snapshot: Snapshot, selection: Selection): Promise<ConfigProblem[]> {
  const ofSearch = (await problemsOf(snapshot, selection)).filter(({ code }) => code !== 'lost-change')
  return [...ofSearch, ...snapshot.catalogue.lost, ...sharedKeys(snapshot)]
}

export function isAt(problem: ConfigProblem, place: Pick<ConfigProblem, 'row' | 'path'>): boolean {
  return problem.row === place.row && problem.path.join() === place.path.join()
}

function engineWith(snapshot: Snapshot, problem: ConfigProblem): Listed | undefined {
  return snapshot.catalogue.engines.find(({ problems }) => problems.some((each) => isAt(each, problem)))
}

function isSaved(snapshot: Snapshot, { row, path }: ConfigProblem): boolean {
  const setting = path.filter((step) => typeof step === 'string')
  return setting.length > 0 && valueAt(snapshot.layers.saved[row as RowId], setting) !== undefined
}

function withoutMissingId(snapshot: Snapshot, { path }: ConfigProblem): Snapshot {
  const index = Number(path.at(-1))
  if (path[0] === 'edits') return snapshot.withEdits({ order: snapshot.edits.order.toSpliced(index, 1) })
  return withOption(snapshot, 'order', snapshot.statedOrder.toSpliced(index, 1))
}

/** A copy stays, as an engine of the page. */
function withoutLostChange(snapshot: Snapshot, ref: string): Snapshot {
  const { seen, changed, removed } = snapshot.edits
  return snapshot.withEdits({
    seen: seen.filter((each) => !sameId(each.ref, ref)),
    changed: changed.filter((each) => !sameId(String(each.ref), ref)),
    removed: snapshot.engine(ref)?.stored ? removed : removed.filter((each) => !sameId(each, ref)),
  })
}

/** The settings without the problem: a wrong value gives way to the default. Nothing where the user has to choose. */
export function fixed(snapshot: Snapshot, problem: ConfigProblem): Snapshot | undefined {
  const { code, row, path } = problem
  if (row === '' || code === 'no-engine' || code === 'key-withheld' || code === 'key-shared') return undefined
  if (code === 'order' || code === 'row-not-set-up') return withoutMissingId(snapshot, problem)
  if (problem.code === 'lost-change') return withoutLostChange(snapshot, problem.ref)
  if (code === 'edits') return snapshot.withEdits(NO_EDITS)
  if (code === 'judge-required') return withOption(snapshot, 'claims.judge', 'text')

  const engine = engineWith(snapshot, problem)
  // A mistyped name can be deleted only from settings.yaml: the page does not write the patch files.
  if (isNotice(problem)) {
    const isDeletable = code !== 'misspelt' && path[0] !== 'engines' && isSaved(snapshot, problem)
    const section = snapshot.layers.saved[row as RowId]
    return isDeletable ? snapshot.withSection(row as RowId, withValue(section, path, undefined)) : undefined
  }
  if (engine) {
    const field = path.at(-1)
    const needsForm = typeof field !== 'string' || FORM_FIELDS.includes(field as keyof EngineFields)
    return needsForm || !engine.stored ? undefined : snapshot.withStored(engine.stored, without(engine.stored, [field]))
  }
  if (row !== MAIN_ROW || path.length === 0) return undefined
  const name = optionNameOf(problem)
  if (code === 'group' || name === 'engines') {
    return isSaved(snapshot, problem) ? undoOption(snapshot, name) : snapshot.withSaved(path, '')
  }
  return withOption(snapshot, name, optionValue(snapshot, name) ?? '')
}

export function problemView(snapshot: Snapshot, problem: ConfigProblem): ProblemView {
  const isInFile = problem.row !== '' && problem.path[0] !== 'edits' && problem.code !== 'no-engine'
  const isInSettings = valueAt(snapshot.layers.saved[problem.row as RowId], problem.path.slice(0, 1)) !== undefined
  const file = isInSettings && problem.path.length > 0 ? 'settings.yaml' : 'cordis.patch.yml'
  return {
    problem,
    engine: problem.code === 'key-withheld' ? problem.id : engineWith(snapshot, problem)?.id,
    file: isInFile ? file : undefined,
    canFix: fixed(snapshot, problem) !== undefined,
  }
}
