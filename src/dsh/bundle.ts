import type { Context } from '@deepseek-ai/cordis'
import { type Layers, rowsOf } from '../config/layers.ts'
import type { RowId } from '../config/schemas.ts'
import type { Origin } from '../config/settings.ts'
import type { Service } from '../service.ts'
import { Host, service, unwrap } from './host/host.ts'
import type { SettingsScope } from './host/types.ts'
import { SECTION_SCHEMA } from './row-schema.ts'

/** What the rows of one dsh share. It is no cordis service, since then one row would need another to be loaded. */
export interface Bundle {
  readonly host: Host
  /** For each loaded row: its config from the patch files, and its section of settings.yaml where the host has those. */
  readonly rows: Map<RowId, () => { readonly patched: unknown; readonly saved: unknown }>
  /** Each aborts when its row is unloaded for good. */
  readonly lives: Map<RowId, AbortController>
  service?: Promise<Service>
}

/** One loaded row. */
export interface Row {
  readonly host: Host
  readonly bundle: Bundle
  /** Fires when the row is unloaded. */
  readonly signal: AbortSignal
}

const bundles = new WeakMap<object, Bundle>()

/** `onChange` is called when the config changes without the row being restarted. */
export function joinBundle(ctx: Context, id: RowId, config: unknown, onChange: () => void = () => undefined): Row {
  const bundle = bundles.get(ctx.root) ?? { host: new Host(ctx.root), rows: new Map(), lives: new Map() }
  bundles.set(ctx.root, bundle)
  const life = bundle.lives.get(id) ?? new AbortController()
  bundle.lives.set(id, life)
  let section: Partial<SettingsScope> | undefined
  const current = (): { patched: unknown; saved: unknown } => ({ patched: unwrap(config), saved: section?.get?.() })

  ctx.effect(() => {
    bundle.rows.set(id, current)
    return () => {
      if (bundle.rows.get(id) === current) bundle.rows.delete(id)
      // An edit restarts the row within this turn of the event loop, and the searches under way may go on.
      setImmediate(() => {
        if (bundle.rows.has(id)) return
        bundle.lives.delete(id)
        life.abort()
      })
    }
  })
  ctx.inject(['settings'], (scope) => {
    const settings = service(scope, 'settings')
    // The host is given no base to merge, so the section holds just what the user saved.
    section = settings?.register?.(id, SECTION_SCHEMA)
    section?.watch?.(onChange)
    onChange()
    scope.effect(() => () => void (section = undefined))
    // Later hosts would draw a form of their own for the row, which would write keys and addresses unchecked.
    scope.effect(() => settings?.configure?.({ auto: false }, ctx.fiber) ?? (() => undefined))
  })
  ctx.on('loader/volatile-update' as never, onChange as never)
  return { host: bundle.host, bundle, signal: life.signal }
}

/** The config of every loaded row, as it stands now. */
export function layersOf({ bundle }: Row): Layers {
  const layers: Layers = { patched: {}, saved: {} }
  for (const [id, current] of bundle.rows) {
    const { patched, saved } = current()
    layers.patched[id] = patched
    layers.saved[id] = saved
  }
  return layers
}

export function originOf(row: Row): Origin {
  const layers = layersOf(row)
  return {
    layers,
    rows: rowsOf(layers),
    inDsh: true,
    key: (name) => row.host.key(name),
    variable: (name) => row.host.variable(name),
  }
}

/** The HTTP client and the parsers are loaded by the first search, so that they add nothing to dsh's start. */
export function serviceOf({ bundle }: Row): Promise<Service> {
  return (bundle.service ??= import('../service.ts').then(({ Service }) => new Service()))
}
