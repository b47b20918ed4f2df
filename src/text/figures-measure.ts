/** The scale and the unit that a table gives to its bare numbers, in a heading or in a note. */
import type { Figure, Unit } from '../types/figure.ts'
import { figuresIn, scaled } from './figures.ts'
import { CURRENCIES, UNITS } from './figures-units.ts'

export interface Measure {
  readonly scale: number
  readonly unit?: Unit
}

const CURRENCY = String.raw`(?:\p{Sc}|\b(?:usd|eur|gbp|rmb|cny|hkd|inr|jpy|chf|cad|aud|rs\.?))`
const SCALE_WORD = '(?:thousand|million|billion|trillion|lakh|crore)'
const NOTE = new RegExp(
  [
    String.raw`\bin (?:${CURRENCY} ?)?(${SCALE_WORD})s?\b`,
    String.raw`(?:^|[(,] ?)(${SCALE_WORD})s?(?= ?(?:$|[),])| of (?:\S+ )?(?:dollars|euros|pounds|yen|yuan)| ${CURRENCY})`,
    String.raw`${CURRENCY} ?['’]?(${SCALE_WORD}|mm|mn|mln|bn|tn|000|[kmb])s?(?![\p{L}\d])`,
    String.raw`(?:(?<!\d)['’]|\(|\bin )(000)s?\b`,
    String.raw`(?:单位[:：]? ?|[(（]|^)(?:人民币)?(千|万|百万|千万|亿|十亿)(?=[美港欧日]?元|[人吨股户台辆件)）]|$)`,
  ].join('|'),
  'giu',
)
const SHORT_SCALES: Readonly<Record<string, string>> = {
  '000': 'thousand',
  'k': 'thousand',
  'm': 'million',
  'mm': 'million',
  'b': 'billion',
  '十亿': 'billion',
}

function measureOf(number: string): Measure | undefined {
  const value = figuresIn(number)[0]?.values[0]
  return value?.kind === 'quantity' && (value.unit || value.value > 1)
    ? { scale: value.value, unit: value.unit }
    : undefined
}

/** Reads notes such as "(In millions)", "$m" and "单位：万元". A note may name a second scale, for its exceptions. */
export function scalesIn(note: string): Measure[] {
  return [...note.matchAll(NOTE)].flatMap((found) => {
    const name = found.slice(1).find(Boolean)?.toLowerCase() ?? ''
    const scale = measureOf(`1 ${SHORT_SCALES[name] ?? name}`)?.scale
    const sign = found[0].search(/\p{Sc}/u)
    const currency = sign < 0 ? CURRENCIES.after(found[0], 0) : CURRENCIES.before(note, found.index + sign + 1)
    return scale ? [{ scale, unit: (currency ?? UNITS.after(note, found.index + found[0].length))?.meaning }] : []
  })
}

/** Reads headings such as `Revenue ($ million)`, `产量（万吨）` and `Share, %`. */
export function measureIn(heading: string): Measure | undefined {
  const note = /[(（]([^()（）]{1,30})[)）]|(%|\b(?:thousand|million|billion)s\b)/i.exec(heading)
  const words = (note?.[1] ?? note?.[2] ?? '').replace(/^(?:in |单位[:：]?)/i, '').trim()
  const currency = CURRENCIES.after(words, 0)
  const rest = words.slice(currency?.length ?? 0).replace(/^[ ,]+/, '')
  // Digits are a year or the mark of a footnote.
  const measure = words && !/^\d/.test(rest) ? measureOf(`${currency?.name ?? ''}1${rest}`) : undefined
  return measure && measure.scale > 1 ? measure : (scalesIn(heading)[0] ?? measure)
}

/** A percentage, and a figure with a scale of its own, stay as they are. A year may be an amount too. */
export function withMeasure(figure: Figure, measure: Measure): Figure {
  const [value] = figure.values
  if (value.kind !== 'quantity' || value.step > 1 || value.unit?.dimension === 'percent') return figure
  const unit = value.unit ?? measure.unit
  const measured = { ...scaled(value, measure.scale), unit, tableScale: measure.scale > 1 }
  return { ...figure, values: value.year ? [...figure.values, measured] : [measured, ...figure.values] }
}
