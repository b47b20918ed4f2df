import { readFileSync } from 'node:fs'
import { decodeBuffer } from 'encoding-sniffer'
import { type Document, isMap, isNode, isScalar, LineCounter, parseAllDocuments, type ScalarTag } from 'yaml'
import { unreadable } from '../text/file-errors.ts'
import { oneLine } from '../text/sanitize.ts'
import type { Path } from '../types/config-problem.ts'
import { UsageError } from '../types/errors.ts'
import { Script } from './values.ts'

const SCRIPT_TAG: ScalarTag = { tag: 'tag:yaml.org,2002:js', resolve: (source) => new Script(source) }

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

/** Where a setting's name or a list's item starts, or else the nearest one around it. */
function offsetOf(document: Document | undefined, path: Path): number {
  if (!document || path.length === 0) return 0
  const around = path.slice(0, -1)
  const parent = document.getIn(around, true)
  const pair = isMap(parent) ? parent.items.find(({ key }) => isScalar(key) && key.source === path.at(-1)) : undefined
  const node = pair?.key ?? document.getIn(path, true)
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, around)
}

export function parseYaml(name: string, text: string): YamlFile {
  const lineCounter = new LineCounter()
  const placeOf = (offset: number): string => `${name}:${lineCounter.linePos(offset).line || 1}`
  // A pretty error shows the lines around the mistake, and a key may stand in them.
  const options = { customTags: [SCRIPT_TAG], lineCounter, prettyErrors: false, logLevel: 'error' as const }
  const parsed = parseAllDocuments(text.replace(/\r\n?/g, '\n'), options)

  const unknownTags = parsed.flatMap(({ warnings }) => warnings).filter(({ code }) => code === 'TAG_RESOLVE_FAILED')
  const [mistake] = [...parsed.flatMap(({ errors }) => errors), ...unknownTags]
  if (mistake) throw new UsageError(`${placeOf(mistake.pos[0])}: not valid YAML (${reasonOf(mistake)}).`)

  const documents = parsed.filter(({ contents }) => !isScalar(contents) || contents.value !== null)
  if (documents.length > 1) {
    throw new UsageError(`${name}: contains several YAML documents. Remove the --- lines between them.`)
  }
  const [document] = documents
  try {
    return { name, value: document?.toJS(), at: (path) => placeOf(offsetOf(document, path)) }
  } catch (error) {
    throw new UsageError(`${name}: not valid YAML (${reasonOf(error as Error)}).`)
  }
}

/** A parser's message, up to where it starts to quote the file. */
function reasonOf({ message }: Error): string {
  return oneLine(message).replace(/ ?([!<:]|"(?!quote)).*/, '')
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
