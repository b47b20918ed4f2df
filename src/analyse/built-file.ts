import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { PACKAGE_NAME } from '../package.ts'

/** The path of a file in lib/. It is the same from a bundled chunk as from src/. */
export function builtFile(name: string): string {
  const manifest = createRequire(import.meta.url).resolve(`${PACKAGE_NAME}/package.json`)
  return join(dirname(manifest), 'lib', name)
}
