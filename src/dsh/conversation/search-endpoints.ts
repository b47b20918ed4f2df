import { z } from 'zod'
import { originOf, type Row } from '../bundle.ts'
import { storedFailureOf, storedSearchOf } from '../result.ts'
import { runSearch } from '../serve.ts'
import { servingSelection } from '../settings-api/state.ts'
import type { Handlers } from '../settings-api/transport.ts'
import type { StoredCall } from '../stored/types.ts'
import { viewOf } from './mark-store.ts'
import { openLinks } from './open-links.ts'
import type { SearchEndpoints } from './protocol.ts'

const id = z.string().max(1024)

/** Try a query: the search that the agent would get, as its card would show it. */
async function tryQuery(
  row: Row,
  { query, job }: { query: string; job: string },
  signal: AbortSignal,
): Promise<StoredCall> {
  try {
    const search = { origin: originOf(row), selection: servingSelection(row), request: { query }, signal }
    const { outcome, engine } = await runSearch(row, search, job)
    return { searches: [storedSearchOf(outcome, engine)] }
  } catch (error) {
    signal.throwIfAborted()
    return { searches: [], failure: storedFailureOf(error, query) }
  }
}

export const HANDLERS: Handlers<SearchEndpoints> = {
  search: [z.object({ query: z.string(), job: id }), tryQuery],
  openLinks: [
    z.object({ messageId: id }),
    async (row, { messageId }, signal) => ({ mark: await viewOf(await openLinks(row, messageId, signal)) }),
  ],
}
