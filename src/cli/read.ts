import { resolveSettings } from '../config/settings.ts'
import { readingOutput } from '../render/terminal/reading.ts'
import { Service } from '../service.ts'
import type { ReadOptions } from '../types/reading.ts'
import { FAILURE, SUCCESS } from './exit-status.ts'
import { originOf, printNotices, type SharedFlags } from './origin.ts'
import type { Terminal } from './terminal.ts'

export async function read(url: string, flags: SharedFlags & ReadOptions, terminal: Terminal): Promise<number> {
  const settings = await resolveSettings(await originOf(flags, terminal.process.env), { by: 'none' })
  printNotices(settings.notices, terminal)
  const { query, offset, maxChars } = flags
  const reading = await new Service().readPage(url, settings, { query, offset, maxChars })
  if (flags.json) terminal.printJson(reading)
  else terminal.print(readingOutput(reading, terminal.paint))
  return reading.totalChars > 0 ? SUCCESS : FAILURE
}
