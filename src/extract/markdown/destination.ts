import type { Range } from '../../types/range.ts'
import { restOfFileName } from './addresses.ts'
import { matchAt } from './tokens.ts'

/** The `(url "title")` of a Markdown link. */
export interface Destination {
  readonly target: Range
  readonly tooltip?: string
  /** The offset after the closing parenthesis. */
  readonly end: number
}

const SPACES = /\s{0,100}/y
const IN_ANGLE_BRACKETS = /<[^<>\n]{0,8192}>/y
const TITLE_AND_CLOSER = /(?:\s{1,100}(?:"((?:[^"\\]|\\.){0,2000})"|'([^']{0,2000})'|\(([^()]{0,2000})\)))?\s{0,100}\)/y
/** No real address nests deeper. The bound also keeps a run of unclosed links from being scanned over and over. */
const MAX_PARENTHESES = 4

function unbracketedEnd(text: string, start: number): number | undefined {
  let depth = 0
  for (let offset = start; offset < text.length; offset += 1) {
    const character = text.charAt(offset)
    if (character <= ' ' || (character === ')' && depth === 0)) return offset
    if (character === '\\') offset += 1
    if (character === ')') depth -= 1
    if (character === '(') depth += 1
    if (depth > MAX_PARENTHESES) return undefined
  }
  return undefined
}

/** The destination whose `(` stands at `opening`. */
export function destinationAt(text: string, opening: number): Destination | undefined {
  if (text[opening] !== '(') return undefined
  const start = opening + 1 + (matchAt(SPACES, text, opening + 1)?.[0].length ?? 0)
  const bracketed = matchAt(IN_ANGLE_BRACKETS, text, start)?.[0]
  let end = bracketed ? start + bracketed.length : unbracketedEnd(text, start)
  if (end === undefined) return undefined
  // Markdown allows no spaces here, but models write them.
  end += restOfFileName(text, end).length
  const closing = matchAt(TITLE_AND_CLOSER, text, end)
  if (!closing) return undefined
  return {
    target: bracketed ? { start: start + 1, end: end - 1 } : { start, end },
    tooltip: closing[1] ?? closing[2] ?? closing[3],
    end: end + closing[0].length,
  }
}
