/** A citing sentence, taken apart into what the pages must bear out. */
import { MAX_STATEMENT_CHARS } from '../../types/limits.ts'
import { spansOf } from './page-index.ts'
import { isCommon, isContent, type Term, termsOf, type Token, tokenize } from './tokens.ts'
import { simplified } from './traditional.ts'
import { HAN_PLACES } from './vocabulary.ts'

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
const HAN_NAME = new RegExp(`《[^《》]{1,40}》|${HAN_PLACES.join('|')}`, 'g')

/** Capitalised words in a row, a title in Chinese book marks, or a well-known place in Chinese. */
export interface Name {
  readonly text: string
  readonly tokens: readonly Token[]
}

export interface Statement {
  readonly text: string
  /** The tokens of each sentence. There is more than one where an engine cites for several at once. */
  readonly parts: readonly (readonly Token[])[]
  readonly tokens: readonly Token[]
  /** Without repeats. */
  readonly terms: readonly Term[]
  readonly names: readonly Name[]
  /** Most of it is in a script that has no spaces. */
  readonly dense: boolean
  /** It asserts nothing that a page could bear out or lack, as in "Yes." or "See the manual". */
  readonly empty: boolean
}

export function isCapitalised(token: Token): boolean {
  return token.kind === 'word' && /\p{Lu}/u.test(token.text)
}

/** Any word has a capital at the start of a sentence, or after a colon or an opening quotation mark. */
function opensSentence(token: Token, text: string): boolean {
  const before = text.slice(Math.max(0, token.start - 4), token.start)
  return token.place < 1 || /[:："“]\W*$/.test(before)
}

function namesIn(tokens: readonly Token[], text: string, dense: boolean): Name[] {
  const runs: Token[][] = []
  for (const [index, token] of tokens.entries()) {
    if (!isCapitalised(token)) continue
    const run = runs.at(-1)
    const previous = tokens[index - 1]
    if (run && run.at(-1) === previous && previous?.clause === token.clause) run.push(token)
    else runs.push([token])
  }
  const named = runs
    .map((run) => {
      const [first] = run
      const isPlainOpening = first && !dense && opensSentence(first, text) && !/.\p{Lu}/u.test(first.text)
      return isPlainOpening && (run.length === 1 || isCommon(first)) ? run.slice(1) : run
    })
    .filter((run) => run.length > 0)
  const titled = [...simplified(text).matchAll(HAN_NAME)].map(({ 0: title, index }) =>
    tokens.filter(
      (token) => token.kind === 'word' && token.dense && token.start >= index && token.end <= index + title.length,
    ),
  )
  return [...named, ...titled.filter((run) => run.length > 0)].map((run) => ({
    text: text.slice(run[0]?.start, run.at(-1)?.end),
    tokens: run,
  }))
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
  const texts = sentencesOf(text)
  const parts = texts.map(tokenize)
  const tokens = parts.flat()
  const terms = new Map(
    parts
      .flatMap(termsOf)
      .toReversed()
      .map((term) => [term.key, term]),
  )
  const dense = tokens.filter((token) => token.dense).length > tokens.length / 3
  const names = parts.flatMap((part, index) => namesIn(part, texts[index] ?? '', dense))
  const words = tokens.filter(isContent).length / (dense ? 2 : 1)
  const empty = words < MIN_WORDS || (POINTER.test(text) && words <= MAX_POINTER_WORDS && !/\d/.test(text))
  return { text, parts, tokens, terms: [...terms.values()], names, dense, empty }
}
