import { t as CONVERSATION_WORDS } from "./conversation.js";
import { n as mapPaced } from "./pace.js";
import { i as inQuotes, r as briefUrl } from "./unclear-claims.js";
import { t as EVIDENCE_LINE } from "./wording2.js";
import { t as escapeMarkup } from "./escape.js";
import { a as parseUrl, n as isHomePage, r as isWeb } from "./urls.js";
import { n as holds } from "./status.js";
import { n as markedSentencesOf, r as timeLimitOf, t as markedLinksOf } from "./marked-links.js";
import { d as isProblem } from "./totals.js";
import { i as serviceOf } from "./bundle.js";
import { n as senderIn } from "./sender.js";
import { c as wasCutOff, o as takesCorrections, s as textOf } from "./session.js";
import { n as writerOf, t as chatOf } from "./chat2.js";
import { t as languageOf } from "./language.js";
import { n as saveMark } from "./mark-store.js";
import { t as pageSettingsOf } from "./page-settings.js";
import { n as withProgress } from "./progress.js";
import { n as replyJobOf } from "./protocol.js";
import { t as extract } from "./documents.js";
import { t as turnOf } from "./turn.js";
// src/replies/correction.ts
/** More would be a new prompt and no correction. The second reply is marked whole in any case. */
const MAX_FAULTS_NAMED = 20;
/** Codex cuts a hook's message at 10,000 characters, and the request for a new answer comes after the faults. */
const MAX_FAULTS_CHARS = 8e3;
const OPENING = "The citations of your answer were checked, and these do not hold:";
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
/** The message to the agent. Headless dsh prints only the last reply, so it asks for a whole one. */
function correctionText(faults) {
	const named = faults.slice(0, MAX_FAULTS_NAMED);
	while (named.join("").length > MAX_FAULTS_CHARS) named.pop();
	if (faults.length > named.length) named.push(`and ${faults.length - named.length} more.`);
	return [
		OPENING,
		named.map((fault) => `- ${fault}`).join("\n"),
		"Write your whole answer again, in the same language: the user may see only the new one. Correct each sentence to what its page says, and remove or replace each link named here. Leave out what no source bears out, or say that it is unconfirmed. Keep the rest as it was.",
		EVIDENCE_LINE
	].join("\n\n");
}
// src/dsh/conversation/reply-document.ts
/** Each sentence stays one that is not cited, so only the model judge looks for it, and nobody is sent back for it. */
function withPages(document, urls) {
	const citations = urls.map((url) => ({ url }));
	const all = [...citations.keys()];
	const sentences = document.sentences.map((sentence) => ({
		...sentence,
		cited: "not",
		citations: all
	}));
	return {
		...document,
		citations,
		sentences
	};
}
/** Nothing for a reply that is left alone: its turn did not use the web, and it links no page of an earlier turn. */
async function replyDocumentOf(text, { turn, addresses }, { wasSentBack, signal }) {
	const document = await extract({
		format: "reply",
		text
	}, signal);
	const webLinks = document.citations.flatMap(({ url, altUrls = [] }) => [url, ...altUrls]).filter((url) => isWeb(parseUrl(url)));
	const hasRead = turn.pagesRead.size > 0;
	if (hasRead && webLinks.length === 0 && !wasSentBack) return {
		document: withPages(document, [...turn.pagesRead].slice(0, 100)),
		isSummary: true
	};
	return wasSentBack || turn.hasSearched || hasRead || webLinks.some((url) => addresses.found(url)) ? {
		document,
		isSummary: false
	} : void 0;
}
// src/dsh/conversation/reply-check.ts
/** Bounds the size of a mark. */
const MAX_MARKED_LINKS = 200;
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
			...senderIn(session.header.version),
			form: "notice",
			summary
		}
	};
}
async function checkOf(row, document, ending, settings) {
	const { session } = ending.agent;
	const { addresses } = ending.history;
	const writer = writerOf(session);
	const service = await serviceOf(row);
	return withProgress(replyJobOf(session.id), (onProgress) => service.check(document, settings, {
		kind: "reply",
		signal: row.signal,
		interrupt: ending.stop,
		timeoutMs: timeLimitOf(settings),
		held: turnOf(session).held,
		mayOpen: (url) => addresses.permissionInReply(url, settings.open),
		chat: chatOf(row.host, writer),
		writtenBy: writer?.model,
		amend: (source) => withSearchVerdict(source, addresses),
		onProgress
	}));
}
/** The faults for which the agent is to be sent back. */
async function faultsToCorrect(check, { agent, history }, settings) {
	if ((settings.replies ?? (takesCorrections(agent.session) ? "correct" : "mark")) !== "correct" || wasCutOff(agent.session)) return [];
	return [...faultsOf(check), ...await unfoundedLinksOf(check, history.addresses)];
}
function markOf(check, session) {
	const links = [...markedLinksOf(check, MAX_MARKED_LINKS).values()];
	return {
		links,
		omitted: check.document.citations.length - check.totals.excluded - links.length,
		writer: writerOf(session),
		...markedSentencesOf(check)
	};
}
async function checkReply(row, ending) {
	const { agent, reply, history, stop } = ending;
	const turn = turnOf(agent.session);
	const settings = turn.settings ?? await pageSettingsOf(row);
	if (settings.replies === "off") return;
	const wasSentBack = turn.rejected !== void 0;
	const toCheck = await replyDocumentOf(textOf(reply.content), history, {
		wasSentBack,
		signal: row.signal
	});
	const asksModel = settings.claims.judge === "auto" || settings.claims.judge === "model";
	if (!toCheck || toCheck.isSummary && !asksModel) return;
	const check = await checkOf(row, toCheck.document, ending, settings);
	const droppedCitations = turn.rejected && dropsCitations(check, turn.rejected);
	if (!(toCheck.isSummary ? check.sentences.length > 0 : check.links.length > 0) && !droppedCitations) return;
	const faults = wasSentBack || toCheck.isSummary ? [] : await faultsToCorrect(check, ending, settings);
	if (faults.length > 0 && agent.steer && !stop.aborted) {
		turn.rejected = check.sentences.filter(isProblem).map(({ claim }) => claim.text);
		agent.steer(correctionOf(faults, agent.session, row));
	}
	await saveMark(reply.id, {
		...markOf(check, agent.session),
		corrected: wasSentBack,
		droppedCitations
	});
}
export { checkReply };
