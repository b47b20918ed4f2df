import { phrase } from '../../text/sanitize.ts'
import type { Citation, LinklessCitation, Position, Span } from '../../types/citation.ts'
import type { Range } from '../../types/range.ts'
import { type Passage, PassageSentences, passagesOf } from './claims.ts'
import type { ParsedDocument } from './document.ts'
import type { Entry } from './entries.ts'
import { wordsBesideLinks } from './entry-lines.ts'
import { namingOf } from './entry-title.ts'
import { fragmentExcerpt, quotationIn, quotedExcerpt } from './excerpts.ts'
import { MAX_ANSWER_MENTIONS, refuseManyTokens } from './limits.ts'
import { lineNumbering } from './lines.ts'
import { wordsOf } from './link-text.ts'
import { markerAt } from './markers.ts'
import type { Note } from './notes.ts'
import { plainText } from './plain.ts'
import { isCiting, isLink, isMarker, type Link, type Marker } from './tokens.ts'

/** A citation with the syntax that it was read from, which rewriting needs. */
export interface Mention {
  readonly citation: Citation & { readonly at: Position }
  /** Where the address is written: in the sentence, or in the entry that `marker` points to. */
  readonly link: Link
  readonly marker?: Marker
}

/** What all citations of one sentence share. */
type Backing = Pick<Citation, 'claim' | 'claimAt' | 'quote' | 'excerpt' | 'besideUnlinked'>
type Target = Omit<Citation, 'at'>

/** Enough of an entry or a marker to know it by. */
const LINKLESS_TEXT_CHARS = 80

/** A label as the reader sees it: `3` for `[^3]`. */
function shown(label: string | undefined): string | undefined {
  return label?.replace(/^\^/, '')
}

function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {}
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name]
  return kept as Fields
}

/** Ties each link and marker of a document to its sentence and its entry. */
export class Mentions {
  readonly all: Mention[] = []
  readonly withoutLinks: LinklessCitation[] = []
  readonly withoutEntries: LinklessCitation[] = []
  readonly #document: ParsedDocument
  readonly #lineOf: (offset: number) => number
  readonly #citedEntries = new Set<Entry>()
  /** What an entry says of each of its links, worked out once however often it is cited. */
  readonly #targets = new Map<Link, Target>()

  constructor(document: ParsedDocument) {
    this.#document = document
    this.#lineOf = lineNumbering(document.text)
    for (const passage of passagesOf(document.text, document.prose)) this.#readPassage(passage)
    for (const note of document.notes) this.#readNote(note)
    this.#readEntries()
    this.all.sort((a, b) => a.citation.at.start - b.citation.at.start)
  }

  #span({ start, end }: Range): Span {
    return { start, end, line: this.#lineOf(start) }
  }

  #position(range: Range, label: string | undefined): Position {
    return label === undefined ? this.#span(range) : { ...this.#span(range), marker: shown(label) }
  }

  #add(citation: Mention['citation'], link: Link, marker?: Marker): void {
    this.all.push({ citation: withoutUndefined(citation), link, marker })
    refuseManyTokens(this.#count())
  }

  #count(): number {
    return this.all.length + this.withoutLinks.length + this.withoutEntries.length
  }

  /** A citation belongs to the last sentence that begins before it, or else to the first. */
  #readPassage(passage: Passage): void {
    const citing = passage.tokens.filter(isCiting)
    if (citing.length === 0) return
    const sentences = new PassageSentences(this.#document.text, passage)
    let current: Range | undefined
    let first = 0
    const finishSentence = (nextStart: number): void => {
      let end = first
      while ((citing[end]?.start ?? Infinity) < nextStart) end += 1
      if (end > first) this.#readSentence(citing.slice(first, end), current, current && sentences.claim(current))
      first = end
    }
    for (const range of sentences.ranges()) {
      if (current) finishSentence(range.start)
      current = range
      if (first === citing.length) return
    }
    finishSentence(Infinity)
  }

  #readSentence(citing: readonly (Link | Marker)[], range: Range | undefined, claim: string | undefined): void {
    const { index } = this.#document
    const leadsNowhere = (token: Link | Marker): boolean =>
      token.kind === 'marker' && token.labels.some((label) => !index.find(label, token.start)?.links.length)
    const besideUnlinked = citing.some(leadsNowhere) || undefined
    // With several pages, a quotation need be on only one of them.
    const pages = citing.reduce((count, token) => count + (token.kind === 'link' ? 1 : token.labels.length), 0)
    const quote = claim && pages === 1 ? quotationIn(claim) : undefined
    const backing: Backing =
      range && claim ? { claim, claimAt: this.#span(range), quote, excerpt: quotedExcerpt(claim), besideUnlinked } : {}
    for (const token of citing) {
      if (token.kind === 'link') this.#readLink(token, backing)
      else for (const label of token.labels) this.#readMarker(token, label, backing)
    }
  }

  /** A note's own URL is the entry of its markers. One that has an entry elsewhere too is not counted twice. */
  #readNote({ claim: line, links, excerpt }: Note): void {
    const { text, index } = this.#document
    const claim = new PassageSentences(text, { ...line, isTableHeader: false }).claim(line)
    const backing = { claim, claimAt: claim ? this.#span(line) : undefined, excerpt }
    const ownUrls = new Set(links.map(({ url }) => url))
    let ownLabel: string | undefined
    for (const marker of line.tokens.filter(isMarker)) {
      for (const label of marker.labels) {
        const entry = index.find(label, marker.start)
        const isOwn = entry?.links.every(({ url }) => ownUrls.has(url)) ?? true
        if (isOwn) ownLabel ??= label
        else this.#readMarker(marker, label, { ...backing, excerpt: undefined })
        if (entry) this.#citedEntries.add(entry)
      }
    }
    for (const link of [...line.tokens.filter(isLink), ...links]) this.#readLink(link, backing, ownLabel)
  }

  #readLink(link: Link, backing: Backing, label?: string): void {
    const { text } = this.#document
    const { url, altUrls } = link
    if (link.style === 'image') {
      this.#add({ url, at: this.#span(link) }, link)
      return
    }
    const linkText = wordsOf(text, link)
    const number = linkText && markerAt(/^\d{1,3}$/.test(linkText) ? `[${linkText}]` : linkText, 0)?.labels[0]
    const excerpt = fragmentExcerpt(url) ?? backing.excerpt ?? this.#tooltipOf(link)
    this.#add({ url, altUrls, linkText, ...backing, excerpt, at: this.#position(link, label ?? number) }, link)
  }

  #readMarker(marker: Marker, label: string, backing: Backing): void {
    const { text, index } = this.#document
    if (this.#document.isAnswer && this.#count() > MAX_ANSWER_MENTIONS) return
    const at = this.#position(marker, label)
    const entry = index.find(label, marker.start)
    if (!entry) {
      this.#addUnresolved(marker, label)
      return
    }
    this.#citedEntries.add(entry)
    for (const link of entry.links) {
      const target = this.#targetOf(entry, link)
      const excerpt = target.excerpt ?? backing.excerpt
      const linkText = wordsOf(text, marker) ?? target.linkText
      // A reference link is a link of its own. A bare marker only points to one.
      const isOwnLink = marker.words !== undefined && entry.links.length === 1
      const pointsTo = isOwnLink ? undefined : this.#position(link, entry.label)
      const quote = entry.links.length === 1 ? backing.quote : undefined
      this.#add({ ...target, ...backing, quote, linkText, excerpt, at, entry: pointsTo }, link, marker)
    }
  }

  #addUnresolved(marker: Marker, label: string): void {
    const { text, entries } = this.#document
    const whole = text.slice(marker.start, marker.end)
    const readable = marker.labels.length > 1 ? `[${label}]` : plainText(whole.replace(/[\ue200-\ue202]/g, ' '))
    // A chat tool's own token never had an entry: its link was lost in the export.
    const isToolToken = !/^(\^|\d+$)/.test(label) || (entries.length === 0 && /^\W+[a-z]+:/i.test(whole))
    const list = isToolToken ? this.withoutLinks : this.withoutEntries
    list.push({ text: phrase(readable, LINKLESS_TEXT_CHARS) ?? '', at: this.#position(marker, label) })
    refuseManyTokens(this.#count())
  }

  #readEntries(): void {
    const { text, entries } = this.#document
    const usesMarkers = this.#citedEntries.size > 0
    for (const entry of entries) {
      const [first] = entry.lines
      if (first && entry.links.length === 0) {
        const words = phrase(wordsBesideLinks(text, first, entry.start), LINKLESS_TEXT_CHARS) ?? ''
        this.withoutLinks.push({ text: words, at: this.#position(first, entry.label) })
      }
      if (this.#citedEntries.has(entry)) continue
      // In a document that uses no markers, a numbered list is simply its sources.
      const couldBeCited = entry.label !== undefined && (usesMarkers || entry.isDefinition)
      const uncited = couldBeCited || undefined
      for (const link of entry.links) {
        this.#add({ ...this.#targetOf(entry, link), uncited, at: this.#position(link, entry.label) }, link)
      }
    }
    this.withoutLinks.sort((a, b) => a.at.start - b.at.start)
  }

  #tooltipOf({ tooltip }: Link): string | undefined {
    return plainText(tooltip ?? '') || undefined
  }

  #targetOf(entry: Entry, link: Link): Target {
    let target = this.#targets.get(link)
    if (!target) {
      const naming = namingOf(this.#document.text, entry, link)
      const excerpt = fragmentExcerpt(link.url) ?? naming.excerpt ?? this.#tooltipOf(link)
      target = { url: link.url, altUrls: link.altUrls, ...naming, excerpt }
      this.#targets.set(link, target)
    }
    return target
  }
}
