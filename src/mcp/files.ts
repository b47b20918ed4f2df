// The files that `verify_citations` may read. An agent chooses the path, and a page may have told it which.
import { readFile, realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { DocumentInput } from '../analyse/documents.ts'
import { DOCUMENT_EXTENSIONS, extensionOf } from '../text/file-names.ts'
import { unreadable } from '../text/file-errors.ts'
import { oneLine } from '../text/sanitize.ts'
import { UsageError } from '../types/errors.ts'
import { MAX_DOCX_BYTES } from '../types/limits.ts'

/** The real path, or nothing where there is no such file. */
function realOf(path: string): Promise<string | undefined> {
  return realpath(path).catch(() => undefined)
}

/** The client's roots, or else the working folder. Desktop clients start a server in the root or the home folder. */
async function foldersOf(roots: readonly string[]): Promise<string[]> {
  const named = roots.filter((uri) => uri.startsWith('file:')).map((uri) => fileURLToPath(uri))
  if (named.length > 0) return named
  const working = await realpath('.')
  const isTooWide = working === dirname(working) || working === (await realOf(homedir()))
  return isTooWide ? [] : [working]
}

/** Whether a file lies in a folder, with no hidden name on the way. A path that leads out starts with a dot too. */
function isOpenlyIn(folder: string | undefined, file: string): boolean {
  const inside = folder && relative(folder, file)
  return Boolean(inside) && !isAbsolute(inside ?? '') && !inside?.split(sep).some((name) => name.startsWith('.'))
}

async function permittedFile(path: string, folders: readonly string[]): Promise<string | undefined> {
  const realFolders = await Promise.all(folders.map(realOf))
  for (const folder of folders) {
    const file = await realOf(resolve(folder, path))
    if (file && realFolders.some((each) => isOpenlyIn(each, file))) return file
  }
  return undefined
}

/** `roots` are the client's, as URIs. Rejects with a `UsageError`, which is the same for a missing and a forbidden file. */
export async function documentAt(typed: string, roots: readonly string[]): Promise<DocumentInput> {
  const path = typed.trim()
  const folders = await foldersOf(roots)
  if (folders.length === 0) throw new UsageError('This client names no project folder, so give text in place of path.')
  const file = await permittedFile(path, folders)
  if (!file) {
    throw new UsageError(`${oneLine(path)} is not a file in ${oneLine(folders.join(', '))}, or it is hidden.`)
  }
  if (!DOCUMENT_EXTENSIONS.includes(extensionOf(file))) {
    throw new UsageError(`path must be a document, with one of these endings: ${DOCUMENT_EXTENSIONS.join(', ')}.`)
  }
  const stats = await stat(file)
  if (!stats.isFile() || stats.size > MAX_DOCX_BYTES) throw new UsageError('path must be a file of at most 100 MiB.')
  const bytes = await readFile(file).catch((error: unknown) => Promise.reject(unreadable(path, error)))
  return { format: 'file', bytes, name: file }
}
