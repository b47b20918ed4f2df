import { type BigIntStats, createReadStream, fstatSync, statSync } from 'node:fs'
import { extract } from '../analyse/documents.ts'
import { readUpTo } from '../async/read-up-to.ts'
import { isRecord } from '../config/values.ts'
import { isOwnReport } from '../render/html/generator.ts'
import { unreadable } from '../text/file-errors.ts'
import { extensionOf } from '../text/file-names.ts'
import { parseJson } from '../text/json.ts'
import { oneLine } from '../text/sanitize.ts'
import type { Document } from '../types/document.ts'
import { UsageError } from '../types/errors.ts'
import { MAX_DOCX_BYTES } from '../types/limits.ts'
import type { Warning } from '../types/warning.ts'
import { expandPath, type InputPath, UNREADABLE_EXTENSIONS } from './paths.ts'
import type { Terminal } from './terminal.ts'

const STANDARD_INPUT = '-'

export interface NamedDocument {
  readonly document: Document
  /** Absent for standard input. */
  readonly file?: string
  /** The bytes of a Word document, of which `--docx` makes a copy. */
  readonly wordFile?: Uint8Array
}

export interface Inputs {
  readonly documents: NamedDocument[]
  /** The inputs that could not be read, each as an `unreadable-file` warning. */
  readonly failures: Warning[]
  /** The files of a folder that are no input, each as a `skipped-file` warning. */
  readonly skipped: Warning[]
  /** The identity of each input, whether or not it could be read. */
  readonly identities: Set<string>
}

/** The same for every name of one file, links included. */
export function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`
}

/** Stops just past the largest size limit, so that an endless input is refused as too large. */
async function bytesOf(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  return (await readUpTo(stream, MAX_DOCX_BYTES + 1)).bytes
}

async function open(file: string, terminal: Terminal): Promise<{ readonly bytes: Buffer; readonly identity: string }> {
  const { stdin } = terminal.process
  try {
    if (file !== STANDARD_INPUT) {
      return { identity: identityOf(statSync(file, { bigint: true })), bytes: await bytesOf(createReadStream(file)) }
    }
    if (stdin.isTTY) terminal.printError('Paste the text, then press Ctrl-D.')
    const identity = stdin.fd === undefined ? file : identityOf(fstatSync(stdin.fd, { bigint: true }))
    return { identity, bytes: await bytesOf(stdin) }
  } catch (error) {
    throw unreadable(file === STANDARD_INPUT ? 'standard input' : file, error)
  }
}

/** Valid JSON with another purpose, such as a `package.json`. A list of citations with a mistake in it is not that. */
async function isOtherJson(bytes: Buffer): Promise<boolean> {
  const { textOf } = await import('../config/yaml-file.ts')
  const value = parseJson(textOf(bytes))
  if (value === undefined) return false
  return !Array.isArray(value) || !value.some((item) => isRecord(item) && 'url' in item)
}

function skippedFile(file: string, why: string): Warning {
  return { code: 'skipped-file', message: `${oneLine(file)} was skipped: ${why}.`, values: { file } }
}

async function addFile({ file, foundBy }: InputPath, inputs: Inputs, terminal: Terminal): Promise<void> {
  const extension = extensionOf(file)
  if (foundBy === 'folder' && UNREADABLE_EXTENSIONS.includes(extension)) {
    inputs.skipped.push(skippedFile(file, 'to check it, export it as .docx, PDF, HTML or Markdown'))
    return
  }
  const { bytes, identity } = await open(file, terminal)
  // The last run may have written its report into the folder that is checked.
  if (foundBy !== 'name' && isOwnReport(bytes)) return
  if (inputs.identities.has(identity)) return
  inputs.identities.add(identity)

  const name = file === STANDARD_INPUT ? undefined : file
  try {
    const document = await extract({ format: 'file', bytes, name })
    inputs.documents.push({ document, file: name, wordFile: document.format === 'docx' ? bytes : undefined })
  } catch (error) {
    if (!(error instanceof UsageError) || !name) throw error
    if (foundBy === 'folder' && extension === 'pdf') {
      inputs.skipped.push(skippedFile(name, error.message.replace(/\.$/, '')))
      return
    }
    const isOtherData = foundBy === 'folder' && extension === 'json' && (await isOtherJson(bytes))
    if (!isOtherData) throw new UsageError(`${oneLine(name)}: ${error.message}`)
  }
}

/** Reads the files, folders and patterns, or else standard input. One bad input does not stop the others. */
export async function readInputs(paths: readonly string[], terminal: Terminal): Promise<Inputs> {
  const inputs: Inputs = { documents: [], failures: [], skipped: [], identities: new Set() }

  async function notingFailure(file: string, work: () => Promise<void>): Promise<void> {
    try {
      await work()
    } catch (error) {
      if (!(error instanceof UsageError)) throw error
      inputs.failures.push({ code: 'unreadable-file', message: error.message, values: { file } })
    }
  }

  for (const path of new Set(paths.length > 0 ? paths : [STANDARD_INPUT])) {
    await notingFailure(path, async () => {
      const isStandardInput = path === STANDARD_INPUT || path === ''
      const found: InputPath[] = isStandardInput ? [{ file: STANDARD_INPUT, foundBy: 'name' }] : await expandPath(path)
      for (const each of found) await notingFailure(each.file, () => addFile(each, inputs, terminal))
    })
  }
  return inputs
}
