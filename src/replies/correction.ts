// Which faults of a reply send the agent back, and what it is told.
import { mapPaced } from '../async/pace.ts'
import { briefUrl, inQuotes } from '../render/unclear-claims.ts'
import { EVIDENCE_LINE } from '../render/wording.ts'
import { escapeMarkup } from '../text/escape.ts'
import { isHomePage, isWeb, parseUrl } from '../text/urls.ts'
import type { Check, Problem } from '../types/check.ts'
import type { Source } from '../types/report.ts'
import { holds } from '../types/status.ts'
import type { Addresses } from './addresses.ts'

/** More would be a new prompt and no correction. The second reply is marked whole in any case. */
const MAX_FAULTS_NAMED = 20
/** Codex cuts a hook's message at 10,000 characters, and the request for a new answer comes after the faults. */
const MAX_FAULTS_CHARS = 8000
const OPENING = 'The citations of your answer were checked, and these are not valid:'
const TITLE_CHARS = 150
const SENTENCE_CHARS = 200
const PASSAGE_CHARS = 400

/** A link beyond a home page that nothing supports, and that the agent cannot have read in this conversation. */
function isUnfounded({ citedUrl, status }: Source, addresses: Addresses): boolean {
  const url = parseUrl(citedUrl)
  // A refused link leads to the person's own machine or network, which no search would return.
  if (!isWeb(url) || holds(status) || status === 'refused' || isHomePage(citedUrl)) return false
  return !addresses.wasGiven(url)
}

function mismatchLine({ citedUrl, citedTitle, title, snippet, reasonCode }: Source): string {
  const link = briefUrl(citedUrl)
  const words = snippet ? ` It says: ${inQuotes(snippet, PASSAGE_CHARS)}` : ''
  if (reasonCode === 'quote-missing')
    return `Mismatch: the words that are quoted from ${link} are not on that page.${words}`
  const cited = citedTitle ? ` is cited as ${inQuotes(citedTitle, TITLE_CHARS)}, but it` : ''
  return `Mismatch: ${link}${cited} is another page, titled ${inQuotes(title ?? '', TITLE_CHARS)}.${words}`
}

function faultLine(problem: Problem): string {
  if (problem.kind === 'sentence') {
    const { text, evidence = '', evidenceUrl = '' } = problem.claim
    const passage = inQuotes(evidence, PASSAGE_CHARS)
    return `Conflict: you wrote ${inQuotes(text, SENTENCE_CHARS)}, but ${briefUrl(evidenceUrl)} says: ${passage}`
  }
  const { status, citedUrl, reason = '' } = problem.source
  return status === 'mismatch'
    ? mismatchLine(problem.source)
    : `Dead link: ${briefUrl(citedUrl)} (${escapeMarkup(reason)}).`
}

/** One line for each fault that is certain enough to ask for a new answer. */
export function faultsOf({ problems }: Check): string[] {
  // A sentence that cites nothing was held against pages that it may not be about.
  const ofCitations = problems.filter((problem) => problem.kind === 'link' || problem.claim.cited !== 'not')
  return [...new Set(ofCitations.filter(({ severity }) => severity === 'error').map(faultLine))]
}

/** One line for each link that may be invented. That can be told only from a conversation's whole log. */
export async function unfoundedLinksOf({ problems, unread }: Check, addresses: Addresses): Promise<string[]> {
  const doubtful = problems.filter((problem) => problem.kind === 'link').filter(({ severity }) => severity !== 'error')
  // Looking for a link reads the whole conversation.
  const lines = await mapPaced([...doubtful, ...unread], ({ source }) =>
    isUnfounded(source, addresses)
      ? `Unfounded link: ${briefUrl(source.citedUrl)} came from no search, and may be invented.`
      : [],
  )
  return [...new Set(lines.flat())]
}

/** Gemini CLI logs our message as if the person had written it. */
export function isCorrection(text: string): boolean {
  return text.includes(OPENING)
}

/** The message to the agent. Headless dsh prints only the last reply, so it asks for a whole one. */
export function correctionText(faults: readonly string[]): string {
  const named = faults.slice(0, MAX_FAULTS_NAMED)
  while (named.join('').length > MAX_FAULTS_CHARS) named.pop()
  if (faults.length > named.length) named.push(`and ${faults.length - named.length} more.`)
  return [
    OPENING,
    named.map((fault) => `- ${fault}`).join('\n'),
    'Write your whole answer again, in the same language: the user may see only the new one. Correct each sentence ' +
      'to what its page says, and remove or replace each link named here. Leave out what no source supports, or say ' +
      'that it is unconfirmed. Keep the rest as it was.',
    EVIDENCE_LINE,
  ].join('\n\n')
}
