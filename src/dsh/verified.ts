// The row `web-search-verified`: its providers, and all that the plugin adds to a conversation and to the web page.
import type { Context } from '@deepseek-ai/cordis'
import type Schema from '@deepseek-ai/schemastery'
import { entryIds } from '../config/catalogue.ts'
import { joinBundle, originOf, type Row } from './bundle.ts'
import { CONVERSATION_APIS } from './conversation/api.ts'
import { watchSearchCalls } from './conversation/calls.ts'
import { offerCheckCommand } from './conversation/check-command.ts'
import { offerReadTool } from './conversation/read-tool.ts'
import { watchTurns } from './conversation/turn-end.ts'
import { providerOf } from './provider.ts'
import { register } from './register.ts'
import { rowSchema } from './row-schema.ts'
import { SETTINGS_API } from './settings-api/api.ts'
import { serveApis } from './settings-api/transport.ts'

export const name = 'web-search-verified'
export const Config: Schema = rowSchema(name)

/** Gives a function that brings the providers `verified:<id>` into step with the configured engines. */
function engineProviders(scope: Context, row: Row): () => void {
  const unregisterById = new Map<string, () => void>()
  return () => {
    const ids = new Set(entryIds(originOf(row)))
    for (const [id, unregister] of unregisterById) {
      if (ids.has(id)) continue
      unregisterById.delete(id)
      unregister()
    }
    for (const id of ids) {
      if (unregisterById.has(id)) continue
      unregisterById.set(id, register(scope, providerOf(row, `verified:${id}`, { by: 'engine', id })))
    }
  }
}

export function apply(ctx: Context, config: unknown): void {
  let updateProviders: (() => void) | undefined
  const row = joinBundle(ctx, name, config, () => updateProviders?.())

  ctx.inject(['web'], (scope) => {
    register(scope, providerOf(row, 'verified', { by: 'order' }))
    updateProviders = engineProviders(scope, row)
    updateProviders()
    scope.effect(() => () => {
      updateProviders = undefined
    })
  })

  serveApis(ctx, row, [...CONVERSATION_APIS, SETTINGS_API])
  watchSearchCalls(ctx, row.host)
  watchTurns(ctx, row)
  // Each in a scope of its own: where a host lacks the service, or its method throws, search goes on without it.
  ctx.inject(['tools'], (scope) => offerReadTool(scope, row))
  ctx.inject(['commands'], (scope) => offerCheckCommand(scope, row))
}
