import { escapeMarkup, linkTarget, linkText, quoted } from '../text/escape.ts'
import type { Report, Source } from '../types/report.ts'
import { holds } from '../types/status.ts'
import { unclearClaimsText } from './unclear-claims.ts'
import { engineLine, EVIDENCE_LINE, sentencesLine, SUMMARY_HEADING, taggedSnippet, unlistedText } from './wording.ts'

const NO_SUPPORT_CAUTION =
  '- Caution: no page that could be checked supports this answer. Do not present it as established fact.'

function sourceLine(source: Source): string {
  const { url, title, publishedAt } = source
  const name = title ?? URL.parse(url)?.hostname ?? url
  const date = publishedAt ? ` (${publishedAt})` : ''
  return `- [${linkText(name)}](${linkTarget(url)}) — ${taggedSnippet(source)}${date}`
}

/** The answer of the MCP tool `web_search`. */
export function searchText(report: Report): string {
  const { answer, sources } = report
  const warnings = report.warnings.map(({ code, message }) => `- ${code}: ${escapeMarkup(message)}`)
  if (answer && !sources.some(({ status }) => holds(status))) warnings.push(NO_SUPPORT_CAUTION)
  const parts = [
    answer && `${SUMMARY_HEADING}\n${quoted(answer)}`,
    `Sources:\n${sources.map(sourceLine).join('\n') || '(none)'}`,
    unlistedText(report),
    warnings.length > 0 && `Warnings:\n${warnings.join('\n')}`,
    unclearClaimsText(report.sentences),
    sentencesLine(report),
    `${engineLine(report)}\n${EVIDENCE_LINE}`,
  ]
  return parts.filter(Boolean).join('\n\n')
}
