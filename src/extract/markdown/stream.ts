import { closesFence, FENCE } from './blocks.ts'
import { tokensIn } from './inline.ts'
import { isLink } from './tokens.ts'

/** A line that grows past this without settling is not waited for. Its links are found when the answer is whole. */
const MAX_PENDING_CHARS = 8192
const MAY_HOLD_URL = /:\/\/|www\./i
/** A URL is whole once one of these follows it. */
const ENDS_URL = /[\s。，；！？、)>]/
const SETTLED_PART = /^.*(?:[\s。，；！？、]|\]\([^\s()]+(?:\([^\s()]*\)[^\s()]*)?\))/
/** A code span, a tag or a link's text that has begun, and may yet take in what follows. */
const UNFINISHED = /`|<[a-z][^<>]*$|<(?:code|pre|script|style)\b|\[[^[\]]*$/i
const CONTAINER_MARKS = /^(?:[ \t>]|[-*+] |\d{1,9}[.)] )*/
const RULES = { defined: new Set<string>(), isAnswer: true }

/** Finds the links of an answer while it is still being written, so that their pages can be opened early. */
export class LinkStream {
  /** The part of the current line whose links have not been given out. */
  #pending = ''
  #isAtLineStart = true
  /** The fence of the code block that the answer is in. */
  #fence: string | undefined

  /** The URLs outside code that this piece of the answer completes. */
  push(delta: string): string[] {
    const lines = delta.split('\n')
    const unfinished = lines.pop() ?? ''
    const urls = lines.flatMap((line) => this.#endLine(this.#pending + line))
    this.#pending = (this.#pending + unfinished).slice(0, MAX_PENDING_CHARS)
    const hasRoom = this.#pending.length < MAX_PENDING_CHARS
    return hasRoom && ENDS_URL.test(unfinished) ? [...urls, ...this.#takeSettled()] : urls
  }

  #endLine(line: string): string[] {
    const content = this.#isAtLineStart ? line.slice(0, MAX_PENDING_CHARS).replace(CONTAINER_MARKS, '') : ''
    const isCutShort = this.#pending.length >= MAX_PENDING_CHARS
    this.#pending = ''
    this.#isAtLineStart = true
    if (this.#fence) {
      if (closesFence(content, this.#fence)) this.#fence = undefined
      return []
    }
    this.#fence = FENCE.exec(content)?.[0]
    if (this.#fence || isCutShort || !MAY_HOLD_URL.test(line)) return []
    return tokensIn(line, { start: 0, end: line.length }, RULES)
      .filter(isLink)
      .map(({ url }) => url)
  }

  #takeSettled(): string[] {
    if (this.#fence || !MAY_HOLD_URL.test(this.#pending)) return []
    const settled = SETTLED_PART.exec(this.#pending)?.[0] ?? ''
    const tokens = tokensIn(settled, { start: 0, end: settled.length }, RULES)
    let taken = 0
    const urls: string[] = []
    for (const token of tokens) {
      if (UNFINISHED.test(settled.slice(taken, token.start))) break
      if (isLink(token)) urls.push(token.url)
      taken = token.end
    }
    this.#pending = this.#pending.slice(taken)
    this.#isAtLineStart &&= taken === 0
    return urls
  }
}
