// The form in which quotes and titles are compared. It drops what is harmless (case, accents, spaces, punctuation,
// full-width forms, ligatures, footnote marks), and keeps what makes a figure: sign, decimal point, currency and unit.
import { UNSPACED_SCRIPTS, normal } from './words.ts'

export interface Word {
  readonly text: string
  /** Punctuation that ends a clause stands before it, or it is the first word. */
  readonly startsClause: boolean
}

/** Closes each figure in a joined text, so that "1 5" is not "15", and "24" is no part of "240". */
export const FIGURE_END = ';'

const FIGURE = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?<![\p{L}\d.\)])(?=\.\d))(?:[.\/⁄]\d+)*`
/** After a Latin word or a figure, a dash is a hyphen, as in "COVID-19" and "5%-10%". */
const MINUS = String.raw`(?<![a-z\d%\)\-])[\-−–](?=\p{Sc}?\.?\d)`
const COMPARISON = String.raw`[<>≤≥±](?= ?\p{Sc}?\.?\d)`
const UNIT = String.raw`[\p{Sc}%‰]`
const PROGRAMMING_LANGUAGE = String.raw`\b[cf](?:\+\+|#)`
const LETTERS = String.raw`[${UNSPACED_SCRIPTS}]|[[\p{L}\p{M}\p{N}]--[\d${UNSPACED_SCRIPTS}]]+`
const CLAUSE_END = String.raw`[.,;:!?。、\|\(\)\[\]【】—]| [\-–] `
const TOKEN = new RegExp(
  `(${FIGURE})|(${MINUS})|(${CLAUSE_END})|${COMPARISON}|${UNIT}|${PROGRAMMING_LANGUAGE}|${LETTERS}`,
  'gv',
)

const FOOTNOTE_OR_INVISIBLE = /\[\d{1,3}\]|[\u00ad\u200b-\u200d\u2060\ufeff]/g
/** Normalising would run these into the figure before them, and make 106 of 10⁶. */
const RAISED_AFTER_DIGIT = /(\d[.,]?)([⁰¹²³⁴-⁹₀-₉¼-¾⅐-⅞])/g
const CONTRACTED_NOT = /n['’‘`´]t\b/g

export function verbatimWords(text: string): Word[] {
  const visible = text.replace(FOOTNOTE_OR_INVISIBLE, '').replace(RAISED_AFTER_DIGIT, '$1 $2')
  const plain = normal(visible).replace(CONTRACTED_NOT, 'nt')
  const found: Word[] = []
  let startsClause = true
  for (const [token, figure, minus, clauseEnd] of plain.matchAll(TOKEN)) {
    if (clauseEnd) {
      startsClause = true
      continue
    }
    const spelling = figure ? spellFigure(figure) : minus ? '-' : token
    found.push({ text: spelling, startsClause })
    startsClause = false
  }
  return found
}

function spellFigure(figure: string): string {
  return figure.replaceAll(',', '').replace('⁄', '/').replace(/^\./, '0.') + FIGURE_END
}

export function isFigure(word: string): boolean {
  return word.endsWith(FIGURE_END)
}

/** Words with nothing between them, so that it does not matter where a page or a PDF breaks them. */
export function joined(words: readonly Word[]): string {
  return words.map(({ text }) => text).join('')
}

export function verbatim(text: string): string {
  return joined(verbatimWords(text))
}
