import type { Context } from '@deepseek-ai/cordis'
import type { Row } from '../bundle.ts'
import { service } from '../host/host.ts'
import type { Execution } from '../host/types.ts'
import type { ReadResult } from './protocol.ts'

/** A page's own time limit ends the call long before this, unless it has been set very high. */
const TIME_LIMIT_MS = 60_000

const DESCRIPTION =
  "Read a web page's or a PDF's main text as Markdown, with its title and date. Use it when a search's passage is " +
  'not enough. Give a URL that web_search returned or that the user wrote; others may be refused. Long pages come in parts.'

const PARAMETERS = {
  type: 'object',
  properties: {
    url: { type: 'string', description: 'The address of the page.' },
    query: { type: 'string', description: 'Brings the passages that fit it first. Repeat it with each offset.' },
    offset: { type: 'integer', description: 'Where to go on, as the part before says. The default is 0.' },
    max_chars: { type: 'integer', description: 'The most characters to return. The default is 20000.' },
  },
  required: ['url'],
}

/** Registers the tool `read_page`. Its code is loaded by the first call. */
export function offerReadTool(scope: Context, row: Row): void {
  service(scope, 'tools')?.register?.({
    name: 'read_page',
    description: DESCRIPTION,
    parameters: PARAMETERS,
    timeoutMs: TIME_LIMIT_MS,
    isConcurrencySafe: () => true,
    output: {
      schema: {
        type: 'object',
        properties: { text: { type: 'string' }, page: { type: 'object' } },
        required: ['text', 'page'],
      },
      render: (_: unknown, { text }: ReadResult) => [{ type: 'text', text }],
      presentationMeta: (_: unknown, { page }: ReadResult) => page,
    },
    execute: async (args: unknown, execution: Execution) =>
      (await import('./read-page.ts')).readForAgent(row, args, execution),
  })
}
