import { bareLinkAt } from './addresses.ts'
import {
  hasAccessNote,
  hasListedLink,
  isLinkAlone,
  isSourceHeading,
  type Label,
  labelOf,
  wordsBesideLinks,
} from './entry-lines.ts'
import type { Line } from './lines.ts'
import { wordCount } from './plain.ts'
import { isLink, isMarker, type Link, matchAt } from './tokens.ts'

/** One item of a list of sources, or one definition of a footnote or a reference link. */
export interface Entry {
  /** What markers call it, as in `Marker.labels`. */
  readonly label?: string
  /** Its other numbers, where it is written as `[1, 3] Title`. */
  readonly otherLabels?: readonly string[]
  /** Written as `[label]: …`. */
  readonly isDefinition: boolean
  /** Entries with no prose or heading between them have the same number here. */
  readonly list: number
  /** Where its text begins, after the label. */
  readonly start: number
  readonly lines: Line[]
  readonly links: Link[]
}

/** A document's lines, sorted into the entries of its lists and the prose that cites them. */
export interface Layout {
  readonly entries: readonly Entry[]
  readonly prose: readonly Line[]
}

/** What stands under a heading such as "Sources". */
interface Section {
  readonly level: number
  /** How many list items the heading stands in. */
  readonly depth: number
  entries: number
  hasLinks: boolean
  hasSubheading: boolean
}

/** A heading that is only a line of text ranks below all of Markdown's, so that any heading ends its section. */
const PLAIN_HEADING_LEVEL = 7
/** What only a reference has: a year in parentheses, or the type mark of GB/T 7714. */
const REFERENCE_MARK = /\((?:19|20)\d\d[a-z]?[,)]|\[(?:[JMNRDCS]|EB)(?:\/OL)?\\?\]/
const MIN_TITLE_WORDS = 3
const NO_SOURCE = /\s{0,100}<?(?:(?:data|mailto|tel|sms):|#|\.{0,2}\/(?!\/))/iy

/** Goes through the lines once, and keeps track of whether they stand under a heading such as "Sources". */
class EntryFinder implements Layout {
  readonly entries: Entry[] = []
  readonly prose: Line[] = []
  readonly #text: string
  readonly #takesPlainLists: boolean
  /** The labels that the prose has used so far. */
  readonly #cited = new Set<string>()
  #section: Section | undefined
  /** The entry on the line before. */
  #current: Entry | undefined
  #list = 0

  constructor(text: string, lines: readonly Line[], takesPlainLists: boolean) {
    this.#text = text
    this.#takesPlainLists = takesPlainLists
    for (const [index, line] of lines.entries()) this.#read(line, lines[index + 1])
  }

  #read(line: Line, next: Line | undefined): void {
    const { kind, level = PLAIN_HEADING_LEVEL } = line.block
    if (isSourceHeading(this.#text, line)) {
      this.#endList()
      this.#section = { level, depth: line.block.depth, entries: 0, hasLinks: false, hasSubheading: false }
      return
    }
    if (kind !== 'paragraph') {
      this.#leaveSection(kind, level)
      this.#addProse(line)
      return
    }
    // A heading that is a list item has only the items inside it.
    if (line.opensBlock && line.block.item && line.block.depth <= (this.#section?.depth ?? 0)) this.#section = undefined
    const label = labelOf(this.#text, line)
    if (label && this.#isLabelledEntry(line, label, next)) this.#addEntry(line, label)
    else if (this.#current && this.#continues(this.#current, line)) this.#extend(this.#current, line)
    else if (this.#isUnlabelledEntry(line, next)) this.#addEntry(line, this.#labelByPlace(line))
    else this.#addProse(line)
  }

  #leaveSection(by: 'heading' | 'rule', level: number): void {
    const section = this.#section
    if (!section) return
    // A rule right under the heading only underlines it.
    const ends = by === 'rule' ? section.entries > 0 : level <= section.level
    if (ends) this.#section = undefined
    else section.hasSubheading ||= by === 'heading'
  }

  #isLabelledEntry(line: Line, label: Label, next: Line | undefined): boolean {
    if (label.form === 'definition') return true
    const hasLink = line.tokens.some(isLink)
    const citesOthers = line.tokens.some((token) => isMarker(token) && token.start >= label.end)
    if (citesOthers && !hasLink) return false
    if (this.#section) return hasLink || label.form !== 'number' || !this.#section.hasSubheading
    if (label.form === 'number') return hasLink && !citesOthers && this.#isSourceItem(line, label)
    // Inside a paragraph, a line may begin with a marker only because it was wrapped there.
    const standsApart = line.opensBlock || this.#current !== undefined
    if (label.form === 'link') return this.#isNumberedLink(line, label)
    if (hasLink) return standsApart || hasListedLink(this.#text, line)
    return standsApart && this.#isLinklessEntry(line, label, next)
  }

  /** Whether an item of a numbered list under no known heading is a source. */
  #isSourceItem(line: Line, { label }: Label): boolean {
    if (hasAccessNote(this.#text, line)) return true
    const goesOnAfterProse = this.entries.at(-1)?.label === String(Number(label) - 1) && this.#cited.has(label)
    if (goesOnAfterProse && hasListedLink(this.#text, line)) return true
    const isCited = this.#cited.has(label) || this.#current !== undefined || label === '1'
    return this.#takesPlainLists && isCited && hasListedLink(this.#text, line)
  }

  /** Whether a line that opens with `[1](url)` lists that link. It may as well cite it for the sentence beside it. */
  #isNumberedLink(line: Line, { label }: Label): boolean {
    if (this.#current) return true
    if (isLinkAlone(this.#text, line)) return line.opensBlock || this.#cited.has(label)
    return line.opensBlock && !/[.。]/.test(this.#text.charAt(line.end - 1))
  }

  /** Whether `[1] Some words` is an entry, and no sentence about source 1: it is if it stands among others. */
  #isLinklessEntry(line: Line, label: Label, next: Line | undefined): boolean {
    const words = wordsBesideLinks(this.#text, line, label.end)
    if (line.isTableRow || !/^[^\p{Ll}]/u.test(words)) return false
    if (this.#current || isLinkAlone(this.#text, next) || REFERENCE_MARK.test(words)) return true
    return next ? labelOf(this.#text, next)?.form === 'marker' : this.#cited.has(label.label)
  }

  /** Gemini's list loses its numbers when it is copied as text, while the markers keep theirs. */
  #labelByPlace(line: Line): Label | undefined {
    const place = (this.#section?.entries ?? 0) + 1
    const followsNumbering = place === 1 || this.#current?.label === String(place - 1)
    if (!followsNumbering || !hasAccessNote(this.#text, line)) return undefined
    return { label: String(place), end: line.start, form: 'number' }
  }

  #continues(entry: Entry, line: Line): boolean {
    const [first] = entry.lines
    if (!first || line.isTableRow || line.tokens.some(isMarker)) return false
    const isNested = line.block.depth > first.block.depth && !entry.isDefinition
    const isInSameItem = first.block.item !== undefined && line.block.depth === first.block.depth && !line.block.item
    const isLaterLineOfItem = first.block.item !== undefined && line.block === first.block
    if (isNested || isInSameItem || isLaterLineOfItem) return true
    if (entry.links.length === 0 && isLinkAlone(this.#text, line)) return true
    // Without labels, each line is an entry. Under a label, an entry may be wrapped, until it has its link.
    if (entry.label === undefined || line.opensBlock || hasAccessNote(this.#text, line)) return false
    return entry.links.length === 0 || !line.tokens.some(isLink) || isLinkAlone(this.#text, line)
  }

  #isUnlabelledEntry(line: Line, next: Line | undefined): boolean {
    const section = this.#section
    if (!section || line.tokens.some(isMarker)) return false
    const isItem = line.opensBlock && line.block.item !== undefined
    if (line.tokens.some(isLink)) return isItem || line.isTableRow || hasListedLink(this.#text, line)
    const words = wordsBesideLinks(this.#text, line)
    if (line.isTableRow || !/\p{L}/u.test(words)) return false
    if (!isItem && isLinkAlone(this.#text, next) && !next?.block.item) return true
    if (section.hasSubheading || /[:：]$/.test(words)) return false
    const isLostTitle = !section.hasLinks && !/[.。!！]$/.test(words) && wordCount(words) >= MIN_TITLE_WORDS
    return isItem || isLostTitle || REFERENCE_MARK.test(words)
  }

  #addEntry(line: Line, label: Label | undefined): void {
    const entry: Entry = {
      label: label?.label,
      otherLabels: label?.others,
      isDefinition: label?.form === 'definition',
      list: this.#list,
      start: label?.end ?? line.start,
      lines: [],
      links: [],
    }
    this.entries.push(entry)
    this.#current = entry
    if (this.#section) this.#section.entries += 1
    this.#extend(entry, line)
  }

  #extend(entry: Entry, line: Line): void {
    entry.lines.push(line)
    for (const token of line.tokens) if (isLink(token)) entry.links.push(token)
    if (this.#section) this.#section.hasLinks ||= entry.links.length > 0
  }

  #addProse(line: Line): void {
    this.#endList()
    this.prose.push(line)
    for (const marker of line.tokens.filter(isMarker)) for (const label of marker.labels) this.#cited.add(label)
    const section = this.#section
    if (!section || section.entries === 0 || line.block.kind !== 'paragraph') return
    // Prose after the entries ends the section. Under a real heading, a few words only name a group of entries.
    const isSentence = line.tokens.length > 0 || /[.。]/.test(this.#text.charAt(line.end - 1))
    if (isSentence || section.level === PLAIN_HEADING_LEVEL) this.#section = undefined
  }

  #endList(): void {
    if (this.#current) this.#list += 1
    this.#current = undefined
  }
}

/** The address that an entry gives as code. Elsewhere a URL in code is an example, but here it is the source. */
function linksInCode(text: string, entry: Entry): Link[] {
  const spans = entry.lines.flatMap(({ tokens }) => tokens.filter((token) => token.kind === 'code'))
  return spans.flatMap(({ start, end }) => {
    const link = text.startsWith('`http', start) ? bareLinkAt(text, start + 1) : undefined
    return link?.end === end - 1 ? [link] : []
  })
}

/** An entry's links. Its DOI or arXiv id counts only where it has no address, since both name one work. */
function withBestLinks(text: string, entry: Entry, isAnswer: boolean): Entry {
  const addresses = entry.links.filter(({ style }) => style !== 'identifier')
  if (addresses.length > 0) return { ...entry, links: addresses }
  const mayBeNote = entry.isDefinition || isAnswer
  return entry.links.length > 0 || mayBeNote ? entry : { ...entry, links: linksInCode(text, entry) }
}

/** `[logo]: <data:…>`, `[me]: mailto:…` or `[guide]: ./guide.md`. */
function definesNoSource(text: string, { isDefinition, label, start }: Entry): boolean {
  return isDefinition && !label?.startsWith('^') && Boolean(matchAt(NO_SOURCE, text, start))
}

export function layoutOf(text: string, lines: readonly Line[], isAnswer: boolean): Layout {
  let layout = new EntryFinder(text, lines, false)
  // A numbered list under no known heading may be anything. It is taken for the sources only where there are no others.
  const lacksEntries = !layout.entries.some(({ label }) => label !== undefined)
  const hasMarkers = layout.prose.some(({ tokens }) => tokens.some(isMarker))
  if (lacksEntries && hasMarkers && !isAnswer) layout = new EntryFinder(text, lines, true)
  const sources = layout.entries.filter((entry) => !definesNoSource(text, entry))
  return { prose: layout.prose, entries: sources.map((entry) => withBestLinks(text, entry, isAnswer)) }
}
