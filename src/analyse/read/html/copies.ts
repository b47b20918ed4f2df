// Pages write a figure twice, once for the eye and once for screen readers or for sorting. This keeps one of the two.
import { BORDER, typeset } from '../../../text/typeset.ts'

/** The control characters that open and close such a stretch. They are never nested. */
export const COPIES = {
  drawn: ['\x0e', '\x0f'],
  spoken: ['\x10', '\x11'],
  hidden: ['\x12', '\x13'],
} as const

type Kind = keyof typeof COPIES

interface Piece {
  readonly kind: Kind | undefined
  text: string
}

const KINDS: ReadonlyMap<string, Kind> = new Map((Object.keys(COPIES) as Kind[]).map((kind) => [COPIES[kind][0], kind]))
const MARK = new RegExp(`([${COPIES.drawn[0]}-${COPIES.hidden[1]}])`)
/** A longer stretch is text in its own right, such as what "Read more" unfolds. */
const MAX_COPY_CHARS = 120
/** A shorter figure may well stand twice, as in "5 out of 5". */
const MIN_DISTINCT_DIGITS = 3
const FIGURE = /\d+(?:[.,]\d+)*/g
const SPOKEN_MINUS = /^\s*(?:minus|negative)\s*$/i

function digitsOf(text: string): string {
  return text.normalize('NFKC').replace(/\D/g, '')
}

function figuresOf(text: string): string[] {
  return typeset(text).match(FIGURE) ?? []
}

/** A drawn fraction may have its denominator first, so the order of the digits does not count. */
function hasSameDigits(first: string, second: string): boolean {
  return digitsOf(first).split('').sort().join('') === digitsOf(second).split('').sort().join('')
}

/** Whether the figure of `neighbour` that is nearest to a copy is the copy's own. */
function repeats(copy: string, neighbour: string, side: -1 | 1): boolean {
  const near = typeset(side < 0 ? neighbour.slice(-MAX_COPY_CHARS) : neighbour.slice(0, MAX_COPY_CHARS))
  const nearest = [...near.matchAll(FIGURE)].at(side < 0 ? -1 : 0)
  const digits = digitsOf(copy)
  if (!nearest || digitsOf(nearest[0]) !== digits) return false
  const between = side < 0 ? near.slice(nearest.index + nearest[0].length) : near.slice(0, nearest.index)
  const hasWords = /\p{L}/u.test(between)
  return !hasWords || (digits.length >= MIN_DISTINCT_DIGITS && /^[\p{L}\p{Sc}\s:]{0,20}$/u.test(between))
}

function neighbourOf(pieces: readonly Piece[], at: number, side: -1 | 1): Piece | undefined {
  const next = pieces[at + side]
  return next && !typeset(next.text).trim() ? pieces[at + 2 * side] : next
}

/** Empties the piece or its neighbour, if they say the same. */
function dropTwin(piece: Piece, neighbour: Piece, side: -1 | 1): void {
  const isPair = piece.kind === 'drawn' && neighbour.kind === 'spoken'
  if (isPair && neighbour.text.length <= MAX_COPY_CHARS && hasSameDigits(piece.text, neighbour.text)) {
    // "11 dollars and 99 cents" is the worse copy of $11.99.
    const isSpeltOut =
      figuresOf(neighbour.text).length > figuresOf(piece.text).length && /\p{L}{4}/u.test(neighbour.text)
    const worse = isSpeltOut ? neighbour : piece
    worse.text = ''
  } else if ((isPair || !neighbour.kind) && repeats(piece.text, neighbour.text, side)) piece.text = ''
}

/** The text without these marks and without its second copies. Hidden figures go to `setAside`. */
export function withoutCopies(marked: string, setAside: (text: string) => void): string {
  const parts = marked.split(MARK)
  if (parts.length === 1) return marked
  const pieces = parts.flatMap((text, at): Piece[] => (at % 2 ? [] : [{ kind: KINDS.get(parts[at - 1] ?? ''), text }]))
  for (const [at, piece] of pieces.entries()) {
    if (!piece.kind || piece.text.length > MAX_COPY_CHARS) continue
    if (piece.kind === 'spoken' && SPOKEN_MINUS.test(piece.text)) {
      const signs = [neighbourOf(pieces, at, -1)?.text.trimEnd().at(-1), neighbourOf(pieces, at, 1)?.text.trim()[0]]
      piece.text = signs.some((sign) => sign && '-−–'.includes(sign)) ? '' : ' −'
    } else if (
      piece.kind === 'hidden' &&
      /\d/.test(piece.text) &&
      !/\p{L}{2} \p{L}{2}|\p{sc=Han}{4}/u.test(piece.text)
    ) {
      setAside(typeset(piece.text))
      piece.text = ''
    }
    for (const side of [-1, 1] as const) {
      const neighbour = neighbourOf(pieces, at, side)
      if (neighbour && /\d/.test(piece.text)) dropTwin(piece, neighbour, side)
    }
  }
  // A drawn stretch may be one digit of a figure. The others were never part of the text beside them.
  const standsApart = ({ kind, text }: Piece): boolean => !!kind && kind !== 'drawn' && /[\p{L}\d]/u.test(text)
  return pieces.map((piece) => (standsApart(piece) ? BORDER + piece.text + BORDER : piece.text)).join('')
}
