/* oxlint-disable no-control-regex -- removing control characters is this file's job */
const LINE_BREAKS = /\r\n?|[\v\f\u0085\u2028\u2029]/g
const TERMINAL_SEQUENCES = /\u001b\[[0-9;?]{0,32}[a-zA-Z]/g
/** Controls, direction overrides, and the invisible characters that can hide an instruction. Joiners stay. */
const INVISIBLE =
  /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu

let graphemes: Intl.Segmenter | undefined

/** Line breaks of any kind stay as they are. */
export function stripInvisible(text: string): string {
  return text.toWellFormed().replace(TERMINAL_SEQUENCES, '').replace(INVISIBLE, '')
}

/** Outside text with only visible characters, tabs and `\n` left in it. */
export function stripControls(text: string): string {
  return stripInvisible(text.replace(LINE_BREAKS, '\n'))
}

export function oneLine(text: string): string {
  return stripControls(text).replace(/\s+/g, ' ').trim()
}

/** At most `max` UTF-16 units, the closing `…` included. Never cuts inside a character as a reader sees it. */
export function cut(text: string, max: number): string {
  if (text.length <= max) return text
  graphemes ??= new Intl.Segmenter()
  const end = graphemes.segment(text.slice(0, max + 2)).containing(max - 1)?.index ?? 0
  return `${text.slice(0, end).trimEnd()}…`
}

/** One bounded line, or nothing where the text is absent or blank. */
export function phrase(text: string | undefined, max: number): string | undefined {
  return cut(oneLine(text ?? ''), max) || undefined
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`
}

export function seconds(ms: number): string {
  return `${Number((ms / 1000).toFixed(1))} s`
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
