import { i as serviceOf, r as originOf } from "./bundle.js";
import { i as storedSearchOf, r as storedFailureOf, t as runSearch } from "./serve.js";
import { n as servingSelection } from "./state.js";
import { n as saveMark, r as viewOf, t as loadMark } from "./mark-store.js";
import { t as documentOf } from "./document.js";
import { t as timeLimitOf } from "./time-limit.js";
import { a as pageKey } from "./urls.js";
import { r as sumOfUsage } from "./chat.js";
import { r as gradeOf } from "./finding.js";
import { t as chatOf } from "./chat2.js";
import { n as markedSentencesOf, t as markedLinksOf } from "./marked-links.js";
import { t as pageSettingsOf } from "./page-settings.js";
import { z } from "zod";
// src/dsh/conversation/open-links.ts
function placeOf(link) {
	return link.citation.claimAt?.start ?? link;
}
/** The links that are checked again, with their sentences and the `nearby` ones. Those bring their other pages along. */
function documentFor(mark, again, nearby) {
	const urls = [...new Set(nearby.flatMap((sentence) => sentence.urls))];
	const pages = urls.map((url) => ({ url: mark.links.find(({ source }) => source.url === url)?.citation.url ?? url }));
	const document = documentOf({ citations: [...again.map(({ citation }) => citation), ...pages] });
	const others = nearby.map(({ text, line, cited, urls: own }) => {
		return {
			text,
			line,
			cited,
			citations: own.map((url) => again.length + urls.indexOf(url))
		};
	});
	return {
		...document,
		sentences: [...document.sentences, ...others]
	};
}
/** The page gave no answer to judge by, so its link is as doubtful as before, and can be tried again. */
function isStillUnread({ source }) {
	return ["unread", "unchecked"].includes(gradeOf(source.status).severity);
}
function withNewVerdicts(mark, nearby, check) {
	const checked = markedLinksOf(check);
	const { otherSentences: judged = [], judge, warnings } = markedSentencesOf(check);
	const newVerdictsOn = (old) => nearby.includes(old) ? judged.filter(({ text, line }) => text === old.text && line === old.line).slice(0, 1) : [old];
	const newVerdictOn = (old) => {
		const link = checked.get(old.citation) ?? old;
		return old.source.reasonCode === "not-from-search" && isStillUnread(link) ? {
			...old,
			failedTry: link.source
		} : link;
	};
	return {
		...mark,
		links: mark.links.map(newVerdictOn),
		otherSentences: mark.otherSentences?.flatMap(newVerdictsOn),
		judge: sumOfUsage([mark.judge, judge]),
		warnings: [...mark.warnings ?? [], ...warnings ?? []]
	};
}
async function openLinks(row, messageId, signal) {
	const mark = await loadMark(messageId);
	const unopened = mark?.links.filter(({ source }) => source.reasonCode === "not-from-search") ?? [];
	if (!mark || unopened.length === 0) return mark;
	const places = new Set(unopened.map(placeOf));
	const again = mark.links.filter((link) => places.has(placeOf(link)));
	const restsOnUnopened = ({ cited, urls }) => cited === "nearby" && unopened.some(({ source }) => urls.includes(source.url));
	const nearby = mark.otherSentences?.filter(restsOnUnopened) ?? [];
	const closed = mark.links.filter(({ source }) => source.reasonCode === "verification-off");
	const closedKeys = new Set(closed.map(({ citation }) => pageKey(citation.url)));
	const [settings, service] = await Promise.all([pageSettingsOf(row), serviceOf(row)]);
	const updated = withNewVerdicts(mark, nearby, await service.check(documentFor(mark, again, nearby), settings, {
		kind: "reply",
		signal,
		timeoutMs: timeLimitOf(settings),
		mayOpen: (url) => !closedKeys.has(pageKey(url.href)) || { code: "verification-off" },
		chat: chatOf(row.host, mark.writer),
		writtenBy: mark.writer?.model
	}));
	await saveMark(messageId, updated);
	return updated;
}
// src/dsh/conversation/search-endpoints.ts
const id = z.string().max(1024);
/** Try a query: the search that the agent would get, as its card would show it. */
async function tryQuery(row, { query, job }, signal) {
	try {
		const search = {
			origin: originOf(row),
			selection: servingSelection(row),
			request: { query },
			signal
		};
		const { outcome, engine } = await runSearch(row, search, job);
		return { searches: [storedSearchOf(outcome, engine)] };
	} catch (error) {
		signal.throwIfAborted();
		return {
			searches: [],
			failure: storedFailureOf(error, query)
		};
	}
}
const HANDLERS = {
	search: [z.object({
		query: z.string(),
		job: id
	}), tryQuery],
	openLinks: [z.object({ messageId: id }), async (row, { messageId }, signal) => ({ mark: await viewOf(await openLinks(row, messageId, signal)) })]
};
export { HANDLERS };
