import { analysis } from '../analyse/thread.ts'
import type { PageOpener } from '../fetch/opener.ts'
import { reasonFields } from '../messages/reasons.ts'
import { phrase } from '../text/sanitize.ts'
import { parseUrl } from '../text/urls.ts'
import { UsageError } from '../types/errors.ts'
import { MAX_QUERY_CHARS } from '../types/limits.ts'
import type { Page } from '../types/page.ts'
import { DEFAULT_READ_CHARS, MAX_READ_CHARS, type Reading, type ReadOptions } from '../types/reading.ts'
import type { Reason } from '../types/reason.ts'
import type { Status } from '../types/status.ts'
import { checkCatchAll } from './catch-all.ts'

const MAX_TITLE_CHARS = 300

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

function withoutText(url: string, status: Status, reason: Reason | undefined): Reading {
  return { url, status, ...reasonFields(reason), text: '', totalChars: 0 }
}

/**
 * Gives one part of a page's main text. Throws a `UsageError` for wrong arguments; whatever is wrong with the page is
 * told by the status.
 */
export async function readPage(
  address: string,
  asked: ReadOptions,
  opener: PageOpener,
  signal: AbortSignal,
): Promise<Reading> {
  const cited = checkedUrl(address)
  const options = checkedOptions(asked)
  const deadline = { stop: signal, end: signal }
  const answer = await opener.open(cited, deadline)
  if (answer.kind !== 'answered') {
    const status = answer.reason.code === 'not-from-search' ? 'refused' : answer.kind
    return withoutText(cited.href, status, answer.reason)
  }

  const judgement = await analysis.run('judgeForReading', { url: cited.href, answer }, signal)
  const overruled = judgement.unsettled && (await checkCatchAll(opener, cited, answer, deadline))
  const { url, status, reason, title, publishedAt } = { ...judgement, ...overruled }
  if (!answer.page || status !== 'live') return withoutText(url, status, reason)

  const { flaw, ...part } = await analysis.run('readPart', { page: answer.page.id, options }, signal)
  return {
    url,
    status,
    ...reasonFields(flaw && FLAWS[flaw]),
    ...(title && { title: phrase(title, MAX_TITLE_CHARS) }),
    ...(publishedAt && { publishedAt }),
    ...part,
  }
}
