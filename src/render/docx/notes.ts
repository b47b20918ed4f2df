// What each comment in a Word document says, and which words it is about.
import { labelOf } from '../../messages/labels.ts'
import { meaningOf } from '../../messages/meanings.ts'
import { describeSourceReason } from '../../messages/reasons.ts'
import { REPORT_PAGE } from '../../messages/report-page.ts'
import type { Language } from '../../messages/wording.ts'
import type { Check, CitedPage, FailedSentence } from '../../types/check.ts'
import type { Grade } from '../../types/finding.ts'
import type { Range } from '../../types/range.ts'

export interface Note {
  /** In the document's Markdown. */
  readonly at: Range
  /** The first is the verdict. */
  readonly lines: readonly string[]
}

type Row = readonly [label: string, text: string | undefined | false]

function linesOf({ finding }: Grade, rows: readonly Row[], language: Language): string[] {
  const { colon } = REPORT_PAGE[language]
  return [labelOf(finding, language), ...rows.flatMap(([label, text]) => (text ? label + colon + text : []))]
}

function sentenceLines(problem: FailedSentence, language: Language): string[] {
  const words = REPORT_PAGE[language]
  const { claim, sources, finding } = problem
  const rows: Row[] = [
    [words.why, claim.why ?? meaningOf(finding, language)],
    [finding === 'conflict' ? words.pageSays : words.closest, claim.evidence],
    [words.missing, claim.missing?.join(', ')],
    ...sources.map(({ url }): Row => [words.link, url]),
    [words.fix, claim.fix],
  ]
  return linesOf(problem, rows, language)
}

function linkLines(problem: CitedPage, language: Language): string[] {
  const words = REPORT_PAGE[language]
  const { source } = problem
  const isMismatch = source.status === 'mismatch'
  const rows: Row[] = [
    [words.why, describeSourceReason(source, language) ?? meaningOf(problem.finding, language)],
    [words.citedAs, isMismatch && source.citedTitle],
    [words.titled, isMismatch && source.title],
    [words.pageSays, source.reasonCode === 'quote-missing' && source.snippet],
    [words.link, source.citedUrl],
    [words.archivedCopy, source.archivedUrl],
  ]
  return linesOf(problem, rows, language)
}

/** A note for each sentence that fails or is to check, and for each place that cites a bad link. */
export function notesOf(check: Check, language: Language): Note[] {
  const placeOfClaim = new Map(check.sentences.map(({ claim, at }) => [claim, at]))
  const mentionsOfSource = new Map(check.links.map(({ source, mentions }) => [source, mentions]))
  const notes = [...check.problems, ...check.toCheck].flatMap((problem): Note[] => {
    if (problem.kind === 'sentence') {
      const at = placeOfClaim.get(problem.claim)
      return at ? [{ at, lines: sentenceLines(problem, language) }] : []
    }
    const mentions = problem.links.flatMap((source) => mentionsOfSource.get(source) ?? [])
    const places = mentions.flatMap(({ citation }) => citation.claimAt ?? citation.at ?? [])
    const lines = linkLines(problem, language)
    return Array.from(new Map(places.map((at) => [at.start, { at, lines }])).values())
  })
  return notes.sort((a, b) => a.at.start - b.at.start)
}
