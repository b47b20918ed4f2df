/** Numbers as English and Chinese write them: patterns that find one, and functions that give its value. */

const ONES = 'zero one two three four five six seven eight nine'.split(' ')
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ')
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
export const ORDINALS = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth ' +
  'fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'
).split(' ')

const WORD_VALUES = new Map([
  ...[...ONES, ...TEENS].map((word, index) => [word, index] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
  ['a', 1],
  ['half', 0.5],
])
const ENGLISH_SCALES: ReadonlyMap<string, number> = new Map([
  ['dozen', 12],
  ['hundred', 100],
  ['thousand', 1e3],
  ['million', 1e6],
  ['billion', 1e9],
  ['trillion', 1e12],
])

const anyOf = (words: Iterable<string>): string => `(?:${[...words].join('|')})\\b`
const SCALE_WORD = anyOf(ENGLISH_SCALES.keys())
const BELOW_HUNDRED = `(?:${anyOf(TENS)}(?:[- ]${anyOf(ONES)})?|${anyOf([...TEENS, ...ONES])})`
const LEADING_WORD = `(?:${BELOW_HUNDRED}|(?:half )?a(?= ${SCALE_WORD}))`
export const ENGLISH_NUMERAL = `\\b${LEADING_WORD}(?:[- ]${SCALE_WORD}(?: (?:and )?${BELOW_HUNDRED})?){0,6}`

/** Thousands are separated by commas or thin spaces, also as TeX writes them. In India the higher groups have two digits: 12,50,000. */
const GROUPED_DIGITS = String.raw`(?:\d{1,3}(?:(?:[,\u2009\u202f]|\{,\}|\\,)\d{3}){1,6}|\d{1,2}(?:,\d\d){1,4},\d{3})(?!\d)`
export const DIGITS = String.raw`(?:${GROUPED_DIGITS}|\d+|(?<=^|[ ($])(?=\.\d))(?:\.\d+)?`

const HAN_DIGITS = '零一二三四五六七八九'
const HAN_DIGIT = '[一二两三四五六七八九]'
/** Largest first. */
const HAN_SCALES: ReadonlyMap<string, number> = new Map([
  ['亿', 1e8],
  ['万', 1e4],
  ['千', 1e3],
  ['百', 100],
  ['十', 10],
])
/** 千 also begins the units 千米, 千克 and 千瓦, and 百 begins 百分点. */
const HAN_SCALE = '(?:[十万亿]|百(?!分)|千(?![米克瓦卡]))'
/** 1.2万, 3000多万, 1亿2000万. */
export const DIGITS_WITH_HAN_SCALE = `${DIGITS} ?[多余]?(?!十)${HAN_SCALE}{1,3}(?:\\d{1,4}${HAN_SCALE}{1,2}){0,2}`
/** 十二, 一百二十万, 三点五亿. */
export const HAN_NUMERAL =
  `(?:${HAN_DIGIT}|十${HAN_DIGIT}?|零(?=点))(?:[多余]?${HAN_SCALE}(?:零?${HAN_DIGIT}|零十)?){0,8}` +
  `(?:点[${HAN_DIGITS}]{1,6}[万亿]{0,2})?`

export interface Numeral {
  readonly value: number
  /** The worth of the last written digit. */
  readonly step: number
}

export function readDigits(text: string): Numeral {
  const decimals = text.split('.')[1]?.length ?? 0
  return { value: Number(text.replace(/[^\d.]/g, '')), step: 10 ** -decimals }
}

export function readEnglishNumeral(text: string): Numeral {
  let total = 0
  let group = 0
  let step = 1
  for (const word of text.toLowerCase().replace('half a', 'half').split(/[- ]/)) {
    const scale = ENGLISH_SCALES.get(word)
    step = scale ?? 1
    if (scale === undefined) {
      group += WORD_VALUES.get(word) ?? 0
    } else if (scale < 1000) {
      group *= scale
    } else {
      total += group * scale
      group = 0
    }
  }
  return { value: total + group, step }
}

/** Reads Chinese numerals, digits, or a mix of both, by parting them at their largest scale. */
export function readHanNumeral(text: string): Numeral {
  const numeral = text.replace(/[多余 ]/g, '').replaceAll('两', '二')
  const [whole = '', decimals] = numeral.split('点')
  if (decimals !== undefined && !/[万亿]/.test(decimals)) {
    const fraction = readDigits(`0.${inDigits(decimals)}`)
    return { value: readHanNumeral(whole).value + fraction.value, step: fraction.step }
  }
  for (const [character, scale] of HAN_SCALES) {
    const at = numeral.lastIndexOf(character)
    if (at < 0) continue
    const high = at === 0 ? { value: 1, step: 1 } : readHanNumeral(numeral.slice(0, at))
    const rest = numeral.slice(at + 1)
    if (!rest) return { value: high.value * scale, step: high.step * scale }
    // A lone last digit takes the next scale down: 一万二 is 12,000.
    const restScale = rest.length === 1 ? scale / 10 : 1
    const low = readHanNumeral(rest.replace(/^零/, ''))
    return { value: high.value * scale + low.value * restScale, step: low.step * restScale }
  }
  return readDigits(inDigits(numeral))
}

function inDigits(text: string): string {
  return text.replaceAll('〇', '0').replace(/[零一二三四五六七八九]/g, (digit) => String(HAN_DIGITS.indexOf(digit)))
}
