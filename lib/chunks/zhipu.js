import { r as coveringFreshness } from "./freshness.js";
import { t as indexDraft } from "./index-reply.js";
import { a as withoutSentOperators, n as fitQuery, t as domainsToSend } from "./query.js";
import { a as text, l as endpoint, s as bearer, t as list } from "./shapes.js";
import { z } from "zod";
// src/engines/protocols/zhipu.ts
/** The cheapest of Zhipu's searches. The engine's `model` names another, such as `search_pro`. */
const DEFAULT_SEARCH = "search_std";
const MAX_COUNT = 50;
const MAX_QUERY_CHARS = 70;
/** The filter is one string, and there is none for exclusions. */
const DOMAIN_LIMITS = {
	include: 1,
	exclude: 0
};
/** Zhipu's own codes. An empty balance comes as a 429, which would otherwise be retried. */
const ERROR_CODES = /* @__PURE__ */ new Map([["1113", "no-balance"], ["1301", "query-refused"]]);
/** A search that finds nothing may leave the list out. */
const Reply = z.looseObject({ search_result: z.unknown().optional() }).refine((reply) => [
	"search_result",
	"search_intent",
	"request_id"
].some((field) => field in reply));
const Results = list({
	title: text,
	link: text,
	content: text,
	publish_date: text
});
/** Sogou's search takes only whole tens. */
function countFor(search, wanted) {
	const count = search.endsWith("_sogou") ? Math.ceil(wanted / 10) * 10 : wanted;
	return Math.min(count, MAX_COUNT);
}
const zhipu = {
	errorCode: ({ vendorCode }) => ERROR_CODES.get(vendorCode),
	request(call) {
		const search = call.engine.model?.toLowerCase() || DEFAULT_SEARCH;
		const freshness = coveringFreshness(call.freshness, call.now);
		const domains = domainsToSend(call, DOMAIN_LIMITS);
		const words = withoutSentOperators(call.query, domains);
		const { query, shortenedQuery } = fitQuery(words, ({ length }) => length <= MAX_QUERY_CHARS);
		return {
			url: endpoint(call.engine.baseURL, "/api/paas/v4", "/web_search"),
			headers: bearer(call.key),
			body: {
				search_query: query,
				search_engine: search,
				search_intent: false,
				count: countFor(search, call.count),
				search_recency_filter: freshness,
				search_domain_filter: domains.include?.[0]
			},
			shortenedQuery,
			filtersByDate: freshness === call.freshness
		};
	},
	read(value) {
		const results = Results.parse(Reply.parse(value).search_result);
		return indexDraft(results.map(({ link, title, content, publish_date: date }) => ({
			url: link,
			title,
			excerpt: content,
			date
		})));
	}
};
export { zhipu };
