// The numbers that Word shows before the items of its lists. mammoth starts at 1 again after every other paragraph.
import { childOf, elementsById, valueOf, type XmlElement } from './xml.ts'

const LEVELS = 9
/** Styles are based on one another, and may be so in a circle. */
const MAX_BASE_STYLES = 10

interface List {
  /** Lists with one definition count on from each other. */
  readonly counts: (number | undefined)[]
  readonly starts: readonly number[]
  /** Where the list starts again, for each level that it has not used yet. */
  readonly restarts: Map<number, number>
}

export class ListNumbers {
  readonly #lists = new Map<string, List>()
  readonly #styles = new Map<string, { list?: string; level?: string; base?: string }>()

  constructor(numbering: XmlElement | undefined, styles: ReadonlyMap<string, XmlElement>) {
    const definitions = new Map<string, Omit<List, 'restarts'>>()
    for (const [id, definition] of elementsById(numbering, 'w:abstractNum', 'w:abstractNumId')) {
      const levels = elementsById(definition, 'w:lvl', 'w:ilvl')
      const starts = Array.from({ length: LEVELS }, (_, level) =>
        Number(valueOf(levels.get(`${level}`), 'w:start') ?? 1),
      )
      definitions.set(id, { counts: [], starts })
    }
    for (const [id, list] of elementsById(numbering, 'w:num', 'w:numId')) {
      const restarts = new Map<number, number>()
      for (const [level, override] of elementsById(list, 'w:lvlOverride', 'w:ilvl')) {
        const start = valueOf(override, 'w:startOverride') ?? valueOf(override, 'w:lvl', 'w:start')
        if (start) restarts.set(Number(level), Number(start))
      }
      const definition = definitions.get(valueOf(list, 'w:abstractNumId') ?? '')
      if (definition) this.#lists.set(id, { ...definition, restarts })
    }
    for (const [id, style] of styles) {
      const place = childOf(style, 'w:pPr', 'w:numPr')
      this.#styles.set(id, {
        list: valueOf(place, 'w:numId'),
        level: valueOf(place, 'w:ilvl'),
        base: valueOf(style, 'w:basedOn'),
      })
    }
  }

  /** The number of the paragraph with these properties, if it is in a list. Ask for each paragraph in turn. */
  next(properties: XmlElement | undefined): number | undefined {
    let style = this.#styles.get(valueOf(properties, 'w:pStyle') ?? '')
    for (let step = 0; style && !style.list && step < MAX_BASE_STYLES; step += 1)
      style = this.#styles.get(style.base ?? '')
    const list = this.#lists.get(valueOf(properties, 'w:numPr', 'w:numId') ?? style?.list ?? '')
    const level = Number(valueOf(properties, 'w:numPr', 'w:ilvl') ?? style?.level ?? 0)
    const start = list?.starts[level]
    if (!list || start === undefined) return undefined
    const number = list.restarts.get(level) ?? (list.counts[level] ?? start - 1) + 1
    list.restarts.delete(level)
    list.counts.length = level
    list.counts[level] = number
    return Number.isSafeInteger(number) && number >= 0 ? number : undefined
  }
}
