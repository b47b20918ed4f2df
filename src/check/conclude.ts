// From the verdicts on mentions and the opinions on sentences to a `Check`.
import { mapPaced } from '../async/pace.ts'
import type { ModelWork } from '../judges/model/judge.ts'
import { warningOf } from '../messages/warnings.ts'
import { redact } from '../text/redact.ts'
import type { Check, DocumentKind, LinkVerdict } from '../types/check.ts'
import type { Citation } from '../types/citation.ts'
import { type Document, pageOf } from '../types/document.ts'
import type { Source } from '../types/report.ts'
import { gradeLink } from './grades.ts'
import { inDocumentOrder, type Link, linksByPage, linksByPlace } from './links.ts'
import { problemsOf, toCheckOf, unreadPagesOf } from './problems.ts'
import { judgedSentence, type SentenceFindings, sentenceVerdict } from './sentences.ts'
import { sourceOf } from './source.ts'
import { totalsOf } from './totals.ts'
import { warnOfLimit, warnOfModel } from './warnings.ts'

export interface Findings extends SentenceFindings {
  readonly modelWork?: ModelWork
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

/** In a report or a reply, a source also says where its link stands. */
function placedSourceOf(
  { leading, mentions }: Link,
  document: Document,
  { kind, snippetMaxChars, file }: ConcludeOptions,
): Source {
  const source = sourceOf(leading, mentions, snippetMaxChars)
  if (kind === 'answer') return source
  const { at, entry, uncited } = (mentions[0] ?? leading).citation
  const line = (entry ?? at)?.line
  return { ...source, file, line, page: pageOf(document, line), marker: entry?.marker ?? at?.marker, uncited }
}

export async function conclude(findings: Findings, options: ConcludeOptions): Promise<Check> {
  const { document } = findings
  const { kind, file, keys = [], amend } = options
  const judged = await mapPaced(document.sentences, (sentence) => judgedSentence(sentence, findings, kind))
  const withClaims = new Map(findings.verdicts)
  await mapPaced(judged, ({ mentions }) => mentions.forEach((mention) => withClaims.set(mention.citation, mention)))

  const byPlace = await linksByPlace(document.citations.flatMap((citation) => withClaims.get(citation) ?? []))
  const grouped = kind === 'answer' ? linksByPage(byPlace) : inDocumentOrder(byPlace)
  const found = await mapPaced(grouped, (link) => placedSourceOf(link, document, options))
  const linkOf = new Map<Citation, LinkVerdict>()
  const links = await mapPaced((await amend?.(found)) ?? found, (source, index) => {
    const { mentions } = grouped[index] as Link
    const link = { ...gradeLink(source, kind), source: redact(source, keys), mentions }
    for (const mention of mentions) linkOf.set(mention.citation, link)
    return link
  })

  const listed = judged.filter(({ outcome }) => outcome === 'listed')
  const sentences = await mapPaced(listed, (each) => sentenceVerdict(each, linkOf, options))
  const warnings = [...warnOfLimit(document), ...warnOfModel(findings.modelWork)].map(warningOf)
  return {
    document,
    file,
    links,
    sentences,
    problems: await problemsOf(links, sentences),
    toCheck: await toCheckOf(sentences),
    accepted: [],
    unread: await unreadPagesOf(links),
    totals: {
      ...totalsOf(links, sentences),
      withoutLinks: document.withoutLinks.length,
      withoutEntries: document.withoutEntries.length,
      excluded: document.citations.length - findings.verdicts.size,
      withoutSource: judged.filter(({ outcome }) => outcome === 'without-source').length,
      pastLimit: document.pastLimit,
      accepted: 0,
    },
    judge: findings.modelWork?.usage,
    warnings: redact(warnings, keys),
  }
}
