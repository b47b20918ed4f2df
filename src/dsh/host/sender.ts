// How a message of ours names its sender, in each version of dsh's log. It runs in the browser too.
import { PACKAGE_NAME } from '../../package.ts'
import type { Message } from './types.ts'

/** From this version of the log, a plugin's message names the plugin in its `kind`. Before it, that breaks the log. */
const FIRST_LOG_WITH_PLUGIN_KINDS = 4

export function senderIn(logVersion: number = 0): Message['source'] {
  const namesPlugin = logVersion >= FIRST_LOG_WITH_PLUGIN_KINDS
  return namesPlugin ? { kind: `plugin:${PACKAGE_NAME}` } : { kind: 'plugin', plugin: PACKAGE_NAME }
}

export function isOurs(source: Message['source']): boolean {
  return source.plugin === PACKAGE_NAME || source.kind === `plugin:${PACKAGE_NAME}`
}
