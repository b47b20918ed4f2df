// Checks a turn's final reply against the pages that its searches read, marks it, and sends the agent back once.
import { CONVERSATION_WORDS } from '../../messages/conversation.ts'
import type { Settings } from '../../search/types.ts'
import type { Check } from '../../types/check.ts'
import { isProblem } from '../../types/finding.ts'
import { REPLY_JUDGE_MS } from '../../types/limits.ts'
import type { Reason } from '../../types/reason.ts'
import type { Source } from '../../types/report.ts'
import { type Row, serviceOf } from '../bundle.ts'
import { eventsOf, lastReplyOf, senderIn, takesCorrections, textOf } from '../host/session.ts'
import type { Agent, Message, Session, StreamChunk } from '../host/types.ts'
import { type Addresses, addressesOf } from './addresses.ts'
import { chatOf, writerOf } from './chat.ts'
import { correctionText, faultsOf } from './correction.ts'
import { languageOf } from './language.ts'
import { saveMark } from './mark-store.ts'
import { markedLinksOf, markedSentencesOf } from './marked-links.ts'
import { permissionFor } from './permission.ts'
import type { Turn } from './turn.ts'

/** The person is waiting for the turn to end. What is not checked by then is marked `unchecked`. */
const TIME_LIMIT_MS = 10_000
/** Bounds the size of a mark. */
const MAX_MARKED_LINKS = 200

export function timeLimitOf(settings: Settings): number {
  const { judge } = settings.claims
  return judge === 'auto' || judge === 'model' ? REPLY_JUDGE_MS : TIME_LIMIT_MS
}

function permission(url: URL, addresses: Addresses, turn: Turn, settings: Settings): true | Reason {
  const off = { code: 'verification-off' } as const
  if (addresses.found(url.href)?.unopened) return off
  const answer = permissionFor(url, addresses, settings.open)
  return answer === true && !turn.opensPages ? off : answer
}

/**
 * A search may have found that a page is not the one that its engine named. A reply that links to it under other
 * words, such as "source", has nothing to compare. So the mismatch stands unless the page speaks of the sentence.
 */
function withSearchVerdict(source: Source, addresses: Addresses): Source {
  const searched = addresses.found(source.citedUrl)?.source
  if (source.status !== 'live' || searched?.reasonCode !== 'other-title') return source
  if (source.claims?.some(({ evidence, support }) => evidence && support !== 'unsupported')) return source
  const { status, reason, reasonCode, citedTitle } = searched
  return { ...source, status, reason, reasonCode, reasonValues: undefined, citedTitle }
}

/** A reply that the token limit cut may end in half a link, and another try would be cut as well. */
function wasCutOff(session: Session): boolean {
  const chunks = eventsOf(session).findLast(({ type }) => type === 'assistant/chunk')
  return (chunks?.data.chunk as StreamChunk | undefined)?.reason?.kind === 'max-tokens'
}

/** The easy way out of a correction: the sentence stays, and its link goes. */
function dropsCitations({ document, links }: Check, rejected: readonly string[]): boolean {
  const uncited = document.sentences.filter(({ cited }) => cited === 'not')
  return uncited.some(({ text }) => links.length === 0 || rejected.includes(text))
}

function correctionOf(faults: readonly string[], session: Session, row: Row): Message {
  const summary = CONVERSATION_WORDS[languageOf(row)].sentBack(faults.length)
  return {
    id: crypto.randomUUID(),
    role: 'user',
    content: [{ type: 'text', text: correctionText(faults) }],
    source: { ...senderIn(session), form: 'notice', summary },
  }
}

export async function checkReply(
  row: Row,
  agent: Agent,
  turn: Turn,
  settings: Settings,
  signal: AbortSignal,
): Promise<void> {
  const { session } = agent
  const reply = lastReplyOf(session)
  // A tool may end a turn, and the text before its call is no answer.
  if (!reply || reply.content.some(({ type }) => type === 'tool-call')) return

  const addresses = addressesOf(row.host, session)
  const writer = writerOf(session)
  const service = await serviceOf(row)
  const check = await service.checkText(textOf(reply.content), settings, {
    kind: 'reply',
    signal,
    timeoutMs: timeLimitOf(settings),
    held: turn.held,
    mayOpen: (url) => permission(url, addresses, turn, settings),
    chat: chatOf(row.host, writer),
    writtenBy: writer?.model,
    amend: (source) => withSearchVerdict(source, addresses),
  })
  const corrected = turn.rejected !== undefined
  const droppedCitations = turn.rejected && dropsCitations(check, turn.rejected)
  if (check.links.length === 0 && !droppedCitations) return

  const mode = settings.replies ?? (takesCorrections(session) ? 'correct' : 'mark')
  if (mode === 'correct' && !corrected && agent.steer && !wasCutOff(session)) {
    const faults = await faultsOf(check, addresses)
    signal.throwIfAborted()
    if (faults.length > 0) {
      turn.rejected = check.sentences.filter(isProblem).map(({ claim }) => claim.text)
      agent.steer(correctionOf(faults, session, row))
    }
  }
  // Also for a reply that was sent back: if the second try fails or is stopped, this one stays the last.
  const links = [...markedLinksOf(check, MAX_MARKED_LINKS).values()]
  const mentions = check.document.citations.length - check.totals.excluded
  const omitted = mentions - links.length
  await saveMark(reply.id, { links, omitted, corrected, droppedCitations, writer, ...markedSentencesOf(check) })
}
