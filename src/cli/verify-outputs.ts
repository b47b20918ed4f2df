// What `verify` writes besides its output: the HTML report, the Word document with comments, and the baseline.
import { counted, oneLine } from '../text/sanitize.ts'
import type { Check } from '../types/check.ts'
import { UsageError } from '../types/errors.ts'
import type { BaselineFile } from './baseline-file.ts'
import type { Inputs } from './inputs.ts'
import { prepareOutputFile, refuseOtherKindOfFile, writeOutputFile } from './output-file.ts'
import type { Terminal } from './terminal.ts'

export interface OutputFlags {
  readonly html?: string
  readonly docx?: string
  readonly baseline?: string
  readonly updateBaseline?: boolean
}

/** The files that this call is to write. */
export function outputsOf({ html, docx, baseline, updateBaseline }: OutputFlags): string[] {
  return [html, docx, updateBaseline ? baseline : undefined].filter((file) => file !== undefined)
}

/** Refuses a wrong call before any input is read. Gives the baseline, if there is one. */
export async function checkOutputFlags(
  flags: OutputFlags,
  paths: readonly string[],
): Promise<BaselineFile | undefined> {
  const { html, docx, baseline, updateBaseline = false } = flags
  if (updateBaseline && !baseline) throw new UsageError('--update-baseline needs --baseline FILE, which it writes.')
  if (new Set(outputsOf(flags)).size < outputsOf(flags).length)
    throw new UsageError('Give each output a file of its own.')
  if (html) refuseOtherKindOfFile('--html', html)
  if (docx) refuseOtherKindOfFile('--docx', docx)
  if (docx && paths.length === 0) {
    throw new UsageError('--docx names the copy. Name the document too, as in: verify draft.docx --docx commented.docx')
  }
  return baseline ? new (await import('./baseline-file.ts')).BaselineFile(baseline, updateBaseline) : undefined
}

/** Refuses outputs that do not fit the inputs, before any page is opened. */
export function prepareOutputs({ html, docx, baseline, updateBaseline }: OutputFlags, inputs: Inputs): void {
  const [first, ...others] = inputs.documents
  if (docx && (first?.document.format !== 'docx' || others.length > 0)) {
    throw new UsageError('--docx writes a copy of one Word document. For other input, or several files, use --html.')
  }
  if (html) prepareOutputFile('--html', html, inputs.identities)
  if (docx) prepareOutputFile('--docx', docx, inputs.identities)
  if (baseline && updateBaseline) prepareOutputFile('--update-baseline', baseline, inputs.identities)
}

export async function writeOutputs(
  { html, docx }: OutputFlags,
  inputs: Inputs,
  checks: readonly Check[],
  terminal: Terminal,
): Promise<void> {
  const now = new Date()
  if (html) {
    const { htmlReport } = await import('../render/html/report.ts')
    writeOutputFile(html, await htmlReport(checks, [...inputs.failures, ...inputs.skipped], now))
    terminal.printError(`Wrote the report to ${oneLine(html)}.`)
  }
  const [bytes, check] = [inputs.documents[0]?.wordFile, checks[0]]
  if (docx && bytes && check) {
    const { commentedCopy } = await import('../render/docx/comments.ts')
    const { copy, count } = await commentedCopy(bytes, check, now)
    writeOutputFile(docx, copy)
    terminal.printError(`Wrote a copy with ${counted(count, 'new comment')} to ${oneLine(docx)}.`)
  }
}
