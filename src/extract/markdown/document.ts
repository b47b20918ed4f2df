import { hasPhrase } from '../../quirks/phrase.ts'
import { USES_ADDRESS } from '../../quirks/phrases/citing.ts'
import { withBareMarkers } from './bare-markers.ts'
import { normalized } from './blocks.ts'
import { type Entry, layoutOf } from './entries.ts'
import { EntryIndex } from './entry-index.ts'
import { type Line, linesOf } from './lines.ts'
import { type Note, splitNotes } from './notes.ts'
import { isLink, type Marker, type Token } from './tokens.ts'
import { endsOpen } from './wording.ts'

/** A document taken apart into prose and lists of sources. Every token that is left in the prose is what it seems. */
export interface ParsedDocument {
  /** Normalized, with the offsets of the text that was given. */
  readonly text: string
  readonly isAnswer: boolean
  readonly prose: readonly Line[]
  readonly entries: readonly Entry[]
  readonly index: EntryIndex
  readonly notes: readonly Note[]
}

const CONTEXT_CHARS = 30
/** What an index follows in code: a single letter, a name such as `my_list`, `myList` or `sys.argv`, or a call. */
const VARIABLE =
  /(?:(?<![\w'’.-]|\d )[a-z]|[a-z]\\?_\w+|\b[a-z]{2,}[A-Z][a-z]+|\b(?:arr|array|argv|args|nums|dp)|\w\(\))$/
const ASSIGNED = /^\s?(?:[-+*]?=|\.[a-z_]+\()/
/** What a power follows: a number that is no year, a variable or a unit, as in `10³`, `x²` and `km²`. */
const BASE_OF_POWER = /(?:(?<!\b(?:19|20)\d)\d|(?<![a-z'’])(?:[a-z]|[kcmnμ]m|ft|mi))$/i
/** A number that is seldom raised to a power, unlike 10 and the single digits. */
const AMOUNT = /(?:\d[.,]\d+|\d{3}|(?<!\d)(?!10)\d\d)$/
const CLAUSE_ENDS = /^(?:<\/sup>)?\s*(?:$|[.,;:!?)|。，；：！？）、【]|\\?\[)/
/** The root of an API, or a path under one of its versions. */
const API_ROOT = /^https?:\/\/api[.-][^/]+\/?(?:$|(?:[\w-]+\/)?v\d)/i
/** A bracket with a higher number and no entry holds a year or a value. */
const MAX_UNLISTED_NUMBER = 999

/** Whether brackets around numbers cite. An entry speaks for that, and the looks of code or arithmetic against it. */
function isCitation(text: string, line: Line, marker: Marker, index: EntryIndex): boolean {
  if (!marker.doubtful) return true
  const before = text.slice(Math.max(line.start, marker.start - CONTEXT_CHARS), marker.start)
  const after = text.slice(marker.end, Math.min(line.end, marker.end + CONTEXT_CHARS))
  const hasEntry = marker.labels.some((label) => index.find(label, marker.start))
  const opener = text.charAt(marker.start)
  const isSuperscript = !/[\\[【［〔]/.test(opener)
  if (isSuperscript && hasEntry && AMOUNT.test(before)) return true
  if (isSuperscript) return !BASE_OF_POWER.test(before) && (hasEntry || /[.。,，]$/.test(before))
  if (VARIABLE.test(before) || ASSIGNED.test(after)) return false
  if (marker.labels.includes('0')) return hasEntry && index.find('0', marker.start) !== undefined
  if (hasEntry) return true
  if (marker.labels.some((label) => Number(label) > MAX_UNLISTED_NUMBER) || !before) return false
  const followsClause = /(?:[.,;!?。，；！？\]】]|\p{sc=Han})\s?$/u.test(before)
  const standsAlone = marker.labels.length === 1 && before.endsWith(' ')
  return followsClause || standsAlone || CLAUSE_ENDS.test(after)
}

/** A bare address that a sentence tells its reader to use is a word of that sentence, as it would be in backticks. */
function isUsedAddress(text: string, line: Line, token: Token): boolean {
  if (token.kind !== 'link' || token.style !== 'bare') return false
  const before = text.slice(Math.max(line.start, token.start - 2 * CONTEXT_CHARS), token.start).trimEnd()
  return hasPhrase(before, USES_ADDRESS) || (API_ROOT.test(token.url) && endsOpen(before))
}

function withoutFalseTokens(text: string, line: Line, index: EntryIndex): Line {
  if (line.tokens.length === 0) return line
  const hasAddress = line.tokens.some((token) => isLink(token) && token.style !== 'identifier')
  const isReal = (token: Token, at: number): boolean => {
    // A definition inside a code block defines nothing.
    if (token.kind === 'marker' && token.words) return index.find(token.labels[0] ?? '', token.start) !== undefined
    if (token.kind === 'marker') return isCitation(text, line, token, index)
    if (token.kind !== 'link' || token.style !== 'identifier' || !hasAddress) return true
    // An id beside a link to the same work is not a second source.
    const id = token.url.replace(/^https:\/\/[^/]+\/(abs\/)?/, '')
    const neighbours = [line.tokens[at - 1], line.tokens[at + 1]]
    return !neighbours.some((other) => other?.kind === 'link' && other.style !== 'identifier' && other.url.includes(id))
  }
  const asMeant = (token: Token): Token =>
    isUsedAddress(text, line, token) ? { kind: 'code', start: token.start, end: token.end } : token
  return { ...line, tokens: line.tokens.filter(isReal).map(asMeant) }
}

/** Throws a `UsageError` for a document past a limit on its structure. */
export function parseDocument(document: string, isAnswer: boolean): ParsedDocument {
  const text = normalized(document, isAnswer)
  const { entries, prose: lines } = layoutOf(text, linesOf(text, isAnswer), isAnswer)
  const index = new EntryIndex(entries)
  const checked = lines.map((line) => withoutFalseTokens(text, line, index))
  if (isAnswer) return { text, isAnswer, entries, index, prose: checked, notes: [] }
  return { text, isAnswer, entries, index, ...splitNotes(text, withBareMarkers(text, checked, entries, index)) }
}
