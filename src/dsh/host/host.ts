// One face for every version of dsh. It tells a plugin no version number, so each difference is told by what is there.
import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { CredentialProvider } from '@deepseek-ai/dsh-credentials'
import * as web from '@deepseek-ai/dsh-web'
import type Schema from '@deepseek-ai/schemastery'
import { isRecord, valueAt } from '../../config/values.ts'
import type { Events, Services, SettingsOperation } from './types.ts'

type KeyName = Parameters<CredentialProvider['resolve']>[0]

/** From dsh 0.1.7 only volatile fields can be edited. The host's own schemas show whether it knows of those. */
const HAS_VOLATILE_FIELDS = 'volatile' in ((web as { default?: { Config?: object } }).default?.Config ?? {})

export function asEditable(field: Schema): Schema {
  return HAS_VOLATILE_FIELDS && 'volatile' in field ? (field as Schema & { volatile(): Schema }).volatile() : field
}

/** A volatile field arrives as an object with `get()`. */
export function unwrap(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unwrap)
  if (typeof value !== 'object' || value === null) return value
  if ('get' in value && typeof value.get === 'function') return unwrap(value.get())
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, unwrap(each)]))
}

/** Looked up at each use, since dsh restarts its services. What is registered through it ends with `scope`. */
export function service<Name extends keyof Services>(scope: Context, name: Name): Partial<Services[Name]> | undefined {
  return (scope as unknown as { get(name: string): Partial<Services[Name]> | undefined }).get(name)
}

/** A host that lacks the event never calls the listener. */
export function listen<Name extends keyof Events>(scope: Context, name: Name, listener: Events[Name]): void {
  scope.on(name as never, listener as never)
}

function operationsFor(before: unknown, after: unknown): SettingsOperation[] {
  const old = isRecord(before) ? before : {}
  const next = isRecord(after) ? after : {}
  return Object.keys({ ...old, ...next })
    .filter((name) => !isDeepStrictEqual(old[name], next[name]))
    .map((name) => (name in next ? { op: 'set', path: [name], value: next[name] } : { op: 'unset', path: [name] }))
}

/** There is one for each dsh. */
export class Host {
  readonly #root: Context

  constructor(root: Context) {
    this.#root = root
  }

  service<Name extends keyof Services>(name: Name): Partial<Services[Name]> | undefined {
    return service(this.#root, name)
  }

  /** Whether `tools/post-execute` is sent, in which the text of a tool's result can be replaced. */
  get canReplaceToolText(): boolean {
    const tools = this.service('tools')
    return tools?.postExecute !== undefined || tools?.setExecutor !== undefined
  }

  /** The id of the provider that serves `web_search`, where the host lets that be seen. */
  get searchProvider(): string | undefined {
    const { searchProviderId, config } = this.service('web') ?? {}
    if (searchProviderId) return searchProviderId
    const described = (): unknown => {
      const sections = this.service('settings')?.describe?.()
      return valueAt(sections?.find(({ ns }) => ns === 'web')?.value, ['searchProvider'])
    }
    const id = unwrap(config?.searchProvider) ?? described() ?? this.variable('DSH_WEB_SEARCH_PROVIDER')
    return typeof id === 'string' ? id.trim() || undefined : undefined
  }

  /** The folder of the running profile, where the host lets that be seen. */
  get profileFolder(): string | undefined {
    const { baseUrl } = this.#root as { baseUrl?: string }
    return baseUrl?.startsWith('file:') ? fileURLToPath(baseUrl) : undefined
  }

  variable(name: string): string | undefined {
    const launch = this.service('launchEnvironment')
    return launch?.get ? launch.get(name)?.value : process.env[name]
  }

  /** Resolved anew each time, so a rotated key needs no restart. */
  async key(name: string): Promise<string | undefined> {
    return (await this.service('credentials')?.resolve?.(name as KeyName))?.value ?? this.variable(name)
  }

  async describeKey(name: string): Promise<{ readonly source?: string; readonly writable?: boolean }> {
    return (await this.service('credentials')?.describe?.(name as KeyName)) ?? {}
  }

  /** False where the host has no store or refuses. Its error is not passed on, since it could quote the key. */
  async storeKey(name: string, value: string): Promise<boolean> {
    const credentials = this.service('credentials')
    if (!credentials?.set) return false
    try {
      await credentials.set(name as KeyName, value)
      return true
    } catch {
      return false
    }
  }

  get canSave(): boolean {
    const settings = this.service('settings')
    return settings?.update !== undefined && settings.writable !== false
  }

  /** Saves a row's settings. False where the host has no way to. Rejects with the host's reason where it refuses. */
  async saveSection(id: string, before: unknown, after: unknown): Promise<boolean> {
    const operations = operationsFor(before, after)
    if (operations.length === 0) return true
    const settings = this.service('settings')
    if (!settings?.update || !this.canSave) return false
    // From dsh 0.1.7 there is no section of our own: the changed values are merged into the profile's patch.
    if (before === undefined || !settings.mutate) await settings.update(id, isRecord(after) ? after : {})
    else await settings.mutate(id, operations)
    return true
  }
}
