import { a as isValid, i as isProblem, r as gradeOf, s as isToCheck, t as SEVERITIES } from "./finding.js";
// src/check/grades.ts
const MAX_NEARBY_LINKS = 3;
function gradeLink({ status, reasonCode, unread }, kind) {
	if (status === "live" && unread) return gradeOf("unread");
	if (reasonCode === "not-from-search") return gradeOf("not-from-search");
	if (status === "refused" && kind === "reply") return {
		finding: status,
		severity: "unchecked"
	};
	return gradeOf(status);
}
function gravestOf(grades) {
	const rankOf = ({ severity }) => SEVERITIES.indexOf(severity);
	return grades.reduce((worst, each) => worst && rankOf(worst) >= rankOf(each) ? worst : each, void 0);
}
function gradeClaim(claim) {
	return gradeOf(isToCheck(claim) ? "to-check" : claim.support);
}
/**
* A sentence shows its gravest problem, its own or that of a link which it carries. One that was not judged shows why,
* where a link tells.
*/
function gradeSentence(sentence, links) {
	const own = gradeClaim(sentence);
	const carried = sentence.cited === "itself" ? links : [];
	const { finding, severity } = gravestOf(sentence.support === "unchecked" ? carried.filter((link) => !isValid(link)) : [own, ...carried.filter(isProblem)]) ?? own;
	return {
		finding,
		severity
	};
}
/** The links to show with a sentence, `quoted` first. Of a long list of sources that it rests on, a few will do. */
function shownLinks({ cited }, links, quoted) {
	const all = [...new Set(quoted ? [quoted, ...links] : links)];
	if (cited === "itself") return all;
	return all.slice(0, quoted && all.length > MAX_NEARBY_LINKS ? 1 : MAX_NEARBY_LINKS);
}
export { shownLinks as i, gradeLink as n, gradeSentence as r, gradeClaim as t };
