import { grandTotals, grandUsage } from '../../check/totals.ts'
import { labelOf } from '../../messages/labels.ts'
import { escapeMarkup } from '../../text/escape.ts'
import { counted, cut, oneLine } from '../../text/sanitize.ts'
import type { Check, CitedPage, FailedSentence } from '../../types/check.ts'
import type { LinklessCitation } from '../../types/citation.ts'
import { pageOf } from '../../types/document.ts'
import { type Finding, type Grade, gradeOf } from '../../types/finding.ts'
import type { Source } from '../../types/report.ts'
import type { Warning } from '../../types/warning.ts'
import { judgeLine, totalsLine } from '../totals.ts'
import { type Paint, painted, warningLine } from './paint.ts'

const SENTENCE_CHARS = 400
const LINKLESS_CHARS = 80
/** An export that lost its links has hundreds of bare markers, and one remedy for all. */
const MAX_LISTED_LINKLESS = 10
const MAX_LISTED_UNCITED = 20
const LABEL_COLUMN = 'Page says: '.length
const SENTENCE_REASONS: Partial<Record<Finding, string>> = {
  'conflict': 'the page says otherwise',
  'unsupported': 'nothing on the page says this',
  'to-check': 'a figure is on none of its pages',
}
const MODEL_OFFER =
  'Only words were compared. A model would also judge reworded and translated sentences, and say how to fix them: ' +
  'add --judge deepseek/deepseek-flash (or openai/…, ollama/…).'
const COMMENTS_OFFER = 'The numbers count paragraphs. To see each problem as a comment in Word, add --docx FILE.'

/** What the lines about one document need. */
interface Context {
  readonly paint: Paint
  /** `file:line`, which editors and terminals turn into a link. In a PDF it is the page. */
  readonly place: (line: number | undefined) => string
}

/** An indented line under a problem. Outside text only ever stands after a label of ours. */
function detail(label: string, text: string | undefined | false, { paint }: Context): string[] {
  return text ? [`  ${paint('gray', `${label}:`.padEnd(LABEL_COLUMN))}${text}`] : []
}

function words(text: string | undefined): string | undefined {
  return text && escapeMarkup(cut(text, SENTENCE_CHARS))
}

function linkPhrase({ marker, citedUrl, uncited }: Source): string {
  const label = marker ? `${escapeMarkup(`[${marker}]`)} ` : ''
  return `${label}${citedUrl}${uncited ? ' (nothing cites this entry)' : ''}`
}

/** The first line of an entry: where it stands, what was found, and why. */
function head(grade: Grade, line: number | undefined, why: string | undefined, { paint, place }: Context): string {
  return `${paint('bold', place(line))}: ${painted(grade, paint)}${why ? ` (${why})` : ''}`
}

function archivePhrase({ archivedUrl, archived }: Source): string | undefined {
  return archived === false ? 'the Wayback Machine has no copy, so the page may never have existed' : archivedUrl
}

function badLinkLines(page: CitedPage, context: Context): string[] {
  const { source, links, claims } = page
  const isMismatch = source.status === 'mismatch'
  const sentences = claims.flatMap(({ text, line }) => {
    const elsewhere = line !== undefined && line !== source.line ? ` (${context.place(line)})` : ''
    return detail('Sentence', `${words(text)}${elsewhere}`, context)
  })
  const shownLines = new Set([source, ...claims].map(({ line }) => line))
  const otherLines = new Set(links.map(({ line }) => line).filter((line) => !shownLines.has(line)))
  return [
    head(page, page.line, source.reason, context),
    ...sentences,
    ...detail('Cited as', isMismatch && words(source.citedTitle), context),
    ...detail('Titled', isMismatch && words(source.title), context),
    ...detail('Page says', source.reasonCode === 'quote-missing' && words(source.snippet), context),
    ...detail('Link', linkPhrase(source), context),
    ...detail('Also at', [...new Set([...otherLines].map(context.place))].join(', '), context),
    ...detail('Archive', archivePhrase(source), context),
  ]
}

function sentenceLines(problem: FailedSentence, context: Context): string[] {
  const { finding, claim, sources, line } = problem
  const uncited = claim.cited === 'not' ? ', and it cites nothing' : ''
  return [
    head(problem, line, SENTENCE_REASONS[finding]?.concat(uncited), context),
    ...detail('Sentence', words(claim.text), context),
    ...detail('Why', words(claim.why), context),
    ...detail(finding === 'conflict' ? 'Page says' : 'Closest', words(claim.evidence), context),
    ...detail('Missing', words(claim.missing?.join(', ')), context),
    ...detail('Suggested', claim.fix && escapeMarkup(claim.fix), context),
    ...sources.flatMap((source) => detail('Link', linkPhrase(source), context)),
  ]
}

function linklessLines(citations: readonly LinklessCitation[], finding: Finding, context: Context): string[] {
  const lines = citations
    .slice(0, MAX_LISTED_LINKLESS)
    .map(
      ({ text, at }) => `${head(gradeOf(finding), at.line, undefined, context)}  ${words(cut(text, LINKLESS_CHARS))}`,
    )
  const rest = citations.length - lines.length
  return rest > 0 ? [...lines, `${context.place(undefined)}: and ${rest} more with ${labelOf(finding)}`] : lines
}

function uncitedLines({ links }: Check, { paint, place }: Context): string[] {
  const uncited = links.map(({ source }) => source).filter((source) => source.uncited)
  const [first] = uncited
  if (!first) return []
  const names = uncited
    .slice(0, MAX_LISTED_UNCITED)
    .map(({ marker, line }) => (marker ? escapeMarkup(`[${marker}]`) : `line ${line}`))
  const more = uncited.length > names.length ? ', …' : ''
  const entries = counted(uncited.length, 'entry', 'entries')
  return [paint('gray', `${place(first.line)}: uncited  nothing cites ${entries}: ${names.join(', ')}${more}`)]
}

function contextOf({ file, document }: Check, paint: Paint): Context {
  const name = oneLine(file ?? 'stdin')
  const place = (line: number | undefined): string => {
    const page = pageOf(document, line)
    if (page !== undefined) return `${name}, page ${page}`
    return line === undefined ? name : `${name}:${line}`
  }
  return { paint, place }
}

function problemBlocks(check: Check, paint: Paint): string[] {
  const context = contextOf(check, paint)
  return check.problems.map((problem) => {
    const lines = problem.kind === 'link' ? badLinkLines(problem, context) : sentenceLines(problem, context)
    return lines.join('\n')
  })
}

function toCheckBlocks(check: Check, paint: Paint): string[] {
  return check.toCheck.map((sentence) => sentenceLines(sentence, contextOf(check, paint)).join('\n'))
}

/** The model that was asked, or else what one would add. */
function modelLine(checks: readonly Check[], offersModel: boolean): string | undefined {
  const { sentences, withoutSource, readAnyPage } = grandTotals(checks)
  const leavesOpen =
    withoutSource > 0 || sentences.some(({ finding }) => finding === 'unclear' || finding === 'unsupported')
  return offersModel && readAnyPage && leavesOpen ? MODEL_OFFER : judgeLine(grandUsage(checks))
}

/** One line for each thing that could not be checked. */
function uncheckedLines(check: Check, paint: Paint): string[] {
  const context = contextOf(check, paint)
  return [
    ...linklessLines(check.document.withoutEntries, 'no-entry', context),
    ...linklessLines(check.document.withoutLinks, 'no-link', context),
    ...check.unread.map((page) => `${head(page, page.line, page.source.reason, context)}  ${linkPhrase(page.source)}`),
    ...uncitedLines(check, context),
  ]
}

/** What `verify` prints: the problems, what is to check, what could not be checked, the warnings, and the totals. */
export function verifyOutput(
  checks: readonly Check[],
  warnings: readonly Warning[],
  paint: Paint,
  { offersModel = false, offersComments = false } = {},
): string {
  const aboutModel = modelLine(checks, offersModel)
  const hasWordProblems = checks.some(({ document, problems }) => document.format === 'docx' && problems.length > 0)
  // Each sentence that this warning names is already a problem above it.
  const otherWarnings = warnings.filter(({ code }) => code !== 'claims-unsupported')
  const blocks = [
    ...checks.flatMap((check) => problemBlocks(check, paint)),
    ...checks.flatMap((check) => toCheckBlocks(check, paint)),
    checks.flatMap((check) => uncheckedLines(check, paint)).join('\n'),
    otherWarnings.map((warning) => warningLine(warning, paint)).join('\n'),
    offersComments && hasWordProblems && paint('gray', COMMENTS_OFFER),
    aboutModel && paint('gray', aboutModel),
    paint(checks.some(({ totals }) => totals.readAnyPage) ? 'bold' : 'yellow', totalsLine(checks)),
  ]
  return blocks.filter(Boolean).join('\n\n')
}
