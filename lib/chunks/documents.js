import { r as scoped } from "./cancel.js";
import { n as unpack } from "./parcels.js";
import { n as analysis } from "./thread.js";
// src/analyse/documents.ts
/** Reads a document in the analysis thread. Rejects with a `UsageError` for bad input. */
async function extract(input, signal) {
	return unpack(await scoped(signal, void 0, (wanted) => analysis.run("extract", input, wanted)));
}
export { extract as t };
