import { n as mapPaced } from "./pace.js";
import { i as inQuotes, r as briefUrl } from "./unclear-claims.js";
import { t as EVIDENCE_LINE } from "./wording2.js";
import { t as escapeMarkup } from "./escape.js";
import { n as isHomePage, o as parseUrl, r as isWeb } from "./urls.js";
import { n as holds } from "./status.js";
// src/replies/correction.ts
/** More would be a new prompt and no correction. The second reply is marked whole in any case. */
const MAX_FAULTS_NAMED = 20;
/** Codex cuts a hook's message at 10,000 characters, and the request for a new answer comes after the faults. */
const MAX_FAULTS_CHARS = 8e3;
const OPENING = "The citations of your answer were checked, and these are not valid:";
const TITLE_CHARS = 150;
const SENTENCE_CHARS = 200;
const PASSAGE_CHARS = 400;
/** A link beyond a home page that nothing supports, and that the agent cannot have read in this conversation. */
function isUnfounded({ citedUrl, status }, addresses) {
	const url = parseUrl(citedUrl);
	if (!isWeb(url) || holds(status) || status === "refused" || isHomePage(citedUrl)) return false;
	return !addresses.wasGiven(url);
}
function mismatchLine({ citedUrl, citedTitle, title, snippet, reasonCode }) {
	const link = briefUrl(citedUrl);
	const words = snippet ? ` It says: ${inQuotes(snippet, PASSAGE_CHARS)}` : "";
	if (reasonCode === "quote-missing") return `Mismatch: the words that are quoted from ${link} are not on that page.${words}`;
	return `Mismatch: ${link}${citedTitle ? ` is cited as ${inQuotes(citedTitle, TITLE_CHARS)}, but it` : ""} is another page, titled ${inQuotes(title ?? "", TITLE_CHARS)}.${words}`;
}
function faultLine(problem) {
	if (problem.kind === "sentence") {
		const { text, evidence = "", evidenceUrl = "" } = problem.claim;
		const passage = inQuotes(evidence, PASSAGE_CHARS);
		return `Conflict: you wrote ${inQuotes(text, SENTENCE_CHARS)}, but ${briefUrl(evidenceUrl)} says: ${passage}`;
	}
	const { status, citedUrl, reason = "" } = problem.source;
	return status === "mismatch" ? mismatchLine(problem.source) : `Dead link: ${briefUrl(citedUrl)} (${escapeMarkup(reason)}).`;
}
/** One line for each fault that is certain enough to ask for a new answer. */
function faultsOf({ problems }) {
	const ofCitations = problems.filter((problem) => problem.kind === "link" || problem.claim.cited !== "not");
	return [...new Set(ofCitations.filter(({ severity }) => severity === "error").map(faultLine))];
}
/** One line for each link that may be invented. That can be told only from a conversation's whole log. */
async function unfoundedLinksOf({ problems, unread }, addresses) {
	const doubtful = problems.filter((problem) => problem.kind === "link").filter(({ severity }) => severity !== "error");
	const lines = await mapPaced([...doubtful, ...unread], ({ source }) => isUnfounded(source, addresses) ? `Unfounded link: ${briefUrl(source.citedUrl)} came from no search, and may be invented.` : []);
	return [...new Set(lines.flat())];
}
/** Gemini CLI logs our message as if the person had written it. */
function isCorrection(text) {
	return text.includes(OPENING);
}
/** The message to the agent. Headless dsh prints only the last reply, so it asks for a whole one. */
function correctionText(faults) {
	const named = faults.slice(0, MAX_FAULTS_NAMED);
	while (named.join("").length > MAX_FAULTS_CHARS) named.pop();
	if (faults.length > named.length) named.push(`and ${faults.length - named.length} more.`);
	return [
		OPENING,
		named.map((fault) => `- ${fault}`).join("\n"),
		"Write your whole answer again, in the same language: the user may see only the new one. Correct each sentence to what its page says, and remove or replace each link named here. Leave out what no source supports, or say that it is unconfirmed. Keep the rest as it was.",
		EVIDENCE_LINE
	].join("\n\n");
}
export { unfoundedLinksOf as i, faultsOf as n, isCorrection as r, correctionText as t };
