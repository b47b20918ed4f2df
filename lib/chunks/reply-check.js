import { t as readCitations } from "./read2.js";
import { t as CONVERSATION_WORDS } from "./conversation.js";
import { t as PACKAGE_NAME } from "./package.js";
import { i as serviceOf } from "./bundle.js";
import { t as addressesOf } from "./addresses.js";
import { t as chatOf } from "./chat.js";
import { n as briefUrl, r as inQuotes } from "./unclear-claims.js";
import { t as EVIDENCE_LINE } from "./wording2.js";
import { t as escapeMarkup } from "./escape.js";
import { a as parseUrl, n as isHomePage, r as isWeb } from "./urls.js";
import { n as holds } from "./status.js";
import { a as textOf, r as lastReplyOf, t as eventsOf } from "./host.js";
import { t as languageOf } from "./language.js";
import { n as saveMark } from "./mark-store.js";
import { t as sourceOf } from "./source.js";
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
function linkFault(source, addresses) {
	const link = briefUrl(source.citedUrl);
	if (source.status === "dead") return `Dead link: ${link} (${escapeMarkup(source.reason ?? "")}).`;
	if (source.status === "mismatch") return mismatchLine(source);
	if (isUnfounded(source, addresses)) return `Unfounded link: ${link} came from no search, and may be invented.`;
}
/** One line for each fault that is certain enough to ask for a new answer. `unsupported` and `unclear` are not. */
async function faultsOf(sources, addresses) {
	const faults = /* @__PURE__ */ new Map();
	for (const source of sources) {
		const fault = faults.get(source.citedUrl) ?? linkFault(source, addresses);
		if (fault) faults.set(source.citedUrl, fault);
		if (!holds(source.status)) await new Promise(setImmediate);
		const claim = source.claims?.[0];
		if (claim?.support !== "conflict" || !claim.evidence || !holds(source.status)) continue;
		const passage = inQuotes(claim.evidence, PASSAGE_CHARS);
		const line = `Conflict: you wrote ${inQuotes(claim.text, SENTENCE_CHARS)}, but ${briefUrl(source.url)} says: ${passage}`;
		if (!faults.has(claim.text)) faults.set(claim.text, line);
	}
	return [...faults.values()];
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
function kept({ url, title, linkText, quote, claim, claimAt }, shownUrl) {
	const bounded = (text) => phrase(text, MAX_TEXT_CHARS);
	return {
		url: url.length > shownUrl.length ? shownUrl : url,
		title: bounded(title),
		linkText: bounded(linkText),
		quote: quote !== void 0 && quote.length <= MAX_TEXT_CHARS ? quote : void 0,
		claim: bounded(claim),
		claimAt
	};
}
function markedLinkOf(verdict) {
	const source = sourceOf(verdict, [verdict], SNIPPET_CHARS);
	const citation = kept(verdict.citation, source.citedUrl);
	const claims = verdict.claim && [{
		...verdict.claim,
		text: citation.claim ?? verdict.claim.text
	}];
	return {
		citation,
		source: {
			...source,
			claims
		}
	};
}
// src/dsh/conversation/reply-check.ts
/** The person is waiting for the turn to end. What is not checked by then is marked `unchecked`. */
const TIME_LIMIT_MS = 1e4;
const TIME_LIMIT_WITH_MODEL_MS = 25e3;
/** Bounds the size of a mark. */
const MAX_MARKED_LINKS = 200;
/** The version of dsh's log on which a correction has been seen to load again after a restart. */
const TRIED_LOG_VERSION = 0;
/** From this version of the log, a plugin's message names the plugin in its `kind`. Before it, that breaks the log. */
const FIRST_LOG_WITH_PLUGIN_KINDS = 4;
function timeLimitOf(settings) {
	return settings.claims.judge === "model" ? TIME_LIMIT_WITH_MODEL_MS : TIME_LIMIT_MS;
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
function withSearchVerdict(link, addresses) {
	const searched = addresses.found(link.source.citedUrl)?.source;
	if (link.source.status !== "live" || searched?.reasonCode !== "other-title") return link;
	const claim = link.source.claims?.[0];
	if (claim?.evidence && claim.support !== "unsupported") return link;
	const { status, reason, reasonCode, citedTitle } = searched;
	return {
		...link,
		source: {
			...link.source,
			status,
			reason,
			reasonCode,
			reasonValues: void 0,
			citedTitle
		}
	};
}
/** A reply that the token limit cut may end in half a link, and another try would be cut as well. */
function wasCutOff(session) {
	return (eventsOf(session).findLast(({ type }) => type === "assistant/chunk")?.data.chunk)?.reason?.kind === "max-tokens";
}
function correctionOf(faults, session, row) {
	const sender = (session.header.version ?? 0) >= FIRST_LOG_WITH_PLUGIN_KINDS ? { kind: `plugin:${PACKAGE_NAME}` } : {
		kind: "plugin",
		plugin: PACKAGE_NAME
	};
	const summary = CONVERSATION_WORDS[languageOf(row)].sentBack(faults.length);
	return {
		id: crypto.randomUUID(),
		role: "user",
		content: [{
			type: "text",
			text: correctionText(faults)
		}],
		source: {
			...sender,
			form: "notice",
			summary
		}
	};
}
async function checkReply(row, agent, turn, settings, signal) {
	const { session } = agent;
	const reply = lastReplyOf(session);
	if (!reply || reply.content.some(({ type }) => type === "tool-call")) return;
	const addresses = addressesOf(row.ctx.root, session);
	const service = await serviceOf(row);
	const citations = readCitations(textOf(reply.content), { answer: true });
	const { verdicts } = await service.verifyCitations(citations, settings, {
		signal,
		timeoutMs: timeLimitOf(settings),
		held: turn.held,
		mayOpen: (url) => permission(url, addresses, turn, settings),
		chat: chatOf(row.ctx.root, session)
	});
	const cited = verdicts.filter(({ reason }) => reason?.code !== "not-http" && reason?.code !== "not-a-url");
	const links = cited.slice(0, MAX_MARKED_LINKS).map((verdict) => withSearchVerdict(markedLinkOf(verdict), addresses));
	if (links.length === 0) return;
	const corrected = turn.corrected === true;
	if ((settings.replies ?? (session.header.version === TRIED_LOG_VERSION ? "correct" : "mark")) === "correct" && !corrected && agent.steer && !wasCutOff(session)) {
		const faults = await faultsOf(links.map(({ source }) => source), addresses);
		signal.throwIfAborted();
		if (faults.length > 0) {
			turn.corrected = true;
			agent.steer(correctionOf(faults, session, row));
		}
	}
	await saveMark(reply.id, {
		links,
		omitted: cited.length - links.length,
		corrected
	});
}
export { timeLimitOf as n, markedLinkOf as r, checkReply as t };
