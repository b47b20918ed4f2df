import type { Hooks, Settings } from '../search/types.ts'
import type { Row } from './bundle.ts'
import { chatOf, writerOf } from './conversation/chat.ts'
import type { Session } from './host/types.ts'
import { logRequest } from './request-log.ts'

/** What dsh adds to a search or a check: the request log, and the chat model of `session` for the model judge. */
export function hooksOf(row: Row, settings: Settings, signal: AbortSignal, session?: Session): Hooks {
  return { signal, onRequest: settings.log ? logRequest : undefined, chat: chatOf(row.host, writerOf(session)) }
}
