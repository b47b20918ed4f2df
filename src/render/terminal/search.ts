import { gradeClaim, gradeLink } from '../../check/grades.ts'
import { escapeMarkup, quoted } from '../../text/escape.ts'
import { seconds } from '../../text/sanitize.ts'
import type { Claim } from '../../types/claim.ts'
import { isValid } from '../../types/finding.ts'
import type { Report, Source } from '../../types/report.ts'
import { engineLine, sentencesLine, unlistedText } from '../wording.ts'
import { type Paint, painted, warningLine } from './paint.ts'

const DAY_CHARS = 'YYYY-MM-DD'.length

/** A sentence with its verdict, and the passage where the reader has to judge or correct it. */
function claimLines(claim: Claim, paint: Paint): string[] {
  const { text, support, evidence, why, fix, missingFigures } = claim
  if (support === 'unchecked') return []
  const details = {
    'Why': why,
    'Page says': support === 'conflict' || support === 'unclear' ? evidence : undefined,
    'Missing': missingFigures?.join(', '),
    'Suggested': fix,
  }
  return [
    `${painted(gradeClaim(claim), paint)}: ${escapeMarkup(text)}`,
    ...Object.entries(details).flatMap(([label, words]) => (words ? `  ${label}: ${escapeMarkup(words)}` : [])),
  ]
}

function otherSentencesText({ sentences }: Report, paint: Paint): string | undefined {
  const lines = sentences.filter(({ cited }) => cited !== 'itself').flatMap((sentence) => claimLines(sentence, paint))
  return lines.length > 0 ? ['Sentences with no link of their own:', ...lines].join('\n   ') : undefined
}

function sourceLines(source: Source, number: number, paint: Paint): string {
  const grade = gradeLink(source, 'answer')
  const { title, url, reason, snippet, publishedAt, claims = [] } = source
  const head = [
    `${number}.`,
    `[${painted(grade, paint)}]`,
    title && paint('bold', escapeMarkup(title)),
    !isValid(grade) && reason && `(${reason})`,
  ]
  const lines = [
    head.filter(Boolean).join(' '),
    url + (publishedAt ? paint('gray', `  ${publishedAt.slice(0, DAY_CHARS)}`) : ''),
    // In quotation marks, so that a page's words cannot pass for a verdict on the next line.
    snippet && `“${escapeMarkup(snippet)}”`,
    ...claims.flatMap((claim) => claimLines(claim, paint)),
  ]
  return lines.filter(Boolean).join('\n   ')
}

/** What `search` prints. */
export function searchOutput(report: Report, paint: Paint): string {
  const parts = [
    report.answer && quoted(report.answer),
    ...report.sources.map((source, index) => sourceLines(source, index + 1, paint)),
    unlistedText(report),
    otherSentencesText(report, paint),
    sentencesLine(report),
    report.warnings.map((warning) => warningLine(warning, paint)).join('\n'),
    paint('gray', `${engineLine(report)} ${seconds(report.elapsedMs)}.`),
  ]
  return parts.filter(Boolean).join('\n\n')
}
