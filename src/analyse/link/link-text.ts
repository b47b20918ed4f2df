// Link text can confirm a page like a title. But it is often a publisher, an author or some words of the sentence,
// and those are never held against the page.
import { hasPhrase, withoutPhrases } from '../../quirks/phrase.ts'
import {
  AUTHORS,
  GENERIC_NAMES,
  HEADLINE_WORDS,
  ORGANISATIONS,
  REFERENCE_DETAILS,
} from '../../quirks/phrases/link-texts.ts'
import { terms } from '../../text/tokens.ts'
import { weight } from '../../text/words.ts'

/** The year or date after an author or a publisher, as in "River Trust, 2025". */
const DATE_AT_END = /[,，]? ?[(（]?(\b\p{Lu}\p{Ll}{2,8}\.? (\d{1,2}, )?)?(19|20)\d\d[a-z年]?([-/.\d月日]{2,6})?[)）]?$/u
/** The longest names of institutions weigh about this much. */
const MAX_NAME_WEIGHT = { chinese: 45, other: 70 }
/** Fewer terms may name anything. */
const MIN_TITLE_TERMS = 3
const CHINESE = /\p{sc=Han}/u
/** A name with no telling word in it, such as "Harvard Business Review", has at most this many terms. */
const MAX_PLAIN_NAME_TERMS = 4
/** The same for Chinese, in characters. */
const MAX_PLAIN_NAME_CHARACTERS = 7
/** Small words that stay in lower case inside a name or a title in capitals. */
const SMALL_WORD = /^(of|for|on|and|the|in|at|to|a|an|with|vs\.?|de|des|du|la|der|für|und|van|von)$/
const NAME_SEPARATOR = /[,;，、/]| and | & /
/** What stands before link text that is set apart from its sentence, as a title is. */
const SETS_APART = /(^|[([（【“"‘'《「:：—–.。!?！？;；]|\s-)\s*$/

/** ChatGPT runs the names of several sources together, each with a count: "River Daily+2Field Notes+2". */
const SOURCE_CHIP = /\S ?\+\d+$/

export function isTitleCase(text: string): boolean {
  return text.split(' ').every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORD.test(word))
}

function withoutDate(text: string): string {
  return text.replace(/^[([（【]|[)\]）】]$/g, '').replace(DATE_AT_END, '')
}

/** Whether the text is plainly the name of an author, a publisher or an institution, with or without a year. */
export function namesPublisher(text: string): boolean {
  const name = withoutDate(text)
  const maxWeight = CHINESE.test(name) ? MAX_NAME_WEIGHT.chinese : MAX_NAME_WEIGHT.other
  if (weight(name) > maxWeight || name.includes(' | ')) return false
  if (hasPhrase(name, AUTHORS)) return true
  return isTitleCase(name) && !hasPhrase(name, HEADLINE_WORDS) && hasPhrase(name, ORGANISATIONS)
}

/** Whether the text cannot be told from a name, such as "Jane Okafor" or "澎湃号". */
function mayBeName(text: string): boolean {
  if (namesPublisher(text)) return true
  const specific = withoutPhrases(text, GENERIC_NAMES).trim()
  if (CHINESE.test(specific)) {
    const characters = specific.replace(/[^\p{sc=Han}]+/gu, '.').length
    return characters <= MAX_PLAIN_NAME_CHARACTERS
  }
  const termCount = terms(specific).length
  if (termCount < MIN_TITLE_TERMS) return true
  return termCount <= MAX_PLAIN_NAME_TERMS && isTitleCase(specific) && !hasPhrase(text, HEADLINE_WORDS)
}

/** Whether the link text is words of the citing sentence, and not a title that the sentence names. */
function isWovenInto(sentence: string, text: string): boolean {
  const start = sentence.indexOf(text)
  if (start < 0 || /^[“"《「]/.test(text)) return false
  if (/\p{Lu}/u.test(text) && !CHINESE.test(text) && isTitleCase(text)) return false
  const goesOn = /^[,，]? ?[\p{L}\d]/u.test(sentence.slice(start + text.length))
  return goesOn || !SETS_APART.test(sentence.slice(Math.max(0, start - 3), start))
}

/** Whether link text may be something other than the page's title. `sentence` is the one that cites the page. */
export function mayDescribePage(text: string, sentence: string = ''): boolean {
  const startsInLowerCase = /^\p{Ll}+(\s|$)/u.test(text)
  if (startsInLowerCase || SOURCE_CHIP.test(text) || isWovenInto(sentence, text)) return true
  const name = withoutPhrases(withoutDate(text), REFERENCE_DETAILS).replace(/\s+/g, ' ').trim()
  if (mayBeName(name)) return true
  // Several authors, or an author and a publisher.
  const parts = name.split(NAME_SEPARATOR).map((part) => part.trim())
  const mayBeList = isTitleCase(name) && !hasPhrase(name, HEADLINE_WORDS) && !/\p{sc=Han}{5}/u.test(name)
  return mayBeList && parts.every(mayBeName)
}
