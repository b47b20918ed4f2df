import { escapeMarkup } from '../../text/escape.ts'
import type { Support } from '../../types/claim.ts'
import type { Status } from '../../types/status.ts'
import type { Warning } from '../../types/warning.ts'

export type Style = 'bold' | 'gray' | 'green' | 'cyan' | 'yellow' | 'magenta' | 'red'

/** Colours a text, or leaves it plain where the output is no terminal. */
export type Paint = (style: Style, text: string) => string

export const VERDICT_COLOURS: Readonly<Record<Status | Support, Style>> = {
  verified: 'green',
  live: 'cyan',
  unchecked: 'gray',
  blocked: 'yellow',
  unreachable: 'yellow',
  mismatch: 'magenta',
  dead: 'red',
  refused: 'red',
  supported: 'green',
  unclear: 'yellow',
  unsupported: 'magenta',
  conflict: 'red',
}

export function warningLine({ code, message }: Warning, paint: Paint): string {
  return `${paint('yellow', `Warning (${code}):`)} ${escapeMarkup(message)}`
}
