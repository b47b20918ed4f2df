/** Turns a sentence into the words and figures that the text judge compares. */
import { stemmer } from 'stemmer'
import { figuresIn, inPlainForms } from '../../text/figures.ts'
import { normal } from '../../text/words.ts'
import type { Figure } from '../../types/figure.ts'
import { simplified } from './traditional.ts'
import { COMMON_WORDS, CONJUNCTIONS, EQUIVALENTS, FILLERS, HAN_COMPOUNDS, NEGATIONS } from './vocabulary.ts'

/** A word, a Chinese character or a figure. */
export interface Token {
  readonly kind: 'word' | 'filler' | 'negation' | 'figure'
  /** The same for all forms of a word, and for all spellings of a number. */
  readonly key: string
  readonly text: string
  readonly start: number
  readonly end: number
  /** The distance from the start of the sentence, in words. The end of a clause counts as several. */
  readonly place: number
  readonly clause: number
  /** A character of a script that has no spaces. */
  readonly dense: boolean
  readonly figure?: Figure
  /** It is from the header of a table's column. In a row, `clause` is the column. */
  readonly inHeader?: boolean
}

/** Something to look for on a page: a word, a pair of Chinese characters or a figure. */
export interface Term {
  readonly key: string
  readonly token: Token
}

const DENSE = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af\\u0e00-\\u0e7f'
const DENSE_START = new RegExp(`^[${DENSE}]`)
const HAN_PHRASES = [...FILLERS, ...NEGATIONS, ...HAN_COMPOUNDS]
  .filter((word) => word.length > 1 && DENSE_START.test(word))
  .toSorted((a, b) => b.length - a.length)
const LETTER = `[^\\P{L}${DENSE}]`
const PAUSE = '[,;:()，；：（）、|—。!?！？]|\\.(?= )| [-–] '
const CONTRACTION = /n['’]t$/i
/** These deny nothing: "not only", and the "No." before a number. */
const NO_DENIAL = '[Nn]ot (?:only|just)\\b|[Nn]o\\.(?= ?\\0)'
/** A pause, a phrase that only looks like a denial, or else a word. */
const PIECE = new RegExp(
  `(${PAUSE})|(${NO_DENIAL})|[A-Za-z]{2,6}[nN]['’][tT]\\b|(?:[A-Za-z]\\.){2,6}|${LETTER}(?:${LETTER}|\\p{M})*|` +
    `${HAN_PHRASES.join('|')}|[${DENSE}]`,
  'gu',
)
const FOOTNOTE_MARK = /\[\d{1,3}(?:[,–-] ?\d{1,3}){0,9}\]/g

const CLAUSE_DISTANCE = 2
/** What stands beyond another figure mostly belongs to that one. */
const FIGURE_DISTANCE = 2
/** A filler, or one Chinese character, is half a word. */
const SHORT_DISTANCE = 0.5
/** Stems are cut to this length, which joins "vaccine" to "vaccination". */
const STEM_CHARS = 7
const MAX_REMEMBERED_WORDS = 20_000

const SHARED_STEMS = new Map(
  EQUIVALENTS.map((row) => row.split(',')).flatMap((words) =>
    words.map((word) => [stemmer(word), stemmer(words[0] ?? '')]),
  ),
)
/** Stemming is most of the cost of indexing a page, and pages repeat their words. */
const rememberedKeys = new Map<string, string>()

export function keyOfWord(word: string): string {
  const remembered = rememberedKeys.get(word)
  if (remembered !== undefined) return remembered
  // A copy, because a slice would keep the whole text that it was cut from in memory.
  const copy = structuredClone(word)
  const stem = stemmer(normal(copy).replaceAll('.', '').slice(0, 40))
  const key = (SHARED_STEMS.get(stem) ?? stem).slice(0, STEM_CHARS)
  if (rememberedKeys.size >= MAX_REMEMBERED_WORDS) rememberedKeys.clear()
  rememberedKeys.set(copy, key)
  return key
}

const COMMON_KEYS = new Set([...COMMON_WORDS].map(keyOfWord))

export function isContent(token: Token): boolean {
  return token.kind === 'word' || token.kind === 'figure'
}

export function isCommon(token: Token): boolean {
  return COMMON_KEYS.has(token.key)
}

/** The keys under which a figure is found: its exact value first, then what other spellings of it would share. */
function keysOfFigure({ values: [value] }: Figure): [string, ...string[]] {
  if (value.kind === 'code') return [`#${value.code}`]
  if (value.kind === 'quantity') {
    const exact = `#${Number(value.value.toPrecision(12))}`
    return value.year ? [exact] : [exact, `~${(value.value * (value.unit?.size ?? 1)).toPrecision(2)}`]
  }
  const year = value.year === undefined ? [] : [`#${value.year}`]
  return value.month === undefined
    ? [`#${value.year}`]
    : [`#${value.month}/${value.day ?? ''}`, `#${value.month}/`, ...year]
}

function kindOfWord(word: string): Token['kind'] {
  const lower = word.toLowerCase()
  if (NEGATIONS.has(lower) || CONTRACTION.test(word)) return 'negation'
  if (!FILLERS.has(lower)) return 'word'
  // "US", "IT" and "WHO" are names.
  const isCapitals = word.length > 1 && /^[A-Z]+$/.test(word)
  return isCapitals ? 'word' : 'filler'
}

class TokenList {
  readonly tokens: Token[] = []
  #place = 0
  #clause = 0

  endClause(): void {
    this.#place += CLAUSE_DISTANCE
    this.#clause += 1
  }

  add(kind: Token['kind'], key: string, text: string, start: number, figure?: Figure): void {
    const dense = !figure && DENSE_START.test(text)
    const width = figure ? FIGURE_DISTANCE : dense || kind === 'filler' ? SHORT_DISTANCE : 1
    const place = this.#place + width / 2
    this.#place += width
    const end = figure?.end ?? start + text.length
    this.tokens.push({ kind, key, text, start, end, place, clause: this.#clause, dense, figure })
  }

  addWord(word: string, start: number): void {
    const kind = kindOfWord(word)
    if (CONJUNCTIONS.has(word)) this.endClause()
    if (kind === 'negation') this.add(kind, 'not', word, start)
    else if (kind === 'filler') this.add(kind, word.toLowerCase(), word, start)
    else if (!DENSE_START.test(word)) this.add(kind, keyOfWord(word), word, start)
    else for (let at = 0; at < word.length; at += 1) this.add(kind, word.charAt(at), word.charAt(at), start + at)
  }
}

function withoutFigures(text: string, figures: readonly Figure[]): string {
  let rest = ''
  for (const { start, end } of figures) rest += text.slice(rest.length, start).padEnd(end - rest.length, '\0')
  return rest + text.slice(rest.length)
}

/** A figure in the sentence's own characters. The digits of a name come with that name: GPT-4. */
function asWritten(figure: Figure, plainText: string, sentence: string): string {
  const at = plainText.indexOf(figure.text, figure.start)
  const name =
    figure.values[0].kind === 'code' ? /[A-Za-z]{0,20}-?$/.exec(plainText.slice(Math.max(0, at - 21), at)) : null
  return sentence.slice(at - (name?.[0].length ?? 0), at + figure.text.length)
}

export function tokenize(sentence: string): Token[] {
  const text = simplified(inPlainForms(sentence)).replace(FOOTNOTE_MARK, (mark) => ' '.repeat(mark.length))
  const figures = figuresIn(text)
  const list = new TokenList()
  let nextFigure = 0
  const addFiguresBefore = (offset: number): void => {
    for (let figure = figures[nextFigure]; figure && figure.start < offset; figure = figures[nextFigure]) {
      list.add('figure', keysOfFigure(figure)[0], asWritten(figure, text, sentence), figure.start, figure)
      nextFigure += 1
    }
  }
  for (const match of withoutFigures(text, figures).matchAll(PIECE)) {
    addFiguresBefore(match.index)
    if (match[1]) list.endClause()
    else if (match[2]) list.add('filler', match[0].toLowerCase(), match[0], match.index)
    else list.addWord(match[0], match.index)
  }
  addFiguresBefore(text.length)
  return list.tokens
}

function areJoined(first: Token | undefined, second: Token | undefined): boolean {
  if (first?.kind !== 'word' || second?.kind !== 'word') return false
  return first.dense && second.dense && first.clause === second.clause
}

/** With repeats. Chinese is searched by pairs of characters, as it has no spaces to show its words. */
export function termsOf(tokens: readonly Token[]): Term[] {
  const terms: Term[] = []
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1]
    if (token.figure) terms.push(...keysOfFigure(token.figure).map((key) => ({ key, token })))
    else if (next && areJoined(token, next)) terms.push({ key: token.key + next.key, token })
    else if (token.kind === 'word' && !areJoined(tokens[index - 1], token)) terms.push({ key: token.key, token })
  }
  return terms
}
