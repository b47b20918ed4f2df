import { z } from 'zod'
import { counted } from '../../text/sanitize.ts'
import type { Range } from '../../types/range.ts'
import type { ErrorCode } from '../error-signs.ts'
import { EngineError } from '../errors.ts'
import { type DomainLimits, domainsToSend } from '../query.ts'
import { bearer, dateHint, endpoint, isAt, prompt } from '../request.ts'
import { list, listOf, maybe, text } from '../shapes.ts'
import type { Call, Found, Protocol, RawDraft, Stop, WireRequest } from '../types.ts'
import { Results, Turn, TurnAssembly, Usage } from './anthropic-stream.ts'

/** Later versions of the tool are unknown to CLIProxyAPI, and may route results through code execution. */
const TOOL = 'web_search_20250305'
const BARE_DOMAIN = /^[\w-]+(\.[\w-]+)+$/
const ANTHROPIC_DOMAINS: DomainLimits = { include: 64, exclude: 64, neverBoth: true }
/** CLIProxyAPI forwards only the allowed domains. Whether DeepSeek takes either field is not known. */
const CLI_PROXY_DOMAINS: DomainLimits = { include: 64, exclude: 0 }
const NO_DOMAINS: DomainLimits = { include: 0, exclude: 0 }

const STOPS: ReadonlyMap<string | undefined, Stop['why']> = new Map([
  ['max_tokens', 'token-limit'],
  ['model_context_window_exceeded', 'token-limit'],
  ['refusal', 'refusal'],
  ['pause_turn', 'unfinished'],
])
/** Any other error of the search tool comes from the request. */
const TOOL_ERRORS: ReadonlyMap<string, ErrorCode> = new Map([
  ['too_many_requests', 'rate-limited'],
  ['unavailable', 'server-error'],
])

const Reply = z.object({
  content: listOf({
    type: text,
    text,
    input: maybe({ query: text }),
    content: z.unknown().optional(),
    citations: list({ url: text, title: text, cited_text: text }),
  }),
  stop_reason: text,
  usage: Usage,
})
type Block = z.output<typeof Reply>['content'][number]
const ToolError = maybe({ error_code: text })

/** Whose search stands behind the protocol. Gemini gives a domain for a title, and its own sentence for a quote. */
type Backend = 'anthropic' | 'gemini'

function request(call: Call, content: string, limits: DomainLimits, earlier: readonly unknown[]): WireRequest {
  const { baseURL, model, maxTokens, maxUses, apiVersion, stream } = call.engine
  const { include, exclude } = domainsToSend(call, limits)
  const pausedTurn = earlier.length > 0 ? [{ role: 'assistant', content: join(earlier).content }] : []
  return {
    url: endpoint(baseURL, '/v1', '/messages'),
    // Gateways read one header or the other. Anthropic itself reads Bearer as an OAuth token.
    headers: {
      'x-api-key': call.key ?? '',
      'anthropic-version': apiVersion,
      ...(!isAt(call, 'api.anthropic.com') && bearer(call.key)),
    },
    body: {
      model,
      max_tokens: maxTokens,
      messages: [{ role: 'user', content }, ...pausedTurn],
      tools: [
        { type: TOOL, name: 'web_search', max_uses: maxUses, allowed_domains: include, blocked_domains: exclude },
      ],
      ...(stream && { stream }),
    },
  }
}

/** Nothing where no turn gave the count. */
function total(counts: readonly (number | undefined)[]): number | undefined {
  const given = counts.filter((count) => count !== undefined)
  return given.length > 0 ? given.reduce((sum, count) => sum + count) : undefined
}

function join(replies: readonly unknown[]): Turn {
  const turns = replies.map((reply) => Turn.parse(reply))
  const usages = turns.map(({ usage }) => usage)
  return {
    content: turns.flatMap(({ content }) => content),
    stop_reason: turns.at(-1)?.stop_reason,
    usage: {
      input_tokens: total(usages.map((usage) => usage?.input_tokens)),
      output_tokens: total(usages.map((usage) => usage?.output_tokens)),
      server_tool_use: {
        web_search_requests: total(usages.map((usage) => usage?.server_tool_use?.web_search_requests)),
      },
    },
  }
}

function isSearchResult({ type }: Block): boolean {
  return type === 'web_search_tool_result'
}

/** The result list of each search that worked. Throws where every search failed. */
function resultLists(blocks: readonly Block[]): z.output<typeof Results>[] {
  const outcomes = blocks.filter(isSearchResult).map(({ content }) => content)
  const lists = outcomes.filter(Array.isArray).map((content) => Results.parse(content))
  const said = outcomes.map((content) => ToolError.parse(content)?.error_code).find(Boolean)
  if (said && lists.length === 0) {
    throw new EngineError({ code: TOOL_ERRORS.get(said) ?? 'request-rejected', status: 200, said })
  }
  return lists
}

/** Text before the last search is narration ("Let me look that up"), unless it already cites something. */
function answerBlocks(blocks: readonly Block[]): readonly Block[] {
  const firstCiting = blocks.findIndex(({ citations }) => citations.length > 0)
  const beforeCiting = firstCiting < 0 ? blocks : blocks.slice(0, firstCiting)
  return blocks.slice(beforeCiting.findLastIndex(isSearchResult) + 1)
}

function citationsIn(block: Block, span: Range, backend: Backend): (Found & { span: Range })[] {
  return block.citations.map(({ url, title, cited_text: words }) => {
    // A gateway may put Gemini behind this protocol whichever spec is named.
    const quotesItself = BARE_DOMAIN.test(title ?? '') && Boolean(words && block.text?.includes(words))
    if (backend === 'gemini' || quotesItself) return { url, linkText: title, fallbackSnippet: words, span }
    return { url, title, quote: words, span }
  })
}

/** A citation belongs to a whole text block, which is often only a part of a sentence. */
function readAnswer(blocks: readonly Block[], backend: Backend): Pick<RawDraft, 'answer' | 'cited'> {
  let answer = ''
  const cited = []
  for (const block of answerBlocks(blocks)) {
    const start = answer.length
    if (block.type === 'text') answer += block.text ?? ''
    if (block.type === 'server_tool_use') answer += '\n\n'
    cited.push(citationsIn(block, { start, end: answer.length }, backend))
  }
  return { answer, cited: cited.flat() }
}

function read(value: unknown, backend: Backend): RawDraft {
  const { content: blocks, stop_reason: stopReason, usage } = Reply.parse(value)
  const lists = resultLists(blocks)
  const results = lists.flat().filter(({ url }) => url)
  // CLIProxyAPI sends an empty list, after a call with no query, even where Gemini did not search.
  const hasCallWithoutQuery = blocks.some(({ type, input }) => type === 'server_tool_use' && !input?.query)
  const emptyListIsProof = backend === 'anthropic' && !hasCallWithoutQuery
  const searched = results.length > 0 || (lists.length > 0 && emptyListIsProof)
  const why = STOPS.get(stopReason)
  return {
    ...readAnswer(blocks, backend),
    listed: results.map(({ url, title, page_age: date }) =>
      backend === 'gemini' ? { url, date, linkText: title } : { url, date, title },
    ),
    proof: searched ? counted(results.length, 'search result') : undefined,
    usage: {
      inputTokens: usage?.input_tokens,
      outputTokens: usage?.output_tokens,
      searches: searched ? usage?.server_tool_use?.web_search_requests : undefined,
    },
    stop: why && { why, said: stopReason },
  }
}

export const anthropic: Protocol = {
  request(call, earlier) {
    const limits = isAt(call, 'deepseek.com') ? NO_DOMAINS : ANTHROPIC_DOMAINS
    return request(call, prompt(call), limits, earlier)
  },
  read: (reply) => read(reply, 'anthropic'),
  assemble: (watch) => new TurnAssembly(watch),
  unfinished: (reply) => Turn.parse(reply).stop_reason === 'pause_turn',
  join,
}

/** CLIProxyAPI hands the whole user message to Gemini under a prompt of its own, so ours stays short. */
export const cliProxyApi: Protocol = {
  request: (call) => request(call, `${call.query}\n\n(${dateHint(call)})`, CLI_PROXY_DOMAINS, []),
  read: (reply) => read(reply, 'gemini'),
  assemble: (watch) => new TurnAssembly(watch),
}
