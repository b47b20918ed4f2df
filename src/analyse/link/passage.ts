import { cut } from '../../text/sanitize.ts'
import { sentences } from '../../text/sentences.ts'
import { termsOf, tokenize } from '../../text/tokens.ts'
import { normal, weight } from '../../text/words.ts'
import type { Page } from '../../types/page.ts'
import { idsWhere, rank } from '../passages/rank.ts'
import { oncePerPage } from '../per-page.ts'
import { endsSentence, outlineOf } from './outline.ts'

/** Each term costs one scan of the page's prose. */
const MAX_TERMS = 32
const MAX_CUE_CHARS = 600
/** The query counts for less than the sentence that the page is cited for, and the page's own title only breaks ties. */
const CUE_VALUES = { cited: 1, query: 0.4, title: 0.02 }
/** Lets a paragraph's form decide where no term is found. */
const BASE_SCORE = 0.01
/** A paragraph of this weight is a whole thought; shorter ones are captions and bylines as often as not. */
const FULL_PARAGRAPH_WEIGHT = 120

/** Normalising is slow, and changes little in a text with none of these letters. */
const ACCENTED = /[\u00c0-\u04ff\u1e00-\u1fff]/

/** What the passage that is shown for a page should fit, besides the sentence that cites it. */
export interface PassageWanted {
  readonly query: string
  readonly maxChars: number
}

interface Paragraph {
  readonly text: string
  readonly lowered: string
  /** How well it would read as a snippet, up to 1. */
  readonly form: number
}

const paragraphsOf = oncePerPage((page: Page): Paragraph[] =>
  outlineOf(page)
    .prose.filter(({ text }) => page.flaw !== 'garbled' && !text.includes('\ufffd'))
    .map(({ text, main }) => {
      const fullness = Math.min(1, weight(text.slice(0, FULL_PARAGRAPH_WEIGHT)) / FULL_PARAGRAPH_WEIGHT)
      const form = 0.4 + 0.3 * fullness + (main ? 0.2 : 0) + (endsSentence(text) ? 0.1 : 0)
      return { text, lowered: ACCENTED.test(text) ? normal(text) : text.toLowerCase(), form }
    }),
)

/** The terms to look for, as they would stand in a text, each with the value of the best cue that has it. */
function wantedTerms(title: string, query: string, cited: string): Map<string, number> {
  const valued = (text: string, value: number): [string, number][] =>
    termsOf(tokenize(text.slice(0, MAX_CUE_CHARS)))
      .slice(0, MAX_TERMS)
      .map(({ key, token }) => [token.figure ? normal(token.text) : key, value])
  return new Map([
    ...valued(title, CUE_VALUES.title),
    ...valued(query, CUE_VALUES.query),
    ...valued(cited, CUE_VALUES.cited),
  ])
}

/** Most pages of a search are cited for no sentence. So the texts are scanned, which costs less than an index. */
function bestOf(texts: readonly Paragraph[], wanted: ReadonlyMap<string, number>): string {
  const ranked = rank(wanted, (term) => idsWhere(texts, ({ lowered }) => lowered.includes(term)))
  const scores = new Map(ranked.map(({ id, score }) => [id, score]))
  const worths = texts.map(({ form }, id) => form * (BASE_SCORE + (scores.get(id) ?? 0)))
  return texts[worths.indexOf(worths.reduce((a, b) => Math.max(a, b)))]?.text ?? ''
}

/** The passage of the page's running text that best fits the cited sentences, or else the query. */
export function bestPassage(page: Page, cited: string, query: string, maxChars: number): string | undefined {
  const paragraphs = paragraphsOf(page)
  if (paragraphs.length === 0) return page.description && cut(page.description, maxChars)
  const wanted = wantedTerms(page.titles[0] ?? '', query, cited)
  const paragraph = bestOf(paragraphs, wanted)
  if (paragraph.length <= maxChars) return paragraph

  const parts = sentences(paragraph).map((text) => ({ text, lowered: normal(text), form: 1 }))
  return cut(paragraph.slice(paragraph.indexOf(bestOf(parts, wanted))), maxChars)
}
