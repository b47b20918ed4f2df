// dsh drops an edit of a patch file that it cannot read, and tells nobody. So the page reads the files itself.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { dshHome } from '../../config/dsh-home.ts'
import { ignoredParts, patchesIn } from '../../config/patches.ts'
import { readYaml } from '../../config/yaml-file.ts'
import { UsageError } from '../../types/errors.ts'
import type { Row } from '../bundle.ts'
import type { ProblemView } from './protocol.ts'

export interface FileMistakes {
  /** Why a file cannot be read, with its name and line. */
  readonly errors: readonly string[]
  /** Lines that dsh skips, such as a setting that is not indented under `config`. */
  readonly ignored: readonly ProblemView[]
}

export function mistakesInPatchFiles({ host }: Row): FileMistakes {
  const folders = host.profileFolder ? [host.profileFolder, dshHome(process.env)] : []
  const files = folders.map((folder) => join(folder, 'cordis.patch.yml')).filter((file) => existsSync(file))
  const errors: string[] = []
  const ignored: ProblemView[] = []
  for (const file of files) {
    try {
      const problems = patchesIn(readYaml(file)).flatMap(ignoredParts)
      ignored.push(...problems.map((problem) => ({ problem, file: problem.row, canFix: false })))
    } catch (error) {
      if (!(error instanceof UsageError)) throw error
      errors.push(error.message)
    }
  }
  return { errors, ignored }
}
