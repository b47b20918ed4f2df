import { MaxBufferError, getStreamAsBuffer } from "get-stream";
// src/async/read-up-to.ts
/** Reads a stream to its end, or stops at `maxBytes` and says so. */
async function readUpTo(stream, maxBytes) {
	try {
		return {
			bytes: Buffer.from(await getStreamAsBuffer(stream, { maxBuffer: maxBytes })),
			isTooLarge: false
		};
	} catch (error) {
		if (!(error instanceof MaxBufferError && "bufferedData" in error)) throw error;
		return {
			bytes: Buffer.from(error.bufferedData),
			isTooLarge: true
		};
	}
}
export { readUpTo as t };
