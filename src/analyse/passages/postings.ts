import { countWhile } from '../../text/sorted.ts'

/** More than a page has sentences. */
const ID_RANGE = 2 ** 16

/** FNV-1a. */
function hashOf(term: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < term.length; index += 1) hash = Math.imul(hash ^ term.charCodeAt(index), 0x01000193)
  return hash >>> 0
}

/**
 * Which sentences hold which term. Each pair is one number in a sorted array, since a `Map` of terms would take
 * several times the memory of the page.
 */
export class Postings {
  readonly #pairs: Float64Array

  constructor(sentences: number, termsOf: (id: number) => readonly string[]) {
    const pairs: number[] = []
    for (let id = 0; id < sentences; id += 1) {
      for (const term of new Set(termsOf(id))) pairs.push(hashOf(term) * ID_RANGE + id)
    }
    this.#pairs = new Float64Array(pairs).sort()
  }

  holdersOf(term: string): number[] {
    const base = hashOf(term) * ID_RANGE
    const start = countWhile(this.#pairs, (pair) => pair < base)
    const end = countWhile(this.#pairs, (pair) => pair < base + ID_RANGE)
    return Array.from(this.#pairs.subarray(start, end), (pair) => pair - base)
  }
}
