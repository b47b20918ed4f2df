import { s as isToCheck, t as SEVERITIES } from "./finding.js";
import { i as shownLinks, n as gradeLink, r as gradeSentence, t as gradeClaim } from "./grades.js";
import { c as totalsOf } from "./totals.js";
// src/check/stored.ts
/** Bounds the size of a record. */
const MAX_STORED_SENTENCES = 200;
/** Past the limit, the gravest sentences are kept. */
function storedSentencesOf({ sentences, withoutSource, judge }) {
	const others = sentences.filter(({ cited }) => cited !== "itself");
	const rankOf = (sentence) => SEVERITIES.indexOf(gradeClaim(sentence).severity) + (isToCheck(sentence) ? .5 : 0);
	const kept = new Set(others.toSorted((a, b) => rankOf(b) - rankOf(a)).slice(0, MAX_STORED_SENTENCES));
	return {
		otherSentences: others.filter((sentence) => kept.has(sentence)),
		omittedSentences: others.length - kept.size || void 0,
		withoutSource,
		judge
	};
}
function restoreOther(claim, links) {
	const linkTo = (url) => links.find(({ source }) => source.url === url);
	const cited = claim.urls.flatMap((url) => linkTo(url) ?? []);
	const shown = shownLinks(claim, cited, linkTo(claim.evidenceUrl));
	return {
		...gradeSentence(claim, shown),
		claim,
		links: shown,
		mentions: []
	};
}
function restore(sources, kind, otherSentences = []) {
	const links = sources.map((source) => ({
		...gradeLink(source, kind),
		source,
		mentions: []
	}));
	const bySentence = /* @__PURE__ */ new Map();
	for (const link of links) for (const claim of link.source.claims ?? []) {
		const key = `${claim.support} ${claim.line} ${claim.text}`;
		const sentence = bySentence.get(key) ?? {
			claim,
			links: []
		};
		if (claim.evidence) sentence.claim = claim;
		sentence.links.push(link);
		bySentence.set(key, sentence);
	}
	return {
		links,
		sentences: [...Array.from(bySentence.values(), ({ claim, links: cited }) => {
			const sentence = {
				...claim,
				cited: "itself",
				urls: cited.map(({ source }) => source.url)
			};
			return {
				...gradeSentence(sentence, cited),
				claim: sentence,
				links: cited,
				mentions: []
			};
		}), ...otherSentences.map((sentence) => restoreOther(sentence, links))]
	};
}
/** The totals of a call's searches. A page that several of them found counts once for each verdict that it got. */
function totalsOfSearches(sources, otherSentences = []) {
	const { links, sentences } = restore(sources, "answer", otherSentences);
	const distinct = new Map(links.map((link) => [`${link.finding} ${link.source.url}`, link]));
	return totalsOf([...distinct.values()], sentences);
}
export { storedSentencesOf as n, totalsOfSearches as r, restore as t };
