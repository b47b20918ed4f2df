// The judge on made-up pages, with no server between.
import { judgeCitation } from '../../src/analyse/link/judge.ts'
import { pageFromHtml } from '../../src/analyse/read/html/reader.ts'

export const PAGE_URL = 'https://site.example/posts/481'

/** What fetching `url` would give. `content` is HTML, or a `Page`. */
export function answered(content, { url = PAGE_URL, ...more } = {}) {
  const page = typeof content === 'string' ? pageFromHtml(content, url) : content
  return { kind: 'answered', url, status: 200, type: 'text/html', challenged: false, ms: 1, page, ...more }
}

/** The status and the reason's code, such as `verified title-matches`. `answer` overrides fields of the fetch. */
export function ruling(content, citation = {}, answer = {}) {
  const url = citation.url ?? answer.url ?? PAGE_URL
  const { status, reason } = judgeCitation({ ...citation, url }, new URL(url), answered(content, answer))
  return reason ? `${status} ${reason.code}` : status
}

export const LONG = Array.from(
  { length: 14 },
  (_, index) =>
    `Paragraph ${index} goes into the matter at some length, and says what the reader needs to know about each of its parts in turn.`,
)

export const ZH = [
  '记者从市图书馆获悉，自下周一起，开放时间将延长至晚上十点，读者可凭借书证入馆自习。',
  '馆方表示，此次调整是为了方便上班族下班后前来阅读，试行期为三个月。',
]
