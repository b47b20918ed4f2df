// A conversation stores sources, and no `Check`. This grades them again by the same rules. It runs in the browser too.
import type { Check, DocumentKind, LinkVerdict, SentenceVerdict, Totals } from '../types/check.ts'
import { type Claim, isToCheck, type Sentence } from '../types/claim.ts'
import { SEVERITIES } from '../types/finding.ts'
import type { JudgedText, Source, StoredSentences } from '../types/report.ts'
import { gradeClaim, gradeLink, gradeSentence, shownLinks } from './grades.ts'
import { totalsOf } from './totals.ts'

/** Bounds the size of a record. */
const MAX_STORED_SENTENCES = 200

/** Past the limit, the gravest sentences are kept. */
export function storedSentencesOf({ sentences, withoutSource, judge }: JudgedText): StoredSentences {
  const others = sentences.filter(({ cited }) => cited !== 'itself')
  const rankOf = (sentence: Sentence): number =>
    SEVERITIES.indexOf(gradeClaim(sentence).severity) + (isToCheck(sentence) ? 0.5 : 0)
  const kept = new Set(others.toSorted((a, b) => rankOf(b) - rankOf(a)).slice(0, MAX_STORED_SENTENCES))
  const otherSentences = others.filter((sentence) => kept.has(sentence))
  return { otherSentences, omittedSentences: others.length - kept.size || undefined, withoutSource, judge }
}

function restoreOther(claim: Sentence, links: readonly LinkVerdict[]): SentenceVerdict {
  const linkTo = (url: string | undefined): LinkVerdict | undefined => links.find(({ source }) => source.url === url)
  const cited = claim.urls.flatMap((url) => linkTo(url) ?? [])
  const shown = shownLinks(claim, cited, linkTo(claim.evidenceUrl))
  return { ...gradeSentence(claim, shown), claim, links: shown, mentions: [] }
}

export function restore(
  sources: readonly Source[],
  kind: DocumentKind,
  otherSentences: readonly Sentence[] = [],
): Pick<Check, 'links' | 'sentences'> {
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
  const citing = Array.from(bySentence.values(), ({ claim, links: cited }) => {
    const sentence: Sentence = { ...claim, cited: 'itself', urls: cited.map(({ source }) => source.url) }
    return { ...gradeSentence(sentence, cited), claim: sentence, links: cited, mentions: [] }
  })
  return { links, sentences: [...citing, ...otherSentences.map((sentence) => restoreOther(sentence, links))] }
}

/** The totals of a call's searches. A page that several of them found counts once for each verdict that it got. */
export function totalsOfSearches(
  sources: readonly Source[],
  otherSentences: readonly Sentence[] = [],
): Pick<Totals, 'links' | 'sentences' | 'toCheck'> {
  const { links, sentences } = restore(sources, 'answer', otherSentences)
  const distinct = new Map(links.map((link) => [`${link.finding} ${link.source.url}`, link]))
  return totalsOf([...distinct.values()], sentences)
}
