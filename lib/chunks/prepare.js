import { n as analysis } from "./thread.js";
// src/text/link-marks.ts
/** Stands where a dead or refused link was. */
const REMOVED_MARK = "(link removed)";
/** Follows a link or a marker whose page is not what it was cited as. */
const MISMATCH_MARK = "(mismatch)";
// src/check/prepare.ts
/** Indexes a page in spare time, as while a model is still writing, so that its sentences are quick to judge. */
async function prepareForSentences(fetched, signal) {
	if (fetched?.kind !== "answered" || !fetched.page) return;
	await analysis.run("prepare", fetched.page.id, signal).catch(() => void 0);
}
export { MISMATCH_MARK as n, REMOVED_MARK as r, prepareForSentences as t };
