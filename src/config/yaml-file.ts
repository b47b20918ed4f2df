import { readFileSync } from 'node:fs'
import { decodeBuffer } from 'encoding-sniffer'
import { CORE_SCHEMA, defineScalarTag, EVENT_ID, getScalarValue, loadAll, parseEvents, YAMLException } from 'js-yaml'
import { oneLine } from '../text/sanitize.ts'
import type { Path } from '../types/config-problem.ts'
import { UsageError } from '../types/errors.ts'
import { Script } from './values.ts'

const SCHEMA = CORE_SCHEMA.withTags(
  defineScalarTag('tag:yaml.org,2002:js', { resolve: (source) => new Script(source), identify: () => false }),
)
const READ_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

export interface YamlFile {
  readonly name: string
  readonly value: unknown
  /** `name:line` of a setting, or of the nearest one around it. */
  at(path: Path): string
}

/** UTF-8, or what a byte order mark says. */
export function textOf(bytes: Buffer): string {
  return decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: 3 })
}

export function unreadable(name: string, error: unknown): UsageError {
  const { code = 'error' } = error as NodeJS.ErrnoException
  return new UsageError(`Cannot read ${oneLine(name)}: ${READ_ERRORS[code] ?? code}.`)
}

/** A list or group whose end the parser has not reached yet. */
interface OpenNode {
  readonly path: Path
  readonly isList: boolean
  /** The nodes seen in it so far. In a group, names and values take turns. */
  children: number
  lastName?: string
}

const pathKey = (path: Path): string => path.join('\n')

/** The offset at which each setting's name, or each list item, starts. */
function offsets(text: string): Map<string, number> {
  const found = new Map<string, number>()
  const open: OpenNode[] = []
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.DOCUMENT) continue
    if (event.type === EVENT_ID.POP) {
      open.pop()
      continue
    }
    const parent = open.at(-1)
    let path: Path = []
    if (parent) {
      const isName = !parent.isList && parent.children % 2 === 0
      if (isName) parent.lastName = event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : ''
      path = [...parent.path, parent.lastName ?? parent.children]
      parent.children += 1
    }
    let start: number
    if (event.type === EVENT_ID.SCALAR) start = event.valueStart
    else if (event.type === EVENT_ID.ALIAS) start = event.anchorStart
    else {
      start = event.start
      open.push({ path, isList: event.type === EVENT_ID.SEQUENCE, children: 0 })
    }
    if (start >= 0 && !found.has(pathKey(path))) found.set(pathKey(path), start)
  }
  return found
}

export function parseYaml(name: string, text: string): YamlFile {
  let documents: unknown[]
  try {
    documents = loadAll(text, { schema: SCHEMA }).filter((document) => document !== null)
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // The parser's own message shows the lines around the mistake, and a key may stand in them.
    const reason = oneLine(error.reason).replace(/ ?["!<].*/, '')
    const place = error.mark ? `${name}:${error.mark.line + 1}` : name
    throw new UsageError(`${place}: not valid YAML (${reason}).`)
  }
  if (documents.length > 1)
    throw new UsageError(`${name}: holds several YAML documents. Remove the --- lines between them.`)
  return {
    name,
    value: documents[0],
    at(path) {
      const known = offsets(text)
      const offset = path
        .map((_, index) => known.get(pathKey(path.slice(0, index + 1))))
        .findLast((each) => each !== undefined)
      return `${name}:${text.slice(0, offset ?? 0).split(/\r\n?|\n/).length}`
    },
  }
}

export function readText(name: string): string {
  try {
    return textOf(readFileSync(name))
  } catch (error) {
    throw unreadable(name, error)
  }
}

export function readYaml(name: string): YamlFile {
  return parseYaml(name, readText(name))
}
