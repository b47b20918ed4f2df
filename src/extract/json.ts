import { parseJson } from '../text/json.ts'
import { oneLine, phrase } from '../text/sanitize.ts'
import type { Citation, Position } from '../types/citation.ts'
import type { Document } from '../types/document.ts'
import { UsageError } from '../types/errors.ts'
import type { Warning } from '../types/warning.ts'
import { documentOf } from './document.ts'

const KEYS = ['url', 'title', 'quote', 'claim']
const EXAMPLE = '{"url": "https://…", "title": "…", "quote": "…", "claim": "…"}'
/** How many unknown keys a warning names, and how much of each. */
const NAMED_KEYS = 10
const KEY_CHARS = 40

/** The start of an object, which no Markdown has: `{"`, or a key written without its quotes. */
const OBJECT_START = /^\s*\{\s*(["'}]|\w+\s*:)/
const ARRAY_OF_OBJECTS = /^\s*\[\s*\{\s*(["'}]|\w+\s*:)/
const ARRAY_OF_URLS = /^\s*\[\s*"https?:\/\/[^\s"]*"\s*[,\]]/i
/** JSON has no comments. An array after one is reported as invalid, where as prose it would lose its titles. */
const LEADING_COMMENTS = /^(\s*(\/\/|\/\*|#).*\n){1,20}/
const FENCE_LINE = /^[ \t]*(`{3,}|~{3,})[\w-]*[ \t]*$/gm

/** One citation as it was given, and how a message names it. */
interface Item {
  readonly value: unknown
  readonly name: string
  readonly at?: Position
}

function invalid(name: string, fault: string): UsageError {
  return new UsageError(`${name} ${fault}. Each citation must be one object, such as ${EXAMPLE}.`)
}

/** An item's fields, by their names in lower case. A bare string is a URL. */
function fieldsOf({ value, name }: Item): Map<string, unknown> {
  if (typeof value === 'string') return new Map([['url', value]])
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw invalid(name, 'is not an object')
  return new Map(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]))
}

function citationOf(fields: ReadonlyMap<string, unknown>, { name, at }: Item): Citation {
  const [url, title, quote, claim] = KEYS.map((key) => {
    const field = fields.get(key) ?? ''
    if (typeof field !== 'string') throw invalid(name, `has a "${key}" that is not text`)
    return oneLine(field) || undefined
  })
  if (!url) throw invalid(name, 'has no "url"')
  return { url, title, quote, claim, at }
}

/** A mistyped key would otherwise turn a check of a title or a quote into no check, in silence. */
function unknownKeyWarning([key, name]: readonly [string, string]): Warning {
  const shown = phrase(key, KEY_CHARS) ?? ''
  return {
    code: 'unknown-key',
    message: `${name} has the unknown key "${shown}", which is ignored. The keys are ${KEYS.join(', ')}.`,
    values: { key: shown },
  }
}

function documentOfItems(items: readonly Item[]): Document {
  /** Each unknown key, and the first item that has it. */
  const unknownKeys = new Map<string, string>()
  const citations = items.map((item) => {
    const fields = fieldsOf(item)
    for (const key of fields.keys()) {
      if (!KEYS.includes(key) && !unknownKeys.has(key)) unknownKeys.set(key, item.name)
    }
    return citationOf(fields, item)
  })
  const warnings = [...unknownKeys].slice(0, NAMED_KEYS).map(unknownKeyWarning)
  return documentOf({ citations, warnings })
}

/** Citations that a program gives as an array of `{ url, title?, quote?, claim? }`. */
export function readCitationList(values: readonly unknown[]): Document {
  return documentOfItems(Array.from(values, (value, index) => ({ value, name: `Item ${index + 1}` })))
}

/** Where each item of a valid JSON array stands. `JSON.parse` keeps no positions. */
function itemPositions(json: string): Position[] {
  const positions: Position[] = []
  let line = 1
  let depth = 0
  let inString = false
  let item: Omit<Position, 'end'> | undefined
  for (let offset = 0; offset < json.length; offset += 1) {
    const character = json.charAt(offset)
    if (inString) {
      if (character === '\\') offset += 1
      inString = character !== '"'
      continue
    }
    if (character === '\n') line += 1
    if (character <= ' ') continue

    const endsItem = depth === 1 && (character === ',' || character === ']')
    if (endsItem) {
      if (item) positions.push({ ...item, end: offset })
      item = undefined
    } else if (depth === 1) item ??= { start: offset, line }

    if (character === '"') inString = true
    else if (character === '[' || character === '{') depth += 1
    else if (character === ']' || character === '}') depth -= 1
  }
  return positions
}

function arrayItems(json: string): Item[] {
  let values: unknown[]
  try {
    values = JSON.parse(json) as unknown[]
  } catch (error) {
    const line = /\(line (\d+)/.exec((error as Error).message)?.[1]
    throw invalid('The array', `is not valid JSON${line ? ` at line ${line}` : ''}`)
  }
  return itemPositions(json).map((at, index) => ({
    value: values[index],
    name: `Item ${index + 1} (line ${at.line})`,
    at,
  }))
}

function lineItems(json: string): Item[] {
  const items: Item[] = []
  let start = 0
  for (const [index, text] of json.split('\n').entries()) {
    const at = { start, end: start + text.length, line: index + 1 }
    start = at.end + 1
    if (!text.trim()) continue
    // One object may be laid out over all the lines.
    const whole = items.length === 0 ? parseJson(json) : undefined
    const name = `Line ${at.line}`
    if (whole) return [{ value: whole, name, at }]
    const value = parseJson(text.trim())
    if (value === undefined) throw invalid(name, 'is not valid JSON')
    items.push({ value, name, at })
  }
  return items
}

/** JSON copied from a chat often stands inside one code fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  const isFenced = /^\s*(```|~~~)/.test(text) && /(```|~~~)$/.test(text.trimEnd().slice(-3))
  return isFenced && text.match(FENCE_LINE)?.length === 2 ? text.replace(FENCE_LINE, '') : text
}

/** Looks at the later lines too, so that a broken first line is reported instead of turning the input into prose. */
function isJsonLines(text: string): boolean {
  if (OBJECT_START.test(text)) return true
  const laterLines = text.trim().split('\n').slice(1)
  return laterLines.length > 0 && laterLines.every((line) => !line.trim() || OBJECT_START.test(line))
}

/** Reads JSON Lines or a JSON array. Gives nothing for a text that is neither. */
export function readJson(text: string): Document | undefined {
  const json = withoutFence(text)
  const isArray =
    ARRAY_OF_OBJECTS.test(json.replace(LEADING_COMMENTS, '')) ||
    (ARRAY_OF_URLS.test(json) && parseJson(json) !== undefined)
  if (isArray) return documentOfItems(arrayItems(json))
  return isJsonLines(json) ? documentOfItems(lineItems(json)) : undefined
}
