import { n as mapPaced } from "./pace.js";
import { a as pageKey } from "./urls.js";
import { a as isValid, i as isProblem, r as gradeOf, s as isToCheck } from "./finding.js";
import { t as gradeClaim } from "./grades.js";
// src/check/problems.ts
/** Each page once, however often it is linked. A page with two verdicts, or two false titles, is listed for each. */
async function citedPagesOf(links) {
	const pages = /* @__PURE__ */ new Map();
	await mapPaced(links, (link) => {
		const { citedUrl, citedTitle, claims = [] } = link.source;
		const key = `${link.finding} ${pageKey(citedUrl)} ${link.finding === "mismatch" ? citedTitle : ""}`;
		const page = pages.get(key) ?? {
			first: link,
			links: [],
			claims: /* @__PURE__ */ new Map()
		};
		page.links.push(link.source);
		for (const claim of claims) page.claims.set(`${claim.line}:${claim.text}`, claim);
		pages.set(key, page);
	});
	return Array.from(pages.values(), ({ first: { finding, severity, source }, links: sources, claims }) => ({
		kind: "link",
		finding,
		severity,
		line: source.line,
		source,
		links: sources,
		claims: [...claims.values()]
	}));
}
function failedSentence({ claim, links }) {
	const sources = links.map(({ source }) => source);
	return {
		kind: "sentence",
		...gradeClaim(claim),
		line: claim.line,
		claim,
		sources
	};
}
async function problemsOf(links, sentences) {
	const failed = sentences.filter(({ claim }) => isProblem(gradeOf(claim.support)));
	return [...await citedPagesOf(links.filter(isProblem)), ...await mapPaced(failed, failedSentence)].toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
function toCheckOf(sentences) {
	return mapPaced(sentences.filter(({ claim }) => isToCheck(claim)), failedSentence);
}
function unreadPagesOf(links) {
	return citedPagesOf(links.filter((link) => !isValid(link) && !isProblem(link)));
}
/** The sentences that fail, conflicts first. */
function failedSentencesOf({ problems }) {
	return problems.filter((problem) => problem.kind === "sentence").toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}
/** The other `unclear` sentences that have a passage to judge them by, each once. Low scores need a look most, and come first. */
function unclearOf(sentences) {
	const unclear = sentences.filter((each) => each.support === "unclear" && each.evidence && !isToCheck(each));
	return Array.from(Map.groupBy(unclear, ({ text }) => text).values(), ([first]) => first).toSorted((a, b) => (a.score ?? 0) - (b.score ?? 0));
}
/** `missedInputs` says that a file could not be read, or was passed over. */
function verdictOnRun(checks, missedInputs = false) {
	if (checks.some(({ problems }) => problems.length > 0)) return "problems";
	if (!checks.some(({ totals }) => totals.readAnyPage)) return "nothing-checked";
	const hasGaps = ({ unread, totals, document }) => document.warnings.some(({ code }) => code === "pages-without-text") || unread.length + totals.withoutLinks + totals.withoutEntries + totals.withoutSource + totals.pastLimit > 0 || totals.accepted > 0 || !totals.sentences.every(isValid);
	return missedInputs || checks.some(hasGaps) ? "partly-confirmed" : "confirmed";
}
/** Whether `verify` fails. A sentence fails it only under `--strict`, since its judge can be wrong. */
function fails(checks, strict) {
	if (!strict) return checks.some(({ problems }) => problems.some(({ kind }) => kind === "link"));
	const outcome = verdictOnRun(checks);
	return checks.some(({ totals }) => totals.withoutLinks + totals.withoutEntries > 0) || outcome === "problems" || outcome === "nothing-checked";
}
export { toCheckOf as a, verdictOnRun as c, problemsOf as i, failedSentencesOf as n, unclearOf as o, fails as r, unreadPagesOf as s, citedPagesOf as t };
