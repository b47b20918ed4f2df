// How a figure is set changes its value: 10⁶ is not 106. A reader marks what it knows of the setting in its text, and
// `typeset` turns those marks into plain characters.

/** The control characters that open and close a stretch of text. */
export const SETTINGS = {
  raised: ['\x01', '\x02'],
  lowered: ['\x03', '\x04'],
  /** What the markup calls the decimals of a price. */
  cents: ['\x05', '\x06'],
} as const
/** Between two boxes that stand side by side with no space in the text. */
export const BORDER = '\x07'
/** Between two elements that may be boxes, or the parts of one price. */
export const SEAM = '\x08'

const PLAIN = '0123456789-−–+()'
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺⁽⁾'
const LOWERED = '₀₁₂₃₄₅₆₇₈₉'

const MARKS = `${SETTINGS.raised[0]}-${SEAM}`
const ANY_MARK = new RegExp(`[${MARKS}]`)
const RUN_OF_MARKS = new RegExp(`[${MARKS}]+`, 'g')
const EDGE = `[${BORDER}${SEAM}]?`

/** A border at its start shows a link, which is a footnote and never cents. */
function centsIn([open, close]: readonly [string, string], content: string): string {
  return `${SEAM}?${open}${SEAM}?(${content})${close}`
}

function stretch([open, close]: readonly [string, string], content: string): string {
  return `${EDGE}${open}${EDGE}(${content})${close}`
}

const WHOLE = String.raw`\d{1,3}(?:[,.\s]?\d{3}){0,3}`
const PRICE = String.raw`(?:\p{Sc}|\b(?:USD|EUR|GBP|CHF))[\s${MARKS}]{0,4}${WHOLE}`
const TWO_DIGITS = String.raw`\s?[.,]?\d\d\s?`
/** Each has the cents as its first group, and takes in the decimal sign if there is one. */
const CENTS = [
  String.raw`(?<=\d)[.,]?\s?${centsIn(SETTINGS.cents, TWO_DIGITS)}`,
  String.raw`(?=[.,${MARKS}])(?<=${PRICE})[.,]?${centsIn(SETTINGS.raised, TWO_DIGITS)}(?!\s?[mb]illion)`,
  String.raw`(?<=\d)(?<![.,]\d\d?)[.,]?${centsIn(SETTINGS.raised, TWO_DIGITS)}(?=[\s${MARKS}]{0,3}[€元])`,
  String.raw`(?<=\d)${centsIn(SETTINGS.raised, String.raw`[.,]\d\d|\d\d ?[€元]`)}`,
  String.raw`(?=${SEAM})(?<=${PRICE})${SEAM}(\d\d)(?![\d%]|[.,]\d)`,
].map((pattern) => new RegExp(pattern, 'gu'))
const FRACTION = new RegExp(
  `${stretch(SETTINGS.raised, '\\d{1,3}')}[/⁄]${EDGE}${SETTINGS.lowered[0]}?(\\d{1,3})${SETTINGS.lowered[1]}?`,
  'g',
)
/** An exponent, or the numbers of footnotes. */
const RAISED_DIGITS = new RegExp(
  stretch(SETTINGS.raised, String.raw` ?[-−–+(]?${EDGE}\d{1,3}(?:[,.–-] ?${EDGE}\d{1,3}){0,9}[a-z)]? ?`),
  'g',
)
const LOWERED_DIGITS = new RegExp(`(?<=\\d)${stretch(SETTINGS.lowered, '\\d{1,3}')}`, 'g')
const CONTEXT_CHARS = 3

export function raised(text: string): string {
  return text.replace(/./g, (sign) => RAISED[PLAIN.indexOf(sign)] ?? sign)
}

/** The value of an exponent, raised or not. */
export function exponentOf(text: string): number {
  return Number(
    text
      .normalize('NFKC')
      .replace(/[−–]/, '-')
      .replace(/[^\d-]/g, ''),
  )
}

/** Whether the text on the two sides of some marks would read as another figure if nothing stood between. */
function needsSpace(before: string, marks: string, after: string): boolean {
  if (/\d$/.test(before) && /^\d/.test(after)) return true
  const isBorder = marks.includes(BORDER) || marks.includes(SEAM)
  if (!isBorder || !/^[-−+]?\p{Sc}?\d/u.test(after)) return false
  return /(?:[\d%]|[A-Za-z\d][A-Za-z])$/.test(before) || (marks.includes(BORDER) && /\d[.,]$/.test(before))
}

/** The text without its marks, and with each figure as a reader sees it. */
export function typeset(marked: string): string {
  if (!ANY_MARK.test(marked)) return marked
  const asDecimals = (_: string, cents: string): string => `.${cents.replace(/^\s?[.,]?/, '')}`
  return CENTS.reduce((text, pattern) => text.replace(pattern, asDecimals), marked)
    .replace(FRACTION, `${BORDER}$1/$2`)
    .replace(RAISED_DIGITS, (found: string, digits: string, at: number, text: string) => {
      // The mass of an isotope, as in ¹⁴C, is written in plain digits too.
      const opensWord = !text[at - 1]?.trim() && /^[A-Z][a-z]?\b/.test(text.slice(at + found.length).slice(0, 3))
      if (opensWord) return digits
      // A linked footnote after 10 is no exponent.
      const isFootnote = found.includes(BORDER) && /\b10$/.test(text.slice(Math.max(0, at - CONTEXT_CHARS), at))
      return isFootnote ? `[${digits}]` : raised(digits)
    })
    .replace(LOWERED_DIGITS, (_, digits: string) => digits.replace(/\d/g, (digit) => LOWERED.charAt(Number(digit))))
    .replace(RUN_OF_MARKS, (marks: string, at: number, text: string) => {
      const [before, end] = [text.slice(Math.max(0, at - CONTEXT_CHARS), at), at + marks.length]
      return needsSpace(before, marks, text.slice(end, end + CONTEXT_CHARS)) ? ' ' : ''
    })
}
