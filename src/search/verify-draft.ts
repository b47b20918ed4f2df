import { clock } from '../async/clock.ts'
import { LinkChecker, withoutPage } from '../check/link-checker.ts'
import type { Draft, Engine } from '../engines/types.ts'
import { readCitations } from '../extract/markdown/read.ts'
import { LinkStream } from '../extract/markdown/stream.ts'
import { isGroundingLink, type Resolution, resolveGrounding } from '../fetch/grounding.ts'
import type { Proxies } from '../fetch/net/proxy.ts'
import type { PageOpener } from '../fetch/opener.ts'
import { ANSWER_BOX } from '../quirks/sites.ts'
import { redact, secretsOf, wasRedacted } from '../text/redact.ts'
import { isWeb, pageKey, parseUrl } from '../text/urls.ts'
import type { Citation } from '../types/citation.ts'
import type { DomainFilter } from '../types/domains.ts'
import { MAX_PAGES } from '../types/limits.ts'
import type { Reason } from '../types/reason.ts'
import type { Status } from '../types/status.ts'
import type { Verdict } from '../types/verdict.ts'
import { admits, applyFilter } from './domains.ts'
import { type PageTimes, type PendingPage, waitWithGrace } from './grace.ts'

/** Of each of a draft's lists, the links past this many are not looked at. */
const MAX_LINKS = 2000
/** Some pages will be dropped, so more are opened than the list of sources can hold. */
const PAGES_PER_SOURCE = 2

/**
 * Where a draft names a page: in the answer's text, in structured data as backing the answer, or only among the
 * results of the search.
 */
export type Place = 'answer' | 'cited' | 'listed'

/** One mention in a draft, and what was found for it. */
export interface Mention {
  readonly verdict: Verdict
  readonly place: Place
}

export interface VerifiedDraft {
  readonly mentions: readonly Mention[]
  readonly proof?: string
  /** The draft named more pages than were looked at. */
  readonly more: boolean
}

export interface DraftContext {
  readonly engine: Engine
  readonly query: string
  readonly maxSources: number
  readonly graceMs: number
  readonly proxies: Proxies
  readonly domains: DomainFilter
  readonly opener: PageOpener
  readonly signal: AbortSignal
}

interface Named {
  readonly citation: Citation
  readonly place: Place
}

/** The first request for a page. */
interface Started {
  /** The spelling that was requested. */
  readonly url: string
  readonly times: PageTimes
  /** Gives the URL that was opened, if one was, once the page has been read. */
  readonly opened: Promise<string | undefined>
}

/** A mention, with the URL that it leads to once a search engine's redirect is resolved. */
interface Resolved extends Named {
  readonly target: string
  readonly failure?: Reason
}

/** The last sentence of a cut answer may end in half a figure, so it is no claim. */
function citationsInAnswer({ answer = '', truncated }: Draft): readonly Citation[] {
  const { citations } = readCitations(answer, { answer: true })
  if (!truncated) return citations
  const end = answer.trimEnd().length
  return citations.map((citation) => (citation.claimAt?.end === end ? { ...citation, claim: undefined } : citation))
}

function namedIn(draft: Draft): Named[] {
  const placed = (citations: readonly Citation[], place: Place): Named[] =>
    citations.slice(0, MAX_LINKS).map((citation) => ({ citation, place }))
  const inAnswer = citationsInAnswer(draft)
  const named = [...placed(draft.cited, 'cited'), ...placed(inAnswer, 'answer'), ...placed(draft.listed, 'listed')]
  return named.filter(({ citation }) => !ANSWER_BOX.test(citation.url))
}

/** A draft's citations: those in structured data, then those written in the answer. */
export function citationsOf(draft: Draft): Citation[] {
  return [...draft.cited, ...citationsInAnswer(draft)]
}

/** Checks one draft's pages, starting on each as soon as the engine names it. */
export class DraftVerifier {
  readonly #context: DraftContext
  readonly #stream = new LinkStream()
  /** By page key. */
  readonly #started = new Map<string, Started>()
  readonly #resolutions = new Map<string, Promise<Resolution>>()

  constructor(context: DraftContext) {
    this.#context = context
  }

  /** The engine has named a page, while its reply is still arriving. */
  link(given: string, cited: boolean): void {
    const { engine } = this.#context
    const url = redact(given, secretsOf(engine))
    this.#start(url, cited)
  }

  /** The next piece of the answer has arrived. */
  text(delta: string): void {
    for (const url of this.#stream.push(delta)) this.link(url, true)
  }

  /** Gives each mention of the whole draft its verdict. A page that is too slow leaves its mentions `unchecked`. */
  async finish(draft: Draft, onProgress: (done: number, total: number) => void): Promise<VerifiedDraft> {
    const { engine, graceMs } = this.#context
    const named = namedIn(draft)
    const chosen = this.#choose(named)
    for (const { citation } of chosen) this.#start(citation.url, true)
    const resolved = await Promise.all(chosen.map((each) => this.#resolveMention(each)))

    const results = new Map<Resolved, Verdict>()
    const pages = [...Map.groupBy(resolved, ({ target }) => pageKey(target)).values()]
    const pending = pages.flatMap((mentions) => this.#checkPage(mentions, results) ?? [])
    await waitWithGrace(pending, graceMs, (waiting) => {
      if (engine.verify) onProgress(pages.length - waiting, pages.length)
    })

    const hasResolvedLink = resolved.some(({ citation, target }) => target !== citation.url)
    return {
      mentions: resolved.map((each) => ({
        verdict: applyFilter(results.get(each) as Verdict, this.#context.domains),
        place: each.place,
      })),
      proof: draft.proof ?? (hasResolvedLink ? 'a grounding link that resolves' : undefined),
      more: named.length > chosen.length,
    }
  }

  /** Requests a page, unless it has been requested already or the draft has had its share. */
  #start(url: string, cited: boolean): void {
    const { engine, maxSources, opener } = this.#context
    const key = pageKey(url)
    const limit = cited ? MAX_PAGES : PAGES_PER_SOURCE * maxSources
    if (this.#started.has(key) || this.#started.size >= limit) return
    if (ANSWER_BOX.test(url) || wasRedacted(url)) return
    if (!cited && !this.#looksAdmitted(url)) return
    const times: PageTimes = { began: clock.now() }
    const opened = this.#resolve(url).then(async ({ target = url, failure }) => {
      const mayOpen = engine.verify && !failure
      if (mayOpen && parseUrl(target))
        await opener.open(parseUrl(target) as URL, this.#context.signal).catch(() => undefined)
      times.read = clock.now()
      return mayOpen ? target : undefined
    })
    this.#started.set(key, { url, times, opened })
  }

  /** A search engine's redirect link may lead anywhere. */
  #looksAdmitted(url: string): boolean {
    return isGroundingLink(url) || admits(this.#context.domains, url)
  }

  /** Every cited page, and enough listed ones to fill the sources. Those outside the domain filter come last. */
  #choose(named: readonly Named[]): Named[] {
    const pages = [...Map.groupBy(named, ({ citation }) => pageKey(citation.url)).values()]
    const rank = (page: readonly Named[]): number => (this.#looksAdmitted(page[0]?.citation.url ?? '') ? 0 : 1)
    const isCited = (page: readonly Named[]): boolean => page.some(({ place }) => place !== 'listed')
    const room = PAGES_PER_SOURCE * this.#context.maxSources
    const ranked = pages.toSorted((a, b) => rank(a) - rank(b))
    const chosen = new Set(ranked.filter((page, index) => index < room || isCited(page)).flat())
    return named.filter((each) => chosen.has(each))
  }

  /**
   * Checks the mentions of one page. `results` holds a verdict for each from the start, and gets better ones as they
   * come. Gives nothing where there is no request to wait for.
   */
  #checkPage(mentions: readonly Resolved[], results: Map<Resolved, Verdict>): PendingPage | undefined {
    const { engine, query, opener, signal } = this.#context
    const [first] = mentions as [Resolved]
    const unopened = this.#whyUnopened(first)
    const { status, reason } = unopened ?? { status: 'unchecked', reason: { code: 'out-of-time' } }
    for (const each of mentions) results.set(each, withoutPage(each.citation, status, reason, each.target))
    if (unopened) return undefined

    // All spellings of a page share the request that went out first. The others are tried if that one is dead.
    const started = this.#started.get(pageKey(first.citation.url))
    const requested = started && first.target === first.citation.url ? started.url : first.target
    const targets = new Set([requested, ...mentions.map(({ target }) => target)])
    const checks = mentions.map(async (each) => {
      const record = (checked: Verdict): void => void results.set(each, checked)
      const wanted = { query, maxChars: engine.snippetMaxChars }
      record(
        await new LinkChecker(opener, wanted).check(
          each.citation,
          { signal: signal.aborted ? new AbortController().signal : signal, onProvisional: record },
          [...targets],
        ),
      )
    })
    return { times: started?.times ?? { began: clock.now() }, judged: Promise.allSettled(checks) }
  }

  #whyUnopened({ target, failure }: Resolved): { readonly status: Status; readonly reason: Reason } | undefined {
    const { engine, opener } = this.#context
    const url = parseUrl(target)
    if (!isWeb(url)) return { status: 'refused', reason: { code: url ? 'not-http' : 'not-a-url' } }
    if (wasRedacted(target)) return { status: 'unchecked', reason: { code: 'holds-key' } }
    if (!engine.verify) return { status: 'unchecked', reason: { code: 'verification-off' } }
    if (failure) return { status: 'unreachable', reason: failure }
    const refusal = opener.refusalOf(url)
    return refusal && { status: 'refused', reason: refusal }
  }

  async #resolveMention(named: Named): Promise<Resolved> {
    const { target, failure } = await this.#resolve(named.citation.url)
    return { ...named, target: target ?? named.citation.url, failure }
  }

  #resolve(url: string): Promise<Resolution> {
    const { engine, proxies, signal } = this.#context
    let resolution = this.#resolutions.get(url)
    const needsResolving = engine.resolveRedirects && isGroundingLink(url) && !wasRedacted(url)
    if (!resolution && needsResolving && this.#resolutions.size < MAX_PAGES) {
      resolution = resolveGrounding(url, proxies, engine.resolveTimeoutMs, signal)
      this.#resolutions.set(url, resolution)
    }
    return resolution ?? Promise.resolve({})
  }
}
