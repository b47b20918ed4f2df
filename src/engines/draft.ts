import type { Mention } from '../extract/markdown/mentions.ts'
import { redact, secretsOf } from '../text/redact.ts'
import { pageKey } from '../text/urls.ts'
import type { Citation } from '../types/citation.ts'
import { contains } from '../types/range.ts'
import { Answer } from './answer.ts'
import { EngineError } from './errors.ts'
import { daysOf } from './freshness.ts'
import { withoutCode } from './markup.ts'
import type { Call, Draft, Found, RawDraft, Stop, WireRequest } from './types.ts'

/** `[7]`, `[1, 2]`, `[web:7]`, `[citation:7]` or `[ref_7]`, but not the text of a link such as `[[1]](…)`. */
const MARKER = /\[(?:web:|citation:|ref_)?(\d{1,3}(?:, ?\d{1,3}){0,9})\](?!\]?\()/g
/** More spans or markers than this in one reply are not looked at. */
const MAX_MENTIONS = 2000

function withUrls(entries: readonly Found[], namedIn: Citation['namedIn']): Citation[] {
  return entries.flatMap((entry) => {
    const url = entry.url?.trim()
    return url ? [{ ...entry, url, namedIn }] : []
  })
}

/** The engine's own citations, each with its sentence. Those that it made while reasoning are left out. */
function spannedCitations({ cited = [] }: RawDraft, answer: Answer): Found[] {
  const first = cited.slice(0, MAX_MENTIONS)
  const spans = answer.locate(first.flatMap(({ span }) => span ?? []))
  return first.flatMap(({ span: rawSpan, ...found }) => {
    if (!rawSpan) return [found]
    const span = spans.get(rawSpan)
    return span ? [{ ...found, ...answer.claimAt(span) }] : []
  })
}

/** The results that the answer's markers point to, each with the sentence that it backs. */
function markedCitations({ footnote }: RawDraft, answer: Answer): Found[] {
  if (!footnote) return []
  const markers = withoutCode(answer.text).matchAll(MARKER).take(MAX_MENTIONS).toArray()
  return markers.flatMap(({ 0: marker, 1: numbers = '', index: start }) => {
    const results = numbers.split(',').flatMap((number) => footnote(Number(number)) ?? [])
    return results.map((found) => ({ ...found, ...answer.claimAt({ start, end: start + marker.length }) }))
  })
}

/** Where the engine ties a page to several sentences at once, a link to it in one of them rests on them all. */
function withEngineSentences(mentions: readonly Mention[], cited: readonly Citation[]): Mention[] {
  const spansByPage = Map.groupBy(cited, ({ url }) => pageKey(url))
  return mentions.map((mention) => {
    const { url, claim, claimAt: own } = mention.citation
    if (!claim || !own) return mention
    const covering = spansByPage.get(pageKey(url))?.filter(({ claimAt }) => claimAt && contains(claimAt, own)) ?? []
    const [span] = covering
    if (!span || covering.some((each) => each.claim === claim)) return mention
    return { ...mention, citation: { ...mention.citation, claim: span.claim, claimAt: span.claimAt } }
  })
}

/** A model that stopped early has failed, unless it left something that can be used. */
function throwIfUseless({ why, said }: Stop, { answer, cited, listed }: Draft): void {
  // Words that cite nothing are the refusal itself. A filter may also stop a real answer half way.
  if (why === 'refusal' && !(answer && cited.length > 0)) throw new EngineError({ code: 'query-refused', said })
  if (answer || listed.length > 0) return
  throw new EngineError(why === 'token-limit' ? { code: 'token-limit' } : { code: 'reply-cut', said })
}

/** Finishes what a protocol has read: a clean answer, a sentence for each citation, and no key anywhere. */
export function draftOf(raw: RawDraft, request: WireRequest, call: Call): Draft {
  const keys = secretsOf(call.engine)
  const answer = new Answer(raw.answer ?? '', raw.stop !== undefined, keys)
  const found = {
    cited: withUrls([...spannedCitations(raw, answer), ...markedCitations(raw, answer)], 'data'),
    listed: withUrls(raw.listed, 'results'),
    proof: raw.proof,
    usage: raw.usage,
    truncated: answer.isCut || undefined,
    shortenedQuery: request.shortenedQuery,
    unfilteredSince: request.filtersByDate ? undefined : daysOf(call.freshness, call.now)?.from,
    failedUpstream: raw.failedUpstream,
  }
  const rest = redact(found, keys)
  const written = withEngineSentences(answer.mentions(), rest.cited)
  const draft = { ...rest, answer: answer.text, written, statements: answer.statements() }
  if (raw.stop) throwIfUseless(raw.stop, draft)
  return draft
}
