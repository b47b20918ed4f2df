/** Finds the numbers and dates of an English or Chinese text, and reads their values. */
import type { Figure, FigureValue, Quantity, Unit } from '../types/figure.ts'
import { takeDates } from './figures-dates.ts'
import {
  DIGITS,
  DIGITS_WITH_HAN_SCALE,
  ENGLISH_NUMERAL,
  HAN_NUMERAL,
  type Numeral,
  ORDINALS,
  readDigits,
  readEnglishNumeral,
  readHanNumeral,
} from './figures-numerals.ts'
import { CURRENCIES, LEADING_BOUNDS, SCALES, TRAILING_BOUNDS, UNITS } from './figures-units.ts'
import { exponentOf, raised } from './typeset.ts'

const PERCENT: Unit = { dimension: 'percent', size: 1 }
const ORDINAL: Unit = { dimension: 'ordinal', size: 1 }
const FRACTION_WORDS: Readonly<Record<string, number>> = { third: 3, quarter: 4, fifth: 5, tenth: 10 }

const EXPONENT = String.raw`(?:⁻?[⁰¹²³⁴-⁹]{1,3}|\^[-−]?\d{1,3}|\^\{[-−]?\d{1,3}\})`
const PART_OF_ONE = '(?: ?[¼-¾⅐-⅞]|[ +](?:1[/⁄][2348]|2[/⁄]3|3[/⁄][48]|[57][/⁄]8)(?![\\d/]))'
/** The mark of a footnote, which may stand between a number and its scale. */
const RAISED_MARK = /^⁽?[⁰¹²³⁴-⁹]+⁾?/
/** A minus, but no hyphen, no dash of a range and no sign between two numbers. */
const MINUS_BEFORE =
  /(?:(?:^|[\s(（:：=≈~|为至到])-|(?:^|[^\d\s%] |[(（:：=|为至到])–|(?<![\d%])−|(?:^|[^\d\s%)] ?)− |零下)$/
/** A sign between a currency and its number: $-12, and the accountant's $(12). */
const INNER_SIGN = /(?<=\p{Sc}) ?[-−–(]$/u

const NUMBER = new RegExp(
  [
    `(?<mantissa>\\d{1,3}(?:\\.\\d{1,20})?) ?[×x·⋅*] ?10(?<exponent>${EXPONENT})`,
    `(?<whole>\\d{1,6})(?<part>${PART_OF_ONE})`,
    String.raw`(?<code>10${EXPONENT}|\d+(?:\.\d+){2,}|\d{1,2}(?::\d\d){1,2}(?!\d))`,
    `(?<hanParts>百|${HAN_NUMERAL})分之(?<hanShare>${HAN_NUMERAL}|百|${DIGITS})`,
    `\\b(?<share>a|one|two|three|four)[- ](?<parts>third|quarter|fifth|tenth)(?:s\\b|(?= of\\b))`,
    `(?<mixed>${DIGITS_WITH_HAN_SCALE})`,
    `(?<digits>${DIGITS})`,
    `(?<english>${ENGLISH_NUMERAL})`,
    `\\b(?<ordinal>${ORDINALS.join('|')})\\b`,
    '(?<half>\\bhalf\\b|一半|半数)',
    `(?<han>${HAN_NUMERAL})`,
  ].join('|'),
  'gi',
)
/** A single Chinese digit counts something only before a measure word: 三名 does, and 三明治 does not. */
const MEASURE_WORD = /^[个名位人次家种项条只座所台辆件款场届级层类份张本部篇枚颗架艘户例起门轮期批]/
/** 700.000 is 700 in English, and 700,000 in much of Europe. */
const POINTED_THOUSANDS = /^[1-9]\d{0,2}(?:\.\d{3})+$/
const RANGE_LINK = /^ ?(?:[-–—~～至到]|to|and|or) ?$/
/** A letter that stands for a scale after a sum of money, and may do so elsewhere. */
const SCALE_LETTERS: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, b: 1e9, t: 1e12 }
/** Spellings with a second meaning. */
const OTHER_UNITS: Readonly<Record<string, Unit>> = {
  'pounds': { dimension: 'gbp', size: 1 },
  '¥': { dimension: 'jpy', size: 1 },
}

/** A number, before the words around it are read. */
interface Found extends Numeral {
  readonly unit?: Unit
  readonly weak?: boolean
}

function readNumber(parts: Readonly<Record<string, string | undefined>>): Found {
  if (parts.digits) return readDigits(parts.digits)
  if (parts.mantissa && parts.exponent) {
    const [{ value, step }, power] = [readDigits(parts.mantissa), 10 ** exponentOf(parts.exponent)]
    return { value: value * power, step: step * power }
  }
  if (parts.whole && parts.part) {
    const [above = 0, below = 1] = parts.part.normalize('NFKC').split(/[/⁄]/).map(Number)
    return { value: Number(parts.whole) + above / below, step: 0.01 }
  }
  if (parts.english) return { ...readEnglishNumeral(parts.english), weak: /^one$/i.test(parts.english) }
  if (parts.ordinal) {
    const value = ORDINALS.indexOf(parts.ordinal.toLowerCase()) + 1
    return { value, step: 1, unit: ORDINAL, weak: true }
  }
  if (parts.half) return { value: 50, step: 10, unit: PERCENT, weak: true }
  if (parts.share && parts.parts) {
    const value = readEnglishNumeral(parts.share).value / (FRACTION_WORDS[parts.parts.toLowerCase()] ?? 1)
    return { value: Math.round(100 * value), step: 1, unit: PERCENT }
  }
  if (parts.hanShare && parts.hanParts) {
    const share = readHanNumeral(parts.hanShare)
    const percent = (100 * share.value) / readHanNumeral(parts.hanParts).value
    return {
      value: parts.hanParts === '百' || percent < 1 ? percent : Math.round(percent),
      step: share.step,
      unit: PERCENT,
    }
  }
  return {
    ...readHanNumeral(parts.mixed ?? parts.han ?? ''),
    weak: parts.han?.length === 1 && /[一两]/.test(parts.han),
  }
}

export function scaled(quantity: Quantity, scale: number): Quantity {
  return { ...quantity, value: quantity.value * scale, step: quantity.step * scale, year: false }
}

/** The number at `start`, with the currency, scale, unit and bound around it. */
function readQuantity(text: string, start: number, written: string, found: Found): Figure {
  let end = start + written.length
  const afterMark = end + (RAISED_MARK.exec(text.slice(end, end + 5))?.[0].length ?? 0)
  if (afterMark > end && (SCALES.after(text, afterMark) ?? UNITS.after(text, afterMark))) end = afterMark
  const innerSign = INNER_SIGN.exec(text.slice(Math.max(0, start - 3), start))?.[0] ?? ''
  const currency = CURRENCIES.before(text, start - innerSign.length)
  const isHanOrdinal = text[start - 1] === '第'
  const first = start - (currency ? currency.length + innerSign.length : 0) - Number(isHanOrdinal)
  if (innerSign.endsWith('(') && text[end] === ')') end += 1
  let quantity: Quantity = { kind: 'quantity', value: found.value, step: found.step }

  const scale = SCALES.after(text, end)
  const letter = /^[kmbt]\b/i.exec(text.slice(end, end + 2))?.[0]
  const letterScale = SCALE_LETTERS[letter?.toLowerCase() ?? '']
  const others: FigureValue[] = []
  if (scale) {
    quantity = scaled(quantity, scale.meaning)
    end += scale.length
  } else if (letterScale && (currency || /[kKMB]/.test(letter ?? ''))) {
    quantity = scaled(quantity, letterScale)
    end += 1
  } else if (letterScale) {
    others.push(scaled(quantity, letterScale))
  }

  // 多 and 余 stand inside the figure: 300多人, 3000多万.
  const innerBound = /^[多余]/.test(text.slice(end, end + 1))
  if (innerBound) end += 1
  const isOrdinal = isHanOrdinal || /^(?:st|nd|rd|th)\b/.test(text.slice(end, end + 3))
  if (isOrdinal && !isHanOrdinal) end += 2
  const suffix = found.unit || isOrdinal ? undefined : UNITS.after(text, end)
  const isBare = !currency && !scale && !innerBound && (!suffix || suffix.name === '年')
  const year = isBare && /^(?:1\d|20)\d\d$/.test(written)
  const unit = isOrdinal ? ORDINAL : (found.unit ?? currency?.meaning ?? (year ? undefined : suffix?.meaning))
  end += suffix?.length ?? 0

  const leading = LEADING_BOUNDS.before(text, first)
  const trailing = TRAILING_BOUNDS.after(text, end)
  const bound = innerBound || /[多余]/.test(written) ? 'over' : (leading ?? trailing)?.meaning
  const negative = innerSign !== '' || MINUS_BEFORE.test(text.slice(Math.max(0, first - 4), first))
  quantity = { ...quantity, unit, bound, year, negative }
  const otherUnit = OTHER_UNITS[(currency ?? suffix)?.name ?? '']
  if (otherUnit) others.push({ ...quantity, unit: otherUnit })
  if (POINTED_THOUSANDS.test(written)) others.push({ ...scaled(quantity, 1000), continental: true })
  return {
    text: text.slice(first, end),
    start: first - (leading?.length ?? 0),
    end: end + (trailing?.length ?? 0),
    values: [quantity, ...others],
    weak: found.weak && (!suffix || suffix.name.length === 1),
  }
}

/** Digits joined to a word (B12, GPT-4), or a version after its product's name (Python 3.10). */
function isCode(text: string, start: number, digits: string): boolean {
  const before = text.slice(Math.max(0, start - 24), start)
  if (!/[A-Za-z][- ]?$/.test(before) || CURRENCIES.before(text, start)) return false
  if (/[A-Za-z]$|[A-Z][a-z]*-$/.test(before)) return !/\dx$/.test(before)
  const end = start + digits.length
  const isMeasured = UNITS.after(text, end) ?? SCALES.after(text, end)
  return !isMeasured && /\.\d+0$/.test(digits) && /(?:[A-Z][\w.]*|version) $/.test(before)
}

/** 10⁶ is also written 10^6, and "a million". */
function readPower(start: number, written: string, exponent: number): Figure {
  const code: FigureValue = { kind: 'code', code: `10${raised(String(exponent))}` }
  const amount: FigureValue = { kind: 'quantity', value: 10 ** exponent, step: 10 ** exponent }
  return { text: written, start, end: start + written.length, values: [code, amount] }
}

/** "15:00" is also written "3:00", "15" and "3". */
function readCode(start: number, code: string): Figure {
  const exponent = /^10(\D.*)/.exec(code)?.[1]
  if (exponent && !/^[.:]/.test(exponent)) return readPower(start, code, exponentOf(exponent))
  const [, hour, minutes] = /^(\d+):(\d\d)$/.exec(code) ?? []
  const hours = hour ? [Number(hour), Number(hour) % 12 || 12] : []
  const others = hours.map((value): FigureValue =>
    minutes === '00' ? { kind: 'quantity', value, step: 1 } : { kind: 'code', code: `${value}:${minutes}` },
  )
  if (POINTED_THOUSANDS.test(code)) others.push({ kind: 'quantity', ...readDigits(code.replaceAll('.', '')) })
  return { text: code, start, end: start + code.length, values: [{ kind: 'code', code }, ...others] }
}

function countsNothing(text: string, start: number, han: string): boolean {
  if (han.length > 1 || text[start - 1] === '第') return false
  return !MEASURE_WORD.test(text.slice(start + 1, start + 2)) && !UNITS.after(text, start + 1)
}

/** In "3 to 5 million" the first number takes the scale and unit of the second. In "2015-16" the second is a year. */
function asRange(from: Figure, to: Figure): [Figure, Figure] {
  const [low, high] = [from.values[0], to.values[0]]
  if (low.kind !== 'quantity' || high.kind !== 'quantity') return [from, to]
  if (low.year && /^\d\d$/.test(to.text)) {
    const year = { ...low, value: low.value - (low.value % 100) + high.value }
    return [from, year.value > low.value ? { ...to, values: [year, high] } : to]
  }
  if (low.year || !/\d$/.test(from.text)) return [from, to]
  const scale = high.value / (readDigits(/\d[\d,.]*/.exec(to.text)?.[0] ?? '').value || high.value || 1)
  const sharesScale = scale > 1 && low.value * scale <= high.value
  const shared = { ...(sharesScale ? scaled(low, scale) : low), unit: low.unit ?? high.unit }
  const end = { ...high, unit: high.unit ?? low.unit }
  return [
    { ...from, values: [shared, low] },
    { ...to, values: [end, ...to.values] },
  ]
}

/** The one number that two figures may be the halves of: "12 500", or "3,5" with a decimal comma. */
function asOneNumber(first: Figure, second: Figure, between: string): Quantity | undefined {
  const [high, low] = [first.values.at(-1), second.values[0]]
  if (high?.kind !== 'quantity' || low.kind !== 'quantity' || !/\d$/.test(first.text)) return undefined
  const digits = /^\d+/.exec(second.text)?.[0] ?? ''
  const unit = high.unit ?? low.unit
  if (between === ' ' && /^\D*\d{1,3}$/.test(first.text) && digits.length === 3 && low.value < 1000) {
    return { ...low, value: 1000 * high.value + low.value, unit }
  }
  if (between !== ',' || !/^\d\d?$/.test(digits)) return undefined
  // A scale word after the decimals counts for the whole number, and is all that `low.step` holds.
  const step = low.step / 10 ** digits.length
  return { ...low, value: high.value * low.step + Number(digits) * step, step, unit, continental: true }
}

/** Two figures in a row may be a range, or one number. */
function readTogether(first: Figure, second: Figure, between: string): [Figure, Figure] {
  if (RANGE_LINK.test(between)) return asRange(first, second)
  const whole = asOneNumber(first, second, between)
  if (!whole) return [first, second]
  return [
    { ...first, values: [...first.values, whole] },
    { ...second, values: [...second.values, whole] },
  ]
}

/** In "1 234 567" the last group completes the number, which each group before it may then mean too. */
function shareWholeNumber(figures: Figure[], text: string): void {
  const last = figures.at(-1)
  const whole = last?.values.at(-1)
  if (!last || whole?.kind !== 'quantity' || whole.value < 1e6 || last.values.length < 2) return
  const groups = /\d{1,3}(?: \d{3}){1,5} $/.exec(text.slice(Math.max(0, last.start - 24), last.start))?.[0] ?? ''
  for (let at = figures.length - 3; at >= 0; at -= 1) {
    const figure = figures[at]
    if (!figure || figure.end <= last.start - groups.length) return
    figures[at] = { ...figure, values: [...figure.values, whole] }
  }
}

/** Full-width digits and letters and odd spaces and hyphens in their plain forms, at the same offsets. */
export function inPlainForms(text: string): string {
  return text
    .replace(/[０-９Ａ-Ｚａ-ｚ％＄．]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u00a0\u3000\t]/g, ' ')
    .replace(/[\u2010-\u2012﹣－]/g, '-')
}

/** In order, and without overlaps. */
export function figuresIn(text: string): Figure[] {
  const { dates, rest } = takeDates(inPlainForms(text))
  const figures: Figure[] = []
  NUMBER.lastIndex = 0
  for (let match = NUMBER.exec(rest); match; match = NUMBER.exec(rest)) {
    const { 0: written, index: start, groups = {} } = match
    if (groups.han && countsNothing(rest, start, groups.han)) continue
    let figure: Figure =
      groups.code || (groups.digits && isCode(rest, start, written))
        ? readCode(start, written)
        : readQuantity(rest, start, written, readNumber(groups))
    const previous = figures.pop()
    if (previous && figure.start < previous.end) figure = { ...figure, start: previous.end }
    figures.push(...(previous ? readTogether(previous, figure, rest.slice(previous.end, figure.start)) : [figure]))
    shareWholeNumber(figures, rest)
    NUMBER.lastIndex = figure.end
  }
  return dates.length > 0 ? [...figures, ...dates].toSorted((a, b) => a.start - b.start) : figures
}
