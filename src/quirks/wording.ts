// Single words that decide whether two wordings say the same. Each is spelt as `text/verbatim.ts` gives it: in
// lower case, with "n't" joined on, and one Chinese character a word.

import { wordSet } from '../text/words.ts'

/** Words that take back what follows them, as in "Myth: …". */
export const DENIALS = wordSet('myth myths false fake hoax debunked rumor rumour denies denied', '谣 假')

/** What a figure may have before it, and is another figure without. */
export const SIGNS = wordSet('- < > ≤ ≥ ± minus negative', '负')

/** What a figure may have after it, and is another figure without. */
export const SCALES = wordSet(
  '% ‰ percent hundred thousand million billion trillion k m mn bn b',
  '十 百 千 万 萬 亿 億 倍',
)

export const CHINESE_NUMERALS = wordSet('零 一 二 两 三 四 五 六 七 八 九')

/** Words that two spellings of one title may differ in. */
export const OPTIONAL_WORDS = wordSet('the a an and do does did', '的 了')

/** The names on both sides of these can change places. */
export const SYMMETRIC_LINKS = wordSet('or vs versus', '与 和 及 或')
