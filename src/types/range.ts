/** Offsets into a string, or positions in a list. `end` is the first one past it. */
export interface Range {
  readonly start: number
  readonly end: number
}

export function contains(outer: Range, inner: Range | undefined): boolean {
  return inner !== undefined && outer.start <= inner.start && inner.end <= outer.end
}
