import { a as phrase } from "./sanitize.js";
// src/extract/document.ts
/** A longer stretch is no sentence, and is shown and judged by its start. */
const MAX_SENTENCE_CHARS = 2e3;
/** A citation with no place in a text, such as a line of JSON, has its sentence to itself. */
function sentencesOf(citations) {
	const byPlace = /* @__PURE__ */ new Map();
	for (const [index, { claim, claimAt, at }] of citations.entries()) {
		const place = claimAt ? `${claimAt.start} ${claimAt.end}` : index;
		const known = claim ? byPlace.get(place) : void 0;
		const text = known ? void 0 : phrase(claim, MAX_SENTENCE_CHARS);
		known?.citations.push(index);
		if (text) byPlace.set(place, {
			text,
			at: claimAt,
			line: (claimAt ?? at)?.line,
			citations: [index]
		});
	}
	return [...byPlace.values()].toSorted((a, b) => (a.at?.start ?? 0) - (b.at?.start ?? 0));
}
/** Completes what a reader has found. This is the one place where citations are gathered into sentences. */
function documentOf(found) {
	return {
		withoutLinks: [],
		withoutEntries: [],
		warnings: [],
		...found,
		sentences: sentencesOf(found.citations)
	};
}
export { documentOf as t };
