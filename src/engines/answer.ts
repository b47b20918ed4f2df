import { parseDocument, type ParsedDocument } from '../extract/markdown/document.ts'
import { countWhile } from '../text/sorted.ts'
import { type Mention, Mentions } from '../extract/markdown/mentions.ts'
import { claimFinder, type SpannedClaim } from '../extract/markdown/spans.ts'
import { type Statements, statementsOf } from '../extract/markdown/statements.ts'
import { redact } from '../text/redact.ts'
import { stripControls } from '../text/sanitize.ts'
import type { Range } from '../types/range.ts'
import { withoutCutLink } from './cut-link.ts'
import { hiddenRanges } from './markup.ts'

/** An answer is cut here, at many times the usual token limit, so that reading its links takes a bounded time. */
const MAX_ANSWER_CHARS = 100_000
/** The same for the text with its reasoning, which may be much longer than the answer. */
const MAX_RAW_CHARS = 500_000
const ENDS_SENTENCE = /[.!?。！？]["”’」)）]?$/

/** A model's answer as it will be shown, parsed once, and the way from the engine's offsets to its sentences. */
export class Answer {
  /** Without reasoning, markup, keys, or invisible characters that could hide a link. */
  readonly text: string
  /** The model stopped early, or the answer is over our own limit. */
  readonly isCut: boolean
  readonly #keys: readonly string[]
  /** The answer without its reasoning and markup, and otherwise as the model wrote it. */
  readonly #visible: string
  /** The parts of the raw answer that were kept, and where each starts in `#visible`. */
  readonly #kept: (Range & { readonly at: number })[] = []
  readonly #parsed: ParsedDocument
  #findClaim: ReturnType<typeof claimFinder> | undefined

  constructor(written: string, stoppedEarly: boolean, keys: readonly string[]) {
    const raw = written.slice(0, MAX_RAW_CHARS)
    let text = ''
    let position = 0
    for (const hidden of [...hiddenRanges(raw), { start: raw.length, end: raw.length }]) {
      this.#kept.push({ start: position, end: hidden.start, at: text.length })
      text += raw.slice(position, hidden.start)
      position = hidden.end
    }
    this.isCut = stoppedEarly || written.length > MAX_RAW_CHARS || text.length > MAX_ANSWER_CHARS
    this.#keys = keys
    this.#visible = this.isCut ? withoutCutLink(text.slice(0, MAX_ANSWER_CHARS)) : text
    this.text = this.#cleaned(this.#visible).trim()
    this.#parsed = parseDocument(this.text, true)
  }

  /** The links and markers of the text. The last sentence of a cut answer may end in half a figure, so it is no claim. */
  mentions(): Mention[] {
    return new Mentions(this.#parsed).all.map((mention) => {
      const isInCutSentence = this.isCut && mention.citation.claimAt?.end === this.text.length
      return isInCutSentence ? { ...mention, citation: { ...mention.citation, claim: undefined } } : mention
    })
  }

  /** All that the text states, but for a last sentence that was cut. */
  statements(): Statements {
    const { all, pastLimit } = statementsOf(this.#parsed)
    return { all: all.filter(({ at }) => !this.isCut || at.end < this.text.length), pastLimit }
  }

  /** Where each span of the raw answer lies in `text`. Nothing for a span inside reasoning. */
  locate(spans: readonly Range[]): Map<Range, Range | undefined> {
    const visible = spans.map((span) => this.#visibleSpan(span))
    const offsets = this.#cleanOffsets(visible.flatMap((span) => (span ? [span.start, span.end] : [])))
    const inText = ({ start, end }: Range): Range => ({ start: offsets.get(start) ?? 0, end: offsets.get(end) ?? 0 })
    return new Map(spans.map((span, index) => [span, visible[index] && inText(visible[index])]))
  }

  /** The whole sentences that a span of `text` covers or backs. Half a sentence may end in half a figure, so it is none. */
  claimAt({ start, end }: Range): SpannedClaim | undefined {
    const isPastTheCut = this.isCut && start >= this.text.length
    if (isPastTheCut) return undefined
    this.#findClaim ??= claimFinder(this.#parsed)
    const found = this.#findClaim(start, end)
    const isCutSentence = this.isCut && found?.claimAt.end === this.text.length && !ENDS_SENTENCE.test(found.claim)
    return isCutSentence ? undefined : found
  }

  #cleaned(text: string): string {
    return redact(stripControls(text), this.#keys)
  }

  /** Where each offset into `#visible` lies in `text`. */
  #cleanOffsets(offsets: readonly number[]): Map<number, number> {
    const found = new Map<number, number>()
    let last = 0
    // The white space that `text` lacks at its start counts against every offset.
    let length = -Math.max(0, this.#cleaned(this.#visible).search(/\S/))
    for (const offset of offsets.toSorted((a, b) => a - b)) {
      length += this.#cleaned(this.#visible.slice(last, offset)).length
      last = offset
      found.set(offset, Math.min(Math.max(0, length), this.text.length))
    }
    return found
  }

  #partsBefore(rawOffset: number): number {
    return countWhile(this.#kept, ({ end }) => end < rawOffset)
  }

  /** An offset in a hidden part lies where that part stood. */
  #visibleOffset(rawOffset: number): number {
    const part = this.#kept[this.#partsBefore(rawOffset)]
    return part ? part.at + Math.max(0, rawOffset - part.start) : this.#visible.length
  }

  /** A span that covers a hidden citation mark exactly becomes empty, and so backs the sentence before it. */
  #visibleSpan({ start, end }: Range): Range | undefined {
    const next = this.#partsBefore(end)
    const hiddenStart = this.#kept[next - 1]?.end ?? Infinity
    const hiddenEnd = this.#kept[next]?.start ?? 0
    if (start > hiddenStart && end <= hiddenEnd) return undefined
    return { start: this.#visibleOffset(start), end: this.#visibleOffset(end) }
  }
}
