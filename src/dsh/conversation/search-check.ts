// `/search-check [engine]`: tests the engines, and words the outcome for the person.
import { anySignal } from '../../async/cancel.ts'
import { clock } from '../../async/clock.ts'
import { ConfigError } from '../../config/problems.ts'
import { isOurProvider, resolveSettings } from '../../config/settings.ts'
import type { Engine } from '../../engines/types.ts'
import { CONVERSATION_WORDS } from '../../messages/conversation.ts'
import { describeFailure, remedyOnPage } from '../../messages/failures.ts'
import { describeStage, labelOf } from '../../messages/labels.ts'
import { describeProblems } from '../../messages/problems.ts'
import { describeSearchWarning } from '../../messages/search-warnings.ts'
import type { Language } from '../../messages/wording.ts'
import type { EngineTest } from '../../search/engine-test.ts'
import type { Settings } from '../../search/types.ts'
import { messageOf } from '../../text/sanitize.ts'
import type { Progress } from '../../types/progress.ts'
import type { Status } from '../../types/status.ts'
import { originOf, type Row, serviceOf } from '../bundle.ts'
import { hooksOf } from '../hooks.ts'
import type { CommandCall, CommandResult } from '../host/types.ts'
import { servingSelection } from '../settings-api/state.ts'
import type { CheckRun } from './check-runs.ts'
import { languageOf } from './language.ts'

/** The test of one engine: how far it is, and at last what it found. */
interface Test {
  readonly engine: Engine
  progress: Progress
  check?: EngineTest
}

function describeCheck({ engine, ms, proof, statuses = {}, failure }: EngineTest, language: Language): string {
  const words = CONVERSATION_WORDS[language]
  if (failure) return words.failed(engine, describeFailure(failure, language), remedyOnPage(failure, language))
  const counts = Object.entries(statuses).map(
    ([status, count]) => [labelOf(status as Status, language), count] as const,
  )
  return words.passed(engine, ms, proof !== undefined, counts)
}

function describeTests(tests: readonly Test[], language: Language, elapsedMs: number, limitMs: number): string {
  const lines = tests.map(({ engine, progress, check }) => {
    if (check) return describeCheck(check, language)
    return CONVERSATION_WORDS[language].waiting(engine.id, describeStage(progress, language), elapsedMs, limitMs)
  })
  return lines.join('\n')
}

async function runTests(row: Row, settings: Settings, call: CommandCall, run: CheckRun): Promise<CommandResult> {
  const language = languageOf(row)
  const words = CONVERSATION_WORDS[language]
  const signal = anySignal(call.signal, row.signal, run.stopper.signal)
  const service = await serviceOf(row)
  const tests = settings.engines.map((engine): Test => ({ engine, progress: { stage: 'request' } }))
  const began = clock.now()
  const text = (): string => describeTests(tests, language, clock.now() - began, settings.timeoutMs)
  const runTest = async (test: Test): Promise<void> => {
    const onProgress = (progress: Progress): void => {
      test.progress = progress
    }
    test.check = await service.checkEngine(settings, test.engine, { ...hooksOf(row, settings, signal), onProgress })
  }

  run.textSoFar = text
  try {
    await Promise.all(tests.map(runTest))
  } catch (error) {
    if (!signal.aborted) throw error
    const finished = tests.flatMap(({ check }) => (check ? describeCheck(check, language) : []))
    return { kind: 'error', text: [...finished, words.checkStopped].join('\n') }
  } finally {
    // The run is remembered, and need not keep the settings with their keys.
    const lastText = text()
    run.textSoFar = () => lastText
  }

  const provider = row.host.searchProvider
  const notes = [
    ...settings.notices.map((notice) => describeSearchWarning(notice, language)),
    provider && !isOurProvider(provider) && words.otherProvider(provider),
  ]
  return {
    kind: tests.every(({ check }) => check?.pass) ? 'success' : 'error',
    text: [text(), ...notes.filter(Boolean)].join('\n'),
  }
}

/** The settings of the one engine with this id, or nothing where there is none. */
async function settingsOfEngine(row: Row, id: string): Promise<Settings | undefined> {
  try {
    return await resolveSettings(originOf(row), { by: 'engine', id })
  } catch (error) {
    if (error instanceof ConfigError) throw error
    return undefined
  }
}

/** Tests the engine that the command names, or else all that `web_search` would use. */
export async function searchCheck(row: Row, call: CommandCall, run: CheckRun): Promise<CommandResult> {
  const language = languageOf(row)
  const words = CONVERSATION_WORDS[language]
  const id = call.rawInput?.trim().replace(/^verified:/i, '')
  try {
    const chosen = id ? await settingsOfEngine(row, id) : undefined
    const settings = chosen ?? (await resolveSettings(originOf(row), servingSelection(row)))
    if (id && !chosen) return { kind: 'error', text: words.noSuchEngine(settings.engines.map((engine) => engine.id)) }
    return await runTests(row, settings, call, run)
  } catch (error) {
    const problems = error instanceof ConfigError && describeProblems(error.problems, language)
    return { kind: 'error', text: problems ? words.wrongSettings(problems) : messageOf(error) }
  }
}
