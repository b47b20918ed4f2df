/** Scripts that put no spaces between words, for use inside a character class. */
export const DENSE_SCRIPTS = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー'
const DENSE_RUN = `[${DENSE_SCRIPTS}]+`
const NUMBER = '\\d+(?:\\.\\d+)*'
/** The signs tell C from C++ and C#. */
const SPACED_WORD = `(?:(?![${DENSE_SCRIPTS}])\\p{L})+(?:\\+\\+|#(?!\\w))?`
const WORD = new RegExp(`(${DENSE_RUN})|${NUMBER}|${SPACED_WORD}`, 'gu')
/** No script stacks this many marks on a letter, and normalising a long stack takes quadratic time. */
const STACKED_MARKS = /\p{M}{8,}/gu
/** Normalising would spell these out after a name: trade marks, and two Arabic honorifics of many letters each. */
const NAME_SIGNS = /[™℠\ufdfa\ufdfb]/g

/** The commonest words of each language. They tell Latin-script languages apart, and carry no meaning in a title. */
const COMMON_WORDS: Readonly<Record<string, string>> = {
  en: 'the of and to in is for on with that as at by from it are was be this an a or how what why your you we our its has have will about s',
  de: 'der die das und in zu den von mit ist im für auf ein eine nicht dem des sich bei wie wir an am so was vor aus auch',
  fr: 'le la les de des du et en un une est pour que dans sur au aux pas par qui d l a',
  es: 'el la los las de del y en un una es para que por con se su al lo a',
  pt: 'o a os as de do da dos das e em um uma para que por com não no na ao',
  it: 'il la le di del della e in un una è per che con non si al gli a',
  nl: 'de het een en van in is op te dat voor met zijn niet aan',
}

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

const VOCABULARIES = Object.entries(COMMON_WORDS).map(([language, words]) => ({
  language,
  words: new Set(normal(words).split(' ')),
}))
const STOP_WORDS = new Set(VOCABULARIES.flatMap(({ words }) => [...words]))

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

/** The words of a text. A script with no spaces gives each pair of neighbouring characters as a word. */
export function words(text: string): string[] {
  return [...normal(text).matchAll(WORD)].flatMap(([word, dense]) => {
    if (!dense || word.length === 1) return [word]
    const characters = Array.from(word)
    return characters.slice(1).map((character, index) => characters[index] + character)
  })
}

/** Seven letters tell most words apart, and join "announce" with "announcement". */
const STEM_LETTERS = 7

function stem(word: string): string {
  if (/^[a-z]{5,}$/.test(word)) return word.replace(/(ing|ed|es|e|s)$/, '').slice(0, STEM_LETTERS)
  return word.replace(/(?<=^[a-z]{3})s$/, '')
}

/** Short names in capitals, such as MIT or WHO, which may be spelt like a common word of some language. */
function acronymsOf(text: string): ReadonlySet<string> {
  const isAllCapitals = !/\p{Ll}/u.test(text)
  return new Set(isAllCapitals ? [] : text.match(/\b[A-Z]{2,4}\b/g)?.map((name) => name.toLowerCase()))
}

/** The words that carry meaning, cut to a stem so that "release" meets "released". */
export function terms(text: string): string[] {
  const acronyms = acronymsOf(text)
  return words(text)
    .filter((word) => !STOP_WORDS.has(word) || acronyms.has(word))
    .map(stem)
}

const SCRIPTS: Readonly<Record<string, RegExp>> = {
  Latin: /\p{sc=Latin}/gu,
  Han: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu,
  ...Object.fromEntries(
    ['Hangul', 'Cyrillic', 'Arabic', 'Devanagari', 'Thai', 'Greek', 'Hebrew', 'Armenian'].map((name) => [
      name,
      new RegExp(`\\p{sc=${name}}`, 'gu'),
    ]),
  ),
}
/** Technical text in any script is full of Latin names, so another script wins with this share of the letters. */
const OTHER_SCRIPT_SHARE = 0.2

/** Chinese quotes a kana now and then. With one in this many units of weight, the text is Japanese. */
const WEIGHT_PER_KANA = 25
/** A page's language is known from this many of its common words, and a title's from this many. */
const MIN_COMMON_WORDS = { page: 5, title: 2 }

function scriptOf(text: string): string | undefined {
  const [latin, ...others] = Object.entries(SCRIPTS).map(([name, pattern]) => ({
    name,
    size: weight(text.match(pattern)?.join('') ?? ''),
  }))
  const latinSize = latin?.size ?? 0
  const [other] = others.toSorted((a, b) => b.size - a.size)
  if (!other?.size || other.size < OTHER_SCRIPT_SHARE * (other.size + latinSize)) {
    return latinSize > 0 ? 'Latin' : undefined
  }
  const kana = text.match(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu)?.length ?? 0
  return other.name === 'Han' && kana > other.size / WEIGHT_PER_KANA ? 'Japanese' : other.name
}

/** How many of each language's common words the text has, the likeliest language first. */
function commonWordCounts(text: string): { language: string; count: number }[] {
  const all = words(text)
  return VOCABULARIES.map(({ language, words: common }) => ({
    language,
    count: all.filter((word) => common.has(word)).length,
  })).toSorted((a, b) => b.count - a.count)
}

/** True only on good evidence: a title with none of a language's common words could be in any. */
export function inOtherLanguage(title: string, pageText: string): boolean {
  const script = scriptOf(title)
  const pageScript = scriptOf(pageText)
  if (!script || !pageScript) return false
  if (script !== pageScript) return true
  if (script !== 'Latin') return false
  const [page] = commonWordCounts(pageText)
  const counts = commonWordCounts(title)
  const inPageLanguage = counts.find(({ language }) => language === page?.language)?.count ?? 0
  const best = counts[0]?.count ?? 0
  const bothAreKnown = (page?.count ?? 0) >= MIN_COMMON_WORDS.page && best >= MIN_COMMON_WORDS.title
  return bothAreKnown && best > 2 * inPageLanguage
}
