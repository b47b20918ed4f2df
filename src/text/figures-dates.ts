/** Dates in running text, whole or in part, as English and Chinese write them. */
import type { CalendarDate, Figure } from '../types/figure.ts'
import { readHanNumeral } from './figures-numerals.ts'

const MONTH_NAMES = 'January February March April May June July August September October November December'.split(' ')
const SHORT_NAMES = [...MONTH_NAMES.map((name) => name.slice(0, 3)), 'Sept']
/** Lower-case "may" and "march" are verbs. */
const MONTH = `\\b(?<month>${[...MONTH_NAMES, ...SHORT_NAMES].flatMap((name) => [name, name.toUpperCase()]).join('|')})\\b`
const DAY_NUMBER = String.raw`(?:3[01]|[12]\d|0?[1-9])`
const DAY = String.raw`(?<day>${DAY_NUMBER})(?:st|nd|rd|th)?\b(?![,.:]\d(?!\d{3})|%)`
const YEAR = String.raw`(?<year>1\d{3}|20\d\d)(?!\d)`
const NUMERIC_MONTH = '(?<month>1[0-2]|0?[1-9])'
const NO_DIGIT_BEFORE = String.raw`(?<!\d|\d[.,])`
const HAN_YEAR = String.raw`(?<year>[12]\d{3}|[一二][〇零一二三四五六七八九]{3}) ?年`
const HAN_MONTH = '(?<month>1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九]) ?月份?'
const HAN_DAY = `(?<day>${DAY_NUMBER}|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九]) ?[日号]`

interface DateForm {
  readonly pattern: string
  readonly example: string
  /** Day and month may also be meant the other way round. */
  readonly eitherOrder?: boolean
  readonly decade?: boolean
}

/** Where two forms overlap, the earlier row wins. */
export const DATE_FORMS: readonly DateForm[] = [
  {
    pattern: `${NO_DIGIT_BEFORE}${YEAR} ?[-/.] ?${NUMERIC_MONTH} ?[-/.] ?(?<day>${DAY_NUMBER})(?!\\d)`,
    example: '2021-05-03',
  },
  { pattern: `${NO_DIGIT_BEFORE}(?<day>${DAY_NUMBER})\\.${NUMERIC_MONTH}\\.${YEAR}`, example: '3.5.2021' },
  {
    pattern: `${NO_DIGIT_BEFORE}(?<month>${DAY_NUMBER})[-/.](?<day>${DAY_NUMBER})[-/.]${YEAR}`,
    example: '5/3/2021',
    eitherOrder: true,
  },
  { pattern: `${MONTH}\\.? ${DAY},? ?${YEAR}`, example: 'May 3rd, 2021' },
  { pattern: `${NO_DIGIT_BEFORE}\\b${DAY}(?: of |\\.? |-)${MONTH}(?:\\.?,?[ -]${YEAR})?`, example: '3 May 2021' },
  { pattern: `${MONTH}\\.?(?:,| of)? ${YEAR}`, example: 'May 2021' },
  { pattern: `${MONTH}\\.? (?:the )?${DAY}`, example: 'May 3' },
  {
    pattern: `\\b(?<month>(?!May)(?:${MONTH_NAMES.join('|')})|(?<=(?:\\b[a-z]+|,) |[–-])May(?! [A-Z]))\\b`,
    example: 'in May',
  },
  { pattern: `${NO_DIGIT_BEFORE}(?:${HAN_YEAR} ?)?${HAN_MONTH}(?: ?${HAN_DAY})?`, example: '2021年5月3日' },
  { pattern: String.raw`\b(?<year>1\d\d0|20\d0)(?:['’]?s\b|年代)`, example: '1920s', decade: true },
  { pattern: String.raw`(?<century>\d\d)世纪(?<year>\d0)年代`, example: '20世纪20年代', decade: true },
  { pattern: '(?<year>[一二][〇零一二三四五六七八九]{3})年', example: '二〇二一年' },
]
const FORMS = DATE_FORMS.map((form) => ({ ...form, regex: new RegExp(form.pattern, 'g') }))
const FORMS_IN_ANY_CASE = DATE_FORMS.map((form) => ({ ...form, regex: new RegExp(form.pattern, 'gi') }))
/** Every form holds one of these, and most sentences hold none. */
const DATE_HINT = new RegExp(`\\d{4}|[月年]|${MONTH}`)

function numberOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  const month = SHORT_NAMES.findIndex((name) => text.toLowerCase().startsWith(name.toLowerCase()))
  return month >= 0 ? month + 1 : readHanNumeral(text).value
}

function datesOf(form: DateForm, parts: Readonly<Record<string, string | undefined>>): CalendarDate[] {
  const [year, month, day, century] = [parts.year, parts.month, parts.day, parts.century].map(numberOf)
  const fullYear = century === undefined ? year : (century - 1) * 100 + (year ?? 0)
  const date: CalendarDate = { kind: 'date', year: fullYear, month, day, decade: form.decade }
  const dates = form.eitherOrder ? [date, { ...date, month: day, day: month }] : [date]
  return dates.filter((each) => (each.month ?? 1) <= 12)
}

/**
 * The dates of a text, and the text with those dates blanked out, at the same offsets. `anyCase` is for a text
 * that is known to give a date, where "may" is a month.
 */
export function takeDates(text: string, { anyCase = false } = {}): { dates: Figure[]; rest: string } {
  const dates: Figure[] = []
  if (!DATE_HINT.test(text)) return { dates, rest: text }
  let rest = text
  for (const form of anyCase ? FORMS_IN_ANY_CASE : FORMS) {
    rest = rest.replace(form.regex, (written: string, ...details: unknown[]) => {
      const [start, , parts] = details.slice(-3) as [number, string, Record<string, string | undefined>]
      const [first, ...others] = datesOf(form, parts)
      if (!first) return written
      dates.push({ text: written, start, end: start + written.length, values: [first, ...others] })
      return '\0'.repeat(written.length)
    })
  }
  return { dates, rest }
}
