// A part of a Word document as a tree that keeps its tags as written, so that all that is not changed stays the same.

export interface XmlElement {
  readonly name: string
  readonly openTag: string
  closeTag: string
  /** Text stays escaped. */
  children: XmlNode[]
}

export type XmlNode = XmlElement | string

/** Tables within tables reach a tenth of this. It bounds our recursion. */
const MAX_DEPTH = 512
const TAG = /<(\/?)([\w:.-]+)(?:\s(?:[^<>"']|"[^<"]*"|'[^<']*')*)?\/?>/g

export function parseXml(xml: string): XmlElement {
  const root: XmlElement = { name: '', openTag: '', closeTag: '', children: [] }
  const outer: XmlElement[] = []
  let open = root
  let end = 0
  for (const { 0: tag, 1: slash, 2: name = '', index } of xml.matchAll(TAG)) {
    if (index > end) open.children.push(xml.slice(end, index))
    end = index + tag.length
    if (!slash) {
      const element: XmlElement = { name, openTag: tag, closeTag: '', children: [] }
      open.children.push(element)
      if (tag.endsWith('/>')) continue
      if (outer.push(open) > MAX_DEPTH) throw new RangeError('The XML is nested too deep.')
      open = element
    } else if (name === open.name) {
      open.closeTag = tag
      open = outer.pop() ?? root
    } else open.children.push(tag)
  }
  open.children.push(xml.slice(end))
  return root
}

export function xmlOf(node: XmlNode): string {
  return typeof node === 'string' ? node : node.openTag + node.children.map(xmlOf).join('') + node.closeTag
}

export function elementsOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== 'string' && (!name || child.name === name),
  )
}

/** The element at the end of a path of names. */
export function childOf(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => elementsOf(element, name)[0], parent)
}

export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  const attributes = element?.openTag.matchAll(/\s([\w:]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g)
  const found = attributes?.find((attribute) => attribute[1] === name)
  return found?.[2] ?? found?.[3]
}

/** Most properties hold their value in `w:val`. */
export function valueOf(parent: XmlElement | undefined, ...path: string[]): string | undefined {
  return attributeOf(childOf(parent, ...path), 'w:val')
}

/** The children of one name, by the attribute that identifies them. */
export function elementsById(parent: XmlElement | undefined, name: string, id: string): Map<string, XmlElement> {
  return new Map(elementsOf(parent, name).map((element) => [attributeOf(element, id) ?? '', element]))
}

export function textRun(escapedText: string): string {
  return `<w:r><w:t xml:space="preserve">${escapedText}</w:t></w:r>`
}
