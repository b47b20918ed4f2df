// What stood where a line was wrapped: a space, or nothing, as inside an address, a word or Chinese.
import { isChinese, type Letter, type Line } from './lines.ts'

const ADDRESS_AT_END = /(?:https?:\/?\/?|www\.|\b10\.\d{4,9}\/)[^\s<>"。，；：、）]*$/i
const FIRST_WORD = /^[^\s。，；：、（）]*/
const CLOSING_PUNCTUATION = /[.,;:)\]]+$/
/** No address ends so. */
const OPEN_END = /(?:[-_=&?%#+~(:]|:\/\/?|www\.|%\w)$/
/** No word of prose looks so. */
const LIKE_ADDRESS = /[/=_%&#?]\S|^[/.#?&_%-]\S|\.[a-z]{2,5}$|\w-\w+-\w|[a-z]\d|\d[a-z]{3}|\/$/i
const NEW_ADDRESS = /^[(<[]?(?:https?:|www\.)/i

const MIN_DIVIDED_WORDS = 3

/** The letters before and after a hyphen that ends a line, in lower case. */
function partsAround(above: string, below: string): readonly [string, string] | undefined {
  const start = /\p{L}{1,40}(?=[-‐]$)/u.exec(above.slice(-41))?.[0]
  const end = /^\p{Ll}+/u.exec(below)?.[0]
  return start && end ? [start.toLowerCase(), end] : undefined
}

export class Wraps {
  /** For an address whose end could not be told for sure: the other way to read it. */
  readonly otherReadings: Map<string, string> = new Map()
  /** The words that stand whole in the document, in lower case. */
  readonly #words: ReadonlySet<string>
  /** The program that set the text divides words at the ends of lines, as TeX does. Browsers and Word mostly do not. */
  readonly #dividesWords: boolean

  constructor(lines: readonly Line[]) {
    const whole = lines.map(({ text }) => text.toLowerCase().replace(/^\S+|\S+-$/g, ''))
    this.#words = new Set(whole.flatMap((text) => text.match(/\p{L}+(?:-\p{L}+)*/gu) ?? []))
    const isDivided = ({ text }: Line, index: number): boolean => {
      const [start, end] = partsAround(text, lines[index + 1]?.text ?? '') ?? []
      return start !== undefined && this.#words.has(start + end)
    }
    this.#dividesWords = lines.filter(isDivided).length >= MIN_DIVIDED_WORDS
  }

  /** Adds a line's letters to those of its paragraph. */
  append(letters: Letter[], line: Line): void {
    const [last, first] = [letters.at(-1), line.letters[0] as Letter]
    if (last) {
      const word = letters.slice(letters.findLastIndex(({ text }) => text === ' ') + 1)
      const glue = this.#glue(word.map(({ text }) => text).join(''), last, line)
      if (glue === 'unhyphenate') letters.pop()
      if (glue === 'space') letters.push({ ...first, text: ' ', url: last.url === first.url ? last.url : undefined })
    }
    for (const letter of line.letters) letters.push(letter)
  }

  #glue(word: string, last: Letter, line: Line): 'space' | 'none' | 'unhyphenate' {
    const first = line.letters[0] as Letter
    const address = ADDRESS_AT_END.exec(word)?.[0]
    if (address && last.url) return last.url === first.url ? 'none' : 'space'
    if (address && !last.isRaised) return this.#addressGoesOn(address, line.text) ? 'none' : 'space'
    if (word.endsWith('\u00ad')) return 'unhyphenate'
    const parts = partsAround(word, line.text)
    if (parts) return this.#isOneWord(...parts) ? 'unhyphenate' : 'none'
    return /\S[-‐–—/]$/.test(word) || isChinese(last.text) || isChinese(first.text) ? 'none' : 'space'
  }

  /** Whether a hyphen only divides a word, going by how the document writes it and its parts elsewhere. */
  #isOneWord(start: string, end: string): boolean {
    if (this.#words.has(`${start}-${end}`)) return false
    const areWords = this.#words.has(start) && this.#words.has(end)
    return this.#words.has(start + end) || (this.#dividesWords && !areWords)
  }

  #addressGoesOn(address: string, nextLine: string): boolean {
    const word = FIRST_WORD.exec(nextLine)?.[0] ?? ''
    const rest = word.replace(CLOSING_PUNCTUATION, '')
    if (!rest || NEW_ADDRESS.test(word) || /^[[(]/.test(word)) return false
    if (OPEN_END.test(address) || LIKE_ADDRESS.test(rest)) return true
    // A plain word may be the address's end, or prose. It is taken for the end where nothing follows it.
    const readings = [address.replace(CLOSING_PUNCTUATION, ''), address + rest] as const
    const isAlone = word.length >= nextLine.length - 1 && !/^\p{Lu}/u.test(word)
    const startsNoSentence = address.endsWith('.') && /^\p{Ll}/u.test(word)
    const goesOn = isAlone || startsNoSentence || (word.includes(')') && !address.endsWith(')'))
    this.otherReadings.set(readings[goesOn ? 1 : 0], readings[goesOn ? 0 : 1])
    return goesOn
  }
}
