// Keeps the marks of fields in pairs. mammoth skips deleted runs, so a link whose end was deleted would never end.
import type { XmlElement } from './xml.ts'

interface Field {
  readonly isDeleted: boolean
  /** Where it ends if no end mark follows: at its deleted one, or else with its first paragraph. */
  standIn?: XmlElement
  hasDeletedEnd?: boolean
}

export function fieldMark(type: string): string {
  return `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`
}

/** Follows the fields of one part. It hands out empty nodes, and later fills those where a field has to end. */
export class Fields {
  readonly #open: Field[] = []

  /** A node to put after the run, or the deletion, that holds this mark. */
  noteMark(type: string | undefined, isDeleted: boolean): XmlElement | undefined {
    if (type === 'begin') {
      if (!isDeleted) this.#endIfEndWasDeleted()
      this.#open.push({ isDeleted })
    }
    if (type !== 'end') return undefined
    if (!isDeleted) {
      while (this.#open.at(-1)?.isDeleted) this.#open.pop()
      this.#open.pop()
      return undefined
    }
    const field = this.#open.at(-1)
    if (field?.isDeleted) this.#open.pop()
    if (!field || field.isDeleted || field.hasDeletedEnd) return undefined
    field.hasDeletedEnd = true
    return this.#standInFor(field)
  }

  /** A node to put at the end of the paragraph. */
  endParagraph(): XmlElement | undefined {
    this.#endIfEndWasDeleted()
    const first = this.#open.findLastIndex(({ standIn }) => standIn) + 1
    const [field, ...inner] = this.#open.slice(first)
    const standIn = field && this.#standInFor(field)
    for (const each of inner) each.standIn = standIn
    return standIn
  }

  endPart(): void {
    while (this.#open.length > 0) this.#end()
  }

  #standInFor(field: Field): XmlElement {
    field.standIn = { name: '', openTag: '', closeTag: '', children: [] }
    return field.standIn
  }

  #endIfEndWasDeleted(): void {
    if (this.#open.at(-1)?.hasDeletedEnd) this.#end()
  }

  #end(): void {
    const field = this.#open.pop()
    if (!field?.isDeleted) field?.standIn?.children.push(fieldMark('end'))
  }
}
