// Sends the model judge's requests: few at once, again after a temporary error, and with a count of what they cost.
import pLimit from 'p-limit'
import { abortable, scoped } from '../../async/cancel.ts'
import { clock } from '../../async/clock.ts'
import { weight } from '../../text/words.ts'
import { type Chat, type ChatReply, type ChatRequest, JudgeError, type JudgeFailure } from '../../types/chat.ts'

/** For the whole process, so that a hundred files do not run into a vendor's rate limit. */
const limited = pLimit(4)
const MAX_ATTEMPTS = 3
/** Before a retry that the vendor gave no wait for. It doubles each time. */
const BACKOFF_MS = 1000
const MAX_WAIT_MS = 60_000
/** A model that thinks, or one on the user's own machine, can take minutes. */
const TIMEOUT_MS = 240_000

const TEMPORARY: ReadonlySet<JudgeFailure['code']> = new Set(['rate-limited', 'server-error', 'reply-cut', 'network'])
/** These are about one request. After any other failure, the document's further requests would fail too. */
const OF_ONE_REQUEST: ReadonlySet<JudgeFailure['code']> = new Set(['request-rejected', 'query-refused', 'context-cut'])

/** No tokeniser packs more Latin letters into a token. */
const MAX_WEIGHT_PER_TOKEN = 7
/** No server's context is smaller, so a lower count is not a real one. */
const MIN_CONTEXT_TOKENS = 2000

/** Ollama cuts a request to fit its context, and says so only by the number of tokens that it read. */
function wasCutToFit({ system, user }: ChatRequest, { inputTokens = 0 }: ChatReply): boolean {
  if (inputTokens < MIN_CONTEXT_TOKENS) return false
  const fillsContext = [inputTokens, inputTokens + 1].some((count) => Number.isInteger(Math.log2(count)))
  return fillsContext || weight(system + user) / inputTokens > MAX_WEIGHT_PER_TOKEN
}

function retryWaitMs(error: unknown, attempt: number): number | undefined {
  if (!(error instanceof JudgeError) || !TEMPORARY.has(error.failure.code) || attempt >= MAX_ATTEMPTS) return undefined
  const asked = 'retryAfterMs' in error.failure ? error.failure.retryAfterMs : undefined
  const waitMs = asked ?? BACKOFF_MS * 2 ** (attempt - 1)
  return waitMs <= MAX_WAIT_MS ? waitMs : undefined
}

/** The requests for one document. */
export class Requests {
  /** Retries included. */
  count = 0
  readonly replies: Omit<ChatReply, 'text'>[] = []
  readonly #chat: Chat
  #lastingError: JudgeError | undefined

  constructor(chat: Chat) {
    this.#chat = chat
  }

  /** Rejects with a `JudgeError`, or at once when the signal fires. */
  send(request: ChatRequest): Promise<ChatReply> {
    return abortable(
      limited(() => this.#sendWithRetries(request)),
      request.signal,
    )
  }

  /** It keeps its place while it waits, which slows all requests down under a rate limit. */
  async #sendWithRetries(request: ChatRequest): Promise<ChatReply> {
    for (let attempt = 1; ; attempt += 1) {
      if (this.#lastingError) throw this.#lastingError
      try {
        return await this.#sendOnce(request)
      } catch (error) {
        const waitMs = retryWaitMs(error, attempt)
        if (waitMs === undefined) throw this.#remembered(error)
        await clock.sleep(waitMs, request.signal)
      }
    }
  }

  async #sendOnce(request: ChatRequest): Promise<ChatReply> {
    const reply = await scoped(request.signal, TIMEOUT_MS, (signal) => {
      this.count += 1
      return abortable(this.#chat.send({ ...request, signal }), signal).catch((error: unknown) => {
        throw signal.aborted && !request.signal.aborted ? new JudgeError({ code: 'timeout', ms: TIMEOUT_MS }) : error
      })
    })
    const { text: _, ...counts } = reply
    this.replies.push(counts)
    if (wasCutToFit(request, reply)) throw new JudgeError({ code: 'context-cut', tokens: reply.inputTokens ?? 0 })
    return reply
  }

  #remembered(error: unknown): unknown {
    if (error instanceof JudgeError && !OF_ONE_REQUEST.has(error.failure.code)) this.#lastingError = error
    return error
  }
}
