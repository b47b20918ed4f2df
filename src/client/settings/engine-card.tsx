import { type ReactElement, type ReactNode, useEffect, useState } from 'react'
import type { EngineView } from '../../dsh/settings-api/protocol.ts'
import { describeFailure } from '../../messages/failures.ts'
import type { EngineTest } from '../../search/engine-test.ts'
import type { Server } from '../server.ts'
import { useTask } from '../use-task.ts'
import { CheckResult, remedyFor } from './check-result.tsx'
import { Button, OverrideNote, type Save, StateDot, TaskButton, Trouble } from './parts.tsx'
import { type Text, useText } from './text.ts'
import { useChange } from './use-change.tsx'

interface Props {
  readonly engine: EngineView
  /** Its place in the order, from 1. Absent where it is not in use. */
  readonly place?: number
  /** Changes when something else does that a test depends on. */
  readonly context: string
  readonly server: Server
  readonly onTested: () => Promise<void>
  readonly onEdit: () => void
  readonly save: Save
  readonly canRemove: boolean
  readonly canUse: boolean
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
  const { engine, place, context, server, onTested, onEdit, save, canRemove, canUse, moves, children } = props
  const { id, ref, spec, model, baseURL, last, isRemoved } = engine
  const text = useText()
  const [check, setCheck] = useState<EngineTest>()
  const { change, outcome } = useChange(save)
  const testing = useTask()
  const isEditing = Boolean(children)
  // A result is about the engine as it was. An open form has a test of its own.
  useEffect(() => {
    testing.cancel()
    setCheck(undefined)
  }, [engine.revision, context, isEditing])

  const test = (): void =>
    testing.run(async (signal) => {
      setCheck(undefined)
      setCheck(await server('test', { ref }, signal))
      await onTested()
    })
  const of = { ref, revision: engine.revision }
  const undo = (): void => change({ kind: 'undo-engine', of }, { question: text.confirmUndo(id), yes: text.undo })
  const removal =
    engine.owner === 'page'
      ? { question: text.confirmRemove(id), yes: text.remove }
      : { question: text.confirmSwitchOff(id), yes: text.switchOff }
  const lacksKey = engine.needsKey && !engine.keySource
  // A test's result says the same, and more.
  const showsLast = !isRemoved && !check
  const dot = lacksKey || last?.failure || check?.failure ? 'error' : 'done'

  return (
    <li className="wsv-card" aria-label={id}>
      <div className="wsv-head">
        {place && <span className="wsv-place">{place}</span>}
        <span className="wsv-name">{id}</span>
        {(testing.busy || lacksKey || last) && <StateDot state={testing.busy ? 'ongoing' : dot} />}
        {engine.kind === 'built-in' && <span className="wsv-tag">{text.builtIn}</span>}
        {engine.kind === 'entry' && engine.owner === 'yaml' && <span className="wsv-tag">YAML</span>}
        {isRemoved && <span className="wsv-tag">{text.removed}</span>}
        {engine.isInCooldown && <span className="wsv-tag">{text.inCooldown}</span>}
        <div className="wsv-actions">
          {moves && <MoveButton label={text.moveUp(id)} arrow="↑" onMove={moves.up} />}
          {moves && <MoveButton label={text.moveDown(id)} arrow="↓" onMove={moves.down} />}
          {canUse && (
            <Button size="sm" variant="outline" onClick={() => change({ kind: 'use', of })}>
              {text.use}
            </Button>
          )}
          {!isRemoved && !isEditing && <TaskButton task={testing} label={text.test} onStart={test} />}
          {engine.kind !== 'built-in' && (
            <Button size="sm" variant="outline" data-edits={ref} onClick={onEdit}>
              {text.edit}
            </Button>
          )}
          {canRemove && (
            <Button
              size="sm"
              variant="ghost"
              className="wsv-danger"
              onClick={() => change({ kind: 'remove', of }, removal)}
            >
              {removal.yes}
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
      {engine.owner === 'copy' && <OverrideNote note={text.isCopy(ref)} onUndo={undo} />}
      {engine.owner === 'yaml' && isEditing && (
        <p className="wsv-note">{text.willCopy(engine.keySource === 'config')}</p>
      )}
      {testing.busy && <p className="wsv-note">{text.testing}</p>}
      {check && <CheckResult check={check} card={engine} />}
      {showsLast && last?.failure && !isEditing && <p className="wsv-note">{remedyFor(last.failure, text, engine)}</p>}
      <Trouble message={testing.error} />
      {outcome}
      {children}
    </li>
  )
}
