// The files that `verify` writes: checked before any page is opened, and never left half written.
import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { unwritable } from '../text/file-errors.ts'
import { extensionOf } from '../text/file-names.ts'
import { oneLine } from '../text/sanitize.ts'
import { UsageError } from '../types/errors.ts'
import { identityOf } from './inputs.ts'

/** The endings that each flag's file may have, if it exists already, and a call that shows the flag's use. */
const KINDS = {
  '--html': { endings: ['html', 'htm'], example: 'verify draft.md --html report.html' },
  '--docx': { endings: ['docx'], example: 'verify draft.docx --docx commented.docx' },
} as const

export type OutputFlag = keyof typeof KINDS

function writing<T>(file: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw unwritable(file, error)
  }
}

function existing(file: string): fs.BigIntStats | undefined {
  return writing(file, () => fs.statSync(file, { bigint: true, throwIfNoEntry: false }))
}

/** In `verify --html draft.md` the draft was meant as the input, and would be lost. */
export function refuseOtherKindOfFile(flag: OutputFlag, file: string): void {
  const { endings, example } = KINDS[flag]
  const stats = existing(file)
  if (stats?.isDirectory()) throw unwritable(file, { code: 'EISDIR' })
  const holdsOtherWork = stats?.isFile() && stats.size > 0 && !endings.some((ending) => ending === extensionOf(file))
  if (!holdsOtherWork) return
  throw new UsageError(
    `${flag} would overwrite ${oneLine(file)}, which is no .${endings[0]} file. Name the report after the flag, as in: ${example}`,
  )
}

/** Makes sure that the file can be written, and replaces none of the inputs. */
export function prepareOutputFile(flag: string, file: string, inputIdentities: ReadonlySet<string>): void {
  const stats = existing(file)
  if (stats && inputIdentities.has(identityOf(stats))) {
    throw new UsageError(`${flag} would overwrite ${oneLine(file)}, which is an input. Give the report another name.`)
  }
  writing(file, () => {
    fs.mkdirSync(dirname(file), { recursive: true })
    fs.accessSync(stats ? file : dirname(file), fs.constants.W_OK)
  })
}

/** Writes a file beside the target and then renames it, so that a full disk leaves the earlier file whole. */
export function writeOutputFile(file: string, content: string | Uint8Array): void {
  const stats = existing(file)
  // A device or a pipe cannot be replaced.
  if (stats && !stats.isFile()) return writing(file, () => fs.writeFileSync(file, content))
  const target = stats ? fs.realpathSync(file) : file
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomUUID()}`)
  try {
    fs.writeFileSync(draft, content, { mode: stats && Number(stats.mode), flush: true })
    fs.renameSync(draft, target)
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw unwritable(file, error)
  }
}
