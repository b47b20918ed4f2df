// Ranks the parts of a page by the terms that they hold: its sentences for a judge, its paragraphs for a snippet, and
// its sections for `read_page`.

/** How fast a term loses weight with the number of parts that hold it. */
const REPEAT_DISCOUNT = 0.3

export interface Ranked {
  /** The number of the part. */
  readonly id: number
  /** The wanted terms that it holds. */
  readonly terms: readonly string[]
  readonly score: number
}

/** A term that is all over a page says little about which part is meant. */
export function discounted(weight: number, holders: number): number {
  return weight / (1 + REPEAT_DISCOUNT * Math.log(Math.max(1, holders)))
}

/** The parts that hold a wanted term, best first. `wanted` gives each term's weight. */
export function rank(wanted: ReadonlyMap<string, number>, holdersOf: (term: string) => readonly number[]): Ranked[] {
  const found = new Map<number, { id: number; terms: string[]; score: number }>()
  for (const [term, weight] of wanted) {
    const holders = holdersOf(term)
    const worth = discounted(weight, holders.length)
    for (const id of holders) {
      const part = found.get(id) ?? { id, terms: [], score: 0 }
      part.terms.push(term)
      part.score += worth
      found.set(id, part)
    }
  }
  return [...found.values()].sort(byScore)
}

/** The best first, and of equals the earliest. */
export function byScore(a: Ranked, b: Ranked): number {
  return b.score - a.score || a.id - b.id
}

/** The numbers of the parts that pass a test. */
export function idsWhere<Part>(parts: readonly Part[], holds: (part: Part) => boolean): number[] {
  const ids: number[] = []
  for (const [id, part] of parts.entries()) if (holds(part)) ids.push(id)
  return ids
}
