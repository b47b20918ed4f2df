import type { Context } from '@deepseek-ai/cordis'
import type Schema from '@deepseek-ai/schemastery'
import { joinBundle } from './bundle.ts'
import { providerOf } from './provider.ts'
import { register } from './register.ts'
import { rowSchema } from './row-schema.ts'

export const name = 'web-search-bocha'
export const Config: Schema = rowSchema(name)

export function apply(ctx: Context, config: unknown): void {
  const row = joinBundle(ctx, name, config)
  ctx.inject(['web'], (scope) => void register(scope, providerOf(row, 'bocha', { by: 'row', id: 'bocha' })))
}
