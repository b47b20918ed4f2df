import { accessSync, type BigIntStats, constants, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { unwritable } from '../text/file-errors.ts'
import { extensionOf } from '../text/file-names.ts'
import { oneLine } from '../text/sanitize.ts'
import { UsageError } from '../types/errors.ts'
import { identityOf } from './inputs.ts'

const HTML_EXTENSIONS = ['html', 'htm']

function writing<T>(file: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw unwritable(file, error)
  }
}

function existing(file: string): BigIntStats | undefined {
  return writing(file, () => statSync(file, { bigint: true, throwIfNoEntry: false }))
}

/** In `verify --html draft.md` the draft was meant as the input, and would be lost. */
export function refuseOtherKindOfFile(file: string): void {
  const stats = existing(file)
  if (stats?.isDirectory()) throw unwritable(file, { code: 'EISDIR' })
  const holdsOtherWork = stats?.isFile() && stats.size > 0 && !HTML_EXTENSIONS.includes(extensionOf(file))
  if (!holdsOtherWork) return
  throw new UsageError(
    `--html would overwrite ${oneLine(file)}, which is no .html file. ` +
      'Name the report after the flag, as in: verify draft.md --html report.html',
  )
}

/** Makes sure, before any page is opened, that the report can be written and replaces none of the inputs. */
export function prepareReportFile(file: string, inputIdentities: ReadonlySet<string>): void {
  const stats = existing(file)
  if (stats && inputIdentities.has(identityOf(stats))) {
    throw new UsageError(`--html would overwrite ${oneLine(file)}, which is an input. Give the report another name.`)
  }
  writing(file, () => {
    mkdirSync(dirname(file), { recursive: true })
    accessSync(stats ? file : dirname(file), constants.W_OK)
  })
}

export function writeReportFile(file: string, html: string): void {
  writing(file, () => writeFileSync(file, html))
}
