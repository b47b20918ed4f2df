import { MISMATCH_MARK } from '../text/link-marks.ts'
import { cut } from '../text/sanitize.ts'

/** A URL, with the text of its link if it has one, that runs up to the `…` of a cut. */
const URL_AT_CUT = /(\[[^\][]*\]\()?https?:\/\/\S*…$/
/** The link's closing bracket came before the cut. */
const CLOSED_LINK = /\)[^\w/]*…$/

/** Cuts an answer. Half of a URL would be an invented link, and a link without its mark would pass for a good one. */
export function shortened(answer: string, maxChars: number): string {
  const markStart = answer.lastIndexOf(MISMATCH_MARK, maxChars + 1)
  const markEnd = markStart < 0 ? 0 : markStart + MISMATCH_MARK.length
  const text = cut(answer, Math.max(maxChars, markEnd + 1))
  if (text === answer) return text
  const url = URL_AT_CUT.exec(text)
  return url && !CLOSED_LINK.test(url[0]) ? `${text.slice(0, url.index).trimEnd()}…` : text
}
