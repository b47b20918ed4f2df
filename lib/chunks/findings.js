import { i as pageKey } from "./urls.js";
import { n as isFlagged } from "./claim.js";
import { n as holds, r as isDropped } from "./status.js";
// src/render/findings.ts
/** The link must be removed or replaced. */
function isBadLink(status) {
	return isDropped(status) || status === "mismatch";
}
function readAnyPage(sources) {
	return sources.some(({ status }) => holds(status) || status === "mismatch");
}
function sentenceKey({ line, text }) {
	return `${line}:${text}`;
}
function citedSentences(sources) {
	const mentions = sources.flatMap((source) => (source.claims ?? []).map((claim) => ({
		claim,
		source
	})));
	return [...Map.groupBy(mentions, ({ claim }) => `${claim.support}:${sentenceKey(claim)}`).values()].flatMap((group) => {
		const leading = group.find(({ claim }) => claim.evidence) ?? group[0];
		if (!leading) return [];
		return {
			claim: leading.claim,
			sources: [...new Set([leading, ...group].map(({ source }) => source))]
		};
	});
}
function citedPages(sources) {
	const verdictKey = ({ citedUrl, status, citedTitle }) => `${status} ${pageKey(citedUrl)} ${status === "mismatch" ? citedTitle : ""}`;
	return [...Map.groupBy(sources, verdictKey).values()].flatMap((links) => {
		const [source] = links;
		const claims = new Map(links.flatMap((link) => link.claims ?? []).map((claim) => [sentenceKey(claim), claim]));
		return source ? {
			source,
			links,
			claims: [...claims.values()]
		} : [];
	});
}
/** The bad links, and the sentences that their pages do not bear out, in the document's order. */
function problemsOf(sources) {
	const links = citedPages(sources.filter(({ status }) => isBadLink(status))).map((page) => ({
		kind: "link",
		line: page.source.line,
		...page
	}));
	const sentences = citedSentences(sources).filter(({ claim }) => isFlagged(claim.support)).map((sentence) => ({
		kind: "sentence",
		line: sentence.claim.line ?? sentence.sources[0]?.line,
		...sentence
	}));
	return [...links, ...sentences].toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
/** The pages that could not be read, which speaks neither for nor against them. */
function unconfirmedPages(sources) {
	return citedPages(sources.filter(({ status }) => !holds(status) && !isBadLink(status)));
}
/** How many of `values` are each of `kinds`, in the order of `kinds`. A kind with none is left out. */
function countsOf(kinds, values) {
	return kinds.map((kind) => [kind, values.filter((value) => value === kind).length]).filter(([, count]) => count > 0);
}
export { problemsOf as a, isBadLink as i, citedSentences as n, readAnyPage as o, countsOf as r, unconfirmedPages as s, citedPages as t };
