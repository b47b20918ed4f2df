import { escapeMarkup, linkTarget, linkText, quoted } from '../text/escape.ts'
import { cut } from '../text/sanitize.ts'
import type { Report, Source } from '../types/report.ts'
import { holds } from '../types/status.ts'
import { shortened } from './shorten.ts'
import { unclearClaimsText } from './unclear-claims.ts'
import { engineLine, EVIDENCE_LINE, sentencesLine, SUMMARY_HEADING, taggedSnippet, unlistedText } from './wording.ts'

const NO_SUPPORT_CAUTION =
  '- Caution: no page that could be checked supports this answer. Do not present it as established fact.'

/** Each try at a text that fits is given this share of the room of the try before. */
const SHRINK_FACTOR = 0.75
/** With less room than this for the answer, only the list of sources can still get shorter. */
const MIN_ROOM_CHARS = 800
const SNIPPET_SHARE = 0.1

/** How much of a result is shown. */
interface Room {
  /** For the answer, and for each of the other parts that can be long. */
  readonly chars: number
  readonly sources: number
}

function sourceLine(source: Source, room: Room): string {
  const { url, title, publishedAt } = source
  const name = title ?? URL.parse(url)?.hostname ?? url
  const date = publishedAt ? ` (${publishedAt})` : ''
  const snippet = source.snippet && cut(source.snippet, Math.floor(SNIPPET_SHARE * room.chars))
  return `- [${linkText(name)}](${linkTarget(url)}) — ${taggedSnippet({ ...source, snippet })}${date}`
}

function textIn(room: Room, report: Report): string {
  const { answer, sources } = report
  const warnings = report.warnings.map(
    ({ code, message }) => `- ${code}: ${escapeMarkup(shortened(message, room.chars))}`,
  )
  if (answer && !sources.some(({ status }) => holds(status))) warnings.push(NO_SUPPORT_CAUTION)
  const listed = sources.slice(0, room.sources).map((source) => sourceLine(source, room))
  if (listed.length < sources.length) listed.push(`- List cut: ${sources.length - listed.length} more.`)
  const parts = [
    warnings.length > 0 && `Warnings:\n${warnings.join('\n')}`,
    answer && `${SUMMARY_HEADING}\n${quoted(shortened(answer, room.chars))}`,
    `Sources:\n${listed.join('\n') || '(none)'}`,
    unlistedText(report),
    shortened(unclearClaimsText(report.sentences), room.chars),
    sentencesLine(report),
    `${engineLine(report)}\n${EVIDENCE_LINE}`,
  ]
  return parts.filter(Boolean).join('\n\n')
}

/** The answer of the MCP tool `web_search`, warnings first. To fit, its texts are cut, and only then its sources. */
export function searchText(report: Report, maxBytes: number = Infinity): string {
  let room: Room = { chars: Infinity, sources: report.sources.length }
  for (;;) {
    const text = textIn(room, report)
    if (Buffer.byteLength(text) <= maxBytes || (room.sources === 0 && room.chars <= MIN_ROOM_CHARS)) return text
    const chars = Math.floor(SHRINK_FACTOR * Math.min(room.chars, text.length))
    room = room.chars > MIN_ROOM_CHARS ? { ...room, chars } : { ...room, sources: room.sources - 1 }
  }
}
