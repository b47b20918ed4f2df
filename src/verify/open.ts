import { finished } from 'node:stream/promises'
import { MIMEType } from 'node:util'
import { DecodeStream } from 'encoding-sniffer'
import { CookieJar } from 'tough-cookie'
import { refusal } from '../net/address.ts'
import { NetworkError, redirectOf, type Response, send } from '../net/http.ts'
import type { Proxies } from '../net/proxy.ts'
import { inTurn, scoped } from '../net/time.ts'
import { PACKAGE_NAME, VERSION } from '../package.ts'
import { seconds } from '../text/plain.ts'
import { PageReader } from './read.ts'
import { CHALLENGE_HEADERS } from './sites.ts'
import type { Answered, Opening } from './types.ts'
import { parseUrl } from './urls.ts'

/** After decompression. The largest real articles are about 3.4 MiB. */
const PAGE_LIMIT_BYTES = 4 * 1024 * 1024
const MAX_REDIRECTS = 10
/** Some legacy pages declare their encoding this far in. */
const SNIFF_BYTES = 8192
/** How much is parsed between two chances for the event loop to turn. */
const SLICE_BYTES = 16_384
/** A page with this much text of its own is read, wherever its meta refresh points. */
const STUB_WEIGHT = 1000

export const PAGE_HEADERS: Readonly<Record<string, string>> = {
  'user-agent': `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 ${PACKAGE_NAME}/${VERSION}`,
  'accept': 'text/html,application/xhtml+xml,*/*;q=0.8',
}

export interface Access {
  readonly proxies: Proxies
  readonly allowHosts: readonly string[]
  readonly timeoutMs: number
}

function mimeOf(response: Response): MIMEType {
  try {
    return new MIMEType(response.headers.get('content-type') ?? '')
  } catch {
    return new MIMEType('text/html')
  }
}

async function readBody(url: URL, mime: MIMEType, body: AsyncIterable<Uint8Array>, explain: (error: unknown) => string): Promise<Pick<Answered, 'page' | 'broken'>> {
  const html = /^(text\/html|application\/xhtml\+xml)$/.test(mime.essence)
  if (!html && mime.type !== 'text' && !/\b(json|xml)$/.test(mime.subtype)) return {}
  const reader = new PageReader(url, html)
  const decoder = new DecodeStream({ maxBytes: SNIFF_BYTES, defaultEncoding: 'utf-8', transportLayerEncodingLabel: mime.params.get('charset') ?? undefined })
  decoder.on('data', (text: string) => reader.write(text))
  let size = 0
  let broken: string | undefined
  try {
    for await (const chunk of body) {
      for (let start = 0; start < chunk.length && size + start <= PAGE_LIMIT_BYTES; start += SLICE_BYTES) {
        await inTurn(() => decoder.write(chunk.subarray(start, start + SLICE_BYTES)))
      }
      size += chunk.length
      if (size > PAGE_LIMIT_BYTES) break
    }
  } catch (error) {
    broken = explain(error)
  }
  await finished(decoder.end())
  return { page: await inTurn(() => reader.finish(size > PAGE_LIMIT_BYTES || broken !== undefined)), broken }
}

function refreshOf({ page, status }: Answered, from: URL): URL | undefined {
  const target = page?.refresh && status < 300 && page.bodyWeight < STUB_WEIGHT ? URL.parse(page.refresh, from.href) : undefined
  return target && target.href !== from.href ? target : undefined
}

/**
 * Opens an untrusted URL by GET (some servers answer HEAD with 404), guarding every hop. Whatever the site does, it
 * gives an opening within the time limit; it rejects only when `signal` fires.
 */
export function openPage(start: URL, { proxies, allowHosts, timeoutMs }: Access, signal: AbortSignal): Promise<Opening> {
  const began = performance.now()
  return scoped(signal, timeoutMs, async (limit): Promise<Opening> => {
    const explain = (error: unknown): string => {
      signal.throwIfAborted()
      if (limit.aborted) return `timed out after ${seconds(timeoutMs)}`
      return error instanceof NetworkError ? error.message : 'the page could not be read'
    }
    // Some sites redirect for ever unless their own cookie comes back. The jar lives for this one page.
    let jar: CookieJar | undefined
    let url = start
    try {
      for (let hop = 0; hop <= MAX_REDIRECTS; hop += 1) {
        const refused = refusal(url, allowHosts)
        if (refused) return { kind: 'refused', reason: hop === 0 ? refused : `redirect refused: ${refused}` }
        const cookie = await jar?.getCookieString(url.href)
        const headers = { ...PAGE_HEADERS, ...(cookie && { cookie }) }
        const next = await send({ url, headers, proxies, allowHosts, signal: limit }, async (response, body): Promise<URL | Answered> => {
          let target = redirectOf(response, url)
          if (!target) {
            const mime = mimeOf(response)
            const challenged = Object.entries(CHALLENGE_HEADERS).some(([name, value]) => value.test(response.headers.get(name) ?? ''))
            const content = await readBody(url, mime, body, explain)
            const answered: Answered = { kind: 'answered', url: url.href, status: response.status, type: mime.essence, challenged, ...content, ms: performance.now() - began }
            target = refreshOf(answered, url)
            if (!target) return answered
          }
          for (const line of response.headers.getSetCookie()) await (jar ??= new CookieJar(undefined, { rejectPublicSuffixes: false })).setCookie(line, url.href, { ignoreError: true })
          return target
        })
        if (!(next instanceof URL)) return next
        url = parseUrl(next.href) ?? next
      }
      return { kind: 'unreachable', reason: `more than ${MAX_REDIRECTS} redirects` }
    } catch (error) {
      return { kind: 'unreachable', reason: explain(error) }
    }
  })
}
