import { r as reasonFields } from "./reasons.js";
import { i as isoDate } from "./dates.js";
import { a as phrase, i as oneLine } from "./sanitize.js";
// src/check/source.ts
const TITLE_CHARS = 300;
const URL_CHARS = 4096;
/** Of each text that an engine gave, more than this can never be shown. */
const MAX_FIELD_CHARS = 2e4;
/** The different values that the citations have in one field, in order. */
function valuesOf(citations, field) {
	const values = citations.map((citation) => oneLine(citation[field]?.slice(0, MAX_FIELD_CHARS) ?? ""));
	return [...new Set(values)].filter(Boolean);
}
/** What the page was called. A footnote's number or a URL as link text is no title. */
function citedTitleOf(citations) {
	const names = [...valuesOf(citations, "title"), ...valuesOf(citations, "linkText")];
	return phrase(names.find((name) => /\p{L}/u.test(name) && !name.includes("://")), TITLE_CHARS);
}
/** What the engine gave as the page's text, for a page that we could not read. */
function engineSnippet(citations) {
	return [
		valuesOf(citations, "quote"),
		valuesOf(citations, "excerpt").slice(0, 1),
		valuesOf(citations, "fallbackSnippet")
	].find((texts) => texts.length > 0)?.join(" … ");
}
function engineDate(citations) {
	const now = /* @__PURE__ */ new Date();
	return valuesOf(citations, "date").map((date) => isoDate(date, now)).find(Boolean);
}
/** Each citing sentence once, in order. */
function claimsOf(mentions) {
	const claims = mentions.flatMap(({ claim }) => claim ?? []);
	const distinct = new Map(claims.map((claim) => [`${claim.line}:${claim.text}`, claim]));
	return distinct.size > 0 ? [...distinct.values()] : void 0;
}
/**
* The public form of the mentions that make one source. `leading` is the one whose status the source takes. Every
* string in the result is one bounded line.
*/
function sourceOf(leading, mentions, snippetMaxChars) {
	const isMismatch = leading.status === "mismatch";
	const citations = isMismatch ? [leading.citation] : mentions.map(({ citation }) => citation);
	const citedTitle = citedTitleOf(citations);
	const citing = mentions.find(({ citation, passage }) => passage && (citation.claim || citation.quote));
	const passage = leading.citation.quote ? leading.passage : (citing ?? leading).passage;
	return {
		url: phrase(leading.url, URL_CHARS) ?? "",
		citedUrl: phrase(citations[0]?.url, URL_CHARS) ?? "",
		citedTitle,
		status: leading.status,
		...reasonFields(leading.reason),
		title: phrase(leading.title, TITLE_CHARS) ?? citedTitle,
		snippet: phrase(passage ?? (isMismatch ? void 0 : engineSnippet(citations)), snippetMaxChars),
		publishedAt: leading.publishedAt ?? (isMismatch ? void 0 : engineDate(citations)),
		claims: claimsOf(mentions)
	};
}
export { sourceOf as t };
