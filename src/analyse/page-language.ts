/** Whether a sentence and a page are in languages whose words cannot be compared. */
import { differInLanguage, inOtherLanguage, signsOf } from '../text/language.ts'
import type { Block, Page } from '../types/page.ts'
import { oncePerPage } from './per-page.ts'

const SAMPLE_CHARS = 1500
/** The sample is taken from this many places, spread over the page. */
const SAMPLE_PLACES = 10
/** A shorter line may be a name or an address. */
const MIN_PARAGRAPH_CHARS = 30
const HAN = /\p{sc=Han}/gu
/** A page with fewer Chinese characters than this has them in a menu or a name. */
const CHINESE_PAGE_SHARE = 0.1

function sampleOf(page: Page): string {
  const prose = page.blocks.filter(({ main, kind }) => main && kind !== 'code')
  const blocks = prose.length > 0 ? prose : page.blocks
  const stride = Math.max(1, Math.floor(blocks.length / SAMPLE_PLACES))
  const places = blocks.filter((_, index) => index % stride === 0)
  const longest = Array.from(places, (_, place) =>
    blocks.slice(place * stride, (place + 1) * stride).reduce((a, b) => (b.text.length > a.text.length ? b : a)),
  )
  return longest.map(({ text }) => text.slice(0, SAMPLE_CHARS / places.length)).join('\n')
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

const languageOf = oncePerPage((page: Page) => {
  const sample = sampleOf(page)
  const isChinese = count(sample, HAN) > CHINESE_PAGE_SHARE * sample.length
  return { isChinese, isEmpty: sample.trim() === '', signs: signsOf(sample) }
})

/** Whether any of the pages is in another language than the sentence. */
export function isInOtherLanguage(sentence: string, pages: readonly Page[]): boolean {
  // A Chinese sentence about software can be mostly Latin letters, and is Chinese all the same.
  const isChinese = count(sentence, HAN) > 1
  const signs = signsOf(sentence)
  return pages
    .map((page) => languageOf(page))
    .some((page) => (isChinese === page.isChinese ? differInLanguage(signs, page.signs) : !page.isEmpty))
}

/** Stricter, for a page in two languages: none of its first paragraphs is in that of the text. */
export function lacksLanguageOf(text: string, page: Page): boolean {
  const paragraphs = page.blocks
    .filter((block) => block.main && block.text.length >= MIN_PARAGRAPH_CHARS)
    .slice(0, SAMPLE_PLACES)
  const isOther = (paragraph: Block): boolean => inOtherLanguage(text, paragraph.text.slice(0, SAMPLE_CHARS))
  return isInOtherLanguage(text, [page]) && paragraphs.every(isOther)
}
