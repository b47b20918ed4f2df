import { resolveSettings } from '../config/settings.ts'
import { searchOutput } from '../render/terminal/search.ts'
import { Service } from '../service.ts'
import { SUCCESS } from './exit-status.ts'
import { originOf, selectionOf, type SharedFlags, withJudge } from './origin.ts'
import type { Terminal } from './terminal.ts'

export interface SearchFlags extends SharedFlags {
  readonly freshness?: string
  readonly maxSources?: number
  readonly engine?: string
  readonly includeDomain?: readonly string[]
  readonly excludeDomain?: readonly string[]
}

export async function search(query: string, flags: SearchFlags, terminal: Terminal): Promise<number> {
  const origin = await originOf(flags, terminal.process.env)
  // By default a search waits for no second model. Whoever names one for a single search wants it to be asked.
  const asked = flags.judge ? await withJudge(origin, flags.judge, 'model') : origin
  const settings = await resolveSettings(asked, selectionOf(flags.engine))
  const request = {
    query,
    freshness: flags.freshness,
    maxSources: flags.maxSources,
    includeDomains: flags.includeDomain,
    excludeDomains: flags.excludeDomain,
  }
  const { report } = await terminal.withProgress((onProgress) =>
    new Service().search(request, settings, { onProgress }),
  )
  if (flags.json) terminal.printJson(report)
  else terminal.print(searchOutput(report, terminal.paint))
  return SUCCESS
}
