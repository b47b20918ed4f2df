import { a as daysOf, c as periodOf } from "./freshness.js";
import { t as indexDraft } from "./index-reply.js";
import { i as withOperators, n as fitQuery } from "./query.js";
import { a as text, l as endpoint, r as maybe, t as list } from "./shapes.js";
import { z } from "zod";
import { DomUtils, parseDocument } from "htmlparser2";
// src/engines/protocols/brave.ts
const MAX_COUNT = 20;
const MAX_QUERY_CHARS = 400;
const MAX_QUERY_WORDS = 50;
const PERIOD_CODES = {
	day: "pd",
	week: "pw",
	month: "pm",
	year: "py"
};
/** A description is a line or two; the cap keeps a hostile one from being parsed at length. */
const MAX_MARKUP_CHARS = 2e3;
/** `web` is missing where nothing matched. */
const Reply = z.object({
	type: text,
	query: maybe({}),
	web: maybe({ results: list({
		url: text,
		title: text,
		description: text,
		page_age: text
	}) })
}).refine((reply) => reply.type === "search" || reply.query || reply.web);
function fits(query) {
	return query.length <= MAX_QUERY_CHARS && query.trim().split(/\s+/).length <= MAX_QUERY_WORDS;
}
function withoutTags(html) {
	return html && DomUtils.textContent(parseDocument(html.slice(0, MAX_MARKUP_CHARS)));
}
const brave = {
	request(call) {
		const { engine, key, count, freshness, now } = call;
		const { query, shortenedQuery } = fitQuery(call.query, fits);
		const url = endpoint(engine.baseURL, "/res/v1", "/web/search");
		const period = periodOf(freshness);
		const days = daysOf(freshness, now);
		url.searchParams.set("q", withOperators(query, call, fits));
		url.searchParams.set("count", String(Math.min(count, MAX_COUNT)));
		if (days) url.searchParams.set("freshness", period ? PERIOD_CODES[period] : `${days.from}to${days.to}`);
		return {
			url,
			headers: {
				"accept": "application/json",
				"x-subscription-token": key ?? ""
			},
			shortenedQuery,
			filtersByDate: true
		};
	},
	read(value) {
		const results = Reply.parse(value).web?.results ?? [];
		return indexDraft(results.map(({ url, title, description, page_age: date }) => ({
			url,
			title,
			excerpt: withoutTags(description),
			date
		})));
	}
};
export { brave };
