import { resolveSettings } from '../config/settings.ts'
import { serve, type ToolSettings } from '../mcp/server.ts'
import { SUCCESS } from './exit-status.ts'
import { originOf, printNotices, type SharedFlags } from './origin.ts'
import type { Terminal } from './terminal.ts'

/** MCP clients give up on a call after 60 s by default, and a partial result is better than none. */
const VERIFY_TIMEOUT_MS = 50_000

/** Serves MCP. The settings are read anew for each call, so that an edited file or a rotated key needs no restart. */
export async function mcp(flags: SharedFlags & { readonly structured?: boolean }, terminal: Terminal): Promise<number> {
  const { env, stdin, stdout } = terminal.process
  const settings: ToolSettings = {
    alwaysStructured: flags.structured === true,
    forSearch: async () => resolveSettings(await originOf(flags, env), { by: 'order' }),
    forPages: async () => resolveSettings(await originOf(flags, env, VERIFY_TIMEOUT_MS), { by: 'none' }),
  }
  printNotices((await settings.forSearch()).notices, terminal)
  // Without its client there is nobody to serve.
  stdout.on('error', () => process.exit())
  serve(settings, stdin, stdout)
  return SUCCESS
}
