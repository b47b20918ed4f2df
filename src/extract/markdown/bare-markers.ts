import { hasPhrase } from '../../quirks/phrase.ts'
import { ACCESS_NOTES } from '../../quirks/phrases/citing.ts'
import { wordSet } from '../../text/words.ts'
import type { Entry } from './entries.ts'
import type { EntryIndex } from './entry-index.ts'
import { refuseManyTokens } from './limits.ts'
import { countWhile } from '../../text/sorted.ts'
import { type Line } from './lines.ts'
import { numbersIn } from './markers.ts'
import { isLink, isMarker, type Marker } from './tokens.ts'
import { endsOpen } from './wording.ts'

// Gemini's exports lose the superscript of their markers, which leaves digits in the text: "Nests doubled.3 Fishing".
// Digits count as markers only in a document that has a numbered list of sources and cites it in no other way.

/** Where the digits stand: after a stop, before one with or without a space, or alone in a table's cell. */
type Place = 'after-stop' | 'spaced' | 'glued' | 'cell'

interface Candidate {
  readonly marker: Marker
  readonly place: Place
}

/** One to three digits, or a list of such, that are no part of a longer number, a decimal or a word. */
const DIGITS = /(?<!\d)[1-9]\d{0,2}(?:, [1-9]\d{0,2}(?!\d)){0,15}(?![\da-z%]|[.,:/-]\d)/gi
const CONTEXT_CHARS = 24
const ACCESS_NOTE_CHARS = 60
/** A stop after a word, a bracket, a quote, a percentage or a year. After any other number it is a decimal point. */
const STOP_BEFORE = /(?:(?:[\p{L})）\]"”’'%*`+]|\b(?:19|20)\d\d\\?)\.|\d\\\.|[!?。！？])["”’')）*]*$/u
const SENTENCE_BEGINS = /^(?:\s*$|\s+[^\p{Ll}\p{sc=Han}\s]|\s+\p{Ll}+\p{Lu})/u
const CHINESE_UNIT = /^\s?[年月日个种项名位家次万亿元倍条只人天岁号点、.)）]/
const CLAUSE_ENDS = /^(?:\s*$|\\?[.,;:](?:\s|$)|[。，；：]|\s*\|)/
const SOURCE_LEAD = /[(（](?:sources?|(?:参考|数据|资料)?来源)[:：] ?$/i
const WORD_BEFORE = /(\p{L}+)\.? ?$/u
/** Words that a number of their own follows, in lower case. */
const NUMBERED_THINGS = wordSet(
  'fig figure table section chapter part page p pp no vol v ver version step phase stage level tier type class grade ' +
    'item rule article option layer round day week age aged number rank score only just around nearly reached between',
)
const NUMBER_FOLLOWS_CHINESE = /(?:[为是至到达约第了共图表于和与或近超过]|版本|阶段|步骤|等级|方案|附录|[:：]) ?$/
/** The head of a table's column that holds markers. */
const SOURCE_COLUMN = /source|ref|citation|snippet|evidence|来源|引用|参考|出处|依据/i
/** Without Gemini's own way of listing, digits before a stop are believed only if they name this many of the entries. */
const MIN_DISTINCT_MARKERS = 3
const MIN_SHARE_OF_ENTRIES = 0.25

/** Whether the word before some digits takes a number of its own: "Fig.3", "rose to 12", "Python 3". */
function expectsNumber(before: string, place: Place): boolean {
  if (SOURCE_LEAD.test(before)) return false
  const word = WORD_BEFORE.exec(before)?.[1] ?? ''
  if (place === 'after-stop')
    return word.length === 1 ? /[a-z]/i.test(word) : /^(fig|no|vol|pp|ver|ch|sec|art)$/i.test(word)
  if (NUMBERED_THINGS.has(word.toLowerCase()) || NUMBER_FOLLOWS_CHINESE.test(before)) return true
  return /^[A-Z]/.test(word) || (/^[a-z]/.test(word) && endsOpen(before))
}

function placeOf(before: string, after: string): Place | undefined {
  if (STOP_BEFORE.test(before)) {
    const opensChinese = /^\s+\p{sc=Han}/u.test(after) && !CHINESE_UNIT.test(after)
    return SENTENCE_BEGINS.test(after) || opensChinese ? 'after-stop' : undefined
  }
  if (SOURCE_LEAD.test(before) && /^[)）]/.test(after)) return 'spaced'
  if (!CLAUSE_ENDS.test(after)) return undefined
  // At the end of a cell, digits cite also after a figure or a path.
  if (/[\d/] $/.test(before) && /^\s*\|/.test(after)) return 'spaced'
  if (/\|\s*$/.test(before)) return 'cell'
  if (/[\p{L})）”"》%*`。.] $/u.test(before)) return 'spaced'
  return /(?:[a-z]{4}|[\p{sc=Han})）”》`]|\S\*\*)$/u.test(before) ? 'glued' : undefined
}

function candidatesIn(text: string, line: Line, sourceColumns: readonly boolean[]): Candidate[] {
  const candidates: Candidate[] = []
  if (line.block.kind !== 'paragraph') return candidates
  const markdown = text.slice(line.start, line.end)
  const cellBorders = line.isTableRow ? Array.from(markdown.matchAll(/\|/g), ({ index }) => index) : []
  for (const { 0: digits, index } of markdown.matchAll(DIGITS)) {
    const start = line.start + index
    const end = start + digits.length
    const token = line.tokens[countWhile(line.tokens, (each) => each.end <= start)]
    if (token && token.start < end) continue
    const before = text.slice(Math.max(line.start, start - CONTEXT_CHARS), start)
    const place = placeOf(before, text.slice(end, Math.min(line.end, end + CONTEXT_CHARS)))
    if (!place || expectsNumber(before, place)) continue
    if (place === 'cell' && !sourceColumns[countWhile(cellBorders, (border) => border < index)]) continue
    candidates.push({ place, marker: { kind: 'marker', start, end, labels: numbersIn(digits) } })
    refuseManyTokens(candidates.length)
  }
  return candidates
}

function candidatesByLine(text: string, prose: readonly Line[]): Candidate[][] {
  let sourceColumns: boolean[] = []
  let count = 0
  return prose.map((line, index) => {
    const opensTable = line.isTableRow && (line.opensBlock || !prose[index - 1]?.isTableRow)
    if (opensTable)
      sourceColumns = text
        .slice(line.start, line.end)
        .split('|')
        .map((head) => SOURCE_COLUMN.test(head))
    const candidates = candidatesIn(text, line, sourceColumns)
    count += candidates.length
    refuseManyTokens(count)
    return candidates
  })
}

/** "Title, accessed May 2, 2026, url", or "Title, [url](url)". */
function isGeminiEntry(text: string, { start, links: [link] }: Entry): boolean {
  if (!link) return false
  const before = text.slice(Math.max(start, link.start - ACCESS_NOTE_CHARS), link.start)
  return hasPhrase(before, ACCESS_NOTES) || (before.endsWith(', ') && text.startsWith('[http', link.start))
}

/** The prose with its bare digits added as markers, where the document cites that way. */
export function withBareMarkers(
  text: string,
  prose: readonly Line[],
  entries: readonly Entry[],
  index: EntryIndex,
): readonly Line[] {
  const numbered = entries.filter(({ label, links }) => label !== undefined && links.length > 0)
  if (numbered.length === 0) return prose
  const hasEntries = ({ labels, start }: Marker): boolean => labels.every((label) => index.find(label, start))
  const byLine = candidatesByLine(text, prose)
  const tied = byLine.flat().filter(({ marker }) => hasEntries(marker))
  const tokens = prose.flatMap((line) => line.tokens)
  if (tokens.filter(isMarker).filter(hasEntries).length >= tied.length) return prose

  const count = (place: Place): number => tied.filter((each) => each.place === place).length
  const distinct = new Set(tied.flatMap(({ marker }) => marker.labels)).size
  const usesManyEntries = distinct >= Math.max(MIN_DISTINCT_MARKERS, MIN_SHARE_OF_ENTRIES * numbered.length)
  const citesByLinks = tokens.filter(isLink).length > tied.length
  const showsHabit = !citesByLinks && (count('after-stop') > 0 || usesManyEntries)
  if (!showsHabit && !numbered.some((entry) => isGeminiEntry(text, entry))) return prose
  // An export glues its markers to the word or never does. In the others, "python3" is a name.
  const gluesMarkers = count('glued') > count('after-stop') + count('spaced')
  const isCitation = ({ marker, place }: Candidate): boolean => {
    if (place === 'after-stop') return true
    return hasEntries(marker) && (place !== 'glued' || gluesMarkers)
  }
  return prose.map((line, at) => {
    const markers = (byLine[at] ?? []).filter(isCitation).map(({ marker }) => marker)
    if (markers.length === 0) return line
    return { ...line, tokens: [...line.tokens, ...markers].sort((a, b) => a.start - b.start) }
  })
}
