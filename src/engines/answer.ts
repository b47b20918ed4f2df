import { countWhile } from '../extract/markdown/lines.ts'
import { claimFinder } from '../extract/markdown/spans.ts'
import { stripControls } from '../text/sanitize.ts'
import type { Range } from '../types/range.ts'
import { withoutCutLink } from './cut-link.ts'
import { hiddenRanges } from './markup.ts'

/** An answer is cut here, at many times the usual token limit, so that reading its links takes a bounded time. */
const MAX_ANSWER_CHARS = 100_000
/** The same for the text with its reasoning, which may be much longer than the answer. */
const MAX_RAW_CHARS = 500_000
const ENDS_SENTENCE = /[.!?。！？]["”’」)）]?$/

/** A model's answer without its reasoning and markup, and the way from the engine's offsets to its sentences. */
export class Answer {
  readonly text: string
  /** The model stopped early, or the answer is over our own limit. */
  readonly isCut: boolean
  /** The parts of the raw answer that were kept, and where each starts in `text`. */
  readonly #kept: (Range & { readonly at: number })[] = []
  #findClaim: ReturnType<typeof claimFinder> | undefined

  constructor(written: string, stoppedEarly: boolean) {
    const raw = written.slice(0, MAX_RAW_CHARS)
    let text = ''
    let position = 0
    for (const hidden of [...hiddenRanges(raw), { start: raw.length, end: raw.length }]) {
      this.#kept.push({ start: position, end: hidden.start, at: text.length })
      text += raw.slice(position, hidden.start)
      position = hidden.end
    }
    this.isCut = stoppedEarly || written.length > MAX_RAW_CHARS || text.length > MAX_ANSWER_CHARS
    this.text = this.isCut ? withoutCutLink(text.slice(0, MAX_ANSWER_CHARS)) : text
  }

  #partsBefore(rawOffset: number): number {
    return countWhile(this.#kept, ({ end }) => end < rawOffset)
  }

  /** Where an offset into the raw answer lies in `text`. One in a hidden part lies where that part stood. */
  #offsetOf(rawOffset: number): number {
    const part = this.#kept[this.#partsBefore(rawOffset)]
    const offset = part ? part.at + Math.max(0, rawOffset - part.start) : this.text.length
    return Math.min(offset, this.text.length)
  }

  /**
   * Where a span of the raw answer lies in `text`. Nothing for a span inside reasoning. One that covers a hidden
   * citation mark exactly becomes empty, and so backs the sentence before it.
   */
  locate({ start, end }: Range): Range | undefined {
    const next = this.#partsBefore(end)
    const hiddenStart = this.#kept[next - 1]?.end ?? Infinity
    const hiddenEnd = this.#kept[next]?.start ?? 0
    if (start > hiddenStart && end <= hiddenEnd) return undefined
    return { start: this.#offsetOf(start), end: this.#offsetOf(end) }
  }

  /** The whole sentences that a span of `text` covers or backs. Half a sentence may end in half a figure, so it is none. */
  claimAt({ start, end }: Range): string | undefined {
    const isPastTheCut = this.isCut && start >= this.text.length
    if (isPastTheCut) return undefined
    this.#findClaim ??= claimFinder(this.text)
    const found = this.#findClaim(start, end)
    if (!found) return undefined
    const isLast = found.claimAt.end >= this.text.trimEnd().length
    if (this.isCut && isLast && !ENDS_SENTENCE.test(found.claim)) return undefined
    return stripControls(found.claim)
  }
}
