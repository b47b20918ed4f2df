import { labelOf } from '../../messages/labels.ts'
import { REPORT_PAGE } from '../../messages/report-page.ts'
import type { Language } from '../../messages/wording.ts'
import type { Check, LinkVerdict } from '../../types/check.ts'
import type { LinklessCitation, Span } from '../../types/citation.ts'
import type { Claim } from '../../types/claim.ts'
import { type Finding, type Grade, gradeOf, isProblem, isValid } from '../../types/finding.ts'
import { type Content, element, type Markup } from './markup.ts'
import { claimDetails, linkDetails, pageLine, passage, row, SIGNS, tag, TONES } from './parts.ts'

/** What is added to a document's text: an underline for a sentence, and a badge after it or after a lone link. */
export interface Mark extends Grade {
  readonly sentence?: Span
  /** Where the badge goes. */
  readonly offset: number
  readonly badge: Content
  /** What the badge opens. It stands after the document, where it is also printed. */
  readonly note?: Markup
  readonly id?: string
  /** Counts the marks that a list above the document names. */
  readonly number?: number
  readonly line: number
  /** The sentence, or else the URL, by which the list of problems finds this mark. */
  readonly subject?: string
}

/** A sentence with its links, or a link that stands in no sentence. */
interface Place extends Pick<Mark, 'finding' | 'severity' | 'sentence' | 'offset' | 'line'> {
  readonly claim?: Claim
  readonly links: readonly LinkVerdict[]
}

function placesOf({ sentences, links }: Check): Place[] {
  const ofSentences = sentences.flatMap(({ at, mentions, ...verdict }) => {
    if (!at) return []
    const offset = mentions.reduce((last, { citation }) => Math.max(last, citation.at?.end ?? 0), at.end)
    return { ...verdict, sentence: at, offset, line: at.line }
  })
  const ofLinks = links.flatMap((link) => {
    const [first] = link.mentions
    const span = first?.citation.entry ?? (first?.claim ? undefined : first?.citation.at)
    return span
      ? { finding: link.finding, severity: link.severity, offset: span.end, line: span.line, links: [link] }
      : []
  })
  return [...ofSentences, ...ofLinks]
}

function noteContent({ claim, links }: Place, language: Language): Content {
  const pages = links.map((link) =>
    row(tag(link.finding, language), ' ', pageLine(link.source, language), linkDetails(link.source, language)),
  )
  if (!claim) return [pages, passage(REPORT_PAGE[language].pageSays, links.find(isValid)?.source.snippet)]
  const sentence = row(tag(claim.support, language), ' ', element('span', { class: 'sentence' }, claim.text))
  return [sentence, claimDetails(claim, language), pages]
}

/** A problem is explained beside its sentence, with no click. */
function marginNote({ finding, severity, links }: Place, claim: Claim, language: Language): Markup {
  const content =
    finding === claim.support
      ? claimDetails(claim, language)
      : links.filter(isProblem).map(({ source }) => row(pageLine(source, language), linkDetails(source, language)))
  return element('span', { class: `margin ${TONES[severity]}`, role: 'note' }, tag(finding, language), content)
}

function isListed(grade: Grade): boolean {
  return isProblem(grade) || grade.finding === 'to-check' || grade.finding === 'accepted'
}

function markOf(place: Place, id: string, number: number | undefined, language: Language): Mark {
  const { finding, severity, sentence, offset, line, claim, links } = place
  const tone = TONES[severity]
  const label = labelOf(finding, language)
  // Most sentences hold, and a word after each would drown the text.
  const face = claim && !isListed(place) ? SIGNS[tone] : `${SIGNS[tone]} ${label}`
  const isOpen = isListed(place) && finding !== 'accepted'
  const classes = claim?.evidence ? `${tone} numbered` : tone

  const attributes = { 'type': 'button', id, 'popovertarget': `${id}-note`, 'aria-label': label, 'title': label }
  const badge = [
    element('button', { ...attributes, class: `tag ${classes}` }, face),
    number && element('span', { class: isOpen ? 'number open' : 'number' }, REPORT_PAGE[language].place(number)),
    links.every(({ source }) => source.uncited) && [' ', tag('uncited', language)],
    claim && isProblem(place) && marginNote(place, claim, language),
  ]
  const note = element(
    'div',
    { id: `${id}-note`, popover: 'auto', class: `note ${classes}` },
    noteContent(place, language),
  )
  return {
    finding,
    severity,
    sentence,
    offset,
    badge,
    note,
    id,
    number,
    line,
    subject: claim?.text ?? links[0]?.source.citedUrl,
  }
}

function linklessMarks(citations: readonly LinklessCitation[], finding: Finding, language: Language): Mark[] {
  return citations.map(({ at }) => ({
    ...gradeOf(finding),
    offset: at.end,
    line: at.line,
    badge: tag(finding, language),
  }))
}

/** The marks of a document, in the order of their badges. Their ids start with `idPrefix`. */
export function marksOf(check: Check, idPrefix: string, language: Language): Mark[] {
  const places = placesOf(check)
  const listed = places.filter(isListed).sort((a, b) => a.offset - b.offset)
  const numbers = new Map(listed.map((place, index) => [place, index + 1]))
  const marks = [
    ...places.map((place, index) => markOf(place, `${idPrefix}-${index + 1}`, numbers.get(place), language)),
    ...linklessMarks(check.document.withoutLinks, 'no-link', language),
    ...linklessMarks(check.document.withoutEntries, 'no-entry', language),
  ]
  return marks.toSorted((a, b) => a.offset - b.offset)
}
