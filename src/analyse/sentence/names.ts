// Which names of a statement the pages lack.
import { isCapitalised, isCommon, type Token } from '../../text/tokens.ts'
import { fold } from '../../text/words.ts'
import type { Search } from '../passages/search.ts'
import type { Part, Statement } from './statement.ts'

const CAPITALISED_WORD = /\p{Lu}\p{L}*/gu

/** Any word has a capital at the start of a sentence or a cell, and after a colon or an opening quotation mark. */
function opensSentence(token: Token, { text, tokens }: Part): boolean {
  return token === tokens[0] || /[:：|"“]\W*$/.test(text.slice(Math.max(0, token.start - 4), token.start))
}

/** Runs of capitalised words. */
function namesIn(part: Part, isUnspaced: boolean): Token[][] {
  const runs: Token[][] = []
  for (const [index, token] of part.tokens.entries()) {
    if (!isCapitalised(token)) continue
    const run = runs.at(-1)
    const previous = part.tokens[index - 1]
    if (run && run.at(-1) === previous && previous?.clause === token.clause) run.push(token)
    else runs.push([token])
  }
  return runs.map((run) => {
    const [first] = run as [Token]
    const isPlainOpening = !isUnspaced && opensSentence(first, part) && !/.\p{Lu}/u.test(first.text)
    return isPlainOpening && (run.length === 1 || isCommon(first)) ? run.slice(1) : run
  })
}

function initialsOf(text: string): string {
  return (text.match(CAPITALISED_WORD) ?? []).map((word) => word[0]).join('')
}

/** The text has the name with other spacing, as initials, or in full where the name is initials. */
function hasOtherSpelling(text: string, name: string): boolean {
  const letters = name.replaceAll('.', '')
  if (/^[A-Z]{2,6}$/.test(letters)) return initialsOf(text).includes(letters)
  const initials = initialsOf(name)
  return initials.length > 1 && (text.replaceAll('.', '').includes(initials) || fold(text).includes(fold(name)))
}

/** The names with a word that is on none of the pages, as the statement writes them. */
export function missingNames({ parts, unspaced }: Statement, { absent, passage }: Search): string[] {
  const passageText = passage.map(({ index, id }) => index.textOf(id)).join(' ')
  // A page may well leave out a middle initial.
  const isAbsent = ({ text, stem }: Token): boolean => text.length > 1 && absent.has(stem)
  const names = parts.flatMap((part) =>
    namesIn(part, unspaced)
      .filter((run) => run.some(isAbsent))
      .map((run) => part.text.slice(run[0]?.start, run.at(-1)?.end)),
  )
  return names.filter((name) => !hasOtherSpelling(passageText, name))
}
