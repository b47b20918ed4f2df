import { type Marker, matchAt } from './tokens.ts'

const NUMBERS = String.raw`\d{1,5}(?:\s?(?:[,，、;；]|\\?[-–—~])\s?\d{1,5}){0,30}`
/** Words that tools put before a source's number, as in `[cite:4]`. */
const NUMBER_NAMES = 'cite|citation|web|page|source|ref|reference|来源|引用|文献|资料'
const NAMED_NUMBERS = String.raw`(?:${NUMBER_NAMES})\s?(?:[:：]|\\?_)?\s?(${NUMBERS})`
/** `[1-40]` is more likely a range of values than forty sources. */
const MAX_RANGE = 20
const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹'

export interface MarkerSyntax {
  /** Its first group holds the numbers or the label. */
  readonly pattern: RegExp
  /** `numbers` are expanded, a `footnote` has a label, and a `token` of a chat tool points to no entry. */
  readonly holds: 'numbers' | 'footnote' | 'token'
  readonly doubtful?: boolean
  readonly example: string
}

function sticky(source: string): RegExp {
  return new RegExp(source, 'iy')
}

/** The first row that matches wins. */
export const MARKER_SYNTAXES: readonly MarkerSyntax[] = [
  { holds: 'footnote', pattern: /\\?\[\^([^\s[\]^]{1,60}?)\^?\\?\]/y, example: '[^1^]' },
  { holds: 'numbers', pattern: sticky(String.raw`\[\\?\[(${NUMBERS})\\?\]\]`), example: '[[1]]' },
  { holds: 'numbers', pattern: sticky(String.raw`\\?\[ ?(${NUMBERS}) ?\\?\]`), doubtful: true, example: '\\[1\\]' },
  { holds: 'numbers', pattern: sticky(String.raw`(?:\\?\[|【)${NAMED_NUMBERS}(?:\\?\]|】)`), example: '[cite: 1]' },
  { holds: 'numbers', pattern: sticky(`[【［〔](${NUMBERS})[】］〕]`), doubtful: true, example: '【1】' },
  { holds: 'numbers', pattern: sticky(String.raw`\^\[?(${NUMBERS})\]?\^`), example: '^[1]^' },
  { holds: 'numbers', pattern: sticky(`<sup>(${NUMBERS})</sup>`), doubtful: true, example: '<sup>1</sup>' },
  { holds: 'numbers', pattern: /([⁰¹²³⁴-⁹]{1,3}(?:[,˒][⁰¹²³⁴-⁹]{1,3}){0,10})/y, doubtful: true, example: '¹' },
  { holds: 'token', pattern: /[【[](\d{1,20}(?::\d{1,4})?†)[^【】[\]\n/]{0,200}[】\]]/y, example: '【3†L10-L14】' },
  {
    holds: 'token',
    pattern: /\ue200(?:file)?cite\ue202(\w{1,40})[\w\ue202-]{0,1000}\ue201/y,
    example: '\ue200cite\ue202turn3search1\ue201',
  },
  // The same, after an editor has dropped the private-use characters.
  { holds: 'token', pattern: /cite((?:turn\d{1,4}[a-z]{3,10}\d{1,4}){1,30})/y, example: 'citeturn3search1' },
  {
    holds: 'token',
    pattern: /:contentReference\[(oaicite:\d{1,4})\](?:\{index=\d{1,4}\})?/y,
    example: ':contentReference[oaicite:0]{index=0}',
  },
]

/** Most brackets are no marker, and one pattern says so sooner than twelve. */
const ANY_MARKER = sticky(MARKER_SYNTAXES.map(({ pattern }) => pattern.source).join('|'))

function expandRange(part: string): string[] {
  const [first = 0, last = first] = (part.match(/\d+/g) ?? []).map(Number)
  if (last < first || last - first > MAX_RANGE) return []
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index))
}

/** The labels that "1, 3-5" names. */
export function numbersIn(written: string): string[] {
  const digits = written.replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(SUPERSCRIPT_DIGITS.indexOf(digit)))
  return [...new Set(digits.split(/[,，、;；˒]/).flatMap(expandRange))]
}

/** A label as definitions and their uses are compared: letter case and spacing do not count. */
export function labelKey(label: string): string {
  return label.trim().replace(/\s+/g, ' ').toLowerCase()
}

/** The marker that begins at `start`. Whether a doubtful one is a citation is settled when the entries are known. */
export function markerAt(text: string, start: number): Marker | undefined {
  if (!matchAt(ANY_MARKER, text, start)) return undefined
  for (const { pattern, holds, doubtful } of MARKER_SYNTAXES) {
    const [whole, inner = ''] = matchAt(pattern, text, start) ?? []
    if (!whole) continue
    const label = holds === 'footnote' ? `^${labelKey(inner.replaceAll('\\', ''))}` : inner
    const labels = holds === 'numbers' ? numbersIn(inner) : [label]
    if (labels.length === 0) return undefined
    return { kind: 'marker', start, end: start + whole.length, labels, doubtful }
  }
  return undefined
}
