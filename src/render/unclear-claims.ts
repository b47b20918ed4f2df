import { unclearOf } from '../check/problems.ts'
import { escapeMarkup, linkTarget } from '../text/escape.ts'
import { cut } from '../text/sanitize.ts'
import { isToCheck, type Sentence } from '../types/claim.ts'

export const UNCLEAR_HEADING = 'Sentences that their pages do not settle (judge each by the passage):'
export const TO_CHECK_HEADING = 'Sentences to check (a figure is on none of their pages):'
/** Enough to recognise a sentence that the agent has before it. */
const SENTENCE_CHARS = 100
const PASSAGE_CHARS = 240
const URL_CHARS = 200
/** An answer has about ten cited sentences. More lines than this would outweigh it. */
const MAX_LINES = 5

/** Outside words between quotation marks that they cannot close. */
export function inQuotes(text: string, maxChars: number): string {
  return `"${escapeMarkup(cut(text, maxChars)).replaceAll('"', "'")}"`
}

/** A URL for an agent. Half of one would be an invented link, so a long one is cut down to its host's name. */
export function briefUrl(url: string): string {
  const target = linkTarget(url)
  if (target.length <= URL_CHARS) return target
  return `a long link to ${escapeMarkup(cut(URL.parse(url)?.hostname ?? 'no host', URL_CHARS))}`
}

function claimLine({ line, page, text, evidence, evidenceUrl = '', missingFigures }: Sentence): string {
  const place = page ? `page ${page}: ` : line ? `line ${line}: ` : ''
  const findings = [
    missingFigures && `not found: ${inQuotes(missingFigures.join(', '), SENTENCE_CHARS)}`,
    evidence && `${briefUrl(evidenceUrl.replace(/#.*/s, ''))} says: ${inQuotes(evidence, PASSAGE_CHARS)}`,
  ]
  return `- ${place}${inQuotes(text, SENTENCE_CHARS)} — ${findings.filter(Boolean).join('; ')}`
}

/** One line for each `unclear` sentence with a figure that no page has. */
export function toCheckLines(sentences: readonly Sentence[]): string[] {
  return sentences.filter(isToCheck).map(claimLine)
}

/** One line for each other `unclear` sentence that has a passage. */
export function unclearClaimLines(sentences: readonly Sentence[]): string[] {
  return unclearOf(sentences).map(claimLine)
}

function shortList(heading: string, lines: readonly string[]): string[] {
  const more = lines.length > MAX_LINES ? [`- and ${lines.length - MAX_LINES} more`] : []
  return lines.length > 0 ? [[heading, ...lines.slice(0, MAX_LINES), ...more].join('\n')] : []
}

/** The passages for a search's `unclear` sentences, so that the agent can judge for itself. */
export function unclearClaimsText(sentences: readonly Sentence[]): string {
  return [
    ...shortList(TO_CHECK_HEADING, toCheckLines(sentences)),
    ...shortList(UNCLEAR_HEADING, unclearClaimLines(sentences)),
  ].join('\n\n')
}
