// Reads a conversation's log, and knows how its versions differ. One dsh can hold logs of several versions.
import { isRecord } from '../../config/values.ts'
import type { Message, Session, SessionEvent, StreamChunk } from './types.ts'

/** A message that the log does not accept fails the turn. Version 0 has been run, and 4 was read in dsh's source. */
const LOGS_THAT_TAKE_CORRECTIONS: readonly unknown[] = [0, 4]

/** For a host that gives no access to its log: the events that have been heard since it started. */
const heardEvents = new WeakMap<Session, SessionEvent[]>()

export function takesCorrections(session: Session): boolean {
  return LOGS_THAT_TAKE_CORRECTIONS.includes(session.header.version)
}

/** `snapshotEvents` is deprecated, and has no successor. Where it has gone, the events are kept as they happen. */
export function keepEvent(session: Session, event: SessionEvent): void {
  if (session.snapshotEvents || 'events' in session) return
  const events = heardEvents.get(session) ?? []
  events.push(event)
  heardEvents.set(session, events)
}

export function eventsOf(session: Session): readonly SessionEvent[] {
  return session.snapshotEvents?.() ?? session.events ?? heardEvents.get(session) ?? []
}

export function eventsOfTurn(session: Session): readonly SessionEvent[] {
  const events = eventsOf(session)
  return events.slice(events.findLastIndex(({ type }) => type === 'turn/start') + 1)
}

/** A finished call that a program made in Code Mode. Later hosts have the second name. */
export function isCodeModeCall({ type }: SessionEvent): boolean {
  return type === 'tool/code-dispatch' || type === 'tool/ptc-dispatch'
}

/** Whether the token limit cut the latest reply. Its chunks are events, or on later hosts the reply's `stream`. */
export function wasCutOff(session: Session): boolean {
  const records = eventsOfTurn(session).flatMap(({ type, data }): SessionEvent['data'][] => {
    if (type === 'assistant/chunk') return [data]
    return type === 'assistant/message' && Array.isArray(data.stream) ? data.stream.filter(isRecord) : []
  })
  const chunks = records.map(({ chunk }) => chunk as StreamChunk | undefined)
  return chunks.findLast((chunk) => chunk?.type === 'finish')?.reason?.kind === 'max-tokens'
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
