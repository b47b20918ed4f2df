import { type ReactElement, useState } from 'react'
import type { Change, PatchRow, Saving, State } from '../../dsh/settings-api/protocol.ts'
import type { Server } from '../server.ts'
import { Engines } from './engines.tsx'
import { OptionsForm } from './options.tsx'
import { StateDot, Trouble } from './parts.tsx'
import { Paste, rowsFor } from './paste.tsx'
import { Problems } from './problems.tsx'
import { type Text, useText } from './text.ts'
import { TryQuery } from './try-query.tsx'
import { useSettings } from './use-settings.ts'

interface ToPaste {
  readonly rows: readonly PatchRow[]
  readonly reason?: string
  /** It is shown beneath the form that it came from. */
  readonly isOfOptions: boolean
}

function servingLine(state: State | undefined, text: Text): string {
  if (!state) return text.offline
  if (!state.isServing) return text.notServing(state.provider)
  return state.isSingle && state.used.length === 0
    ? text.noSuchEngine(state.provider ?? '')
    : text.serving(state.provider ?? '')
}

export function Page({ server }: { readonly server: Server }): ReactElement {
  const text = useText()
  const { isLoaded, state, isCutOff, refresh } = useSettings(server)
  const [paste, setPaste] = useState<ToPaste>()

  const save = async (change: Change): Promise<Saving> => {
    const result: Saving = state ? await server('save', change) : { kind: 'paste', rows: rowsFor(change) }
    setPaste(result.kind === 'paste' ? { ...result, isOfOptions: change.kind === 'options' } : undefined)
    if (result.kind === 'saved' || result.kind === 'stale') await refresh()
    return result
  }
  const pasteBlock = paste && <Paste rows={paste.rows} reason={paste.reason} isWhole={state !== undefined} />
  const isWorking = state?.isServing && state.used.length > 0 && state.problems.length + state.fileErrors.length === 0

  return (
    <div className="wsv">
      <header>
        <h2>{text.nav}</h2>
        <p className="wsv-intro">{text.intro}</p>
        {isLoaded && (
          <p className="wsv-serving" role="status">
            <StateDot state={isWorking ? 'done' : 'warning'} />
            {servingLine(state, text)}
          </p>
        )}
        {state && isCutOff && <Trouble message={text.unreachable} />}
        {state?.fileErrors.map((reason) => (
          <Trouble key={reason} message={text.fileError(reason)} />
        ))}
        {state && <Problems problems={state.problems} save={save} />}
      </header>
      {isLoaded && <Engines state={state} server={server} save={save} refresh={refresh} />}
      {!paste?.isOfOptions && pasteBlock}
      {state && <TryQuery key={state.revision} onSearched={refresh} />}
      {isLoaded && <OptionsForm state={state} save={save} />}
      {paste?.isOfOptions && pasteBlock}
    </div>
  )
}
