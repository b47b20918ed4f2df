import { t as CONVERSATION_WORDS } from "./conversation.js";
import { i as unfoundedLinksOf, n as faultsOf, t as correctionText } from "./correction.js";
import { t as timeLimitOf } from "./time-limit.js";
import { i as isProblem } from "./finding.js";
import { i as serviceOf } from "./bundle.js";
import { n as senderIn } from "./sender.js";
import { c as wasCutOff, o as takesCorrections, s as textOf } from "./session.js";
import { n as writerOf, t as chatOf } from "./chat2.js";
import { t as languageOf } from "./language.js";
import { n as saveMark } from "./mark-store.js";
import { n as markedSentencesOf, t as markedLinksOf } from "./marked-links.js";
import { t as pageSettingsOf } from "./page-settings.js";
import { n as withProgress } from "./progress.js";
import { n as replyJobOf } from "./protocol.js";
import { t as extract } from "./documents.js";
import { o as parseUrl, r as isWeb } from "./urls.js";
import { t as turnOf } from "./turn.js";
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
