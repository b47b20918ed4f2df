import { linkTarget } from '../../text/escape.ts'
import { counted, cut } from '../../text/sanitize.ts'
import type { NamedClaim, NamedLink, ResultWarning } from '../../types/warning.ts'
import { describeJudgeFailure } from '../judge.ts'
import type { Wording } from '../wording.ts'

const MAX_URL_CHARS = 200

const NO_CITATIONS = {
  answer: 'The answer cites no page, so nothing supports it.',
  search: 'The search found no results.',
  document: 'The input has no links, so nothing was checked.',
} as const

/** The first few of `count` items, and how many were left out. */
function listed(items: readonly string[], count: number, separator: string = '; '): string {
  const rest = count > items.length ? [`and ${count - items.length} more`] : []
  return [...items, ...rest].join(separator)
}

function shortUrl(url: string): string {
  return cut(linkTarget(url), MAX_URL_CHARS)
}

function linkPhrase({ url, status, reason, citedTitle }: NamedLink): string {
  const citedAs = status === 'mismatch' && citedTitle ? `, cited as "${citedTitle}"` : ''
  return `${shortUrl(url)} (${status}: ${reason}${citedAs})`
}

function claimPhrase({ text, support, url, evidence, line }: NamedClaim): string {
  const sentence = line ? `line ${line}, "${text}"` : `"${text}"`
  if (support === 'conflict' && evidence) return `${sentence} (conflict: ${shortUrl(url)} says "${evidence}")`
  return `${sentence} (${support}: ${shortUrl(url)} does not say it)`
}

function examplesPhrase(examples: readonly { text: string; line: number }[], count: number): string {
  const phrases = examples.map(({ text, line }) => `${text} (line ${line})`)
  return listed(phrases, count, ', ')
}

function filterPhrase(include: readonly string[], exclude: readonly string[]): string {
  const only = include.length > 0 ? [`only ${include.join(', ')}`] : []
  const not = exclude.length > 0 ? [`not ${exclude.join(', ')}`] : []
  return [...only, ...not].join('; ')
}

/** What an agent or a terminal is told. Each message says what to do, where there is something to do. */
export const AGENT_WARNINGS: Wording<ResultWarning> = {
  'no-search-proof': "Nothing in the reply proves that a search ran: the answer may come from the model's memory.",
  'no-citations': ({ of }) => NO_CITATIONS[of],
  'homepages-only': "Every source is a site's home page, which supports no particular claim.",
  'deadline': 'Time ran out: this is what had arrived and been checked by then.',
  'stopped': 'The check was stopped: this is what had been checked by then.',
  'truncated': "The engine's answer was cut off before its end, so it is not whole.",
  'nothing-checked': 'No cited page could be read, so no citation is confirmed.',
  'model-judge-failed': ({ count, failure }) =>
    `The model judge gave no verdict on ${counted(count, 'sentence')}, so only words were compared there: ` +
    `${describeJudgeFailure(failure, 'en')}.`,
  'too-many-sentences': ({ count, limit }) =>
    `Only the first ${limit} sentences were examined, and ${count} more were not. Split the document to check them.`,
  'links-dropped': ({ count, links }) =>
    `Dropped ${counted(count, 'link')}; do not cite: ${listed(links.map(linkPhrase), count)}`,
  'links-mismatched': ({ count, links }) =>
    `The answer also links to ${counted(count, 'page')} other than claimed; do not cite: ` +
    listed(links.map(linkPhrase), count),
  'claims-unsupported': ({ count, claims }) =>
    `The cited pages do not support ${counted(count, 'sentence')}; correct or leave out: ` +
    listed(claims.map(claimPhrase), count),
  'citations-without-links': ({ count, examples }) =>
    `${counted(count, 'citation')} without a link could not be checked: ${examplesPhrase(examples, count)}. ` +
    'Export the report again with its links: use the export to Markdown or Word, or copy it with its list of sources.',
  'markers-without-entries': ({ count, examples }) =>
    `${counted(count, 'marker')} with no entry in a list of sources could not be checked: ` +
    `${examplesPhrase(examples, count)}. Export the report again with its list of sources and their links.`,
  'network-limited': ({ count, total, proxied }) =>
    `${count} of ${counted(total, 'page')} could not be reached from this machine, so they are kept unconfirmed. ` +
    (proxied
      ? 'Check that the proxy is running and can reach these sites.'
      : 'If this network needs a proxy, set the proxy setting or HTTPS_PROXY.'),
  'keyless': ({ engine, host }) =>
    `No key is set up, so the query was sent to ${engine} (${host}) anonymously. ` +
    'Set up an engine of your own to choose who receives queries.',
  'older-than-asked': ({ count, from, pages }) => {
    const dated = pages.map(({ url, publishedAt }) => `${shortUrl(url)} (${publishedAt})`)
    return `This engine cannot filter by date, and gave ${counted(count, 'page')} from before ${from}: ${listed(dated, count)}`
  },
  'query-shortened': ({ sent }) => `The query was too long for this engine, which searched for: "${sent}"`,
  'upstream-failed': ({ engines }) =>
    `There may be results after all, since engines behind this one failed: ${engines}`,
  'domains-filtered': ({ count }) =>
    `The answer drew on ${counted(count, 'page')} outside the domain filter. Those links were removed.`,
  'filter-left-nothing': ({ include, exclude, contradictory }) =>
    contradictory
      ? `The domain filter left no source: no site passes both the settings' filter and the search's (${filterPhrase(include, exclude)}), so nothing was searched.`
      : `The domain filter (${filterPhrase(include, exclude)}) left no source. Widen it, or search with other words.`,
}
