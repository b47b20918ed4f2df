/** Offsets into a string, or positions in a list. `end` is the first one past it. */
export interface Range {
  readonly start: number
  readonly end: number
}
