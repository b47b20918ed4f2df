// How an element sets its text, as far as its tag, its own style and its class names tell.
import { DESCRIPTIVE_NAME } from '../../../quirks/markup.ts'
import { type Setting, SETTING_NAMES } from '../../../quirks/typesetting.ts'
import { type Attributes, byNames, hyphenated } from './elements.ts'

const BY_TAG: ReadonlyMap<string, Setting> = new Map([
  ['del', 'struck'],
  ['s', 'struck'],
  ['strike', 'struck'],
  ['sup', 'raised'],
  ['sub', 'lowered'],
  ['mfrac', 'box'],
  ['mtd', 'box'],
  ['mjx-assistive-mml', 'spoken'],
])
const STRUCK_STYLE = /text-decoration(?:-line)?\s*:[^;]{0,80}line-through/i
/** The first row that matches decides. */
const BY_STYLE: readonly (readonly [RegExp, Setting])[] = [
  [/display\s*:\s*none|visibility\s*:\s*hidden/i, 'hidden'],
  [/vertical-align\s*:\s*super/i, 'raised'],
  [/vertical-align\s*:\s*sub/i, 'lowered'],
  // Less than half an em is the gap between groups of thousands.
  [/(?:margin|padding)-(?:left|right)\s*:\s*0?\.[0-4]\d*em/i, 'run'],
  [
    /display\s*:\s*(?:inline-|block|flex|table)|(?:margin|padding)(?:-left|-right)?\s*:\s*[1-9]|float\s*:\s*[lr]/i,
    'box',
  ],
]
/** As in `d-none d-md-block` and `hidden md:inline`. */
const SHOWN_AT_SOME_WIDTH = /\b(?:sm|md|lg|xl)[-:](?:inline|block|flex|table|grid)/
const MAX_STYLE_CHARS = 1000
/** These change only the look of running text. */
const RUN_TAGS: ReadonlySet<string> = new Set(['b', 'strong', 'i', 'em', 'u', 'font', 'mark', 'wbr'])
/** What a MathML element does to its second and third child. */
const SCRIPTS: ReadonlyMap<string, readonly Setting[]> = new Map([
  ['msup', ['raised']],
  ['msub', ['lowered']],
  ['msubsup', ['lowered', 'raised']],
  ['mroot', ['raised']],
])

const namedSetting = byNames((name): Setting | undefined => {
  const words = hyphenated(name).replace(/-+/g, '-')
  return DESCRIPTIVE_NAME.test(words) ? undefined : SETTING_NAMES.find(({ pattern }) => pattern.test(words))?.setting
})

export function settingOf(tag: string, attributes: Attributes): Setting | undefined {
  if (tag === 'html' || tag === 'body') return undefined
  if (tag === 'script') return attributes.type?.startsWith('math/tex') ? 'spoken' : undefined
  const style = attributes.style?.slice(0, MAX_STYLE_CHARS)
  const named = namedSetting(attributes.class)
  if (named === 'struck' || attributes['data-a-strike'] === 'true' || (style && STRUCK_STYLE.test(style)))
    return 'struck'
  const byTag = BY_TAG.get(tag)
  if (byTag) return named === 'cents' && byTag !== 'struck' ? named : byTag
  if (named === 'hidden' && SHOWN_AT_SOME_WIDTH.test(attributes.class ?? '')) return 'box'
  if (named && named !== 'box' && named !== 'run') return named
  if ('hidden' in attributes) return 'hidden'
  if (attributes['aria-hidden'] === 'true') return 'drawn'
  const styled = style ? BY_STYLE.find(([pattern]) => pattern.test(style))?.[1] : undefined
  // Word processors export each change of font or language as a span.
  const isRun = RUN_TAGS.has(tag) || style !== undefined || 'lang' in attributes || 'leaf' in attributes
  return styled ?? named ?? (isRun ? 'run' : undefined)
}

/** The setting that a formula gives to its child at `position`, from 0. */
export function scriptSetting(parentTag: string, position: number): Setting | undefined {
  return SCRIPTS.get(parentTag)?.[position - 1]
}
