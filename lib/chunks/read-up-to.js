// src/async/read-up-to.ts
/**
* Reads a stream to its end, or stops at `maxBytes` and says so. get-stream reads bounded text for us, but for bytes it
* grows one buffer and copies it twice, which held up the host's thread when many pages arrived at once.
*/
async function readUpTo(stream, maxBytes) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		chunks.push(chunk);
		size += chunk.length;
		if (size > maxBytes) break;
	}
	return {
		bytes: Buffer.concat(chunks, Math.min(size, maxBytes)),
		isTooLarge: size > maxBytes
	};
}
export { readUpTo as t };
