// Which addresses a conversation has come by. A page can tell an agent to put a secret into a link, and opening the
// link would send it. So with `open: found` we open only what a search returned, what was read, or the person wrote.
import type { Settings } from '../search/types.ts'
import { isWeb, pageKey, parseUrl } from '../text/urls.ts'
import type { Reason } from '../types/reason.ts'
import type { Source } from '../types/report.ts'
import { mentions } from './mentions.ts'

const LINK = /https?:\/\/(?:[^\s()<>"\\]|\([^\s()]*\))+/g
const CLOSING_PUNCTUATION = /[.,;:!?]$/

/** An address that a search returned, or that was read. */
export interface Found {
  /** As the search spelt it. */
  readonly url: URL
  /** Its engine has `verify: false`. */
  readonly unopened: boolean
  /** The search's verdict. A link that only its answer had has none. */
  readonly source?: Source
}

/** What one search gave. */
export interface SearchResult {
  readonly queries: readonly string[]
  readonly sources?: readonly Source[]
  /** Its answer, or any other text with more links in it. */
  readonly text?: string
  readonly unopened?: boolean
}

/** The addresses in a text. A rough reading is enough: one that is missed only stays unopened. */
export function linksIn(text: string): string[] {
  return Array.from(text.matchAll(LINK), ([link]) => link.replace(CLOSING_PUNCTUATION, ''))
}

/** An engine that repeats an address from the query has found nothing: the agent chose that address. */
function isEcho(address: string, queries: readonly string[]): boolean {
  const url = parseUrl(address)
  if (!isWeb(url)) return false
  // Engines add parameters of their own to a link.
  url.search = ''
  return queries.some((query) => mentions(query, url, { ignoreCase: true }) || linksIn(query).includes(address))
}

/** Other spellings of a page add tracking parameters or needless escapes, and either could carry a secret. */
function addsNothing(url: URL, known: URL): boolean {
  const path = ({ pathname }: URL): string => pathname.replace(/\/$/, '')
  return path(url) === path(known) && (url.search === '' || url.search === known.search)
}

/** One conversation's addresses, in dsh or in another agent. */
export class Addresses {
  /** The conversation that started this subagent. What is known there is known here. */
  readonly #parent: Addresses | undefined
  readonly #found = new Map<string, Found>()
  readonly #personsTexts: string[] = []
  /** All that the agent was given to read: messages, and the results of its tools. */
  readonly #givenTexts: string[] = []

  constructor(parent?: Addresses) {
    this.#parent = parent
  }

  /** Enters a search's addresses, also for the conversations above a subagent, whose logs never have them. */
  addSearch(search: SearchResult): void {
    const { queries, sources = [], text = '', unopened = false } = search
    const enter = (address: string, source?: Source): void => {
      const url = parseUrl(address)
      if (isWeb(url)) this.#found.set(pageKey(address), { url, unopened, source })
    }
    const echoed = sources.filter(({ citedUrl }) => isEcho(citedUrl, queries))
    const echoedKeys = new Set(echoed.map(({ url }) => pageKey(url)))
    for (const link of linksIn(text)) {
      const key = pageKey(link)
      if (!this.#found.has(key) && !echoedKeys.has(key) && !isEcho(link, queries)) enter(link)
    }
    // A page that was cited both truly and falsely is listed twice. The true one comes first, and is entered last.
    for (const source of sources.filter((each) => !echoed.includes(each)).reverse()) {
      enter(source.citedUrl, source)
      enter(source.url, source)
    }
    this.#parent?.addSearch(search)
  }

  /** Enters a page that a tool has fetched. To open it again tells nobody anything new. */
  addRead(address: string): void {
    const url = parseUrl(address)
    if (!isWeb(url)) return
    this.#found.set(pageKey(address), { url, ...this.found(address), unopened: false })
    this.#parent?.addRead(address)
  }

  addPersonsText(text: string): void {
    this.#personsTexts.push(text)
  }

  addGivenText(text: string): void {
    this.#givenTexts.push(text)
  }

  /** Whether any search has returned a page, or any page was read. */
  get hasPages(): boolean {
    return this.#found.size > 0 || this.#parent?.hasPages === true
  }

  /** The same page in any spelling, if a search returned it or it was read. */
  found(address: string): Found | undefined {
    return this.#found.get(pageKey(address)) ?? this.#parent?.found(address)
  }

  /** Whether the agent can have read the address anywhere. Its own earlier words and our corrections do not count. */
  wasGiven(url: URL): boolean {
    if (this.found(url.href)) return true
    return this.#givenTexts.some((text) => mentions(text, url, { ignoreCase: true }))
  }

  /** The rule `open`: whether the agent may have us open an address, or else why not. */
  permissionFor(url: URL, open: Settings['open']): true | Reason {
    if (open === 'any') return true
    const found = this.found(url.href)
    const isKnown = (found !== undefined && addsNothing(url, found.url)) || this.#isFromPerson(url)
    return isKnown || { code: 'not-from-search' }
  }

  /** The same for a link in a reply. Where all pages came from engines with `verify: false`, none is opened. */
  permissionInReply(url: URL, open: Settings['open']): true | Reason {
    const off = { code: 'verification-off' } as const
    if (this.found(url.href)?.unopened) return off
    const answer = this.permissionFor(url, open)
    const isAllUnopened = this.#found.size > 0 && this.#found.values().every(({ unopened }) => unopened)
    return answer === true && isAllUnopened ? off : answer
  }

  #isFromPerson(url: URL): boolean {
    if (this.#personsTexts.some((text) => mentions(text, url))) return true
    return this.#parent !== undefined && this.#parent.#isFromPerson(url)
  }
}
