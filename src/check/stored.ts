// A conversation stores sources, and no `Check`. This grades them again by the same rules. It runs in the browser too.
import type { Check, DocumentKind, LinkVerdict, Totals } from '../types/check.ts'
import type { Claim } from '../types/claim.ts'
import type { Source } from '../types/report.ts'
import { gradeLink, gradeSentence } from './grades.ts'
import { totalsOf } from './totals.ts'

export function restore(sources: readonly Source[], kind: DocumentKind): Pick<Check, 'links' | 'sentences'> {
  const links = sources.map((source) => ({ ...gradeLink(source, kind), source, mentions: [] }))
  const bySentence = new Map<string, { claim: Claim; links: LinkVerdict[] }>()
  for (const link of links) {
    for (const claim of link.source.claims ?? []) {
      const key = `${claim.support} ${claim.line} ${claim.text}`
      const sentence = bySentence.get(key) ?? { claim, links: [] }
      // Of a sentence's pages, only the one that has the passage carries it.
      if (claim.evidence) sentence.claim = claim
      sentence.links.push(link)
      bySentence.set(key, sentence)
    }
  }
  const sentences = Array.from(bySentence.values(), ({ claim, links: cited }) => ({
    ...gradeSentence(claim, cited),
    claim: { ...claim, cited: 'itself' as const, urls: cited.map(({ source }) => source.url) },
    links: cited,
    mentions: [],
  }))
  return { links, sentences }
}

/** The totals of a call's searches. A page that several of them found counts once for each verdict that it got. */
export function totalsOfSearches(sources: readonly Source[]): Pick<Totals, 'links' | 'sentences'> {
  const { links, sentences } = restore(sources, 'answer')
  const distinct = new Map(links.map((link) => [`${link.finding} ${link.source.url}`, link]))
  return totalsOf([...distinct.values()], sentences)
}
