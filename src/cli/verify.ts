import { resolveSettings } from '../config/settings.ts'
import { isBadLink, problemsOf, readAnyPage } from '../render/findings.ts'
import { verifyOutput } from '../render/terminal/verify.ts'
import type { Settings } from '../search/types.ts'
import { Service } from '../service.ts'
import { oneLine } from '../text/sanitize.ts'
import type { CheckedDocument } from '../types/document.ts'
import type { Progress } from '../types/progress.ts'
import type { Warning } from '../types/warning.ts'
import { FAILURE, SUCCESS, USAGE } from './exit-status.ts'
import { type NamedDocument, readInputs } from './inputs.ts'
import { originOf, printNotices, type SharedFlags } from './origin.ts'
import { prepareReportFile, refuseOtherKindOfFile, writeReportFile } from './report-file.ts'
import type { Terminal } from './terminal.ts'

export interface VerifyFlags extends SharedFlags {
  readonly strict?: boolean
  readonly html?: string
  readonly exclude?: string[]
  readonly archive?: boolean
}

/** Gives each document a callback of its own, and reports their sum. */
function summedProgress(onProgress: (progress: Progress) => void): () => (progress: Progress) => void {
  const sum = { done: 0, total: 0 }
  return () => {
    let last = { done: 0, total: 0 }
    return ({ stage, done = last.done, total = last.total }) => {
      sum.done += done - last.done
      sum.total += total - last.total
      last = { done, total }
      onProgress({ stage, ...sum })
    }
  }
}

/** Checks all documents at once through one service, so that they share the request for a page. */
function checkAll(
  documents: readonly NamedDocument[],
  settings: Settings,
  { exclude, archive }: VerifyFlags,
  terminal: Terminal,
): Promise<CheckedDocument[]> {
  const service = new Service()
  return terminal.withProgress((onProgress) => {
    const progressOfOne = onProgress && summedProgress(onProgress)
    const checks = documents.map(async (document) => {
      const options = { file: document.file, exclude, archive, onProgress: progressOfOne?.() }
      const checked = await service.verifyCitations(document.cited, settings, options)
      return { ...document, ...checked, warnings: [...document.warnings, ...checked.warnings] }
    })
    return Promise.all(checks)
  })
}

/** Each document's warnings, with its file. The message names the file only where there are several. */
function warningsOf(documents: readonly CheckedDocument[]): Warning[] {
  return documents.flatMap(({ file, warnings }) => {
    if (file === undefined) return warnings
    const prefix = documents.length > 1 ? `${oneLine(file)}: ` : ''
    return warnings.map(({ code, message, values }) => ({
      code,
      message: prefix + message,
      values: { ...values, file },
    }))
  })
}

function fails(documents: readonly CheckedDocument[], strict: boolean): boolean {
  const sources = documents.flatMap((document) => document.sources)
  if (!strict) return sources.some(({ status }) => isBadLink(status))
  const hasLinkless = documents.some(({ cited }) => cited.withoutLinks.length + cited.withoutEntries.length > 0)
  return hasLinkless || !readAnyPage(sources) || problemsOf(sources).length > 0
}

export async function verify(paths: readonly string[], flags: VerifyFlags, terminal: Terminal): Promise<number> {
  const { html: reportFile } = flags
  const settings = await resolveSettings(originOf(flags, terminal.process.env), { by: 'none' })
  printNotices(settings.notices, terminal)
  if (reportFile) refuseOtherKindOfFile(reportFile)

  const inputs = await readInputs(paths, terminal)
  for (const { message } of inputs.failures) terminal.printError(message)
  if (inputs.documents.length === 0 && inputs.failures.length > 0) return USAGE
  if (reportFile) prepareReportFile(reportFile, inputs.identities)

  const documents = await checkAll(inputs.documents, settings, flags, terminal)
  const sources = documents.flatMap((document) => document.sources)
  const inputWarnings = [...inputs.failures, ...inputs.skipped]
  const warnings = [...inputWarnings, ...warningsOf(documents)]
  if (flags.json) terminal.printJson({ sources, warnings })
  else terminal.print(verifyOutput(documents, warnings, terminal.paint))
  const hasLinks = documents.some(({ cited }) => cited.citations.length > 0)
  if (flags.json && !hasLinks) terminal.printError('The input has no links.')

  if (reportFile) {
    const { htmlReport } = await import('../render/html/report.ts')
    writeReportFile(reportFile, htmlReport(documents, inputWarnings, new Date()))
    terminal.printError(`Wrote the report to ${oneLine(reportFile)}.`)
  }
  if (inputs.failures.length > 0) return USAGE
  return fails(documents, flags.strict === true) ? FAILURE : SUCCESS
}
