/** Whether a figure that a page states supports a figure that a sentence claims. */
import type { CalendarDate, Figure, FigureValue, Quantity } from '../types/figure.ts'

/**
 * From best to worst.
 * - `same`: equal, or a fair rounding or bound of what is stated.
 * - `yearless`: the same day or month, but the page gives no year with it.
 * - `near`: neither borne out nor contradicted, such as a coarse rounding.
 * - `different`: another value of the same kind.
 * - `unrelated`: of another kind, such as a length and a price.
 */
const AGREEMENTS = ['same', 'yearless', 'near', 'different', 'unrelated'] as const
export type Agreement = (typeof AGREEMENTS)[number]

/** How far "about" reaches, as a share of the value. */
const ABOUT_SHARE = 0.1
/** A figure in another unit is always rounded, and may be off by this share. */
const CONVERSION_SHARE = 0.05
/** "More than 400" is a fair account of 412 and of 700, and tells nothing about 40,000. */
const BOUND_FACTOR = 2
/** With fewer significant digits, a rounded figure cannot be told from a wrong one. */
const MIN_ROUNDED_DIGITS = 2
/** The zeros of 4,200,000 stand for rounding. That of 420 may be meant. */
const MIN_ROUNDED_ZEROS = 2

function equal(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-12 * Math.max(a, b)
}

/** The worth of the last digit that is not a trailing zero. */
function coarsestStep({ value, step }: Quantity): number {
  let coarsest = step
  // Zeros after a decimal point are written on purpose.
  while (step >= 1 && value > 0 && Number.isFinite(value) && Math.round(value / coarsest) % 10 === 0) coarsest *= 10
  return coarsest
}

function compareRounded(claimed: Quantity, stated: Quantity): Agreement {
  const distance = Math.abs(claimed.value - stated.value)
  const roundsTo = (step: number): boolean => distance <= (step / 2) * (1 + 1e-9)
  const hasDigits = (step: number): boolean => claimed.value / step >= 10 ** (MIN_ROUNDED_DIGITS - 1)
  const coarsest = coarsestStep(claimed)
  const isConverted = claimed.unit?.size !== stated.unit?.size && claimed.unit && stated.unit
  if (roundsTo(claimed.step))
    return hasDigits(claimed.step) || (isConverted && distance <= CONVERSION_SHARE * stated.value) ? 'same' : 'near'
  const zerosAreRounding = isConverted || coarsest >= stated.step * 10 ** MIN_ROUNDED_ZEROS
  if (roundsTo(coarsest) && hasDigits(coarsest) && zerosAreRounding) return 'same'
  if (roundsTo(coarsest) && distance <= ABOUT_SHARE * stated.value) return 'near'
  // The page may be the one that rounds: 4,183,000 against its "4.2 million".
  return stated.step > claimed.step && roundsTo(stated.step) ? 'near' : 'different'
}

function compareAmounts(claimed: Quantity, stated: Quantity): Agreement {
  const isOpposed = [claimed.bound, stated.bound].toSorted().join() === 'over,under'
  if (equal(claimed.value, stated.value)) return isOpposed ? 'different' : 'same'
  if ((claimed.year && stated.year) || claimed.unit?.dimension === 'ordinal') return 'different'
  const ratio = stated.value / claimed.value
  const isClose = Math.abs(ratio - 1) <= ABOUT_SHARE
  // Where both hedge alike, the sentence copies the page's wording, so its number should be the page's too.
  if (claimed.bound === stated.bound) return compareRounded(claimed, stated)
  switch (claimed.bound) {
    case 'about':
      return isClose ? 'same' : compareRounded(claimed, stated)
    case 'over':
      if (ratio < 1) return stated.bound === 'about' && isClose ? 'near' : 'different'
      return ratio <= BOUND_FACTOR && !isOpposed ? 'same' : 'near'
    case 'under':
      if (ratio > 1) return stated.bound === 'about' && isClose ? 'near' : 'different'
      return ratio >= 1 / BOUND_FACTOR && !isOpposed ? 'same' : 'near'
    case undefined: {
      const rounded = compareRounded(claimed, stated)
      return rounded === 'different' && isClose ? 'near' : rounded
    }
  }
}

/** `stated` in the unit of `claimed`, if one can be turned into the other. */
function converted(stated: Quantity, claimed: Quantity): Quantity | undefined {
  const [from, to] = [stated.unit, claimed.unit]
  const signed = stated.negative ? -stated.value : stated.value
  const inDegrees = (degrees: number): Quantity => ({ ...stated, value: Math.abs(degrees), negative: degrees < 0 })
  if (from?.dimension === 'fahrenheit' && to?.dimension === 'celsius') return inDegrees((signed - 32) / 1.8)
  if (from?.dimension === 'celsius' && to?.dimension === 'fahrenheit') return inDegrees(signed * 1.8 + 32)
  if (from?.dimension !== to?.dimension) return undefined
  const factor = (from?.size ?? 1) / (to?.size ?? 1)
  return { ...stated, value: stated.value * factor, step: stated.step * factor }
}

function compareQuantities(claimed: Quantity, stated: Quantity): Agreement {
  const comparable = converted(stated, claimed)
  if (comparable) {
    const bySize = compareAmounts(claimed, comparable)
    // A fall of 3% is also written -3%, so another sign is no contradiction.
    const isInDoubt =
      Boolean(claimed.negative) !== Boolean(comparable.negative) ||
      Boolean(claimed.continental) !== Boolean(stated.continental)
    const agreement = bySize === 'same' && isInDoubt ? 'near' : bySize
    const onlyOneIsYear = Boolean(claimed.year) !== Boolean(stated.year)
    const isEqual = equal(claimed.value, comparable.value)
    return onlyOneIsYear && !isEqual && !claimed.bound ? 'unrelated' : agreement
  }
  const lacksUnit = stated.tableScale && !(claimed.unit && stated.unit)
  const inClaimedUnit = lacksUnit ? compareQuantities(claimed, { ...stated, unit: claimed.unit }) : 'different'
  if (inClaimedUnit === 'same' || inClaimedUnit === 'near') return inClaimedUnit
  if (!equal(claimed.value, stated.value)) return 'unrelated'
  // Tables and lists often leave the unit out. Two units on one number are $5 against €5.
  if (claimed.unit && stated.unit) return 'different'
  const hasOtherSign = Boolean(claimed.negative) !== Boolean(stated.negative)
  return claimed.continental || stated.continental || hasOtherSign ? 'near' : 'same'
}

function compareDates(claimed: CalendarDate, stated: CalendarDate): Agreement {
  if (claimed.decade || stated.decade) {
    if (claimed.year === undefined || stated.year === undefined) return 'unrelated'
    if (Math.floor(claimed.year / 10) !== Math.floor(stated.year / 10)) return 'different'
    return claimed.decade ? 'same' : 'near'
  }
  const claimedParts = (['year', 'month', 'day'] as const).filter((part) => claimed[part] !== undefined)
  const shared = claimedParts.filter((part) => stated[part] !== undefined)
  if (shared.length === 0) return claimed.month === undefined ? 'yearless' : 'unrelated'
  if (shared.some((part) => claimed[part] !== stated[part])) return 'different'
  if (shared.length === claimedParts.length) return 'same'
  return claimedParts.every((part) => part === 'year' || shared.includes(part)) ? 'yearless' : 'near'
}

function asDate(value: FigureValue): CalendarDate | undefined {
  if (value.kind === 'date') return value
  return value.kind === 'quantity' && value.year ? { kind: 'date', year: value.value } : undefined
}

/** "GPT-4" is also written "GPT 4", where the digit reads as a quantity. */
function asCode(value: FigureValue): string | undefined {
  if (value.kind === 'code') return value.code.replace(/^0(?=\d)/, '')
  if (value.kind === 'date' || value.step > 1) return undefined
  return value.value.toFixed(Math.min(20, Math.round(-Math.log10(value.step))))
}

function compareValues(claimed: FigureValue, stated: FigureValue): Agreement {
  if (claimed.kind === 'quantity' && stated.kind === 'quantity') return compareQuantities(claimed, stated)
  if (claimed.kind === 'code' || stated.kind === 'code') {
    if (asCode(claimed) === asCode(stated)) return 'same'
    return claimed.kind === stated.kind ? 'different' : 'unrelated'
  }
  const [claimedDate, statedDate] = [asDate(claimed), asDate(stated)]
  return claimedDate && statedDate ? compareDates(claimedDate, statedDate) : 'unrelated'
}

/** The best agreement that any meaning of the two figures allows. */
export function compareFigures(claimed: Figure, stated: Figure): Agreement {
  let best = AGREEMENTS.length - 1
  for (const claimedValue of claimed.values)
    for (const statedValue of stated.values)
      best = Math.min(best, AGREEMENTS.indexOf(compareValues(claimedValue, statedValue)))
  return AGREEMENTS[best] ?? 'unrelated'
}

export function withSign(figure: Figure, negative: boolean): Figure {
  const signed = (value: FigureValue): FigureValue => (value.kind === 'quantity' ? { ...value, negative } : value)
  const [first, ...others] = figure.values
  return { ...figure, values: [signed(first), ...others.map(signed)] }
}

/** The year of a date, or of a number that is written as one. */
export function yearOf(figure: Figure): number | undefined {
  return asDate(figure.values[0])?.year
}

export function isDate(figure: Figure): boolean {
  return asDate(figure.values[0]) !== undefined
}

export function isSumOfTwo({ values: [total] }: Figure, figures: readonly Figure[]): boolean {
  if (total.kind !== 'quantity' || total.year) return false
  const parts = figures.flatMap(({ values: [value] }) => (value.kind === 'quantity' && converted(value, total)) || [])
  return parts.some((a, index) => parts.slice(index + 1).some((b) => equal(a.value + b.value, total.value)))
}
