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
const INLINE = tags(
  'a abbr acronym b bdi bdo big button cite code data del dfn em font i img ins kbd label mark nobr picture q rb ruby ' +
    's samp small source span strike strong sub sup svg time tt u var wbr ' +
    'math semantics mrow mi mn mo ms mtext mspace msub msup msubsup mfrac msqrt mover munder mstyle ' +
    'mroot munderover mpadded menclose mfenced mtable mtr mtd',
)
/** A browser shows none of their text. */
export const UNSEEN = tags('style svg template iframe noembed noframes rt rp rtc annotation annotation-xml mphantom')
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

/** MathJax draws a formula with elements of its own. */
export function isInline(tag: string): boolean {
  return INLINE.has(tag) || tag.startsWith('mjx-')
}

/** A class name or an id in lower case with hyphens, and without its digits. */
export function hyphenated(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .replace(/[_\d]+/g, '-')
    .toLowerCase()
}

/**
 * Makes a function that gives the meaning of the first name in a list that has one. It remembers, since class lists
 * repeat a great deal, within a page and from one page of a site to the next.
 */
export function byNames<T>(meaningOf: (name: string) => T | undefined): (names: string | undefined) => T | undefined {
  const known = new Map<string, T | null>()

  function remembered(names: string, find: (names: string) => T | undefined): T | undefined {
    let meaning = known.get(names)
    if (meaning === undefined) {
      meaning = find(names) ?? null
      if (known.size >= MAX_KNOWN_NAMES) known.clear()
      known.set(detached(names), meaning)
    }
    return meaning ?? undefined
  }

  function firstMeaning(names: string): T | undefined {
    for (const name of names.split(/\s+/)) {
      const meaning = remembered(name, meaningOf)
      if (meaning) return meaning
    }
    return undefined
  }

  return (names) => (names ? remembered(names.slice(0, MAX_NAMES_CHARS), firstMeaning) : undefined)
}

const namedPart = byNames((name): NamedPart | undefined => {
  const words = hyphenated(name)
  return DESCRIPTIVE_NAME.test(words) ? undefined : PART_NAMES.find(({ pattern }) => pattern.test(words))?.part
})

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
