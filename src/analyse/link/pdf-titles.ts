import { verbatim } from '../../text/verbatim.ts'
import { weight } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { findRun } from './find-words.ts'
import type { Likeness } from './likeness.ts'
import type { PageTitles } from './page-titles.ts'
import { firstPageOf, STARTS, type TextIndex, textIndexOf } from './text-index.ts'
import { isPartOf, withoutUnknownSuffix } from './title-match.ts'

/** Fewer words, such as "Abstract" or "Introduction", head a part of many documents. */
const MIN_TITLE_WEIGHT = 15
/** From this weight on, a title need not fill its lines: it may be cut off, or run into the authors' names. */
const MIN_OPENING_WEIGHT = 30

/** Whether the words begin a line of the first page, and do not merely stand inside a sentence. */
function headsLine(cited: string, firstPage: TextIndex): boolean {
  const run = verbatim(cited)
  const fits = (start: number, end: number): boolean => {
    const endsLine = firstPage.startAt(end) === STARTS.block
    return firstPage.startAt(start) === STARTS.block && (endsLine || weight(run) >= MIN_OPENING_WEIGHT)
  }
  return weight(run) >= MIN_TITLE_WEIGHT && findRun(firstPage, run, 0, fits) >= 0
}

/**
 * Compares a cited title with a PDF's text, since the file often declares no title, or a wrong one. Gives nothing
 * where the text does not have it.
 */
export function compareWithPdfText(cited: string, page: Page, titles: PageTitles): Likeness | undefined {
  const readings = [cited, withoutUnknownSuffix(cited, titles) ?? cited]
  if (readings.some((reading) => headsLine(reading, firstPageOf(page)))) return 'match'
  // Search engines show the metadata title, even when it is no title of the document.
  const isMetadata = page.titles.some((title) => readings.some((reading) => isPartOf(reading, title)))
  return isMetadata || textIndexOf(page).has(verbatim(cited)) ? 'unsure' : undefined
}
