import { jsonOf } from '../check/json.ts'
import { fails } from '../check/problems.ts'
import { grandTotals, grandUsage } from '../check/totals.ts'
import { resolveSettings } from '../config/settings.ts'
import { verifyOutput } from '../render/terminal/verify.ts'
import type { Settings } from '../search/types.ts'
import { Service } from '../service.ts'
import { counted, oneLine } from '../text/sanitize.ts'
import type { Check } from '../types/check.ts'
import type { Progress, Stage } from '../types/progress.ts'
import type { Warning } from '../types/warning.ts'
import { FAILURE, INTERRUPTED, SUCCESS, USAGE } from './exit-status.ts'
import { type NamedDocument, readInputs } from './inputs.ts'
import { originOf, printNotices, type SharedFlags } from './origin.ts'
import type { Terminal } from './terminal.ts'
import { checkOutputFlags, type OutputFlags, outputsOf, prepareOutputs, writeOutputs } from './verify-outputs.ts'

export interface VerifyFlags extends SharedFlags, OutputFlags {
  readonly strict?: boolean
  readonly exclude?: string[]
  readonly archive?: boolean
}

/** Gives each document a callback of its own, and reports their sum for each stage. */
function summedProgress(onProgress: (progress: Progress) => void): () => (progress: Progress) => void {
  const sums = new Map<Stage, { done: number; total: number }>()
  return () => {
    let last: Progress | undefined
    return (progress) => {
      const { stage, done = 0, total = 0 } = progress
      const before = last?.stage === stage ? last : undefined
      const sum = sums.get(stage) ?? { done: 0, total: 0 }
      sum.done += done - (before?.done ?? 0)
      sum.total += total - (before?.total ?? 0)
      sums.set(stage, sum)
      last = progress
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
  interrupt: AbortSignal,
): Promise<Check[]> {
  const service = new Service()
  return terminal.withProgress((onProgress) => {
    const progressOfOne = onProgress && summedProgress(onProgress)
    const checks = documents.map(({ document, file }) =>
      service.check(document, settings, { file, exclude, archive, interrupt, onProgress: progressOfOne?.() }),
    )
    return Promise.all(checks)
  })
}

/** Each document's warnings, with its file. The message names the file only where there are several. */
function warningsOf(checks: readonly Check[]): Warning[] {
  return checks.flatMap(({ file, warnings }) => {
    if (file === undefined) return warnings
    const prefix = checks.length > 1 ? `${oneLine(file)}: ` : ''
    return warnings.map(({ code, message, values }) => ({
      code,
      message: prefix + message,
      values: { ...values, file },
    }))
  })
}

function printAsJson(checks: readonly Check[], warnings: readonly Warning[], terminal: Terminal): void {
  const found = checks.map(jsonOf)
  terminal.printJson({
    sources: found.flatMap(({ sources }) => sources),
    sentences: found.flatMap(({ sentences }) => sentences),
    withoutSource: grandTotals(checks).withoutSource,
    accepted: grandTotals(checks).accepted || undefined,
    judge: grandUsage(checks),
    warnings,
  })
  if (checks.every(({ document }) => document.citations.length === 0)) terminal.printError('The input has no links.')
}

/** Whoever has set `text` or `off` has chosen to do without one. */
function lacksModel({ claims }: Settings): boolean {
  return claims.judge === 'auto' && !claims.endpoint
}

export async function verify(paths: readonly string[], flags: VerifyFlags, terminal: Terminal): Promise<number> {
  const settings = await resolveSettings(await originOf(flags, terminal.process.env), { by: 'none' })
  printNotices(settings.notices, terminal)
  const baseline = await checkOutputFlags(flags, paths)

  const inputs = await readInputs(paths, terminal)
  for (const { message } of inputs.failures) terminal.printError(message)
  if (inputs.documents.length === 0 && inputs.failures.length > 0) return USAGE
  prepareOutputs(flags, inputs)

  const interrupt = new AbortController()
  const found = await terminal.withCtrlC(interrupt, () =>
    checkAll(inputs.documents, settings, flags, terminal, interrupt.signal),
  )
  // The output of an update shows what it accepts, so the old baseline is applied to it.
  const checks = found.map((check) => baseline?.apply(check) ?? check)
  const warnings = [...inputs.failures, ...inputs.skipped, ...warningsOf(checks)]
  const offers = { offersModel: lacksModel(settings), offersComments: !flags.docx }
  if (flags.json) printAsJson(checks, warnings, terminal)
  else terminal.print(verifyOutput(checks, warnings, terminal.paint, offers))

  if (interrupt.signal.aborted) {
    for (const file of outputsOf(flags))
      terminal.printError(`The check was stopped, so ${oneLine(file)} was not written.`)
    return INTERRUPTED
  }
  const updated = flags.updateBaseline ? baseline : undefined
  if (updated) {
    updated.update(found)
    terminal.printError(`Wrote ${counted(updated.save(), 'finding')} to the baseline ${oneLine(updated.path)}.`)
  }
  await writeOutputs(flags, inputs, updated ? found.map((check) => updated.apply(check)) : checks, terminal)
  if (inputs.failures.length > 0) return USAGE
  return !updated && fails(checks, flags.strict === true) ? FAILURE : SUCCESS
}
