import { i as serviceOf, r as originOf } from "./bundle.js";
import { a as storedSearchOf, i as storedFailureOf, r as progressOf, t as runSearch } from "./serve.js";
import { t as servingSelection } from "./state.js";
import { n as saveMark, r as viewOf, t as loadMark } from "./mark-store.js";
import { n as resolveSettings } from "./settings.js";
import { t as documentOf } from "./document.js";
import { i as pageKey } from "./urls.js";
import { t as chatOf } from "./chat.js";
import { n as timeLimitOf, r as markedLinksOf } from "./reply-check.js";
import { t as checkSoFar } from "./search-check.js";
import { z } from "zod";
// src/dsh/conversation/open-links.ts
function sentenceOf(link) {
	return link.citation.claimAt?.start ?? link;
}
/** Opens and checks a reply's links that came from no search, since the person has asked for that. */
async function openLinks(row, messageId, signal) {
	const mark = await loadMark(messageId);
	const unopened = mark?.links.filter(({ source }) => source.reasonCode === "not-from-search") ?? [];
	if (!mark || unopened.length === 0) return mark;
	const sentences = new Set(unopened.map(sentenceOf));
	const again = mark.links.filter((link) => sentences.has(sentenceOf(link)));
	const closed = again.filter(({ source }) => source.reasonCode === "verification-off");
	const closedKeys = new Set(closed.map(({ citation }) => pageKey(citation.url)));
	const [settings, service] = await Promise.all([resolveSettings(originOf(row), servingSelection(row)), serviceOf(row)]);
	const check = await service.check(documentOf({ citations: again.map(({ citation }) => citation) }), settings, {
		kind: "reply",
		signal,
		timeoutMs: timeLimitOf(settings),
		mayOpen: (url) => !closedKeys.has(pageKey(url.href)) || { code: "verification-off" },
		chat: chatOf(row.host, void 0)
	});
	const checked = markedLinksOf(check);
	const links = mark.links.map((link) => checked.get(link.citation) ?? link);
	await saveMark(messageId, {
		...mark,
		links
	});
	return {
		...mark,
		links
	};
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
	progress: [z.object({ job: id }), async (_, { job }) => progressOf(job)],
	checkProgress: [z.object({ commandId: id }), async (_, { commandId }) => checkSoFar(commandId)],
	openLinks: [z.object({ messageId: id }), async (row, { messageId }, signal) => ({ mark: await viewOf(await openLinks(row, messageId, signal)) })]
};
export { HANDLERS };
