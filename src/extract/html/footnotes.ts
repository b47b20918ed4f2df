import { ancestorsOf, type ElementNode, type HtmlTree, isElement, textNodes, textOf } from './tree.ts'

// HTML has no footnote element. Every exporter writes a short link to a later paragraph or list item instead.

/** `1`, `[12]`, `(3)`, `[a]` or `iv`. */
const LABEL = /^([[(【]?)\s*(\d{1,4}|[a-z]{1,4})\s*[\])】]?$/i
const ARROW = /^[\s^↩↑⤴\p{Variation_Selector}]+\d*$/u
/** A label is looked for in this much text, with room for indentation and for brackets in their own elements. */
const LABEL_NODES = 12
const LABEL_CHARS = 200
const NOTE_ELEMENTS = new Set(['li', 'p', 'div', 'aside', 'dd', 'tr'])
/** An element that holds one of these is a section of the document, not a note. */
const SECTION_PARTS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'table', 'figure'])

export interface Footnotes {
  /** The links that point to a note, with its label. */
  readonly references: ReadonlyMap<ElementNode, string>
  /** The elements that are notes, with their labels. */
  readonly notes: ReadonlyMap<ElementNode, string>
}

function startOfText(element: ElementNode): string {
  return textOf(element, LABEL_NODES).slice(0, LABEL_CHARS).trim()
}

function closestNoteElement(element: ElementNode | undefined): ElementNode | undefined {
  let above = element
  while (above && !NOTE_ELEMENTS.has(above.name)) above = above.parent
  return above?.name === 'p' && above.parent?.name === 'li' ? above.parent : above
}

function isRaised(link: ElementNode): boolean {
  const holdsSup = link.children.some((child) => isElement(child) && child.name === 'sup')
  const saysNote = /note|fn|cit/i.test(`${link.attributes.role ?? ''} ${link.attributes.class ?? ''}`)
  return holdsSup || saysNote || link.parent?.name === 'sup'
}

function isLinkWithinPage({ name, attributes }: ElementNode): boolean {
  return name === 'a' && attributes.href?.startsWith('#') === true
}

/** The link in a note that leads back to its sentence: an arrow, or the note's own number. */
export function isBackLink(element: ElementNode): boolean {
  if (!isLinkWithinPage(element)) return false
  const text = startOfText(element)
  return ARROW.test(text) || LABEL.test(text)
}

/** A note that starts with its own number as text would seem to cite itself. */
function removeOwnLabel(note: ElementNode, label: string): void {
  const first = textNodes(note, LABEL_NODES).find(({ text }) => text.trim())
  if (!first) return
  const ownLabel = new RegExp(`^(\\s*)(?:[[(【]${label}[\\])】]|${label}[.)、](?!\\d)|${label}$)`)
  first.text = first.text.replace(ownLabel, '$1')
}

/** A short link within the page. */
interface Pointer {
  readonly link: ElementNode
  readonly label: string
  /** It is raised or in brackets. */
  readonly looksLikeMarker: boolean
}

function pointerOf(element: ElementNode): Pointer | undefined {
  if (!isLinkWithinPage(element)) return undefined
  const [, bracket, label] = LABEL.exec(startOfText(element)) ?? []
  return label ? { link: element, label, looksLikeMarker: Boolean(bracket) || isRaised(element) } : undefined
}

function addTo<Key>(groups: Map<Key, Pointer[]>, key: Key, pointer: Pointer): void {
  const group = groups.get(key)
  if (group) group.push(pointer)
  else groups.set(key, [pointer])
}

/** The blocks that earlier links point to. A link to an earlier element leads back from a note. */
function pointersByTarget({ elements }: HtmlTree): Map<ElementNode, Pointer[]> {
  const byTarget = new Map<ElementNode, Pointer[]>()
  const waiting = new Map<string, Pointer[]>()
  for (const element of elements) {
    const { id, name, href = '' } = element.attributes
    for (const anchor of [id, name]) {
      const pointers = anchor && waiting.get(`#${anchor}`)
      const block = pointers && closestNoteElement(element)
      if (!pointers || !block) continue
      for (const pointer of pointers) addTo(byTarget, block, pointer)
      waiting.delete(`#${anchor}`)
    }
    const pointer = pointerOf(element)
    if (pointer) addTo(waiting, href, pointer)
  }
  return byTarget
}

function isInside(element: ElementNode | undefined, block: ElementNode): boolean {
  return element !== undefined && (element === block || isInside(element.parent, block))
}

/** A block that links with several labels point to is a whole list. "See figure 3" points to no note either. */
function isNote(block: ElementNode, pointers: readonly Pointer[]): boolean {
  const hasOneLabel = new Set(pointers.map(({ label }) => label)).size === 1
  const isMarked = block.name === 'li' || pointers.some(({ looksLikeMarker }) => looksLikeMarker)
  return hasOneLabel && isMarked && !isInside(pointers[0]?.link, block)
}

/** Finds the notes of a document and the links to them, and takes each note's own number out of its text. */
export function findFootnotes(tree: HtmlTree): Footnotes {
  const sections = ancestorsOf(tree, SECTION_PARTS)
  const references = new Map<ElementNode, string>()
  const notes = new Map<ElementNode, string>()
  /** How many notes have each label. Footnotes and endnotes may both count from 1. */
  const labelCounts = new Map<string, number>()

  for (const [block, pointers] of pointersByTarget(tree)) {
    const written = pointers[0]?.label
    if (!written || sections.has(block) || !isNote(block, pointers)) continue
    const count = (labelCounts.get(written) ?? 0) + 1
    const label = count === 1 ? written : `${written}_${count}`
    labelCounts.set(written, count)
    notes.set(block, label)
    for (const { link } of pointers) references.set(link, label)
    removeOwnLabel(block, written)
  }
  return { references, notes }
}
