import { ZodError } from 'zod'
import { clock } from '../async/clock.ts'
import { takeTurn } from '../async/pace.ts'
import { NetworkError, redirectOf, retryAfterMs, send } from '../fetch/net/http.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import { PACKAGE_NAME, VERSION } from '../package.ts'
import { redact, secretsOf } from '../text/redact.ts'
import { draftOf } from './draft.ts'
import { EngineError } from './errors.ts'
import { VisibleText } from './markup.ts'
import { readReply } from './reply.ts'
import { isSendableKey } from './request.ts'
import { SPECS } from './specs.ts'
import type { Assembly, Call, Draft, Protocol, RawDraft, Watch, WireRequest } from './types.ts'

/** Each round of a paused turn is billed with all the earlier ones as its input. */
const MAX_ROUNDS = 4

/** One engine request, as the request log keeps it. */
export interface RequestRecord {
  readonly time: string
  readonly engine: string
  readonly endpoint: string
  readonly apiVersion?: string
  readonly body: object
  /** `ok`, `aborted`, or the kind of error. */
  readonly outcome: string
  readonly ms: number
}

export interface Asking {
  readonly proxies: Proxies
  readonly signal: AbortSignal
  readonly watch: Watch & { accepted(): void }
  readonly onRequest?: (record: RequestRecord) => void
}

/** One question to an engine, through as many requests as it pauses for. */
class Exchange {
  readonly #call: Call
  readonly #protocol: Protocol
  readonly #asking: Asking
  readonly #began = clock.now()
  readonly #replies: unknown[] = []

  constructor(call: Call, protocol: Protocol, asking: Asking) {
    this.#call = call
    this.#protocol = protocol
    this.#asking = asking
  }

  /** Sends one request and logs it. Gives the draft, or nothing where the engine paused and wants another. */
  async round(): Promise<Draft | undefined> {
    const { signal, watch, onRequest } = this.#asking
    const request = this.#protocol.request(this.#call, this.#replies)
    const assembly = this.#protocol.assemble?.(withoutHiddenText(watch))
    const started = new Date()
    let outcome = 'ok'
    try {
      const reply = await fetchReply(request, this.#protocol, assembly, this.#asking)
      this.#replies.push(reply)
      if (this.#protocol.unfinished?.(reply) && this.#replies.length < MAX_ROUNDS) return undefined
      await takeTurn()
      return draftOf(this.#read(), request, this.#call)
    } catch (thrown) {
      if (signal.aborted) {
        outcome = 'aborted'
        return this.#draftSoFar(request, assembly)
      }
      const error = asEngineError(thrown, this.#call)
      outcome = error.kind
      throw error
    } finally {
      onRequest?.(redact(recordOf(request, this.#call, started, outcome), secretsOf(this.#call.engine)))
    }
  }

  #read(): RawDraft {
    return this.#protocol.read(this.#protocol.join?.(this.#replies) ?? this.#replies[0])
  }

  /** What had arrived when time ran out. Where that is nothing usable, the failure is the time-out. */
  #draftSoFar(request: WireRequest, assembly: Assembly | undefined): Draft {
    try {
      if (assembly) this.#replies.push(assembly.reply())
      return draftOf({ ...this.#read(), stop: { why: 'unfinished' } }, request, this.#call)
    } catch {
      throw new EngineError({ code: 'timeout', ms: Math.round(clock.now() - this.#began) })
    }
  }
}

/** Asks an engine once. When the signal fires in mid-reply, it gives what has arrived. Throws an `EngineError`. */
export async function ask(call: Call, asking: Asking): Promise<Draft> {
  checkKey(call)
  const exchange = new Exchange(call, await SPECS[call.engine.spec].load(), asking)
  let draft: Draft | undefined
  while (!draft) draft = await exchange.round()
  return draft
}

/** A URL in a model's reasoning is no citation, and must not be opened while the answer streams. */
function withoutHiddenText(watch: Watch): Watch {
  const visible = new VisibleText()
  return { ...watch, text: (delta) => watch.text(visible.push(delta)) }
}

function checkKey({ engine, key }: Call): void {
  if (!key && SPECS[engine.spec].key === 'required') throw new EngineError({ code: 'no-key' })
  if (!isSendableKey(key)) throw new EngineError({ code: 'malformed-key' })
}

function fetchReply(
  { url, headers, body }: WireRequest,
  protocol: Protocol,
  assembly: Assembly | undefined,
  { proxies, signal, watch }: Asking,
): Promise<unknown> {
  const allHeaders = {
    'user-agent': `${PACKAGE_NAME}/${VERSION}`,
    'accept': 'application/json, text/event-stream',
    ...(body && { 'content-type': 'application/json' }),
    ...headers,
  }
  return send({ url, headers: allHeaders, body: body && JSON.stringify(body), proxies, signal }, (response, chunks) => {
    const { status } = response
    if (status >= 300 && status < 400) {
      const target = redirectOf(response, url)
      throw new EngineError({ code: 'redirected', status, said: target && target.origin + target.pathname })
    }
    if (response.ok) watch.accepted()
    return readReply(chunks, { status, retryAfterMs: retryAfterMs(response) }, protocol, assembly)
  })
}

function asEngineError(error: unknown, { engine }: Call): EngineError {
  if (error instanceof EngineError) return error
  if (error instanceof NetworkError) {
    return new EngineError({ code: 'network', host: new URL(engine.baseURL).host, fault: error.fault })
  }
  // A schema's complaint lists every field, and helps nobody.
  const said = error instanceof Error && !(error instanceof ZodError) ? error.message : undefined
  return new EngineError({ code: 'other-protocol', spec: engine.spec, said })
}

function recordOf(
  { url, headers, body }: WireRequest,
  { engine }: Call,
  started: Date,
  outcome: string,
): RequestRecord {
  // The base URL's own parameters stay out: some gateways take their key there.
  const baseParameters = new URL(engine.baseURL).searchParams
  const addedParameters = [...url.searchParams].filter(([name]) => !baseParameters.has(name))
  return {
    time: started.toISOString(),
    engine: engine.id,
    endpoint: url.origin + url.pathname,
    apiVersion: headers['anthropic-version'] ?? /\/(v\d\w*)\//.exec(url.pathname)?.[1],
    body: body ?? Object.fromEntries(addedParameters),
    outcome,
    ms: Date.now() - started.getTime(),
  }
}
