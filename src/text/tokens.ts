// Turns a text into the words and figures that titles, sentences and passages are compared by.
import type { Figure, FigureValue } from '../types/figure.ts'
import { figuresIn, inPlainForms } from './figures.ts'
import { stemOf } from './stem.ts'
import { simplified } from './traditional.ts'
import { COMMON_WORDS, CONJUNCTIONS, FILLERS, HAN_COMPOUNDS, NEGATIONS } from './vocabulary.ts'
import { normal } from './words.ts'

/** A word, a Chinese character or a figure. */
export interface Token {
  readonly kind: 'word' | 'filler' | 'negation' | 'figure'
  /** The same for all forms of a word, all spellings of a number, and all negations. */
  readonly stem: string
  readonly text: string
  readonly start: number
  readonly end: number
  /** Which clause of the text it stands in, counted from 0. */
  readonly clause: number
  /** A character of a script that has no spaces, such as Chinese. */
  readonly unspaced: boolean
  readonly figure?: Figure
}

/** Something to look for on a page: a word, a pair of Chinese characters or a figure. */
export interface Term {
  readonly key: string
  readonly token: Token
}

const UNSPACED = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af\\u0e00-\\u0e7f'
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`)
const HAN_PHRASES = [...FILLERS, ...NEGATIONS, ...HAN_COMPOUNDS]
  .filter((word) => word.length > 1 && UNSPACED_START.test(word))
  .toSorted((a, b) => b.length - a.length)
const LETTER = `[^\\P{L}${UNSPACED}]`
const PAUSE = '[,;:()，；：（）、|—。!?！？]|\\.(?= )| [-–] '
/** These deny nothing: "not only", and the "No." before a number. */
const NO_DENIAL = '[Nn]ot (?:only|just)\\b|[Nn]o\\.(?= ?\\0)'
const CONTRACTED_NOT = "[A-Za-z]{2,6}[nN]['’][tT]\\b"
const INITIALS = '(?:[A-Za-z]\\.){2,6}'
/** The signs tell C from C++ and C#. */
const SPACED_WORD = `${LETTER}(?:${LETTER}|\\p{M})*(?:\\+\\+|#(?!\\w))?`
const WORDS = [CONTRACTED_NOT, INITIALS, SPACED_WORD, ...HAN_PHRASES, `[${UNSPACED}]`]
const PIECE = new RegExp(`(${PAUSE})|(${NO_DENIAL})|${WORDS.join('|')}`, 'gu')
const FOOTNOTE_MARK = /\[\d{1,3}(?:[,–-] ?\d{1,3}){0,9}\]/g
/** Such as WHO or IT, which are names though they are spelt like fillers. */
const ACRONYM = /^[A-Z]{2,4}$/
/** A longer run of letters is no word, and is known by its start. */
const MAX_WORD_CHARS = 60
const MAX_REMEMBERED_WORDS = 20_000

type Word = Pick<Token, 'kind' | 'stem'>

/** Stemming is most of the cost of indexing a page, and pages repeat their words. */
const rememberedWords = new Map<string, Word>()

function readWord(written: string): Word {
  const word = normal(written.slice(0, MAX_WORD_CHARS)).replace(/[.'’]/g, '')
  if (NEGATIONS.has(word)) return { kind: 'negation', stem: 'not' }
  return FILLERS.has(word) ? { kind: 'filler', stem: word } : { kind: 'word', stem: stemOf(word) }
}

function rememberedWord(written: string): Word {
  let word = rememberedWords.get(written)
  if (!word) {
    // A copy, because a slice would keep the whole text that it was cut from in memory.
    const copy = structuredClone(written)
    word = readWord(copy)
    if (rememberedWords.size >= MAX_REMEMBERED_WORDS) rememberedWords.clear()
    rememberedWords.set(copy, word)
  }
  return word
}

/** The exact value first, then what other spellings of it would share. */
function keysOfValue(value: FigureValue): string[] {
  if (value.kind === 'code') return [`#${value.code}`]
  if (value.kind === 'quantity') {
    const exact = `#${Number(value.value.toPrecision(12))}`
    return value.year ? [exact] : [exact, `~${(value.value * (value.unit?.size ?? 1)).toPrecision(2)}`]
  }
  const year = value.year === undefined ? [] : [`#${value.year}`]
  return value.month === undefined ? year : [`#${value.month}/${value.day ?? ''}`, `#${value.month}/`, ...year]
}

/** The keys under which a figure is found on a page. */
export function keysOfFigure({ values }: Figure): string[] {
  return [...new Set(values.flatMap(keysOfValue))]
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
  const hasSmallLetters = /\p{Ll}|\p{sc=Han}/u.test(text)
  const figures = figuresIn(text)
  const tokens: Token[] = []
  let clause = 0
  let nextFigure = 0

  function add({ kind, stem }: Word, written: string, start: number, figure?: Figure): void {
    const end = figure?.end ?? start + written.length
    const unspaced = !figure && UNSPACED_START.test(written)
    tokens.push({ kind, stem, text: written, start, end, clause, unspaced, figure })
  }
  function addFiguresBefore(offset: number): void {
    for (let figure = figures[nextFigure]; figure && figure.start < offset; figure = figures[nextFigure]) {
      const [stem = ''] = keysOfValue(figure.values[0])
      add({ kind: 'figure', stem }, asWritten(figure, text, sentence), figure.start, figure)
      nextFigure += 1
    }
  }
  function addWord(written: string, start: number): void {
    const word = rememberedWord(written)
    const isAcronym = word.kind === 'filler' && hasSmallLetters && (ACRONYM.test(written) || written.includes('.'))
    if (CONJUNCTIONS.has(written)) clause += 1
    if (isAcronym) add({ ...word, kind: 'word' }, written, start)
    else if (word.kind !== 'word' || !UNSPACED_START.test(written)) add(word, written, start)
    else for (const [at, character] of [...written].entries()) add({ ...word, stem: character }, character, start + at)
  }

  for (const { 0: piece, 1: pause, 2: noDenial, index } of withoutFigures(text, figures).matchAll(PIECE)) {
    addFiguresBefore(index)
    if (pause) clause += 1
    else if (noDenial) add({ kind: 'filler', stem: piece.toLowerCase() }, piece, index)
    else addWord(piece, index)
  }
  addFiguresBefore(text.length)
  return tokens
}

const COMMON_STEMS = new Set([...COMMON_WORDS].map(stemOf))

export function isContent(token: Token): boolean {
  return token.kind === 'word' || token.kind === 'figure'
}

/** How many words and figures some tokens make. Two Chinese characters count as one. */
export function sizeOf(tokens: readonly Token[]): number {
  return tokens.filter(isContent).reduce((sum, { unspaced }) => sum + (unspaced ? 0.5 : 1), 0)
}

export function isCommon(token: Token): boolean {
  return COMMON_STEMS.has(token.stem)
}

export function isCapitalised(token: Token): boolean {
  return token.kind === 'word' && /\p{Lu}/u.test(token.text)
}

function areJoined(first: Token | undefined, second: Token | undefined): boolean {
  if (first?.kind !== 'word' || second?.kind !== 'word') return false
  return first.unspaced && second.unspaced && first.clause === second.clause
}

/** With repeats. Chinese is searched by pairs of characters, as it has no spaces to show its words. */
export function termsOf(tokens: readonly Token[]): Term[] {
  const found: Term[] = []
  for (const [index, token] of tokens.entries()) {
    const next = tokens[index + 1]
    if (token.figure) found.push(...keysOfFigure(token.figure).map((key) => ({ key, token })))
    else if (next && areJoined(token, next)) found.push({ key: token.stem + next.stem, token })
    else if (token.kind === 'word' && !areJoined(tokens[index - 1], token)) found.push({ key: token.stem, token })
  }
  return found
}

/** The words and figures that carry a text's meaning, each in the form that all its spellings share. */
export function terms(text: string): string[] {
  const isOwnKey = ({ key, token }: Term): boolean => !token.figure || key === token.stem
  return termsOf(tokenize(text))
    .filter(isOwnKey)
    .map(({ key }) => key)
}

/** All words of a text in lower case, with its figures and each of its Chinese characters. */
export function words(text: string): string[] {
  return tokenize(text).map((token) => normal(token.text))
}
