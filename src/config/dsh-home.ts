import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** As dsh finds it. */
export function dshHome(env: NodeJS.ProcessEnv): string {
  const given = env.DSH_HOME
  return given?.trim() ? resolve(given.replace(/^~(?=$|[\\/])/, homedir)) : join(homedir(), '.dsh')
}
