import { escapeMarkup, linkTarget, withoutStatus } from '../text/escape.ts'
import { stripControls } from '../text/sanitize.ts'
import { DEFAULT_READ_CHARS, type Reading } from '../types/reading.ts'
import { holds } from '../types/status.ts'
import { EVIDENCE_LINE } from './wording.ts'

/** A part is made this much smaller than seems to fit, since its bytes are not spread evenly. */
const SHRINK_MARGIN = 0.9

/** Every line of the page stands in a block quote, so none can pass for one of ours. Its own Markdown stays. */
function quotedPage(text: string): string {
  const lines = withoutStatus(stripControls(text)).trimEnd().split('\n')
  return lines.map((line) => `> ${line}`.trimEnd()).join('\n')
}

export function whyNoText({ status, totalChars }: Reading): string {
  if (totalChars > 0) return `The offset is past the end of the text, which has ${totalChars} characters.`
  return holds(status) ? 'The page has no text that can be read.' : 'The page could not be read, so there is no text.'
}

/** The lines that say which page this is, and how the request for it went. */
export function readingHead({ url, status, reason, title, publishedAt, queryMatched }: Reading): string[] {
  const lines = [
    `Status: [${status}]${reason ? ` (${escapeMarkup(reason)})` : ''}`,
    `URL: ${linkTarget(url)}`,
    title && `Title: ${escapeMarkup(title)}`,
    publishedAt && `Published: ${escapeMarkup(publishedAt)}`,
    queryMatched === false && "Note: no passage matches the query's words, so the text is in the page's own order.",
  ]
  return lines.filter((line): line is string => Boolean(line))
}

/** A page's text as an agent gets it. */
export function readingText(reading: Reading): string {
  const { text, totalChars, nextOffset } = reading
  const head = readingHead(reading).join('\n')
  if (!text) return `${head}\n\n${whyNoText(reading)}`
  const rest =
    nextOffset === undefined
      ? `End of the text (${totalChars} characters in all).`
      : `The text goes on (${totalChars} characters in all). For more, repeat the call with offset ${nextOffset}.`
  return [head, `Page text. ${EVIDENCE_LINE}\n${quotedPage(text)}`, rest].join('\n\n')
}

/** The longest part whose text for an agent fits in `maxBytes`. Hosts cut the middle out of a longer result. */
export async function readWithin(
  maxBytes: number,
  askedChars: number | undefined,
  readPart: (maxChars: number) => Promise<Reading>,
): Promise<Reading> {
  let maxChars = Math.min(askedChars ?? DEFAULT_READ_CHARS, maxBytes)
  for (;;) {
    const reading = await readPart(maxChars)
    const overshoot = Buffer.byteLength(readingText(reading)) / maxBytes
    maxChars = Math.floor((SHRINK_MARGIN * reading.text.length) / overshoot)
    if (overshoot <= 1 || maxChars < 1) return reading
  }
}
