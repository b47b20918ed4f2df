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
	"accepted": "unchecked",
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
export { isValid as a, isProblem as i, SEVERITY_OF as n, SUPPORTS as o, gradeOf as r, isToCheck as s, SEVERITIES as t };
