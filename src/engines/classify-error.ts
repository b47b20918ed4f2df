import { z } from 'zod'
import { codeOfStatus, ERROR_SIGNS, type ErrorCode, type ErrorSign, STATUSLESS_SIGNS } from './error-signs.ts'
import { EngineError } from './errors.ts'
import { list, maybe, number, text } from './shapes.ts'
import type { Protocol } from './types.ts'

/** The signs are looked for in this much of a message. */
const SEARCHED_CHARS = 1000

const code = z.union([z.string(), z.number()]).optional().catch(undefined)
/** The fields that vendors put into an error, all in one shape. */
const VendorError = z
  .object({
    code,
    type: text,
    status: code,
    message: text,
    msg: text,
    retry_after_seconds: number,
    reset_seconds: number,
    metadata: maybe({ raw: text, flagged_input: text }),
    details: list({ reason: text, retryDelay: text, violations: list({ quotaId: text, quotaValue: text }) }),
  })
  .catch({ details: [] })
type VendorError = z.output<typeof VendorError>

const Body = maybe({
  error: z.unknown().optional(),
  detail: z.unknown().optional(),
  log_id: text,
  type: text,
  code,
  success: z.unknown().optional(),
})

/** What the HTTP response said before its body. */
export interface ResponseHead {
  readonly status: number
  readonly retryAfterMs?: number
}

function errorStatus(value: unknown): number | undefined {
  const status = Number(value)
  return status >= 400 && status <= 599 ? status : undefined
}

/** The error's codes and its message as one text, in which signs are looked for. */
function wordsOf(error: VendorError, said: string | undefined): string {
  const reasons = error.details.map(({ reason }) => reason)
  const quotas = error.details
    .flatMap(({ violations }) => violations)
    .map(({ quotaId, quotaValue }) => `${quotaId} quotaValue=${quotaValue}`)
  return [error.code, error.type, error.status, ...reasons, ...quotas, said?.slice(0, SEARCHED_CHARS)].join(' ')
}

function codeOfWords(signs: readonly ErrorSign[], words: string): ErrorCode | undefined {
  return signs.find(({ pattern }) => pattern.test(words))?.code
}

function classify(error: VendorError, words: string, status: number | undefined): ErrorCode {
  // OpenRouter's moderation answers 403, and names the input that it flagged.
  if (error.metadata?.flagged_input !== undefined) return 'query-refused'
  const byWords = codeOfWords(ERROR_SIGNS, words)
  if (byWords) return byWords
  return status ? codeOfStatus(status) : (codeOfWords(STATUSLESS_SIGNS, words) ?? 'server-error')
}

function waitInBody(error: VendorError): number | undefined {
  const retryDelay = error.details.find((detail) => detail.retryDelay)?.retryDelay
  const seconds = error.retry_after_seconds ?? error.reset_seconds ?? Number.parseFloat(retryDelay ?? '')
  return seconds >= 0 ? seconds * 1000 : undefined
}

/** The error in a body or a stream event, whatever the HTTP status says. */
export function errorIn(value: unknown, head: ResponseHead, ownCode?: Protocol['errorCode']): EngineError | undefined {
  const body = Body.parse(value)
  const nested = body?.error || Body.parse(body?.detail)?.error
  const saysItFailed = body?.type === 'error' || body?.success === false || errorStatus(body?.code) !== undefined
  if (head.status < 400 && !nested && !saysItFailed) return undefined

  const error = VendorError.parse(typeof nested === 'object' ? nested : value)
  const messages = [nested, error.metadata?.raw, error.message, error.msg, body?.detail, value]
  const said = messages.find((message) => typeof message === 'string')
  const innerStatus = errorStatus(error.code) ?? errorStatus(error.status)
  const status = errorStatus(head.status) ?? innerStatus
  const retryAfterMs = head.retryAfterMs ?? waitInBody(error)
  const found =
    ownCode?.({ status, vendorCode: String(error.code ?? ''), retryAfterMs }) ??
    classify(error, wordsOf(error, said), status)
  return new EngineError({
    code: found,
    status: head.status,
    innerStatus: head.status < 400 ? innerStatus : undefined,
    // Tavily's notice tells the agent to go and pay, so it is not passed on.
    said: found === 'keyless-spent' ? undefined : said,
    logId: body?.log_id,
    retryAfterMs,
  })
}
