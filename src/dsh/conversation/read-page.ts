import { z } from 'zod'
import { resolveSettings } from '../../config/settings.ts'
import { readingText } from '../../render/reading.ts'
import { UsageError } from '../../types/errors.ts'
import type { Fetched } from '../../types/fetched.ts'
import { DEFAULT_READ_CHARS, type Reading } from '../../types/reading.ts'
import { originOf, type Row, serviceOf } from '../bundle.ts'
import type { Execution } from '../host/types.ts'
import { servingSelection } from '../settings-api/state.ts'
import { addressesOf } from './addresses.ts'
import { permissionFor } from './permission.ts'
import type { ReadingRecord, ReadResult } from './protocol.ts'
import { turnOf } from './turn.ts'

/** dsh cuts the middle out of a result of over 50,000 bytes, which 17,000 Chinese characters make. */
const MAX_RESULT_BYTES = 49_000
/** A part is made this much smaller than seems to fit, since its bytes are not spread evenly. */
const SHRINK_MARGIN = 0.9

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
  const [settings, service] = await Promise.all([resolveSettings(originOf(row), servingSelection(row)), serviceOf(row)])
  const session = execution.agent?.session
  const addresses = session && addressesOf(row.host, session)
  const held = session && turnOf(session).held

  let maxChars = Math.min(askedChars ?? DEFAULT_READ_CHARS, MAX_RESULT_BYTES)
  for (;;) {
    const reading = await service.readPage(url, settings, {
      query: query ?? undefined,
      offset: offset ?? 0,
      maxChars,
      signal: AbortSignal.any([execution.signal, row.signal]),
      held: held && pagesWithText(held),
      mayOpen: (address) => permissionFor(address, addresses, settings.open),
      onFetched: (pages) => pages.forEach((fetched, key) => held?.set(key, fetched)),
    })
    const result = resultOf(reading, offset ?? 0)
    const overshoot = Buffer.byteLength(result.text) / MAX_RESULT_BYTES
    maxChars = Math.floor((SHRINK_MARGIN * reading.text.length) / overshoot)
    if (overshoot <= 1 || maxChars < 1) return result
  }
}
