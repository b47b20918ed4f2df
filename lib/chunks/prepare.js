import { n as analysis } from "./thread.js";
// src/check/prepare.ts
/** Readies the analysis thread while the first pages are on their way. */
function prepareForPages() {
	analysis.warmUp();
}
/** Indexes a page in spare time, as while a model is still writing, so that its sentences are quick to judge. */
async function prepareForSentences(fetched, signal) {
	if (fetched?.kind !== "answered" || !fetched.page) return;
	await analysis.run("prepare", fetched.page.id, signal).catch(() => void 0);
}
export { prepareForSentences as n, prepareForPages as t };
