import type { Range } from '../../types/range.ts'
import { absoluteUrl, bareLinkAt, identifierAt } from './addresses.ts'
import { type Destination, destinationAt } from './destination.ts'
import { refuseManyTokens } from './limits.ts'
import { labelKey, markerAt } from './markers.ts'
import { HTML_TAG } from './plain.ts'
import { type Link, type Marker, matchAt, type Token } from './tokens.ts'

// A Markdown parser's own inline pass does not serve here. It reads `[1][2]` as one link, knows no bare URL in Chinese
// prose, and takes quadratic time on brackets and emphasis. This scanner looks only for what can cite.

export interface InlineRules {
  /** The labels that the document defines, as `[label]: url`. */
  readonly defined: ReadonlySet<string>
  /** An agent reads an answer as it is written, so images and comments count there, and DOIs are no links. */
  readonly isAnswer: boolean
}

const SYNTAX_START = /[\\`<[\]【［〔^⁰¹²³⁴-⁹\ue200]|citeturn|:contentReference/
const URL_START = /(?:https?|ftp)\\?:\/\/|(?<![a-z\d./@-])www\\?\./
const IDENTIFIER_START = /\b(?:doi|arxiv)\b|(?<![\w./=-])10\.\d{4,9}\//
const NEXT_START = new RegExp(`(${SYNTAX_START.source})|(${URL_START.source})|${IDENTIFIER_START.source}`, 'gi')

const BACKTICKS = /`+/g
const AUTOLINK = /<([a-z][a-z\d+.-]{1,31}:[^\s<>]{1,8192})>/iy
const TAG = new RegExp(HTML_TAG.source, 'iy')
const HREF = /\shref\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/di
const TITLE_ATTRIBUTE = /\stitle\s*=\s*"([^"]*)"/i
const CODE_ELEMENT = /^(code|pre|script|style)$/
const REFERENCE_LABEL = /\[([^[\]]{0,200})\]/y
const DEFINITION_TARGET = /:\s{0,100}([a-z][a-z\d+.-]{1,31}:[^\s<>]{1,8192})/iy
const MAX_LABEL_CHARS = 200
/** What chat tools leave around their citations and widgets. */
const TOOL_MARKUP = /\\?\[cite\\?_(?:start|end)\\?\]|\ue200(?!cite|filecite)[^\ue200\ue201]{0,2000}\ue201/y

/** Finds the links, markers and code of one block. Offsets count from the start of that block. */
class Scanner {
  readonly tokens: Token[] = []
  readonly #text: string
  readonly #rules: InlineRules
  /** Where the `[` stand that are not closed yet. */
  readonly #openBrackets: number[] = []
  /** Closers that were looked for and are not in the rest of the text, so that no search is made twice. */
  readonly #missingClosers = new Set<string>()
  /** For each length of a run of backticks, where the last such run stands. */
  #lastBackticks: Map<number, number> | undefined
  /** The `<a href>` that waits for its `</a>`. It is a link already, in case none comes. */
  #openAnchor: Link | undefined

  constructor(text: string, rules: InlineRules) {
    this.#text = text
    this.#rules = rules
    let found = matchAt(NEXT_START, text, 0)
    while (found) {
      const next = this.#read(found) ?? found.index + found[0].length
      refuseManyTokens(this.tokens.length)
      found = matchAt(NEXT_START, text, next)
    }
  }

  /** Reads what begins at a match. Like every reader below, it gives the offset after it, or nothing for plain text. */
  #read({ 0: opener, 1: syntax, 2: scheme, index: start }: RegExpExecArray): number | undefined {
    if (scheme) return this.#add(bareLinkAt(this.#text, start))
    if (!syntax) return this.#rules.isAnswer ? undefined : this.#add(identifierAt(this.#text, start))
    if (opener === '`') return this.#codeSpan(start)
    if (opener === ']') return this.#closeBracket(start)
    const end = this.#marker(start) ?? this.#toolMarkup(start)
    if (end !== undefined) return end
    if (opener === '<') return this.#angleBracket(start)
    if (opener === '[') this.#openBrackets.push(start)
    const escapesSyntax = opener === '\\' && /[\\`<[\]]/.test(this.#text.charAt(start + 1))
    return escapesSyntax ? start + 2 : undefined
  }

  /** Adds a token in place of those that it encloses. */
  #add(token: Token | undefined): number | undefined {
    if (!token) return undefined
    while ((this.tokens.at(-1)?.start ?? -1) >= token.start) this.tokens.pop()
    while ((this.#openBrackets.at(-1) ?? -1) >= token.start) this.#openBrackets.pop()
    if (token.kind === 'link' && token.style === 'labelled') {
      // Links do not nest: what was open around this one is plain text.
      this.#openBrackets.length = 0
      this.#openAnchor = undefined
    }
    this.tokens.push(token)
    return token.end
  }

  #toolMarkup(start: number): number | undefined {
    const markup = matchAt(TOOL_MARKUP, this.#text, start)?.[0]
    if (!markup || markup.includes('://')) return undefined
    return this.#add({ kind: 'markup', start, end: start + markup.length })
  }

  #marker(start: number): number | undefined {
    const marker = markerAt(this.#text, start)
    if (!marker) return undefined
    const destination = this.#text[start] === '[' ? destinationAt(this.#text, marker.end) : undefined
    const target = destination && this.#text.slice(destination.target.start, destination.target.end)
    // `[1](url)` is a link, `[1](#note-1)` a marker that leads to its entry, and `[1](2025)` a marker and a year.
    if (target && absoluteUrl(target)) return undefined
    if (destination && target?.startsWith('#')) return this.#add({ ...marker, end: destination.end, doubtful: false })
    return this.#addMarker(marker)
  }

  /** Adds a marker, and the target of a definition whose scheme the search for bare URLs does not know. */
  #addMarker(marker: Marker): number {
    this.#add(marker)
    const [whole, written] = matchAt(DEFINITION_TARGET, this.#text, marker.end) ?? []
    const url = written && !/^(https?|ftp|doi|arxiv):/i.test(written) ? absoluteUrl(written) : undefined
    if (!whole || !written || !url || marker.labels[0]?.startsWith('^')) return marker.end
    const end = marker.end + whole.length
    const target = { start: end - written.length, end }
    this.#add({ kind: 'link', style: 'bare', ...target, url, target })
    return end
  }

  #codeSpan(start: number): number {
    const text = this.#text
    if (!this.#lastBackticks) {
      this.#lastBackticks = new Map()
      BACKTICKS.lastIndex = 0
      for (const run of text.matchAll(BACKTICKS)) this.#lastBackticks.set(run[0].length, run.index)
    }
    const length = matchAt(BACKTICKS, text, start)?.[0].length ?? 1
    if ((this.#lastBackticks.get(length) ?? 0) <= start) return start + length
    let closer = BACKTICKS.exec(text)
    while (closer && closer[0].length !== length) closer = BACKTICKS.exec(text)
    const end = (closer?.index ?? start) + length
    this.#add({ kind: 'code', start, end })
    return end
  }

  #closeBracket(closing: number): number | undefined {
    const opening = this.#openBrackets.pop()
    if (opening === undefined) return undefined
    const words = { start: opening + 1, end: closing }
    const destination = destinationAt(this.#text, closing + 1)
    return destination ? this.#inlineLink(words, destination) : this.#referenceLink(words)
  }

  #inlineLink(words: Range, { target, tooltip, end }: Destination): number | undefined {
    const written = this.#text.slice(target.start, target.end)
    const url = absoluteUrl(written)
    const isImage = this.#opensImage(words.start - 1)
    const start = words.start - (isImage ? 2 : 1)
    if (isImage && !(this.#rules.isAnswer && url?.startsWith('http'))) return this.#add({ kind: 'markup', start, end })
    if (url)
      return this.#add({ kind: 'link', style: isImage ? 'image' : 'labelled', start, end, url, target, words, tooltip })
    // A link that leads nowhere must not hide an address or a marker that it holds.
    const last = this.tokens.at(-1)
    const holdsToken = last !== undefined && last.start >= start && last.kind !== 'code'
    return holdsToken || written.includes('://') ? undefined : this.#add({ kind: 'markup', start, end, words })
  }

  /** Whether a `[` has the `!` of an image before it. In "It works![1](url)" that is the sentence's own. */
  #opensImage(bracket: number): boolean {
    if (this.#text[bracket - 1] !== '!' || this.tokens.at(-1)?.end === bracket) return false
    const endsSentence = /[\p{L}\d]/u.test(this.#text.charAt(bracket - 2))
    const isEscaped = this.#text[bracket - 2] === '\\'
    return !isEscaped && !(endsSentence && markerAt(this.#text, bracket))
  }

  /** `[words][label]`, `[label][]` or `[label]`, where the document defines that label. */
  #referenceLink(words: Range): number | undefined {
    const { defined } = this.#rules
    const last = this.tokens.at(-1)
    const holdsLink = last?.kind === 'link' && last.start >= words.start
    if (defined.size === 0 || holdsLink || words.end - words.start > MAX_LABEL_CHARS) return undefined
    const own = labelKey(this.#text.slice(words.start, words.end))
    const [suffix = '', written = ''] = matchAt(REFERENCE_LABEL, this.#text, words.end + 1) ?? []
    const other = labelKey(written)
    const start = words.start - 1
    const suffixEnd = words.end + 1 + suffix.length
    const isImage = this.#opensImage(start) && !this.#rules.isAnswer && defined.has(other || own)
    if (isImage) return this.#add({ kind: 'markup', start: start - 1, end: suffixEnd })
    // In `[a][b]` with both defined, each is a citation. A suffix with a destination is a link of its own.
    if (defined.has(own)) {
      const end = suffix === '[]' && this.#text[suffixEnd] !== '(' ? suffixEnd : words.end + 1
      return this.#addMarker({ kind: 'marker', start, end, labels: [own], words })
    }
    if (!defined.has(other) || destinationAt(this.#text, suffixEnd)) return undefined
    return this.#add({ kind: 'marker', start, end: suffixEnd, labels: [other], words })
  }

  #angleBracket(start: number): number | undefined {
    const autolink = matchAt(AUTOLINK, this.#text, start)
    const url = autolink && absoluteUrl(autolink[1] ?? '')
    if (autolink && url) {
      const end = start + autolink[0].length
      return this.#add({ kind: 'link', style: 'autolink', start, end, url, target: { start: start + 1, end: end - 1 } })
    }
    if (this.#text.startsWith('<!--', start) && !this.#rules.isAnswer) return this.#skipTo('-->', start, 'markup')
    const [tag, written = ''] = matchAt(TAG, this.#text, start) ?? []
    if (!tag) return undefined
    const name = written.toLowerCase()
    const end = start + tag.length
    if (tag.startsWith('</')) return name === 'a' ? this.#closeAnchor(start, end) : end
    if (name === 'a') return this.#anchor(tag, start)
    // Perplexity hides the markers of the sources that it did not cite.
    const isHidden = name === 'span' && /display: ?none/.test(tag) && !this.#rules.isAnswer
    if (!CODE_ELEMENT.test(name) && !isHidden) return end
    return this.#skipTo(`</${written}>`, start, name === 'code' ? 'code' : 'markup') ?? end
  }

  #skipTo(closer: string, start: number, kind: 'code' | 'markup'): number | undefined {
    const closerAt = this.#missingClosers.has(closer) ? -1 : this.#text.indexOf(closer, start)
    if (closerAt >= 0) return this.#add({ kind, start, end: closerAt + closer.length })
    this.#missingClosers.add(closer)
    return undefined
  }

  #anchor(tag: string, start: number): number {
    const end = start + tag.length
    const [from = 0, to = 0] = HREF.exec(tag)?.indices?.findLast(Boolean) ?? []
    const url = absoluteUrl(tag.slice(from, to))
    // The scan goes on inside the tag, in case a broken attribute holds an address.
    if (!url) return start + 1
    const target = { start: start + from, end: start + to }
    const tooltip = TITLE_ATTRIBUTE.exec(tag)?.[1]
    const anchor: Link = { kind: 'link', style: 'labelled', start, end, url, target, tooltip }
    this.#add(anchor)
    this.#openAnchor = anchor
    return end
  }

  #closeAnchor(start: number, end: number): number {
    const anchor = this.#openAnchor
    if (anchor) this.#add({ ...anchor, end, words: { start: anchor.end, end: start } })
    return end
  }
}

function shifted({ start, end }: Range, by: number): Range {
  return { start: start + by, end: end + by }
}

/** The tokens of one block of a text, in order. None overlaps another. */
export function tokensIn(text: string, block: Range, rules: InlineRules): Token[] {
  // The scanner gets the block alone, so that no search for a closer runs on through the document.
  const { tokens } = new Scanner(text.slice(block.start, block.end), rules)
  for (const token of tokens) {
    Object.assign(token, shifted(token, block.start))
    if (token.kind === 'link') Object.assign(token, { target: shifted(token.target, block.start) })
    if (token.kind !== 'code' && token.words) Object.assign(token, { words: shifted(token.words, block.start) })
  }
  return tokens
}
