// A sentence, taken apart into what its pages must say.
import { sizeOf, type Term, termsOf, type Token, tokenize } from '../../text/tokens.ts'
import { MAX_STATEMENT_CHARS } from '../../types/limits.ts'
import { type PageIndex, spansOf } from '../passages/page-index.ts'
import { type Search, search } from '../passages/search.ts'

const MIN_SENTENCE_CHARS = 12
/** What numbers a point of a list, and says nothing. */
const LIST_MARKERS = [
  /^\s*(?:[-*•]\s|\d{1,2}\.(?=\s|\p{sc=Han})|\d{1,2}、|Step \d{1,2}\b)/u,
  /^\s*第?[一二三四五六七八九十\d][步点]?[、，,:：](?!\d)/,
  /^\s*[(（]?\d{1,2}[)）]/,
  /(?<=[:;：；。] ?)[(（]?\d[)）](?= ?\p{L})/gu,
]
/** Callers may leave a citation in: a Markdown link in brackets, a link's target, or a bare address. */
const LINKS = [/[(（]\[[^\][]*\]\([^\s]*\)[)）]/g, /(?<=\])\([^\s()]*\)/g, /https?:\/\/[!-~]+/g]
/** Opens a sentence that points to a page, and claims nothing about it. */
const POINTER =
  /^\W*(?:(?:see|sources?|references?|read more|learn more|refer to|for (?:more|further|details))\b|详见|详情|参见|参考|来源|资料来源|更多|请参|点击)/i
/** With fewer words than this, fillers aside, a sentence is a label or a "Yes". */
const MIN_WORDS = 2
const MAX_POINTER_WORDS = 8
/** A passage has this many sentences, and one more for each further sentence of the statement and each further page. */
const PASSAGE_SENTENCES = 3
const MAX_PASSAGE_SENTENCES = 8

/** One sentence of a statement. */
export interface Part {
  readonly text: string
  readonly tokens: readonly Token[]
}

export interface Statement {
  readonly text: string
  /** There is more than one where an engine cites for several sentences at once. */
  readonly parts: readonly Part[]
  readonly tokens: readonly Token[]
  /** Without repeats. */
  readonly terms: readonly Term[]
  /** Most of it is in a script that has no spaces. */
  readonly unspaced: boolean
  /** It asserts nothing that a page could support or lack, as in "Yes." or "See the manual". */
  readonly empty: boolean
}

/** A scrap such as "Figure 2." or "$15." stays with its neighbour, which says what it is about. */
function sentencesOf(text: string): string[] {
  const spans: [number, number][] = []
  for (const [start, end] of spansOf(text, 'paragraph')) {
    const last = spans.at(-1)
    const isScrap = (from: number, to: number): boolean =>
      to - from < MIN_SENTENCE_CHARS && /\d/.test(text.slice(from, to))
    if (last && (isScrap(...last) || (end === text.length && isScrap(start, end)))) last[1] = end
    else spans.push([start, end])
  }
  return spans.map(([start, end]) => text.slice(start, end))
}

export function readStatement(sentence: string): Statement {
  const spaced = sentence.slice(0, MAX_STATEMENT_CHARS).replace(/\s+/g, ' ')
  const text = [...LINKS, ...LIST_MARKERS].reduce((rest, marker) => rest.replace(marker, ' '), spaced).trim()
  const parts = sentencesOf(text).map((part) => ({ text: part, tokens: tokenize(part) }))
  const tokens = parts.flatMap((part) => part.tokens)
  const byKey = Map.groupBy(
    parts.flatMap((part) => termsOf(part.tokens)),
    ({ key }) => key,
  )
  const terms = Array.from(byKey.values(), ([first]) => first as Term)
  const unspaced = tokens.filter((token) => token.unspaced).length > tokens.length / 3
  const words = sizeOf(tokens)
  const empty = words < MIN_WORDS || (POINTER.test(text) && words <= MAX_POINTER_WORDS && !/\d/.test(text))
  return { text, parts, tokens, terms, unspaced, empty }
}

export function searchFor({ terms, parts }: Statement, indexes: readonly PageIndex[]): Search {
  const size = PASSAGE_SENTENCES + (parts.length - 1) + (indexes.length - 1)
  return search(terms, indexes, Math.min(size, MAX_PASSAGE_SENTENCES))
}
