import { DATE_LABELS } from '../../../quirks/date-labels.ts'
import { calendarDay, DAY_MS, dayIn } from '../../../text/dates.ts'
import { detached } from '../text.ts'
import type { Attributes } from './elements.ts'
import type { MainText } from './main-text.ts'
import type { Line } from './outline.ts'

/** Where a page may state its date, most trusted first. */
const PLACES = [
  'linked-article',
  'published-meta',
  'marked-element',
  'script',
  'linked-page',
  'url',
  'byline',
  'plain-meta',
] as const
type Place = (typeof PLACES)[number]

const PUBLISHED_NAME = /publish|pub[-_.]?(date|time)|issued|release_?date|posted|firstcreated|citation_\w*date/i
const PLAIN_NAME = /^((dc|dcterms|sailthru)[.:])?(date|created|date[._]?created)$/i
const OTHER_NAME = /modif|updat|expir|publisher/i
const URL_DATE = /[/_-]t?(20[0-3]\d|199\d)[/-]?([01]\d)[/-]?([0-3]\d)(?:[/_.-]|$)/
const ENDS_LIKE_SENTENCE = /[.!?。！？]$/

/** A byline stands within these many lines of the headline, or just above the text. */
const BYLINE_LINES = { above: 3, below: 16 }
/** A longer line is a sentence, whose date is that of an event. */
const MAX_BYLINE_WEIGHT = 160
/** A line this short, with no date, may be the label of the next line. */
const MAX_LABEL_WEIGHT = 25
const MAX_DATE_CHARS = 80
/** A page's own date comes early. */
const MAX_DATED_ELEMENTS = 200

interface DatedElement {
  /** The index of the line that it stands in. */
  readonly line: number
  /** Absent where the date is the element's text. */
  readonly value: string | undefined
  /** The markup calls it a date of publication. */
  readonly marked: boolean
}

function pastDayIn(text: string | undefined): string | undefined {
  const day = text && dayIn(text)
  return day && Date.parse(day) < Date.now() + DAY_MS ? day : undefined
}

function labelAt(text: string, kind: 'published' | 'other'): number | undefined {
  const places = DATE_LABELS.filter((label) => label.kind === kind).map(({ pattern }) => text.search(pattern))
  const first = Math.min(...places.filter((place) => place >= 0))
  return Number.isFinite(first) ? first : undefined
}

/** The date of a line such as "By Ann Lee, 3 May 2024" or "Published 3 May 2024, updated 9 May 2024". */
function dayOfByline(line: Line, previous: Line | undefined, element: DatedElement | undefined): string | undefined {
  if (line.weight > MAX_BYLINE_WEIGHT || line.shape.kind === 'row' || line.shape.kind === 'code') return undefined
  const published = labelAt(line.text, 'published')
  if (published === undefined) {
    const label = previous && previous.weight < MAX_LABEL_WEIGHT && !dayIn(previous.text) ? previous.text : ''
    if (ENDS_LIKE_SENTENCE.test(line.text) || labelAt(label, 'other') !== undefined) return undefined
  }
  const text = line.text.slice(published)
  const other = labelAt(text, 'other')
  return pastDayIn(text.slice(0, other)) ?? (other === undefined ? pastDayIn(element?.value) : undefined)
}

/** Those below come first, and the nearest first. */
function linesAround(anchor: number): number[] {
  const below = Array.from({ length: BYLINE_LINES.below }, (_, step) => anchor + step)
  const above = Array.from({ length: BYLINE_LINES.above }, (_, step) => anchor - step - 1)
  return [...below, ...above]
}

/** Finds a page's own day of publication among all the dates on it. */
export class DateFinder {
  readonly #days = new Map<Place, string>()
  readonly #elements: DatedElement[] = []

  constructor(url: URL) {
    const [, year, month, day] = URL_DATE.exec(url.pathname) ?? []
    if (year) this.note('url', calendarDay(Number(year), Number(month), Number(day)))
  }

  /** The first date from each place is kept. */
  note(place: Place, text: string | undefined): void {
    if (!text || this.#days.has(place)) return
    const day = pastDayIn(text.trim().slice(0, MAX_DATE_CHARS))
    if (day) this.#days.set(place, day)
  }

  noteMeta(name: string, content: string): void {
    if (OTHER_NAME.test(name)) return
    if (PUBLISHED_NAME.test(name)) this.note('published-meta', content)
    else if (PLAIN_NAME.test(name)) this.note('plain-meta', content)
  }

  noteElement(tag: string, attributes: Attributes, line: number): void {
    const { itemprop = '' } = attributes
    const isTime = tag === 'time' || tag === 'relative-time' || tag === 'abbr'
    const isProperty = itemprop.includes('datePublished') || itemprop.includes('dateCreated')
    if ((!isTime && !isProperty) || this.#elements.length >= MAX_DATED_ELEMENTS) return

    const written = attributes.datetime ?? attributes.content ?? attributes.title
    const value = written && detached(written.slice(0, MAX_DATE_CHARS))
    if (tag === 'meta' && line === 0) return this.note('published-meta', value)
    const names = `${attributes.class ?? ''} ${itemprop}`
    const marked = isProperty || 'pubdate' in attributes || PUBLISHED_NAME.test(names)
    if (marked || !OTHER_NAME.test(names)) this.#elements.push({ line, value, marked })
  }

  best(lines: readonly Line[], mainText: MainText): string | undefined {
    this.#noteMarkedElements(lines, mainText)
    this.#noteByline(lines, mainText)
    const day = PLACES.map((place) => this.#days.get(place)).find(Boolean)
    if (!day) return undefined
    // Metadata is often in UTC. The byline and the address have the day on the page's own calendar.
    const isNear = (other: string): boolean => Math.abs(Date.parse(other) - Date.parse(day)) <= DAY_MS
    const localDays = [this.#days.get('byline'), this.#days.get('url')].filter((local) => local !== undefined)
    // Where they contradict it, one of them is an update or a re-import, and no date is better than a wrong one.
    return localDays.length === 0 ? day : localDays.find(isNear)
  }

  #noteMarkedElements(lines: readonly Line[], { isForeign, end, isListing }: MainText): void {
    const own = this.#elements.filter(({ line, marked }) => marked && line <= end && !isForeign(line))
    // On a listing, several dates are those of its entries.
    if (isListing && own.length > 1) return
    for (const { line, value } of own) this.note('marked-element', value ?? lines[line]?.text)
  }

  #noteByline(lines: readonly Line[], { headline, start, isForeign, isListing }: MainText): void {
    const places = new Set([...linesAround(headline ?? start), ...linesAround(start).filter((index) => index <= start)])
    const days = [...places].flatMap((index) => {
      const line = lines[index]
      if (!line || index === headline || isForeign(index)) return []
      const element = this.#elements.find((each) => each.line === index)
      return dayOfByline(line, lines[index - 1], element) ?? []
    })
    if (!isListing || new Set(days).size === 1) this.note('byline', days[0])
  }
}
