import { trimmedRange } from '../../text/sentences.ts'
import { countWhile } from '../../text/sorted.ts'
import type { Range } from '../../types/range.ts'
import { type Block, blocksOf } from './blocks.ts'
import { tokensIn } from './inline.ts'
import { refuseManyTokens } from './limits.ts'
import { labelKey } from './markers.ts'
import { matchAt, type Token } from './tokens.ts'

/** A line of a block, without indentation or quote marks. A link that is wrapped keeps its lines together. */
export interface Line extends Range {
  readonly block: Block
  readonly opensBlock: boolean
  readonly isTableRow: boolean
  readonly tokens: readonly Token[]
}

const DEFINITION = /^[ \t>]{0,40}\[([^[\]^\n][^[\]\n]{0,200})\]:\s{0,100}<?(?:[a-z][a-z\d+.-]{1,31}:\S|www\.)/gim
const LINE_PREFIX = /[ \t>]*/y
/** The `| --- | :-: |` under a table's head. */
export const TABLE_RULE = /^(?=.*\|)(?=.*-)[ \t|:-]+$/
const NO_TOKENS: readonly Token[] = []

/** Whether a marker has a bare URL right after it, as an entry of a list has. */
function opensEntry(text: string, token: Token, next: Token | undefined): boolean {
  if (token.kind !== 'marker' || next?.kind !== 'link' || next.style !== 'bare') return false
  return next.start - token.end <= 2 && /^:? ?$/.test(text.slice(token.end, next.start))
}

/** Parts a list that lost its line breaks when it was copied: `Citations: [1] url [2] url`. */
function splitRunOnList(text: string, line: Line): Line[] {
  const { tokens } = line
  const openers = tokens.flatMap((token, index) => (opensEntry(text, token, tokens[index + 1]) ? [index] : []))
  if (openers.length < 2) return [line]
  return [0, ...openers].flatMap((first, part) => {
    const next = openers[part] ?? tokens.length
    const start = part === 0 ? line.start : (tokens[first]?.start ?? line.start)
    const range = trimmedRange(text, { start, end: tokens[next]?.start ?? line.end })
    return range ? [{ ...line, ...range, tokens: tokens.slice(first, next) }] : []
  })
}

function* linesOfBlock(text: string, block: Block, tokens: readonly Token[]): Generator<Line> {
  const lineEnd = (from: number): number => {
    const lineBreak = text.indexOf('\n', from)
    return lineBreak < 0 ? block.end : Math.min(lineBreak, block.end)
  }
  let inTable = false
  let nextToken = 0
  let start = block.start
  while (start < block.end) {
    const firstToken = nextToken
    let end = lineEnd(start)
    for (let token = tokens[nextToken]; token && token.start < end; token = tokens[nextToken]) {
      if (token.end > end) end = lineEnd(token.end)
      nextToken += 1
    }
    const range = trimmedRange(text, { start, end })
    inTable ||= TABLE_RULE.test(text.slice(start, end))
    if (range) {
      const own = nextToken > firstToken ? tokens.slice(firstToken, nextToken) : NO_TOKENS
      const isTableRow = text[range.start] === '|' || (inTable && text.slice(start, end).includes('|'))
      const line = { ...range, block, opensBlock: start === block.start, isTableRow, tokens: own }
      if (own.length > 1) yield* splitRunOnList(text, line)
      else yield line
    }
    start = end + 1 + (matchAt(LINE_PREFIX, text, end + 1)?.[0].length ?? 0)
  }
}

/** The lines outside code blocks of a normalized text, each with its links, markers and code spans. */
export function linesOf(text: string, isAnswer: boolean): Line[] {
  const defined = new Set(Array.from(text.matchAll(DEFINITION), (found) => labelKey(found[1] ?? '')))
  const lines: Line[] = []
  let tokenCount = 0
  for (const block of blocksOf(text)) {
    const tokens = tokensIn(text, block, { defined, isAnswer })
    tokenCount += tokens.length
    refuseManyTokens(tokenCount)
    for (const line of linesOfBlock(text, block, tokens)) lines.push(line)
  }
  return lines
}

/** Some of a line's Markdown, with each token replaced by what `write` gives for it. */
export function rewritten(
  text: string,
  range: Range,
  tokens: readonly Token[],
  write: (token: Token) => string,
): string {
  let result = ''
  let copied = range.start
  for (const token of tokens) {
    if (token.start < range.start) continue
    result += text.slice(copied, token.start) + write(token)
    copied = token.end
  }
  return result + text.slice(copied, range.end)
}

/** A function that gives the line of an offset, counted from 1. */
export function lineNumbering(text: string): (offset: number) => number {
  const breaks: number[] = []
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) breaks.push(at)
  return (offset) => 1 + countWhile(breaks, (at) => at < offset)
}
