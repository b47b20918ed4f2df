import { r as sumOfUsage } from "./chat.js";
import { a as isValid, i as isProblem, n as SEVERITY_OF, r as gradeOf, s as isToCheck, t as SEVERITIES } from "./finding.js";
// src/check/totals.ts
const ORDER = Object.keys(SEVERITY_OF);
/** How often each finding occurs, the mildest first. An entry that is a count itself adds that many. */
function tally(grades) {
	const counts = /* @__PURE__ */ new Map();
	for (const { finding, severity, count = 1 } of grades) counts.set(finding, {
		finding,
		severity,
		count: count + (counts.get(finding)?.count ?? 0)
	});
	return [...counts.values()].sort((a, b) => ORDER.indexOf(a.finding) - ORDER.indexOf(b.finding));
}
/** In the order in which a reader should look: the problems, what is to check, and last what is confirmed. */
function gravestFirst(grades) {
	const justBelowProblems = SEVERITIES.indexOf("warning") - .5;
	const rankOf = ({ finding, severity }) => finding === "to-check" ? justBelowProblems : SEVERITIES.indexOf(severity);
	return grades.toSorted((a, b) => rankOf(b) - rankOf(a));
}
/** A reply's findings in one short tally: its problems and unread pages, and what was found for its other sentences. */
function replyCountsOf({ problems, unread, sentences, links }) {
	const judged = sentences.filter((sentence) => !isProblem(sentence) && sentence.claim.support !== "unchecked");
	const others = judged.length > 0 ? judged : links.filter(isValid);
	return gravestFirst(tally([
		...problems,
		...unread,
		...others
	]));
}
/** How many of a text's sentences were compared with a page. `notListed` are those that have no verdict at all. */
function coverageOf(sentences, notListed) {
	return {
		examined: sumOf(sentences.filter(({ finding }) => finding !== "unchecked")),
		total: sumOf(sentences) + notListed
	};
}
function sumOf(counts) {
	return counts.reduce((sum, { count }) => sum + count, 0);
}
function totalsOf(links, sentences) {
	return {
		links: tally(links),
		sentences: tally(sentences.map(({ claim }) => gradeOf(claim.support))),
		toCheck: sentences.filter(({ claim }) => isToCheck(claim)).length,
		readAnyPage: links.some((link) => isValid(link) || link.finding === "mismatch")
	};
}
/** The totals of several documents together. */
function grandTotals(checks) {
	const all = checks.map(({ totals }) => totals);
	const sum = (name) => all.reduce((total, totals) => total + totals[name], 0);
	return {
		links: tally(all.flatMap(({ links }) => links)),
		sentences: tally(all.flatMap(({ sentences }) => sentences)),
		toCheck: sum("toCheck"),
		readAnyPage: all.some(({ readAnyPage }) => readAnyPage),
		withoutLinks: sum("withoutLinks"),
		withoutEntries: sum("withoutEntries"),
		excluded: sum("excluded"),
		withoutSource: sum("withoutSource"),
		pastLimit: sum("pastLimit"),
		accepted: sum("accepted")
	};
}
/** What the model judge used for several documents together. */
function grandUsage(checks) {
	return sumOfUsage(checks.map(({ judge }) => judge));
}
export { replyCountsOf as a, totalsOf as c, gravestFirst as i, grandTotals as n, sumOf as o, grandUsage as r, tally as s, coverageOf as t };
