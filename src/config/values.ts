import type { Path } from '../types/config-problem.ts'

/** Settings by name, as YAML has them. */
export type Fields = Readonly<Record<string, unknown>>

/** A `!!js` expression in a file that we read. dsh would run it; we never do. */
export class Script {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Script)
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim())
}

export function valueAt(value: unknown, path: Path): unknown {
  let inner = value
  for (const step of path) {
    if (typeof inner !== 'object' || inner === null) return undefined
    inner = (inner as Record<string, unknown>)[step]
  }
  return inner
}

/** A copy with one value set. `undefined` deletes it, along with a group that this leaves empty. */
export function withValue(fields: unknown, path: Path, value: unknown): Fields {
  const [name = '', ...rest] = path
  const { [name]: old, ...others } = isRecord(fields) ? fields : {}
  const inner = rest.length > 0 ? withValue(old, rest, value) : value
  const isGone = inner === undefined || (isRecord(inner) && Object.keys(inner).length === 0)
  return isGone ? others : { ...(isRecord(fields) && fields), [name]: inner }
}

export function without(fields: Fields, names: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)))
}

/** As dsh lays a settings section over a row: objects merge, and anything else replaces. */
export function layered(under: unknown, over: unknown): unknown {
  if (!isRecord(under) || !isRecord(over)) return over ?? under
  const merged = Object.entries(over).map(([name, value]) => [name, layered(under[name], value)])
  return { ...under, ...Object.fromEntries(merged) }
}
