import type { Range } from '../types/range.ts'

// Models and gateways leak their own markup into an answer. None of it is meant for a reader.

export interface Markup {
  /** It has no capturing group. */
  readonly opens: RegExp
  /** With this, everything up to it is hidden too, or all the rest where it never comes. */
  readonly closes?: RegExp
  /** Prose may name this tag, so it counts only at the start of a line. */
  readonly startsLine?: true
  readonly example: string
}

export const MARKUP: readonly Markup[] = [
  { opens: /<think>/, closes: /<\/think>/, startsLine: true, example: '<think>Let me see.</think>' },
  { opens: /<thinking>/, closes: /<\/thinking>/, startsLine: true, example: '<thinking>Let me see.</thinking>' },
  { opens: /<thought>/, closes: /<\/thought>/, startsLine: true, example: '<thought>Let me see.</thought>' },
  { opens: /<reasoning>/, closes: /<\/reasoning>/, startsLine: true, example: '<reasoning>Let me see.</reasoning>' },
  { opens: /<seed:think>/, closes: /<\/seed:think>/, example: '<seed:think>Let me see.</seed:think>' },
  { opens: /◁think▷/, closes: /◁\/think▷/, example: '◁think▷Let me see.◁/think▷' },

  // Tool calls that were written as text.
  { opens: /<tool_call>/, closes: /<\/tool_call>/, startsLine: true, example: '<tool_call>{"name":"a"}</tool_call>' },
  {
    opens: /<[｜|‖]{1,2}DSML[｜|‖]{1,2} ?\w{0,12}calls>/,
    closes: /<\/[｜|‖]{1,2}DSML[｜|‖]{1,2} ?\w{0,12}calls>/,
    example: '<｜DSML｜tool_calls><｜DSML｜invoke name="search">words</｜DSML｜invoke></｜DSML｜tool_calls>',
  },
  {
    opens: /<[｜|]tool[▁_]calls[▁_](?:section_)?begin[｜|]>/,
    closes: /<[｜|]tool[▁_]calls[▁_](?:section_)?end[｜|]>/,
    example: '<｜tool▁calls▁begin｜>search<｜tool▁calls▁end｜>',
  },
  {
    opens: /<xai:tool_usage_card>/,
    closes: /<\/xai:tool_usage_card>/,
    example: '<xai:tool_usage_card>web_search</xai:tool_usage_card>',
  },

  // Citation marks that only the vendor's own app can resolve.
  {
    opens: /<grok:render [^<>/]{0,200}>/,
    closes: /<\/grok:render>/,
    example: '<grok:render type="render_inline_citation"><argument name="citation_id">3</argument></grok:render>',
  },
  { opens: /\ue200[^\ue200\ue201]{0,500}\ue201/, example: '\ue200cite\ue202turn0search1\ue201' },
  { opens: /cite(?:turn\d{1,3}[a-z]{1,10}\d{1,3}){1,20}/, example: 'citeturn0search1turn0news4' },
  { opens: /【\d{1,4}(?::\d{1,4})?†[^【】\n]{0,100}】/, example: '【4:0†source】' },
  { opens: /:contentReference\[oaicite:\d{1,4}\]\{index=\d{1,4}\}/, example: ':contentReference[oaicite:0]{index=0}' },
  { opens: /\[cite(?:_start|: ?[\d, ]{1,60})\]/, example: '[cite: 1, 2]' },
  { opens: /<cite index="[^"<>]{0,100}">|<\/cite>/, example: '<cite index="1-2"></cite>' },

  // Control tokens.
  { opens: /<\/?[｜|‖]{1,2}DSML[｜|‖][^<>]{0,200}>/, example: '</｜DSML｜invoke>' },
  { opens: /<[｜|][\w▁]{1,40}[｜|]>/, example: '<|begin_of_box|>' },
]

/** A fenced block or an inline span. An answer about this markup shows it in code, where it stays. */
const CODE = /^ {0,3}```[^]*?(?:^ {0,3}```|$(?![^]))|`[^`\n]{1,300}`/
/** A tag at the start of a line, or after a hidden block. Testing for `<` first keeps the scan quick. */
const AT_LINE_START = /(?=<)(?<=(?:^|<\/(?:think\w{0,3}|thought|reasoning|tool_call)>)\s{0,8})/
/** Some chat templates write `<think>` into the prompt, so the answer holds only the closing tag. */
const LONE_THINK_END = /^<\/think>|<\/think>$/m
/** Longer than any opening or closing tag above. */
const MAX_TAG_CHARS = 256
const BLOCKS = MARKUP.filter(({ closes }) => closes)

/** One pattern with a group for each of `patterns`, so that a text is scanned once for all of them. */
function anyOf(patterns: readonly string[]): RegExp {
  return new RegExp(patterns.map((pattern) => `(${pattern})`).join('|'), 'gim')
}

function indexOfGroup(found: RegExpExecArray): number {
  return found.slice(1).findIndex((group) => group !== undefined)
}

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  const scanner = new RegExp(pattern.source, 'gim')
  scanner.lastIndex = from
  return scanner.exec(text)
}

function endOf(found: RegExpExecArray): number {
  return found.index + found[0].length
}

const OPENINGS = MARKUP.map(({ opens, startsLine }) => (startsLine ? AT_LINE_START.source : '') + opens.source)
const MARKUP_OR_CODE = anyOf([...OPENINGS, CODE.source])
const BLOCK_OPENING = anyOf(BLOCKS.map(({ opens }) => opens.source))

/** Where reasoning ends that the answer began in. */
function endOfUnopenedThink(answer: string): number {
  const closing = LONE_THINK_END.exec(answer)
  return closing && !/<think>|```/.test(answer.slice(0, closing.index)) ? endOf(closing) : 0
}

/** The text with spaces in place of its code, so that offsets stay valid. */
export function withoutCode(text: string): string {
  return text.replace(new RegExp(CODE, 'gm'), (code) => ' '.repeat(code.length))
}

/** The parts of an answer that are markup or reasoning, in order. */
export function hiddenRanges(answer: string): Range[] {
  const scanner = new RegExp(MARKUP_OR_CODE)
  scanner.lastIndex = endOfUnopenedThink(answer)
  const ranges: Range[] = scanner.lastIndex > 0 ? [{ start: 0, end: scanner.lastIndex }] : []
  for (let found = scanner.exec(answer); found; found = scanner.exec(answer)) {
    const markup = MARKUP[indexOfGroup(found)]
    if (!markup) continue
    if (markup.closes) {
      const closing = find(markup.closes, answer, scanner.lastIndex)
      scanner.lastIndex = closing ? endOf(closing) : answer.length
    }
    ranges.push({ start: found.index, end: scanner.lastIndex })
  }
  return ranges
}

/**
 * Passes on the text of a stream that stands outside reasoning and tool calls. It holds back more than
 * `hiddenRanges` hides, which does no harm: a link that it misses is opened once the answer is whole.
 */
export class VisibleText {
  /** The end of the text so far, where a tag may have begun. */
  #undecided = ''
  /** Set while inside a block. */
  #closes: RegExp | undefined

  push(delta: string): string {
    const text = this.#undecided + delta
    let visible = ''
    let position = 0
    for (let tag = this.#nextTag(text, position); tag; tag = this.#nextTag(text, position)) {
      if (!this.#closes) visible += text.slice(position, tag.index)
      this.#closes = this.#closes ? undefined : BLOCKS[indexOfGroup(tag)]?.closes
      position = endOf(tag)
    }
    const halfTag = find(/[<◁][^<>◁▷]*$(?![^])/, text, Math.max(position, text.length - MAX_TAG_CHARS))
    const decided = halfTag?.index ?? text.length
    this.#undecided = text.slice(decided)
    return this.#closes ? visible : visible + text.slice(position, decided)
  }

  #nextTag(text: string, from: number): RegExpExecArray | null {
    return find(this.#closes ?? BLOCK_OPENING, text, from)
  }
}
