import { t as errorIn } from "./classify-error.js";
import { a as daysOf, c as periodOf } from "./freshness.js";
import { t as indexDraft } from "./index-reply.js";
import { a as withoutSentOperators, n as fitQuery, t as domainsToSend } from "./query.js";
import { a as text, l as endpoint, s as bearer, t as list } from "./shapes.js";
import { z } from "zod";
import { getDomain } from "tldts";
// src/engines/protocols/baidu.ts
const MAX_COUNT = 50;
/** A Chinese character counts as two. */
const MAX_QUERY_UNITS = 72;
/** The filter is reported to match no bare ending such as `gov.cn`. */
const DOMAIN_LIMITS = {
	include: 20,
	exclude: 20,
	takes: (domain) => getDomain(domain) !== null
};
const SUCCESS_CODES = /* @__PURE__ */ new Set([
	void 0,
	null,
	"",
	0,
	"0",
	200,
	"200"
]);
/** A search that finds nothing may leave the list out. */
const Reply = z.looseObject({
	references: z.unknown().optional(),
	code: z.unknown().optional()
}).refine((reply) => [
	"references",
	"request_id",
	"requestId",
	"code"
].some((field) => field in reply));
const References = list({
	url: text,
	title: text,
	content: text,
	date: text,
	type: text
});
function fits(query) {
	const wideCharacters = query.replace(/[ -~]/g, "").length;
	return query.length + wideCharacters <= MAX_QUERY_UNITS;
}
const baidu = {
	request(call) {
		const domains = domainsToSend(call, DOMAIN_LIMITS);
		const { query, shortenedQuery } = fitQuery(withoutSentOperators(call.query, domains), fits);
		const period = periodOf(call.freshness);
		const recency = period === "day" ? void 0 : period;
		const days = recency ? void 0 : daysOf(call.freshness, call.now);
		const range = days && { page_time: {
			gte: days.from,
			lte: days.to
		} };
		const match = domains.include && { site: domains.include };
		return {
			url: endpoint(call.engine.baseURL, "/v2", "/ai_search/web_search"),
			headers: bearer(call.key),
			body: {
				messages: [{
					role: "user",
					content: query
				}],
				search_source: "baidu_search_v2",
				resource_type_filter: [{
					type: "web",
					top_k: Math.min(call.count, MAX_COUNT)
				}],
				search_recency_filter: recency,
				search_filter: range || match ? {
					range,
					match
				} : void 0,
				block_websites: domains.exclude
			},
			shortenedQuery,
			filtersByDate: true
		};
	},
	read(value) {
		const reply = Reply.parse(value);
		const references = References.parse(reply.references);
		if (references.length === 0 && !SUCCESS_CODES.has(reply.code)) throw errorIn({ error: reply }, { status: 200 });
		const pages = references.filter(({ type = "web" }) => type === "web");
		return indexDraft(pages.map(({ url, title, content, date }) => ({
			url,
			title,
			excerpt: content,
			date
		})));
	}
};
export { baidu };
