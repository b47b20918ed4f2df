import { decodeHTML } from 'entities/decode'
import { MARKS, SCRIPT_VALUES } from '../../../quirks/sites.ts'
import type { Page, VendorMark } from '../../../types/page.ts'
import { detached, MAX_BLOCK_CHARS, shortValue } from '../text.ts'
import type { DateFinder } from './date.ts'
import type { Attributes } from './elements.ts'
import { ForwardFinder } from './forward.ts'
import { readLinkedData } from './linked-data.ts'

export type Declared = Pick<
  Page,
  'titles' | 'siteName' | 'description' | 'canonical' | 'refresh' | 'scripted' | 'password' | 'marks'
>

const TITLE_NAMES: ReadonlySet<string> = new Set([
  'og:title',
  'twitter:title',
  'citation_title',
  'dc.title',
  'articletitle',
])
/** A page describes itself in its first few. */
const MAX_LINKED_DATA_SCRIPTS = 32
/** Vendors put their marks at the start of a script or an address. */
const MARK_SEARCH_CHARS = 4096

/** JSON-LD is not markup, but sites put entities and tags in it all the same. */
function withoutMarkup(html: string): string {
  return decodeHTML(html.slice(0, MAX_BLOCK_CHARS).replace(/<\/?(?:b|i|em|strong|span|br)\b[^<>]*>/gi, ''))
}

/** Gathers what a page says about itself, outside its visible text. */
export class Metadata {
  readonly #dates: DateFinder
  readonly #forward = new ForwardFinder()
  readonly #metaTitles = new Map<string, string>()
  readonly #headlines = new Set<string>()
  readonly #marks = new Set<VendorMark>()
  #title = ''
  #siteName: string | undefined
  #description: string | undefined
  #canonical: string | undefined
  #scripted = false
  #password = false
  #inLinkedData = false
  #linkedDataScripts = 0

  constructor(dates: DateFinder) {
    this.#dates = dates
  }

  noteElement(tag: string, attributes: Attributes, inNoscript: boolean): void {
    switch (tag) {
      case 'meta':
        this.#noteMeta(attributes, inNoscript)
        break
      case 'link':
        if (attributes.rel?.toLowerCase() === 'canonical') this.#canonical = shortValue(attributes.href ?? '')
        break
      case 'input':
        this.#password ||= attributes.type?.toLowerCase() === 'password'
        break
      case 'script':
        this.#inLinkedData = /ld\+json/i.test(attributes.type ?? '')
        this.#scripted ||= !this.#inLinkedData
        this.#noteMarks(attributes.src)
        break
      case 'iframe':
        this.#noteMarks(attributes.src)
        break
      case 'html':
        this.#noteMarks(Object.keys(attributes).join(' '))
    }
  }

  noteTitle(text: string): void {
    this.#title ||= shortValue(text)
  }

  noteScript(script: string): void {
    if (this.#inLinkedData) return this.#noteLinkedData(script)
    this.#noteMarks(script)
    this.#forward.noteScript(script)
    this.#dates.note('script', SCRIPT_VALUES.date.exec(script)?.[1])
  }

  result(): Declared {
    // Several headlines are those of the articles that the page lists.
    const headline = this.#headlines.size === 1 ? this.#headlines : []
    const refresh = this.#forward.target()
    return {
      titles: [this.#title, ...this.#metaTitles.values(), ...headline],
      siteName: this.#siteName,
      description: this.#description,
      canonical: this.#canonical,
      refresh: refresh && detached(refresh),
      scripted: this.#scripted,
      password: this.#password,
      marks: this.#marks,
    }
  }

  #noteMeta(attributes: Attributes, inNoscript: boolean): void {
    const { content = '', property, name, id } = attributes
    const key = (property ?? name ?? attributes['http-equiv'] ?? '').trim().toLowerCase()
    this.#noteMarks(id)
    this.#dates.noteMeta(key, content)
    if (TITLE_NAMES.has(key) && !this.#metaTitles.get(key)) this.#metaTitles.set(key, shortValue(content))
    else if (key === 'og:site_name') this.#siteName = shortValue(content)
    else if (key === 'og:url') this.#canonical ||= shortValue(content)
    else if (key === 'description' || key === 'og:description') this.#description ||= shortValue(content)
    else if (key === 'refresh') this.#forward.noteRefresh(content, inNoscript)
  }

  #noteLinkedData(script: string): void {
    this.#linkedDataScripts += 1
    if (this.#linkedDataScripts > MAX_LINKED_DATA_SCRIPTS) return
    for (const { headline, published, isArticle } of readLinkedData(script)) {
      this.#dates.note(isArticle ? 'linked-article' : 'linked-page', published)
      if (headline && isArticle && this.#headlines.size < 2) this.#headlines.add(shortValue(withoutMarkup(headline)))
    }
  }

  #noteMarks(text: string | undefined): void {
    if (!text) return
    const start = text.slice(0, MARK_SEARCH_CHARS)
    if (MARKS.challenge.test(start)) this.#marks.add('challenge')
    if (MARKS.parked.test(start)) this.#marks.add('parked')
  }
}
