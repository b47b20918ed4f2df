// Tells languages apart, as far as it takes to know whether two texts' words can be compared.
import { words } from './tokens.ts'
import { normal, weight } from './words.ts'

/** The commonest words of each language. They tell Latin-script languages apart. */
const COMMON_WORDS: Readonly<Record<string, string>> = {
  en: 'the of and to in is for on with that as at by from it are was be this an a or how what why your you we our its has have will about s',
  de: 'der die das und in zu den von mit ist im für auf ein eine nicht dem des sich bei wie wir an am so was vor aus auch',
  fr: 'le la les de des du et en un une est pour que dans sur au aux pas par qui d l a',
  es: 'el la los las de del y en un una es para que por con se su al lo a',
  pt: 'o a os as de do da dos das e em um uma para que por com não no na ao',
  it: 'il la le di del della e in un una è per che con non si al gli a',
  nl: 'de het een en van in is op te dat voor met zijn niet aan',
}

const VOCABULARIES = Object.entries(COMMON_WORDS).map(([language, words]) => ({
  language,
  words: new Set(normal(words).split(' ')),
}))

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

/** What shows the language of a text. Work it out once for a text that is compared with many. */
export interface LanguageSigns {
  readonly script?: string
  readonly commonWords: readonly { readonly language: string; readonly count: number }[]
}

export function signsOf(text: string): LanguageSigns {
  const script = scriptOf(text)
  return { script, commonWords: script === 'Latin' ? commonWordCounts(text) : [] }
}

/** True only on good evidence: a title with none of a language's common words could be in any. */
export function differInLanguage(title: LanguageSigns, page: LanguageSigns): boolean {
  if (!title.script || !page.script) return false
  if (title.script !== page.script) return true
  const [ofPage] = page.commonWords
  const inPageLanguage = title.commonWords.find(({ language }) => language === ofPage?.language)?.count ?? 0
  const best = title.commonWords[0]?.count ?? 0
  const bothAreKnown = (ofPage?.count ?? 0) >= MIN_COMMON_WORDS.page && best >= MIN_COMMON_WORDS.title
  return bothAreKnown && best > 2 * inPageLanguage
}

export function inOtherLanguage(title: string, pageText: string): boolean {
  return differInLanguage(signsOf(title), signsOf(pageText))
}
