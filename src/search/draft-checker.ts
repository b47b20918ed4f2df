import { clock } from '../async/clock.ts'
import type { Deadline } from '../async/deadline.ts'
import { LinkChecker, type LinkTask, withoutPage } from '../check/link-checker.ts'
import { backsAnswer } from '../check/links.ts'
import { Pipeline } from '../check/pipeline.ts'
import { prepareForSentences } from '../check/prepare.ts'
import type { Draft, Engine } from '../engines/types.ts'
import { documentOf } from '../extract/document.ts'
import { LinkStream } from '../extract/markdown/stream.ts'
import { isGroundingLink, type Resolution, resolveGrounding } from '../fetch/grounding.ts'
import type { PageOpener } from '../fetch/opener.ts'
import type { Judges } from '../judges/choose.ts'
import { ANSWER_BOX } from '../quirks/sites.ts'
import { redact, secretsOf, wasRedacted } from '../text/redact.ts'
import { isWeb, pageKey, parseUrl } from '../text/urls.ts'
import type { Citation } from '../types/citation.ts'
import type { DomainFilter } from '../types/domains.ts'
import type { Fetched, Unanswered } from '../types/fetched.ts'
import { MAX_PAGES } from '../types/limits.ts'
import type { Verdict } from '../types/verdict.ts'
import { admits, applyFilter } from './domains.ts'
import { Grace, type PageTimes } from './grace.ts'
import type { Settings } from './types.ts'

/** Of each of a draft's lists, the links past this many are not looked at. */
const MAX_LINKS = 2000
/** Some pages will be dropped, so more are opened than the list of sources can hold. */
const PAGES_PER_SOURCE = 2

/** A draft that has been through the pipeline's first step. */
export interface ExaminedDraft {
  readonly pipeline: Pipeline
  readonly verdicts: readonly Verdict[]
  readonly proof?: string
  /** The draft named more pages than were looked at. */
  readonly more: boolean
}

/** What the drafts of one search share. */
export interface DraftContext {
  /** As typed, with any `site:` in it. */
  readonly query: string
  readonly maxSources: number
  readonly domains: DomainFilter
  readonly settings: Settings
  readonly opener: PageOpener
  readonly judges: Judges
  readonly deadline: Deadline
}

/** The first request for a page. */
interface Started {
  /** The spelling that was requested. */
  readonly url: string
  readonly times: PageTimes
  readonly fetched: Promise<Fetched | undefined>
  isPrepared?: boolean
}

/** A citation, with the URL that it leads to once a search engine's redirect is resolved. */
interface Resolved extends Resolution {
  readonly citation: Citation
  readonly target: string
}

type LinkCheck = (task: LinkTask) => Promise<Verdict>

function citationsOf({ cited, written, listed }: Draft): Citation[] {
  const lists = [cited, written.map(({ citation }) => citation), listed]
  return lists.flatMap((list) => list.slice(0, MAX_LINKS)).filter(({ url }) => !ANSWER_BOX.test(url))
}

/** Checks one draft's pages, starting on each as soon as the engine names it. */
export class DraftChecker {
  readonly #engine: Engine
  readonly #context: DraftContext
  readonly #stream = new LinkStream()
  /** By page key. */
  readonly #started = new Map<string, Started>()
  readonly #resolutions = new Map<string, Promise<Resolution>>()

  constructor(engine: Engine, context: DraftContext) {
    this.#engine = engine
    this.#context = context
  }

  /** The engine has named a page, while its reply is still arriving. */
  link(given: string, cited: boolean): void {
    const started = this.#start(redact(given, secretsOf(this.#engine)), cited)
    const { judges, deadline } = this.#context
    if (!started || !cited || !judges.first || started.isPrepared) return
    started.isPrepared = true
    void started.fetched.then((fetched) => prepareForSentences(fetched, deadline.stop))
  }

  /** The next piece of the answer has arrived. */
  text(delta: string): void {
    for (const url of this.#stream.push(delta)) this.link(url, true)
  }

  /** Examines the whole draft. A page that is too slow leaves its mentions `unchecked`. */
  async finish(draft: Draft, onProgress: (done: number, total: number) => void): Promise<ExaminedDraft> {
    const { settings, domains, judges, deadline } = this.#context
    const named = citationsOf(draft)
    const citations = this.#choose(named)
    for (const { url } of citations) this.#start(url, true)
    const resolved = await Promise.all(citations.map((citation) => this.#resolveCitation(citation)))

    const pages = [...Map.groupBy(resolved, ({ target }) => pageKey(target)).values()]
    const grace = new Grace(settings.pages.graceMs, (waiting) => {
      if (this.#engine.verify) onProgress(pages.length - waiting, pages.length)
    })
    const checks = new Map(pages.flatMap((mentions) => this.#checksOfPage(mentions, grace)))
    const document = documentOf({ text: draft.answer, citations, statements: draft.statements })
    const pipeline = new Pipeline(settings.passThrough ? { ...document, sentences: [] } : document, {
      checkLink: (citation, task) => (checks.get(citation) as LinkCheck)(task),
      review: (verdict) => applyFilter(verdict, domains),
      judges,
    })
    const verdicts = await grace.run(deadline.stop, (stop) => pipeline.examine({ stop, end: deadline.end }))

    const hasResolvedLink = resolved.some(({ citation, target }) => target !== citation.url)
    const proof = draft.proof ?? (hasResolvedLink ? 'a grounding link that resolves' : undefined)
    return { pipeline, verdicts, proof, more: named.length > citations.length }
  }

  /** Requests a page, unless it has been requested already or the draft has had its share. */
  #start(url: string, cited: boolean): Started | undefined {
    const key = pageKey(url)
    const limit = cited ? MAX_PAGES : PAGES_PER_SOURCE * this.#context.maxSources
    if (this.#started.has(key) || this.#started.size >= limit) return this.#started.get(key)
    if (ANSWER_BOX.test(url) || wasRedacted(url) || (!cited && !this.#looksAdmitted(url))) return undefined
    const times: PageTimes = { began: clock.now() }
    const fetched = this.#open(url).finally(() => (times.read = clock.now()))
    this.#started.set(key, { url, times, fetched })
    return this.#started.get(key)
  }

  /** Never rejects. */
  async #open(address: string): Promise<Fetched | undefined> {
    const { target = address, failure } = await this.#resolve(address)
    const url = parseUrl(target)
    if (!url || failure || !this.#engine.verify) return undefined
    return this.#context.opener.open(url, this.#context.deadline).catch(() => undefined)
  }

  /** A search engine's redirect link may lead anywhere. */
  #looksAdmitted(url: string): boolean {
    return isGroundingLink(url) || admits(this.#context.domains, url)
  }

  /** Every cited page, and enough listed ones to fill the sources. Those outside the domain filter come last. */
  #choose(named: readonly Citation[]): Citation[] {
    const pages = [...Map.groupBy(named, ({ url }) => pageKey(url)).values()]
    const rank = (page: readonly Citation[]): number => (this.#looksAdmitted(page[0]?.url ?? '') ? 0 : 1)
    const room = PAGES_PER_SOURCE * this.#context.maxSources
    const ranked = pages.toSorted((a, b) => rank(a) - rank(b))
    const chosen = new Set(ranked.filter((page, index) => index < room || page.some(backsAnswer)).flat())
    return named.filter((each) => chosen.has(each))
  }

  /** How each mention of one page is checked. */
  #checksOfPage(mentions: readonly Resolved[], grace: Grace): [Citation, LinkCheck][] {
    const [first] = mentions as [Resolved]
    const unopened = this.#whyUnopened(first)
    if (unopened) {
      const { kind, reason } = unopened
      return mentions.map(({ citation, target }) => [citation, async () => withoutPage(citation, kind, reason, target)])
    }

    // All spellings of a page share the request that went out first. The others are tried if that one is dead.
    const started = this.#started.get(pageKey(first.citation.url))
    const requested = started && first.target === first.citation.url ? started.url : first.target
    const urls = [...new Set([requested, ...mentions.map(({ target }) => target)])]
    const { opener, query } = this.#context
    const checker = new LinkChecker(opener, { query, maxChars: this.#engine.snippetMaxChars })
    const onJudged = grace.expect(started?.times ?? { began: clock.now() }, mentions.length)
    return mentions.map(({ citation, target }) => [
      citation,
      (task) => {
        task.onProvisional?.(withoutPage(citation, 'unchecked', { code: 'out-of-time' }, target))
        return checker.check(citation, task, urls).finally(onJudged)
      },
    ])
  }

  #whyUnopened({ target, failure }: Resolved): Unanswered | undefined {
    const url = parseUrl(target)
    if (!isWeb(url)) return { kind: 'refused', reason: { code: url ? 'not-http' : 'not-a-url' } }
    if (wasRedacted(target)) return { kind: 'unchecked', reason: { code: 'holds-key' } }
    if (!this.#engine.verify) return { kind: 'unchecked', reason: { code: 'verification-off' } }
    if (failure) return { kind: 'unreachable', reason: failure }
    const refusal = this.#context.opener.refusalOf(url)
    return refusal && { kind: 'refused', reason: refusal }
  }

  async #resolveCitation(citation: Citation): Promise<Resolved> {
    const { target = citation.url, failure } = await this.#resolve(citation.url)
    return { citation, target, failure }
  }

  #resolve(url: string): Promise<Resolution> {
    const { resolveRedirects, resolveTimeoutMs } = this.#engine
    const { settings, deadline } = this.#context
    let resolution = this.#resolutions.get(url)
    const needsResolving = resolveRedirects && isGroundingLink(url) && !wasRedacted(url)
    if (!resolution && needsResolving && this.#resolutions.size < MAX_PAGES) {
      resolution = resolveGrounding(url, settings.pages.proxies, resolveTimeoutMs, deadline.stop)
      this.#resolutions.set(url, resolution)
    }
    return resolution ?? Promise.resolve({})
  }
}
