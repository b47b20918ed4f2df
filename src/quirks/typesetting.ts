// What sites call the ways in which they set text, in class names. Each row has an example that a test runs.
import { word } from './markup.ts'

/**
 * - `struck`: crossed out, as an old price is.
 * - `drawn`: for the eye alone. A copy for screen readers may stand beside it.
 * - `spoken`: for screen readers alone.
 * - `hidden`: for nobody, as a key to sort by is.
 * - `formula`: the drawing of a formula that the page also has in MathML.
 * - `box`: stands apart from its neighbours, with no space in the text.
 * - `run`: a stretch of running text, which may begin in the middle of a figure.
 */
export type Setting =
  'struck' | 'drawn' | 'spoken' | 'hidden' | 'formula' | 'raised' | 'lowered' | 'cents' | 'box' | 'run'

interface SettingName {
  readonly setting: Setting
  /** Tested on one name, in lower case with single hyphens. */
  readonly pattern: RegExp
  readonly example: string
}

const OLD = 'old|was|original|previous|former|before|crossed(?:-out)?|strike|striked|struck|compare(?:-at)?'

/** The first row that matches decides. */
export const SETTING_NAMES: readonly SettingName[] = [
  { setting: 'struck', pattern: new RegExp(`(?:^|-)(?!strike-price)(?:${OLD})-?price$`), example: 'old-price' },
  { setting: 'struck', pattern: new RegExp(`price-?(?:${OLD})$|(?:^|-)compare-at$`), example: 'price--compare' },
  {
    setting: 'struck',
    pattern: /(?:^|-)(?:line-through|strike-?(?:through|out)|text-strike|crossed-out)$|^(?:strike|struck)$/,
    example: 'line-through',
  },
  { setting: 'formula', pattern: /^katex-html$/, example: 'katex-html' },
  { setting: 'drawn', pattern: /^math-jax-preview$/, example: 'MathJax_Preview' },
  {
    setting: 'spoken',
    pattern: word('sr-only|visually-?hidden|screen-?reader|off-?screen|assistive|mathml|show-for-sr'),
    example: 'a-offscreen',
  },
  { setting: 'hidden', pattern: /^(?:sort-?key|hidden|d-none)$/, example: 'sortkey' },
  {
    setting: 'cents',
    pattern: /(?:^|-)(?:cents?|decimals?|pence)$|(?:price|amount)-(?:fraction|mantissa)|^fraction$/,
    example: 'a-price-fraction',
  },
  {
    setting: 'raised',
    pattern: word('sup|superscript|(?:footnote|fn|note)-?(?:ref|reference|mark)'),
    example: 'footnote-ref',
  },
  { setting: 'lowered', pattern: word('subscript'), example: 'subscript' },
  { setting: 'run', pattern: /^[a-z]-?$|(?:^|-)(?:text-run|digit|highlight|mso)(?:-|$)/, example: 'NormalTextRun' },
  { setting: 'box', pattern: word('badge|pill|chip|tag|label|count|cell|col|stat|score|rating|num'), example: 'badge' },
]
