// Which list of sources ends the section that a passage stands in.
import type { Range } from '../../types/range.ts'
import type { Passage } from './claims.ts'
import type { ParsedDocument } from './document.ts'
import { SOURCE_WORD } from './link-text.ts'
import { rewritten } from './lines.ts'
import { isCiting } from './tokens.ts'

const OPENS_WITH_SOURCE_WORD = new RegExp(String.raw`^[\W_]{0,4}${SOURCE_WORD}`, 'i')
const OPENING_CHARS = 30
/** As the level of the heading after a list: it ends every section, or only the innermost. */
const END_OF_DOCUMENT = 0
const INNERMOST = 6

/** What stands in a document, as far as it bears on the reach of a list. */
type Item = Range &
  (
    | { readonly kind: 'entry' | 'source-line' }
    | { readonly kind: 'heading'; readonly level: number }
    | { readonly kind: 'statement'; readonly passage: Passage }
  )

interface OpenList {
  readonly kind: Item['kind']
  readonly ranges: Range[]
  /** It reaches back to a heading of this level or a higher one. */
  readonly level: number
}

/** A line such as "Source: [link]", or one of links alone. */
function isSourceLine(text: string, passage: Passage): boolean {
  if (passage.isTableRow || !passage.tokens.some(isCiting)) return false
  const ownWords = rewritten(text, passage, passage.tokens, () => '')
  return !/\p{L}/u.test(ownWords) || OPENS_WITH_SOURCE_WORD.test(ownWords.slice(0, OPENING_CHARS))
}

function itemsOf(
  { text, entries }: ParsedDocument,
  passages: readonly Passage[],
  stating: ReadonlySet<Passage>,
): Item[] {
  const inProse = passages.flatMap((passage): Item[] => {
    const { start, end, block } = passage
    if (block.kind === 'heading') return [{ kind: 'heading', start, end, level: block.level ?? INNERMOST }]
    if (stating.has(passage)) return [{ kind: 'statement', start, end, passage }]
    return isSourceLine(text, passage) ? [{ kind: 'source-line', start, end }] : []
  })
  // The definition of a footnote or of a reference link belongs to its marker alone.
  const listed = entries
    .filter(({ isDefinition, links }) => !isDefinition && links.length > 0)
    .map(({ start, lines }): Item => ({ kind: 'entry', start, end: lines.at(-1)?.end ?? start }))
  return [...inProse, ...listed].sort((a, b) => a.start - b.start)
}

/** Goes through the document backwards, with the lists that reach as far as the current place. */
export function closingLists(
  document: ParsedDocument,
  passages: readonly Passage[],
  stating: ReadonlySet<Passage>,
): Map<Passage, readonly Range[]> {
  const lists = new Map<Passage, readonly Range[]>()
  const open: OpenList[] = []
  let nextLevel = END_OF_DOCUMENT
  let isStatementNext = false
  /** The list whose items are being passed. Headings may group them. */
  let current: OpenList | undefined
  for (const item of itemsOf(document, passages, stating).reverse()) {
    if (item.kind === 'statement') {
      lists.set(item.passage, open.at(-1)?.ranges ?? [])
      isStatementNext = true
      current = undefined
    } else if (item.kind === 'heading') {
      // A list's own heading, such as "Further sources", does not cut it off from the section above.
      while (!current && item.level <= (open.at(-1)?.level ?? END_OF_DOCUMENT)) open.pop()
      nextLevel = item.level
      isStatementNext = false
    } else if (current?.kind === item.kind) {
      current.ranges.push(item)
    } else {
      // A closing remark may follow a list. A line of sources with more text after it is only for what is above it.
      const endsSection = item.kind === 'entry' || !isStatementNext
      current = { kind: item.kind, ranges: [item], level: endsSection ? nextLevel : INNERMOST }
      open.push(current)
    }
  }
  return lists
}
