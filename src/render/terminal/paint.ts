import { labelOf } from '../../messages/labels.ts'
import { escapeMarkup } from '../../text/escape.ts'
import type { Grade, Severity } from '../../types/finding.ts'
import type { Warning } from '../../types/warning.ts'

export type Style = 'bold' | 'gray' | 'green' | 'cyan' | 'yellow' | 'magenta' | 'red'

/** Colours a text, or leaves it plain where the output is no terminal. */
export type Paint = (style: Style, text: string) => string

const COLOURS: Readonly<Record<Severity, Style>> = {
  good: 'green',
  plain: 'cyan',
  unchecked: 'gray',
  unclear: 'yellow',
  unread: 'yellow',
  warning: 'magenta',
  error: 'red',
}

/** A finding's label in its colour. */
export function painted({ finding, severity }: Grade, paint: Paint): string {
  return paint(COLOURS[severity], labelOf(finding))
}

export function warningLine({ code, message }: Warning, paint: Paint): string {
  return `${paint('yellow', `Warning (${code}):`)} ${escapeMarkup(message)}`
}
