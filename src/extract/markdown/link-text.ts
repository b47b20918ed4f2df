import { hasPhrase } from '../../quirks/phrase.ts'
import { LINK_WORDS } from '../../quirks/phrases/citing.ts'
import type { Range } from '../../types/range.ts'
import { plainText, wordCount } from './plain.ts'
import type { Link, Marker, Token } from './tokens.ts'
import { endsOpen, namesAuthor } from './wording.ts'

/** Longer link text is no title, and only this much of it is read. */
const MAX_WORDS_CHARS = 1000
/** How far to look on each side of a citation for the parenthesis or the word that introduces it. */
const CONTEXT_CHARS = 40
/** Link text of this many words that has its own full stop is a sentence, and no source's name. */
const MIN_SENTENCE_WORDS = 4
/** Capitalised link text of this many words that trails a finished clause is a title. Shorter, it may be the object. */
const MIN_TITLE_WORDS = 5

const ADDRESS = /^(?:\w+:\/\/\S+|(?:[\w-]+\.)+[a-z]{2,}(?:\/\S*)?)(?: ?\+\d+)?$/i
const IMAGE = /!\[[^[\]]*\]\([^()]*\)/g
const BETWEEN_CITATIONS = /^(?:[\s,;，；、&/]|<\/?sup>|and|和|及)*$/
export const SOURCE_WORD = String.raw`(?:\b(?:sources?|refs?|references?|citations?)|(?:数据|资料|信息|参考)?(?:来源|來源|出处)|参考)[*_]*\s?[:：]`
const POINTING_WORD = String.raw`see(?: also)?:?|via|per|cf\.|e\.g\.,?|sources?|详见|参见|见|据|来源`
const OPENING_BRACKET = new RegExp(
  String.raw`(?:[(（【]|\\?\[)[\s*_]*(?:${SOURCE_WORD}|${POINTING_WORD})?[\s*_]*$`,
  'i',
)
const CLOSING_BRACKET = /^[\s*_]*(?:[,，] ?[\w .]{0,12}\d{4}[\d-]*)?\.?(?:[)）】]|\\?\])/
const SOURCE_LEAD = new RegExp(String.raw`[*_]*${SOURCE_WORD}[\s*_]*$`, 'i')
const AFTER_STOP = /[.!?。！？]["”’)）*_]*\s*(?:[–—]\s*)?$/
/** After link text that opens a sentence: a word in lower case, a comma, or Chinese with no space or a verb of saying. */
const SENTENCE_GOES_ON = /^[*_]*(?:\s*[\p{Ll},，:：'’(（–—-]|\p{sc=Han}|\s(?:的|报道|称|指出|显示|表示|认为|发布|是))/u
const CLAUSE_ENDS = /^\s*(?:$|[.,;!?)。，；！？）|])/

/** A link's or a reference's text, as a reader sees it. */
export function wordsOf(text: string, { words }: Link | Marker): string | undefined {
  if (!words) return undefined
  const markdown = text.slice(words.start, Math.min(words.end, words.start + MAX_WORDS_CHARS))
  return plainText(markdown.replace(IMAGE, '')) || undefined
}

export function isAddress(words: string): boolean {
  return ADDRESS.test(words)
}

/** Whether link text could be part of no sentence: a number, a URL, or a name in parentheses. */
function isOnlyPointer(words: string | undefined): boolean {
  if (!words) return true
  return /^[[(（【^]*\d{1,3}[\])）】^]*$|^[^\p{L}\p{N}]*$|^[(（【].*[)）】]$|:\/\//u.test(words)
}

/** Whether words are a part of the link's host name, as "River Daily" is of `riverdaily.com`. */
export function namesSite(words: string, { url }: Link): boolean {
  const letters = words.replace(/\s|\+\d+$/g, '').toLowerCase()
  return letters !== '' && (URL.parse(url)?.hostname.split('.').includes(letters) ?? false)
}

function namesSource(words: string, citation: Link | Marker): boolean {
  if (citation.kind === 'link' && namesSite(words, citation)) return true
  const isTitle = /^\p{Lu}/u.test(words) && wordCount(words) >= MIN_TITLE_WORDS
  return isTitle || isAddress(words) || hasPhrase(words, LINK_WORDS) || namesAuthor(words)
}

/** Citations that follow one another with only separators between them. */
function* runsOf(text: string, tokens: readonly Token[]): Generator<(Link | Marker)[]> {
  let run: (Link | Marker)[] = []
  for (const token of tokens) {
    if (token.kind !== 'link' && token.kind !== 'marker') continue
    const last = run.at(-1)
    const isNear = last && token.start - last.end <= CONTEXT_CHARS
    if (last && !(isNear && BETWEEN_CITATIONS.test(text.slice(last.end, token.start)))) {
      yield run
      run = []
    }
    run.push(token)
  }
  if (run.length > 0) yield run
}

/** Whether all of a run only names sources, going by the text on its two sides. */
function namesSourcesOnly(text: string, run: readonly (Link | Marker)[], before: string, after: string): boolean {
  const texts = run.map((citation) => wordsOf(text, citation))
  if (texts.every(isOnlyPointer)) return true
  if (AFTER_STOP.test(before)) {
    const isOwnSentence = /^[.。]/.test(after) && wordCount(texts.at(-1) ?? '') >= MIN_SENTENCE_WORDS
    return !isOwnSentence && !SENTENCE_GOES_ON.test(after)
  }
  const fillsLaterCell = /\S\s*\|\s*$/.test(before) && /^\s*(\||$)/.test(after)
  if (fillsLaterCell) return true
  if (!CLAUSE_ENDS.test(after) || endsOpen(before) || !/[\p{L}\p{N}]/u.test(before)) return false
  return run.every((citation, index) => isOnlyPointer(texts[index]) || namesSource(texts[index] ?? '', citation))
}

/**
 * The stretches of a passage that cite and are no part of a sentence, with the parentheses and the "Source:" around
 * them. Link text outside these is read as part of its sentence.
 */
export function asidesIn(text: string, passage: Range, tokens: readonly Token[]): Range[] {
  const asides: Range[] = []
  for (const run of runsOf(text, tokens)) {
    const start = run[0]?.start ?? 0
    const end = run.at(-1)?.end ?? 0
    const earliest = Math.max(passage.start, asides.at(-1)?.end ?? 0, start - CONTEXT_CHARS)
    const before = text.slice(earliest, start)
    const after = text.slice(end, Math.min(passage.end, end + CONTEXT_CHARS))
    const opening = OPENING_BRACKET.exec(before)?.[0]
    const closing = CLOSING_BRACKET.exec(after)?.[0]
    const lead = SOURCE_LEAD.exec(before)?.[0]
    if (opening && closing) asides.push({ start: start - opening.length, end: end + closing.length })
    else if (lead) asides.push({ start: start - lead.length, end })
    else if (namesSourcesOnly(text, run, before, after)) asides.push({ start, end })
    else for (const citation of run) if (isOnlyPointer(wordsOf(text, citation))) asides.push(citation)
  }
  return asides
}
