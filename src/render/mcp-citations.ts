import { failedSentencesOf } from '../check/problems.ts'
import { escapeMarkup } from '../text/escape.ts'
import { cut } from '../text/sanitize.ts'
import type { Check, CitedPage, FailedSentence } from '../types/check.ts'
import type { Source } from '../types/report.ts'
import { judgeLine, totalsLine } from './totals.ts'
import {
  briefUrl,
  inQuotes,
  TO_CHECK_HEADING,
  toCheckLines,
  UNCLEAR_HEADING,
  unclearClaimLines,
} from './unclear-claims.ts'
import { EVIDENCE_LINE } from './wording.ts'

/** The whole answer stays under this, whatever the draft. */
const MAX_TEXT_CHARS = 5800
/** Of the room, this share is kept back for each later list, so that many dead links do not hide every sentence. */
const LIST_RESERVE_SHARE = 0.15
const MAX_WARNINGS_CHARS = 1200
const WARNING_CHARS = 400
const SENTENCE_CHARS = 120
const PASSAGE_CHARS = 240
const TITLE_CHARS = 80
const NAMED_LINES = 6
/** In UTF-8, for one UTF-16 unit. */
const MAX_BYTES_PER_CHAR = 3

interface List {
  readonly heading: string
  readonly lines: readonly string[]
}

/** Such as `lines 3, 9: `, or in a PDF `page 2: `. A long list of them is cut. */
function linesPhrase(places: readonly Pick<Source, 'line' | 'page'>[]): string {
  const unit = places.some(({ page }) => page !== undefined) ? 'page' : 'line'
  const known = [...new Set(places.map((place) => place[unit]))]
    .filter((line) => line !== undefined)
    .toSorted((a, b) => a - b)
  if (known.length === 0) return ''
  const more = known.length > NAMED_LINES ? ` and ${known.length - NAMED_LINES} more` : ''
  return `${known.length === 1 ? unit : `${unit}s`} ${known.slice(0, NAMED_LINES).join(', ')}${more}: `
}

/** The passage in a `#:~:text=` fragment is most of a URL's length, and names no other page. */
function pageUrl({ citedUrl }: Source): string {
  return briefUrl(citedUrl.replace(/#?:~:.*/s, ''))
}

function pageLine({ finding, source, links, claims }: CitedPage): string {
  const { status, reason, reasonCode, title, citedTitle, uncited } = source
  const showsTitles = status === 'mismatch' && reasonCode !== 'quote-missing' && title && citedTitle
  const details = [
    reason && escapeMarkup(reason),
    showsTitles && `cited as ${inQuotes(citedTitle, TITLE_CHARS)}, but titled ${inQuotes(title, TITLE_CHARS)}`,
    uncited && 'nothing cites this entry',
  ]
  const place = linesPhrase([...claims, ...links])
  return `- ${place}[${finding}] ${pageUrl(source)} (${details.filter(Boolean).join('; ')})`
}

function sentenceLine({ claim, sources: [source] }: FailedSentence): string {
  const page = source ? pageUrl(source) : 'the page'
  const finding =
    claim.support === 'conflict' && claim.evidence
      ? `${page} says: ${inQuotes(claim.evidence, PASSAGE_CHARS)}`
      : `${page} does not say it`
  const why = claim.why ? `; the model judge: ${inQuotes(claim.why, SENTENCE_CHARS)}` : ''
  return `- ${linesPhrase([claim])}${claim.support}: ${inQuotes(claim.text, SENTENCE_CHARS)} — ${finding}${why}`
}

/** As many lines as fit in `maxChars`, and a last one that counts those left out. */
function fitted({ heading, lines }: List, maxChars: number): string {
  const whole = [heading, ...lines].join('\n')
  if (whole.length <= maxChars) return whole
  const cutNote = (count: number): string => `- List cut: ${count} more. Correct these, then check again.`
  const shown = [heading]
  let room = maxChars - heading.length - cutNote(lines.length).length - 1
  for (const line of lines) {
    room -= line.length + 1
    if (room < 0) return [...shown, cutNote(lines.length - (shown.length - 1))].join('\n')
    shown.push(line)
  }
  return shown.join('\n')
}

/** The lists in the order in which the agent should act on them. */
function listsOf(check: Check): List[] {
  const lists = [
    {
      heading: 'Links to remove or replace:',
      lines: check.problems.filter((problem) => problem.kind === 'link').map(pageLine),
    },
    {
      heading: 'Sentences to correct or leave out (claims-unsupported):',
      lines: failedSentencesOf(check).map(sentenceLine),
    },
    { heading: TO_CHECK_HEADING, lines: toCheckLines(check.toCheck.map(({ claim }) => claim)) },
    {
      heading: 'Pages that could not be read, so they confirm nothing:',
      lines: check.unread.map(pageLine),
    },
    { heading: UNCLEAR_HEADING, lines: unclearClaimLines(check.sentences.map(({ claim }) => claim)) },
  ]
  return lists.filter(({ lines }) => lines.length > 0)
}

function textWithin(check: Check, maxChars: number): string {
  const warnings = check.warnings
    .filter(({ code }) => code !== 'claims-unsupported')
    .map(({ code, message }) => `- ${code}: ${escapeMarkup(cut(message, WARNING_CHARS))}`)
  const ending = [
    ...(warnings.length > 0 ? [fitted({ heading: 'Warnings:', lines: warnings }, MAX_WARNINGS_CHARS)] : []),
    [judgeLine(check.judge), totalsLine([check]), EVIDENCE_LINE].filter(Boolean).join('\n'),
  ]

  const lists = listsOf(check)
  const parts: string[] = []
  let room = maxChars - ending.join('\n\n').length
  const reserve = LIST_RESERVE_SHARE * room
  for (const [index, list] of lists.entries()) {
    const reserved = lists.slice(index + 1).reduce((sum, later) => sum + fitted(later, reserve).length + 2, 0)
    const text = fitted(list, Math.max(reserve, room - reserved))
    parts.push(text)
    room -= text.length + 2
  }
  return [...parts, ...ending].join('\n\n')
}

/** The answer of `verify_citations`: problems first, then warnings and totals. Valid links are only counted. */
export function citationsText(check: Check, maxBytes: number = Infinity): string {
  const text = textWithin(check, MAX_TEXT_CHARS)
  return Buffer.byteLength(text) <= maxBytes ? text : textWithin(check, maxBytes / MAX_BYTES_PER_CHAR)
}
