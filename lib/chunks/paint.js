import { a as labelOf } from "./labels.js";
import { t as escapeMarkup } from "./escape.js";
// src/render/terminal/paint.ts
const COLOURS = {
	good: "green",
	plain: "cyan",
	unchecked: "gray",
	unclear: "yellow",
	unread: "yellow",
	warning: "magenta",
	error: "red"
};
/** A finding's label in its colour. */
function painted({ finding, severity }, paint) {
	return paint(COLOURS[severity], labelOf(finding));
}
function warningLine({ code, message }, paint) {
	return `${paint("yellow", `Warning (${code}):`)} ${escapeMarkup(message)}`;
}
export { warningLine as n, painted as t };
