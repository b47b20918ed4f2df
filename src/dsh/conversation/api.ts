import type { Api } from '../settings-api/transport.ts'
import type { PageEndpoints, SearchEndpoints } from './protocol.ts'

export const CONVERSATION_APIS: readonly Api[] = [
  {
    names: ['search', 'openLinks'] satisfies (keyof SearchEndpoints)[],
    load: async () => (await import('./search-endpoints.ts')).HANDLERS,
  },
  // Every page calls these, so they load none of the search's code.
  {
    names: ['language', 'mark', 'progress', 'checkProgress', 'stopCheck'] satisfies (keyof PageEndpoints)[],
    load: async () => (await import('./page-endpoints.ts')).HANDLERS,
  },
]
