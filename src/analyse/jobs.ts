// All that the analysis thread does. Bytes come in and verdicts go out: the pages and their indexes stay here.
import { deserialize } from 'node:v8'
import { readDocumentBytes } from '../extract/bytes.ts'
import { readPdfDocument } from '../extract/pdf/document.ts'
import { readDocument, readReply } from '../extract/read.ts'
import { terms } from '../text/tokens.ts'
import type { Citation } from '../types/citation.ts'
import type { ExcerptId, ShownPage } from '../types/excerpt.ts'
import type { Answered, PageHandle, PageId } from '../types/fetched.ts'
import type { Case, Evidence, Opinion } from '../types/judge.ts'
import type { Page } from '../types/page.ts'
import type { ReadOptions } from '../types/reading.ts'
import { isRead } from '../types/status.ts'
import type { ExtractInput } from './documents.ts'
import { judgeBySibling } from './link/catch-all.ts'
import { judgeCitation, type Judgement } from './link/judge.ts'
import { bestPassage, type PassageWanted } from './link/passage.ts'
import type { Ruling } from './link/rulings.ts'
import { compareTitles } from './link/titles.ts'
import { pack, type PackedDocument } from './parcels.ts'
import { evidenceWithin } from './passages/evidence.ts'
import { chooseExcerpts, type ExcerptsWanted } from './passages/excerpts.ts'
import { indexOf } from './passages/page-index.ts'
import { handleOf } from './read/handle.ts'
import { pageFromHtml } from './read/html/reader.ts'
import { readText, type TextBody } from './read/page.ts'
import { judgeForReading, type Part, partOfPage } from './reading.ts'
import { judgeClaim } from './sentence/judge.ts'

const SAMPLE_SENTENCE = 'Sales rose by 12% to $3 million in May 2020, the report says.'
const SAMPLE_PAGE = `<title>Sales</title><p>${SAMPLE_SENTENCE}</p><p>“Costs” fell by two thirds.</p>`

const pages = new Map<PageId, Page>()

function keep(id: PageId, page: Page): PageHandle {
  pages.set(id, page)
  return handleOf(id, page)
}

function pageWith(id: PageId): Page {
  const page = pages.get(id)
  if (!page) throw new Error('The page was lost with an earlier analysis thread.')
  return page
}

/** An answer with its page in the place of the handle. */
export function withPage(answer: Answered): Answered<Page> {
  return { ...answer, page: answer.page && pageWith(answer.page.id) }
}

export const JOBS = {
  /** Rejects with a `UsageError` for bad input. */
  async extract(input: ExtractInput): Promise<PackedDocument> {
    if (input.format === 'pdf') return pack(readPdfDocument(input.pdf))
    if (input.format === 'file') return pack(await readDocumentBytes(Buffer.from(input.bytes), input.name))
    return pack(input.format === 'reply' ? readReply(input.text) : readDocument(input.text))
  },

  /** A thread's first page takes several times as long as the next, while its patterns are compiled. This does that. */
  warmUp(_: undefined): void {
    const page = pageFromHtml(SAMPLE_PAGE, 'https://example.com/')
    judgeClaim(SAMPLE_SENTENCE, [page])
  },

  /** Gives nothing for an encoding that cannot be decoded. */
  readText({ id, body }: { id: PageId; body: TextBody }): PageHandle | undefined {
    const page = readText(body)
    return page && keep(id, page)
  },

  /** Takes over a page that a PDF thread has read. */
  keepPage({ id, serialized }: { id: PageId; serialized: Uint8Array }): PageHandle {
    return keep(id, deserialize(serialized) as Page)
  },

  forget(id: PageId): void {
    pages.delete(id)
  },

  /** Indexes a page ahead of the sentences that are likely to cite it. */
  prepare(id: PageId): void {
    indexOf(pageWith(id))
  },

  judgeLink(input: { citation: Citation; url: string; answer: Answered; wanted: PassageWanted }): Judgement {
    const { citation, url, wanted } = input
    const answer = withPage(input.answer)
    const judgement = judgeCitation(citation, new URL(url), answer)
    if (!answer.page || !isRead(judgement.status)) return judgement
    const citedFor = `${citation.quote ?? ''} ${citation.claim ?? ''}`.trim()
    return { ...judgement, passage: bestPassage(answer.page, citedFor, wanted.query, wanted.maxChars) }
  },

  judgeBySibling({ answer, sibling }: { answer: Answered; sibling: Answered }): Ruling | undefined {
    return judgeBySibling(withPage(answer), withPage(sibling))
  },

  /** How a citation's title compares with each title that a registry has. */
  compareTitles(input: { cited: string; isLinkText: boolean; titles: string[] }): ReturnType<typeof compareTitles>[] {
    return input.titles.map((title) => compareTitles(input.cited, title, { linkText: input.isLinkText }))
  },

  judgeSentence({ sentence, pages: ids, ...citing }: Case): Opinion {
    const cited = ids.map(pageWith)
    const { evidence, ...opinion } = judgeClaim(sentence, cited, citing)
    if (!evidence) return opinion
    return { ...opinion, evidence: { ...evidence, page: ids[cited.indexOf(evidence.page)] as PageId } }
  },

  excerpts(wanted: ExcerptsWanted): ShownPage[] {
    return chooseExcerpts(wanted, pageWith)
  },

  /** An excerpt that a model has pointed to, as a reader is shown it. */
  evidenceIn({ sentence, excerpt: { page, first, last } }: { sentence: string; excerpt: ExcerptId }): Evidence {
    const place = { index: indexOf(pageWith(page)), id: first }
    return { ...evidenceWithin(place, last, new Set(terms(sentence))), page }
  },

  judgeForReading({ url, answer }: { url: string; answer: Answered }): Judgement {
    return judgeForReading(new URL(url), withPage(answer))
  },

  readPart({ page, options }: { page: PageId; options: Required<ReadOptions> }): Part {
    return partOfPage(pageWith(page), options)
  },
}

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>

export interface JobRequest {
  readonly id: number
  readonly name: JobName
  readonly input: unknown
}

export interface JobReply {
  readonly id: number
  readonly output?: unknown
  readonly error?: string
  readonly isUsageError?: boolean
}
