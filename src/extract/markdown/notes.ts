import type { Range } from '../../types/range.ts'
import type { Line } from './lines.ts'
import { plainText } from './plain.ts'
import { isLink, isMarker, type Link } from './tokens.ts'

/** A research note as Kimi writes it: a `Claim:` line, then lines such as `Source:`, `URL:` and `Excerpt:`. */
export interface Note {
  /** The claim's line from after its field name. */
  readonly claim: Line
  /** The links of its source fields. */
  readonly links: readonly Link[]
  readonly excerpt?: string
}

const FIELD = /^[*_]{0,2}(claim|source|url|date|excerpt|context|confidence)[*_]{0,2}[:：][*_]{0,2}\s*/i
const FIELD_NAME_CHARS = 24
const MAX_FIELD_CHARS = 2000

function fieldOf(text: string, line: Line): { readonly name: string; readonly value: Range } | undefined {
  const [whole, name] = FIELD.exec(text.slice(line.start, Math.min(line.end, line.start + FIELD_NAME_CHARS))) ?? []
  return whole && name
    ? { name: name.toLowerCase(), value: { start: line.start + whole.length, end: line.end } }
    : undefined
}

/** The words of an `Excerpt:` field, without the quotation marks around them. */
function excerptIn(text: string, { start, end }: Range): string | undefined {
  const words = plainText(text.slice(start, Math.min(end, start + MAX_FIELD_CHARS)))
  return words.replace(/^["“]|["”]$/g, '') || undefined
}

/** Takes the notes out of the prose. Fields other than the claim and its source stay there. */
export function splitNotes(text: string, lines: readonly Line[]): { notes: Note[]; prose: Line[] } {
  const notes: Note[] = []
  const taken = new Set<Line>()
  let open: { readonly line: Line; readonly note: { claim: Line; links: Link[]; excerpt?: string } } | undefined
  for (const line of lines) {
    const field = fieldOf(text, line)
    const opensNote = field?.name === 'claim' && line.end - line.start <= MAX_FIELD_CHARS
    if (opensNote) open = { line, note: { claim: { ...line, ...field.value }, links: [] } }
    else if (!field && line.opensBlock) open = undefined
    if (!open || !field) continue
    const { note } = open
    if (field.name === 'excerpt') note.excerpt ??= excerptIn(text, field.value)
    const isSourceField = (field.name === 'url' || field.name === 'source') && !line.tokens.some(isMarker)
    if (!isSourceField || !line.tokens.some(isLink)) continue
    if (note.links.length === 0) notes.push(note)
    for (const link of line.tokens.filter(isLink)) note.links.push(link)
    taken.add(open.line).add(line)
  }
  return { notes, prose: lines.filter((line) => !taken.has(line)) }
}
