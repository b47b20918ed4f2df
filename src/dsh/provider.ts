import { WebError, type WebSearchProvider, type WebSearchRequest, type WebSearchResult } from '@deepseek-ai/dsh-web'
import { abortable, anySignal } from '../async/cancel.ts'
import type { Selection } from '../config/settings.ts'
import { SearchError } from '../search/errors.ts'
import { messageOf } from '../text/sanitize.ts'
import { originOf, type Row } from './bundle.ts'
import { untilStopped } from './host/stop.ts'

async function upgradeSettings(row: Row): Promise<void> {
  const { storeUpgrade } = await import('./settings-api/save.ts')
  await storeUpgrade(row)
}

function abortedError(byCaller: boolean): WebError {
  const why = byCaller ? ' by its caller' : ', since its plugin was unloaded'
  return new WebError(`Web search was aborted${why}. Search again if it is still needed.`, 'WEB_ABORTED')
}

function failedError(error: unknown): WebError {
  const lacksKeys = error instanceof SearchError && error.lacksKeys
  return new WebError(messageOf(error), lacksKeys ? 'WEB_PROVIDER_CREDENTIAL_MISSING' : 'WEB_PROVIDER_ERROR')
}

/**
 * A provider for the host's `web_search`. It has no `ready()`, and stays available without a key, because only an
 * error from `search` can tell the agent what to do.
 */
export function providerOf(
  row: Row,
  id: string,
  selection: Selection,
  available: () => boolean = () => true,
): WebSearchProvider {
  return {
    id,
    available,
    async search(request: WebSearchRequest, caller?: AbortSignal): Promise<WebSearchResult> {
      try {
        return await untilStopped(caller, 'The search was stopped.', (stop) => {
          const job = { origin: originOf(row), selection, request, signal: anySignal(stop, row.signal) }
          // Loaded by the first search, so that it adds nothing to dsh's start.
          const result = Promise.all([import('./serve.ts'), upgradeSettings(row)]).then(([{ serve }]) =>
            serve(row, job),
          )
          return abortable(result, job.signal)
        })
      } catch (error) {
        // The host's reason for a time-out is no AbortError, so the signals decide.
        const byCaller = caller?.aborted === true
        throw byCaller || row.signal.aborted ? abortedError(byCaller) : failedError(error)
      }
    },
  }
}
