import { r as scoped } from "./cancel.js";
import { t as UsageError } from "./errors.js";
import "./limits.js";
import { n as unpack } from "./parcels.js";
import { n as analysis } from "./thread.js";
// src/analyse/documents.ts
/** A PDF may have a few bytes, such as a byte order mark, before its signature. */
function isPdf(bytes) {
	return /^[\s\xef\xbb\xbf]*%PDF-/.test(String.fromCharCode(...bytes.subarray(0, 32)));
}
async function withPdfRead(input, signal) {
	if (input.format !== "file" || !isPdf(input.bytes)) return input;
	if (input.bytes.length > 104857600) throw new UsageError("The PDF is over the limit of 100 MiB.");
	const { readPdfReport } = await import("./pool.js");
	return {
		format: "pdf",
		pdf: await readPdfReport(input.bytes, signal)
	};
}
/** Reads a document off the host's thread. Rejects with a `UsageError` for bad input. */
async function extract(input, signal) {
	const prepared = await withPdfRead(input, signal);
	return unpack(await scoped(signal, void 0, (wanted) => analysis.run("extract", prepared, wanted)));
}
export { extract as t };
