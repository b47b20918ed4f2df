import type { Language } from './wording.ts'

/** The start of each text is enough to tell its language. */
const SAMPLE_CHARS = 5000

/** The language for whoever reads these texts: Chinese where its characters outnumber the words in Latin letters. */
export function readerLanguageOf(texts: readonly string[]): Language {
  const sample = texts.map((text) => text.replace(/https?:\/\/[!-~]+/g, '').slice(0, SAMPLE_CHARS)).join(' ')
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0
  const han = count(/\p{sc=Han}/gu)
  const isJapanese = 4 * count(/\p{sc=Hiragana}/gu) > han
  return han > count(/\p{sc=Latin}+/gu) && !isJapanese ? 'zh' : 'en'
}
