import { r as sumOfUsage } from "./chat.js";
// src/types/claim.ts
/** How far its pages support a sentence. */
const SUPPORTS = [
	"supported",
	"unclear",
	"unsupported",
	"conflict",
	"unchecked"
];
/** Words settle nothing, but a figure of the sentence is on none of its pages. */
function isToCheck({ support, missingFigures }) {
	return support === "unclear" && missingFigures !== void 0;
}
// src/types/finding.ts
/**
* From the mildest to the gravest. Views choose their colours and signs by this alone.
* - `good`: it was compared, and is right.
* - `plain`: a real page, with nothing to compare.
* - `unchecked`, `unclear`, `unread`: nothing speaks for or against it.
* - `warning`: a problem that a person should look at.
* - `error`: a problem that is certain enough to send an agent back.
*/
const SEVERITIES = [
	"good",
	"plain",
	"unchecked",
	"unclear",
	"unread",
	"warning",
	"error"
];
/** Tallies list findings in this order. */
const SEVERITY_OF = {
	"verified": "good",
	"supported": "good",
	"live": "plain",
	"unclear": "unclear",
	"to-check": "unclear",
	"uncited": "unchecked",
	"no-source": "unchecked",
	"unchecked": "unchecked",
	"unread": "unread",
	"blocked": "unread",
	"unreachable": "unread",
	"no-link": "unread",
	"no-entry": "unread",
	"not-from-search": "warning",
	"unsupported": "warning",
	"conflict": "error",
	"mismatch": "error",
	"dead": "error",
	"refused": "error"
};
function gradeOf(finding) {
	return {
		finding,
		severity: SEVERITY_OF[finding]
	};
}
function isProblem({ severity }) {
	return severity === "warning" || severity === "error";
}
/** A page was read, and nothing speaks against it. */
function isValid({ severity }) {
	return severity === "good" || severity === "plain";
}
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
		pastLimit: sum("pastLimit")
	};
}
/** What the model judge used for several documents together. */
function grandUsage(checks) {
	return sumOfUsage(checks.map(({ judge }) => judge));
}
export { replyCountsOf as a, totalsOf as c, gradeOf as d, isProblem as f, isToCheck as h, gravestFirst as i, SEVERITIES as l, SUPPORTS as m, grandTotals as n, sumOf as o, isValid as p, grandUsage as r, tally as s, coverageOf as t, SEVERITY_OF as u };
