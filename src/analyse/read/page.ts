// Readers for text that is already in memory. They work in one go, so fetched bodies go through body.ts instead.
import { runAtOnce } from '../../async/steps.ts'
import type { Page } from '../../types/page.ts'
import { HtmlReader } from './html/reader.ts'
import { PlainReader } from './plain.ts'

/** For a page whose address is not known. */
const NO_URL = 'https://page.invalid/'

export function pageFromHtml(html: string, url: URL | string = NO_URL): Page {
  const reader = new HtmlReader(new URL(url))
  reader.write(html)
  return runAtOnce(reader.finish(false))
}

/** Blank lines part the text's paragraphs. */
export function pageFromText(text: string): Page {
  const reader = new PlainReader()
  reader.write(text)
  return runAtOnce(reader.finish(false))
}
