// Opens and checks a reply's links that came from no search, since the person has asked for that.
import { documentOf } from '../../extract/document.ts'
import { timeLimitOf } from '../../replies/time-limit.ts'
import { pageKey } from '../../text/urls.ts'
import { sumOfUsage } from '../../types/chat.ts'
import type { Check } from '../../types/check.ts'
import type { Sentence } from '../../types/claim.ts'
import type { Document } from '../../types/document.ts'
import { gradeOf } from '../../types/finding.ts'
import { type Row, serviceOf } from '../bundle.ts'
import { chatOf } from './chat.ts'
import { loadMark, saveMark } from './mark-store.ts'
import { markedLinksOf, markedSentencesOf } from './marked-links.ts'
import { pageSettingsOf } from './page-settings.ts'
import type { Mark, MarkedLink } from './protocol.ts'

function placeOf(link: MarkedLink): unknown {
  return link.citation.claimAt?.start ?? link
}

/** The links that are checked again, with their sentences and the `nearby` ones. Those bring their other pages along. */
function documentFor(mark: Mark, again: readonly MarkedLink[], nearby: readonly Sentence[]): Document {
  const urls = [...new Set(nearby.flatMap((sentence) => sentence.urls))]
  const pages = urls.map((url) => ({ url: mark.links.find(({ source }) => source.url === url)?.citation.url ?? url }))
  const document = documentOf({ citations: [...again.map(({ citation }) => citation), ...pages] })
  const others = nearby.map(({ text, line, cited, urls: own }) => {
    return { text, line, cited, citations: own.map((url) => again.length + urls.indexOf(url)) }
  })
  return { ...document, sentences: [...document.sentences, ...others] }
}

/** The page gave no answer to judge by, so its link is as doubtful as before, and can be tried again. */
function isStillUnread({ source }: MarkedLink): boolean {
  return ['unread', 'unchecked'].includes(gradeOf(source.status).severity)
}

function withNewVerdicts(mark: Mark, nearby: readonly Sentence[], check: Check): Mark {
  const checked = markedLinksOf(check)
  const { otherSentences: judged = [], judge, warnings } = markedSentencesOf(check)
  const newVerdictsOn = (old: Sentence): readonly Sentence[] =>
    nearby.includes(old) ? judged.filter(({ text, line }) => text === old.text && line === old.line).slice(0, 1) : [old]
  const newVerdictOn = (old: MarkedLink): MarkedLink => {
    const link = checked.get(old.citation) ?? old
    const hasFailed = old.source.reasonCode === 'not-from-search' && isStillUnread(link)
    return hasFailed ? { ...old, failedTry: link.source } : link
  }
  return {
    ...mark,
    links: mark.links.map(newVerdictOn),
    otherSentences: mark.otherSentences?.flatMap(newVerdictsOn),
    judge: sumOfUsage([mark.judge, judge]),
    warnings: [...(mark.warnings ?? []), ...(warnings ?? [])],
  }
}

export async function openLinks(row: Row, messageId: string, signal: AbortSignal): Promise<Mark | undefined> {
  const mark = await loadMark(messageId)
  const unopened = mark?.links.filter(({ source }) => source.reasonCode === 'not-from-search') ?? []
  if (!mark || unopened.length === 0) return mark

  // A sentence is judged on all of its pages together, so its other links are checked again with it.
  const places = new Set(unopened.map(placeOf))
  const again = mark.links.filter((link) => places.has(placeOf(link)))
  const restsOnUnopened = ({ cited, urls }: Sentence): boolean =>
    cited === 'nearby' && unopened.some(({ source }) => urls.includes(source.url))
  const nearby = mark.otherSentences?.filter(restsOnUnopened) ?? []
  const closed = mark.links.filter(({ source }) => source.reasonCode === 'verification-off')
  const closedKeys = new Set(closed.map(({ citation }) => pageKey(citation.url)))
  const [settings, service] = await Promise.all([pageSettingsOf(row), serviceOf(row)])
  const check = await service.check(documentFor(mark, again, nearby), settings, {
    kind: 'reply',
    signal,
    timeoutMs: timeLimitOf(settings),
    mayOpen: (url) => !closedKeys.has(pageKey(url.href)) || { code: 'verification-off' },
    chat: chatOf(row.host, mark.writer),
    writtenBy: mark.writer?.model,
  })

  const updated = withNewVerdicts(mark, nearby, check)
  await saveMark(messageId, updated)
  return updated
}
