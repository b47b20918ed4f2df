import { n as judgedTextOf } from "./json2.js";
import { n as storedSentencesOf } from "./stored.js";
import { a as phrase } from "./sanitize.js";
import { i as isProblem } from "./finding.js";
// src/dsh/conversation/marked-links.ts
/** A sentence or a quotation that is longer than this is kept cut, which bounds a mark's size. */
const MAX_TEXT_CHARS = 1e3;
/** A mark shows the passages of its sentences, and so needs little of any other. */
const SNIPPET_CHARS = 200;
/** What it takes to check the link again. */
function kept(citation, shownUrl) {
	const { url, title, isUnmarkedTitle, linkText, quote, excerpt, claim, claimAt, entry, besideUnlinked } = citation;
	const bounded = (text) => phrase(text, MAX_TEXT_CHARS);
	const whole = (text) => text && text.length <= MAX_TEXT_CHARS ? text : void 0;
	return {
		url: url.length > shownUrl.length ? shownUrl : url,
		title: bounded(title),
		isUnmarkedTitle,
		linkText: bounded(linkText),
		quote: whole(quote),
		excerpt: whole(excerpt),
		claim: bounded(claim),
		claimAt,
		entry,
		besideUnlinked
	};
}
function markedLinkOf({ source }, mention) {
	const citation = kept(mention.citation, source.citedUrl);
	const claims = mention.claim && [{
		...mention.claim,
		text: citation.claim ?? mention.claim.text
	}];
	return {
		citation,
		source: {
			...source,
			snippet: phrase(source.snippet, SNIPPET_CHARS),
			claims
		}
	};
}
/** What a mark keeps of each mention, in the reply's order. Past `limit`, those with a problem are kept first. */
function markedLinksOf({ document, links, sentences }, limit = Infinity) {
	const all = links.flatMap((link) => link.mentions.map((mention) => ({
		link,
		mention
	})));
	const withProblem = new Set([...links, ...sentences].filter(isProblem).flatMap(({ mentions }) => mentions));
	const ranked = all.toSorted((a, b) => Number(withProblem.has(b.mention)) - Number(withProblem.has(a.mention)));
	const chosen = new Map(ranked.slice(0, limit).map(({ link, mention }) => [mention.citation, markedLinkOf(link, mention)]));
	const inOrder = document.citations.filter((citation) => chosen.has(citation));
	return new Map(inOrder.map((citation) => [citation, chosen.get(citation)]));
}
/** What a mark keeps of the sentences with no link of their own, and of how the sentences were judged. */
function markedSentencesOf(check) {
	const warnings = check.warnings.filter(({ code }) => code === "model-judge-failed" || code === "too-many-sentences");
	return {
		...storedSentencesOf(judgedTextOf(check)),
		warnings
	};
}
export { markedSentencesOf as n, markedLinksOf as t };
