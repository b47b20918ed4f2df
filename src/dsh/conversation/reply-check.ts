// Checks a turn's final reply against the pages of its conversation, marks it, and sends the agent back once.
import { CONVERSATION_WORDS } from '../../messages/conversation.ts'
import type { Addresses } from '../../replies/addresses.ts'
import { correctionText, faultsOf, unfoundedLinksOf } from '../../replies/correction.ts'
import { timeLimitOf } from '../../replies/time-limit.ts'
import type { Settings } from '../../search/types.ts'
import type { Check } from '../../types/check.ts'
import type { Document } from '../../types/document.ts'
import { isProblem } from '../../types/finding.ts'
import type { Source } from '../../types/report.ts'
import { type Row, serviceOf } from '../bundle.ts'
import { senderIn } from '../host/sender.ts'
import { takesCorrections, textOf, wasCutOff } from '../host/session.ts'
import type { Agent, Message, Session } from '../host/types.ts'
import { chatOf, writerOf } from './chat.ts'
import { languageOf } from './language.ts'
import { saveMark } from './mark-store.ts'
import { markedLinksOf, markedSentencesOf } from './marked-links.ts'
import { pageSettingsOf } from './page-settings.ts'
import { withProgress } from './progress.ts'
import { type Mark, replyJobOf } from './protocol.ts'
import { replyDocumentOf } from './reply-document.ts'
import { turnOf } from './turn.ts'
import type { WebHistory } from './web-history.ts'

/** Bounds the size of a mark. */
const MAX_MARKED_LINKS = 200

/** A turn that is about to end. */
export interface EndingTurn {
  readonly agent: Agent
  readonly reply: Message
  readonly history: WebHistory
  /** Fires when the person presses Stop. What has been found by then is still marked. */
  readonly stop: AbortSignal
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
    source: { ...senderIn(session.header.version), form: 'notice', summary },
  }
}

async function checkOf(row: Row, document: Document, ending: EndingTurn, settings: Settings): Promise<Check> {
  const { session } = ending.agent
  const { addresses } = ending.history
  const writer = writerOf(session)
  const service = await serviceOf(row)
  return withProgress(replyJobOf(session.id), (onProgress) =>
    service.check(document, settings, {
      kind: 'reply',
      signal: row.signal,
      interrupt: ending.stop,
      timeoutMs: timeLimitOf(settings),
      held: turnOf(session).held,
      mayOpen: (url) => addresses.permissionInReply(url, settings.open),
      chat: chatOf(row.host, writer),
      writtenBy: writer?.model,
      amend: (source) => withSearchVerdict(source, addresses),
      onProgress,
    }),
  )
}

/** The faults for which the agent is to be sent back. */
async function faultsToCorrect(check: Check, { agent, history }: EndingTurn, settings: Settings): Promise<string[]> {
  const mode = settings.replies ?? (takesCorrections(agent.session) ? 'correct' : 'mark')
  // A reply that the token limit cut may end in half a link, and another try would be cut as well.
  if (mode !== 'correct' || wasCutOff(agent.session)) return []
  return [...faultsOf(check), ...(await unfoundedLinksOf(check, history.addresses))]
}

function markOf(check: Check, session: Session): Omit<Mark, 'corrected'> {
  const links = [...markedLinksOf(check, MAX_MARKED_LINKS).values()]
  const mentions = check.document.citations.length - check.totals.excluded
  return { links, omitted: mentions - links.length, writer: writerOf(session), ...markedSentencesOf(check) }
}

export async function checkReply(row: Row, ending: EndingTurn): Promise<void> {
  const { agent, reply, history, stop } = ending
  const turn = turnOf(agent.session)
  const settings = turn.settings ?? (await pageSettingsOf(row))
  if (settings.replies === 'off') return
  const wasSentBack = turn.rejected !== undefined
  const toCheck = await replyDocumentOf(textOf(reply.content), history, { wasSentBack, signal: row.signal })
  const asksModel = settings.claims.judge === 'auto' || settings.claims.judge === 'model'
  if (!toCheck || (toCheck.isSummary && !asksModel)) return

  const check = await checkOf(row, toCheck.document, ending, settings)
  const droppedCitations = turn.rejected && dropsCitations(check, turn.rejected)
  const hasFindings = toCheck.isSummary ? check.sentences.length > 0 : check.links.length > 0
  if (!hasFindings && !droppedCitations) return

  const faults = wasSentBack || toCheck.isSummary ? [] : await faultsToCorrect(check, ending, settings)
  if (faults.length > 0 && agent.steer && !stop.aborted) {
    turn.rejected = check.sentences.filter(isProblem).map(({ claim }) => claim.text)
    agent.steer(correctionOf(faults, agent.session, row))
  }
  // Also for a reply that was sent back: the row under it says why, and if the second try fails, it stays the last.
  await saveMark(reply.id, { ...markOf(check, agent.session), corrected: wasSentBack, droppedCitations })
}
