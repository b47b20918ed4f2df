// From the bytes of a response to a page: picks the reader for the format, and feeds it within the limits.
import { finished } from 'node:stream/promises'
import { MIMEType } from 'node:util'
import { DecodeStream } from 'encoding-sniffer'
import { runInTurns } from '../../async/steps.ts'
import { inTurn } from '../../async/turns.ts'
import type { Answered } from '../../types/fetched.ts'
import type { Page } from '../../types/page.ts'
import type { Reason } from '../../types/reason.ts'
import type { TextReader } from './assemble.ts'
import { HtmlReader } from './html/reader.ts'
import { PlainReader } from './plain.ts'

const MIB = 1024 * 1024
/** After decompression. The largest real articles are about 3.4 MiB. */
const MAX_TEXT_BYTES = 4 * MIB
/** A PDF can only be read whole. This takes in nearly all papers and most annual reports. */
const MAX_PDF_MIB = 20
/** Some legacy pages declare their encoding this far in. */
const DECLARATION_BYTES = 8192
/** How much is parsed between two chances for the event loop to turn. */
const SLICE_BYTES = 16_384
/** Enough for a signature after some stray white space. */
const SIGNATURE_BYTES = 32

const PDF_TYPE = 'application/pdf'
const HTML_TYPES: ReadonlySet<string> = new Set(['text/html', 'application/xhtml+xml'])

/** What a response's body gave. */
export type Content = Pick<Answered, 'type' | 'page' | 'unread' | 'broken' | 'skimmed'>

export interface Body {
  readonly url: URL
  readonly contentType: string | null
  /** The length that the headers announce. */
  readonly length?: number
  readonly chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>
  /** Fires at the deadline. What was read until then is kept. */
  readonly signal: AbortSignal
  /** When to stop reading a long PDF, by `Date.now()`. */
  readonly skimUntil?: number
  /** Names an error that `chunks` threw. */
  readonly explain: (error: unknown) => Reason
}

/** The chunks of a body, which end quietly where it breaks off. */
class Source {
  broken: Reason | undefined
  readonly #chunks: AsyncGenerator<Uint8Array>
  readonly #peeked: Uint8Array[] = []

  constructor(body: Body) {
    this.#chunks = this.#untilBroken(body)
  }

  /** The first bytes as Latin-1, without taking them. */
  async peek(): Promise<string> {
    let size = 0
    while (size < SIGNATURE_BYTES) {
      const { done, value } = await this.#chunks.next()
      if (done) break
      this.#peeked.push(value)
      size += value.length
    }
    return Buffer.concat(this.#peeked, Math.min(size, SIGNATURE_BYTES)).toString('latin1')
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    yield* this.#peeked.splice(0)
    yield* this.#chunks
  }

  async *#untilBroken({ chunks, explain }: Body): AsyncGenerator<Uint8Array> {
    try {
      yield* chunks
    } catch (error) {
      this.broken = explain(error)
    }
  }
}

/** A response with no valid type is taken for HTML. */
function mimeOf(contentType: string | null): MIMEType {
  try {
    return new MIMEType(contentType ?? '')
  } catch {
    return new MIMEType('text/html')
  }
}

async function readText(source: Source, reader: TextReader, mime: MIMEType, body: Body): Promise<Page> {
  const began = performance.now()
  const decoder = new DecodeStream({
    maxBytes: DECLARATION_BYTES,
    defaultEncoding: 'utf-8',
    transportLayerEncodingLabel: mime.params.get('charset') ?? undefined,
  })
  decoder.on('data', (text: string) => reader.write(text))

  let size = 0
  let cut = false
  function parse(slice: Uint8Array): void {
    // One chunk can inflate to more than there is time or room for.
    cut ||= size >= MAX_TEXT_BYTES || reader.isFull || body.signal.aborted
    size += slice.length
    if (!cut) decoder.write(slice)
  }

  for await (const chunk of source) {
    const slices: Uint8Array[] = []
    for (let start = 0; start < chunk.length; start += SLICE_BYTES)
      slices.push(chunk.subarray(start, start + SLICE_BYTES))
    await Promise.all(slices.map((slice) => inTurn(() => parse(slice), began)))
    if (cut) break
  }
  if (cut && body.signal.aborted) source.broken ??= body.explain(body.signal.reason)
  await finished(decoder.end())
  return runInTurns(reader.finish(cut || source.broken !== undefined), began)
}

async function readPdfBody(source: Source, body: Body): Promise<Omit<Content, 'type'>> {
  const tooLarge = { unread: { code: 'pdf-too-large', limitMiB: MAX_PDF_MIB } } as const
  if ((body.length ?? 0) > MAX_PDF_MIB * MIB) return tooLarge
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of source) {
    size += chunk.length
    if (size > MAX_PDF_MIB * MIB) return tooLarge
    chunks.push(chunk)
  }
  if (source.broken) return { unread: body.signal.aborted ? { code: 'pdf-timeout' } : source.broken }

  // The thread takes over the whole buffer, so it must not be one that Node shares among small Buffers.
  const bytes = new Uint8Array(size)
  let offset = 0
  for (const chunk of chunks.splice(0)) {
    bytes.set(chunk, offset)
    offset += chunk.length
  }
  const { readPdf } = await import('./pdf/reader.ts')
  return readPdf({ bytes, skimUntil: body.skimUntil ?? Infinity }, body.signal)
}

/** Reads a body as it arrives, in short turns of the event loop. Rejects only if `explain` throws. */
export async function readBody(body: Body): Promise<Content> {
  const mime = mimeOf(body.contentType)
  const source = new Source(body)
  // Servers send PDFs under any type, and error pages under the type of a PDF.
  const start = (await source.peek()).trimStart()
  const saysPdf = mime.essence === PDF_TYPE
  const isMarkup = start.startsWith('<')
  if (start.startsWith('%PDF-') || (saysPdf && !isMarkup))
    return { type: PDF_TYPE, ...(await readPdfBody(source, body)) }

  const type = saysPdf ? 'text/html' : mime.essence
  const isText = mime.type === 'text' || /\b(json|xml)$/.test(mime.subtype)
  if (!HTML_TYPES.has(type) && !isText) return { type }
  const reader = HTML_TYPES.has(type) ? new HtmlReader(body.url) : new PlainReader()
  try {
    const page = await readText(source, reader, mime, body)
    return { type, page, broken: source.broken }
  } catch (error) {
    // The decoder refuses the few encodings that browsers refuse, such as `iso-2022-kr`.
    return { type, unread: error instanceof RangeError ? { code: 'not-decoded' } : body.explain(error) }
  }
}

/** Reads bytes that are already in memory, as a fetch would. */
export function readBytes(bytes: Uint8Array, contentType: string, url: URL | string): Promise<Content> {
  const { signal } = new AbortController()
  return readBody({ url: new URL(url), contentType, chunks: [bytes], signal, explain: () => ({ code: 'unreadable' }) })
}
