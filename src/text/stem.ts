// Takes off English inflections, and nothing more. A full stemmer also joins "internal" with "international", and a
// sentence with one for the other would then pass for a copy.

/** The base form, then those that no rule gives. */
const IRREGULAR_FORMS = `
  rise,rose,risen grow,grew,grown fall,fell,fallen begin,began,begun buy,bought die,died,dies,dying win,won lose,lost
  write,wrote,written make,made take,took,taken give,gave,given go,goes,went,gone come,came become,became get,got
  say,said tell,told know,knew,known think,thought see,saw,seen show,shown hold,held lead,led build,built sell,sold
  pay,paid spend,spent send,sent keep,kept meet,met run,ran bring,brought teach,taught catch,caught fight,fought
  choose,chose,chosen speak,spoke,spoken break,broke,broken draw,drew,drawn drive,drove,driven eat,ate,eaten
  fly,flew,flown child,children man,men woman,women colour,color centre,center
`
const BASE_FORMS: ReadonlyMap<string, string> = new Map(
  IRREGULAR_FORMS.trim()
    .split(/\s+/)
    .map((row) => row.split(','))
    .flatMap(([base = '', ...forms]) => forms.map((form) => [form, base])),
)

const PLURAL = /(?<=..[^isu])s$/
const VERB_ENDING = /(?<=[aeiouy].*)(?:(?<!e)ed|ing)$/
const DOUBLED_CONSONANT = /(?<=..)([^aeioulsz])\1$/
/** One syllable with a short vowel. Its silent e tells "plane" from "plan", and so is kept. */
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/

/** The same for all forms of a word, which is given in lower case. */
export function stemOf(word: string): string {
  const base = BASE_FORMS.get(word) ?? word
  if (!/^[a-z]{4,}$/.test(base)) return base
  const singular = base.replace(/(?<=..)ie[sd]$/, 'y').replace(PLURAL, '')
  const root = singular.replace(VERB_ENDING, '')
  // "rated" has lost the e of "rate", and "stopped" has gained a p.
  if (root !== singular) return SHORT_SYLLABLE.test(root) ? `${root}e` : root.replace(DOUBLED_CONSONANT, '$1')
  const withoutE = root.replace(/e$/, '')
  return SHORT_SYLLABLE.test(withoutE) || withoutE.endsWith('e') ? root : withoutE
}
