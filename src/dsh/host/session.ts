// Reads a conversation's log, and knows how its versions differ. One dsh can hold logs of several versions.
import { isRecord } from '../../config/values.ts'
import { PACKAGE_NAME } from '../../package.ts'
import type { Message, Session, SessionEvent } from './types.ts'

/** The version of the log on which a correction has been seen to load again after a restart. */
const TRIED_LOG_VERSION = 0
/** From this version of the log, a plugin's message names the plugin in its `kind`. Before it, that breaks the log. */
const FIRST_LOG_WITH_PLUGIN_KINDS = 4

export function takesCorrections(session: Session): boolean {
  return session.header.version === TRIED_LOG_VERSION
}

/** The `source` of a message of ours. */
export function senderIn(session: Session): Message['source'] {
  const namesPlugin = (session.header.version ?? 0) >= FIRST_LOG_WITH_PLUGIN_KINDS
  return namesPlugin ? { kind: `plugin:${PACKAGE_NAME}` } : { kind: 'plugin', plugin: PACKAGE_NAME }
}

export function eventsOf(session: Session): readonly SessionEvent[] {
  return session.snapshotEvents?.() ?? session.events ?? []
}

/** The agent's latest message in a conversation. */
export function lastReplyOf(session: Session): Message | undefined {
  const event = eventsOf(session).findLast(({ type }) => type === 'assistant/message')
  return event?.data.message as Message | undefined
}

/** The text of a message's blocks, without reasoning. A tool's result nests its blocks one level deeper. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return ''
  const texts = content.filter(isRecord).map((block) => (block.type === 'text' ? block.text : textOf(block.content)))
  return texts.filter(Boolean).join('\n')
}
