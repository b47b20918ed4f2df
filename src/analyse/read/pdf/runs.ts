// Undoes what a PDF does for the eye alone: text that is drawn twice to look bold, and signs drawn out of turn.

/** A run of glyphs, measured along its own direction. */
export interface Placed {
  readonly text: string
  readonly x: number
  readonly y: number
  readonly width: number
  readonly size: number
  readonly isTurned: boolean
}

// Distances are in multiples of the type size.
/** A second drawing is offset by less than the narrowest letter. */
const MAX_OVERPRINT_OFFSET = 0.15
const MAX_SIGN_GAP = 0.6
/** How many earlier runs with the same text, or figures near the same place, are compared. */
const MAX_COMPARED = 16
const MAX_OVERLAP_CHARS = 200
/** In points. A sign is looked up in a grid of this size. */
const GRID = 24

const SIGN = /^\s*[-−–]\s*$/
const FIGURE_START = /^\p{Sc}?\.?\d/u

/** How many characters at the start of a run are the end of the one before, drawn again. */
function overlapOf(last: Placed, run: Placed): number {
  const overlap = last.x + last.width - run.x
  const tolerance = MAX_OVERPRINT_OFFSET * run.size
  if (overlap <= tolerance || run.x < last.x - tolerance || Math.abs(run.y - last.y) > tolerance) return 0
  const expected = (overlap * run.text.length) / run.width
  const most = Math.min(MAX_OVERLAP_CHARS, run.text.length, last.text.length, Math.ceil(2 * expected))
  let best = 0
  for (let count = Math.max(1, Math.floor(expected / 2)); count <= most; count += 1) {
    const isCloser = best === 0 || Math.abs(count - expected) < Math.abs(best - expected)
    if (isCloser && last.text.endsWith(run.text.slice(0, count))) best = count
  }
  return best
}

export function withoutOverprint(runs: readonly Placed[]): Placed[] {
  const byText = new Map<string, Placed[]>()
  const kept: Placed[] = []
  let last: Placed | undefined
  for (const run of runs) {
    const earlier = byText.get(run.text) ?? []
    const isTwin = ({ x, y }: Placed): boolean => Math.hypot(x - run.x, y - run.y) < MAX_OVERPRINT_OFFSET * run.size
    if (earlier.some(isTwin)) continue
    byText.set(run.text, [...earlier.slice(1 - MAX_COMPARED), run])
    const repeated = last ? overlapOf(last, run) : 0
    const x = last && repeated > 0 ? last.x + last.width : run.x
    if (repeated < run.text.length)
      kept.push({ ...run, text: run.text.slice(repeated), x, width: run.x + run.width - x })
    last = run
  }
  return kept
}

function gapBetween(left: Placed, right: Placed): number {
  const isLevel = Math.abs(left.y - right.y) < left.size / 4
  const gap = (right.x - left.x - left.width) / left.size
  return isLevel && gap > -MAX_OVERPRINT_OFFSET ? gap : Infinity
}

/** Joins each minus that is a run of its own to its figure. A dash that is as near to what precedes it is no minus. */
export function withSignsJoined(runs: readonly Placed[]): readonly Placed[] {
  if (!runs.some(({ text }) => SIGN.test(text))) return runs
  const cellOf = (x: number, y: number): string => `${Math.floor(x / GRID)} ${Math.floor(y / GRID)}`
  const figures = Map.groupBy(
    runs.filter(({ text }) => FIGURE_START.test(text)),
    ({ x, y }) => cellOf(x, y),
  )
  const signs = new Map<Placed, Placed>()
  for (const [at, sign] of runs.entries()) {
    if (!SIGN.test(sign.text)) continue
    const [end, { y, size }] = [sign.x + sign.width, sign]
    const cells = [end - size, end + size, end].flatMap((x) => [cellOf(x, y - size / 4), cellOf(x, y + size / 4)])
    const near = cells.flatMap((cell) => figures.get(cell)?.slice(0, MAX_COMPARED) ?? [])
    const figure = near.find((run) => gapBetween(sign, run) < MAX_SIGN_GAP)
    const before = runs[at - 1]
    const isDash = figure && before && gapBetween(before, sign) < gapBetween(sign, figure) + MAX_OVERPRINT_OFFSET
    if (figure && !isDash) signs.set(figure, sign)
  }
  const joined = new Set(signs.values())
  return runs.flatMap((run) => {
    const sign = signs.get(run)
    if (sign) return { ...run, text: sign.text.trim() + run.text, x: sign.x, width: run.x + run.width - sign.x }
    return joined.has(run) ? [] : run
  })
}
