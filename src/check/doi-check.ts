import { compareTitles } from '../analyse/link/titles.ts'
import { doiOf, type DoiRegistry } from '../fetch/lookups/doi.ts'
import type { LookupOptions } from '../fetch/lookups/paced-api.ts'
import { parseUrl } from '../text/urls.ts'
import { holds } from '../types/status.ts'
import type { Verdict } from '../types/verdict.ts'
import type { Checked } from './verifier.ts'

/** Asks the DOI registries about the links of one document that their publishers did not confirm. */
export class DoiChecker {
  readonly #registry: DoiRegistry
  readonly #options: LookupOptions
  /** By DOI, so that each is asked about once however often it is cited. */
  readonly #registered = new Map<string, Promise<boolean | undefined>>()
  readonly #titles = new Map<string, Promise<string[]>>()

  constructor(registry: DoiRegistry, options: LookupOptions) {
    this.#registry = registry
    this.#options = options
  }

  /** Never rejects. A registry that gives no answer leaves the verdict as it was. */
  async review(checked: Checked): Promise<Checked> {
    const { verdict } = checked
    const url = parseUrl(verdict.correctedUrl ?? verdict.citation.url)
    const doi = url && doiOf(url)
    const isSettled = holds(verdict.status) || verdict.status === 'refused' || verdict.status === 'unchecked'
    if (!doi || isSettled) return checked
    return { ...checked, verdict: await this.#askAbout(doi, verdict) }
  }

  async #askAbout(doi: string, verdict: Verdict): Promise<Verdict> {
    const { citation } = verdict
    // Where the text may have meant another DOI, the absence of this one proves nothing.
    const mayBeMisread = verdict.status !== 'dead' && Boolean(citation.altUrls?.length)
    if ((await this.#isRegistered(doi)) === false && !mayBeMisread) {
      return { citation, url: verdict.url, status: 'dead', reason: { code: 'doi-unregistered' } }
    }
    const cited = citation.title ?? citation.linkText
    if (!cited || verdict.status === 'dead') return verdict

    const titles = await this.#titlesOf(doi)
    const likenesses = titles.map((title) => compareTitles(cited, title, { linkText: !citation.title }))
    const matching = titles[likenesses.indexOf('match')]
    if (matching) return { ...verdict, status: 'verified', reason: { code: 'registry-title-matches' }, title: matching }
    const allDiffer = titles.length > 0 && likenesses.every((likeness) => likeness === 'differs')
    if (!allDiffer || verdict.status === 'mismatch') return verdict
    return { ...verdict, status: 'mismatch', reason: { code: 'registry-other-title' }, title: titles[0] }
  }

  #isRegistered(doi: string): Promise<boolean | undefined> {
    const answer = this.#registered.get(doi) ?? this.#registry.isRegistered(doi, this.#options)
    this.#registered.set(doi, answer)
    return answer
  }

  #titlesOf(doi: string): Promise<string[]> {
    const answer = this.#titles.get(doi) ?? this.#registry.titles(doi, this.#options)
    this.#titles.set(doi, answer)
    return answer
  }
}
