import { z } from 'zod'
import { readingText, readWithin } from '../../render/reading.ts'
import { Addresses } from '../../replies/addresses.ts'
import { UsageError } from '../../types/errors.ts'
import type { Fetched } from '../../types/fetched.ts'
import type { Reading } from '../../types/reading.ts'
import { type Row, serviceOf } from '../bundle.ts'
import { untilStopped } from '../host/stop.ts'
import type { Execution } from '../host/types.ts'
import { pageSettingsOf } from './page-settings.ts'
import { READING_STOPPED, type ReadingRecord, type ReadResult } from './protocol.ts'
import { turnOf } from './turn.ts'
import { historyOf } from './web-history.ts'

/** dsh cuts the middle out of a result of over 50,000 bytes, which 17,000 Chinese characters make. */
const MAX_RESULT_BYTES = 49_000

/** It does not repeat the address, which would then count as one that the conversation has given the agent. */
const NOT_FROM_SEARCH =
  'The page was not opened: its address came from no search of this conversation, and the user did not write it. ' +
  'Find the page with web_search, by its subject and not by its address, or ask the user to send the link.'

/** The host does not check a tool's arguments. Models write `null` for "none", and at times a number as text. */
const Arguments = z.object({
  url: z.string().trim().min(1),
  query: z.string().nullish(),
  offset: z.coerce.number().int().min(0).nullish(),
  max_chars: z.coerce.number().int().min(1).nullish(),
})

function argumentsOf(args: unknown): z.infer<typeof Arguments> {
  const parsed = Arguments.safeParse(args)
  if (parsed.success) return parsed.data
  throw new UsageError(
    'Give url as text. query is optional text, offset a whole number from 0, and max_chars a whole number from 1.',
  )
}

/** A page that failed earlier in the turn gets another try when the agent asks for it. */
function pagesWithText(pages: ReadonlyMap<string, Fetched>): Map<string, Fetched> {
  return new Map(
    [...pages].filter(([, fetched]) => fetched.kind === 'answered' && fetched.status < 300 && !fetched.broken),
  )
}

function resultOf(reading: Reading, offset: number): ReadResult {
  const { text, ...about } = reading
  const page: ReadingRecord = { v: 1, ...about, offset, chars: text.length }
  return {
    text: reading.reasonCode === 'not-from-search' ? NOT_FROM_SEARCH : readingText(reading),
    // The host takes no `undefined` in a tool's value.
    page: JSON.parse(JSON.stringify(page)) as ReadingRecord,
  }
}

/** The tool `read_page`, under the rule `open`. The page is held, so that the reply is checked against it. */
export async function readForAgent(row: Row, args: unknown, execution: Execution): Promise<ReadResult> {
  const { url, query, offset, max_chars: askedChars } = argumentsOf(args)
  const [settings, service] = await Promise.all([pageSettingsOf(row), serviceOf(row)])
  const session = execution.agent?.session
  const addresses = session ? historyOf(row.host, session).addresses : new Addresses()
  const held = session && turnOf(session).held
  const readPart = (maxChars: number, stop: AbortSignal): Promise<Reading> =>
    service.readPage(url, settings, {
      query: query ?? undefined,
      offset: offset ?? 0,
      maxChars,
      signal: AbortSignal.any([stop, row.signal]),
      held: held && pagesWithText(held),
      mayOpen: (address) => addresses.permissionFor(address, settings.open),
      onFetched: (pages) => pages.forEach((fetched, key) => held?.set(key, fetched)),
    })

  const reading = await untilStopped(execution.signal, READING_STOPPED, (stop) =>
    readWithin(MAX_RESULT_BYTES, askedChars ?? undefined, (maxChars) => readPart(maxChars, stop)),
  )
  return resultOf(reading, offset ?? 0)
}
