import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { EngineView, State } from '../../dsh/settings-api/protocol.ts'
import type { Server } from '../server.ts'
import { EngineCard } from './engine-card.tsx'
import { EngineForm } from './engine-form.tsx'
import { Button, OverrideNote, type Save } from './parts.tsx'
import { type Text, useText } from './text.ts'
import { useChange } from './use-change.tsx'
import { type FormInput, inputFor } from './use-engine-form.ts'
import { useKept } from './use-kept.ts'

interface Props {
  /** Absent where the server side cannot be reached. */
  readonly state?: State
  readonly server: Server
  readonly save: Save
  readonly refresh: () => Promise<void>
}

/** Stands for a ref while a new engine's form is open. */
const NEW_ENGINE = ''

/** Says who receives the queries, which these engines do only while this plugin serves. */
function listNote({ isServing, provider, isDefault, isSingle }: State, text: Text): string {
  if (!isServing && provider) return text.idleList
  if (isSingle) return text.singleEngine
  return isDefault ? text.defaults : text.orderHint
}

export function Engines({ state, server, save, refresh }: Props): ReactElement {
  const text = useText()
  // Each form has its own input, so opening one loses nothing of another.
  const [inputs, setInputs] = useKept<ReadonlyMap<string, FormInput>>('engines', new Map())
  const { change, outcome } = useChange(save)
  const setInput = (ref: string, update: (now?: FormInput) => FormInput | undefined): void =>
    setInputs((now) => {
      const next = new Map(now)
      const input = update(now.get(ref))
      if (input) next.set(ref, input)
      else next.delete(ref)
      return next
    })

  // When a form closes, the keyboard goes back to the button that opened it.
  const section = useRef<HTMLElement>(null)
  const [closed, setClosed] = useState<{ readonly ref: string }>()
  useEffect(() => {
    if (!closed) return
    const buttons = [...(section.current?.querySelectorAll<HTMLElement>('[data-edits]') ?? [])]
    const opener = buttons.find(({ dataset }) => dataset.edits === closed.ref) ?? buttons.at(-1)
    opener?.focus()
  }, [closed])
  const close = (ref: string): void => {
    setInput(ref, () => undefined)
    setClosed({ ref })
  }

  const { used = [], unused = [] } = state ?? {}
  const refs = used.map(({ ref }) => ref)
  const takenIds = [...used, ...unused].filter(({ kind }) => kind !== 'built-in').flatMap(({ id, ref }) => [id, ref])
  const hasOrder = state !== undefined && !state.isSingle && !state.isDefault
  // A test's result depends on the options too, above all on the proxy.
  const context = JSON.stringify(state?.options)

  const move = (from: number, to: number): (() => void) | undefined => {
    const order = refs.toSpliced(from, 1).toSpliced(to, 0, refs[from] ?? '')
    return to >= 0 && to < refs.length ? () => change({ kind: 'order', seen: refs, order }) : undefined
  }
  const form = (ref: string, engine?: EngineView): ReactElement | undefined => {
    const input = inputs.get(ref)
    return (
      input && (
        <EngineForm
          input={input}
          setInput={(update) => setInput(ref, (now) => now && update(now))}
          engine={engine}
          takenIds={takenIds}
          context={context}
          server={state && server}
          save={save}
          refresh={refresh}
          onClose={() => close(ref)}
        />
      )
    )
  }
  const card = (engine: EngineView, index?: number): ReactElement => {
    const isUsed = index !== undefined
    const canRemove = engine.owner === 'page' || (!engine.isRemoved && !(isUsed && state?.isDefault))
    const lacksAddress = engine.kind === 'row' && !engine.baseURL
    const canUse = !isUsed && (engine.isRemoved || (!state?.isSingle && !lacksAddress))
    return (
      <EngineCard
        key={engine.ref}
        engine={engine}
        place={isUsed ? index + 1 : undefined}
        context={context}
        server={server}
        onTested={refresh}
        onEdit={() => setInput(engine.ref, (now) => now ?? inputFor(engine))}
        save={save}
        canRemove={canRemove}
        canUse={canUse}
        moves={
          isUsed && hasOrder && used.length > 1
            ? { up: move(index, index - 1), down: move(index, index + 1) }
            : undefined
        }
      >
        {form(engine.ref, engine)}
      </EngineCard>
    )
  }

  return (
    <section ref={section} aria-label={text.engines}>
      <h3>{text.engines}</h3>
      {state && used.length > 0 && <p className="wsv-note">{listNote(state, text)}</p>}
      {outcome}
      {used.length > 0 && <ol>{used.map(card)}</ol>}
      {state?.hiddenOrder && (
        <OverrideNote note={text.orderOverride(state.hiddenOrder)} onUndo={() => change({ kind: 'undo-order' })} />
      )}
      {unused.length > 0 && <p className="wsv-note">{text.unused}</p>}
      {unused.length > 0 && <ul>{unused.map((engine) => card(engine))}</ul>}
      {form(NEW_ENGINE) ?? (
        <Button
          variant="ghost"
          className="wsv-add"
          data-edits={NEW_ENGINE}
          onClick={() => setInput(NEW_ENGINE, () => inputFor())}
        >
          <span aria-hidden>＋</span>
          {text.add}
        </Button>
      )}
    </section>
  )
}
