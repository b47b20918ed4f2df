// The file of `--baseline`: sorted JSON with one finding on each line, so that a diff shows what was accepted.
import { existsSync, statSync } from 'node:fs'
import { dirname, relative, resolve, sep } from 'node:path'
import { z } from 'zod'
import { type BaselineEntry, baselineOf, withBaseline } from '../check/baseline.ts'
import { readText } from '../config/yaml-file.ts'
import { parseJson } from '../text/json.ts'
import { oneLine } from '../text/sanitize.ts'
import type { Check } from '../types/check.ts'
import { UsageError } from '../types/errors.ts'
import { writeOutputFile } from './output-file.ts'

const FORMAT_VERSION = 1
const STANDARD_INPUT = '-'

const Entry = z.object({
  file: z.string().trim(),
  finding: z.string().trim().toLowerCase(),
  url: z.string().optional(),
  text: z.string().optional(),
})
const Content = z.object({ version: z.number(), findings: z.array(z.unknown()) })

type FileEntry = BaselineEntry & { readonly file: string }

function entriesIn(path: string): FileEntry[] {
  const name = oneLine(path)
  const content = Content.safeParse(parseJson(readText(path).trim())).data
  if (!content) throw new UsageError(`${name} is no baseline: it must be valid JSON with "version" and "findings".`)
  if (content.version !== FORMAT_VERSION) {
    throw new UsageError(`${name} is a baseline of version ${content.version}. This program reads version 1.`)
  }
  return content.findings.map((finding, index) => {
    const entry = Entry.safeParse(finding).data
    if (!entry) throw new UsageError(`${name}: finding ${index + 1} must have "file" and "finding", and only texts.`)
    return entry
  })
}

function lineOf({ file, finding, url, text }: FileEntry): string {
  return `    ${JSON.stringify({ file, finding, url, text })}`
}

export class BaselineFile {
  readonly path: string
  #entries: readonly FileEntry[]

  /** Throws a `UsageError` for a file that is no baseline, which an update must not overwrite either. */
  constructor(path: string, willUpdate: boolean) {
    this.path = path
    if (!existsSync(path) && !willUpdate) {
      throw new UsageError(`There is no baseline ${oneLine(path)}. Add --update-baseline to write it.`)
    }
    const isNew = willUpdate && !statSync(path, { throwIfNoEntry: false })?.size
    this.#entries = isNew ? [] : entriesIn(path)
  }

  apply(check: Check): Check {
    const name = this.#nameOf(check)
    const entries = this.#entries.filter(({ file }) => file === name)
    return withBaseline(check, entries)
  }

  /** Takes today's findings for the files that were checked. Those of other files stay, while the file exists. */
  update(checks: readonly Check[]): void {
    const checked = new Set(checks.map((check) => this.#nameOf(check)))
    const exists = (file: string): boolean => file === STANDARD_INPUT || existsSync(resolve(dirname(this.path), file))
    const kept = this.#entries.filter(({ file }) => !checked.has(file) && exists(file))
    const found = checks.flatMap((check) => baselineOf(check).map((entry) => ({ file: this.#nameOf(check), ...entry })))
    this.#entries = [...kept, ...found]
  }

  /** Gives the number of findings. */
  save(): number {
    const lines = this.#entries.map(lineOf).sort()
    const findings = lines.length > 0 ? `[\n${lines.join(',\n')}\n  ]` : '[]'
    writeOutputFile(this.path, `{\n  "version": ${FORMAT_VERSION},\n  "findings": ${findings}\n}\n`)
    return lines.length
  }

  /** From the baseline's folder and with forward slashes, so that it is the same on each machine and from each folder. */
  #nameOf({ file }: Check): string {
    return file === undefined ? STANDARD_INPUT : relative(dirname(this.path), file).replaceAll(sep, '/')
  }
}
