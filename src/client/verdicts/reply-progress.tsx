import type { ReactElement } from 'react'
import { replyJobOf } from '../../dsh/conversation/protocol.ts'
import { describeStage } from '../../messages/labels.ts'
import { useLanguage } from '../language.ts'
import { StateDot } from '../settings/parts.tsx'
import { type ConversationNode, type DockProps, useNodes } from './conversation.ts'
import { usePolled, useServer } from './server.ts'
import { useWords } from './text.ts'

function endsWithReply(nodes: readonly ConversationNode[]): boolean {
  const last = nodes.at(-1)
  return last?.kind === 'assistant' && !last.blocks?.some(({ kind }) => kind === 'tool-call')
}

/** Says above the message box why a turn goes on after its reply. It asks only then, and never while the agent works. */
export function ReplyProgress(props: DockProps): ReactElement | null {
  const words = useWords()
  const language = useLanguage()
  const server = useServer()
  const isWaiting = useNodes(props, endsWithReply) && props.session?.running
  const job = isWaiting && props.sessionId ? replyJobOf(props.sessionId) : undefined
  const latest = usePolled(job, (each, signal) => server('progress', { job: each }, signal))?.at(-1)
  if (!latest) return null
  return (
    <p className="wsv-progress wsv-aside" role="status">
      <StateDot state="ongoing" />
      {words.checkingReply(describeStage(latest, language))}
    </p>
  )
}
