import type { WebSearchRequest, WebSearchResult } from '@deepseek-ai/dsh-web'
import { prepareForSentences } from '../check/prepare.ts'
import { type Origin, resolveSettings, type Selection } from '../config/settings.ts'
import type { Engine } from '../engines/types.ts'
import type { Outcome, Settings } from '../search/types.ts'
import { pageKey } from '../text/urls.ts'
import { allSourcesOf } from '../types/report.ts'
import { type Row, serviceOf } from './bundle.ts'
import { currentCall, type SearchCall } from './conversation/calls.ts'
import { withProgress } from './conversation/progress.ts'
import { type Turn, turnOf } from './conversation/turn.ts'
import { historyOf, searchResultOf } from './conversation/web-history.ts'
import { hooksOf } from './hooks.ts'
import { resultOf, storedFailureOf, storedSearchOf } from './result.ts'
import type { StoredSearch } from './stored/types.ts'

/** One search as dsh asks for it. */
export interface Job {
  readonly origin: Origin
  readonly selection: Selection
  readonly request: WebSearchRequest
  readonly signal: AbortSignal
}

interface Searched {
  readonly outcome: Outcome
  readonly settings: Settings
  /** The one that answered. */
  readonly engine: Engine
}

/** Runs a search. The page can follow it under `progressId`. */
export async function runSearch(row: Row, job: Job, progressId: string | undefined): Promise<Searched> {
  const { query, maxResults } = job.request
  const [settings, service] = await Promise.all([resolveSettings(job.origin, job.selection), serviceOf(row)])
  const hooks = hooksOf(row, settings, job.signal, currentCall()?.execution.agent?.session)
  const outcome = await withProgress(progressId, (onProgress) =>
    service.search({ query, maxSources: maxResults }, settings, { ...hooks, onProgress }),
  )
  return { outcome, settings, engine: settings.engines.find(({ id }) => id === outcome.report.engine) as Engine }
}

/** Loads the check's code and indexes the pages while the agent writes, so that the end of the turn need not wait. */
async function prepareReplyCheck(
  turn: Turn,
  { sources }: StoredSearch,
  settings: Settings,
  signal: AbortSignal,
): Promise<void> {
  if (settings.replies === 'off') return
  await import('./conversation/reply-check.ts')
  if (settings.claims.judge === 'off') return
  for (const { url } of sources) await prepareForSentences(turn.held.get(pageKey(url)), signal)
}

/** Keeps for the conversation what the search found, and for the turn what the check of its reply needs. */
function remember(row: Row, { execution }: SearchCall, search: StoredSearch, searched: Searched): void {
  const session = execution.agent?.session
  if (!session) return
  const { addresses } = historyOf(row.host, session)
  addresses.addSearch(searchResultOf(search, execution.arguments))

  const turn = turnOf(session)
  turn.settings = searched.settings
  const listed = allSourcesOf(search).flatMap(({ url, citedUrl }) => [url, citedUrl])
  const echoedKeys = new Set(listed.filter((url) => !addresses.found(url)).map(pageKey))
  for (const [key, fetched] of searched.outcome.held ?? []) if (!echoedKeys.has(key)) turn.held.set(key, fetched)
  prepareReplyCheck(turn, search, searched.settings, row.signal).catch(() => undefined)
}

/** Answers one query of the agent's `web_search`. */
export async function serve(row: Row, job: Job): Promise<WebSearchResult> {
  const { query } = job.request
  const call = currentCall()
  const progressId = call && `${call.execution.agent?.session.id}/${call.execution.callId}`
  call?.searches.set(query, undefined)
  let searched: Searched
  try {
    searched = await runSearch(row, job, progressId)
  } catch (error) {
    if (call && !call.failure && !job.signal.aborted) {
      call.failure = storedFailureOf(error, query)
      call.failedQuery = query
    }
    throw error
  }

  const { outcome, engine } = searched
  const ownProvider = job.selection.by === 'row'
  if (call) {
    const search = storedSearchOf(outcome, engine)
    call.searches.set(query, search)
    remember(row, call, search, searched)
  }
  return resultOf(outcome, engine, ownProvider)
}
