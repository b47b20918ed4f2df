// From a judge's opinion on a sentence to its verdict. What a judge cannot know is weighed here.
import { redact } from '../text/redact.ts'
import type { DocumentKind, LinkVerdict, SentenceVerdict } from '../types/check.ts'
import type { Citation } from '../types/citation.ts'
import type { Claim, Sentence, Support } from '../types/claim.ts'
import { type Document, type DocumentSentence, pageOf } from '../types/document.ts'
import type { Opinion } from '../types/judge.ts'
import type { Verdict } from '../types/verdict.ts'
import { gradeSentence, shownLinks } from './grades.ts'

export interface SentenceFindings {
  readonly document: Document
  /** An excluded citation has none. */
  readonly verdicts: ReadonlyMap<Citation, Verdict>
  readonly opinions: ReadonlyMap<DocumentSentence, Opinion>
}

export interface JudgedSentence {
  readonly sentence: DocumentSentence
  readonly claim: Claim
  /** One is `left-out` where it asserts nothing, or the user has excluded all of its own links. */
  readonly outcome: 'listed' | 'without-source' | 'left-out'
  /** All that it rests on. */
  readonly citations: readonly Citation[]
  /** Those that it carries itself, each with the claim. */
  readonly mentions: readonly Verdict[]
  /** The first mention of the page that the evidence is from. */
  readonly quoted?: Citation
}

/**
 * No judge's word against a sentence counts while another of its pages may be what supports it. A dead page is unread
 * too, but no reader will find the sentence there, so it does not excuse a conflict.
 */
function supportOf(
  { support, evidence }: Opinion,
  verdicts: readonly (Verdict | undefined)[],
  isOwn: boolean,
): Support {
  const unread = verdicts.filter((verdict) => {
    if (!verdict?.page || (isOwn && verdict.citation.besideUnlinked)) return true
    return !verdict.page.complete && (support === 'unsupported' || verdict.page.id !== evidence?.page)
  })
  if (support === 'unsupported' && unread.length > 0) return 'unclear'
  if (support === 'conflict' && unread.some((verdict) => verdict?.status !== 'dead')) return 'unclear'
  return support
}

function outcomeOf({ cited }: DocumentSentence, claim: Claim, hasPages: boolean): JudgedSentence['outcome'] {
  if (cited === 'itself') return hasPages ? 'listed' : 'left-out'
  // Words alone cannot tell that a sentence rests on a page which it does not name.
  const wasFound = claim.by === 'model' && (claim.support === 'supported' || claim.support === 'conflict')
  return (cited === 'nearby' ? hasPages : wasFound) ? 'listed' : 'without-source'
}

export function judgedSentence(
  sentence: DocumentSentence,
  findings: SentenceFindings,
  kind: DocumentKind,
): JudgedSentence {
  const all = sentence.citations.map((index) => findings.verdicts.get(findings.document.citations[index] as Citation))
  const verdicts = all.filter((verdict) => verdict !== undefined)
  const opinion = findings.opinions.get(sentence) ?? { support: 'unchecked' }
  const { evidence, assertsNothing, fix, ...rest } = opinion
  const isOwn = sentence.cited === 'itself'
  const support = supportOf(opinion, all, isOwn)
  const claim = {
    text: sentence.text,
    ...rest,
    support,
    evidence: evidence?.text,
    // A verdict that does not count has nothing to correct.
    fix: support === opinion.support ? fix : undefined,
    // An answer is shown rewritten, so its lines would mislead.
    line: kind === 'answer' ? undefined : sentence.line,
    page: pageOf(findings.document, sentence.line),
  }
  // Every mention shares the sentence's verdict, but a source shows only words from its own page.
  const isQuoted = ({ page }: Verdict): boolean => page !== undefined && page.id === evidence?.page
  const mentions = (isOwn && !assertsNothing ? verdicts : []).map((verdict) => ({
    ...verdict,
    claim: isQuoted(verdict) ? claim : { ...claim, evidence: undefined },
  }))
  const outcome = assertsNothing ? 'left-out' : outcomeOf(sentence, claim, verdicts.length > 0)
  const citations = outcome === 'listed' ? verdicts.map(({ citation }) => citation) : []
  return { sentence, claim, outcome, citations, mentions, quoted: verdicts.find(isQuoted)?.citation }
}

export function sentenceVerdict(
  { sentence, claim, citations, mentions, quoted }: JudgedSentence,
  linkOf: ReadonlyMap<Citation, LinkVerdict>,
  { file, keys = [] }: { readonly file?: string; readonly keys?: readonly string[] },
): SentenceVerdict {
  const cited = citations.flatMap((citation) => linkOf.get(citation) ?? [])
  // No result names a page outside the domain filter.
  const named = cited.filter(({ source }) => source.reasonCode !== 'filtered-domain')
  const urls = [...new Set(named.map(({ source }) => source.url))]
  const quotedLink = quoted && linkOf.get(quoted)
  const published: Sentence = { ...claim, cited: sentence.cited, urls, evidenceUrl: quotedLink?.source.url, file }
  const links = shownLinks(published, cited, quotedLink)
  return { ...gradeSentence(published, links), claim: redact(published, keys), at: sentence.at, links, mentions }
}
