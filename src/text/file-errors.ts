// Why a file could not be read or written, in words.
import { UsageError } from '../types/errors.ts'
import { oneLine } from './sanitize.ts'

const READ_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}
const WRITE_ERRORS: Readonly<Record<string, string>> = {
  ...READ_ERRORS,
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder is a file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is too large',
  EROFS: 'the disk is read-only',
}

export function unreadable(name: string, error: unknown): UsageError {
  const { code = 'error' } = error as NodeJS.ErrnoException
  return new UsageError(`Cannot read ${oneLine(name)}: ${READ_ERRORS[code] ?? code}.`)
}

export function unwritable(name: string, error: unknown): UsageError {
  const { code = 'error' } = error as NodeJS.ErrnoException
  return new UsageError(`Cannot write ${oneLine(name)}: ${WRITE_ERRORS[code] ?? code}.`)
}
