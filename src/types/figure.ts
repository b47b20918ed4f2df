/** A measure, as a multiple of its dimension's base unit: a kilometre is `length` times 1000. */
export interface Unit {
  readonly dimension: string
  readonly size: number
}

export type Bound = 'about' | 'over' | 'under'

export interface Quantity {
  readonly kind: 'quantity'
  /** Without its sign. */
  readonly value: number
  /** The worth of the last written digit: 100,000 for `1.2 million`. */
  readonly step: number
  readonly negative?: boolean
  readonly unit?: Unit
  readonly bound?: Bound
  /** Written as a year is. It may still be a count. */
  readonly year?: boolean
  /** What the digits mean where a point separates thousands and a comma decimals. It confirms no other figure. */
  readonly continental?: boolean
  /** Its scale is that of its table, which often names the currency only once. */
  readonly tableScale?: boolean
}

/** A day, a month or a decade. A year alone is a `Quantity`. */
export interface CalendarDate {
  readonly kind: 'date'
  readonly year?: number
  readonly month?: number
  readonly day?: number
  /** `year` is the first of ten. */
  readonly decade?: boolean
}

/** Digits that name something and are never rounded: those of GPT-4, version 3.10.2 or 10:30. */
export interface Code {
  readonly kind: 'code'
  readonly code: string
}

export type FigureValue = Quantity | CalendarDate | Code

/** A number or a date in a text. */
export interface Figure {
  /** As written, with its unit and without words such as "about". */
  readonly text: string
  /** Offsets in the text. They take in words such as "about". */
  readonly start: number
  readonly end: number
  /** What it may mean, the likeliest first: `3/4/2021` is one of two days. */
  readonly values: readonly [FigureValue, ...FigureValue[]]
  /** A word such as "one" or "first", which often counts nothing. */
  readonly weak?: boolean
}
