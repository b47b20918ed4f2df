import { t as escapeMarkup } from "./escape.js";
import { a as phrase } from "./sanitize.js";
import { c as periodOf, r as coveringFreshness } from "./freshness.js";
import { t as indexDraft } from "./index-reply.js";
import { i as withOperators } from "./query.js";
import { a as text, l as endpoint, n as listOf, o as texts, s as bearer } from "./shapes.js";
import { z } from "zod";
// src/engines/protocols/searxng.ts
/** SearXNG hands the query to other engines, which ignore the end of a long one. Operators are added up to here. */
const MAX_CHARS_WITH_OPERATORS = 500;
const MAX_FAILED_ENGINES = 10;
const MAX_FAILED_CHARS = 200;
const Reply = z.object({
	results: listOf({
		url: text,
		title: text,
		content: text,
		publishedDate: text
	}),
	/** Pairs of a name and a reason. */
	unresponsive_engines: z.array(texts).catch([])
});
const searxng = {
	errorCode({ status, retryAfterMs }) {
		if (status === 403) return "searxng-json-off";
		return status === 429 && retryAfterMs === void 0 ? "searxng-limiter" : void 0;
	},
	request(call) {
		const url = endpoint(call.engine.baseURL, "", "/search");
		const freshness = coveringFreshness(call.freshness, call.now);
		const period = periodOf(freshness);
		const query = withOperators(call.query, call, ({ length }) => length <= MAX_CHARS_WITH_OPERATORS);
		url.searchParams.set("q", query);
		url.searchParams.set("format", "json");
		if (period) url.searchParams.set("time_range", period);
		return {
			url,
			headers: bearer(call.key),
			filtersByDate: freshness === call.freshness
		};
	},
	read(value) {
		const { results, unresponsive_engines: unresponsive } = Reply.parse(value);
		const found = results.map(({ url, title, content, publishedDate: date }) => ({
			url,
			title,
			excerpt: content,
			date
		}));
		if (found.length > 0) return indexDraft(found);
		const failed = unresponsive.slice(0, MAX_FAILED_ENGINES).map((pair) => pair.join(": "));
		const said = phrase(failed.join("; "), MAX_FAILED_CHARS);
		return {
			...indexDraft([]),
			failedUpstream: said && escapeMarkup(said)
		};
	}
};
export { searxng };
