import { getStreamAsBuffer, MaxBufferError } from 'get-stream'

/** Reads a stream to its end, or stops at `maxBytes` and says so. */
export async function readUpTo(
  stream: AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<{ readonly bytes: Buffer; readonly isTooLarge: boolean }> {
  // Each result is copied, since get-stream's memory can be resized, and web APIs such as TextDecoder refuse that.
  try {
    return { bytes: Buffer.from(await getStreamAsBuffer(stream, { maxBuffer: maxBytes })), isTooLarge: false }
  } catch (error) {
    if (!(error instanceof MaxBufferError && 'bufferedData' in error)) throw error
    return { bytes: Buffer.from(error.bufferedData as Buffer), isTooLarge: true }
  }
}
