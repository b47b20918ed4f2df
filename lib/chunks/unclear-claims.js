import { a as unclearOf } from "./problems.js";
import { n as linkTarget, t as escapeMarkup } from "./escape.js";
import { n as cut } from "./sanitize.js";
// src/render/unclear-claims.ts
const UNCLEAR_HEADING = "Sentences that their pages do not settle (judge each by the passage):";
/** Enough to recognise a sentence that the agent has before it. */
const SENTENCE_CHARS = 100;
const PASSAGE_CHARS = 240;
const URL_CHARS = 200;
/** An answer has about ten cited sentences. More lines than this would outweigh it. */
const MAX_LINES = 5;
/** Outside words between quotation marks that they cannot close. */
function inQuotes(text, maxChars) {
	return `"${escapeMarkup(cut(text, maxChars)).replaceAll("\"", "'")}"`;
}
/** A URL for an agent. Half of one would be an invented link, so a long one is cut down to its host's name. */
function briefUrl(url) {
	const target = linkTarget(url);
	if (target.length <= URL_CHARS) return target;
	return `a long link to ${escapeMarkup(cut(URL.parse(url)?.hostname ?? "no host", URL_CHARS))}`;
}
function claimLine({ line, text, evidence = "", evidenceUrl = "" }) {
	const place = line === void 0 ? "" : `line ${line}: `;
	const page = briefUrl(evidenceUrl.replace(/#.*/s, ""));
	return `- ${place}${inQuotes(text, SENTENCE_CHARS)} — ${page} says: ${inQuotes(evidence, PASSAGE_CHARS)}`;
}
/** One line for each `unclear` sentence that has a passage. */
function unclearClaimLines(sentences) {
	return unclearOf(sentences).map(claimLine);
}
/** The passages for a search's `unclear` sentences, so that the agent can judge for itself. */
function unclearClaimsText(sentences) {
	const lines = unclearClaimLines(sentences);
	if (lines.length === 0) return void 0;
	const more = lines.length > MAX_LINES ? [`- and ${lines.length - MAX_LINES} more`] : [];
	return [
		UNCLEAR_HEADING,
		...lines.slice(0, MAX_LINES),
		...more
	].join("\n");
}
export { unclearClaimsText as a, unclearClaimLines as i, briefUrl as n, inQuotes as r, UNCLEAR_HEADING as t };
