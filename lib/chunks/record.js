import { r as isRecord } from "./values.js";
// src/dsh/stored/record.ts
const FORMAT_VERSION = 2;
const NAME = "web-search-verified";
const LINE_START = `\n\n[${NAME}]: <`;
/** The `meta` of a failed call. */
function metaWithRecord(call) {
	return JSON.parse(JSON.stringify({ [NAME]: {
		v: FORMAT_VERSION,
		...call
	} }));
}
/** The answer of a good call, with the record after it. */
function answerWithRecord(answer, call) {
	const json = JSON.stringify({
		v: FORMAT_VERSION,
		...call
	}).replaceAll("<", "\\u003c").replaceAll(">", "\\u003e");
	return `${answer}${LINE_START}${json}>`;
}
/** A text that was made from such an answer, with the record's line taken out. */
function withoutRecord(text) {
	const start = text.lastIndexOf(LINE_START);
	if (start < 0) return text;
	const end = text.indexOf("\n", start + LINE_START.length);
	return text.slice(0, start) + (end < 0 ? "" : text.slice(end));
}
/** Parts a stored answer into what the agent read and the record, if it has one. */
function splitAnswer(stored) {
	const start = stored.lastIndexOf(LINE_START);
	if (start < 0) return { answer: stored };
	try {
		return {
			answer: stored.slice(0, start),
			record: JSON.parse(stored.slice(start + LINE_START.length, -1))
		};
	} catch {
		return { answer: stored };
	}
}
function isSearch(value) {
	if (!isRecord(value)) return false;
	return [
		value.sources,
		value.dropped,
		value.unlisted ?? [],
		value.otherSentences ?? [],
		value.warnings
	].every(Array.isArray);
}
/** Gives nothing for a result without a record, or with one of a later format: its text is read instead. */
function readRecord(meta) {
	if (!isRecord(meta)) return void 0;
	const record = typeof meta.answer === "string" ? splitAnswer(meta.answer).record : meta[NAME];
	if (!isRecord(record) || record.v !== FORMAT_VERSION) return void 0;
	return Array.isArray(record.searches) && record.searches.every(isSearch) ? record : void 0;
}
export { withoutRecord as a, splitAnswer as i, metaWithRecord as n, readRecord as r, answerWithRecord as t };
