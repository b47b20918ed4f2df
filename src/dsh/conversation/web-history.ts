// What a conversation has searched and read. It is taken from dsh's log, so a restart changes nothing.
import { isRecord } from '../../config/values.ts'
import { Addresses, type SearchResult } from '../../replies/addresses.ts'
import { parseJson } from '../../text/json.ts'
import { allSourcesOf } from '../../types/report.ts'
import type { Host } from '../host/host.ts'
import { isOurs } from '../host/sender.ts'
import { eventsOf, isCodeModeCall, textOf } from '../host/session.ts'
import type { Message, Session, SessionEvent } from '../host/types.ts'
import { readCall } from '../stored/read.ts'
import { queriesOf } from '../stored/text.ts'
import type { StoredSearch, ToolResult } from '../stored/types.ts'

/** How the result of each tool that reads a page starts when that went well. The group is the final address. */
const PAGE_WAS_READ: ReadonlyMap<unknown, RegExp> = new Map([
  ['read_page', /^Status: \[live\].*\nURL: (\S+)/],
  ['web_fetch', /^Fetched (\S+) \(HTTP 2\d\d\)/],
])

/** What the running turn has done on the web. */
interface TurnActivity {
  hasSearched: boolean
  readonly pagesRead: Set<string>
}

export function searchResultOf(search: StoredSearch, args: unknown): SearchResult {
  return { queries: queriesOf(args), sources: allSourcesOf(search), text: search.answer, unopened: search.unopened }
}

function isSubagent(session: Session): boolean {
  return session.header.origin === 'subagent'
}

export class WebHistory {
  readonly addresses: Addresses
  turn: TurnActivity = { hasSearched: false, pagesRead: new Set() }
  readonly #session: Session
  readonly #parent: WebHistory | undefined
  /** The calls whose result has not been read yet, by their id. */
  readonly #openCalls = new Map<unknown, SessionEvent['data']>()
  #eventsRead = 0

  constructor(session: Session, parent: WebHistory | undefined) {
    this.#session = session
    this.#parent = parent
    this.addresses = new Addresses(parent?.addresses)
  }

  /** Takes in what has been added to the log since the last time. */
  catchUp(): void {
    this.#parent?.catchUp()
    const events = eventsOf(this.#session)
    for (const event of events.slice(this.#eventsRead)) this.#read(event)
    this.#eventsRead = events.length
  }

  #read(event: SessionEvent): void {
    const { type, data } = event
    if (type === 'turn/start') this.turn = { hasSearched: false, pagesRead: new Set() }
    if (type === 'user/message') this.#readMessage(data as unknown as Message)
    if (type === 'tool/call') this.#openCalls.set(data.callId, data)
    if (type === 'tool/result' && isRecord(data.message)) {
      const { source, toolCallId, content } = data.message
      const callId = toolCallId ?? (isRecord(source) ? source.callId : undefined)
      const call = this.#openCalls.get(callId)
      const text = textOf(content)
      this.#openCalls.delete(callId)
      this.#readResult(call?.name, { args: call?.arguments, text, meta: data.meta, isError: data.error !== undefined })
      this.addresses.addGivenText(text)
    }
    if (isCodeModeCall(event))
      this.#readResult(data.name, { args: data.arguments, text: textOf(data.content), isError: data.isError === true })
  }

  #readMessage(message: Message): void {
    if (isOurs(message.source)) return
    const text = textOf(message.content)
    this.addresses.addGivenText(text)
    // A subagent's prompt is logged as a user's message, though an agent wrote it.
    if (message.source.kind === 'user' && !isSubagent(this.#session)) this.addresses.addPersonsText(text)
  }

  #readResult(tool: unknown, result: ToolResult): void {
    if (result.isError) return
    if (tool === 'web_search') {
      this.turn.hasSearched = true
      for (const search of readCall(result).searches) this.addresses.addSearch(searchResultOf(search, result.args))
    }
    const finalUrl = PAGE_WAS_READ.get(tool)?.exec(result.text)?.[1]
    if (!finalUrl) return
    const args = typeof result.args === 'string' ? parseJson(result.args) : result.args
    if (isRecord(args) && typeof args.url === 'string') this.addresses.addRead(args.url)
    this.addresses.addRead(finalUrl)
    this.turn.pagesRead.add(finalUrl)
  }
}

const bySession = new WeakMap<Session, WebHistory>()

/** A conversation's history as it stands now. */
export function historyOf(host: Host, session: Session): WebHistory {
  let history = bySession.get(session)
  if (!history) {
    const parentId = isSubagent(session) ? session.header.parentSession : undefined
    const parent = parentId === undefined ? undefined : host.service('sessions')?.get?.(parentId)
    history = new WebHistory(session, parent && historyOf(host, parent))
    bySession.set(session, history)
  }
  history.catchUp()
  return history
}
