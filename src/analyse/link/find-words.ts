// Finds a run of words in a text, where the text around it does not give them another meaning.
import { CHINESE_NUMERALS, SCALES, SIGNS } from '../../quirks/wording.ts'
import { NEGATIONS } from '../../text/vocabulary.ts'
import { isFigure } from '../../text/verbatim.ts'
import { MAX_OCCURRENCES, STARTS, type TextIndex } from './text-index.ts'

const CURRENCY = /^\p{Sc}$/u

/** Whether a figure is another figure without this word before it. */
export function isSign(word: string): boolean {
  return SIGNS.has(word) || CURRENCY.test(word)
}

/** Whether a run that starts here leaves out the start of a word, a negation, or a figure's sign or currency. */
export function cutsMeaningBefore(index: TextIndex, start: number): boolean {
  if (index.startAt(start) === STARTS.nothing) return true
  const [before = '', earlier = ''] = index.wordsBefore(start, 2)
  if (NEGATIONS.has(before)) return true
  const first = index.wordAt(start)
  const isBelowZero = earlier + before === '零下'
  return (isFigure(first) || isSign(first)) && (isSign(before) || isBelowZero)
}

/** Whether a run that ends here leaves out a negating ending, or a figure's scale, as "$240" of "$240 million". */
export function cutsMeaningAfter(index: TextIndex, end: number): boolean {
  const boundary = index.startAt(end)
  if (boundary >= STARTS.clause) return false
  const after = index.wordAt(end)
  const [last = ''] = index.wordsBefore(end, 1)
  // As in "can|not" and "use|less".
  if (boundary === STARTS.nothing) return NEGATIONS.has(last + after) || after === 'less'
  return (isFigure(last) || CHINESE_NUMERALS.has(last)) && SCALES.has(after)
}

/** Where `run`, a verbatim text, first stands from `from` on with its meaning whole and `fits` true. Else -1. */
export function findRun(
  index: TextIndex,
  run: string,
  from: number = 0,
  fits: (start: number, end: number) => boolean = () => true,
): number {
  let start = index.find(run, from)
  for (let tried = 0; start >= 0 && tried < MAX_OCCURRENCES; tried += 1) {
    const end = start + run.length
    const isWhole = !cutsMeaningBefore(index, start) && !cutsMeaningAfter(index, end)
    if (isWhole && fits(start, end)) return start
    start = index.find(run, start + 1)
  }
  return -1
}
