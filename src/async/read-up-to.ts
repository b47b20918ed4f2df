/**
 * Reads a stream to its end, or stops at `maxBytes` and says so. get-stream reads bounded text for us, but for bytes it
 * grows one buffer and copies it twice, which held up the host's thread when many pages arrived at once.
 */
export async function readUpTo(
  stream: AsyncIterable<Uint8Array>,
  maxBytes: number,
): Promise<{ readonly bytes: Buffer; readonly isTooLarge: boolean }> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    chunks.push(chunk)
    size += chunk.length
    if (size > maxBytes) break
  }
  return { bytes: Buffer.concat(chunks, Math.min(size, maxBytes)), isTooLarge: size > maxBytes }
}
