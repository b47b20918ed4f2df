// What an element's tag and attributes say about the text inside it.
import { DESCRIPTIVE_NAME, type NamedPart, PART_NAMES } from '../../../quirks/markup.ts'
import { detached } from '../text.ts'

export type Attributes = Readonly<Record<string, string>>

/** `landmark` is furniture by its tag or ARIA role, which is surer than a class name. */
export type Part = NamedPart | 'landmark' | 'main' | 'article' | 'hidden'

function tags(names: string): ReadonlySet<string> {
  return new Set(names.split(' '))
}

/** These do not end a block of text. */
export const INLINE = tags(
  'a abbr acronym b bdi bdo big button cite code data del dfn em font i img ins kbd label mark nobr picture q rb ruby ' +
    's samp small source span strike strong sub sup svg time tt u var wbr ' +
    'math semantics mrow mi mn mo ms mtext mspace msub msup msubsup mfrac msqrt mover munder mstyle',
)
/** A browser shows none of their text. */
export const UNSEEN = tags('style svg template iframe noembed noframes rt rp annotation')
export const CONTROLS = tags('button label')
/** HTML lets a page leave these open. */
export const OPTIONAL_END = tags('html head body p li dt dd tr td th tbody thead tfoot option')

const LANDMARK_TAGS = tags('nav footer aside menu select textarea dialog')
const LANDMARK_ROLES = tags('navigation banner contentinfo complementary menu menubar search dialog alertdialog')
const EXTRA_TAGS = tags('figcaption form')
const HIDDEN_STYLE = /display:\s*none/i
/** Real class lists are far shorter. */
const MAX_NAMES_CHARS = 400
const MAX_KNOWN_NAMES = 10_000

function partOfName(name: string): NamedPart | undefined {
  const hyphenated = name
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .replace(/[_\d]+/g, '-')
    .toLowerCase()
  if (DESCRIPTIVE_NAME.test(hyphenated)) return undefined
  return PART_NAMES.find(({ pattern }) => pattern.test(hyphenated))?.part
}

/** Class lists repeat a great deal, within a page and from one page of a site to the next. */
const knownNames = new Map<string, NamedPart | 'none'>()

function remembered(names: string, find: (names: string) => NamedPart | undefined): NamedPart | undefined {
  let part = knownNames.get(names)
  if (!part) {
    part = find(names) ?? 'none'
    if (knownNames.size >= MAX_KNOWN_NAMES) knownNames.clear()
    knownNames.set(detached(names), part)
  }
  return part === 'none' ? undefined : part
}

function partOfList(names: string): NamedPart | undefined {
  for (const name of names.split(/\s+/)) {
    const part = remembered(name, partOfName)
    if (part) return part
  }
  return undefined
}

function namedPart(names: string | undefined): NamedPart | undefined {
  return names ? remembered(names.slice(0, MAX_NAMES_CHARS), partOfList) : undefined
}

/** Which part of a page an element is. */
export function partOf(tag: string, attributes: Attributes): Part | undefined {
  const { role = '', style, itemprop } = attributes
  if (tag === 'html' || tag === 'body') return undefined
  if (tag === 'main' || role === 'main') return 'main'
  if (LANDMARK_TAGS.has(tag) || LANDMARK_ROLES.has(role)) return 'landmark'
  if (itemprop === 'articleBody') return 'body'
  const named = namedPart(attributes.class) ?? namedPart(attributes.id)
  if (named) return named
  if (tag === 'article') return 'article'
  if ('hidden' in attributes || (style && HIDDEN_STYLE.test(style))) return 'hidden'
  return EXTRA_TAGS.has(tag) ? 'extra' : undefined
}
