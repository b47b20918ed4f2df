/** Which names of a statement the pages lack, and when two spellings are one name. */
import { fold } from '../../text/words.ts'
import type { Search } from './search.ts'
import type { Name, Statement } from './statement.ts'
import type { Token } from './tokens.ts'
import { ALIASES } from './vocabulary.ts'

const ACRONYM = /^[A-Z]{2,6}$/
const CAPITALISED_WORD = /\p{Lu}\p{L}*/gu

function capitalisedWords(text: string): string[] {
  return text.replaceAll('.', '').match(CAPITALISED_WORD) ?? []
}

function initialsOf(words: readonly string[]): string {
  return words.map((word) => word[0]).join('')
}

export function isAcronym(word: string): boolean {
  return ACRONYM.test(word.replaceAll('.', ''))
}

/** The text has the name with other spacing, as initials, in full where the name is initials, or by a common alias. */
export function holdsRespelt(text: string, name: string): boolean {
  const nameWords = capitalisedWords(name)
  const textWords = capitalisedWords(text)
  const aliases = ALIASES.find((row) => row.includes(nameWords.join(' '))) ?? []
  if (aliases.some((alias) => ` ${textWords.join(' ')} `.includes(` ${alias} `))) return true
  if (nameWords.length > 1) return textWords.includes(initialsOf(nameWords)) || fold(text).includes(fold(name))
  return isAcronym(name) && initialsOf(textWords).includes(nameWords.join(''))
}

/** The names with a word that is nowhere on the pages: those that the passage spells otherwise, and the rest. */
export function absentNames(
  statement: Statement,
  found: Search,
  passage: string,
): Record<'respelt' | 'missing', Name[]> {
  const absentKeys = new Set(statement.terms.filter((_, term) => found.counts[term] === 0).map(({ key }) => key))
  const isAbsent = (token: Token, position: number, tokens: readonly Token[]): boolean => {
    if (token.dense) return absentKeys.has(token.key + (tokens[position + 1]?.key ?? ' '))
    // A page may well leave out a middle initial.
    return token.text.length > 1 && absentKeys.has(token.key)
  }
  const absent = statement.names.filter((name) => name.tokens.some(isAbsent))
  const respelt = absent.filter((name) => holdsRespelt(passage, name.text))
  return { respelt, missing: absent.filter((name) => !respelt.includes(name)) }
}
