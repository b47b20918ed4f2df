// What we use of dsh, across its versions. Any service, method or event may be missing.
import type { CredentialProvider } from '@deepseek-ai/dsh-credentials'

export type Content = readonly { readonly type: string; readonly text?: string }[]

export interface Message {
  readonly id: string
  readonly role: 'user' | 'assistant'
  readonly content: Content
  readonly source: { readonly kind: string } & Readonly<Record<string, unknown>>
}

export interface SessionEvent {
  readonly type: string
  readonly data: Readonly<Record<string, unknown>>
}

export interface Session {
  readonly id: string
  readonly header: { readonly version?: number; readonly origin?: string; readonly parentSession?: string }
  /** The log. Later hosts give it through `snapshotEvents`. */
  readonly events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
}

export interface Agent {
  readonly session: Session
  steer?(message: Message): void
}

/** One call of a tool. */
export interface Execution {
  readonly callId: string
  readonly name: string
  readonly arguments: unknown
  readonly agent?: Agent
  /** Present for a call that a program made in Code Mode. */
  readonly parent?: unknown
  readonly signal: AbortSignal
}

export interface ExecutionResult {
  readonly isError: boolean
  readonly value?: unknown
  readonly content: Content
  readonly meta?: unknown
}

export interface Decision {
  readonly kind: string
  readonly content?: Content
  readonly value?: unknown
}

export interface ModelChoice {
  readonly provider: string
  readonly model: string
}

export interface StreamChunk {
  readonly type: string
  readonly text?: string
  readonly reason?: {
    readonly kind: string
    readonly failure?: { readonly code?: string; readonly status?: number; readonly providerRetryAfterMs?: number }
  }
  /** Cached tokens are not among `inputTokens`. */
  readonly usage?: Readonly<
    Partial<Record<'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens', number>>
  >
}

export interface CommandResult {
  readonly kind: 'success' | 'error'
  readonly text: string
}

export interface CommandCall {
  readonly commandId?: string
  readonly rawInput?: string
  readonly signal?: AbortSignal
}

export interface SettingsScope {
  get(): unknown
  watch(callback: () => void): () => void
}

export type SettingsOperation =
  | { readonly op: 'set'; readonly path: readonly string[]; readonly value: unknown }
  | { readonly op: 'unset'; readonly path: readonly string[] }

export interface Services {
  credentials: Pick<CredentialProvider, 'resolve' | 'describe' | 'set'>
  launchEnvironment: { get(name: string): { readonly value: string } | undefined }
  settings: {
    register(namespace: string, schema: unknown): Partial<SettingsScope> | undefined
    update(namespace: string, patch: object): Promise<void>
    mutate(namespace: string, operations: readonly SettingsOperation[]): Promise<void>
    describe(): readonly { readonly ns: string; readonly value: unknown }[]
    configure(presentation: { auto: boolean }, owner: unknown): (() => void) | undefined
    readonly writable: boolean
  }
  connection: {
    fetch: {
      register?(route: {
        path: string
        methods: readonly string[]
        requestBody: 'buffered'
        fetch(request: Request): Promise<Response>
      }): unknown
    }
    rpc: {
      handle?(
        channel: string,
        handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<unknown>,
        options: { authority: 'loopback' },
      ): unknown
    }
  }
  /** Both fields are private to the host. Later versions have only the second. */
  web: { readonly searchProviderId: string; readonly config: { readonly searchProvider?: unknown } }
  tools: {
    register(tool: object): unknown
    /** The method that sends `tools/post-execute`. */
    postExecute: unknown
    /** Later hosts have this, and send the event from a class that is out of reach. */
    setExecutor: unknown
  }
  sessions: { get(id: string): Session | undefined }
  llm: {
    stream(request: object): AsyncIterable<StreamChunk>
    resolveModelInfo(
      provider: string,
      model: string,
      signal: AbortSignal,
    ): Promise<{ readonly reasoning?: { readonly efforts: readonly { readonly id: string }[] } }>
  }
  agentDefaultModel: { currentSelection(): ModelChoice | undefined }
  commands: {
    register(command: {
      name: string
      description: string
      input: { hint: string }
      handler(call: CommandCall): Promise<CommandResult>
    }): (() => void) | undefined
  }
}

export interface Events {
  'tools/execute'(execution: Execution, next: () => Promise<ExecutionResult>): Promise<ExecutionResult>
  'tools/post-execute'(execution: Execution, result: ExecutionResult, next: () => Promise<Decision>): Promise<Decision>
  'session/event'(session: Session, event: SessionEvent): void
  'agent/turn-stopping'(stopping: { readonly agent: Agent; readonly signal: AbortSignal }): Promise<void>
}
