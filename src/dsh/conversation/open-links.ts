import { resolveSettings } from '../../config/settings.ts'
import { documentOf } from '../../extract/document.ts'
import { pageKey } from '../../text/urls.ts'
import { originOf, type Row, serviceOf } from '../bundle.ts'
import { servingSelection } from '../settings-api/state.ts'
import { chatOf } from './chat.ts'
import { loadMark, saveMark } from './mark-store.ts'
import { markedLinksOf } from './marked-links.ts'
import type { Mark, MarkedLink } from './protocol.ts'
import { timeLimitOf } from './reply-check.ts'

function sentenceOf(link: MarkedLink): unknown {
  return link.citation.claimAt?.start ?? link
}

/** Opens and checks a reply's links that came from no search, since the person has asked for that. */
export async function openLinks(row: Row, messageId: string, signal: AbortSignal): Promise<Mark | undefined> {
  const mark = await loadMark(messageId)
  const unopened = mark?.links.filter(({ source }) => source.reasonCode === 'not-from-search') ?? []
  if (!mark || unopened.length === 0) return mark

  // A sentence is judged on all of its pages together, so its other links are checked again with it.
  const sentences = new Set(unopened.map(sentenceOf))
  const again = mark.links.filter((link) => sentences.has(sentenceOf(link)))
  const closed = again.filter(({ source }) => source.reasonCode === 'verification-off')
  const closedKeys = new Set(closed.map(({ citation }) => pageKey(citation.url)))
  const [settings, service] = await Promise.all([resolveSettings(originOf(row), servingSelection(row)), serviceOf(row)])
  const check = await service.check(documentOf({ citations: again.map(({ citation }) => citation) }), settings, {
    kind: 'reply',
    signal,
    timeoutMs: timeLimitOf(settings),
    mayOpen: (url) => !closedKeys.has(pageKey(url.href)) || { code: 'verification-off' },
    chat: chatOf(row.host, undefined),
  })

  const checked = markedLinksOf(check)
  const links = mark.links.map((link) => checked.get(link.citation) ?? link)
  await saveMark(messageId, { ...mark, links })
  return { ...mark, links }
}
