import type { Context } from '@deepseek-ai/cordis'
import { PACKAGE_NAME } from '../../package.ts'
import { messageOf, oneLine } from '../../text/sanitize.ts'
import { mayHaveLink } from '../../text/urls.ts'
import type { Row } from '../bundle.ts'
import { listen } from '../host/host.ts'
import { eventsOfTurn, isCodeModeCall, keepEvent, lastReplyOf, textOf } from '../host/session.ts'
import { untilStopped } from '../host/stop.ts'
import type { Agent, Message, Session } from '../host/types.ts'
import { turns } from './turn.ts'

const WEB_TOOLS: readonly unknown[] = ['web_search', 'read_page', 'web_fetch']

/** A first look, which loads no code: most of dsh's turns are coding, and end here. */
function mayRestOnWeb(session: Session, reply: Message): boolean {
  const calls = eventsOfTurn(session).filter((event) => event.type === 'tool/call' || isCodeModeCall(event))
  return calls.some(({ data }) => WEB_TOOLS.includes(data.name)) || mayHaveLink(textOf(reply.content))
}

async function checkTurn(row: Row, agent: Agent, stop: AbortSignal): Promise<void> {
  const reply = lastReplyOf(agent.session)
  // A tool may end a turn, and the text before its call is no answer.
  if (!reply || reply.content.some(({ type }) => type === 'tool-call')) return
  // After a correction, a reply without links is still marked, since it may merely have dropped them.
  if (!turns.get(agent.session)?.rejected && !mayRestOnWeb(agent.session, reply)) return

  const history = (await import('./web-history.ts')).historyOf(row.host, agent.session)
  if (!history.turn.hasSearched && !history.addresses.hasPages) return
  const { checkReply } = await import('./reply-check.ts')
  await checkReply(row, { agent, reply, history, stop })
}

/** Checks the reply at the end of each turn that rests on the web, and then forgets the turn. */
export function watchTurns(ctx: Context, row: Row): void {
  listen(ctx, 'agent/turn-stopping', async ({ agent, signal }) => {
    try {
      await untilStopped(signal, 'The turn was stopped.', (stop) => checkTurn(row, agent, stop))
    } catch (error) {
      // A throw here would fail the turn. The reply stands, with no mark. The host's own logger prints nothing.
      if (signal.aborted || row.signal.aborted) return
      console.error(`${PACKAGE_NAME}: the check of a reply failed: ${oneLine(messageOf(error))}`)
    }
  })

  listen(ctx, 'session/event', (session, event) => {
    keepEvent(session, event)
    // Also at the start, since the row may have been restarting when the turn before ended.
    if (event.type === 'turn/end' || event.type === 'turn/start') turns.delete(session)
  })
}
