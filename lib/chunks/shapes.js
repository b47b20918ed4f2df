import { a as localDay } from "./dates.js";
import { a as daysOf } from "./freshness.js";
import { z } from "zod";
// src/engines/request.ts
/** The endings of every protocol's full endpoint URL, which users paste where a base is asked for. */
const ENDPOINT_ENDINGS = [
	/\/(responses|messages|chat\/completions|mcp)$/i,
	/\/models\/[^/]+:\w+$/i,
	/\/res\/v1\/web\/search$/i,
	/\/(ai_search\/)?(web[-_])?search$/i
];
/** Google serves chat completions under `/v1beta/openai`, and Volcengine its apps under `/api/v3/bots`. */
const ENDS_IN_VERSION = /\/v\d+(alpha|beta)?\d*(\/openai|\/bots)?$/i;
/** A longer list would crowd the prompt. The filter is enforced afterwards in any case. */
const MAX_PROMPT_DOMAINS = 20;
/**
* Joins a base and a path. A base that already ends in the path is the endpoint itself, and stays as it is.
* Otherwise its prefix stays, and `version` is added unless it ends in one.
*/
function endpoint(baseURL, version, path) {
	const url = new URL(baseURL);
	const typed = url.pathname.replace(/\/+$/, "");
	if (typed.toLowerCase().endsWith(path.toLowerCase())) {
		url.pathname = typed.slice(0, -path.length) + path;
		return url;
	}
	const ending = ENDPOINT_ENDINGS.find((pattern) => pattern.test(typed));
	const base = ending ? typed.replace(ending, "") : typed;
	url.pathname = (ENDS_IN_VERSION.test(base) ? base : base + version) + path;
	return url;
}
/** A header holds only visible ASCII. The error for any other key would quote it. */
function isSendableKey(key) {
	return !key || /^[\x21-\x7e]+$/.test(key);
}
function bearer(key) {
	return key ? { authorization: `Bearer ${key}` } : {};
}
/** Whether the engine's address is at this domain or under it. */
function isAt({ engine }, domain) {
	return `.${new URL(engine.baseURL).hostname}`.endsWith(`.${domain}`);
}
function dateHint({ freshness, now }) {
	const days = daysOf(freshness, now);
	const today = `Today is ${localDay(now)}.`;
	return days ? `${today} Use sources published from ${days.from} to ${days.to}.` : today;
}
/** Many models have no filter field, and gateways drop it for those that have. */
function domainHints({ domains: { include, exclude } }) {
	const hints = [];
	if (include.length > 0 && include.length <= MAX_PROMPT_DOMAINS) hints.push(`Use only pages from these sites: ${include.join(", ")}.`);
	if (exclude.length > 0) hints.push(`Use no page from these sites: ${exclude.slice(0, MAX_PROMPT_DOMAINS).join(", ")}.`);
	return hints;
}
/** One user message: gateways drop system prompts more often than they keep them. */
function prompt(call) {
	return [
		dateHint(call),
		call.insist ? "You must run a web search before you answer. Do not answer from memory." : "Search the web before you answer.",
		`Use at most ${call.engine.maxUses} searches. Answer briefly, in the language of the query.`,
		...domainHints(call),
		"Cite each page that you use as a Markdown link with its title and its full URL, never a home page, and never a URL that the search did not return.",
		`\nQuery: ${call.query}`
	].join("\n");
}
// src/engines/shapes.ts
const text = z.string().optional().catch(void 0);
const number = z.number().optional().catch(void 0);
function maybe(shape) {
	return z.object(shape).optional().catch(void 0);
}
/** An array whose unreadable items are left out. Use it for the one field without which a body is not this protocol's. */
function listOf(shape) {
	return z.array(maybe(shape)).transform((items) => items.filter((item) => item !== void 0));
}
/** The same, and empty where the field is missing. */
function list(shape) {
	return listOf(shape).catch([]);
}
const texts = z.array(text).catch([]);
export { text as a, dateHint as c, isSendableKey as d, prompt as f, number as i, endpoint as l, listOf as n, texts as o, maybe as r, bearer as s, list as t, isAt as u };
