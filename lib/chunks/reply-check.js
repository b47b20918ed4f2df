import { t as CONVERSATION_WORDS } from "./conversation.js";
import { l as isProblem } from "./totals.js";
import { s as REPLY_JUDGE_MS } from "./limits.js";
import { i as serviceOf } from "./bundle.js";
import { a as textOf, i as takesCorrections, n as lastReplyOf, r as senderIn, t as eventsOf } from "./session.js";
import { t as addressesOf } from "./addresses.js";
import { n as writerOf, t as chatOf } from "./chat2.js";
import { n as mapPaced } from "./pace.js";
import { i as inQuotes, r as briefUrl } from "./unclear-claims.js";
import { t as EVIDENCE_LINE } from "./wording2.js";
import { t as escapeMarkup } from "./escape.js";
import { a as parseUrl, n as isHomePage, r as isWeb } from "./urls.js";
import { n as holds } from "./status.js";
import { t as languageOf } from "./language.js";
import { n as saveMark } from "./mark-store.js";
import { n as judgedTextOf } from "./json2.js";
import { n as storedSentencesOf } from "./stored.js";
import { a as phrase } from "./sanitize.js";
import { t as permissionFor } from "./permission.js";
// src/dsh/conversation/correction.ts
/** More would be a new prompt and no correction. The second reply is marked whole in any case. */
const MAX_FAULTS_NAMED = 20;
const TITLE_CHARS = 150;
const SENTENCE_CHARS = 200;
const PASSAGE_CHARS = 400;
/** A link beyond a home page that nothing bears out, and that the agent cannot have read in this conversation. */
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
/** One line for each fault that is certain enough to ask for a new answer: the errors, and links that may be invented. */
async function faultsOf({ problems, unread }, addresses) {
	const ofCitations = problems.filter((problem) => problem.kind === "link" || problem.claim.cited !== "not");
	const { error: errors = [], warning: warnings = [] } = Object.groupBy(ofCitations, ({ severity }) => severity);
	const unconfirmed = [...warnings.filter((problem) => problem.kind === "link"), ...unread];
	const unfounded = await mapPaced(unconfirmed, ({ source }) => isUnfounded(source, addresses) ? `Unfounded link: ${briefUrl(source.citedUrl)} came from no search, and may be invented.` : []);
	return [.../* @__PURE__ */ new Set([...errors.map(faultLine), ...unfounded.flat()])];
}
/** The message to the agent. Headless dsh prints only the last reply, so it asks for a whole one. */
function correctionText(faults) {
	const named = faults.slice(0, MAX_FAULTS_NAMED);
	if (faults.length > named.length) named.push(`and ${faults.length - named.length} more.`);
	return [
		"The citations of your answer were checked, and these do not hold:",
		named.map((fault) => `- ${fault}`).join("\n"),
		"Write your whole answer again, in the same language: the user may see only the new one. Correct each sentence to what its page says, and remove or replace each link named here. Leave out what no source bears out, or say that it is unconfirmed. Keep the rest as it was.",
		EVIDENCE_LINE
	].join("\n\n");
}
// src/dsh/conversation/marked-links.ts
/** A sentence or a quotation that is longer than this is kept cut, which bounds a mark's size. */
const MAX_TEXT_CHARS = 1e3;
/** A mark shows the passages of its sentences, and so needs little of any other. */
const SNIPPET_CHARS = 200;
/** What it takes to check the link again. */
function kept(citation, shownUrl) {
	const { url, title, isUnmarkedTitle, linkText, quote, excerpt, claim, claimAt, entry, besideUnlinked } = citation;
	const bounded = (text) => phrase(text, MAX_TEXT_CHARS);
	const whole = (text) => text && text.length <= MAX_TEXT_CHARS ? text : void 0;
	return {
		url: url.length > shownUrl.length ? shownUrl : url,
		title: bounded(title),
		isUnmarkedTitle,
		linkText: bounded(linkText),
		quote: whole(quote),
		excerpt: whole(excerpt),
		claim: bounded(claim),
		claimAt,
		entry,
		besideUnlinked
	};
}
function markedLinkOf({ source }, mention) {
	const citation = kept(mention.citation, source.citedUrl);
	const claims = mention.claim && [{
		...mention.claim,
		text: citation.claim ?? mention.claim.text
	}];
	return {
		citation,
		source: {
			...source,
			snippet: phrase(source.snippet, SNIPPET_CHARS),
			claims
		}
	};
}
/** What a mark keeps of each mention, in the reply's order. Past `limit`, those with a problem are kept first. */
function markedLinksOf({ document, links, sentences }, limit = Infinity) {
	const all = links.flatMap((link) => link.mentions.map((mention) => ({
		link,
		mention
	})));
	const withProblem = new Set([...links, ...sentences].filter(isProblem).flatMap(({ mentions }) => mentions));
	const ranked = all.toSorted((a, b) => Number(withProblem.has(b.mention)) - Number(withProblem.has(a.mention)));
	const chosen = new Map(ranked.slice(0, limit).map(({ link, mention }) => [mention.citation, markedLinkOf(link, mention)]));
	const inOrder = document.citations.filter((citation) => chosen.has(citation));
	return new Map(inOrder.map((citation) => [citation, chosen.get(citation)]));
}
/** What a mark keeps of the sentences with no link of their own, and of how the sentences were judged. */
function markedSentencesOf(check) {
	const warnings = check.warnings.filter(({ code }) => code === "model-judge-failed" || code === "too-many-sentences");
	return {
		...storedSentencesOf(judgedTextOf(check)),
		warnings
	};
}
// src/dsh/conversation/reply-check.ts
/** The person is waiting for the turn to end. What is not checked by then is marked `unchecked`. */
const TIME_LIMIT_MS = 1e4;
/** Bounds the size of a mark. */
const MAX_MARKED_LINKS = 200;
function timeLimitOf(settings) {
	const { judge } = settings.claims;
	return judge === "auto" || judge === "model" ? REPLY_JUDGE_MS : TIME_LIMIT_MS;
}
function permission(url, addresses, turn, settings) {
	const off = { code: "verification-off" };
	if (addresses.found(url.href)?.unopened) return off;
	const answer = permissionFor(url, addresses, settings.open);
	return answer === true && !turn.opensPages ? off : answer;
}
/**
* A search may have found that a page is not the one that its engine named. A reply that links to it under other
* words, such as "source", has nothing to compare. So the mismatch stands unless the page speaks of the sentence.
*/
function withSearchVerdict(source, addresses) {
	const searched = addresses.found(source.citedUrl)?.source;
	if (source.status !== "live" || searched?.reasonCode !== "other-title") return source;
	if (source.claims?.some(({ evidence, support }) => evidence && support !== "unsupported")) return source;
	const { status, reason, reasonCode, citedTitle } = searched;
	return {
		...source,
		status,
		reason,
		reasonCode,
		reasonValues: void 0,
		citedTitle
	};
}
/** A reply that the token limit cut may end in half a link, and another try would be cut as well. */
function wasCutOff(session) {
	return (eventsOf(session).findLast(({ type }) => type === "assistant/chunk")?.data.chunk)?.reason?.kind === "max-tokens";
}
/** The easy way out of a correction: the sentence stays, and its link goes. */
function dropsCitations({ document, links }, rejected) {
	return document.sentences.filter(({ cited }) => cited === "not").some(({ text }) => links.length === 0 || rejected.includes(text));
}
function correctionOf(faults, session, row) {
	const summary = CONVERSATION_WORDS[languageOf(row)].sentBack(faults.length);
	return {
		id: crypto.randomUUID(),
		role: "user",
		content: [{
			type: "text",
			text: correctionText(faults)
		}],
		source: {
			...senderIn(session),
			form: "notice",
			summary
		}
	};
}
async function checkReply(row, agent, turn, settings, signal) {
	const { session } = agent;
	const reply = lastReplyOf(session);
	if (!reply || reply.content.some(({ type }) => type === "tool-call")) return;
	const addresses = addressesOf(row.host, session);
	const writer = writerOf(session);
	const check = await (await serviceOf(row)).checkText(textOf(reply.content), settings, {
		kind: "reply",
		signal,
		timeoutMs: timeLimitOf(settings),
		held: turn.held,
		mayOpen: (url) => permission(url, addresses, turn, settings),
		chat: chatOf(row.host, writer),
		writtenBy: writer?.model,
		amend: (source) => withSearchVerdict(source, addresses)
	});
	const corrected = turn.rejected !== void 0;
	const droppedCitations = turn.rejected && dropsCitations(check, turn.rejected);
	if (check.links.length === 0 && !droppedCitations) return;
	if ((settings.replies ?? (takesCorrections(session) ? "correct" : "mark")) === "correct" && !corrected && agent.steer && !wasCutOff(session)) {
		const faults = await faultsOf(check, addresses);
		signal.throwIfAborted();
		if (faults.length > 0) {
			turn.rejected = check.sentences.filter(isProblem).map(({ claim }) => claim.text);
			agent.steer(correctionOf(faults, session, row));
		}
	}
	const links = [...markedLinksOf(check, MAX_MARKED_LINKS).values()];
	const omitted = check.document.citations.length - check.totals.excluded - links.length;
	await saveMark(reply.id, {
		links,
		omitted,
		corrected,
		droppedCitations,
		writer,
		...markedSentencesOf(check)
	});
}
export { markedSentencesOf as i, timeLimitOf as n, markedLinksOf as r, checkReply as t };
