/** The words around a number that change what it means: units, currencies and bounds. */
import type { Bound, Unit } from '../types/figure.ts'

/** Dimension, size in the dimension's base unit, and the spellings that follow a number. */
export const UNIT_ROWS: readonly (readonly [string, number, string])[] = [
  ['percent', 1, '%|percent|per cent|pct'],
  ['percent', 0.1, '‰'],
  ['percent', 10, '成'],
  ['points', 1, 'percentage points|percentage point|个百分点|百分点'],
  ['points', 0.01, 'basis points|basis point|个基点'],
  ['times', 1, 'times|fold|x|×|倍'],
  ['usd', 1, 'dollars|dollar|us dollars|u.s. dollars|usd|美元|美金'],
  ['usd', 0.01, 'cents|美分'],
  ['cny', 1, 'yuan|rmb|cny|renminbi|元|元人民币|人民币|块钱'],
  ['eur', 1, 'euros|euro|eur|€|欧元'],
  ['gbp', 1, 'gbp|pounds sterling|英镑'],
  ['jpy', 1, 'yen|jpy|日元'],
  ['hkd', 1, 'hkd|港元|港币'],
  ['inr', 1, 'rupees|inr|卢比'],
  ['length', 1e-9, 'nm|nanometres|nanometers|纳米'],
  ['length', 0.001, 'mm|millimetres|millimeters|millimetre|millimeter|毫米'],
  ['length', 0.01, 'cm|centimetres|centimeters|centimetre|centimeter|厘米|公分'],
  ['length', 1, 'm|metres|meters|metre|meter|米'],
  ['length', 1000, 'km|kilometres|kilometers|kilometre|kilometer|公里|千米'],
  ['length', 0.0254, 'inches|inch|英寸'],
  ['length', 0.3048, 'ft|feet|foot|英尺'],
  ['length', 1609.344, 'mi|miles|mile|英里'],
  ['speed', 1, 'km/h|kph|kilometres per hour|kilometers per hour|公里/小时|公里每小时'],
  ['speed', 1.609344, 'mph|miles per hour|miles an hour'],
  ['area', 1, 'm²|m2|square metres|square meters|平方米'],
  ['area', 1e-4, 'cm²|cm2'],
  ['area', 1e6, 'km²|km2|sq km|square kilometres|square kilometers|平方公里|平方千米'],
  ['area', 0.092903, 'sq ft|ft²|ft2|square feet|平方英尺'],
  ['area', 2_589_988, 'sq mi|square miles|平方英里'],
  ['area', 1e4, 'hectares|hectare|公顷'],
  ['area', 4046.856, 'acres|acre|英亩'],
  ['mass', 0.001, 'mg|milligrams|毫克'],
  ['mass', 1, 'g|grams|gram|克'],
  ['mass', 500, '斤'],
  ['mass', 1000, 'kg|kilograms|kilogram|kilos|公斤|千克'],
  ['mass', 1e6, 'tonnes|tonne|tons|ton|metric tons|吨'],
  ['mass', 28.3495, 'oz|ounces|ounce|盎司'],
  ['mass', 453.592, 'lb|lbs|pounds|pound|磅'],
  ['volume', 0.001, 'ml|cm³|cm3|millilitres|milliliters|毫升'],
  ['volume', 1, 'litres|liters|litre|liter|升'],
  ['volume', 1000, 'm³|m3|cubic metres|cubic meters|立方米'],
  ['volume', 3.78541, 'gallons|gallon|加仑'],
  ['time', 0.001, 'ms|milliseconds|毫秒'],
  ['time', 1, 'seconds|second|secs|sec|秒|秒钟'],
  ['time', 60, 'minutes|minute|mins|min|分钟'],
  ['time', 3600, 'hours|hour|hrs|hr|小时|个小时'],
  ['time', 86_400, 'days|day|天'],
  ['time', 604_800, 'weeks|week|周|个星期'],
  ['time', 2_629_800, 'months|month|个月'],
  ['time', 31_557_600, 'years|year|yrs|年|岁|周年|周岁'],
  ['time', 315_576_000, 'decades|decade'],
  ['celsius', 1, '°c|℃|degrees celsius|摄氏度'],
  ['fahrenheit', 1, '°f|℉|degrees fahrenheit|华氏度'],
  ['bytes', 1e3, 'kb|kilobytes'],
  ['bytes', 1e6, 'mb|megabytes'],
  ['bytes', 1e9, 'gb|gigabytes'],
  ['bytes', 1e12, 'tb|terabytes'],
  ['power', 1, 'watts|watt|瓦'],
  ['power', 1e3, 'kw|kilowatts|千瓦'],
  ['power', 1e6, 'mw|megawatts|兆瓦'],
  ['power', 1e9, 'gw|gigawatts|吉瓦'],
  ['energy', 1, 'kwh|kilowatt-hours|千瓦时'],
  ['energy', 1e6, 'gwh|gigawatt-hours|吉瓦时'],
]

/** Currencies that stand before the number. */
export const CURRENCY_ROWS: readonly (readonly [string, string])[] = [
  ['usd', '$|us$|usd'],
  ['cny', '¥|￥|rmb|cny|人民币'],
  ['eur', '€|eur'],
  ['gbp', '£|gbp'],
  ['hkd', 'hk$|hkd'],
  ['inr', '₹|inr'],
]

/** The bound, the words that stand before the number, and those that follow it. */
export const BOUND_ROWS: readonly (readonly [Bound, string, string])[] = [
  [
    'about',
    'about|around|approximately|approx.|roughly|nearly|almost|some|close to|an estimated|~|≈|约|大约|约为|约有|大概|近|将近|接近',
    'or so|左右|上下',
  ],
  [
    'over',
    'more than|over|above|at least|greater than|in excess of|upwards of|exceeds|exceeded|exceeding|no less than|' +
      'no fewer than|>|≥|超过|超过了|超|逾|至少|不少于|不得少于|不得低于|不低于|高于|大于|多于|突破',
    '+|or more|以上|多|余',
  ],
  [
    'under',
    'less than|fewer than|under|below|up to|at most|no more than|not more than|not exceed|not exceeding|' +
      '<|≤|不得超过|不能超过|不应超过|未超过|不到|不足|不超过|不高于|低于|少于|小于|最多|至多',
    'or less|or fewer|以下|以内',
  ],
]

/** A closed set of spellings, found right before or right after a place in a text. The longest spelling wins. */
class Affixes<T> {
  readonly #meanings: ReadonlyMap<string, T>
  readonly #before: RegExp
  readonly #after: RegExp

  constructor(rows: readonly (readonly [string, T])[]) {
    this.#meanings = new Map(rows.flatMap(([names, meaning]) => names.split('|').map((name) => [name, meaning])))
    const names = [...this.#meanings.keys()].toSorted((a, b) => b.length - a.length)
    const patterns = names.map((name) => {
      const escaped = name.replace(/[$+.]/g, '\\$&')
      return { name, escaped }
    })
    // A Latin spelling must be a whole word.
    const before = patterns.map(({ name, escaped }) => (/^[a-z]/.test(name) ? `\\b${escaped}` : escaped))
    const after = patterns.map(({ name, escaped }) => (/[a-z\d]$/.test(name) ? `${escaped}\\b` : escaped))
    this.#before = new RegExp(`(?<=((${before.join('|')}) ?))`, 'iy')
    this.#after = new RegExp(`([ -]?(${after.join('|')}))`, 'iy')
  }

  before(text: string, at: number): Affix<T> | undefined {
    return this.#find(this.#before, text, at)
  }

  after(text: string, at: number): Affix<T> | undefined {
    return this.#find(this.#after, text, at)
  }

  #find(pattern: RegExp, text: string, at: number): Affix<T> | undefined {
    pattern.lastIndex = at
    const [, whole = '', name = ''] = pattern.exec(text) ?? []
    const meaning = this.#meanings.get(name.toLowerCase())
    return meaning === undefined ? undefined : { meaning, name, length: whole.length }
  }
}

export interface Affix<T> {
  readonly meaning: T
  readonly name: string
  /** With the space that parts it from the number. */
  readonly length: number
}

export const UNITS = new Affixes<Unit>(UNIT_ROWS.map(([dimension, size, names]) => [names, { dimension, size }]))
export const CURRENCIES = new Affixes<Unit>(CURRENCY_ROWS.map(([dimension, names]) => [names, { dimension, size: 1 }]))
export const LEADING_BOUNDS = new Affixes<Bound>(BOUND_ROWS.map(([bound, before]) => [before, bound]))
export const TRAILING_BOUNDS = new Affixes<Bound>(BOUND_ROWS.map(([bound, , after]) => [after, bound]))
export const SCALES = new Affixes<number>([
  ['hundred', 100],
  ['thousand|thousands', 1e3],
  ['lakh', 1e5],
  ['million|millions|mn|mln', 1e6],
  ['crore', 1e7],
  ['billion|billions|bn', 1e9],
  ['trillion|trillions|tn', 1e12],
])
