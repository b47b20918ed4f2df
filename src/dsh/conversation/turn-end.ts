import type { Context } from '@deepseek-ai/cordis'
import { PACKAGE_NAME } from '../../package.ts'
import { messageOf, oneLine } from '../../text/sanitize.ts'
import type { Row } from '../bundle.ts'
import { listen } from '../host/host.ts'
import { turns } from './turn.ts'

/** Checks the reply at the end of each turn that searched, and then forgets the turn. */
export function watchTurns(ctx: Context, row: Row): void {
  listen(ctx, 'agent/turn-stopping', async ({ agent, signal }) => {
    try {
      const turn = turns.get(agent.session)
      if (!turn?.settings || turn.settings.replies === 'off') return
      const { checkReply } = await import('./reply-check.ts')
      await checkReply(row, agent, turn, turn.settings, AbortSignal.any([signal, row.signal]))
    } catch (error) {
      // A throw here would fail the turn. The reply stands, with no mark. The host's own logger prints nothing.
      if (signal.aborted || row.signal.aborted) return
      console.error(`${PACKAGE_NAME}: the check of a reply failed: ${oneLine(messageOf(error))}`)
    }
  })

  listen(ctx, 'session/event', (session, event) => {
    // Also at the start, since the row may have been restarting when the turn before ended.
    if (event.type === 'turn/end' || event.type === 'turn/start') turns.delete(session)
  })
}
