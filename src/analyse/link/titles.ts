import { unescaped } from '../../extract/markdown/plain.ts'
import { hasPhrase, withoutPhrases } from '../../quirks/phrase.ts'
import { GENERIC_NAMES, PAGE_KINDS } from '../../quirks/phrases/link-texts.ts'
import { FIGURE_END, verbatim } from '../../text/verbatim.ts'
import { inOtherLanguage } from '../../text/language.ts'
import { terms } from '../../text/tokens.ts'
import { fold } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import type { Likeness } from './likeness.ts'
import { mayDescribePage, namesPublisher } from './link-text.ts'
import { isOwn, outlineOf } from './outline.ts'
import { MAX_TITLE_CHARS, type PageTitles, segments, SiteNames, titlesFrom, titlesOf } from './page-titles.ts'
import { compareWithPdfText } from './pdf-titles.ts'
import { compareRewording, vocabularyOf } from './rewording.ts'
import { ELLIPSIS, isPartOf, isTitleOf, withoutKicker, withoutKnownNames, withoutUnknownSuffix } from './title-match.ts'

/** An address, a file's name, or something with no letters, such as a footnote's number. */
const NOT_A_TITLE = /^(https?:\/\/\S+|[\w-]+(\.[\w-]+)+(\/\S*)?|\P{L}*)$/u
/** What search engines put before or after the title of a file. */
const FILE_LABEL = /^[[(]?PDF[\])]? | [[(]PDF[\])]$/g
/** A title that takes this share of its terms from the page's titles may be a fair rewording of one. */
const SIMILAR_SHARE = 0.7
/** Older sites set the headline in a plain element, among this many first lines. */
const TOP_LINES = 8
const LANGUAGE_SAMPLE_BLOCKS = 10
const LANGUAGE_SAMPLE_CHARS = 2000

function tidy(cited: string): string {
  return unescaped(cited.slice(0, MAX_TITLE_CHARS)).replace(/\s+/g, ' ').trim().replace(FILE_LABEL, '')
}

function shareIn(some: readonly string[], others: readonly string[]): number {
  return some.length === 0 ? 0 : some.filter((term) => others.includes(term)).length / some.length
}

/** Compares a title that is not word for word the page's with the nearest of the page's. */
function compareWording(cited: string, titles: readonly string[]): Likeness {
  // An opening that is too short to vouch for, or that stops inside a figure, is still no other title.
  const opening = verbatim(cited).replace(new RegExp(`${FIGURE_END}$`), '')
  if (titles.some((title) => verbatim(title).startsWith(opening))) return 'unsure'
  const citedTerms = terms(cited)
  const overlaps = titles.map((title) => {
    const actualTerms = terms(title)
    return { title, cited: shareIn(citedTerms, actualTerms), actual: shareIn(actualTerms, citedTerms) }
  })
  const [nearest] = overlaps.toSorted((a, b) => b.cited * b.actual - a.cited * a.actual)
  if (!nearest) return 'differs'
  const vocabulary = vocabularyOf(titles)
  // An ellipsis may have cut the last word.
  const uncut = ELLIPSIS.test(cited) ? cited.replace(/ \S+$/, '') : cited
  const rewording = compareRewording(uncut, nearest.title, (word) => vocabulary.has(word))
  if (rewording) return rewording === 'match' && uncut !== cited ? 'unsure' : rewording
  const usesTitleTerms = shareIn(citedTerms, titles.flatMap(terms)) >= SIMILAR_SHARE
  const holdsWholeTitle = nearest.actual === 1 && terms(nearest.title).length > 2
  return usesTitleTerms || holdsWholeTitle ? 'unsure' : 'differs'
}

function compareWithTitles(cited: string, titles: PageTitles): Likeness {
  if (NOT_A_TITLE.test(cited)) return 'nothing'
  const headline = withoutKnownNames(cited, titles)
  if (!headline) return 'nothing'
  const own = titles.all.filter((title) => !titles.site.has(title))
  if (isTitleOf(cited, own, titles)) return 'match'
  const isGeneric = !fold(withoutPhrases(cited, GENERIC_NAMES))
  if (isGeneric || titles.site.resembles(cited) || namesPublisher(headline)) return 'nothing'

  const wordings = own.flatMap((title) => [title, withoutKicker(title) ?? []].flat())
  const finding = compareWording(headline, wordings)
  const front = finding === 'match' ? undefined : withoutUnknownSuffix(headline, titles)
  const withoutSuffix = front ? compareWording(front, wordings) : 'differs'
  return withoutSuffix === 'differs' ? finding : withoutSuffix
}

/** Compares a title with the page's own lines. Further down than the top, it may be a section's or a teaser's. */
function compareWithLines(cited: string, page: Page): Likeness | undefined {
  const { lines, headings } = outlineOf(page)
  const wanted = verbatim(cited)
  const position = [...lines, ...headings.filter(isOwn)].findIndex(
    ({ text }) => text.length <= MAX_TITLE_CHARS && verbatim(text) === wanted,
  )
  if (position < 0) return undefined
  const hasTopHeading = headings.some((heading) => heading.level === 1 && isOwn(heading))
  return position < TOP_LINES && !hasTopHeading ? 'match' : 'unsure'
}

/** Whether the cited title may be a translation. The prose shows the language, unless the titles are in another. */
function mayBeTranslation(cited: string, page: Page, titles: PageTitles): boolean {
  const own = titles.all.join('\n').slice(0, LANGUAGE_SAMPLE_CHARS)
  const prose = outlineOf(page).prose.slice(0, LANGUAGE_SAMPLE_BLOCKS)
  const sample = [own, ...prose.map(({ text }) => text)].join('\n').slice(0, LANGUAGE_SAMPLE_CHARS)
  return inOtherLanguage(cited, inOtherLanguage(own, sample) ? own : sample)
}

function namesHomePage(cited: string, page: Page, titles: PageTitles): boolean {
  const readings = [cited, withoutUnknownSuffix(cited, titles) ?? cited]
  const isFirstSegment = (reading: string, title: string): boolean => fold(segments(title)[0] ?? '') === fold(reading)
  return page.titles.some(
    (title) => isPartOf(cited, title) || readings.some((reading) => isFirstSegment(reading, title)),
  )
}

/** Compares a cited title with a page's. `isHome` says that a home page was cited, which its site's name does name. */
export function compareTitle(written: string, page: Page, url: URL, isHome: boolean): Likeness {
  const cited = tidy(written)
  const titles = titlesOf(page, url)
  const headline = withoutKnownNames(cited, titles)
  if (isHome && !NOT_A_TITLE.test(cited) && namesHomePage(cited, page, titles)) return 'match'

  const finding = compareWithTitles(cited, titles)
  if (finding === 'match' || finding === 'nothing') return finding
  if (page.format === 'text') return 'nothing'
  const inText = page.format === 'pdf' ? compareWithPdfText(headline, page, titles) : compareWithLines(headline, page)
  if (inText) return inText
  // A web page that names itself nowhere gives nothing to compare with.
  if (page.format === 'html' && titles.all.length === 0) return 'nothing'
  return finding === 'differs' && mayBeTranslation(headline, page, titles) ? 'nothing' : finding
}

/** Compares a cited title with a title alone, such as a DOI registry's. Link text may describe instead of naming. */
export function compareTitles(
  written: string,
  actual: string,
  { linkText = false }: { readonly linkText?: boolean } = {},
): Exclude<Likeness, 'altered'> {
  if (!fold(actual)) return 'nothing'
  const cited = tidy(written)
  const finding = compareWithTitles(cited, titlesFrom([tidy(actual)], [], new SiteNames()))
  if (finding === 'altered') return 'differs'
  const isNoTitle =
    inOtherLanguage(cited, actual) || (linkText && (mayDescribePage(cited) || hasPhrase(cited, PAGE_KINDS)))
  return finding === 'differs' && isNoTitle ? 'nothing' : finding
}
