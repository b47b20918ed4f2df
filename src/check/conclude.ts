// From the verdicts on mentions and the opinions on sentences to a `Check`.
import { mapPaced } from '../async/pace.ts'
import { warningOf } from '../messages/warnings.ts'
import { redact } from '../text/redact.ts'
import type { Check, DocumentKind, LinkVerdict, SentenceVerdict } from '../types/check.ts'
import type { Citation } from '../types/citation.ts'
import type { Claim, Sentence, Support } from '../types/claim.ts'
import type { Document, DocumentSentence } from '../types/document.ts'
import type { Opinion } from '../types/judge.ts'
import type { Source } from '../types/report.ts'
import type { Verdict } from '../types/verdict.ts'
import { gradeLink, gradeSentence } from './grades.ts'
import { inDocumentOrder, type Link, linksByPage, linksByPlace } from './links.ts'
import { problemsOf, unreadPagesOf } from './problems.ts'
import { sourceOf } from './source.ts'
import { totalsOf } from './totals.ts'

export interface Findings {
  readonly document: Document
  /** An excluded citation has none. */
  readonly verdicts: ReadonlyMap<Citation, Verdict>
  readonly opinions: ReadonlyMap<DocumentSentence, Opinion>
  readonly judgeFailed?: boolean
}

export interface ConcludeOptions {
  readonly kind: DocumentKind
  readonly snippetMaxChars: number
  readonly file?: string
  /** These are hidden wherever they stand. */
  readonly keys?: readonly string[]
  /** Adds what is known of the links from elsewhere, before they are graded. */
  readonly amend?: (sources: readonly Source[]) => Promise<readonly Source[]>
}

interface JudgedSentence {
  readonly sentence: DocumentSentence
  readonly claim: Claim
  readonly mentions: readonly Verdict[]
  /** The first mention of the page that the evidence is from. */
  readonly quoted?: Verdict
}

/**
 * No judge's word against a sentence counts while another page that it cites may be what supports it. A dead page is
 * unread too, but no reader will find the sentence there, so it does not excuse a conflict.
 */
function supportOf({ support, evidence }: Opinion, verdicts: readonly (Verdict | undefined)[]): Support {
  const unread = verdicts.filter((verdict) => {
    if (!verdict?.page || verdict.citation.besideUnlinked) return true
    return !verdict.page.complete && verdict.page.id !== evidence?.page
  })
  if (support === 'unsupported' && unread.length > 0) return 'unclear'
  if (support === 'conflict' && unread.some((verdict) => verdict?.status !== 'dead')) return 'unclear'
  return support
}

function judgedSentence(sentence: DocumentSentence, findings: Findings, kind: DocumentKind): JudgedSentence {
  const verdicts = sentence.citations.map((index) =>
    findings.verdicts.get(findings.document.citations[index] as Citation),
  )
  const opinion = findings.opinions.get(sentence) ?? { support: 'unchecked' }
  const { evidence, score, missing, missingFigures, by } = opinion
  // An answer is shown rewritten, so its lines would mislead.
  const line = kind === 'answer' ? undefined : sentence.line
  const claim = {
    text: sentence.text,
    support: supportOf(opinion, verdicts),
    score,
    evidence: evidence?.text,
    missing,
    missingFigures,
    by,
    line,
  }
  // Every mention shares the sentence's verdict, but a source shows only words from its own page.
  const isQuoted = ({ page }: Verdict): boolean => page !== undefined && page.id === evidence?.page
  const mentions = verdicts
    .filter((verdict) => verdict !== undefined)
    .map((verdict) => ({ ...verdict, claim: isQuoted(verdict) ? claim : { ...claim, evidence: undefined } }))
  return { sentence, claim, mentions, quoted: mentions.find(isQuoted) }
}

/** In a report or a reply, a source also says where its link stands. */
function placedSourceOf({ leading, mentions }: Link, { kind, snippetMaxChars, file }: ConcludeOptions): Source {
  const source = sourceOf(leading, mentions, snippetMaxChars)
  if (kind === 'answer') return source
  const { at, entry, uncited } = (mentions[0] ?? leading).citation
  return { ...source, file, line: (entry ?? at)?.line, marker: entry?.marker ?? at?.marker, uncited }
}

function sentenceVerdict(
  { sentence, claim, mentions, quoted }: JudgedSentence,
  linkOf: ReadonlyMap<Verdict, LinkVerdict>,
  { file, keys = [] }: ConcludeOptions,
): SentenceVerdict {
  const linksOf = (some: readonly Verdict[]): LinkVerdict[] => [
    ...new Set(some.flatMap((each) => linkOf.get(each) ?? [])),
  ]
  // No result names a page outside the domain filter.
  const named = linksOf(mentions).filter(({ source }) => source.reasonCode !== 'filtered-domain')
  const urls = [...new Set(named.map(({ source }) => source.url))]
  const evidenceUrl = quoted && linkOf.get(quoted)?.source.url
  const published: Sentence = { ...claim, cited: 'itself', urls, evidenceUrl, file }
  const links = linksOf(quoted ? [quoted, ...mentions] : mentions)
  return { ...gradeSentence(claim, links), claim: redact(published, keys), at: sentence.at, links, mentions }
}

export async function conclude(findings: Findings, options: ConcludeOptions): Promise<Check> {
  const { document } = findings
  const { kind, file, keys = [], amend } = options
  const withClaims = new Map(findings.verdicts)
  const judged = await mapPaced(document.sentences, (sentence) => {
    const each = judgedSentence(sentence, findings, kind)
    for (const mention of each.mentions) withClaims.set(mention.citation, mention)
    return each
  })

  const byPlace = await linksByPlace(document.citations.flatMap((citation) => withClaims.get(citation) ?? []))
  const grouped = kind === 'answer' ? linksByPage(byPlace) : inDocumentOrder(byPlace)
  const found = await mapPaced(grouped, (link) => placedSourceOf(link, options))
  const linkOf = new Map<Verdict, LinkVerdict>()
  const links = await mapPaced((await amend?.(found)) ?? found, (source, index) => {
    const { mentions } = grouped[index] as Link
    const link = { ...gradeLink(source, kind), source: redact(source, keys), mentions }
    for (const mention of mentions) linkOf.set(mention, link)
    return link
  })

  const listed = judged.filter(({ mentions }) => mentions.length > 0)
  const sentences = await mapPaced(listed, (each) => sentenceVerdict(each, linkOf, options))
  const excluded = document.citations.length - findings.verdicts.size
  return {
    document,
    file,
    links,
    sentences,
    problems: await problemsOf(links, sentences),
    unread: await unreadPagesOf(links),
    totals: {
      ...totalsOf(links, sentences),
      withoutLinks: document.withoutLinks.length,
      withoutEntries: document.withoutEntries.length,
      excluded,
    },
    warnings: findings.judgeFailed ? [warningOf({ code: 'model-judge-failed' })] : [],
  }
}
