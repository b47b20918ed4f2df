import { n as gradeSentence, t as gradeLink } from "./grades.js";
import { i as totalsOf } from "./totals.js";
// src/check/stored.ts
function restore(sources, kind) {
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
		sentences: Array.from(bySentence.values(), ({ claim, links: cited }) => ({
			...gradeSentence(claim, cited),
			claim: {
				...claim,
				cited: "itself",
				urls: cited.map(({ source }) => source.url)
			},
			links: cited,
			mentions: []
		}))
	};
}
/** The totals of a call's searches. A page that several of them found counts once for each verdict that it got. */
function totalsOfSearches(sources) {
	const { links, sentences } = restore(sources, "answer");
	const distinct = new Map(links.map((link) => [`${link.finding} ${link.source.url}`, link]));
	return totalsOf([...distinct.values()], sentences);
}
export { totalsOfSearches as n, restore as t };
