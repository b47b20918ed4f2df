import { stat } from 'node:fs/promises'
import { isAbsolute, join, sep } from 'node:path'
import { unreadable } from '../text/file-errors.ts'
import { DOCUMENT_EXTENSIONS } from '../text/file-names.ts'
import { oneLine } from '../text/sanitize.ts'
import { UsageError } from '../types/errors.ts'

/** Reports that cannot be read. They are found too, so that a folder's check can say that it left them out. */
export const UNREADABLE_EXTENSIONS = ['doc', 'rtf', 'odt']

const IN_FOLDER = `**/*.{${[...DOCUMENT_EXTENSIONS, ...UNREADABLE_EXTENSIONS].join(',')}}`
/** Installed packages, and the lock file that Word keeps beside an open document. Hidden files are left out too. */
const IGNORED = ['**/node_modules/**', '**/~$*']

export interface InputPath {
  readonly file: string
  readonly foundBy: 'name' | 'folder' | 'pattern'
}

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare

async function filesInFolder(folder: string): Promise<InputPath[]> {
  const { globby } = await import('globby')
  const options = { cwd: folder, ignore: IGNORED, caseSensitiveMatch: false }
  const tracked = await globby(IN_FOLDER, { ...options, gitignore: true })
  // Whoever names a folder that git ignores, such as `dist`, means its files.
  const files = tracked.length > 0 ? tracked : await globby(IN_FOLDER, options)
  if (files.length === 0) {
    throw new UsageError(`The folder ${oneLine(folder)} contains no Markdown, text, HTML, .docx, PDF or JSON file.`)
  }
  return files.toSorted(inNaturalOrder).map((file) => ({ file: join(folder, file), foundBy: 'folder' }))
}

async function filesMatching(pattern: string): Promise<InputPath[]> {
  const { globby } = await import('globby')
  const files = await globby(pattern, { ignore: IGNORED, absolute: isAbsolute(pattern), expandDirectories: false })
  if (files.length === 0) throw new UsageError(`No file matches ${oneLine(pattern)}.`)
  return files.toSorted(inNaturalOrder).map((file) => ({ file, foundBy: 'pattern' }))
}

/** The files that one argument stands for. A name that exists is never a pattern, even with brackets in it. */
export async function expandPath(path: string): Promise<InputPath[]> {
  let isFolder: boolean
  try {
    isFolder = (await stat(path)).isDirectory()
  } catch (error) {
    const pattern = path.replaceAll(sep, '/')
    const { isDynamicPattern } = await import('globby')
    if (isDynamicPattern(pattern)) return filesMatching(pattern)
    throw unreadable(path, error)
  }
  return isFolder ? filesInFolder(path) : [{ file: path, foundBy: 'name' }]
}
