import { pitfallsIn } from '../config/pitfalls.ts'
import { resolveSettings } from '../config/settings.ts'
import { engineTestLine } from '../render/terminal/engine-test.ts'
import { Service } from '../service.ts'
import { detect, withAnySpec } from './detect.ts'
import { FAILURE, SUCCESS } from './exit-status.ts'
import { originOf, selectionOf, type SharedFlags } from './origin.ts'
import type { Terminal } from './terminal.ts'

export interface CheckFlags extends SharedFlags {
  readonly engine?: string
  readonly detect?: boolean
}

export async function check(flags: CheckFlags, terminal: Terminal): Promise<number> {
  const origin = await originOf(flags, terminal.process.env)
  const settings = await resolveSettings(flags.detect ? withAnySpec(origin) : origin, selectionOf(flags.engine))
  const isProfile = 'patches' in origin
  const pitfalls = isProfile ? pitfallsIn(origin, settings.engines, terminal.process.env) : []
  const warnings = [...pitfalls, ...settings.notices]
  if (!flags.json) {
    for (const { message } of warnings) terminal.print(`${terminal.paint('yellow', 'WARN')}  ${message}`)
  }
  if (flags.detect) return detect(settings, warnings, flags.json === true, terminal)

  const service = new Service()
  const checks = await terminal.withProgress((onProgress) =>
    Promise.all(settings.engines.map((engine) => service.checkEngine(settings, engine, { onProgress }))),
  )
  const pass = checks.every((each) => each.pass)
  if (flags.json) terminal.printJson({ pass, checks, warnings })
  else for (const each of checks) terminal.print(engineTestLine(each, terminal.paint))
  return pass ? SUCCESS : FAILURE
}
