import { linkTarget } from '../../text/escape.ts'
import { MISMATCH_MARK, REMOVED_MARK } from '../../text/link-marks.ts'
import { pageKey, parseUrl, siteOf } from '../../text/urls.ts'
import type { Citation } from '../../types/citation.ts'
import type { Range } from '../../types/range.ts'
import { isDropped } from '../../types/status.ts'
import type { Verdict } from '../../types/verdict.ts'
import { parseDocument } from './document.ts'
import { type Mention, Mentions } from './mentions.ts'
import type { Link, Marker } from './tokens.ts'

interface Judged extends Mention {
  readonly verdict?: Verdict
}

interface Edit extends Range {
  readonly replacement: string
}

/** A reader's own machine or network, as instructions name it. Link-local hosts, which hold cloud secrets, are not. */
const OWN_HOST =
  /^(localhost|.+\.(localhost|local|lan)|\[::1\]|0\.0\.0\.0|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3})$/
/** Link text that would itself be a link, or open code, once its brackets are gone. */
const ACTIVE_TEXT = /:\/\/|www\.|\]\(|<[a-z]/i
/** Each pass takes away one level of links that were nested to hide a dropped one. */
const MAX_PASSES = 4

function mentionsIn(answer: string): readonly Mention[] {
  return new Mentions(parseDocument(answer, true)).all
}

/** Tells apart the mentions that one marker makes, such as those of `[1, 5]`. */
function placeKey({ at, entry }: Citation): string {
  return `${at?.start}:${entry?.start}`
}

function isGone({ verdict }: Judged): boolean {
  return verdict !== undefined && isDropped(verdict.status)
}

function isOwnAddress(url: string): boolean {
  return /^https?:/i.test(url) && OWN_HOST.test(URL.parse(url)?.hostname ?? '')
}

function after({ end }: Range, note: string): Edit {
  return { start: end, end, replacement: ` ${note}` }
}

/** Where a bare URL ends if the text goes on with `reading`, so that prose which was glued to it stays. */
function endOfReading(text: string, link: Link, reading: string): number {
  const isWrittenSo = link.style === 'bare' && text.startsWith(reading, link.start)
  return isWrittenSo ? link.start + reading.length : link.end
}

function unlinked(text: string, token: Link | Marker): Edit {
  const words = token.words ? text.slice(token.words.start, token.words.end) : ''
  const replacement = words.trim() && !ACTIVE_TEXT.test(words) ? `${words} ${REMOVED_MARK}` : REMOVED_MARK
  return { start: token.start, end: token.end, replacement }
}

/** Whether a link's words are its site's name, such as "spam.example" or "Spam". */
function isNamedAfterSite(text: string, { words, url }: Link): boolean {
  const address = parseUrl(url)
  if (!words || !address) return false
  const name = text
    .slice(words.start, words.end)
    .toLowerCase()
    .replace(/[\s*_]/g, '')
  const site = siteOf(address)
  return name.includes(site) || `.${site}.`.includes(`.${name}.`)
}

function removal(text: string, link: Link, keepsOwnAddress: boolean): Edit {
  const gluedReadings = (link.altUrls ?? []).filter((each) => /^\p{sc=Han}|^[,;—–]/u.test(link.url.slice(each.length)))
  const [shortest = link.url] = gluedReadings.sort((a, b) => a.length - b.length)
  const edit = { ...unlinked(text, link), end: endOfReading(text, link, shortest) }
  // "Open http://localhost:3000" is an instruction and no source. As code it stays readable, and cannot be clicked.
  const showsAddress = !link.words || text.startsWith('http', link.words.start)
  if (keepsOwnAddress && showsAddress && isOwnAddress(link.url)) {
    return { ...edit, replacement: `\`${shortest.replaceAll('`', '%60')}\`` }
  }
  return edit
}

function correction(text: string, link: Link, correctedUrl: string): Edit {
  if (link.style !== 'bare') return { ...link.target, replacement: linkTarget(correctedUrl) }
  const end = endOfReading(text, link, correctedUrl)
  // A space parts the URL from prose that was glued to it. Angle brackets keep a last mark that is its own.
  if (end > link.end) return { start: link.start, end, replacement: `<${linkTarget(correctedUrl)}>` }
  return { start: link.start, end, replacement: linkTarget(correctedUrl) + (end < link.end ? ' ' : '') }
}

/** The changes to one written address, given all mentions of it. */
function linkEdits(text: string, link: Link, mentions: readonly Judged[]): Edit[] {
  const isFiltered = mentions.some(({ verdict }) => verdict?.reason?.code === 'filtered-domain')
  // The user asked not to see that site, so its name goes with the link.
  if (isFiltered && isNamedAfterSite(text, link)) return [unlinked(text, { ...link, words: undefined })]
  if (mentions.some(isGone)) return [removal(text, link, true)]
  const correctedUrl = mentions.find(({ verdict }) => verdict?.correctedUrl)?.verdict?.correctedUrl
  const corrected = correctedUrl ? correction(text, link, correctedUrl) : undefined
  const edits = corrected ? [corrected] : []
  // Words after a definition would undo it, so a marker's mismatch is told at the marker alone.
  const isMismatch = mentions.some(({ marker, verdict }) => !marker && verdict?.status === 'mismatch')
  if (isMismatch) edits.push(after(corrected && link.style === 'bare' ? corrected : link, MISMATCH_MARK))
  return edits
}

function markFor(mentions: readonly Judged[]): string | undefined {
  if (mentions.some(({ verdict }) => verdict?.status === 'mismatch')) return MISMATCH_MARK
  return mentions.length > 0 && mentions.every(isGone) ? REMOVED_MARK : undefined
}

/** The change to one marker. `[1, 5]` is taken apart, so that a mark stands beside the number that it is about. */
function markerEdits(text: string, marker: Marker, mentions: readonly Judged[]): Edit[] {
  if (marker.labels.length === 1) {
    const mark = markFor(mentions)
    if (mark === REMOVED_MARK && marker.words) return [unlinked(text, marker)]
    return mark ? [after(marker, mark)] : []
  }
  const marks = marker.labels.map((label) => markFor(mentions.filter(({ citation }) => citation.at.marker === label)))
  if (!marks.some(Boolean)) return []
  const parts = marker.labels.map((label, index) => `[${label}] ${marks[index] ?? ''}`.trimEnd())
  return [{ start: marker.start, end: marker.end, replacement: parts.join(' ') }]
}

function applied(text: string, edits: readonly Edit[]): string {
  let result = ''
  let copied = 0
  let previous: Edit | undefined
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const isRepeat = edit.start === previous?.start && edit.replacement === previous.replacement
    if (edit.start < copied || isRepeat) continue
    result += text.slice(copied, edit.start) + edit.replacement
    copied = edit.end
    previous = edit
  }
  return result + text.slice(copied)
}

/** Taking a link apart can join the text around it into a new one. This removes those that lead to a dropped page. */
function withoutExposedLinks(rewritten: string, droppedPages: ReadonlySet<string>): string {
  let text = rewritten
  for (let pass = 0; pass < MAX_PASSES; pass += 1) {
    const exposed = mentionsIn(text).filter(({ link }) => droppedPages.has(pageKey(link.url)))
    if (exposed.length === 0) break
    const edits = exposed.map(({ link }) => removal(text, link, false))
    text = applied(text, edits)
  }
  return text
}

/**
 * An answer with its dropped links unlinked, its mismatched mentions marked, and its corrected URLs put in. `mentions`
 * are those that were read from `text`. A link with no verdict of its own is
 * still unlinked when another verdict dropped its page.
 */
export function rewriteCitations(text: string, mentions: readonly Mention[], verdicts: readonly Verdict[]): string {
  const changesText = ({ status, correctedUrl }: Verdict): boolean =>
    isDropped(status) || status === 'mismatch' || Boolean(correctedUrl)
  if (!verdicts.some(changesText)) return text
  const byPlace = new Map(verdicts.map((verdict) => [placeKey(verdict.citation), verdict]))
  // Whether a page is gone, or has another address, holds for all mentions of it. A mismatch does not.
  const aboutPage = verdicts.filter((verdict) => changesText(verdict) && verdict.status !== 'mismatch')
  const byPage = new Map(aboutPage.map((verdict) => [pageKey(verdict.citation.url), verdict]))
  const judged = mentions.map((mention): Judged => {
    const verdict = byPlace.get(placeKey(mention.citation)) ?? byPage.get(pageKey(mention.link.url))
    return { ...mention, verdict }
  })
  const byLink = Map.groupBy(judged, ({ link }) => link)
  const byMarker = Map.groupBy(judged, ({ marker }) => marker)
  const edits = [
    ...[...byLink].flatMap(([link, ofLink]) => linkEdits(text, link, ofLink)),
    ...[...byMarker].flatMap(([marker, ofMarker]) => (marker ? markerEdits(text, marker, ofMarker) : [])),
  ]
  const droppedPages = new Set(judged.filter(isGone).map(({ link }) => pageKey(link.url)))
  for (const mention of judged) if (!isGone(mention)) droppedPages.delete(pageKey(mention.link.url))
  const rewritten = applied(text, edits)
  return droppedPages.size > 0 ? withoutExposedLinks(rewritten, droppedPages) : rewritten
}
