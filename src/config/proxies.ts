import type { Proxies } from '../fetch/net/proxy.ts'
import { proxy } from './formats.ts'
import type { Origin } from './origin.ts'
import { ConfigError } from './problems.ts'

/** The setting `proxy` where there is one, else the usual variables, whose lower-case names win as they do in curl. */
export function proxiesOf(setting: string | undefined, origin: Pick<Origin, 'variable'>): Proxies {
  const variable = (name: string): string | undefined =>
    origin.variable(name.toLowerCase())?.trim() || origin.variable(name)?.trim() || undefined
  const address = (name: string): string | undefined => {
    const typed = variable(name)
    const url = typed && proxy(typed)
    if (typeof url === 'object') throw new ConfigError([{ ...url, row: '', path: [name] }])
    return url
  }
  const bypass = (variable('NO_PROXY') ?? '').split(/[\s,]+/).filter(Boolean)
  if (setting) return { http: setting, https: setting, bypass }
  const http = address('HTTP_PROXY')
  // It is often set for other programs, so one that we cannot use is passed over, as dsh does.
  const all = proxy(variable('ALL_PROXY') ?? '')
  const forBoth = typeof all === 'string' ? all : undefined
  return { http: http ?? forBoth, https: address('HTTPS_PROXY') ?? forBoth ?? http, bypass }
}
