// Decides whether a reply is checked, and against which pages.
import { extract } from '../../analyse/documents.ts'
import { isWeb, parseUrl } from '../../text/urls.ts'
import type { Document } from '../../types/document.ts'
import { MAX_PAGES } from '../../types/limits.ts'
import type { WebHistory } from './web-history.ts'

export interface ReplyDocument {
  readonly document: Document
  /** The reply links nothing, and the pages that its turn read stand in for its sources. */
  readonly isSummary: boolean
}

/** Each sentence stays one that is not cited, so only the model judge looks for it, and nobody is sent back for it. */
function withPages(document: Document, urls: readonly string[]): Document {
  const citations = urls.map((url) => ({ url }))
  const all = [...citations.keys()]
  const sentences = document.sentences.map((sentence) => ({ ...sentence, cited: 'not' as const, citations: all }))
  return { ...document, citations, sentences }
}

/** Nothing for a reply that is left alone: its turn did not use the web, and it links no page of an earlier turn. */
export async function replyDocumentOf(
  text: string,
  { turn, addresses }: WebHistory,
  { wasSentBack, signal }: { readonly wasSentBack: boolean; readonly signal: AbortSignal },
): Promise<ReplyDocument | undefined> {
  const document = await extract({ format: 'reply', text }, signal)
  const links = document.citations.flatMap(({ url, altUrls = [] }) => [url, ...altUrls])
  const webLinks = links.filter((url) => isWeb(parseUrl(url)))
  const hasRead = turn.pagesRead.size > 0
  if (hasRead && webLinks.length === 0 && !wasSentBack) {
    return { document: withPages(document, [...turn.pagesRead].slice(0, MAX_PAGES)), isSummary: true }
  }
  const restsOnWeb = wasSentBack || turn.hasSearched || hasRead || webLinks.some((url) => addresses.found(url))
  return restsOnWeb ? { document, isSummary: false } : undefined
}
