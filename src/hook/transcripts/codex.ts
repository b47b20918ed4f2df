import { isRecord, valueAt } from '../../config/values.ts'
import { type Conversation, type LineReader, recordsIn, stringsIn } from './conversation.ts'

/** Codex does not log the hits of its own search. It logs the pages that it opened, and those that a reply cites. */
export function codexReader(conversation: Conversation): LineReader {
  const queries: string[] = []

  function readItem(item: Record<string, unknown>): void {
    if (item.type === 'UserMessage') conversation.addUserMessage(item.content)
    if (item.type === 'McpToolCall' && item.status === 'completed' && !valueAt(item, ['result', 'isError']))
      conversation.addToolCall({ name: item.tool, args: item.arguments, result: item.result })
    if (item.type !== 'WebSearch') return
    const opened = valueAt(item, ['action', 'url'])
    if (typeof opened === 'string') conversation.addresses.addRead(opened)
    else queries.push(...stringsIn(item.action))
  }

  return ({ type, payload }) => {
    if (!isRecord(payload)) return
    if (type === 'event_msg' && payload.type === 'item_completed' && isRecord(payload.item)) readItem(payload.item)
    if (type === 'response_item' && payload.role === 'assistant') {
      const citations = recordsIn(payload.content).flatMap(({ annotations }) => recordsIn(annotations))
      conversation.addresses.addSearch({ queries, text: citations.flatMap(({ url }) => stringsIn(url)).join('\n') })
    }
  }
}
