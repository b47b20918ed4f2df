// Which addresses a conversation has come by. A page can tell an agent to put a secret into a link, and opening the
// link would send it. So with `open: found` we open only what a search returned or the person wrote.
import { isRecord } from '../../config/values.ts'
import { PACKAGE_NAME } from '../../package.ts'
import { isWeb, pageKey, parseUrl } from '../../text/urls.ts'
import { allSourcesOf, type Source } from '../../types/report.ts'
import type { Host } from '../host/host.ts'
import { eventsOf, textOf } from '../host/session.ts'
import type { Message, Session, SessionEvent } from '../host/types.ts'
import { readCall } from '../stored/read.ts'
import { queriesOf } from '../stored/text.ts'
import type { StoredSearch, ToolResult } from '../stored/types.ts'
import { mentions } from './mentions.ts'

/** The addresses in an engine's answer. They only add to the listed sources, so a rough reading is enough. */
const LINK_IN_ANSWER = /https?:\/\/(?:[^\s()<>"]|\([^\s()]*\))+/g

/** An address that a search returned. */
export interface Found {
  /** As the search spelt it. */
  readonly url: URL
  /** Its engine has `verify: false`. */
  readonly unopened: boolean
  /** The search's verdict. A link that only its answer had has none. */
  readonly source?: Source
}

/** An engine that repeats an address from the query has found nothing: the agent chose that address. */
function isEcho(address: string, queries: readonly string[]): boolean {
  const url = parseUrl(address)
  if (!isWeb(url)) return false
  // Engines add parameters of their own to a link.
  url.search = ''
  return queries.some((query) => mentions(query, url, { ignoreCase: true }))
}

function isOurs({ source }: Message): boolean {
  return source.plugin === PACKAGE_NAME || source.kind === `plugin:${PACKAGE_NAME}`
}

/** What one conversation's log says about addresses. It is read from the log, so a restart changes nothing. */
export class Addresses {
  readonly #session: Session
  /** The conversation that started this subagent. What is known there is known here. */
  readonly #parent: Addresses | undefined
  readonly #found = new Map<string, Found>()
  readonly #personsTexts: string[] = []
  /** All that the agent was given to read: messages, and the results of its tools. */
  readonly #givenTexts: string[] = []
  /** The arguments of calls of `web_search` whose result has not been read yet, by the call's id. */
  readonly #openCalls = new Map<unknown, unknown>()
  #eventsRead = 0

  constructor(session: Session, parent: Addresses | undefined) {
    this.#session = session
    this.#parent = parent
  }

  /** Enters a search's addresses, also for the conversations above a subagent, whose logs never have them. */
  add(search: StoredSearch, queries: readonly string[]): void {
    const unopened = search.unopened === true
    const enter = (address: string, source?: Source): void => {
      const url = parseUrl(address)
      if (isWeb(url)) this.#found.set(pageKey(address), { url, unopened, source })
    }
    const sources = allSourcesOf(search)
    const echoed = sources.filter(({ citedUrl }) => isEcho(citedUrl, queries))
    const echoedKeys = new Set(echoed.map(({ url }) => pageKey(url)))
    for (const [link] of search.answer?.matchAll(LINK_IN_ANSWER) ?? []) {
      const key = pageKey(link)
      if (!this.#found.has(key) && !echoedKeys.has(key) && !isEcho(link, queries)) enter(link)
    }
    // A page that was cited both truly and falsely is listed twice. The true one comes first, and is entered last.
    for (const source of sources.filter((each) => !echoed.includes(each)).reverse()) {
      enter(source.citedUrl, source)
      enter(source.url, source)
    }
    this.#parent?.add(search, queries)
  }

  /** The same page in any spelling, if a search returned it. */
  found(address: string): Found | undefined {
    return this.#found.get(pageKey(address)) ?? this.#parent?.found(address)
  }

  isFromPerson(url: URL): boolean {
    return this.#personsTexts.some((text) => mentions(text, url)) || this.#parent?.isFromPerson(url) === true
  }

  /** Whether the agent can have read the address anywhere. Its own earlier words and our corrections do not count. */
  wasGiven(url: URL): boolean {
    if (this.found(url.href)) return true
    return this.#givenTexts.some((text) => mentions(text, url, { ignoreCase: true }))
  }

  /** Takes in what has been added to the log since the last time. */
  catchUp(): void {
    this.#parent?.catchUp()
    const events = eventsOf(this.#session)
    for (const event of events.slice(this.#eventsRead)) this.#read(event)
    this.#eventsRead = events.length
  }

  #read({ type, data }: SessionEvent): void {
    if (type === 'user/message') this.#readMessage(data as unknown as Message)
    if (type === 'tool/call' && data.name === 'web_search') this.#openCalls.set(data.callId, data.arguments)
    if (type === 'tool/result' && isRecord(data.message)) {
      const { source, toolCallId, content } = data.message
      const callId = toolCallId ?? (isRecord(source) ? source.callId : undefined)
      const text = textOf(content)
      const args = this.#openCalls.get(callId)
      const isSearch = this.#openCalls.delete(callId)
      if (isSearch) this.#readSearch({ args, text, meta: data.meta, isError: data.error !== undefined })
      this.#givenTexts.push(text)
    }
    if (type === 'tool/code-dispatch' && data.name === 'web_search')
      this.#readSearch({ args: data.arguments, text: textOf(data.content), isError: data.isError === true })
  }

  #readMessage(message: Message): void {
    if (isOurs(message)) return
    const text = textOf(message.content)
    this.#givenTexts.push(text)
    // A subagent's prompt is logged as a user's message, though an agent wrote it.
    if (message.source.kind === 'user' && !isSubagent(this.#session)) this.#personsTexts.push(text)
  }

  #readSearch(result: ToolResult): void {
    for (const search of readCall(result).searches) this.add(search, queriesOf(result.args))
  }
}

function isSubagent(session: Session): boolean {
  return session.header.origin === 'subagent'
}

const bySession = new WeakMap<Session, Addresses>()

/** A conversation's addresses as they stand now. */
export function addressesOf(host: Host, session: Session): Addresses {
  let addresses = bySession.get(session)
  if (!addresses) {
    const parentId = isSubagent(session) ? session.header.parentSession : undefined
    const parent = parentId === undefined ? undefined : host.service('sessions')?.get?.(parentId)
    addresses = new Addresses(session, parent && addressesOf(host, parent))
    bySession.set(session, addresses)
  }
  addresses.catchUp()
  return addresses
}
