import { judgeCitation, type Judgement } from '../analyse/link/judge.ts'
import { markdownOf } from '../analyse/read/markdown.ts'
import { fittingFirst } from '../analyse/read/passages.ts'
import { runInTurns } from '../async/steps.ts'
import { inTurn } from '../async/turns.ts'
import { describeReason } from '../messages/reasons.ts'
import { phrase } from '../text/sanitize.ts'
import { parseUrl } from '../text/urls.ts'
import { UsageError } from '../types/errors.ts'
import type { Answered, Fetched } from '../types/fetched.ts'
import { MAX_QUERY_CHARS } from '../types/limits.ts'
import type { Page } from '../types/page.ts'
import { DEFAULT_READ_CHARS, MAX_READ_CHARS, type Reading, type ReadOptions } from '../types/reading.ts'
import type { Reason } from '../types/reason.ts'
import type { Verdict } from '../types/verdict.ts'

/** Finds out whether a site serves this page for any address, and gives the verdict if so. */
export type CatchAllCheck = (cited: URL, answer: Answered) => Promise<Pick<Verdict, 'status' | 'reason'> | undefined>

const MAX_TITLE_CHARS = 300
/** A part ends after a line if one ends within this last share of it. */
const LINE_END_SHARE = 0.1
/** Stands between passages that do not follow each other on the page. */
const JUMP = '\n\n---\n\n'

const FLAWS: Readonly<Record<NonNullable<Page['flaw']>, Reason>> = {
  'cut': { code: 'page-cut' },
  'partly-decoded': { code: 'not-decoded' },
  'garbled': { code: 'not-decoded' },
}

function checkedUrl(address: unknown): URL {
  const url = typeof address === 'string' ? parseUrl(address.trim()) : undefined
  if (!url) throw new UsageError('The URL must be a web address, such as https://example.com/page.')
  url.hash = ''
  return url
}

function checkedOptions({ query = '', offset = 0, maxChars = DEFAULT_READ_CHARS }: ReadOptions): Required<ReadOptions> {
  if (typeof query !== 'string' || query.length > MAX_QUERY_CHARS)
    throw new UsageError(`The query must be text of at most ${MAX_QUERY_CHARS} characters.`)
  if (!Number.isSafeInteger(offset) || offset < 0) throw new UsageError('The offset must be a whole number from 0 on.')
  if (!Number.isInteger(maxChars) || maxChars < 1 || maxChars > MAX_READ_CHARS)
    throw new UsageError(`The number of characters must be a whole number from 1 to ${MAX_READ_CHARS}.`)
  return { query: query.trim(), offset, maxChars }
}

/** The page's main text as Markdown. Where none was found, all of its text is better than nothing. */
export async function mainTextOf(page: Page, query = ''): Promise<string> {
  const main = page.blocks.filter((block) => block.main)
  const blocks = main.length > 0 ? main : page.blocks
  const runs = query ? await runInTurns(fittingFirst(blocks, query)) : [blocks]
  const texts = await Promise.all(runs.map((run) => markdownOf(run, page.format)))
  return texts.join(JUMP)
}

function splitsPair(text: string, at: number): boolean {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff
}

function partOf(whole: string, offset: number, maxChars: number): Pick<Reading, 'text' | 'totalChars' | 'nextOffset'> {
  const totalChars = whole.length
  if (offset > totalChars) throw new UsageError(`The offset is past the end of the text, at ${totalChars} characters.`)
  const start = splitsPair(whole, offset) ? offset - 1 : offset
  let end = start + maxChars
  if (end < totalChars) {
    const lineEnd = whole.lastIndexOf('\n', end - 1) + 1
    if (lineEnd > end - LINE_END_SHARE * maxChars) end = lineEnd
    // A part is never empty, or the reader would not get on.
    if (splitsPair(whole, end)) end += end - 1 > start ? -1 : 1
  }
  return { text: whole.slice(start, end), totalChars, ...(end < totalChars && { nextOffset: end }) }
}

/** A body that broke off proves nothing about a citation, but the text that did arrive is worth reading. */
function judgeForReading(cited: URL, fetched: Fetched): Judgement {
  const citation = { url: cited.href }
  if (fetched.kind === 'answered' && fetched.broken && fetched.page?.blocks.length) {
    const arrived = judgeCitation(citation, cited, { ...fetched, broken: undefined })
    if (arrived.status === 'live') return arrived
  }
  return judgeCitation(citation, cited, fetched)
}

function worded(reason: Reason | undefined): Pick<Reading, 'reason' | 'reasonCode'> {
  return reason ? { reason: describeReason(reason), reasonCode: reason.code } : {}
}

/**
 * Gives one part of a page's main text. `open` fetches a URL, or takes it from a cache. Throws a `UsageError` for
 * wrong arguments; whatever is wrong with the page is told by the status.
 */
export async function readPage(
  address: string,
  options: ReadOptions,
  open: (url: URL) => Promise<Fetched>,
  checkCatchAll?: CatchAllCheck,
): Promise<Reading> {
  const cited = checkedUrl(address)
  const { query, offset, maxChars } = checkedOptions(options)
  const fetched = await open(cited)
  const judgement = await inTurn(() => judgeForReading(cited, fetched))
  const isInDoubt = judgement.unsettled && fetched.kind === 'answered'
  const overruled = isInDoubt ? await checkCatchAll?.(cited, fetched) : undefined
  const { url, status, reason, title, publishedAt } = { ...judgement, ...overruled }

  const page = fetched.kind === 'answered' && status === 'live' ? fetched.page : undefined
  if (!page) return { url, status, ...worded(reason), text: '', totalChars: 0 }
  const whole = page.flaw === 'garbled' ? undefined : await mainTextOf(page, query)
  return {
    url,
    status,
    ...worded(page.flaw && FLAWS[page.flaw]),
    ...(title && { title: phrase(title, MAX_TITLE_CHARS) }),
    ...(publishedAt && { publishedAt }),
    ...(whole === undefined ? { text: '', totalChars: 0 } : partOf(whole, offset, maxChars)),
  }
}
