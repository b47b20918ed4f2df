// src/types/status.ts
/** What can be said of a cited source, in the order in which sources are listed. */
const STATUSES = [
	"verified",
	"live",
	"unchecked",
	"blocked",
	"unreachable",
	"mismatch",
	"dead",
	"refused"
];
/** A source with this status is taken out of the list, and unlinked in the answer. */
function isDropped(status) {
	return status === "dead" || status === "refused";
}
/** A real page was seen, and nothing speaks against it. */
function holds(status) {
	return status === "verified" || status === "live";
}
/** A real page was seen, whether or not it is the one that was meant. */
function isRead(status) {
	return holds(status) || status === "mismatch";
}
export { isRead as i, holds as n, isDropped as r, STATUSES as t };
