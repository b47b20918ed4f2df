import { type ReactElement, useState } from 'react'
import type { Change, Saving } from '../../dsh/settings-api/protocol.ts'
import { useTask } from '../use-task.ts'
import { Confirm, type Save, Trouble } from './parts.tsx'
import { useText } from './text.ts'

/** What to ask, besides who would receive the queries. */
interface Wording {
  readonly question?: string
  readonly yes?: string
}

export interface Changing {
  change(change: Change, wording?: Wording): void
  /** The question that the server wants answered, or why nothing was saved. */
  readonly outcome: ReactElement
}

/** Saves a change that has no form. */
export function useChange(save: Save): Changing {
  const text = useText()
  const task = useTask()
  const [last, setLast] = useState<Wording & { readonly made: Change; readonly saving: Saving }>()
  const change = (made: Change, wording?: Wording): void =>
    task.run(async () => {
      setLast(undefined)
      setLast({ ...wording, made, saving: await save(made) })
    })

  if (last?.saving.kind !== 'ask') {
    const refusals: Partial<Record<Saving['kind'], string>> = {
      stale: text.staleList,
      problems: text.formFaults['key-store'],
    }
    return { change, outcome: <Trouble message={task.error ?? (last && refusals[last.saving.kind])} /> }
  }
  const { receivers } = last.saving
  const sentences = [last.question, receivers.length > 0 && text.newReceivers(receivers)]
  const outcome = (
    <Confirm
      question={sentences.filter(Boolean).join(' ')}
      yes={last.yes ?? text.goOn}
      onNo={() => setLast(undefined)}
      onYes={() => change({ ...last.made, agreed: receivers }, last)}
    />
  )
  return { change, outcome }
}
