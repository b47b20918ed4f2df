// What the mark on a reply lists and counts.
import type { LinkVerdict, SentenceVerdict } from '../types/check.ts'
import type { Claim } from '../types/claim.ts'
import { type Count, type Grade, gradeOf, isProblem } from '../types/finding.ts'
import type { Source, StoredSentences } from '../types/report.ts'
import { problemsOf } from './problems.ts'
import { restore } from './stored.ts'
import { type Coverage, coverageOf, gravestFirst, tally, totalsOf } from './totals.ts'

/** A sentence with its links, or a link that stands in none. */
export interface MarkEntry extends Grade {
  readonly claim?: Claim
  readonly sources: readonly Source[]
}

export interface MarkSummary {
  /** The problems first, then what is to check, then the rest from the least to the best confirmed. */
  readonly entries: readonly MarkEntry[]
  /** The problems as every view counts them, the entries that have none, and the sentences that were not examined. */
  readonly counts: readonly Count[]
  /** How many sentences the reply has, and how many of them were compared with a page. */
  readonly coverage: Coverage
  /** How many pages were left unopened because they came from no search. */
  readonly unopened: number
}

function sentenceEntry({ finding, severity, claim, links }: SentenceVerdict): MarkEntry {
  const sources = new Map(links.map(({ finding: each, source }) => [`${each} ${source.url}`, source]))
  return { finding, severity, claim, sources: [...sources.values()] }
}

function linkEntry({ finding, severity, source }: LinkVerdict): MarkEntry {
  return { finding, severity, claim: source.claims?.[0], sources: [source] }
}

function lineOf({ claim, sources }: MarkEntry): number {
  return claim?.line ?? sources[0]?.line ?? 0
}

/** `sources` has one for each mention in the reply. */
export async function summarizeMark(sources: readonly Source[], stored: StoredSentences): Promise<MarkSummary> {
  const { links, sentences } = restore(sources, 'reply', stored.otherSentences)
  // Where no sentence was judged, as with the judge off, the links are all that there is to tell of.
  const listed = sentences.some(({ claim }) => claim.support !== 'unchecked') ? sentences : []
  const citing = listed.filter(({ claim }) => claim.cited === 'itself')
  const ofLinks = links.flatMap((link) => {
    const sentence = citing.find((each) => each.links.includes(link))
    if (!sentence) return linkEntry(link)
    return sentence.links[0] === link ? sentenceEntry(sentence) : []
  })
  const others = listed.filter((sentence) => !citing.includes(sentence)).map(sentenceEntry)
  const entries = gravestFirst([...others, ...ofLinks].sort((a, b) => lineOf(a) - lineOf(b)))

  const problems = await problemsOf(links, sentences)
  const notExamined = [
    {
      ...gradeOf('unchecked'),
      count: sentences.filter(({ claim }) => claim.cited !== 'itself').length - others.length,
    },
    { ...gradeOf('no-source'), count: stored.withoutSource ?? 0 },
  ].filter(({ count }) => count > 0)
  const notListed = (stored.withoutSource ?? 0) + (stored.omittedSentences ?? 0)
  return {
    entries,
    coverage: coverageOf(totalsOf(links, sentences).sentences, notListed),
    counts: tally([...problems, ...entries.filter((entry) => !isProblem(entry)), ...notExamined]),
    unopened: problems.filter(({ finding }) => finding === 'not-from-search').length,
  }
}
