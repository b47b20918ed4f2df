import { t as MISMATCH_MARK } from "./link-marks.js";
import { n as cut } from "./sanitize.js";
// src/render/shorten.ts
/** A URL, with the text of its link if it has one, that runs up to the `…` of a cut. */
const URL_AT_CUT = /(\[[^\][]*\]\()?https?:\/\/\S*…$/;
/** The link's closing bracket came before the cut. */
const CLOSED_LINK = /\)[^\w/]*…$/;
/** Cuts an answer. Half of a URL would be an invented link, and a link without its mark would pass for a good one. */
function shortened(answer, maxChars) {
	const markStart = answer.lastIndexOf(MISMATCH_MARK, maxChars + 1);
	const markEnd = markStart < 0 ? 0 : markStart + MISMATCH_MARK.length;
	const text = cut(answer, Math.max(maxChars, markEnd + 1));
	if (text === answer) return text;
	const url = URL_AT_CUT.exec(text);
	return url && !CLOSED_LINK.test(url[0]) ? `${text.slice(0, url.index).trimEnd()}…` : text;
}
export { shortened as t };
