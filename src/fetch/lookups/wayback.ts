import pLimit from 'p-limit'
import { z } from 'zod'
import { abortable } from '../../async/cancel.ts'
import { parseUrl } from '../../text/urls.ts'
import { refusal } from '../net/address.ts'
import { type LookupOptions, PacedApi } from './paced-api.ts'

const ENDPOINTS = {
  availability: 'https://archive.org/wayback/available',
  cdx: 'https://web.archive.org/cdx/search/cdx',
}
const COPIES = 'https://web.archive.org/web/'
/** The archive is reported to allow an address about 24 calls a minute, and is often slow. */
const PACE = { atOnce: 1, calls: 20, perMs: 60_000, timeoutMs: 15_000 }

/** `never-seen`: the archive's index holds no capture at which the address gave a page. */
export type Archived = { readonly kind: 'copy'; readonly url: string } | { readonly kind: 'never-seen' | 'unknown' }

const UNKNOWN: Archived = { kind: 'unknown' }
const Timestamp = z.string().regex(/^\d{4,14}$/)
const Availability = z.object({
  archived_snapshots: z.object({
    closest: z.object({ available: z.literal(true), timestamp: Timestamp, status: z.literal(['200', 200]).optional() }),
  }),
})
const CdxRows = z.array(z.array(z.string()))

/** The link is made from our own URL and the timestamp, so a reply cannot point the reader elsewhere. */
function copyAt(timestamp: string, page: string): Archived {
  return { kind: 'copy', url: `${COPIES}${timestamp}/${page}` }
}

/** The Wayback Machine. Keep one for a whole process, since it holds the rate limits. */
export class Wayback {
  readonly #endpoints: typeof ENDPOINTS
  readonly #oneAtATime = pLimit(1)
  readonly #availability = new PacedApi(PACE)
  readonly #cdx = new PacedApi(PACE)

  constructor(endpoints: typeof ENDPOINTS = ENDPOINTS) {
    this.#endpoints = endpoints
  }

  /** Whether the archive has a copy of a page. Never rejects: any failure gives `unknown`. */
  async find(link: string, options: LookupOptions): Promise<Archived> {
    const url = parseUrl(link)
    // The archive cannot have seen an intranet, and is not told of its addresses.
    if (!url || refusal(url, [])) return UNKNOWN
    url.hash = ''
    // The quick API also comes back empty for archived pages, so only the index can say that there is no copy.
    const found = this.#oneAtATime(async () => {
      const copy = await this.#askAvailability(url.href, options)
      return copy ?? this.#askIndex(url.href, options)
    })
    return abortable(found, options.signal).catch(() => UNKNOWN)
  }

  async #askAvailability(page: string, options: LookupOptions): Promise<Archived | undefined> {
    const url = new URL(this.#endpoints.availability)
    const today = new Date().toISOString().slice(0, 10).replaceAll('-', '')
    url.search = new URLSearchParams({ url: page, timestamp: today }).toString()
    const reply = await this.#availability.get(url, options)
    const closest = Availability.safeParse(reply?.json).data?.archived_snapshots.closest
    return closest && copyAt(closest.timestamp, page)
  }

  async #askIndex(page: string, options: LookupOptions): Promise<Archived> {
    const url = new URL(this.#endpoints.cdx)
    url.search = new URLSearchParams({
      // A final `*` would be read as a wildcard.
      url: page.replace(/\*$/, '%2A'),
      output: 'json',
      fl: 'timestamp,original',
      filter: 'statuscode:200',
      limit: '-1',
    }).toString()
    const reply = await this.#cdx.get(url, options)
    const rows = reply?.status === 200 ? CdxRows.safeParse(reply.json).data : undefined
    if (!rows) return UNKNOWN
    // The first row is a header, and the newest capture comes last.
    const newest = rows.slice(1).at(-1)
    if (!newest) return { kind: 'never-seen' }
    const timestamp = Timestamp.safeParse(newest[0]).data
    return timestamp ? copyAt(timestamp, page) : UNKNOWN
  }
}
