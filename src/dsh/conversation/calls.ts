// Ties a search to the call of `web_search` that asked for it, and stores with that call what its card shows.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import { isRecord } from '../../config/values.ts'
import { type Host, listen } from '../host/host.ts'
import type { Content, Execution, ExecutionResult } from '../host/types.ts'
import { answerWithRecord, metaWithRecord, withoutRecord } from '../stored/record.ts'
import type { StoredFailure, StoredSearch } from '../stored/types.ts'

/** A call of `web_search` that is under way. dsh asks the provider once for each of its queries. */
export interface SearchCall {
  readonly execution: Execution
  /** By query. A query is entered as it starts, which keeps the agent's order. */
  readonly searches: Map<string, StoredSearch | undefined>
  /** The first failure, for which dsh discards the other queries' results. */
  failure?: StoredFailure
  failedQuery?: string
}

const current = new AsyncLocalStorage<SearchCall>()

/** The call that the running search belongs to. There is none where another plugin asks `ctx.web` by itself. */
export function currentCall(): SearchCall | undefined {
  return current.getStore()
}

/** The result with our record in it, or nothing where another provider made it. */
function withRecord(result: ExecutionResult, call: SearchCall): ExecutionResult | undefined {
  if (result.isError) {
    const failedQuery = call.searches.size > 1 ? call.failedQuery : undefined
    return call.failure && { ...result, meta: metaWithRecord({ searches: [], failure: call.failure, failedQuery }) }
  }
  const searches = [...call.searches.values()].filter((search) => search !== undefined)
  const { value } = result
  if (searches.length === 0 || !isRecord(value) || !Array.isArray(value.sources)) return undefined
  const found = new Set(searches.flatMap(({ sources }) => sources.map(({ url }) => url)))
  const cutTo = value.sources.length < found.size ? value.sources.length : undefined
  const content = answerWithRecord(String(value.content ?? ''), { searches, cutTo })
  return { ...result, value: { ...value, content } }
}

/**
 * dsh makes both the agent's text and the stored `meta` from one value. So the record is added to that value, and
 * in the next step of the call the agent's text is put back as it was. The agent never reads the record.
 */
export function watchSearchCalls(ctx: Context, host: Host): void {
  const agentTexts = new WeakMap<Execution, Content>()

  listen(ctx, 'tools/execute', async (execution, next) => {
    if (execution.name !== 'web_search') return next()
    const call: SearchCall = { execution, searches: new Map() }
    const result = await current.run(call, next)
    // A program in Code Mode gets the value itself, and nothing of its call is stored but the text.
    if (execution.parent !== undefined) return result
    // A failure's record goes into `meta`, and leaves the agent's text as it is.
    const recorded = result.isError || host.canReplaceToolText ? withRecord(result, call) : undefined
    if (recorded && !result.isError) agentTexts.set(execution, result.content)
    return recorded ?? result
  })

  listen(ctx, 'tools/post-execute', async (execution, result, next) => {
    const decision = await next()
    const agentText = agentTexts.get(execution)
    if (agentText === undefined || result.isError || decision.kind !== 'accept' || 'value' in decision) return decision
    // Another plugin may have rewritten the text, with the record still in it.
    const content = decision.content?.map((block) =>
      block.text ? { ...block, text: withoutRecord(block.text) } : block,
    )
    return { ...decision, content: content ?? agentText }
  })
}
