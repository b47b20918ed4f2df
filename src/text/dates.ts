import type { FigureValue } from '../types/figure.ts'
import { takeDates } from './figures-dates.ts'

export const DAY_MS = 86_400_000

const DAYS_IN_UNIT: Readonly<Record<string, number>> = {
  second: 0,
  minute: 1 / 1440,
  hour: 1 / 24,
  day: 1,
  week: 7,
  month: 30,
  year: 365,
}
/** Earlier dates on the web are placeholders such as 0001-01-01 and 1970-01-01. */
const FIRST_YEAR = 1980
const MAX_DATE_CHARS = 64

/** As a machine writes a day: 20260302, or 20260302T0900. In running text such digits are a number. */
const COMPACT_DAY = /^(\d{4})(\d\d)(\d\d)(?:T|\d{4}|$)/
/** A byline's markup often leaves no space before the date, as in "EditorialNovember 22" and "GMT29 April". */
const GLUED_WORDS = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=\d)/g
const TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/
const TIME_AGO = /^(\d{1,3}) (second|minute|hour|day|week|month|year)s? ago$/i

/** `YYYY-MM-DD`, if there is such a day. */
export function calendarDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  const exists = year >= FIRST_YEAR && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
  return exists ? date.toISOString().slice(0, 10) : undefined
}

/** The day on the user's own calendar. */
export function localDay(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

function dayOf(value: FigureValue): string | undefined {
  if (value.kind !== 'date' || !value.year || !value.month || !value.day) return undefined
  return calendarDay(value.year, value.month, value.day)
}

/** The calendar day as it is written, with no change of time zone. `01/02/2024` is ambiguous and gives nothing. */
export function dayIn(text: string): string | undefined {
  const spaced = text.replace(COMPACT_DAY, '$1-$2-$3 ').replace(GLUED_WORDS, ' ')
  const { dates } = takeDates(spaced, { anyCase: true })
  const days = dates
    .toSorted((a, b) => a.start - b.start)
    .map(({ values }) => new Set(values.map(dayOf)))
    .find((meanings) => !meanings.has(undefined))
  return days?.size === 1 ? [...days][0] : undefined
}

/** An engine's date in ISO 8601: a timestamp with its zone stays whole; `May 11, 2026` and `2 days ago` become a day. */
export function isoDate(text: string | undefined, now: Date): string | undefined {
  const value = text?.trim().slice(0, MAX_DATE_CHARS) ?? ''
  if (TIMESTAMP.test(value)) return dayIn(value) ? value : undefined
  const [, count, unit = ''] = TIME_AGO.exec(value) ?? []
  const daysInUnit = DAYS_IN_UNIT[unit.toLowerCase()]
  if (daysInUnit === undefined) return dayIn(value)
  return localDay(new Date(now.getTime() - Number(count) * daysInUnit * DAY_MS))
}
