import { pageStore } from '../analyse/store.ts'
import type { Deadline } from '../async/deadline.ts'
import { pageKey } from '../text/urls.ts'
import type { Fetched } from '../types/fetched.ts'
import type { Reason } from '../types/reason.ts'
import { type Fetcher, isStillStored, type PageSettings } from './fetcher.ts'
import { refusal } from './net/address.ts'

/** What was fetched earlier, by `pageKey` of the cited and of the final URL. */
export type HeldPages = ReadonlyMap<string, Fetched>

export interface OpenRules {
  /** These are used as they are, with no request, for as long as the store has them. */
  readonly held?: HeldPages
  /** Gives the reason why a page that is not held must stay unopened. */
  readonly mayOpen?: (url: URL) => true | Reason
  /** A held page that was only skimmed is fetched again. */
  readonly needsWhole?: boolean
  /** How many URLs may be requested. */
  readonly maxPages?: number
}

/** Opens the pages of one search or one document: each once, and only those that its rules allow. */
export class PageOpener {
  readonly #fetcher: Fetcher
  readonly #settings: PageSettings
  readonly #rules: OpenRules
  /** By URL. One that has been requested and not yet answered has no value. */
  readonly #fetched = new Map<string, Fetched | undefined>()
  /** Stands for the probes in the fair queue, where they take turns with the cited pages. */
  readonly #probeOwner = {}

  constructor(fetcher: Fetcher, settings: PageSettings, rules: OpenRules = {}) {
    this.#fetcher = fetcher
    this.#settings = settings
    this.#rules = rules
  }

  /** Why a URL will never be opened, going by its spelling alone. */
  refusalOf(url: URL): Reason | undefined {
    return refusal(url, this.#settings.allowHosts)
  }

  /** The page stays in the store until the deadline's end. Rejects only when its stop ends the request. */
  async open(url: URL, deadline: Deadline): Promise<Fetched> {
    const refused = this.refusalOf(url)
    if (refused) return { kind: 'refused', reason: refused }
    const held = this.#held(url)
    const wasSkimmed = held?.kind === 'answered' && held.skimmed
    if (held && !(wasSkimmed && this.#rules.needsWhole)) return used(held, deadline.end)
    const permission = held ? true : (this.#rules.mayOpen?.(url) ?? true)
    if (permission !== true) return { kind: 'unchecked', reason: permission }
    return used(await this.#fetch(url, this.#settings, this, deadline.stop), deadline.end)
  }

  /**
   * Opens a URL that we made up beside a cited page. It gets the rest of that page's timeout, and its own queue, so
   * that the cited page does not wait in memory behind every other citation. A held page causes no request.
   */
  async probe(url: URL, beside: URL, spentMs: number, deadline: Deadline): Promise<Fetched | undefined> {
    const settings = { ...this.#settings, timeoutMs: Math.max(1, this.#settings.timeoutMs - spentMs) }
    const fetched = this.#held(beside)
      ? this.#held(url)
      : await this.#fetch(url, settings, this.#probeOwner, deadline.stop)
    return fetched && used(fetched, deadline.end)
  }

  /** What has been fetched so far, in the form that a later opener takes as `held`. */
  fetched(): HeldPages {
    const byKey = new Map<string, Fetched>()
    for (const [href, fetched] of this.#fetched) {
      if (!fetched || fetched.kind === 'unchecked') continue
      if (fetched.kind === 'answered' && fetched.status < 300) byKey.set(pageKey(fetched.url), fetched)
      // Of two spellings of one page, the one that was answered counts.
      const other = byKey.get(pageKey(href))
      if (other?.kind !== 'answered' || other.status >= 300) byKey.set(pageKey(href), fetched)
    }
    return byKey
  }

  #held(url: URL): Fetched | undefined {
    const held = this.#rules.held?.get(pageKey(url.href))
    return isStillStored(held) ? held : undefined
  }

  async #fetch(cited: URL, settings: PageSettings, owner: object, signal: AbortSignal): Promise<Fetched> {
    const url = new URL(cited)
    url.hash = ''
    const known = this.#fetched.get(url.href)
    if (isStillStored(known)) return known
    const { maxPages = Infinity } = this.#rules
    if (!this.#fetched.has(url.href) && this.#fetched.size >= maxPages) {
      return { kind: 'unchecked', reason: { code: 'page-limit', limit: maxPages } }
    }
    this.#fetched.set(url.href, undefined)
    const fetched = await this.#fetcher.fetch(url, settings, owner, signal)
    this.#fetched.set(url.href, fetched)
    return fetched
  }
}

function used(fetched: Fetched, until: AbortSignal): Fetched {
  if (fetched.kind === 'answered' && fetched.page) pageStore.use(fetched.page, until)
  return fetched
}
