// The row between a rejected reply and the new one. The host's own would open into the agent's English prompt.
import type { ComponentType, ReactElement } from 'react'
import { isOurs } from '../../dsh/host/sender.ts'
import type { Message } from '../../dsh/host/types.ts'
import { isProblem } from '../../types/finding.ts'
import { useLanguage } from '../language.ts'
import { type ConversationProps, useNodes } from './conversation.ts'
import { EntryList, tagsOf, useMark } from './mark-entries.tsx'
import { Row } from './row.tsx'
import { useWords } from './text.ts'

/** What the host gives the view of a message that a plugin has put into the conversation. */
export interface NoticeProps extends ConversationProps {
  readonly node: { readonly data: { readonly seq: number; readonly source?: Message['source'] } }
}

/** Where the rejected reply's mark cannot be had, the summary that was stored with the correction says why. */
function SentBackRow(props: NoticeProps): ReactElement {
  const words = useWords()
  const language = useLanguage()
  const { seq, source } = props.node.data
  const rejectedId = useNodes(
    props,
    (nodes) => nodes.findLast((node) => node.kind === 'assistant' && (node.seq ?? 0) < seq)?.messageId,
  )
  const [mark] = useMark(rejectedId)
  const problems = mark?.entries.filter(isProblem) ?? []
  return (
    <div className="wsv-sent-back">
      <Row
        icon="checklist"
        title={words.sentBack}
        summary={problems.length > 0 ? '' : String(source?.summary ?? '')}
        tags={tagsOf(mark?.counts.filter(isProblem) ?? [], language)}
        state="error"
      >
        {problems.length > 0 && (
          <div className="wsv-verdicts">
            <p>{words.sentBackWhy}</p>
            <EntryList entries={problems} />
          </div>
        )}
      </Row>
    </div>
  )
}

/** The host's view of notices, with our row for our own. */
export function withSentBackRow(HostView: ComponentType<NoticeProps>): ComponentType<NoticeProps> {
  return function Notice(props: NoticeProps): ReactElement {
    const { source } = props.node.data
    return source && isOurs(source) ? <SentBackRow {...props} /> : <HostView {...props} />
  }
}
