import { a as daysOf, c as periodOf, i as dayAfter } from "./freshness.js";
import { t as indexDraft } from "./index-reply.js";
import { a as withoutSentOperators, n as fitQuery, t as domainsToSend } from "./query.js";
import { a as text, l as endpoint, n as listOf, s as bearer } from "./shapes.js";
import { z } from "zod";
// src/engines/protocols/tavily.ts
const MAX_COUNT = 20;
const MAX_QUERY_CHARS = 400;
const DOMAIN_LIMITS = {
	include: 300,
	exclude: 150
};
/** The limits of the plan, and of paying as you go. */
const PLAN_LIMIT_STATUSES = /* @__PURE__ */ new Set([432, 433]);
const Reply = z.object({ results: listOf({
	url: text,
	title: text,
	content: text,
	published_date: text
}) });
function dateFilter({ freshness, now }) {
	const period = periodOf(freshness);
	if (period) return { time_range: period };
	const days = daysOf(freshness, now);
	return days && {
		start_date: days.from,
		end_date: days.from === days.to ? dayAfter(days.to) : days.to
	};
}
const tavily = {
	errorCode: ({ status }) => PLAN_LIMIT_STATUSES.has(status) ? "no-balance" : void 0,
	request(call) {
		const domains = domainsToSend(call, DOMAIN_LIMITS);
		const words = withoutSentOperators(call.query, domains);
		const { query, shortenedQuery } = fitQuery(words, ({ length }) => length <= MAX_QUERY_CHARS);
		return {
			url: endpoint(call.engine.baseURL, "", "/search"),
			headers: call.key ? bearer(call.key) : { "x-tavily-access-mode": "keyless" },
			body: {
				query,
				max_results: Math.min(call.count, MAX_COUNT),
				...dateFilter(call),
				include_domains: domains.include,
				exclude_domains: domains.exclude
			},
			shortenedQuery,
			filtersByDate: true
		};
	},
	read(value) {
		const { results } = Reply.parse(value);
		return indexDraft(results.map(({ url, title, content, published_date: date }) => ({
			url,
			title,
			excerpt: content,
			date
		})));
	}
};
export { tavily };
