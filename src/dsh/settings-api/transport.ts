// Carries calls from our parts of dsh's web page to this process, by whichever way the host offers.
import type { Context } from '@deepseek-ai/cordis'
import type { ZodType } from 'zod'
import { anySignal } from '../../async/cancel.ts'
import { ConfigError } from '../../config/problems.ts'
import { isRecord } from '../../config/values.ts'
import { messageOf } from '../../text/sanitize.ts'
import type { Row } from '../bundle.ts'
import { service } from '../host/host.ts'
import { CHANNEL, type Envelope, PING, SHARED_CHANNEL } from './channel.ts'

/** For each endpoint of an interface: the schema of its payload, and the function that answers it. */
export type Handlers<Endpoints> = {
  readonly [Name in keyof Endpoints]: Endpoints[Name] extends (payload: infer Payload) => infer Answer
    ? readonly [ZodType<Payload>, (row: Row, payload: Payload, signal: AbortSignal) => Promise<Answer>]
    : never
}

type AnyHandler = readonly [ZodType, (row: Row, payload: never, signal: AbortSignal) => Promise<unknown>]

/** A group of endpoints. The names are known at the start; the code is loaded by the first call. */
export interface Api {
  readonly names: readonly string[]
  load(): Promise<Readonly<Record<string, AnyHandler>>>
}

type Answerer = (name: string, payload: unknown, signal?: AbortSignal) => Promise<Envelope<unknown>>

function answererOf(row: Row, apis: readonly Api[]): Answerer {
  return async (name, payload, caller) => {
    if (name === PING) return { answer: true }
    try {
      const handlers = await apis.find(({ names }) => names.includes(name))?.load()
      const handler = handlers?.[name]
      if (!handler) return { error: 'There is no such endpoint. Reload the page.', code: 'no-endpoint' }
      const [schema, handle] = handler
      const parsed = schema.safeParse(payload ?? {})
      if (!parsed.success)
        return { error: 'The request is malformed, or a value in it is too long.', code: 'malformed' }
      const signal = anySignal(caller, row.signal)
      return { answer: await handle(row, parsed.data as never, signal) }
    } catch (error) {
      return { error: messageOf(error), ...(error instanceof ConfigError && { problems: error.problems }) }
    }
  }
}

/** Answers one HTTP request in the envelope that the host's browser client sends and expects. */
async function respond(answer: Answerer, name: string, request: Request): Promise<Response> {
  const body: unknown = await request.json().catch(() => undefined)
  if (!isRecord(body) || body.type !== 'client-request') return new Response('Not an RPC request.', { status: 400 })
  const value = await answer(name, body.payload, request.signal)
  return Response.json({ type: 'server-response', rpcId: body.rpcId, result: { ok: true, value } })
}

/**
 * Call it once for the row: the host takes one handler for a channel. Each way has a scope of its own, so where the
 * host lacks one or throws, the other way and search itself go on.
 */
export function serveApis(ctx: Context, row: Row, apis: readonly Api[]): void {
  const answer = answererOf(row, apis)
  ctx.inject(['connection'], (scope) => {
    service(scope, 'connection')?.rpc?.handle?.(
      CHANNEL,
      async (name, payload, signal) => ({ ok: true, value: await answer(name, payload, signal) }),
      { authority: 'loopback' },
    )
  })
  // From dsh 0.1.5 `rpc.handle` throws for plugins, which get exact routes under the host's own channel instead.
  ctx.inject(['connection'], (scope) => {
    for (const name of [PING, ...apis.flatMap(({ names }) => names)]) {
      service(scope, 'connection')?.fetch?.register?.({
        path: `${SHARED_CHANNEL}${CHANNEL}/${name}`,
        methods: ['POST'],
        requestBody: 'buffered',
        fetch: (request) => respond(answer, name, request),
      })
    }
  })
}
