import { valueAt } from '../../config/values.ts'
import { type Conversation, type LineReader, recordsIn } from './conversation.ts'

/** A hook's message, a summary and a subagent's prompt are logged as the user's too. */
function isFromPerson(line: Record<string, unknown>): boolean {
  return !line.isMeta && !line.isCompactSummary && !line.isSidechain
}

/** Of its own search only the hits count, and not a model's text about them, which could repeat the query. */
function resultOf(name: unknown, block: Record<string, unknown>, line: Record<string, unknown>): unknown {
  const results = valueAt(line, ['toolUseResult', 'results'])
  return name === 'WebSearch' && results ? recordsIn(results) : block.content
}

export function claudeCodeReader(conversation: Conversation): LineReader {
  const calls = new Map<unknown, Record<string, unknown>>()
  return (line) => {
    if (line.type !== 'user' && line.type !== 'assistant') return
    const content = valueAt(line, ['message', 'content'])
    if (line.type === 'user' && isFromPerson(line)) conversation.addUserMessage(content)
    for (const block of recordsIn(content)) {
      if (block.type === 'tool_use') calls.set(block.id, block)
      const call = block.type === 'tool_result' && !block.is_error ? calls.get(block.tool_use_id) : undefined
      if (call)
        conversation.addToolCall({ name: call.name, args: call.input, result: resultOf(call.name, block, line) })
    }
  }
}
