import type { ReactElement } from 'react'
import type { ProblemView } from '../../dsh/settings-api/protocol.ts'
import { describeFault, nameOf } from '../../messages/problems.ts'
import { isNotice } from '../../types/config-problem.ts'
import { Button, type Save } from './parts.tsx'
import { labelOf, type Text, useText } from './text.ts'
import { useChange } from './use-change.tsx'

/** The setting by the label of its control where it has one, else by its name in the YAML. */
function subjectOf({ problem, engine }: ProblemView, text: Text): string {
  const names = problem.path.filter((step) => typeof step === 'string')
  if (engine) return `${engine} · ${labelOf(names.at(-1) ?? '', text)}`.replace(/ · $/, '')
  if (problem.row === '' || isNotice(problem)) return nameOf({ row: '', path: problem.path })
  return labelOf(names.join('.'), text) || problem.row
}

function sentenceOf(view: ProblemView, text: Text): string {
  const { problem, file } = view
  if (problem.code === 'key-withheld') return text.keyWithheld(problem.id, problem.address)
  if (problem.code === 'key-shared') return describeFault(problem, text.language)
  if (problem.code === 'lost-change') return text.lostChange(problem.ref, problem.newIds)
  if (problem.code === 'no-engine') return text.noEngine
  if (problem.code === 'removed') return text.removedEngine(String(problem.path[0]))
  if (problem.code === 'order') return text.goneFromOrder(problem.typed, file)
  if (problem.code === 'row-not-set-up') return text.notSetUp(problem.id)
  return text.problemIn(subjectOf(view, text), describeFault(problem, text.language), file)
}

/** What is wrong with the settings as they stand, wherever it was written. */
export function Problems({
  problems,
  save,
}: {
  readonly problems: readonly ProblemView[]
  readonly save: Save
}): ReactElement | null {
  const text = useText()
  const { change, outcome } = useChange(save)
  if (problems.length === 0) return null
  const stopsSearches = problems.some(({ problem }) => !isNotice(problem))
  return (
    <div className="wsv-problems" role="alert">
      {stopsSearches && <p className="wsv-error">{text.searchesFail}</p>}
      {problems.map((view, index) => {
        const { row, path } = view.problem
        const isMinor = isNotice(view.problem)
        const fixLabel = isMinor ? text.takeOut : text.useDefault
        return (
          <div key={index} className="wsv-line">
            <p className={isMinor ? 'wsv-warning' : 'wsv-error'}>{sentenceOf(view, text)}</p>
            {view.canFix && (
              <Button size="sm" variant="outline" onClick={() => change({ kind: 'fix', row, path })}>
                {view.problem.code === 'lost-change' ? text.dismiss : fixLabel}
              </Button>
            )}
          </div>
        )
      })}
      {outcome}
    </div>
  )
}
