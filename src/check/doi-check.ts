import { analysis } from '../analyse/thread.ts'
import type { DoiRegistry } from '../fetch/lookups/doi.ts'
import type { LookupOptions } from '../fetch/lookups/paced-api.ts'
import { doiOf, parseUrl } from '../text/urls.ts'
import { holds } from '../types/status.ts'
import type { Verdict } from '../types/verdict.ts'

/** Asks the DOI registries about the links of one document that their publishers did not confirm. */
export class DoiChecker {
  readonly #registry: () => Promise<DoiRegistry>
  readonly #options: LookupOptions
  /** By DOI, so that each is asked about once however often it is cited. */
  readonly #registered = new Map<string, Promise<boolean | undefined>>()
  readonly #titles = new Map<string, Promise<string[]>>()

  /** Most documents cite no DOI, so the registry's code is loaded on demand. */
  constructor(registry: () => Promise<DoiRegistry>, options: LookupOptions) {
    this.#registry = registry
    this.#options = options
  }

  /** A registry that gives no answer leaves the verdict as it was. */
  async review(verdict: Verdict, signal: AbortSignal): Promise<Verdict> {
    const url = parseUrl(verdict.correctedUrl ?? verdict.citation.url)
    const doi = url && doiOf(url)
    const isSettled = holds(verdict.status) || verdict.status === 'refused' || verdict.status === 'unchecked'
    return doi && !isSettled ? this.#askAbout(doi, verdict, signal) : verdict
  }

  async #askAbout(doi: string, verdict: Verdict, signal: AbortSignal): Promise<Verdict> {
    const { citation } = verdict
    // Where the text may have meant another DOI, the absence of this one proves nothing.
    const mayBeMisread = verdict.status !== 'dead' && Boolean(citation.altUrls?.length)
    if ((await this.#isRegistered(doi)) === false && !mayBeMisread) {
      return { citation, url: verdict.url, status: 'dead', reason: { code: 'doi-unregistered' } }
    }
    const cited = citation.title ?? citation.linkText
    if (!cited || verdict.status === 'dead') return verdict

    const titles = await this.#titlesOf(doi)
    const likenesses = await analysis.run('compareTitles', { cited, isLinkText: !citation.title, titles }, signal)
    const matching = titles[likenesses.indexOf('match')]
    if (matching) return { ...verdict, status: 'verified', reason: { code: 'registry-title-matches' }, title: matching }
    const allDiffer = titles.length > 0 && likenesses.every((likeness) => likeness === 'differs')
    if (!allDiffer || verdict.status === 'mismatch') return verdict
    return { ...verdict, status: 'mismatch', reason: { code: 'registry-other-title' }, title: titles[0] }
  }

  #isRegistered(doi: string): Promise<boolean | undefined> {
    const answer =
      this.#registered.get(doi) ?? this.#registry().then((registry) => registry.isRegistered(doi, this.#options))
    this.#registered.set(doi, answer)
    return answer
  }

  #titlesOf(doi: string): Promise<string[]> {
    const answer = this.#titles.get(doi) ?? this.#registry().then((registry) => registry.titles(doi, this.#options))
    this.#titles.set(doi, answer)
    return answer
  }
}
