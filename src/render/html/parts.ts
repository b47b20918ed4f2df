import { labelOf } from '../../messages/labels.ts'
import { describeSourceReason } from '../../messages/reasons.ts'
import { meaningOf } from '../../messages/meanings.ts'
import { REPORT_PAGE } from '../../messages/report-page.ts'
import type { Language } from '../../messages/wording.ts'
import { cut } from '../../text/sanitize.ts'
import type { Claim } from '../../types/claim.ts'
import { type Finding, type Severity, SEVERITY_OF } from '../../types/finding.ts'
import type { Source } from '../../types/report.ts'
import { holds } from '../../types/status.ts'
import { type Content, element, joined, type Markup, webLink } from './markup.ts'

// The small pieces that the list of problems, the notes and the list of sources share. All are inline elements, so
// that they can stand inside a paragraph of the document.

type Tone = 'good' | 'doubt' | 'weak' | 'bad' | 'none'

/** Each tone has its own sign and its own kind of underline, so that nothing rests on colour. */
export const SIGNS: Readonly<Record<Tone, string>> = { good: '✓', doubt: '?', weak: '!', bad: '✕', none: '–' }
export const TONES: Readonly<Record<Severity, Tone>> = {
  good: 'good',
  plain: 'good',
  unchecked: 'none',
  unclear: 'doubt',
  unread: 'doubt',
  warning: 'weak',
  error: 'bad',
}
const URL_CHARS = 90

export function row(...content: Content[]): Markup {
  return element('span', { class: 'row' }, content)
}

export function tag(finding: Finding, language: Language): Markup {
  const tone = TONES[SEVERITY_OF[finding]]
  return element('span', { class: `tag ${tone}` }, `${SIGNS[tone]} ${labelOf(finding, language)}`)
}

function labelled(label: string, text: string | undefined, language: Language): Content {
  const heading = element('span', { class: 'label' }, label, REPORT_PAGE[language].colon)
  return text ? row(heading, text) : undefined
}

export function passage(label: string, text: string | undefined): Content {
  return text ? element('span', { class: 'passage' }, element('span', { class: 'label' }, label), text) : undefined
}

/** What the page says about a sentence, and what it lacks. */
export function claimDetails(claim: Claim, language: Language): Content {
  const words = REPORT_PAGE[language]
  const isSettled = claim.support === 'supported' || claim.support === 'conflict'
  const label = isSettled ? words.pageSays : words.closest
  return [
    labelled(words.why, claim.why, language),
    passage(label, claim.evidence) ?? element('span', { class: 'row label' }, meaningOf(claim.support, language)),
    labelled(words.missing, claim.missing?.join(', '), language),
    labelled(words.fix, claim.fix, language),
    claim.by === 'model' && element('span', { class: 'row label' }, words.byModel),
  ]
}

/** Why a link is bad: both titles of a mismatch, and what the Wayback Machine knows. */
export function linkDetails(source: Source, language: Language): Content {
  const words = REPORT_PAGE[language]
  const isMismatch = source.status === 'mismatch'
  return [
    isMismatch && labelled(words.citedAs, source.citedTitle, language),
    isMismatch && labelled(words.titled, source.title, language),
    source.archivedUrl && row(webLink(source.archivedUrl, words.archivedCopy)),
    source.archived === false && element('span', { class: 'row label' }, words.neverArchived),
  ]
}

/** A page's name, linked. One that was not read goes by its address, since its title is only the document's word. */
export function pageLine(source: Source, language: Language): Markup {
  const { status, url, title, marker } = source
  const wasRead = holds(status) && !source.unread
  const name = wasRead ? title : undefined
  const link = webLink(status === 'refused' ? undefined : url, name ?? cut(url, URL_CHARS))
  const remarks = [
    name && URL.parse(url)?.hostname,
    name && source.publishedAt?.slice(0, 'YYYY-MM-DD'.length),
    !wasRead && describeSourceReason(source, language),
  ]
  const remark = element('span', { class: 'label' }, joined(remarks, ' · '))
  return element('span', { class: 'page' }, marker && `[${marker}] `, link, ' ', remark)
}
