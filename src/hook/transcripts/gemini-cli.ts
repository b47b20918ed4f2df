import { type Conversation, type LineReader, recordsIn, wordsOf } from './conversation.ts'

/** A message is logged again each time that it changes, as when one of its tool calls ends. */
export function geminiCliReader(conversation: Conversation): LineReader {
  const userMessages = new Set<unknown>()
  let isSubagent = false
  return (line) => {
    // A subagent's prompt is logged as the user's, though an agent wrote it.
    if (line.kind === 'subagent') isSubagent = true
    if (line.type === 'user' && line.id && !isSubagent && !userMessages.has(line.id)) {
      userMessages.add(line.id)
      conversation.addUserMessage(line.content, line.displayContent ?? line.content)
    }
    if (line.type !== 'gemini') return
    conversation.lastReply = wordsOf(line.content).join('')
    for (const { name, args, result, status } of recordsIn(line.toolCalls))
      if (status === 'success') conversation.addToolCall({ name, args, result })
  }
}
