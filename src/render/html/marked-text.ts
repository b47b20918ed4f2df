import type { LinkVerdict } from '../../types/check.ts'
import type { Range } from '../../types/range.ts'
import type { Verdict } from '../../types/verdict.ts'
import type { Mark } from './marks.ts'
import { type Content, element, Markup, webLink } from './markup.ts'
import { TONES } from './parts.ts'

const LINE_BREAK = new Markup('<br>')
/** A line that stops in mid-sentence was only wrapped by its editor. Any other line break was meant. */
const WRAPPED_LINE = /[\p{L}\p{N},，、]\n\s*[\p{L}(]/uy
/** `[^1]` and `[^1^]` are shown as `[1]`. */
const FOOTNOTE_CARETS = /\[\^([^\]^\s]{1,40})\^?\]/g

interface Ranged<Value> extends Range {
  readonly value: Value
}

/** A link or a marker in the text. A refused link has no address. */
interface Mention {
  readonly address?: string
  readonly isMarker: boolean
}

/** Where a citation shows in the text: its link, or its marker and the link in its entry. */
function mentionsOf({ status, citation, correctedUrl }: Verdict): Ranged<Mention>[] {
  const { url, at, entry } = citation
  const address = status === 'refused' ? undefined : (correctedUrl ?? url)
  const link = entry ?? at
  const marker = at?.start === link?.start ? undefined : at
  return [
    ...(link ? [{ ...link, value: { address, isMarker: false } }] : []),
    ...(marker ? [{ ...marker, value: { address, isMarker: true } }] : []),
  ]
}

/** Looks up ranges for offsets that only ever rise. */
class RangeCursor<Value> {
  readonly #ranges: readonly Ranged<Value>[]
  #index = 0

  constructor(ranges: readonly Ranged<Value>[]) {
    this.#ranges = ranges.toSorted((a, b) => a.start - b.start)
  }

  /** The value that covers `offset`, if any, and the next offset at which that changes. */
  at(offset: number): { readonly value?: Value; readonly until: number } {
    while ((this.#ranges[this.#index]?.end ?? Infinity) <= offset) this.#index += 1
    const range = this.#ranges[this.#index]
    if (!range) return { until: Infinity }
    return range.start <= offset ? { value: range.value, until: range.end } : { until: range.start }
  }
}

/**
 * Hands out a document's text from start to end, with its marks and links. Each run of text gets its own wrappers, so
 * a sentence may cross emphasis, links and table cells, and the elements still nest.
 */
export class MarkedText {
  readonly #text: string
  readonly #marks: readonly Mark[]
  readonly #sentences: RangeCursor<Mark>
  readonly #mentions: RangeCursor<Mention>
  #nextBadge = 0

  constructor(text: string, marks: readonly Mark[], links: readonly LinkVerdict[]) {
    this.#text = text
    this.#marks = marks
    this.#sentences = new RangeCursor(marks.flatMap((mark) => (mark.sentence ? { ...mark.sentence, value: mark } : [])))
    this.#mentions = new RangeCursor(links.flatMap(({ mentions }) => mentions).flatMap(mentionsOf))
  }

  /** The badges up to `offset` that have not been handed out yet. */
  badgesUpTo(offset: number): Content {
    const first = this.#nextBadge
    while ((this.#marks[this.#nextBadge]?.offset ?? Infinity) <= offset) this.#nextBadge += 1
    return this.#marks.slice(first, this.#nextBadge).map(({ badge }) => badge)
  }

  /** The text between two offsets. `href` links what no checked citation covers. */
  between(start: number, end: number, href?: string): Content {
    const runs: Content[] = []
    let offset = start
    while (offset < end) {
      runs.push(this.badgesUpTo(offset))
      const nextBadge = this.#marks[this.#nextBadge]?.offset ?? Infinity
      const until = Math.min(end, nextBadge, this.#sentences.at(offset).until, this.#mentions.at(offset).until)
      runs.push(this.wrapped(offset, this.#withLineBreaks(offset, until), href))
      offset = until
    }
    return runs
  }

  /** Content that stands for the text at `offset`, in the link and the sentence that cover it. */
  wrapped(offset: number, content: Content, href?: string): Content {
    const mention = this.#mentions.at(offset).value
    const mark = this.#sentences.at(offset).value
    const address = mention ? mention.address : href
    if (mention?.isMarker) return webLink(address, content, 'marker')
    const linked = address ? webLink(address, content) : content
    return mark ? element('mark', { class: `${TONES[mark.severity]} ${mark.finding}` }, linked) : linked
  }

  isCited(offset: number): boolean {
    return this.#mentions.at(offset).value !== undefined
  }

  /** Whether the text between two offsets is one link with words of its own, and not two markers such as `[1][2]`. */
  isNamedLink(start: number, end: number): boolean {
    const { value, until } = this.#mentions.at(start)
    return value?.isMarker === false && until === end
  }

  #withLineBreaks(start: number, end: number): Content {
    const lines = this.#text.slice(start, end).split('\n')
    let lineEnd = start - 1
    return lines.map((line, index) => {
      lineEnd += line.length + 1
      const shown = line.replace(FOOTNOTE_CARETS, '[$1]')
      if (index === lines.length - 1) return shown
      WRAPPED_LINE.lastIndex = Math.max(0, lineEnd - 1)
      return [shown, WRAPPED_LINE.test(this.#text) && !line.includes('://') ? '\n' : LINE_BREAK]
    })
  }
}
