import { type ReactElement, type ReactNode, useEffect, useState } from 'react'
import type { EngineView } from '../../dsh/settings-api/protocol.ts'
import { describeFailure } from '../../messages/failures.ts'
import type { EngineTest } from '../../search/engine-test.ts'
import type { Server } from '../server.ts'
import { useTask } from '../use-task.ts'
import { CheckResult, remedyFor } from './check-result.tsx'
import { Button, Confirm, OverrideNote, StateDot, TaskButton, Trouble } from './parts.tsx'
import { labelOf, type Text, useText, valueLabelOf } from './text.ts'

interface Props {
  readonly engine: EngineView
  /** Its place in the order, from 1. Absent where it is not in use. */
  readonly place?: number
  /** Changes when something else does that a test depends on. */
  readonly context: string
  readonly server: Server
  readonly onTested: () => Promise<void>
  readonly onEdit: () => void
  readonly onUndo: () => void
  readonly onRemove?: () => void
  readonly onUse?: () => void
  /** Either is absent at its end of the list. */
  readonly moves?: { readonly up?: () => void; readonly down?: () => void }
  /** The form, while this engine is being edited. */
  readonly children?: ReactNode
}

function lastUse({ last }: EngineView, text: Text): string {
  if (!last) return text.notUsedYet
  const time = new Date(last.at).toLocaleString(text.language, { dateStyle: 'medium', timeStyle: 'short' })
  return last.failure ? text.failedAt(time, describeFailure(last.failure, text.language)) : text.answeredAt(time)
}

/** Not `disabled` at the end of the list: a button that has just moved its engine there must keep the focus. */
function MoveButton({
  label,
  arrow,
  onMove,
}: {
  readonly label: string
  readonly arrow: string
  readonly onMove?: () => void
}): ReactElement {
  return (
    <Button size="sm" variant="ghost" aria-label={label} title={label} aria-disabled={!onMove} onClick={onMove}>
      {arrow}
    </Button>
  )
}

export function EngineCard(props: Props): ReactElement {
  const { engine, place, context, server, onTested, onEdit, onUndo, onRemove, onUse, moves, children } = props
  const { id, ref, spec, model, baseURL, last, isRemoved } = engine
  const text = useText()
  const [check, setCheck] = useState<EngineTest>()
  const [asking, setAsking] = useState<'remove' | 'undo'>()
  const testing = useTask()
  const isEditing = Boolean(children)
  // A result or a question is about the engine as it was. An open form has a test of its own.
  useEffect(() => {
    testing.cancel()
    setCheck(undefined)
    setAsking(undefined)
  }, [engine.revision, context, isEditing])

  const test = (): void =>
    testing.run(async (signal) => {
      setCheck(undefined)
      setCheck(await server('test', { ref }, signal))
      await onTested()
    })
  const answer = (action: (() => void) | undefined) => (): void => {
    setAsking(undefined)
    action?.()
  }
  const lacksKey = engine.needsKey && !engine.keySource
  // A test's result says the same, and more.
  const showsLast = !isRemoved && !check
  const dot = lacksKey || last?.failure || check?.failure ? 'error' : 'done'
  const overrides = engine.overrides.map(({ name, hidden }) =>
    text.overridden(labelOf(name, text), hidden && valueLabelOf(name, hidden, text)),
  )

  return (
    <li className="wsv-card" aria-label={id}>
      <div className="wsv-head">
        {place && <span className="wsv-place">{place}</span>}
        <span className="wsv-name">{id}</span>
        {(testing.busy || lacksKey || last) && <StateDot state={testing.busy ? 'ongoing' : dot} />}
        {engine.kind === 'built-in' && <span className="wsv-tag">{text.builtIn}</span>}
        {isRemoved && <span className="wsv-tag">{text.removed}</span>}
        {engine.isResting && <span className="wsv-tag">{text.resting}</span>}
        <div className="wsv-actions">
          {moves && <MoveButton label={text.moveUp(id)} arrow="↑" onMove={moves.up} />}
          {moves && <MoveButton label={text.moveDown(id)} arrow="↓" onMove={moves.down} />}
          {onUse && (
            <Button size="sm" variant="outline" onClick={onUse}>
              {text.use}
            </Button>
          )}
          {!isRemoved && !isEditing && <TaskButton task={testing} label={text.test} onStart={test} />}
          {engine.kind !== 'built-in' && (
            <Button size="sm" variant="outline" data-edits={ref} onClick={onEdit}>
              {text.edit}
            </Button>
          )}
          {onRemove && (
            <Button size="sm" variant="ghost" className="wsv-danger" onClick={() => setAsking('remove')}>
              {text.remove}
            </Button>
          )}
        </div>
      </div>
      <div>
        <p className="wsv-note">
          {[spec !== id && spec, model, /\/\/([^/?]+)/.exec(baseURL)?.[1]].filter(Boolean).join(' · ')}
        </p>
        <p className="wsv-note">
          <span className={lacksKey ? 'wsv-error' : undefined}>{text.keyState(engine)}</span>
          {showsLast && ' · '}
          {showsLast && <span className={last?.failure ? 'wsv-error' : undefined}>{lastUse(engine, text)}</span>}
        </p>
      </div>
      {overrides.length > 0 && <OverrideNote note={text.engineOverride(overrides)} onUndo={() => setAsking('undo')} />}
      {testing.busy && <p className="wsv-note">{text.testing}</p>}
      {check && <CheckResult check={check} card={engine} />}
      {showsLast && last?.failure && !isEditing && <p className="wsv-note">{remedyFor(last.failure, text, engine)}</p>}
      <Trouble message={testing.error} />
      {asking === 'remove' && (
        <Confirm
          question={text.confirmRemove(id)}
          yes={text.remove}
          onNo={answer(undefined)}
          onYes={answer(onRemove)}
        />
      )}
      {asking === 'undo' && (
        <Confirm question={text.confirmUndo(id)} yes={text.undo} onNo={answer(undefined)} onYes={answer(onUndo)} />
      )}
      {children}
    </li>
  )
}
