// What `read_page` shows of a page.
import { UsageError } from '../types/errors.ts'
import type { Answered } from '../types/fetched.ts'
import type { Block, Page } from '../types/page.ts'
import type { Reading, ReadOptions } from '../types/reading.ts'
import { judgeCitation, type Judgement } from './link/judge.ts'
import { markdownOf } from './read/markdown.ts'
import { fittingFirst } from './read/passages.ts'
import { splitsPair } from './read/text.ts'

/** A part ends after a line if one ends within this last share of it. */
const LINE_END_SHARE = 0.1
/** Stands between passages that do not follow each other on the page. */
const JUMP = '\n\n---\n\n'

export type Part = Pick<Reading, 'text' | 'totalChars' | 'nextOffset' | 'queryMatched'> & Pick<Page, 'flaw'>

/** Where no main text was found, all of the page's text is better than nothing. */
function mainBlocksOf(page: Page): readonly Block[] {
  const main = page.blocks.filter((block) => block.main)
  return main.length > 0 ? main : page.blocks
}

/** The page's main text as Markdown. */
export function mainTextOf(page: Page): string {
  return markdownOf(mainBlocksOf(page), page.format)
}

/** Throws a `UsageError` for an offset past the end. */
export function partOfPage(page: Page, { query, offset, maxChars }: Required<ReadOptions>): Part {
  const { flaw } = page
  if (flaw === 'garbled') return { text: '', totalChars: 0, flaw }
  const runs = query ? fittingFirst(mainBlocksOf(page), query) : undefined
  const whole = runs ? runs.map((run) => markdownOf(run, page.format)).join(JUMP) : mainTextOf(page)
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
  return {
    text: whole.slice(start, end),
    totalChars,
    ...(end < totalChars && { nextOffset: end }),
    ...(query && totalChars > 0 && { queryMatched: runs !== undefined }),
    flaw,
  }
}

/** A body that broke off proves nothing about a citation, but the text that did arrive is worth reading. */
export function judgeForReading(cited: URL, answer: Answered<Page>): Judgement {
  const citation = { url: cited.href }
  if (answer.broken && answer.page?.blocks.length) {
    const arrived = judgeCitation(citation, cited, { ...answer, broken: undefined })
    if (arrived.status === 'live') return arrived
  }
  return judgeCitation(citation, cited, answer)
}
