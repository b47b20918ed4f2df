/** Scripts that put no spaces between words, for use inside a character class. */
export const UNSPACED_SCRIPTS = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー'
/** No script stacks this many marks on a letter, and normalising a long stack takes quadratic time. */
const STACKED_MARKS = /\p{M}{8,}/gu
/** Normalising would spell these out after a name: trade marks, and two Arabic honorifics of many letters each. */
const NAME_SIGNS = /[™℠\ufdfa\ufdfb]/g

/** A closed list of words, written with spaces between them. */
export function wordSet(...lists: string[]): ReadonlySet<string> {
  return new Set(lists.join(' ').trim().split(/\s+/))
}

/** Lower case, with no accents, ligatures or full-width forms. */
export function normal(text: string): string {
  if (!/[\x80-\uffff]/.test(text)) return text.toLowerCase()
  return text
    .replace(STACKED_MARKS, '')
    .replace(NAME_SIGNS, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ß', 'ss')
}

/** Letters and digits alone, so that case, spacing, accents and punctuation do not matter. */
export function fold(text: string): string {
  return normal(text).replace(/[^\p{L}\p{N}]+/gu, '')
}

/** Length in Latin letters: a Chinese character says about as much as two and a half. */
export function weight(text: string): number {
  let dense = 0
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index)
    if (code >= 0x3040 && code <= 0xd7af) dense += 1
  }
  return text.length + 1.5 * dense
}
