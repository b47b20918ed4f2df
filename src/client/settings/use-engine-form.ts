// What the engine form holds, and its three calls: save, test and detect.
import { useEffect, useState } from 'react'
import type { EngineEdit, EngineFields, EngineView, FieldProblem, Refusal } from '../../dsh/settings-api/protocol.ts'
import type { EngineTest, Detection } from '../../search/engine-test.ts'
import type { Server } from '../server.ts'
import { type Task, useTask } from '../use-task.ts'
import type { Save } from './parts.tsx'
import { fieldsFor, type Preset, presetsBeside } from './presets.ts'

/** What the user has entered. */
export interface FormInput {
  /** The engine as it was when the form opened. Absent when adding. */
  readonly of?: Pick<EngineView, 'ref' | 'revision' | 'baseURL'>
  readonly presetId?: string
  readonly touched: Partial<EngineFields>
  readonly key: string
  /** The address that a stored key may go to. */
  readonly confirmed?: string
}

export function inputFor(engine?: EngineView): FormInput {
  const of = engine && { ref: engine.ref, revision: engine.revision, baseURL: engine.baseURL }
  return { of, touched: {}, key: '' }
}

export interface FormProps {
  readonly input: FormInput
  readonly setInput: (update: (now: FormInput) => FormInput) => void
  /** Absent when adding. */
  readonly engine?: EngineView
  readonly takenIds: readonly string[]
  /** Changes when something else does that a test depends on. */
  readonly context: string
  /** Absent where the server side cannot be reached: then no key is taken, and nothing is tested. */
  readonly server?: Server
  readonly save: Save
  readonly refresh: () => Promise<void>
  readonly onClose: () => void
}

export type Action = 'save' | 'test' | 'detect'
export type FieldName = keyof EngineFields | 'key'

interface Outcome {
  readonly check?: EngineTest
  readonly detection?: Detection
  readonly problems?: readonly FieldProblem[]
  readonly question?: Extract<Refusal, { kind: 'confirm' }> & { readonly action: Action }
  readonly isStale?: boolean
}

export interface EngineFormState extends Outcome {
  readonly preset: Preset
  readonly fields: EngineFields
  readonly tasks: Readonly<Record<Action, Task>>
  setField(name: FieldName, value: string): void
  choosePreset(id: string): void
  start(action: Action): void
  answerQuestion(isYes: boolean): void
}

export function useEngineForm(props: FormProps): EngineFormState {
  const { input, setInput, engine, takenIds, context, server, save, refresh, onClose } = props
  const [outcome, setOutcome] = useState<Outcome>({})
  const tasks = { save: useTask(), test: useTask(), detect: useTask() }
  const presets = presetsBeside(takenIds)
  const preset = presets.find(({ id }) => id === input.presetId) ?? (presets[0] as Preset)
  const fields = { ...(engine ?? fieldsFor(preset, takenIds, !server)), ...input.touched }

  const cancelChecks = (): void => {
    tasks.test.cancel()
    tasks.detect.cancel()
  }
  useEffect(() => {
    cancelChecks()
    setOutcome(({ problems, isStale }) => ({ problems, isStale }))
  }, [engine?.revision, context])

  // Once the user has been told of a change made elsewhere, the form is about the engine as it is now.
  useEffect(() => {
    if (!outcome.isStale || !engine) return
    setInput((now) => {
      // A key typed for the old address must not go to the new one unseen.
      const hasMoved = now.touched.baseURL === undefined && now.of?.baseURL !== engine.baseURL
      return { ...inputFor(engine), touched: now.touched, key: hasMoved ? '' : now.key }
    })
  }, [outcome.isStale])

  async function showRefusal(refusal: Refusal, action: Action): Promise<void> {
    if (refusal.kind === 'stale') await refresh()
    setOutcome(({ detection }) => ({
      detection,
      isStale: refusal.kind === 'stale',
      problems: refusal.kind === 'problems' ? refusal.problems : undefined,
      question: refusal.kind === 'confirm' ? { ...refusal, action } : undefined,
    }))
  }

  async function perform(action: Action, edit: EngineEdit, signal: AbortSignal): Promise<void> {
    if (action === 'save') {
      const saving = await save({ kind: 'engine', ...edit })
      if (saving.kind === 'saved') onClose()
      else if (saving.kind !== 'paste' && saving.kind !== 'ask') await showRefusal(saving, action)
      return
    }
    const result = await server?.(action === 'test' ? 'testDraft' : 'detect', edit, signal)
    if (result?.kind === 'tested') setOutcome(({ detection }) => ({ detection, check: result.check }))
    else if (result?.kind === 'detected') {
      const { best } = result
      setOutcome({ detection: result })
      if (best) setInput((now) => ({ ...now, touched: { ...now.touched, spec: best } }))
    } else if (result) await showRefusal(result, action)
  }

  function start(action: Action, confirmed = input.confirmed): void {
    // A new engine has no key name until the user or the server gives it one.
    const { apiKeyEnv, ...others } = fields
    const newFields = apiKeyEnv ? fields : others
    const of = input.of && { ref: input.of.ref, revision: input.of.revision }
    const edit = { of, fields: engine ? input.touched : newFields, key: input.key, confirmed }
    setOutcome(({ detection }) => (action === 'detect' ? {} : { detection }))
    tasks[action].run((signal) => perform(action, edit, signal))
  }

  return {
    ...outcome,
    preset,
    fields,
    tasks,
    start,
    setField(name, value) {
      setInput((now) => {
        const typed = name === 'key' ? { key: value } : { touched: { ...now.touched, [name]: value } }
        // The agreement was about one key.
        return { ...now, ...typed, presetId: preset.id, confirmed: name === 'apiKeyEnv' ? undefined : now.confirmed }
      })
      const keepsResults = name === 'id' || name === 'verify'
      if (!keepsResults) cancelChecks()
      const isKeyField = (field: string): boolean => field === 'key' || field === 'apiKeyEnv'
      const isCorrected = ({ field }: FieldProblem): boolean =>
        field === name || (isKeyField(field) && isKeyField(name))
      setOutcome(({ problems, check, detection }) => ({
        problems: problems?.filter((problem) => !isCorrected(problem)),
        ...(keepsResults && { check, detection }),
      }))
    },
    choosePreset(id) {
      cancelChecks()
      setInput(() => ({ ...inputFor(), presetId: id }))
      setOutcome({})
    },
    answerQuestion(isYes) {
      const { question } = outcome
      setOutcome(({ detection }) => ({ detection }))
      if (!isYes || !question) return
      setInput((now) => ({ ...now, confirmed: question.address }))
      start(question.action, question.address)
    },
  }
}
