import type { Readable, Transform } from 'node:stream'
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw, createZstdDecompress } from 'node:zlib'

/** Some servers compress twice by mistake. More layers than this would only multiply the work. */
const MAX_CODINGS = 3
/** The low four bits of a zlib header's first byte. Some servers send `deflate` without that header. */
const ZLIB_METHOD = 8

type MakeDecoder = (firstByte: number) => Transform

const DECODERS: ReadonlyMap<string, MakeDecoder> = new Map<string, MakeDecoder>([
  ['gzip', () => createGunzip()],
  ['x-gzip', () => createGunzip()],
  ['deflate', (firstByte) => (firstByte % 16 === ZLIB_METHOD ? createInflate() : createInflateRaw())],
  ['br', () => createBrotliDecompress()],
  ['zstd', () => createZstdDecompress()],
])

/** A stream's chunks. Where it fails, what it had buffered comes before the error, and is not thrown away. */
async function* chunksOf(stream: Readable): AsyncGenerator<Uint8Array> {
  try {
    yield* stream
  } catch (error) {
    const buffered: Uint8Array | null = stream.read()
    if (buffered) yield buffered
    throw error
  }
}

/** Writes each chunk once the one before is decoded, so that an error at the end loses none of the output. */
async function feed(decoder: Transform, first: Uint8Array, rest: AsyncIterable<Uint8Array>): Promise<void> {
  const write = (chunk: Uint8Array): Promise<unknown> => new Promise((resolve) => decoder.write(chunk, resolve))
  try {
    await write(first)
    for await (const chunk of rest) await write(chunk)
    decoder.end()
  } catch (error) {
    decoder.destroy(error as Error)
  }
}

async function* decoded(source: AsyncGenerator<Uint8Array>, makeDecoder: MakeDecoder): AsyncGenerator<Uint8Array> {
  const first = await source.next()
  // An empty body is often labelled as compressed too.
  if (first.done) return
  const decoder = makeDecoder(first.value[0] ?? 0)
  void feed(decoder, first.value, source)
  yield* chunksOf(decoder)
}

/**
 * A response's body, decompressed. One that is cut short gives what arrived and then throws. `fetch` would end it
 * without an error, and half a page would look whole.
 */
export function bodyOf(raw: Readable, contentEncoding: string | null): AsyncIterable<Uint8Array> {
  const codings = (contentEncoding ?? '').toLowerCase().split(',', MAX_CODINGS)
  let body = chunksOf(raw)
  for (const coding of codings.toReversed()) {
    // A name that is no coding, such as `utf-8` or `none`, is a server's mistake and changes nothing.
    const makeDecoder = DECODERS.get(coding.trim())
    if (makeDecoder) body = decoded(body, makeDecoder)
  }
  return body
}
