import { LRUCache } from 'lru-cache'
import { pageBytes } from '../analyse/read/size.ts'
import { pageKey } from '../text/urls.ts'
import type { Fetched } from '../types/fetched.ts'
import type { Reason } from '../types/reason.ts'
import type { Pages, PageSettings } from './fetcher.ts'
import { refusal } from './net/address.ts'

/** A long document keeps this much of its pages, so that one cited at its start and its end is fetched once. */
const KEPT_BYTES = 64 * 1024 * 1024

/** Pages that were fetched earlier, by `pageKey` of the cited and of the final URL. */
export type HeldPages = ReadonlyMap<string, Fetched>

export interface OpenRules {
  /** These are used as they are, with no request. */
  readonly held?: HeldPages
  /** Gives the reason why a page that is not held must stay unopened. */
  readonly mayOpen?: (url: URL) => true | Reason
  /** A held page that was only skimmed is fetched again. */
  readonly needsWhole?: boolean
  /** How many URLs may be requested. */
  readonly maxPages?: number
}

/** A page that was left unopened, which says nothing about it. */
export interface Skipped {
  readonly kind: 'skipped'
  readonly reason: Reason
}

function bytesOf(fetched: Fetched): number {
  return pageBytes(fetched.kind === 'answered' ? fetched.page : undefined)
}

/** Opens the pages of one search or one document: each once, and only those that its rules allow. */
export class PageOpener {
  readonly #pages: Pages
  readonly #settings: PageSettings
  readonly #signal: AbortSignal
  readonly #rules: OpenRules
  readonly #requested = new Set<string>()
  readonly #fetched = new LRUCache<string, Fetched>({ maxSize: KEPT_BYTES, sizeCalculation: bytesOf })
  /** Stands for the probes in the fair queue, where they take turns with the cited pages. */
  readonly #probeOwner = {}

  constructor(pages: Pages, settings: PageSettings, signal: AbortSignal, rules: OpenRules = {}) {
    this.#pages = pages
    this.#settings = settings
    this.#signal = signal
    this.#rules = rules
  }

  refusalOf(url: URL): Reason | undefined {
    return refusal(url, this.#settings.allowHosts)
  }

  isHeld(url: URL): boolean {
    return this.#rules.held?.has(pageKey(url.href)) ?? false
  }

  /** Rejects only when the signal fires. */
  async open(url: URL): Promise<Fetched | Skipped> {
    const refused = this.refusalOf(url)
    if (refused) return { kind: 'refused', reason: refused }
    const held = this.#rules.held?.get(pageKey(url.href))
    const wasSkimmed = held?.kind === 'answered' && held.skimmed
    if (held && !(wasSkimmed && this.#rules.needsWhole)) return held
    const permission = held ? true : (this.#rules.mayOpen?.(url) ?? true)
    if (permission !== true) return { kind: 'skipped', reason: permission }
    return this.#fetch(url, this.#settings, this)
  }

  /**
   * Opens a URL that we made up beside a cited page. It gets the rest of that page's timeout, and its own queue, so
   * that the parsed page does not wait in memory behind every other citation. A held page causes no request.
   */
  async probe(url: URL, beside: URL, spentMs: number): Promise<Fetched | Skipped | undefined> {
    if (this.isHeld(beside)) return this.#rules.held?.get(pageKey(url.href))
    const timeoutMs = Math.max(1, this.#settings.timeoutMs - spentMs)
    return this.#fetch(url, { ...this.#settings, timeoutMs }, this.#probeOwner)
  }

  /** What has been fetched so far, in the form that a later opener takes as `held`. */
  fetched(): HeldPages {
    const byKey = new Map<string, Fetched>()
    for (const [href, fetched] of this.#fetched.entries()) {
      if (fetched.kind === 'answered' && fetched.status < 300) byKey.set(pageKey(fetched.url), fetched)
      // Of two spellings of one page, the one that was answered counts.
      const other = byKey.get(pageKey(href))
      if (other?.kind !== 'answered' || other.status >= 300) byKey.set(pageKey(href), fetched)
    }
    return byKey
  }

  async #fetch(cited: URL, settings: PageSettings, owner: object): Promise<Fetched | Skipped> {
    const url = new URL(cited)
    url.hash = ''
    const known = this.#fetched.get(url.href)
    if (known) return known
    const { maxPages = Infinity } = this.#rules
    if (!this.#requested.has(url.href) && this.#requested.size >= maxPages) {
      return { kind: 'skipped', reason: { code: 'page-limit', limit: maxPages } }
    }
    this.#requested.add(url.href)
    const fetched = await this.#pages.open(url, settings, owner, this.#signal)
    this.#fetched.set(url.href, fetched)
    return fetched
  }
}
