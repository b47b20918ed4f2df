import { gradeLink } from '../../check/grades.ts'
import { escapeMarkup, quoted } from '../../text/escape.ts'
import { seconds } from '../../text/sanitize.ts'
import type { Claim } from '../../types/claim.ts'
import { gradeOf, isValid } from '../../types/finding.ts'
import type { Report, Source } from '../../types/report.ts'
import { engineLine, unlistedText } from '../wording.ts'
import { type Paint, painted, warningLine } from './paint.ts'

const DAY_CHARS = 'YYYY-MM-DD'.length

/** A sentence with its verdict, and the passage where the reader has to judge or correct it. */
function claimLines({ text, support, evidence }: Claim, paint: Paint): string[] {
  if (support === 'unchecked') return []
  const sentence = `${painted(gradeOf(support), paint)}: ${escapeMarkup(text)}`
  const showsPassage = evidence && (support === 'conflict' || support === 'unclear')
  return showsPassage ? [sentence, `  Page says: ${escapeMarkup(evidence)}`] : [sentence]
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
    report.warnings.map((warning) => warningLine(warning, paint)).join('\n'),
    paint('gray', `${engineLine(report)} ${seconds(report.elapsedMs)}.`),
  ]
  return parts.filter(Boolean).join('\n\n')
}
