import type { Entry } from './entries.ts'
import { countWhile } from '../../text/sorted.ts'

/** Lists among which no label is used twice. A document that numbers each section's sources from 1 has several. */
interface Numbering {
  readonly entries: Map<string, Entry>
  /** Where its last entry stands. */
  end: number
}

function numberingsOf(entries: readonly Entry[]): Numbering[] {
  const numberings: Numbering[] = []
  for (const list of Map.groupBy(entries, (entry) => entry.list).values()) {
    let numbering = numberings.at(-1)
    const startsAgain = list.some(({ label = '' }) => numbering?.entries.has(label))
    if (!numbering || startsAgain) {
      numbering = { entries: new Map(), end: 0 }
      numberings.push(numbering)
    }
    for (const entry of list) {
      for (const label of [entry.label ?? '', ...(entry.otherLabels ?? [])])
        if (!numbering.entries.get(label)?.links.length) numbering.entries.set(label, entry)
      numbering.end = entry.start
    }
  }
  return numberings
}

/** Finds the entry that a marker points to. */
export class EntryIndex {
  /** Definitions come first, since a renderer follows them whatever a list says. */
  readonly #numberings: readonly Numbering[][]

  constructor(entries: readonly Entry[]) {
    const labelled = entries.filter(({ label }) => label !== undefined)
    this.#numberings = [
      numberingsOf(labelled.filter(({ isDefinition }) => isDefinition)),
      numberingsOf(labelled.filter(({ isDefinition }) => !isDefinition)),
    ]
  }

  /** The entry of that label in the next list after `offset`, or else in the last. `[^1]` and `[1]` stand in for each other. */
  find(label: string, offset: number): Entry | undefined {
    const otherSpelling = label.startsWith('^') ? label.slice(1) : `^${label}`
    return this.#findExactly(label, offset) ?? this.#findExactly(otherSpelling, offset)
  }

  #findExactly(label: string, offset: number): Entry | undefined {
    for (const numberings of this.#numberings) {
      const nearest = numberings[countWhile(numberings, ({ end }) => end < offset)] ?? numberings.at(-1)
      const entry = nearest?.entries.get(label)
      if (entry) return entry
    }
    return undefined
  }
}
