import { a as SEVERITIES, c as isProblem, l as isValid, s as gradeOf } from "./totals.js";
// src/check/grades.ts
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
/** A sentence shows its gravest problem, its own or a link's. One that was not judged shows why, where a link tells. */
function gradeSentence({ support }, links) {
	const own = gradeOf(support);
	const { finding, severity } = gravestOf(support === "unchecked" ? links.filter((link) => !isValid(link)) : [own, ...links.filter(isProblem)]) ?? own;
	return {
		finding,
		severity
	};
}
export { gradeSentence as n, gradeLink as t };
